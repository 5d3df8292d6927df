"""Which rulings would change a decision, and how."""

from typing import NamedTuple

from ...model.changes import describe, distance
from ...model.position import Position
from ..rulings import RULINGS
from ..work import allowance
from .decision import OUTCOME_LIMIT, STEPS_PER_OUTCOME, Decision, Outcomes, outcomes, rulings_consulted
from .odds import odds


class Sway(NamedTuple):
    ruling: str
    reading: str
    effect: str

    def __str__(self) -> str:
        return f"{self.ruling}={self.reading}: {self.effect}"


class Sways(NamedTuple):
    found: list[Sway]
    doubt: str  # what a search that reached its limit could not settle; empty if `found` is all


def readings_that_matter(
    position: Position,
    decision: Decision | None = None,
    *,
    operation: str | None = None,
    special: str | None = None,
    limit: int = OUTCOME_LIMIT,
) -> Sways:
    """The other readings that change the outcomes or their chances, told against `decision` if given."""

    def under(**rulings: str) -> Outcomes:
        return outcomes(position, operation=operation, special=special, rulings=rulings, limit=limit)

    sways, unsettled = list[Sway](), list[str]()
    with allowance(limit * STEPS_PER_OUTCOME):
        now = under()
        names = sorted(rulings_consulted(now))
        if not now.complete:
            met = f" These came up: {', '.join(names)}." if names else ""
            return Sways([], f"Partial: there are too many outcomes to tell which rulings matter.{met}")
        for name in names:
            current = dict(now[0].before.rulings).get(name, RULINGS[name].default)
            for reading in (one for one in RULINGS[name].readings if one != current):
                if not (other := under(**{name: reading})).complete:
                    unsettled.append(f"{name}={reading}")
                elif effect := _effect(now, other, decision or now[0]):
                    sways.append(Sway(name, reading, effect))
    doubt = f"Partial: there are too many outcomes to tell whether these matter: {', '.join(unsettled)}."
    return Sways(sways, doubt if unsettled else "")


def _board(outcome: Decision) -> Position:
    return outcome.after.evolve(rulings=())


def _effect(now: Outcomes, other: Outcomes, decision: Decision) -> str | None:
    chances, others = ({_board(outcome): outcome.probability for outcome in one} for one in (now, other))
    if chances == others:
        return None
    if odds(now).actions.keys() != (actions := odds(other).actions).keys():
        return f"the action would be {' or '.join(actions)}"
    board = _board(decision)

    def nearest(boards: list[Position]) -> str:
        return "; ".join(describe(board, min(boards, key=lambda one: distance(one, board))))

    if board in chances and board not in others:
        return (
            f"this result could not happen; the nearest that could differs from it by {nearest(list(others))}"
        )
    if added := [one for one in others if one not in chances]:
        return f"it would allow {len(added)} more; the nearest differs from this result by {nearest(added)}"
    if len(others) < len(chances):
        return f"it would rule out {len(chances) - len(others)} of the {len(chances)} outcomes"
    return "the same results could happen, with other chances"
