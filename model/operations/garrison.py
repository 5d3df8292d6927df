"""Garrison (3.2.2): move cubes, `end_moves`, Activate on every EC, then perhaps Assault on one."""

from collections.abc import Sequence

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..errors import Ban, IllegalMove, ban
from ..log import Heading
from ..pieces import GOVT, Piece
from ..turn import Turn
from .assault import strike
from .selecting import during, move_once, reach_bar


def garrison_bar(turn: Turn, space: Space) -> Ban | None:
    if space.is_province:
        return ban("Garrison moves cubes to ECs and Cities", "3.2.2")
    return ban("the cubes have finished moving", "3.2.2") if turn.op.closed else reach_bar(turn, space)


def garrison(turn: Turn, origin: Space, space: Space, cube: Piece, count: int, cash: int = 0) -> None:
    during(turn, Action.GARRISON)
    require(garrison_bar(turn, space))
    if not cube.is_cube:
        raise IllegalMove("Garrison moves cubes (3.2.2)")
    move_once(turn, origin, space, cube, count, cash)


def end_moves(turn: Turn) -> None:
    """Pay, if no move has yet, and go on to the ECs."""
    during(turn, Action.GARRISON)
    price = 0 if turn.op.free or turn.op.spent else int(turn.us_alliance)
    turn.announce(Heading.PATROL)
    turn.pay(GOVT, price)
    turn.op = turn.op.having(closed=True, spent=turn.op.spent + price)


def garrison_assault_bar(turn: Turn, space: Space) -> Ban | None:
    op = turn.op
    if not space.is_ec or op.resolved or not op.closed:
        return ban("Garrison ends with an Assault on one EC", "3.2.2")
    if op.most == 1 and op.chosen and space not in op.chosen:
        return ban("a Limited Garrison Assaults only at its destination", "3.2.2")
    return None


def garrison_assault(turn: Turn, space: Space, hits: Sequence[Piece]) -> None:
    during(turn, Action.GARRISON)
    require(garrison_assault_bar(turn, space))
    turn.announce(Heading.GARRISON_ASSAULT, space)
    turn.op = turn.op.having(chosen=turn.op.chosen | {space}, resolved=frozenset({space}))
    strike(turn, space, hits)
