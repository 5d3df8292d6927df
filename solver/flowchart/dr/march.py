"""DR's March (8.6.3)."""

from collections.abc import Mapping
from functools import partial
from itertools import repeat
from math import prod
from typing import Any

from ....graph.spaces import SPACES, Space
from ....model.operations.march import reach
from ....model.operations.selecting import reach_bar
from ....model.pieces import DR
from ....model.turn import Turn
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Limit, allocate
from ...steps.objectives import Objective, largest_stacks
from ...steps.priorities import Priorities, Priority, each
from ...steps.records import Step
from ..insurgents.groups import Advance, Band, Column, road, set_out, spare, stealth
from ..insurgents.rally import PRESENT

FOR_CONTROL = Priorities(
    Step("8.6.3", "March 1", "Take DR Control of the highest-Pop space, with just enough Guerrillas"),
    then=(Priority("highest Pop", lambda turn, space: space.pop),),
)
advance = Advance("8.6.3", "March 2")


class Levy(Column):
    """An origin of the Guerrillas that take Control."""

    __slots__ = ()

    def uses(self, band: Band) -> Vector:
        return band.size, int(0 < band.size < self.road.spare)

    def drawn(self, band: Band) -> tuple[int, int]:
        return self.road.underground + self.road.active, band.size

    def keys(self, band: Band) -> tuple[Any, ...]:
        return (band.size,)

    def goal_text(self, size: Any, /) -> str:
        return f"{size} from {self.space}" if size else ""


ONE_BY_ONE = largest_stacks("Guerrillas", Levy.drawn)
WHOLE_STACKS = (  # ruling march-origins
    Objective(
        "Guerrillas from the largest stack first",
        lambda levy, band: prod(levy.drawn(band)),
        show=ONE_BY_ONE[0].show,
        measure="Each Guerrilla that leaves counts the size of its stack before any left.",
    ),
    ONE_BY_ONE[1],
)
STEALTH = stealth(Levy)


def march(turn: Turn) -> None:
    free = {origin: spare(turn, origin) for origin in PRESENT[DR](turn)}
    each(turn, FOR_CONTROL, SPACES, partial(_control_bar, free), _take_control, once=True)
    advance(turn)


def _short(turn: Turn, space: Space) -> int:
    return 1 - turn.spaces[space].lead(DR)


def _control_bar(free: Mapping[Space, int], turn: Turn, space: Space) -> str | None:
    if space.is_ec or (short := _short(turn, space)) <= 0:
        return "there is no Control to take (8.6.3)"
    if sum(map(free.get, reach(turn, space), repeat(0))) < short:
        return "too few Guerrillas in reach are free to go (8.6.3)"
    return reach_bar(turn, space)


def _take_control(turn: Turn, space: Space) -> None:
    levies = [
        Levy(road(turn, origin, space)) for origin in reach(turn, space) if turn.spaces[origin].units(DR)
    ]
    whole = len(levies) > 1 and turn.reads("march-origins", "largest-first")
    limits = [
        Limit("just enough Guerrillas for Control", _short(turn, space), _short(turn, space)),
        Limit("the origins that give only some of what they can spare", 0, 1 if whole else len(levies)),
    ]
    levels = (WHOLE_STACKS if whole else ONE_BY_ONE, STEALTH)
    plan = allocate(turn, Allocation(FOR_CONTROL.step, levies, limits, levels))
    set_out(turn, [(levy.road, band) for levy, band in plan])
