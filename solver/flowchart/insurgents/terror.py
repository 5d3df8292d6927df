"""The steps of every bot's Terror."""

from collections.abc import Callable, Sequence

from ....graph.spaces import Space
from ....model.operations import terror as rules
from ....model.pieces import UNDERGROUND, Pool
from ....model.turn import Turn
from ...steps.priorities import Priorities, each, holding
from ..chart import affordable

HIDDEN = [holding(piece) for piece in UNDERGROUND]


def _all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    return affordable(turn, spaces) and not 0 < turn.available(Pool.MARKERS) < len(spaces)


def terrorise(
    turn: Turn, priorities: Priorities, bar: Callable[[Turn, Space], str | None], *, once: bool = False
) -> None:
    """Terror in one, or each, of the spaces that a step is about; `bar` rules out the rest."""

    def either_bar(turn: Turn, space: Space) -> str | None:
        return bar(turn, space) or rules.terror_bar(turn, space)

    hidden = HIDDEN[turn.op.faction]
    each(turn, priorities, hidden, either_bar, rules.terror, None if once else _all_fit, once=once)


def at_levels(what: str, *levels: int) -> Callable[[Turn, Space], str | None]:
    reason = f"it is not a City or Province at {what}"
    return lambda turn, space: reason if space.is_ec or turn.spaces[space].support not in levels else None


def terror_space_bar(turn: Turn, space: Space) -> str | None:
    return None if space in turn.op.chosen else "it is not a Terror space"
