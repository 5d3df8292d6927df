"""Marching groups as the slots of an allocation (8.1.2)."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ....graph.cuba import DISTANCE_TO_HAVANA
from ....graph.spaces import Space
from ....model.board import clamp
from ....model.operations import march as rules
from ....model.operations.selecting import reach_bar, unmoved
from ....model.pieces import DR, SYNDICATE, UNITS, Faction
from ....model.turn import Turn
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate, plain_space
from ...steps.objectives import Objective, ecs_last
from ...steps.priorities import Priorities, Priority, drawable, each
from ...steps.records import Step
from ..within_space import cash_along
from .rally import PRESENT


class Band(NamedTuple):
    """The Guerrillas that take one road, and whether El Che leads them."""

    underground: int = 0
    active: int = 0
    el_che: bool = False

    @property
    def size(self) -> int:
        return self.underground + self.active


class Road(NamedTuple):
    """An origin and a destination, with the Guerrillas that have yet to move."""

    faction: Faction
    origin: Space
    destination: Space
    underground: int
    active: int
    spare: int
    cover: int  # how many more can go this way and stay Underground
    gone_hidden: int  # those already gone this way, whom a larger group would expose
    el_che: bool  # whether he may still lead a group

    @property
    def plain(self) -> "Road":
        """One that offers the same bands, with as many Underground on arrival."""
        _, origin, _, underground, active, spare, cover, gone_hidden, el_che = self
        cover = clamp(cover, 0, underground + active)
        return Road(
            DR, plain_space(origin), Space.HAVANA, underground, active, spare, cover, gone_hidden, el_che
        )

    def bands(self, most: int = rules.NO_LIMIT) -> list[Band]:
        return [
            Band(underground, active, el_che)
            for underground in range(min(most, self.underground) + 1)
            for active in range(min(most - underground, self.active) + 1)
            for el_che in ((False, True) if self.el_che and underground + active else (False,))
        ]

    def bar(self, band: Band) -> str | None:
        if band.size <= self.spare:
            return None
        if self.faction is DR:
            return "no origin loses DR Control or its last DR Guerrilla (8.6.3)"
        return "every origin keeps a 26July Guerrilla (8.7.3)"

    def hidden(self, band: Band) -> int:
        """The change in Underground Guerrillas at the destination."""
        if band.el_che:
            return band.size
        return band.underground if band.size <= max(0, self.cover) else -self.gone_hidden

    def effects(self, band: Band) -> list[Effect]:
        underground, active = UNITS[self.faction]
        hidden = self.hidden(band)
        return [
            (self.origin, underground, -band.underground),
            (self.origin, active, -band.active),
            (self.destination, underground, hidden),
            (self.destination, active, band.size - hidden),
        ]

    def text(self, band: Band) -> str:
        kinds = [f"{n} {state}" for n, state in zip(band, ("Underground", "Active"), strict=False) if n]
        leader = ", led by El Che" if band.el_che else ""
        return f"{' and '.join(kinds)} from {self.origin} to {self.destination}{leader}" if kinds else ""


def spare(turn: Turn, origin: Space) -> int:
    """The Guerrillas free to go: not those that have moved or must stay."""
    faction, stack = turn.op.faction, turn.spaces[origin]
    if not (there := stack.units(faction)):
        return 0
    free = unmoved(turn, origin, UNITS[faction][0]) + unmoved(turn, origin, UNITS[faction][1])
    if faction is SYNDICATE:
        return free
    lead = stack.lead(DR) if faction is DR and not origin.is_ec else 0
    return clamp(free, 0, (lead if 0 < lead < there else there) - 1)


def road(turn: Turn, origin: Space, destination: Space) -> Road:
    op = turn.op
    hidden, seen = UNITS[op.faction]
    el_che = rules.led_by_el_che(turn, origin, destination)
    return Road(
        op.faction,
        origin,
        destination,
        unmoved(turn, origin, hidden),
        unmoved(turn, origin, seen),
        spare(turn, origin),
        rules.cover(turn, destination) - rules.group_size(turn, origin, destination),
        sum([count for *leg, count in op.moved if leg == [origin, destination, hidden]]),
        el_che,
    )


def set_out(turn: Turn, bands: Iterable[tuple[Road, Band]]) -> None:
    """Make the moves, El Che's group first."""
    for way, band in sorted(bands, key=lambda pair: not pair[1].el_che):
        if band.size:
            hidden, seen = (
                cash_along(turn.spaces[way.origin], p, way.destination) for p in UNITS[way.faction]
            )
            if (hidden or seen) and turn.reads("march-cash", "last"):
                hidden = seen = 0
            rules.march(turn, way.origin, way.destination, band.underground, band.active, (hidden, seen))


class Column(NamedTuple):
    """A road into the one destination. Its value is the band that takes it."""

    road: Road

    @property
    def space(self) -> Space:
        return self.road.origin

    @property
    def plain(self) -> "Column":
        return type(self)(self.road.plain)

    def values(self) -> Iterable[Band]:
        return self.road.bands()

    def bar(self, band: Band) -> str | None:
        return self.road.bar(band)

    def uses(self, band: Band) -> Vector:
        return (int(band.el_che),)

    def keys(self, band: Band) -> tuple[Any, ...]:
        return ()

    def effects(self, band: Band) -> Iterable[Effect]:
        return self.road.effects(band)

    def text(self, band: Band, /) -> str:
        return self.road.text(band)

    goal_text = text


def stealth(of: type) -> tuple[Objective, Objective]:
    """8.1.2, for slots that have a `road` and whose values are bands."""
    return (
        Objective("Guerrillas Underground on arrival", lambda slot, band: slot.road.hidden(band), of=of),
        Objective("Active Guerrillas moved", lambda slot, band: band.active, of=of),
    )


_HIDDEN, _ACTIVE = stealth(Column)
AIMS = (
    _HIDDEN,
    Objective("Guerrillas moved", lambda column, band: band.size),
    _ACTIVE,
    ecs_last("fewest groups that El Che leads from an EC", lambda column, band: band.el_che),
)


def march_in(turn: Turn, step: Step, origins: Sequence[Space], destination: Space) -> None:
    """March from all of these origins, by 8.1.2."""
    columns = [Column(road(turn, origin, destination)) for origin in origins]
    leaders = int(any(column.road.el_che and column.road.spare for column in columns))
    limit = Limit("El Che leads the first group, and no other", leaders, leaders)
    plan = allocate(turn, Allocation(step, columns, [limit], (AIMS,)))
    set_out(turn, [(column.road, band) for column, band in plan])


def _ahead(turn: Turn, origin: Space) -> list[Space]:
    """The spaces in reach that are nearest Havana, if any is nearer than the origin."""
    only, far = turn.op.only, DISTANCE_TO_HAVANA
    ahead = [s for s in rules.reach(turn, origin) if far[s] < far[origin] and (only is None or s in only)]
    if len(ahead) > 1 and not turn.reads("morgan-advance", "any-closer"):
        least = min([far[space] for space in ahead])
        return [space for space in ahead if far[space] == least]
    return ahead


def _way_bar(turn: Turn, origin: Space, destination: Space) -> str | None:
    if destination in turn.op.chosen:
        if turn.reads("march-destination", "once"):
            return "the way to Havana leads to a destination already picked (ruling march-destination)"
        way = road(turn, origin, destination)
        if way.gone_hidden and way.cover <= 0 and not way.el_che:
            return "more Guerrillas would Activate the group that has gone that way (8.1.2)"
    return reach_bar(turn, destination)


def _advance_bar(turn: Turn, origin: Space) -> str | None:
    if not spare(turn, origin):
        return "no Guerrilla there is free to go"
    if not (bars := [_way_bar(turn, origin, space) for space in _ahead(turn, origin)]):
        return "no space in reach is closer to Havana"
    return bars[0] if all(bars) else None


class Advance:
    """The last step of both rebels' March."""

    def __init__(self, rule: str, name: str) -> None:
        self.step = Step(rule, name, "Toward Havana, from the one space with the most Guerrillas free to go")
        self.origin = Priorities(self.step, first_of=(Priority("most Guerrillas free to go", spare),))

    def __call__(self, turn: Turn) -> None:
        each(turn, self.origin, PRESENT[turn.op.faction], _advance_bar, self._go, once=True)

    def _go(self, turn: Turn, origin: Space) -> None:
        ways = [space for space in _ahead(turn, origin) if not _way_bar(turn, origin, space)]
        march_in(turn, self.step, [origin], turn.tie(self.step.name, drawable(ways)))
