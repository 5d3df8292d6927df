"""Govt's Garrison (8.8.3)."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ....graph.spaces import CITIES, ECS, SPACES, Space
from ....model.actions import Action
from ....model.operations import garrison as rules
from ....model.operations.sweep import activate, exposed
from ....model.pieces import ACTIVE, DR, GOVT, M26
from ....model.turn import Turn, stage
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Level, Limit, allocate, plain_space
from ...steps.objectives import Objective, largest_stacks
from ...steps.priorities import Priorities, Priority, each
from ...steps.records import Step, note
from ..cube_moves import Cubes, changes, ship
from .sweep import to_activate

COVER_ECS = Step("8.8.3", "Garrison 1", "Raise the cubes on ECs to the number of Guerrillas there")
HOLD_CITIES = Step("8.8.3", "Garrison 2", "Control the most Cities, then give each a Police and a Troop")
ACTIVATE = Step("8.8.3", "Garrison 3", "Activate Guerrillas on every EC")
ASSAULT = Priorities(
    Step("8.8.3", "Garrison 3", "Assault on one EC", (Action.ASSAULT,)),
    first_of=(
        Priority(
            "most 26July Guerrillas removed", lambda t, ec: min(t.spaces[ec].cubes, t.spaces[ec].m26_active)
        ),
    ),
)

BALANCE = (
    Limit("Police that arrive must leave somewhere", 0, 0, "Police"),
    Limit("Troops that arrive must leave somewhere", 0, 0, "Troops"),
)


class Post(NamedTuple):
    """A space in either step. A goal is whether it is held, and whether each gap is filled."""

    space: Space
    police: int
    troops: int
    short: int  # the cubes it lacks to cover an EC or Control a City; 0 or less if it lacks none
    receives: bool  # whether this step has goals here
    abandon: bool = False  # ruling garrison-donors
    pop: int = 0  # where it counts (ruling garrison-shortfall)

    @property
    def plain(self) -> "Post":
        """A space with no goals here gives as any other does, an EC as any EC, and a City as any City."""
        space, police, troops, short, receives, abandon, pop = self
        if short > 0 and not abandon:  # it gives nothing, so only its gaps count
            police, troops = (0, 0) if space.is_ec else (min(police, 1), min(troops, 1))
        return Post(plain_space(space), police, troops, short, receives, abandon, pop)

    def values(self) -> Iterable[Cubes]:
        most = max(self.short, 1) + 1 if self.receives else 0
        every = changes(range(-self.police, most + 1), range(-self.troops, most + 1))
        return [change for change in every if sum(change) <= most]

    def goal(self, change: Cubes) -> tuple[bool, bool, bool]:
        if not self.receives:
            return False, False, False
        gaps = self.space.is_city
        return (
            change.total >= self.short,
            gaps and not self.police and change.police > 0,
            gaps and not self.troops and change.troops > 0,
        )

    def bar(self, change: Cubes) -> str | None:
        if change.police < 0 and change.police == -self.police:
            return "a space's last Police never moves (8.8.3)"
        if min(change) < 0 and (bar := self._giving_bar(change)):
            return bar
        if not self.receives:
            return None
        held, police_gap, troop_gap = self.goal(change)
        if held and self.short > 0:
            wasteful = change.total > max(self.short, police_gap + troop_gap)
        elif self.reliefs(change):
            wasteful = change.total > self.short
        else:
            wasteful = change.police > police_gap or change.troops > troop_gap
        return "no cube moves unless a goal that is reached needs it (8.1.3)" if wasteful else None

    def reliefs(self, change: Cubes) -> int:
        """The cubes that keep a City's Control as the other type leaves (ruling garrison-order)."""
        if self.short > 0 or min(change) >= 0:
            return 0
        return max(0, change.police - (not self.police), change.troops - (not self.troops))

    def _giving_bar(self, change: Cubes) -> str | None:
        if self.space.is_ec and (max(change) > 0 or change.total < self.short):
            return "a cube that an EC needs never moves (8.8.3)"
        if not (self.space.is_city and self.receives):
            return None
        if self.short <= 0 and change.total < self.short:
            return "a City gives only while it keeps Govt Control (8.8.3)"
        if self.short > 0 and not (self.abandon and change.total < self.short):
            return "a City without Govt Control gives nothing (8.8.3, ruling garrison-donors)"
        if change.troops < 0 and change.troops == -self.troops:
            return "a City keeps its last Troop (8.8.3)"
        return None

    def uses(self, change: Cubes) -> Vector:
        return change

    def police_drawn(self, change: Cubes) -> tuple[int, int]:
        return self.police, -change.police

    def troops_drawn(self, change: Cubes) -> tuple[int, int]:
        return self.troops, -change.troops

    def keys(self, change: Cubes) -> tuple[Any, ...]:
        return self.goal(change), min(0, change.police)

    def effects(self, change: Cubes) -> Iterable[Effect]:
        return change.effects(self.space)

    def goal_text(self, goal: tuple[bool, bool, bool]) -> str:
        names = ("cover" if self.space.is_ec else "Control", "a Police", "a Troop")
        gained = [
            name for name, got in zip(names, (goal[0] and self.short > 0, *goal[1:]), strict=True) if got
        ]
        return f"{self.space} gets {' and '.join(gained)}" if gained else ""

    def text(self, change: Cubes) -> str:
        return change.text(self.space)


def _held(post: Post, change: Cubes) -> bool:
    return post.goal(change)[0]


COVERED = Objective("ECs covered", _held)
POPULATION = Objective("Pop of the Cities under Govt Control", lambda p, change: p.pop * _held(p, change))
CONTROLLED = Objective("Cities under Govt Control", _held)
GAPS = Objective("Police and Troop gaps filled", lambda post, change: sum(post.goal(change)[1:]))
SOURCES: tuple[Level, ...] = (
    (
        Objective("fewest cubes that only relieve another", Post.reliefs, least=True),
        Objective("Police moved before any Troop", lambda post, change: max(0, -change.police)),
        *largest_stacks("Police", Post.police_drawn),
    ),
    largest_stacks("Troops", Post.troops_drawn),
)


def garrison(turn: Turn) -> None:
    _cover_ecs(turn)
    _hold_cities(turn)
    stacks = [(ec, turn.spaces[ec]) for ec in ECS]
    if turn.op.chosen or any(
        exposed(ec, stack) or (stack.cubes and stack.m26_active) for ec, stack in stacks
    ):
        note(turn, ACTIVATE, "Each cube Activates one: a player at victory, 26July, DR, the Syndicate.")
        rules.end_moves(turn)
        for ec in ECS:
            activate(turn, ec, to_activate(turn, ec))
        each(turn, ASSAULT, ECS, rules.garrison_assault_bar, _assault, once=True)


def _posts(turn: Turn, goals: Sequence[Space], *, abandon: bool = False) -> list[Post]:
    posts = []
    for space, stack in zip(SPACES, turn.spaces, strict=True):
        receives = space in goals and not rules.garrison_bar(turn, space)
        if receives or stack.cubes:
            short = stack.guerrillas - stack.cubes if space.is_ec else receives * (1 - stack.lead(GOVT))
            posts.append(Post(space, stack.police, stack.troops, short, receives, abandon))
    return posts


def _solve(turn: Turn, step: Step, posts: list[Post], goals: Level) -> None:
    plan = allocate(turn, Allocation(step, posts, BALANCE, (goals, *SOURCES)))
    ship(turn, [(post.space, change) for post, change in plan], rules.garrison)


@stage
def _cover_ecs(turn: Turn) -> None:
    if needy := [ec for ec in ECS if turn.spaces[ec].guerrillas > turn.spaces[ec].cubes]:
        _solve(turn, COVER_ECS, _posts(turn, needy), (COVERED,))
    else:
        note(turn, COVER_ECS, "No EC has more Guerrillas than cubes.", idle=True)


@stage
def _hold_cities(turn: Turn) -> None:
    cities = [turn.spaces[city] for city in CITIES]
    if all(stack.majority is GOVT and stack.police and stack.troops for stack in cities):
        note(turn, HOLD_CITIES, "Every City has Govt Control, a Police and a Troop.", idle=True)
        return
    posts = _posts(turn, CITIES, abandon=turn.reads("garrison-donors", "abandon"))
    goals = (CONTROLLED, GAPS)
    if turn.reads("garrison-shortfall", "population"):
        posts, goals = [post._replace(pop=post.space.pop) for post in posts], (POPULATION, *goals)
    _solve(turn, HOLD_CITIES, posts, goals)


def _assault(turn: Turn, ec: Space) -> None:
    stack = turn.spaces[ec]
    line = [ACTIVE[M26]] * stack.m26_active + [ACTIVE[DR]] * stack.dr_active
    rules.garrison_assault(turn, ec, line[: stack.cubes])
