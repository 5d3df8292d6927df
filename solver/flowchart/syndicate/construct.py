"""The Syndicate's Construct (8.5.3)."""

from collections.abc import Sequence

from ....graph.spaces import POPULATED, SPACES, Space
from ....model.operations import construct as rules
from ....model.pieces import GOVT, SYNDICATE, Pool
from ....model.propaganda import is_last_campaign
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, each
from ...steps.records import Step, is_examined

RICH = 35

OPEN = Priorities(
    Step(
        "8.5.3", "Construct 1", "Before the last Propaganda, open Casinos where it has no Cash", gives="flip"
    )
)
BUILD = Priorities(
    Step("8.5.3", "Construct 2", "Place closed Casinos", gives="Base"),
    then=(Priority("a Casino is there already", lambda turn, space: turn.spaces[space].casinos > 0),),
)


def construct(turn: Turn) -> None:
    if is_last_campaign(turn):
        each(
            turn, OPEN, SPACES, _open_bar, rules.open_casino, lambda turn, spaces: len(spaces) <= _left(turn)
        )
    each(turn, BUILD, _sites, _build_bar, rules.build_casino, _all_fit)


def _sites(turn: Turn) -> Sequence[Space]:
    if is_examined(turn):
        return SPACES
    return [s for s in POPULATED if turn.spaces[s].majority in (GOVT, SYNDICATE)] if _left(turn) else ()


def _left(turn: Turn) -> int:
    """How many more spaces it will select."""
    return (2 if turn.resources[SYNDICATE] + turn.op.spent > RICH else 1) - len(turn.op.chosen)


def _count_bar(turn: Turn) -> str | None:
    return None if _left(turn) else "it Constructs in one space, or two with over 35 Resources (8.5.3)"


def _open_bar(turn: Turn, space: Space) -> str | None:
    if turn.spaces[space].cash_of(SYNDICATE):
        return "the Syndicate has Cash there (8.5.3)"
    return rules.open_bar(turn, space) or _count_bar(turn)


def _build_bar(turn: Turn, space: Space) -> str | None:
    return rules.build_bar(turn, space) or _count_bar(turn)


def _all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    return len(spaces) <= min(_left(turn), turn.available(Pool.CASINOS))
