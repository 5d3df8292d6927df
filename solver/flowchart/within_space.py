"""What a bot does within a space (8.1.2)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...graph.spaces import Space
from ...model.board import without
from ...model.operations.selecting import enemies
from ...model.pieces import (
    BASE,
    CARRIERS,
    DR,
    GOVT,
    INSURGENTS,
    M26,
    POLICE,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
    Faction,
    Piece,
    listed,
)
from ...model.stack import Stack
from ...model.turn import Turn
from ..steps.priorities import Priority, fewest

HEIRS = (GOVT, SYNDICATE, DR, M26)


def owned(pieces: Iterable[Piece], *factions: Faction) -> int:
    """How many of some pieces are these Factions'."""
    count = 0
    for piece in pieces:
        if piece.faction in factions:
            count += 1
    return count


class Target(NamedTuple):
    """Pieces to remove from a space."""

    space: Space
    hits: tuple[Piece, ...]

    def __str__(self) -> str:
        return f"{listed(self.hits)} in {self.space}" if self.hits else str(self.space)

    def of(self, *factions: Faction) -> int:
        return owned(self.hits, *factions)

    def bases(self, *factions: Faction) -> int:
        return sum([piece.is_base and piece.faction in factions for piece in self.hits])


def _alternation(turn: Turn, target: Target) -> bool:
    police, troops = target.hits.count(POLICE), target.hits.count(TROOPS)
    stack = turn.spaces[target.space]
    return (police, troops) == alternate(police + troops, stack.police, stack.troops)


def _active_too_soon(turn: Turn, target: Target) -> int:
    """This ranks Guerrillas against each other. Between a cube and a Guerrilla, the Factions tie."""
    if not turn.spaces[target.space].active:
        return 0
    left = without(turn.spaces[target.space], target.hits)
    attacker = turn.op.faction if turn.op.name else turn.faction
    spared = [other for other in INSURGENTS if left[UNDERGROUND[other]] and other is not attacker]
    if turn.op.name:
        spared = [other for other in spared if other in enemies(turn, turn.op.faction)]
    standings = {other in turn.players for other in spared}
    return sum(piece.is_active and (piece.faction in turn.players) in standings for piece in target.hits)


# For `Priorities.within`, on candidates that have `space` and `hits`.
ENEMY_ORDER = (
    Priority("most pieces", lambda turn, target: len(target.hits)),
    Priority("players' pieces", lambda turn, target: owned(target.hits, *turn.players)),
    Priority("Bases and Casinos", lambda turn, target: sum(map(BASE.count, target.hits))),
    Priority("Police and Troops in turn, Police first", _alternation),
    fewest("Active Guerrillas while Underground ones are there", _active_too_soon),
)


def alternate(count: int, police: int, troops: int) -> tuple[int, int]:
    """How many Police and Troops make `count` cubes, in turn and Police first, while both last."""
    taken = min(police, max((count + 1) // 2, count - troops))
    return taken, min(troops, count - taken)


def base_bar(stack: Stack, space: Space, placed: int = 1) -> str | None:
    """Why the Govt bot would not place this many of its Bases in a space."""
    if placed and (space.is_city or placed + stack.govt_bases > 1):
        return "Govt places at most one Base in a Province, and none in a City (8.1.2)"
    return None


def heir(players: frozenset[Faction], owner: Faction, carriers: Sequence[Piece]) -> Piece | None:
    """Where a bot puts Cash: on its own piece, else on another bot's; Underground before Active."""
    for faction in (owner, *(other for other in HEIRS if other not in players)):
        for piece in carriers:
            if piece.faction is faction:
                return piece
    return None


def cash_taken(
    players: frozenset[Faction], stack: Stack, hits: Sequence[Piece], taker: Faction
) -> list[Faction]:
    """The owner of each marker that a removal would take (ruling taking-cash)."""
    if not stack.units(taker) or stack.cash_of(taker) == len(stack.cash):
        return []
    left = without(stack, hits)
    if not left.units(taker):
        return []
    there = [piece for piece in CARRIERS if left[piece]]
    owners = [carrier.faction for carrier in stack.cash if not left.units(carrier.faction)]
    heirs = {owner: None if owner in players else heir(players, owner, there) for owner in owners}
    return [owner for owner in owners if (piece := heirs[owner]) is None or piece.faction is taker]


def cash_along(stack: Stack, piece: Piece, destination: Space) -> int:
    """The Cash that goes with the first of a bot's pieces: all to a City or Province, none to an EC."""
    return 0 if destination.is_ec else stack.cash.count(piece)


def target_order(turn: Turn) -> Sequence[Faction]:
    """Govt's order: a player at victory, 26July, DR, the Syndicate (8.8.4)."""
    if not turn.players:
        return INSURGENTS
    return sorted(INSURGENTS, key=lambda faction: not turn.player_at_victory(faction))
