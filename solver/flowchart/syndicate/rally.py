"""The Syndicate's Rally (8.5.1)."""

from ....graph.spaces import Space
from ....model.operations.rally import hide
from ....model.pieces import SYNDICATE
from ....model.turn import Turn
from ...steps.priorities import Priorities, each, holding
from ...steps.records import Step
from ..chart import affordable
from ..insurgents.rally import EXPOSED, guerrillas_fit, hide_bar, recruit, recruit_bar

GUARD = Priorities(
    Step(
        "8.5.1",
        "Rally 1",
        "One Guerrilla in each space with a Casino and no Syndicate Guerrilla",
        gives="units",
    )
)
HIDE = Priorities(
    Step(
        "8.5.1",
        "Rally 2",
        "Go Underground where all are Active, with an open Casino and a cube",
        gives="flip",
    )
)


_CASINOS = holding("casinos")


def is_unguarded(turn: Turn, space: Space) -> bool:
    return turn.spaces[space].casinos > 0 and not turn.spaces[space].units(SYNDICATE)


def _guard_bar(turn: Turn, space: Space) -> str | None:
    return recruit_bar(turn, space) if is_unguarded(turn, space) else "it has no unguarded Casino (8.5.1)"


def rally(turn: Turn) -> None:
    each(turn, GUARD, _CASINOS, _guard_bar, recruit, guerrillas_fit)
    each(turn, HIDE, EXPOSED[SYNDICATE], hide_bar, hide, affordable)
