"""Govt's Redeploy (8.8.7)."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ....graph.spaces import ECS, SPACES, Space
from ....model.actions import Action
from ....model.board import clamp
from ....model.errors import ban
from ....model.pieces import GOVT, M26
from ....model.redeploy import Redeployment
from ....model.turn import Turn, stage
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, allocate, plain_space
from ...steps.objectives import Objective, Plan, largest_stacks
from ...steps.records import Step, note
from ..cube_moves import Cubes, ship
from .budget import spare_cubes
from .garrison import BALANCE

TO_ECS = Step(
    "8.8.7", "Redeploy 1a", "Police to ECs, until they equal the 26July Guerrillas there", (Action.REDEPLOY,)
)
TO_PROVINCES = Step(
    "8.8.7",
    "Redeploy 1b",
    "Police to hold each Govt-Controlled Province whose Troops must leave",
    (Action.REDEPLOY,),
)
TO_TOWNS = Step(
    "8.8.7",
    "Redeploy 1c",
    "A Police to each Govt-Controlled City or Base space with none",
    (Action.REDEPLOY,),
)
SPREAD = Step(
    "8.8.7", "Redeploy 2", "Spread the Troops evenly over Cities and Govt Base spaces", (Action.REDEPLOY,)
)


class Station(NamedTuple):
    """A space in one of the Police steps. Its value is the change in its Police."""

    space: Space
    police: int
    short: int  # what this step's goal here lacks
    spare: int  # what Control can spare
    needs: int  # what an EC, or a Province to be held, must keep
    partial: bool  # ruling redeploy-partial

    @property
    def plain(self) -> "Station":
        space, police, short, spare, needs, partial = self
        return Station(plain_space(space), police, short, clamp(spare, 0, police), needs, partial)

    def values(self) -> Iterable[int]:
        return range(-self.police, self.short + 2 if self.short else 1)

    def bar(self, change: int) -> str | None:
        if change > self.short or (0 < change < self.short and not self.partial):
            return "no Police moves unless a goal that is reached needs it (8.1.3)"
        if change >= 0:
            return None
        if change == -self.police:
            return "a space's last Police stays (8.8.7)"
        if -change > self.spare:
            return "no space loses Govt Control (8.8.7)"
        return "a Police stays where it is needed (8.8.7)" if self.police + change < self.needs else None

    def uses(self, change: int) -> Vector:
        return (change,)

    def drawn(self, change: int) -> tuple[int, int]:
        return self.police, -change

    def keys(self, change: int) -> tuple[Any, ...]:
        return (max(0, change),)

    def effects(self, change: int) -> Iterable[Effect]:
        return Cubes(police=change).effects(self.space)

    def text(self, change: int) -> str:
        return Cubes(police=change).text(self.space)

    goal_text = text


class Barracks(NamedTuple):
    """A space in the Troop step. Its value is the change in its Troops."""

    space: Space
    troops: int
    spare: int
    room: int  # how many could arrive: 0 where 6.4 allows none
    vacate: bool
    share: int  # of all Troops, for each space that takes them, rounded up

    @property
    def plain(self) -> "Barracks":
        _, troops, spare, room, vacate, share = self
        if vacate:
            return Barracks(Space.HAVANA, troops, 0, 0, True, 0)
        room = clamp(share - troops, 0, room)
        return Barracks(Space.HAVANA, troops, clamp(spare, 0, troops), room, False, troops + room)

    def values(self) -> Iterable[int]:
        return range(-self.troops, self.room + 1)

    def bar(self, change: int) -> str | None:
        if self.vacate:
            stay = change > -self.troops
            return ban("Troops must leave ECs, and Provinces with no Govt Base", "6.4.2") if stay else None
        if change > 0 and self.troops + change > self.share:
            return "Troops are spread as evenly as they can be (8.8.7)"
        if -change <= self.spare:
            return None
        return "no space loses Govt Control (8.8.7), and no Troop goes where 6.4 allows none"

    def uses(self, change: int) -> Vector:
        return (change,)

    def keys(self, change: int) -> tuple[Any, ...]:
        return ()

    def effects(self, change: int) -> Iterable[Effect]:
        return Cubes(troops=change).effects(self.space)

    def text(self, change: int) -> str:
        return Cubes(troops=change).text(self.space)

    goal_text = text


def _stacks(plan: Plan) -> str:
    stacks = [(slot.troops + change, slot) for slot, change in plan]
    return ", ".join(f"{troops} in {slot.space}" for troops, slot in stacks if slot.room or troops) or "none"


SERVED = Objective("spaces given all they need", lambda station, change: 0 < change == station.short)
SENT = Objective("Police sent", lambda station, change: max(0, change))
POLICE_SOURCES = largest_stacks("Police", Station.drawn)
EVEN = (
    # With a fixed total and a range for each stack, the least sum of squares has the smallest
    # largest stack, then the smallest next, and so on (ruling redeploy-evenness).
    Objective(
        "Troops spread evenly",
        lambda slot, change: (slot.troops + change) ** 2,
        least=True,
        show=_stacks,
        measure="Each space counts the square of its Troops, so the most even spread has the least sum.",
    ),
    Objective("fewest Troops moved", lambda slot, change: max(0, change), least=True),
)


def redeploy(turn: Turn, plan: Redeployment) -> None:
    stacks = tuple(turn.spaces)
    on_ecs = {ec: stacks[ec].units(M26) for ec in ECS}
    # Reset will open the closed Casinos, which then count against Control.
    to_hold = {
        space: stacks[space].enemies(GOVT) + stacks[space].closed_casinos + 1
        for space in plan.controlled
        if space in plan.vacate and stacks[space].troops
    }
    towns = {space: 1 for space in plan.controlled if space not in plan.vacate}
    _send_police(turn, plan, TO_ECS, on_ecs, on_ecs)
    _send_police(turn, plan, TO_PROVINCES, to_hold, on_ecs | _held(turn, to_hold))
    kept = _held(turn, to_hold) if turn.reads("redeploy-donors", "held") else {}
    _send_police(turn, plan, TO_TOWNS, towns, on_ecs | kept)
    turn.settled(lambda board: [stack.police for stack in board.spaces])
    _spread_troops(turn, plan)


def _held(turn: Turn, wanted: Mapping[Space, int]) -> dict[Space, int]:
    return {space: police for space, police in wanted.items() if turn.spaces[space].police >= police}


@stage
def _send_police(
    turn: Turn, plan: Redeployment, step: Step, wanted: Mapping[Space, int], needs: Mapping[Space, int]
) -> None:
    if len(_held(turn, wanted)) == len(wanted):
        note(turn, step, "None is needed.", idle=True)
        return
    partial = step is TO_PROVINCES and turn.reads("redeploy-partial", "all")
    stations = []
    for space, stack in zip(SPACES, turn.spaces, strict=True):
        short = max(0, wanted[space] - stack.police) if space in wanted else 0
        if short or stack.police:
            keeps = stack.police if short and partial else needs.get(space, 0)
            stations.append(Station(space, stack.police, short, spare_cubes(space, stack), keeps, partial))
    levels = ((SERVED, SENT) if partial else (SERVED,), POLICE_SOURCES)
    moves = allocate(turn, Allocation(step, stations, BALANCE[:1], levels))
    ship(turn, [(station.space, Cubes(police=change)) for station, change in moves], plan.move)


def _spare_troops(turn: Turn, plan: Redeployment, space: Space) -> int:
    stack = turn.spaces[space]
    if space in plan.stranded:
        return 0
    spare = spare_cubes(space, stack)
    if stack.closed_casinos and stack.majority is GOVT and turn.reads("redeploy-control", "after-reset"):
        return max(0, min(spare, stack.lead(GOVT) - 1 - stack.closed_casinos))
    return spare


@stage
def _spread_troops(turn: Turn, plan: Redeployment) -> None:
    total = sum(stack.troops for stack in turn.spaces)
    slots = [
        Barracks(
            space,
            stack.troops,
            _spare_troops(turn, plan, space),
            (total - stack.troops) * (space in plan.barracks),
            space in plan.vacate,
            -(-total // len(plan.barracks)),
        )
        for space, stack in zip(SPACES, turn.spaces, strict=True)
        if stack.troops or space in plan.barracks
    ]
    moves = allocate(turn, Allocation(SPREAD, slots, BALANCE[1:], (EVEN,)))
    ship(turn, [(slot.space, Cubes(troops=change)) for slot, change in moves], plan.move)
