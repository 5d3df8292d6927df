"""The bots. Public: the names below."""

from .cases import Case, Record
from .decision import Decision, Outcomes, decide, outcomes
from .explain import WhyNot, why_not
from .simulation import GameRecord, simulate
from .verdict import Verdict, verify

__all__ = [
    "Case",
    "Decision",
    "GameRecord",
    "Outcomes",
    "Record",
    "Verdict",
    "WhyNot",
    "decide",
    "outcomes",
    "simulate",
    "verify",
    "why_not",
]
