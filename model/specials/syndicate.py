"""Profit, Muscle and Bribe (4.5)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..errors import Ban, IllegalMove, ban
from ..gifts import drive_off
from ..pieces import BASE, CARRIERS, CUBES, GOVT, OPEN_CASINO, POLICE, REBELS, SYNDICATE, TROOPS, Piece, Pool
from ..stack import EMPTY, Groups, Stack
from ..turn import Turn
from .declaring import BRIBE_COST, declare

PROFIT_SPACES = 2
PROFIT_RESOURCES = 3
MUSCLE_CUBES = 2


def profit_bar(turn: Turn, space: Space) -> Ban | None:
    """Why a space cannot get Cash."""
    stack = turn.spaces[space]
    if not stack.open_casinos:
        return ban("Profit places Cash at an open Casino", "4.5.1")
    if not (stack.cubes or stack.guerrillas):
        return ban("it has no Guerrilla or cube to carry Cash", "4.5.1")
    return None if turn.available(Pool.CASH) else ban("all 4 Cash markers are on the map", "4.5.2")


def profit(turn: Turn, carriers: Sequence[tuple[Space, Piece]]) -> None:
    """Put 1 Cash on a carrier in each of one or two spaces."""
    if not 1 <= len(carriers) <= PROFIT_SPACES or len(dict(carriers)) < len(carriers):
        raise IllegalMove("Profit places 1 Cash in each of one or two spaces (4.5.1)")
    declare(turn, Action.PROFIT, None)
    for space, carrier in carriers:
        require(profit_bar(turn, space))
        turn.add_cash(space, carrier)


def cash_out(turn: Turn, sold: Sequence[tuple[Space, Piece]]) -> None:
    """Profit's other use: close Casinos, and remove the Cash of the Syndicate carriers named."""
    if not sold or any(piece.faction is not SYNDICATE for _, piece in sold):
        raise IllegalMove("Profit closes Casinos and removes the Syndicate's own Cash (4.5.1)")
    declare(turn, Action.PROFIT, None)
    for space, piece in sold:
        if piece.is_casino:
            turn.flip(space, OPEN_CASINO, 1)
        else:
            turn.drop_cash(space, piece)
        turn.gain(SYNDICATE, PROFIT_RESOURCES)


def muscle_cube(space: Space) -> Piece:
    return POLICE if space.is_city else TROOPS


def muscle_bar(turn: Turn, space: Space) -> Ban | None:
    if not (space.is_ec or turn.spaces[space].open_casinos):
        return ban("Muscle goes to an open Casino or an EC", "4.5.3")
    cube = muscle_cube(space)
    if turn.on_map(cube.pool) == turn.spaces[space][cube]:
        return ban(f"no other space has {cube.pool}", "4.5.3")
    return None


def muscle(turn: Turn, space: Space, origins: Sequence[Space], *, carrier_first: bool = False) -> None:
    """Bring one cube for each time that an origin is named."""
    require(muscle_bar(turn, space))
    if not 1 <= len(origins) <= MUSCLE_CUBES:
        raise IllegalMove("Muscle moves 1 or 2 cubes (4.5.3)")
    declare(turn, Action.MUSCLE, space)
    for origin in dict.fromkeys(origins):
        drive_off(turn, origin, space, muscle_cube(space), origins.count(origin), carrier_first=carrier_first)


class Bribery(NamedTuple):
    """What one Bribe does."""

    removes: tuple[Piece, ...]
    flips: tuple[Piece, ...] = ()

    def __str__(self) -> str:
        parts = [
            f"remove {piece.counted(self.removes.count(piece))}" for piece in dict.fromkeys(self.removes)
        ]
        parts += [f"flip {piece.counted(self.flips.count(piece))}" for piece in dict.fromkeys(self.flips)]
        return ", ".join(parts)


def _up_to_two(stack: Stack, kinds: Sequence[Piece]) -> Groups:
    there = [piece for piece in kinds if stack[piece]]
    return stack.groups(there, 1) + stack.groups(there, 2)


@lru_cache(maxsize=256)
def bribe_results(stack: Stack) -> tuple[Bribery, ...]:
    results = [Bribery(cubes) for cubes in _up_to_two(stack, CUBES)]
    results += [Bribery((BASE[faction],)) for faction in (GOVT, *REBELS) if stack[BASE[faction]]]
    for group in _up_to_two(stack, CARRIERS[2:]):
        results += [Bribery(group), Bribery((), group)]
        if len(group) == 2:
            results += dict.fromkeys([Bribery(group[:1], group[1:]), Bribery(group[1:], group[:1])])
    return tuple(results)


def bribe(turn: Turn, space: Space, bribery: Bribery) -> None:
    stack = turn.spaces[space]
    named = EMPTY.changed(*[(piece, min(2, stack[piece])) for piece in bribery.removes + bribery.flips])
    if bribery not in bribe_results(named):
        raise IllegalMove("Bribe takes up to 2 cubes, or up to 2 Guerrillas, or 1 enemy Base (4.5.4)")
    declare(turn, Action.BRIBE, space)
    turn.pay(SYNDICATE, BRIBE_COST)
    for piece in bribery.flips:
        turn.flip(space, piece, 1)
    turn.remove(space, bribery.removes, SYNDICATE, anyone=True)
