"""Govt's Assault (8.8.5), with the Troops that Armored Cars brings (8.8.1)."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ...graph.spaces import SPACES, Space
from ...model.board import without
from ...model.cards import Card
from ...model.operations import assault as rules
from ...model.operations.assault import Hits
from ...model.operations.selecting import select_bar
from ...model.pieces import CLOSED_CASINO, DR, GOVT, M26, OPEN_CASINO, SYNDICATE, TROOPS, Faction
from ...model.specials.govt import masferrer_assault
from ...model.stack import Stack
from ...model.turn import Turn, stage
from ..allocation import Allocation, Effect, Limit, allocate
from ..cubes import Cubes, origin_by_origin, ship
from ..engines.problem import Vector
from ..steps import Step, note
from ..within import Target, cash_taken, listed
from .budget import SPENDING_CAP, spare_cubes

ASSAULT = Step("8.8.5", "Assault", "Choose spaces and targets together")
NO_TARGET = Step("8.8.5", "Assault, with no target", "Pay for one space after a Special Activity")

AIMS = (
    "26July and DR Bases removed",
    "26July Bases removed",
    "Cash taken",
    "26July's Cash taken",
    "DR's Cash taken",
    "Guerrillas removed",
    "26July Guerrillas removed",
    "DR Guerrillas removed",
)


class Blow(NamedTuple):
    """What is removed from a space, and the Troops that arrive there or leave."""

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

    def force(self, troops: int) -> int:
        return rules.strength(self.space, self.stack.plus(TROOPS, troops), self.momentum)

    def values(self) -> Iterable[Blow]:
        return [
            Blow(hits, troops)
            for troops in range(-self.spare, self.supply + 1)
            for hits in rules.ways_to_hit(self.stack, self.force(troops), self.targets)
        ]

    def holds(self, blow: Blow) -> bool:
        """Whether this is an Assault space that ends under Govt Control."""
        return (
            bool(blow.hits)
            and not self.space.is_ec
            and without(self.stack, blow.hits).lead(GOVT) + blow.troops > 0
        )

    def bar(self, blow: Blow) -> str | None:
        syndicate = [piece for piece in blow.hits if piece.faction is SYNDICATE]
        if syndicate and syndicate[0] is OPEN_CASINO and not self.casinos_aim:
            return "Casinos are an aim only when the Syndicate is a player at victory (8.8.5)"
        fewer = blow._replace(troops=blow.troops - 1)
        if (
            blow.troops > 0
            and len(blow.hits) <= self.force(fewer.troops)
            and self.holds(fewer) == self.holds(blow)
        ):
            return "no more Troops come than the Assault and Control need (8.8.1)"
        return None

    def uses(self, blow: Blow) -> Vector:
        return int(bool(blow.hits)), blow.troops, int(not blow.hits and 0 < -blow.troops < self.spare)

    def scores(self, blow: Blow) -> tuple[Vector, ...]:
        target = Target(self.space, blow.hits)
        cash = cash_taken(self.players, self.stack.plus(TROOPS, blow.troops), blow.hits, GOVT)
        guerrillas = [piece.faction for piece in blow.hits if piece.is_guerrilla]
        aims = (
            target.bases(SYNDICATE) * self.casinos_aim,
            *(target.bases(M26, DR), target.bases(M26)),
            *(len(cash), cash.count(M26), cash.count(DR)),
            *(len(guerrillas), guerrillas.count(M26), guerrillas.count(DR)),
        )
        return aims, (int(self.holds(blow)),), ()

    def keys(self, blow: Blow) -> tuple[Any, ...]:
        return blow.hits, self.holds(blow)

    def effects(self, blow: Blow) -> Iterable[Effect]:
        closed = [(self.space, CLOSED_CASINO, 1)] * blow.hits.count(OPEN_CASINO)
        return [
            *Cubes(0, blow.troops).effects(self.space),
            *((self.space, hit, -1) for hit in blow.hits),
            *closed,
        ]

    def goal_text(self, hits: Hits) -> str:
        return f"{listed(hits)} in {self.space}" if hits else ""

    def text(self, blow: Blow) -> str:
        return ", ".join(filter(None, [Cubes(0, blow.troops).text(self.space), self.goal_text(blow.hits)]))


def spare_troops(turn: Turn) -> list[int]:
    """By space, the Troops that Armored Cars could move."""
    if turn.op.name != "Assault" or rules.armored_cars_bar(turn):
        return [0] * len(SPACES)
    return [
        min(stack.troops, spare_cubes(space, stack)) for space, stack in zip(SPACES, turn.spaces, strict=True)
    ]


def model(turn: Turn, most: int, spaces: Sequence[Space]) -> Allocation | None:
    """An Assault in at most `most` of these spaces; None if it could remove nothing."""
    spare, casinos_aim = spare_troops(turn), turn.player_at_victory(SYNDICATE)
    fronts = []
    for space, stack in zip(SPACES, turn.spaces, strict=True):
        supply = sum(spare) - spare[space]
        in_play = space in spaces and (stack.cubes or supply) and _has_target(stack, casinos_aim)
        if in_play or spare[space]:
            targets, supply = (turn.op.targets, supply) if in_play else ((), 0)
            fronts.append(
                Front(space, stack, turn.momentum, turn.players, targets, casinos_aim, spare[space], supply)
            )
    if not any(front.targets for front in fronts):
        return None
    limits = (
        Limit("the spaces that Govt can pay for, with at most 9 Resources", 0, most),
        Limit("Troops that arrive must leave somewhere", 0, 0),
        Limit("one origin is used up before another gives", 0, 1),
    )
    levels = (
        ("Casinos closed" * casinos_aim, *AIMS),
        ("Assault spaces under Govt Control" * any(spare),),
        (),
    )
    return Allocation(ASSAULT, fronts, limits, levels, origin_by_origin)


def _has_target(stack: Stack, casinos_aim: bool) -> bool:
    return bool(
        stack.active
        or (stack.m26_bases and not stack.m26_underground)
        or (stack.dr_bases and not stack.dr_underground)
        or (casinos_aim and stack.open_casinos)
    )


def spaces_paid_for(turn: Turn) -> int:
    return turn.op.most if turn.op.free else min(SPENDING_CAP, turn.resources[GOVT]) // turn.us_alliance


def _plan(turn: Turn, most: int, spaces: Sequence[Space]) -> list[tuple[Front, Blow]]:
    if allocation := model(turn, most, spaces):
        return allocate(turn, allocation)
    note(turn, ASSAULT, "No cube can reach an Active Guerrilla or an unguarded Base.")
    return []


@stage
def assault(turn: Turn) -> None:
    plan = _plan(turn, spaces_paid_for(turn), [space for space in SPACES if not select_bar(turn, space)])
    ship(turn, [(front.space, Cubes(0, blow.troops)) for front, blow in plan], rules.drive_in)
    for front, blow in plan:
        if blow.hits:
            rules.assault(turn, front.space, blow.hits)
    if turn.op.special and not turn.op.chosen:
        note(turn, NO_TARGET, "The Special Activity happened, so Govt pays for one space anyway.")
        rules.assault(turn, Space.HAVANA, ())


def free_assault(turn: Turn) -> None:
    """Rolando Masferrer's Special Activity."""
    for front, blow in _plan(turn, 1, SPACES):
        if blow.hits:
            masferrer_assault(turn, front.space, blow.hits)
