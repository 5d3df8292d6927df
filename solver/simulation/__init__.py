"""Whole games from a seed: one (`game`), or many on any executor (`runner`)."""

from .game import GameRecord
from .runner import simulate

__all__ = ["GameRecord", "simulate"]
