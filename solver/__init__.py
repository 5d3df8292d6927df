"""The bots. Public: the names below."""

from .cases import Case
from .decision import Decision, Outcomes, decide, outcomes
from .verdict import Verdict, verify

__all__ = ["Case", "Decision", "Outcomes", "Verdict", "decide", "outcomes", "verify"]
