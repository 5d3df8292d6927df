"""What can be read off a board: Control, Available pieces and victory totals (1.4-1.7, 7.0)."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from ..graph.spaces import CITIES, POPULATED, Space
from .cards import Card
from .names import faction_named, space_named
from .pieces import ACTIVE_SUPPORT, DR, GOVT, M26, PIECES, SYNDICATE, Faction, Pool
from .stack import Stack

# Each Faction is at victory above these (7.2).
THRESHOLD = (18, 15, 9, 7)
SYNDICATE_RESOURCES = 30


def _counters(pool: Pool) -> tuple[Any, Any]:
    """How to read the one or two fields of a `Stack` that hold a pool."""
    markers = {Pool.CASH: ["cash"], Pool.MARKERS: ["terror", "sabotage"]}
    names = markers.get(pool) or [piece.key for piece in PIECES if piece.pool is pool]
    first, *second = (itemgetter(Stack._fields.index(name)) for name in names)
    return first, second[0] if second else None


_COUNTERS = tuple(map(_counters, Pool))
_CASH = Pool.CASH


class Tallies:
    """Shared by the frozen `Position` and the `Board` that a turn changes."""

    __slots__ = ()

    spaces: Sequence[Stack]
    resources: Sequence[int]
    out_of_reach: tuple[int, ...]
    players: frozenset[Faction]
    capabilities: frozenset[Card]
    momentum: frozenset[Card]

    def control(self, space: Space | str) -> Faction | None:
        """Who Controls a space, if anyone."""
        if type(space) is not Space:
            space = space_named(space)
        return None if space.is_ec else self.spaces[space].majority

    def on_map(self, pool: Pool) -> int:
        first, second = _COUNTERS[pool]
        if pool is _CASH:
            return sum(map(len, map(first, self.spaces)))
        count = sum(map(first, self.spaces))
        return count + sum(map(second, self.spaces)) if second else count

    def available(self, pool: Pool) -> int:
        """How many of a pool are Available (1.4.1)."""
        return pool.size - self.out_of_reach[pool] - self.on_map(pool)

    @property
    def total_support(self) -> int:
        return self._weight_of(1)

    @property
    def total_opposition(self) -> int:
        return self._weight_of(-1)

    def _weight_of(self, side: int) -> int:
        total = 0
        for space in POPULATED:
            if (levels := side * self.spaces[space].support) > 0:
                total += space.pop * levels
        return total

    def total(self, faction: Faction | str) -> int:
        """The Faction's victory total: Support, Opposition + Bases, DR Pop + Bases or open Casinos."""
        faction = faction_named(faction)
        if faction is GOVT:
            return self.total_support
        if faction is M26:
            return self.total_opposition + self.on_map(Pool.M26_BASES)
        if faction is DR:
            controlled = sum([space.pop for space in POPULATED if self.spaces[space].majority is DR])
            return controlled + self.on_map(Pool.DR_BASES)
        return sum([stack.open_casinos for stack in self.spaces])

    def margin(self, faction: Faction | str) -> int:
        """The Faction's victory margin (7.3)."""
        faction = faction_named(faction)
        margin = self.total(faction) - THRESHOLD[faction]
        if faction is SYNDICATE:
            return min(margin, self.resources[SYNDICATE] - SYNDICATE_RESOURCES)
        return margin

    def at_victory(self, faction: Faction | str) -> bool:
        """Whether the Faction meets its condition now (7.2)."""
        faction = faction_named(faction)
        for city in CITIES if faction is GOVT else ():
            if self.spaces[city].support != ACTIVE_SUPPORT:
                return False
        return self.margin(faction) > 0

    def player_at_victory(self, faction: Faction) -> bool:
        return faction in self.players and self.at_victory(faction)
