"""What Govt lets itself spend, and spare (8.8)."""

from collections.abc import Sequence

from ....graph.spaces import Space
from ....model.operations.selecting import cost
from ....model.pieces import GOVT
from ....model.stack import Stack
from ....model.turn import Turn
from ..chart import affordable

SPENDING_CAP = 9
RESERVE = 9  # what Civic Action must leave


def cap_bar(turn: Turn, space: Space) -> str | None:
    if turn.op.spent + cost(turn, space) > SPENDING_CAP:
        return "Govt spends at most 9 Resources on spaces (8.8)"
    return None


def within_cap(turn: Turn, spaces: Sequence[Space]) -> bool:
    return affordable(turn, spaces) and turn.op.spent + sum(cost(turn, s) for s in spaces) <= SPENDING_CAP


def spare_cubes(space: Space, stack: Stack) -> int:
    """How many cubes can leave without Govt losing Control."""
    lead = 0 if space.is_ec else stack.lead(GOVT)
    return lead - 1 if 0 < lead <= stack.cubes else stack.cubes
