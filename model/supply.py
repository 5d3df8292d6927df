"""A player's taking its own pieces off the map, to make them Available (1.4.1)."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from ..graph.spaces import SPACES, Space
from .log import Edit
from .moves import Move, Topic, Verb
from .pact import bases_removed
from .pieces import OPEN_CASINO, PIECES, Piece, Pool
from .trials import tried
from .turn import Turn

Bar = Callable[[Turn, Space], str | None]


class Spot(NamedTuple):
    """A kind of piece in a space."""

    space: Space
    piece: Piece

    def __str__(self) -> str:
        return f"{self.piece} in {self.space}"


def spots(turn: Turn, pool: Pool) -> list[Spot]:
    kinds = [piece for piece in PIECES if piece.pool is pool]
    return [Spot(space, piece) for space in SPACES for piece in kinds if turn.spaces[space][piece]]


def take_off(turn: Turn, spot: Spot) -> None:
    """Unlike an enemy's removal, this takes even a Casino off the map."""
    space, piece = spot
    if piece.is_casino:
        turn.spaces[space] = turn.spaces[space].plus(piece, -1)
        turn.tell(Edit.TAKE_OFF, space, piece, 1)
    else:
        turn.remove(space, [piece], edit=Edit.TAKE_OFF)


def close_own(turn: Turn, space: Space, count: int = 1) -> None:
    turn.remove(space, [OPEN_CASINO] * count, edit=Edit.CLOSE_OWN)


def may_supply(turn: Turn, piece: Piece) -> bool:
    """Whether the piece's owner is a player, and is executing an Event or an Operation."""
    owner = piece.faction
    return owner in turn.players and owner is turn.actor


def make_available(turn: Turn, piece: Piece, count: int, refills: Container[Space] = SPACES) -> None:
    """Before `count` of a piece are placed, let its owner make up any shortfall from the map.

    Only the spaces of `refills` can have need to lose a piece and get one back later in the turn.
    """
    if not may_supply(turn, piece) or turn.available(piece.pool) >= count:
        return
    owner, pool, before = piece.faction, piece.pool, turn.on_map(piece.pool)

    def take_one() -> bool:
        if spot := turn.ask_player(owner, Topic.TOO_FEW, [Move(Verb.TAKE_NONE), *spots(turn, pool)], pool):
            take_off(turn, spot)
            if spot.space not in refills:
                left = turn.spaces[spot.space].of(spot.piece)
                turn.settled(lambda board: board.spaces[spot.space].of(spot.piece) <= left)
        return spot is not None and turn.available(pool) < count

    turn.repeat(take_one)
    if piece.is_base:
        bases_removed(turn, owner, before - turn.on_map(pool))


def _spares(turn: Turn, space: Space, piece: Piece, bar: Bar) -> list[Spot]:
    if turn.available(piece.pool) or not may_supply(turn, piece):
        return []
    elsewhere = (spot for spot in spots(turn, piece.pool) if spot.space is not space)
    return [spot for spot in elsewhere if not bar(tried(turn, partial(take_off, spot=spot)), space)]


def can_supply(turn: Turn, space: Space, piece: Piece, bar: Bar) -> bool:
    """Whether an action that needs one piece is legal, or would be with one taken from elsewhere."""
    return not bar(turn, space) or bool(_spares(turn, space, piece, bar))


def supply_one(turn: Turn, space: Space, piece: Piece, bar: Bar) -> None:
    """Have the owner take off the piece that `can_supply` counted on, if it counted on one."""
    if spares := _spares(turn, space, piece, bar):
        take_off(turn, turn.ask_player(piece.faction, Topic.NONE_LEFT, spares, piece.pool))
