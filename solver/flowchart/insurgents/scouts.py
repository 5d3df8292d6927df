"""Marching single Guerrillas onto ECs: 26July (8.7.3) and the Syndicate (8.5.2)."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ....graph.spaces import ECS, Space
from ....model.operations import march as rules
from ....model.operations.selecting import reach_bar
from ....model.pieces import M26, SYNDICATE
from ....model.turn import Turn
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate
from ...steps.objectives import Objective, Plan
from ...steps.records import Step, note
from .groups import Band, Road, road, set_out, stealth


def _on(ec: Space, count: int) -> Vector:
    return tuple(count * (other is ec) for other in ECS)


class Scout(NamedTuple):
    """A road onto an EC. `merit` ranks it against the other roads there."""

    road: Road
    merit: tuple[int, int]

    @property
    def space(self) -> Space:
        return self.road.origin

    def values(self) -> Iterable[Band]:
        return self.road.bands(most=2)

    def bar(self, band: Band) -> str | None:
        if band.size > 1:
            return "one Guerrilla is all that an EC needs (8.1.3)"
        if self.road.faction is M26 and self.road.hidden(band) < band.size:
            return "the Guerrilla must be Underground on arrival (8.7.3)"
        return self.road.bar(band)

    def uses(self, band: Band) -> Vector:
        return (*_on(self.road.destination, band.size), 0, int(band.el_che))

    def keys(self, band: Band) -> tuple[Any, ...]:
        return False, band.size

    def effects(self, band: Band) -> Iterable[Effect]:
        return self.road.effects(band)

    def goal_text(self, goal: bool) -> str:
        return ""

    def text(self, band: Band) -> str:
        return self.road.text(band)


class Goal(NamedTuple):
    """An EC. Its value is whether a Guerrilla arrives."""

    space: Space

    def values(self) -> Iterable[bool]:
        return False, True

    def bar(self, reached: bool) -> str | None:
        return None

    def uses(self, reached: bool) -> Vector:
        return (*_on(self.space, -reached), int(reached), 0)

    def keys(self, reached: bool) -> tuple[Any, ...]:
        return reached, 0

    def effects(self, reached: bool) -> Iterable[Effect]:
        return ()

    def goal_text(self, reached: bool) -> str:
        return str(self.space) if reached else ""

    def text(self, reached: bool) -> str:
        return ""


def _origins(plan: Plan) -> str:
    going = [slot for slot, band in plan if isinstance(slot, Scout) and band.size]
    return ", ".join(f"{scout.merit[0]} in {scout.space}" for scout in going) or "none"


REACHED = Objective("ECs reached", lambda goal, reached: reached, of=Goal)
SYNDICATE_ORIGINS = (
    Objective(
        "origins with the most Syndicate Guerrillas",
        lambda scout, band: band.size * scout.merit[0],
        of=Scout,
        show=_origins,
        measure="Each Guerrilla that Marches counts the Syndicate Guerrillas in its origin.",
    ),
    Objective("origins with no open Casino", lambda scout, band: band.size * scout.merit[1], of=Scout),
)
EL_CHE = Objective("El Che's group", lambda scout, band: band.el_che, of=Scout)
STEALTH = stealth(Scout)


def scouts(turn: Turn, ecs: Sequence[Space]) -> list[Scout]:
    """The roads onto these ECs from spaces with own Guerrillas."""
    faction, found = turn.op.faction, []
    for ec in ecs:
        for origin in rules.reach(turn, ec):
            stack = turn.spaces[origin]
            if stack.units(faction) and not reach_bar(turn, ec):
                merit = (
                    (stack.units(faction), int(not stack.open_casinos)) if faction is SYNDICATE else (0, 0)
                )
                found.append(Scout(road(turn, origin, ec), merit))
    return found


def occupy(turn: Turn, step: Step, ecs: Sequence[Space]) -> None:
    """Get one Guerrilla onto as many of these ECs as can be."""
    if not (roads := scouts(turn, ecs)):
        note(turn, step, "No such EC is next to an own Guerrilla.", idle=True)
        return
    goals = [Goal(ec) for ec in dict.fromkeys(scout.road.destination for scout in roads)]
    limits = [
        *(Limit(f"{ec} is reached by one Guerrilla", 0, 0) for ec in ECS),
        Limit(
            "the destinations that the Operation may select", 0, turn.op.most - len(turn.op.chosen), "spaces"
        ),
        Limit("El Che leads only the first group", 0, 1),
    ]
    ranked, el_che = turn.op.faction is SYNDICATE, any(scout.road.el_che for scout in roads)
    levels = ((REACHED,), SYNDICATE_ORIGINS if ranked else (), (EL_CHE, *STEALTH) if el_che else STEALTH)
    plan = allocate(turn, Allocation(step, [*roads, *goals], limits, levels))
    set_out(turn, [(scout.road, band) for scout, band in plan[: len(roads)]])
