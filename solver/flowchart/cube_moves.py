"""Turning an allocation's net changes in cubes into moves on the table."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import product, starmap
from typing import NamedTuple

from ...graph.spaces import Space
from ...model.pieces import POLICE, TROOPS, Piece
from ...model.turn import Turn
from ..steps.allocation import Allocation, Effect, Solution
from ..steps.priorities import drawable

Mover = Callable[[Turn, Space, Space, Piece, int, int], None]


class Cubes(NamedTuple):
    """A space's net change: above 0 they arrive, below 0 they leave."""

    police: int = 0
    troops: int = 0

    @property
    def total(self) -> int:
        return self.police + self.troops

    def effects(self, space: Space) -> list[Effect]:
        return [
            (space, cube, change) for cube, change in ((POLICE, self.police), (TROOPS, self.troops)) if change
        ]

    def text(self, space: Space) -> str:
        parts = [
            ("+" if change > 0 else "-") + Piece(cube).counted(abs(change))
            for _, cube, change in self.effects(space)
        ]
        return f"{space} {', '.join(parts)}" if parts else ""


_cubes = cache(Cubes)


def changes(police: range, troops: range) -> list[Cubes]:
    return list(starmap(_cubes, product(police, troops)))


def ship(turn: Turn, plan: Iterable[tuple[Space, Cubes]], move: Mover) -> None:
    """Move the cubes. Which origin serves which destination shows on the board only through Cash."""
    plan = list(plan)
    for index, cube in enumerate((POLICE, TROOPS)):
        supply, demand = {}, {}
        for space, change in plan:
            if change[index] < 0:
                supply[space] = -change[index]
            elif change[index]:
                demand[space] = change[index]
        if not supply:
            continue
        _ship_cash(turn, cube, supply, demand, move)
        for destination in demand:
            for origin in supply:
                if count := min(supply[origin], demand[destination]):
                    move(turn, origin, destination, cube, count, 0)
                    supply[origin] -= count
                    demand[destination] -= count


def _ship_cash(
    turn: Turn, cube: Piece, supply: dict[Space, int], demand: dict[Space, int], move: Mover
) -> None:
    """Move the cubes that carry Cash: first to a City or Province, and last to an EC (8.1.2)."""
    carriers = [origin for origin in supply if cube in turn.spaces[origin].cash]
    while carriers:
        places = sum(count for space, count in demand.items() if not space.is_ec)
        scarce = 0 < places < len(carriers)
        origin = turn.tie("Whose Cash goes first", drawable(carriers)) if scarce else carriers[0]
        carriers.remove(origin)
        stack = turn.spaces[origin]
        if places or supply[origin] == stack[cube]:
            wanting = [space for space in demand if demand[space] and not (places and space.is_ec)]
            destination = turn.tie(f"Where the Cash from {origin} goes", wanting)
            move(turn, origin, destination, cube, 1, stack.cash.count(cube))
            supply[origin] -= 1
            demand[destination] -= 1


def origin_by_origin(turn: Turn, allocation: Allocation, found: list[Solution]) -> Solution:
    """Draw one origin and use it up before drawing another (8.8.4)."""
    slots = allocation.slots

    @cache
    def gives(index: int, value: object) -> int:
        return -sum(n for _, piece, n in slots[index].effects(value) if piece in (POLICE, TROOPS) and n < 0)

    def given(way: Solution, index: int) -> int:
        return gives(index, way[index])

    undrawn = {slot.space: index for index, slot in enumerate(slots)}
    while any(len({given(way, index) for way in found}) > 1 for index in undrawn.values()):
        giving = [space for space, index in undrawn.items() if any(given(way, index) for way in found)]
        drawn = undrawn.pop(turn.tie(f"{allocation.step.name}, origin", drawable(giving)))
        most = max(given(way, drawn) for way in found)
        found = [way for way in found if given(way, drawn) == most]
    return turn.tie(f"{allocation.step.name}, the way", found, allocation.text)


def draw_origins(
    turn: Turn, name: str, spare: Mapping[Space, int], wanted: int
) -> frozenset[tuple[Space, int]]:
    """The same draw where no model has a say in it: how many each origin gives."""
    if sum(spare.values()) == wanted:
        return frozenset(spare.items())

    def one_more(given: frozenset[tuple[Space, int]]) -> frozenset[tuple[Space, int]] | None:
        if not (short := wanted - sum(count for _, count in given)):
            return None
        origin = turn.tie(f"{name}, origin", drawable([space for space in spare if space not in dict(given)]))
        return given | {(origin, min(short, spare[origin]))}

    return turn.gather(frozenset(), one_more)
