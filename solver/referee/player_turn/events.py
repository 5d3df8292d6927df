"""Searching an Event that a player executes, with any pieces that it takes off the map before or after."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, islice, product
from typing import Any

from ....graph.spaces import SPACES
from ....model import sequence
from ....model.cards import Side
from ....model.pact import end_pact
from ....model.pieces import BASE, OPEN_CASINO, PIECES, Faction
from ....model.position import Position
from ....model.supply import Spot, close_own, take_off
from ....model.trials import tried
from ....model.turn import Turn
from ...search.explorer import DeadEnd, Explorer
from ...work import spend
from ..giving import GivingTurn
from .replay import Play, arrive, first_way, settle_up, tracks
from .shapes import ends_pact

EARLY_REMOVALS = 24  # sets of pieces taken off beforehand that are always tried


def surplus(turn: Turn, faction: Faction, target: Position) -> dict[Spot, int]:
    """The Faction's pieces that the target doesn't show."""
    spots = (Spot(space, piece) for space in SPACES for piece in PIECES if piece.faction is faction)
    counts = {s: turn.spaces[s.space].of(s.piece) - target.spaces[s.space].of(s.piece) for s in spots}
    return {spot: count for spot, count in counts.items() if count > 0}


def take_away(turn: Turn, faction: Faction, target: Position, pieces: dict[Spot, int] | None = None) -> None:
    """Take pieces off the map, by default all the surplus. Casinos close, and the Pact ends, as recorded."""
    pieces = surplus(turn, faction, target) if pieces is None else pieces
    left = [spot for spot, count in pieces.items() for _ in range(count)]
    bases = [spot for spot in left if spot.piece is BASE[faction]]
    if ends_pact(turn, target, faction) and (pair := next(combinations(bases, 2), None)):
        end_pact(turn, faction, [spot.space for spot in pair])
        for spot in pair:
            left.remove(spot)
    for spot in left:
        closed, wanted = (board.spaces[spot.space].closed_casinos for board in (turn, target))
        if spot.piece is OPEN_CASINO and closed < wanted:
            close_own(turn, spot.space)
        else:
            take_off(turn, spot)


class _Forgiving(Explorer):
    """What a card calls settled can still change, as its executor may take its own pieces off.

    That leaves many more branches, so they are only noted until it is told that it `forgives`.
    """

    def __init__(self, faction: Faction, target: Position) -> None:
        super().__init__(all_choices=True, target=target)
        self.faction, self.forgives, self.has_doubts = faction, False, False

    def settled(self, turn: Turn, aspect: Callable[[Any], object]) -> None:
        spend(2)
        wanted = aspect(self.target)
        thinned = partial(take_away, faction=self.faction, target=self.target)
        if aspect(turn) == wanted:
            return
        may_mend = aspect(tried(turn, thinned)) == wanted
        self.has_doubts |= may_mend
        if not (may_mend and self.forgives):
            raise DeadEnd


def _early_removals(spare: dict[Spot, int]) -> Iterator[dict[Spot, int]]:
    """None, then all, then the rest."""
    yield {}
    for counts in product(*(range(count, -1, -1) for count in spare.values())):
        if any(counts):
            yield dict(zip(spare, counts, strict=True))


def find_event(turn: Turn, faction: Faction, side: Side, target: Position) -> Play | None:
    close = False

    def play(turn: Turn, early: dict[Spot, int]) -> None:
        nonlocal close
        take_away(turn, faction, target, early)
        if isinstance(turn, GivingTurn):
            turn.offer_cash()
        sequence.play_event(turn, faction, side)
        take_away(turn, faction, target)
        settle_up(turn, target)
        close = close or tracks(turn) == tracks(target)
        arrive(turn, target)

    explorer = _Forgiving(faction, target)
    if way := first_way(turn, partial(play, early={}), explorer):
        return way
    explorer.forgives = True
    removals = _early_removals(surplus(turn, faction, target))
    for tries, early in enumerate(islice(removals, EARLY_REMOVALS)):
        # Taking pieces off first is only worth trying in every way if the tracks can come out right.
        if tries > 1 and not close and tracks(turn) != tracks(target):
            return None
        if (early or explorer.has_doubts) and (way := first_way(turn, partial(play, early=early), explorer)):
            return way
    pools = {piece.pool for piece in PIECES if piece.faction is faction}
    if close and any(target.on_map(pool) < turn.on_map(pool) for pool in pools):
        ways = (first_way(turn, partial(play, early=early), explorer) for early in removals)
        return next(filter(None, ways), None)
    return None
