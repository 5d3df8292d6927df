"""The bots. Public: the names below."""

from .cases import Case
from .decision import Decision, Outcomes, decide, outcomes
from .simulation import GameRecord, simulate
from .verdict import Verdict, verify

__all__ = [
    "Case",
    "Decision",
    "GameRecord",
    "Outcomes",
    "Verdict",
    "decide",
    "outcomes",
    "simulate",
    "verify",
]
