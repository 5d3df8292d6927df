"""Govt's Sweep (8.8.4)."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from ....graph.cuba import ADJACENT
from ....graph.spaces import SPACES, Space
from ....model.cards import Card
from ....model.operation import Term
from ....model.operations import sweep as rules
from ....model.operations.selecting import select, unmoved
from ....model.pieces import ACTIVE, GOVT, M26, POLICE, SYNDICATE, TROOPS, UNDERGROUND, Piece
from ....model.stack import EMPTY, Stack
from ....model.turn import Turn
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate
from ...steps.objectives import Objective, ecs_last
from ...steps.priorities import Priorities, Priority, each, holding
from ...steps.records import Step, is_examined, note
from ..cube_moves import Cubes, changes, origin_by_origin, ship
from ..within_space import target_order
from .budget import cap_bar, spare_cubes, within_cap

T = TypeVar("T")

_PICK = Step("8.8.4", "Sweep 1", "Pick a space where an Underground 26July or DR Guerrilla can be Activated")
_FIRST = (
    Priority("at Support", lambda turn, space: turn.spaces[space].support > 0),
    Priority("Havana", lambda turn, space: space is Space.HAVANA),
)
SPACE = Priorities(_PICK, then=(*_FIRST, Priority("cubes already there", lambda t, s: t.spaces[s].cubes > 0)))
SPACE_SIM = Priorities(
    _PICK, then=(*_FIRST, Priority("no cubes there (S.I.M.)", lambda t, s: not t.spaces[s].cubes))
)
BRING = Step("8.8.4", "Sweep 2", "Bring the Troops needed to Activate the most Guerrillas, then for Control")
ACTIVATE = Step("8.8.4", "Sweep 3", "Activate Guerrillas")

LIMITS = (
    Limit("Police that arrive must leave an adjacent space", 0, 0, "Police"),
    Limit("Troops that arrive must leave an adjacent space", 0, 0, "Troops"),
    Limit("one origin is used up before another gives", 0, 1),
)


class Swept(NamedTuple):
    """The space being Swept."""

    space: Space
    stack: Stack
    police: int  # in adjacent spaces
    troops: int
    toward_control: bool  # ruling sweep-partial

    @property
    def plain(self) -> "Swept":
        space, stack, police, troops, toward_control = self
        hidden, cubes = stack.underground, stack.cubes
        others = stack.enemies(GOVT) - stack.govt_bases - hidden  # for the lead, so it may be below 0
        stack = EMPTY.changed((TROOPS, cubes), (UNDERGROUND[M26], hidden), (ACTIVE[M26], others))
        enough = max(0, hidden * (1 + space.is_forest) - cubes, 1 - self.stack.lead(GOVT))
        like = Space.ORIENTE if space.is_forest else Space.HAVANA
        return Swept(like, stack, min(police, enough), min(troops, enough), toward_control)

    def values(self) -> Iterable[Cubes]:
        return changes(range(self.police + 1), range(self.troops + 1))

    def with_plenty(self) -> "Swept":
        """As if Troops enough for every goal were adjacent, so that an explanation can count what lacks."""
        return self._replace(troops=2 * self.stack.enemies(GOVT) + 1)

    def goal(self, arrivals: int) -> tuple[int, int, int]:
        short = max(0, 1 - self.stack.lead(GOVT))
        activated = rules.exposed(self.space, self.stack, arrivals)
        return activated, int(arrivals >= short), min(arrivals, short) * self.toward_control

    def bar(self, change: Cubes) -> str | None:
        if change.total and self.goal(change.total - 1) == self.goal(change.total):
            return "no more Troops come than Activation and Control need (8.8.4)"
        return None

    def uses(self, change: Cubes) -> Vector:
        return (*change, 0)

    def keys(self, change: Cubes) -> tuple[Any, ...]:
        return (self.goal(change.total),)

    def effects(self, change: Cubes) -> Iterable[Effect]:
        return change.effects(self.space)

    def goal_text(self, goal: tuple[int, int, int]) -> str:
        return f"{self.space}: Activate {goal[0]}" + (", with Govt Control" if goal[1] else "")

    def text(self, change: Cubes) -> str:
        return change.text(self.space)


class Origin(NamedTuple):
    """An adjacent space, with the cubes that have yet to move and how many of them it can spare."""

    space: Space
    police: int
    troops: int
    spare: int
    sim: bool

    def values(self) -> Iterable[Cubes]:
        return changes(range(-self.police, 1), range(-self.troops, 1))

    def bar(self, change: Cubes) -> str | None:
        if -change.total > self.spare:
            return "no origin loses Govt Control, nor Troops that its own Sweep needs (8.8.4)"
        return None

    def uses(self, change: Cubes) -> Vector:
        # Under S.I.M. an origin may be out of one kind of cube only, so the draw sees to this.
        return (*change, int(0 < -change.total < self.spare and not self.sim))

    def keys(self, change: Cubes) -> tuple[Any, ...]:
        return ((),)

    def effects(self, change: Cubes) -> Iterable[Effect]:
        return change.effects(self.space)

    def goal_text(self, goal: object) -> str:
        return ""

    def text(self, change: Cubes) -> str:
        return change.text(self.space)


GOALS = tuple(
    Objective(name, lambda swept, change, part=part: swept.goal(change.total)[part], of=Swept)
    for part, name in enumerate(("Guerrillas Activated", "Govt Control", "Troops toward Control"))
)
HALF_POLICE = Objective(
    "fewest Police more or less than half (S.I.M.)",
    lambda swept, change: abs(change.police - (change.total + 1) // 2),
    least=True,
    of=Swept,
)
FROM_ECS = ecs_last("fewest cubes from ECs", lambda origin, change: -change.total, Origin)


_HIDING = holding("m26_underground", "dr_underground")


def sweep(turn: Turn) -> None:
    each(turn, _priorities(turn), _HIDING, _space_bar, _bring, _all_fit, opens_more=True)
    activate_all(turn)


def activate_all(turn: Turn) -> None:
    if turn.op.chosen:
        note(turn, ACTIVATE, "In the order: a player at victory, 26July, DR, the Syndicate.")
    for space in sorted(turn.op.chosen):
        rules.sweep(turn, space, to_activate(turn, space))


def sweep_until(turn: Turn, known: Callable[[Turn, Space], T | None]) -> T | None:
    """A look ahead's Sweep, short of Activation. It stops at the first space that makes a result `known`.

    The questions asked up to there are those that `sweep` asks.
    """

    def bring(turn: Turn, space: Space) -> None:
        if turn.memo is None:
            if (result := known(turn, space)) is None:
                _bring(turn, space)
            else:
                turn.memo = result, space  # Sweeps that stop at different spaces go on differently

    def left(turn: Turn) -> Sequence[Space]:
        return () if turn.memo else _HIDING(turn)

    turn.memo = None
    each(turn, _priorities(turn), left, _space_bar, bring, _all_fit, opens_more=True)
    return turn.memo and turn.memo[0]


def supply(turn: Turn, space: Space) -> int:
    """The most cubes that could come."""
    return sum([origin.spare for origin in _origins(turn, space)])


def goes_on_after(turn: Turn, space: Space) -> bool:
    """Whether a Sweep that can pay for another space is sure to find one, whichever cubes come to this."""
    near = {far for adjacent in ADJACENT[space] for far in (adjacent, *ADJACENT[adjacent])}
    return any(not _space_bar(turn, other) for other in SPACES if other not in near)


def _priorities(turn: Turn) -> Priorities:
    return SPACE_SIM if Card.SIM in turn.momentum else SPACE


def to_activate(turn: Turn, space: Space) -> list[Piece]:
    stack = turn.spaces[space]
    if not (count := rules.exposed(space, stack)):
        return []
    line: list[Piece] = []
    for faction in target_order(turn):
        line += [UNDERGROUND[faction]] * stack[UNDERGROUND[faction]]
    return line[:count]


def _origins(turn: Turn, space: Space) -> list[Origin]:
    origins: list[Origin] = []
    sim = Card.SIM in turn.momentum
    for origin in () if Term.IN_PLACE in turn.op.terms else ADJACENT[space]:
        if not (stack := turn.spaces[origin]).cubes:
            continue
        police, troops = unmoved(turn, origin, POLICE) if sim else 0, unmoved(turn, origin, TROOPS)
        if police or troops:
            needed = rules.exposed(origin, stack) * (1 + origin.is_forest) if origin in turn.op.chosen else 0
            spare = min(police + troops, spare_cubes(origin, stack), stack.cubes - needed)
            origins.append(Origin(origin, police, troops, spare, sim))
    return origins


def _finds_a_rebel(turn: Turn, space: Space, arrivals: int) -> bool:
    stack = turn.spaces[space]
    ahead = stack.syndicate_underground if turn.player_at_victory(SYNDICATE) else 0
    return rules.exposed(space, stack, arrivals) > ahead


def _space_bar(turn: Turn, space: Space) -> str | None:
    stack = turn.spaces[space]
    if not (stack.m26_underground or stack.dr_underground):
        return "it has no Underground 26July or DR Guerrilla (8.8.4)"
    if space in turn.op.chosen:
        return "it has been selected already (3.1)"
    if bar := rules.sweep_bar(turn, space) or cap_bar(turn, space):
        return bar
    if not (_finds_a_rebel(turn, space, 0) or _finds_a_rebel(turn, space, supply(turn, space))):
        return "too few cubes are in reach to Activate a 26July or DR Guerrilla (8.8.4)"
    return None


def _all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    if Card.SIM in turn.momentum:  # an origin that is emptied of cubes may join the tie
        return False
    areas = [{space, *(near for near in ADJACENT[space] if turn.spaces[near].cubes)} for space in spaces]
    return within_cap(turn, spaces) and all(one.isdisjoint(other) for one, other in combinations(areas, 2))


def _bring(turn: Turn, space: Space) -> None:
    select(turn, space)
    stack = turn.spaces[space]
    if stack.majority is GOVT and rules.exposed(space, stack) == stack.underground and not is_examined(turn):
        return
    if not (origins := _origins(turn, space)):
        return
    sim, toward_control = Card.SIM in turn.momentum, turn.reads("sweep-partial", "all")
    police = troops = 0
    for origin in origins:
        police, troops = police + origin.police, troops + origin.troops
    levels = (GOALS if toward_control else GOALS[:2], (HALF_POLICE, FROM_ECS) if sim else (FROM_ECS,))
    slots = [Swept(space, turn.spaces[space], police, troops, toward_control), *origins]
    plan = allocate(turn, Allocation(BRING, slots, LIMITS, levels, origin_by_origin))
    ship(turn, [(slot.space, change) for slot, change in plan], rules.sweep_in)
