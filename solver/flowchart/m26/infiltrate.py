"""26July's Infiltrate (8.7.2)."""

from ....graph.spaces import Space
from ....model.actions import Action
from ....model.pieces import M26, UNDERGROUND, Pool
from ....model.specials import m26 as rules
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, holding, pick
from ...steps.records import Step
from ..within_space import cash_taken


def _takes_cash(turn: Turn, space: Space) -> bool:
    if not turn.spaces[space].cash:
        return False
    stack = turn.spaces[space].plus(UNDERGROUND[M26], min(1, turn.available(Pool.M26_GUERRILLAS)))
    return bool(cash_taken(turn.players, stack, [rules.infiltrated(turn, space)], M26))


INFILTRATE = Priorities(
    Step("8.7.2", Action.INFILTRATE, "Replace or remove one cube"),
    then=(
        Priority("an EC", lambda turn, space: space.is_ec),
        Priority("takes Cash", _takes_cash),
        Priority("removes the space's last Police", lambda turn, space: turn.spaces[space].police == 1),
    ),
)


_WITH_CUBES = holding("cubes")


def infiltrate(turn: Turn) -> None:
    if space := pick(turn, INFILTRATE, _WITH_CUBES(turn), rules.infiltrate_bar):
        rules.infiltrate(turn, space)
