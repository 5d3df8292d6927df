"""Which rulings would change a decision, and how."""

from typing import NamedTuple

from ...model.changes import describe, distance
from ...model.position import Position
from ..rulings import RULINGS
from .decision import Decision, Outcomes, outcomes, rulings_consulted
from .odds import odds


class Sway(NamedTuple):
    ruling: str
    reading: str
    effect: str

    def __str__(self) -> str:
        return f"{self.ruling}={self.reading}: {self.effect}"


def readings_that_matter(
    position: Position,
    decision: Decision | None = None,
    *,
    operation: str | None = None,
    special: str | None = None,
) -> list[Sway]:
    """The other readings that change the outcomes or their chances, told against `decision` if given."""

    def under(**rulings: str) -> Outcomes:
        return outcomes(position, operation=operation, special=special, rulings=rulings, engine="hybrid")

    now, sways = under(), []
    for name in sorted(rulings_consulted(now)):
        current = dict(now[0].before.rulings).get(name, RULINGS[name].default)
        for reading in RULINGS[name].readings:
            if reading != current and (effect := _effect(now, under(**{name: reading}), decision or now[0])):
                sways.append(Sway(name, reading, effect))
    return sways


def _board(outcome: Decision) -> Position:
    return outcome.after.evolve(rulings=())


def _effect(now: Outcomes, other: Outcomes, decision: Decision) -> str | None:
    chances, others = ({_board(outcome): outcome.probability for outcome in one} for one in (now, other))
    if chances == others:
        return None
    if not (now.complete and other.complete):
        return "it may change the result; there are too many outcomes to compare them all"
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
