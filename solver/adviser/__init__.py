"""The adviser: what a player should do, and where a game went wrong."""

from .advice import Advice, Adviser, Candidate, advise

__all__ = ["Advice", "Adviser", "Candidate", "advise"]
