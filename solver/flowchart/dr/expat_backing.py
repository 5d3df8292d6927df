"""DR's Expat Backing in the Propaganda Round (8.6.2)."""

from typing import NamedTuple

from ....graph.spaces import POPULATED, Space
from ....model.actions import Action
from ....model.operations.rally import rally_size
from ....model.pieces import DR, Pool
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, pick
from ...steps.records import Step, is_examined
from ..insurgents import rally


class Backing(NamedTuple):
    space: Space
    base: bool

    def __str__(self) -> str:
        return f"{'a Base' if self.base else 'Guerrillas'} in {self.space}"


def _pop_gained(turn: Turn, backing: Backing) -> int:
    if backing.base:
        return 0
    lead = turn.spaces[backing.space].lead(DR)
    placed = min(rally_size(turn, backing.space), turn.available(Pool.DR_GUERRILLAS))
    return backing.space.pop if lead <= 0 < lead + placed else 0


EXPAT_BACKING = Priorities(
    Step("8.6.2", Action.EXPAT_BACKING, "Rally free in one space"),
    first_of=(
        Priority("Guerrillas that add DR Control of the most Pop", _pop_gained),
        Priority("a Base", lambda turn, backing: backing.base),
        Priority("Guerrillas in any space", lambda turn, backing: True),
    ),
)
_BACKINGS = {space: (Backing(space, False), Backing(space, True)) for space in POPULATED}


def _bar(turn: Turn, backing: Backing) -> str | None:
    if turn.control(backing.space) not in (None, DR):
        return "another Faction Controls it (6.3.4)"
    if backing.base:
        return rally.base_bar(
            turn, backing.space, 2 if turn.reads("expat-base", "two") else rally.BASE_GUERRILLAS
        )
    return rally.recruit_bar(turn, backing.space)


def expat_backing(turn: Turn) -> None:
    spaces = POPULATED if is_examined(turn) or turn.op.only is None else sorted(turn.op.only)
    if backing := pick(turn, EXPAT_BACKING, [one for space in spaces for one in _BACKINGS[space]], _bar):
        (rally.build_base if backing.base else rally.recruit)(turn, backing.space)
