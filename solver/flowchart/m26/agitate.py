"""26July's Agitation in the Propaganda Round (8.7.5)."""

from collections.abc import Sequence

from ....graph.spaces import POPULATED, Space
from ....model import propaganda as rules
from ....model.actions import Action
from ....model.pieces import ACTIVE_OPPOSITION, M26
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, each, fewest
from ...steps.records import Step

AGITATE = Priorities(
    Step("8.7.5", "Agitate", "One space at a time, as far as Resources go", (Action.AGITATION,)),
    then=(
        Priority("highest Pop", lambda turn, space: space.pop),
        Priority("at Support", lambda turn, space: turn.spaces[space].support > 0),
        fewest("fewest Terror markers", lambda turn, space: turn.spaces[space].terror),
    ),
)


def _price(turn: Turn, space: Space) -> int:
    """What Active Opposition would cost."""
    return turn.spaces[space].terror + turn.spaces[space].support - ACTIVE_OPPOSITION


def _bar(turn: Turn, space: Space) -> str | None:
    if bar := rules.agitate_bar(turn, space):
        return bar
    stack = turn.spaces[space]
    if stack.support == ACTIVE_OPPOSITION or turn.resources[M26] <= stack.terror:
        return "no shift can be bought there, and 26July never pays only to lift Terror (8.7.5)"
    return None


def _all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    return sum(_price(turn, space) for space in spaces) <= turn.resources[M26]


def agitate(turn: Turn) -> None:
    def buy(turn: Turn, space: Space) -> None:
        rules.agitate(turn, space, min(turn.resources[M26], _price(turn, space)))

    each(turn, AGITATE, POPULATED, _bar, buy, _all_fit)
