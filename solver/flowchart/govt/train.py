"""Govt's Train (8.8.2)."""

from collections.abc import Sequence

from ....graph.spaces import POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.operations import train as rules
from ....model.operations.selecting import cost
from ....model.pieces import ACTIVE_SUPPORT, GOVT, Pool
from ....model.stack import Stack
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, each, holding
from ...steps.records import Step, is_examined
from ..within_space import alternate
from .budget import RESERVE, cap_bar, within_cap

CUBES = Priorities(
    Step("8.8.2", "Train 1", "Place 4 cubes in Cities and at Govt Bases", gives="units"),
    first_of=(
        Priority("no Govt Control", lambda turn, space: turn.spaces[space].majority is not GOVT),
        Priority("no Police", lambda turn, space: not turn.spaces[space].police),
        Priority("no Troops", lambda turn, space: not turn.spaces[space].troops),
    ),
)
BASE = Priorities(Step("8.8.2", "Train 2", "Swap 2 cubes for a Base in one Province", gives="Base"))
CIVIC_ACTION = Priorities(
    Step(
        "8.8.2",
        "Train 3",
        "Buy Civic Action in one space, leaving 9 Resources",
        (Action.TRAIN, Action.CIVIC_ACTION),
    ),
    first_of=(Priority("greatest Pop-weighted shift", lambda turn, space: space.pop * _shifts(turn, space)),),
)


_WITH_CUBES = holding("cubes")


def train(turn: Turn) -> None:
    each(turn, CUBES, _barracks, _cubes_bar, _place_cubes, _all_fit)
    if is_examined(turn) or turn.available(Pool.GOVT_BASES):
        each(turn, BASE, _WITH_CUBES, _base_bar, _build_base, once=True)
    if not turn.op.closed:
        each(turn, CIVIC_ACTION, _WITH_CUBES, _civic_bar, _buy_civic_action, once=True)


def _barracks(turn: Turn) -> Sequence[Space]:
    if is_examined(turn):
        return SPACES
    return [s for s in POPULATED if (s.is_city or turn.spaces[s].govt_bases) and _lacks(turn.spaces[s])]


def _lacks(stack: Stack) -> bool:
    return not (stack.troops and stack.police and stack.majority is GOVT)


def _cubes_bar(turn: Turn, space: Space) -> str | None:
    if bar := rules.train_bar(turn, space) or cap_bar(turn, space):
        return bar
    if turn.available(Pool.TROOPS) + turn.available(Pool.POLICE) < rules.TRAIN_CUBES:
        return "fewer than 4 cubes are Available (8.8.2)"
    return None


def _all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    fewer = min(turn.available(Pool.TROOPS), turn.available(Pool.POLICE))
    return fewer >= 2 * len(spaces) and within_cap(turn, spaces)


def _place_cubes(turn: Turn, space: Space) -> None:
    police, troops = alternate(rules.TRAIN_CUBES, turn.available(Pool.POLICE), turn.available(Pool.TROOPS))
    rules.train(turn, space, troops, police)


def _base_bar(turn: Turn, space: Space) -> str | None:
    if not space.is_province or turn.spaces[space].govt_bases:
        return "Govt builds only in a Province where it has no Base (8.1.2)"
    return rules.base_bar(turn, space) or cap_bar(turn, space)


def _build_base(turn: Turn, space: Space) -> None:
    rules.build_base(turn, space, troops=min(2, turn.spaces[space].troops))


def _shifts(turn: Turn, space: Space) -> int:
    stack = turn.spaces[space]
    purchases = (turn.resources[GOVT] - cost(turn, space) - RESERVE) // rules.CIVIC_COST
    return min(ACTIVE_SUPPORT - stack.support, purchases - stack.terror)


def _civic_bar(turn: Turn, space: Space) -> str | None:
    if space not in turn.op.chosen and not turn.reads("train-civic-space", "any"):
        return "Train did not select it (8.8.2)"
    if bar := rules.train_civic_bar(turn, space) or cap_bar(turn, space):
        return bar
    if _shifts(turn, space) < 1:
        return (
            "no shift can be bought that leaves 9 Resources, and Govt never pays only to lift Terror (8.8.2)"
        )
    return None


def _buy_civic_action(turn: Turn, space: Space) -> None:
    rules.train_civic_action(turn, space, turn.spaces[space].terror + _shifts(turn, space))
