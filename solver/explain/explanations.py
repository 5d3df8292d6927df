"""A turn's reasoning with its bounds and runners-up, in full and in brief."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..deciding.decision import OUTCOME_LIMIT, STEPS_PER_OUTCOME, Decision, log_of
from ..steps.as_data import reasoning, record_data
from ..steps.records import Allot
from ..steps.shapes import StepData
from ..work import OutOfWork, allowance, share
from .brief import brief
from .margins import Margins, margins

CUT_SHORT = "not worked out, as that reached the limit on work."

Found = dict[int, Margins | None]  # by the `id` of each allocation's record; None if the work ran out


@dataclass(frozen=True)
class Explanation:
    """`steps` are `Decision.steps`, with each allocation's `bound` and `runner_up`. `brief` is plain text."""

    steps: list[StepData]
    brief: str


def explanation(decision: Decision, *, limit: int = OUTCOME_LIMIT, notes: Sequence[str] = ()) -> Explanation:
    """Why the bot plays so, and why nothing does better. `notes` are lines for the end of the brief."""
    log = log_of(decision)
    found = _margins_in(log, limit)
    return Explanation(_steps(log, found), brief(decision, found, notes))


def argued(log: Sequence[Any]) -> list[StepData]:
    """The steps of an explanation, for a turn that need not be finished."""
    return _steps(log, _margins_in(log, OUTCOME_LIMIT))


def _margins_in(log: Sequence[Any], limit: int) -> Found:
    found: Found = {}
    with allowance(max(limit, OUTCOME_LIMIT) * STEPS_PER_OUTCOME):
        for allot in (entry for entry in log if isinstance(entry, Allot)):
            try:
                with share(1 / 2):
                    found[id(allot)] = margins(allot)
            except OutOfWork:
                found[id(allot)] = None
    return found


def _steps(log: Sequence[Any], found: Found) -> list[StepData]:
    def allotted(allot: Allot) -> StepData:
        data, margin = record_data(allot), found[id(allot)]
        assert data["kind"] == "allocation"
        data["bound"], data["runner_up"] = (
            (margin.bound.text, margin.runner_up) if margin else (CUT_SHORT, "")
        )
        for attained, decided in zip(data["optimum"], margin.decided if margin else (), strict=False):
            attained["decided"] = decided
        return data

    return reasoning(log, allotted)
