"""March (3.3.2)."""

from ...graph.cuba import ADJACENT, MORGAN_REACH
from ...graph.spaces import Space
from ..actions import Action
from ..cards import Card
from ..errors import IllegalMove
from ..pieces import DR, M26, UNITS
from ..turn import Turn
from .selecting import during, move_once

UNSEEN = 3  # a group and the cubes at its destination may number this many
NO_LIMIT = 15


def reach(turn: Turn, space: Space) -> tuple[Space, ...]:
    """Where the marching Faction can go from a space, which is also whence it can come."""
    has_morgan = turn.op.faction is DR and Card.MORGAN in turn.capabilities
    return (MORGAN_REACH if has_morgan else ADJACENT)[space]


def has_el_che(turn: Turn) -> bool:
    return turn.op.faction is M26 and Card.EL_CHE in turn.capabilities


def led_by_el_che(turn: Turn, origin: Space, destination: Space) -> bool:
    """Whether this group is, or would now be, the one that El Che keeps Underground."""
    return has_el_che(turn) and turn.op.first_group in (None, (origin, destination))


def group_size(turn: Turn, origin: Space, destination: Space) -> int:
    return sum([count for start, to, _, count in turn.op.moved if start is origin and to is destination])


def cover(turn: Turn, destination: Space) -> int:
    """The largest group that stays Underground on arrival; 0 or less if none does."""
    stack = turn.spaces[destination]
    return UNSEEN - stack.cubes if destination.is_ec or stack.support > 0 else NO_LIMIT


def march(
    turn: Turn,
    origin: Space,
    destination: Space,
    underground: int,
    active: int,
    cash: tuple[int, int] = (0, 0),
) -> None:
    """Move Guerrillas, with `cash` markers on the Underground and the Active ones.

    They join any that have already gone the same way, as one group.
    """
    during(turn, Action.MARCH)
    if destination not in reach(turn, origin):
        raise IllegalMove(f"{destination} is not adjacent to {origin} (3.3.2)")
    if min(underground, active) < 0 or not underground + active:
        raise IllegalMove("a March moves at least one Guerrilla (3.3.2)")
    hidden, seen = UNITS[turn.op.faction]
    arrives = None
    if led_by_el_che(turn, origin, destination):
        arrives = hidden
        turn.op = turn.op.having(first_group=(origin, destination))
    elif group_size(turn, origin, destination) + underground + active > cover(turn, destination):
        arrives = seen
        expose_group(turn, origin, destination)
    move_once(turn, origin, destination, hidden, underground, cash[0], arrives)
    move_once(turn, origin, destination, seen, active, cash[1], arrives)


def expose_group(turn: Turn, origin: Space, destination: Space) -> None:
    """Activate those who have already gone one way, now that their group has grown too big."""
    hidden, seen = UNITS[turn.op.faction]
    moved = []
    for start, to, piece, count in turn.op.moved:
        if (start, to, piece) == (origin, destination, hidden):
            turn.flip(destination, hidden, count)
            piece = seen
        moved.append((start, to, piece, count))
    turn.op = turn.op.having(moved=tuple(sorted(moved)))
