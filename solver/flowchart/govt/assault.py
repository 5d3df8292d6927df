"""Govt's Assault (8.8.5), with the Troops that Armored Cars brings (8.8.1)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.operation import Term
from ....model.operations import assault as rules
from ....model.operations.assault import Hits
from ....model.operations.selecting import select_bar, unmoved
from ....model.pieces import (
    ACTIVE,
    BASE,
    CLOSED_CASINO,
    DR,
    GOVT,
    M26,
    OPEN_CASINO,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
    Faction,
    Piece,
    listed,
)
from ....model.specials.govt import masferrer_assault, masferrer_drive_in
from ....model.stack import CASH, EMPTY, SUPPORT, TERROR, Stack
from ....model.turn import Turn, stage
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate, plain_space
from ...steps.objectives import Objective, ecs_last
from ...steps.priorities import holding
from ...steps.records import Step, note
from ..cube_moves import Cubes, Mover, draw_origins, ship
from ..within_space import cash_taken
from .budget import SPENDING_CAP, spare_cubes

ASSAULT = Step("8.8.5", Action.ASSAULT, "Choose spaces and targets together")
BRING = Step("8.8.1", "Armored Cars", "Bring the Troops that the Assault needs, from anywhere")
NO_TARGET = Step("8.8.5", "Assault, with no target", "Pay for one space after a Special Activity")


class Blow(NamedTuple):
    """What is removed from a space, and the Troops that must arrive for it; below 0, those that may leave."""

    hits: Hits
    troops: int


class Front(NamedTuple):
    space: Space
    stack: Stack
    momentum: frozenset[Card]
    players: frozenset[Faction]
    targets: tuple[Faction, ...]
    casinos_aim: bool
    spare: int  # Troops that Armored Cars may take from here
    supply: int  # and bring here

    @property
    def plain(self) -> "Front":
        """With no Cash to take, only the force, the pieces in the open and the lead for Control count."""
        space, stack, momentum, _, targets, casinos_aim, spare, supply = self
        for carrier in stack.cash:
            # Cash is taken only with its owner's last Guerrilla, and an Underground one stays.
            if carrier.faction is not GOVT and not stack[UNDERGROUND[carrier.faction]]:
                return self
        exposed = sum(map(len, lines := stack.in_the_open))
        if not (spare or supply):
            return _bare_front(plain_space(space), min(self.force(0), exposed), lines, targets, casinos_aim)
        enough = max(2 * exposed, -stack.lead(GOVT))
        stack = stack.changed((SUPPORT, 0), (TERROR, 0), (CASH, ()))
        return Front(space, stack, momentum, frozenset(), targets, casinos_aim, spare, min(supply, enough))

    def force(self, troops: int) -> int:
        return rules.strength(self.space, self.stack, self.momentum, troops)

    def values(self) -> Iterable[Blow]:
        return [Blow((), 0)] + [
            Blow(hits, troops)
            for troops in range(-self.spare, self.supply + 1)
            for hits in rules.ways_to_hit(self.stack, self.force(troops), self.targets)
            if hits
        ]

    def aimed(self, hits: Hits) -> Hits:
        """The hits without the Casinos that only spare strength closes."""
        return hits if self.casinos_aim or OPEN_CASINO not in hits else hits[: hits.index(OPEN_CASINO)]

    def holds(self, blow: Blow) -> bool:
        """Whether this is an Assault space that ends under Govt Control."""
        if not blow.hits or self.space.is_ec:
            return False
        return self.stack.lead(GOVT) + len(blow.hits) + blow.troops > 0

    def bar(self, blow: Blow) -> str | None:
        hits = blow.hits
        if OPEN_CASINO in hits and ACTIVE[SYNDICATE] not in hits and not self.casinos_aim:
            return "Casinos are an aim only when the Syndicate is a player at victory (8.8.5)"
        if blow.hits and blow.troops > -self.spare:
            fewer = hits[: self.force(blow.troops - 1)]
            same = self.aimed(fewer) == self.aimed(hits)
            if same and self.holds(Blow(fewer, blow.troops - 1)) == self.holds(blow):
                return "no more Troops come than the Assault and Control need (8.8.1)"
        return None

    def uses(self, blow: Blow) -> Vector:
        return (1, self.spare + blow.troops) if blow.hits else (0, 0)

    def cash(self, blow: Blow) -> list[Faction]:
        """The owner of each marker taken."""
        if not self.stack.cash:
            return []
        return cash_taken(self.players, self.stack.plus(TROOPS, blow.troops), blow.hits, GOVT)

    def keys(self, blow: Blow) -> tuple[Any, ...]:
        return (self.aimed(blow.hits),)

    def effects(self, blow: Blow) -> Iterable[Effect]:
        closed = [(self.space, CLOSED_CASINO, 1)] * blow.hits.count(OPEN_CASINO)
        return [
            *Cubes(0, max(0, blow.troops)).effects(self.space),
            *((self.space, hit, -1) for hit in blow.hits),
            *closed,
        ]

    def goal_text(self, hits: Hits) -> str:
        return f"{listed(hits)} in {self.space}" if hits else ""

    def text(self, blow: Blow) -> str:
        return ", ".join(
            filter(None, [Cubes(0, max(0, blow.troops)).text(self.space), self.goal_text(blow.hits)])
        )


@lru_cache(maxsize=256)
def _bare_front(
    space: Space, force: int, lines: tuple[Hits, ...], targets: tuple[Faction, ...], casinos_aim: bool
) -> Front:
    stack = EMPTY.changed((TROOPS, force), *[(piece, line.count(piece)) for line in lines for piece in line])
    return Front(space, stack, frozenset(), frozenset(), targets, casinos_aim, 0, 0)


def _removed(name: str, *pieces: Piece) -> Objective:
    def count(front: Front, blow: Blow) -> int:
        found = 0
        for hit in blow.hits:
            found += hit in pieces
        return found

    return Objective(name, count)


CASINOS = _removed("Casinos closed", OPEN_CASINO)
M26_BASES = _removed("26July Bases removed", BASE[M26])
GUERRILLAS = _removed("Guerrillas removed", *ACTIVE[1:])
AIMS = (
    _removed("26July and DR Bases removed", BASE[M26], BASE[DR]),
    M26_BASES,
    Objective("Cash taken", lambda front, blow: len(front.cash(blow))),
    Objective("26July's Cash taken", lambda front, blow: front.cash(blow).count(M26)),
    Objective("DR's Cash taken", lambda front, blow: front.cash(blow).count(DR)),
    GUERRILLAS,
    _removed("26July Guerrillas removed", ACTIVE[M26]),
    _removed("DR Guerrillas removed", ACTIVE[DR]),
    ecs_last("fewest ECs", lambda front, blow: bool(blow.hits)),
)
CONTROL = Objective("Assault spaces under Govt Control", Front.holds)

Plan = tuple[tuple[Front, Blow], ...]


_WITH_TROOPS = holding(TROOPS)


def spare_troops(turn: Turn) -> list[int]:
    """By space, the Troops that Armored Cars could move."""
    spare = [0] * len(SPACES)
    if Card.ARMORED_CARS in turn.momentum:
        if turn.op.name == Action.SWEEP:
            for space in _WITH_TROOPS(turn):
                spare[space] = _left_by_sweep(turn, space)
        elif turn.op.name == Action.ASSAULT and not rules.armored_cars_bar(turn):
            for space in _WITH_TROOPS(turn):
                spare[space] = min(turn.spaces[space].troops, spare_cubes(space, turn.spaces[space]))
    return spare


def _left_by_sweep(turn: Turn, space: Space) -> int:
    """The Troops that a Sweep has neither moved nor needed for its Activations (ruling armored-cars)."""
    stack = turn.spaces[space]
    needed = (turn.start.spaces[space].underground - stack.underground) * (1 + space.is_forest)
    return min(unmoved(turn, space, TROOPS), spare_cubes(space, stack), stack.cubes - needed)


def model(turn: Turn, most: int, spaces: Sequence[Space], *, casinos: bool = False) -> Allocation | None:
    """An Assault in at most `most` of these spaces; None if it could remove nothing."""
    spare, casinos_aim = spare_troops(turn), casinos or turn.player_at_victory(SYNDICATE)
    total, targets = sum(spare), turn.op.targets
    bar = None if turn.op.name == Action.SWEEP else select_bar
    fronts, terms = [], (turn.momentum, turn.players, targets, casinos_aim)
    for space in spaces:
        stack = turn.spaces[space]
        if (total or stack.cubes) and _has_target(stack, casinos_aim) and not (bar and bar(turn, space)):
            fronts.append(Front(space, stack, *terms, spare[space], total - spare[space]))
    if not fronts:
        return None
    is_free = turn.op.free or turn.op.name == Action.SWEEP
    limits = _limits(most, total, is_free=is_free)
    levels = ((CASINOS, *AIMS) if casinos_aim else AIMS, (CONTROL,) if total else ())
    return Allocation(ASSAULT, fronts, limits, levels)


@lru_cache(maxsize=64)
def _limits(most: int, troops: int, *, is_free: bool) -> tuple[Limit, Limit]:
    allowed = "the card allows" if is_free else "Govt can pay for, with at most 9 Resources"
    return (
        Limit(f"the spaces that {allowed}", 0, most, "spaces"),
        Limit("the Troops that can be spared without losing Govt Control", 0, troops, "Troops"),
    )


def _has_target(stack: Stack, casinos_aim: bool) -> bool:
    return bool(
        stack.active
        or (stack.m26_bases and not stack.m26_underground)
        or (stack.dr_bases and not stack.dr_underground)
        or (casinos_aim and stack.open_casinos)
    )


def spaces_paid_for(turn: Turn) -> int:
    return turn.op.most if turn.op.free else min(SPENDING_CAP, turn.resources[GOVT]) // turn.us_alliance


def plan(turn: Turn) -> Plan:
    """Choose the blows of an Assault, or of Rolando Masferrer's during a Sweep. Nothing moves yet."""
    if turn.op.name == Action.SWEEP:
        allocation = model(turn, 1, SPACES)
    else:
        most, spaces = spaces_paid_for(turn), SPACES if turn.op.only is None else sorted(turn.op.only)
        allocation = model(turn, most, spaces)
        if allocation is None and Term.EVERY_SPACE in turn.op.terms:
            # The card calls for an Assault, even where a Casino is all there is to hit (ruling free-strike).
            allocation = model(turn, most, spaces, casinos=True)
    if allocation is None:
        note(turn, ASSAULT, "No cube can reach an Active Guerrilla or an unguarded Base.", idle=True)
        return ()
    return tuple((front, blow) for front, blow in allocate(turn, allocation) if blow.hits)


def carry_out(turn: Turn, blows: Plan) -> None:
    sweeping = turn.op.name == Action.SWEEP
    if any(blow.troops > 0 for _, blow in blows):
        _bring_troops(turn, blows, masferrer_drive_in if sweeping else rules.drive_in)
    for front, blow in blows:
        # Troops that were free to leave and have stayed may close more Casinos.
        aim = front.aimed(blow.hits)
        results = [hits for hits in rules.assault_results(turn, front.space) if front.aimed(hits) == aim]
        (masferrer_assault if sweeping else rules.assault)(turn, front.space, min(results, key=len))
    if turn.op.special and not blows and not sweeping:
        note(turn, NO_TARGET, "The Special Activity happened, so Govt pays for one space anyway.")
        rules.idle_assault(turn)


@stage
def _bring_troops(turn: Turn, blows: Plan, move: Mover) -> None:
    wanted = {front.space: blow.troops for front, blow in blows if blow.troops > 0}
    spare = dict(zip(SPACES, spare_troops(turn), strict=True))
    spare |= {front.space: -blow.troops for front, blow in blows}
    note(turn, BRING, "One origin is drawn and used up before another, and none loses Govt Control.")
    given = draw_origins(turn, BRING.name, {s: n for s, n in spare.items() if n > 0}, sum(wanted.values()))
    changes = wanted | {origin: -count for origin, count in given}
    ship(turn, [(space, Cubes(0, changes[space])) for space in sorted(changes)], move)


def assault(turn: Turn) -> None:
    carry_out(turn, turn.stage(lambda: plan(turn)))
