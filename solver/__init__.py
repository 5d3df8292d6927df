"""The bots. Public: the names below."""

from .deciding.decision import Decision, Outcomes, decide, outcomes
from .explain import WhyNot, why_not
from .referee.cases import Case, Record
from .referee.verdict import Verdict, verify
from .simulation import GameRecord, simulate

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
