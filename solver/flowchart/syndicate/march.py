"""The Syndicate's March (8.5.2)."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any, NamedTuple

from ....graph.cuba import ADJACENT
from ....graph.spaces import ECS, SPACES, Space
from ....model.actions import Action
from ....model.operations.selecting import cost, reach_bar, unmoved
from ....model.pieces import SYNDICATE, UNITS, Piece
from ....model.propaganda import is_last_campaign
from ....model.turn import Turn, stage
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate
from ...steps.objectives import Objective
from ...steps.records import Step, note
from ..chart import trying
from ..insurgents.groups import Band, Road, road, set_out
from ..insurgents.scouts import occupy, scouts

TO_ECS = Step("8.5.2", "March 1", "One Guerrilla onto each empty EC in reach")
TO_CASINOS = Step("8.5.2", "March 2", "Before the last Propaganda, Guerrillas with Cash go to closed Casinos")

Courier = tuple[Space, Piece]  # a kind's Cash rides on one piece (ruling cash-carrier)


class Vault(NamedTuple):
    """A space with a closed Casino. Its value is the couriers that arrive."""

    space: Space
    price: int
    roads: tuple[Road, ...]
    couriers: tuple[Courier, ...]  # on the whole map, one for each Limit

    def values(self) -> Iterable[tuple[Courier, ...]]:
        near = [courier for courier in self.couriers if courier[0] in ADJACENT[self.space]]
        return [group for size in range(len(near) + 1) for group in combinations(near, size)]

    def bands(self, group: tuple[Courier, ...]) -> list[tuple[Road, Band]]:
        hidden, seen = UNITS[SYNDICATE]
        return [
            (way, Band(group.count((way.origin, hidden)), group.count((way.origin, seen))))
            for way in self.roads
        ]

    def bar(self, group: tuple[Courier, ...]) -> str | None:
        return None

    def uses(self, group: tuple[Courier, ...]) -> Vector:
        return (
            self.price * bool(group),
            int(bool(group)),
            *(int(courier in group) for courier in self.couriers),
        )

    def keys(self, group: tuple[Courier, ...]) -> tuple[Any, ...]:
        return ()

    def effects(self, group: tuple[Courier, ...]) -> Iterable[Effect]:
        return [effect for way, band in self.bands(group) for effect in way.effects(band)]

    def text(self, group: tuple[Courier, ...]) -> str:
        return "; ".join(way.text(band) for way, band in self.bands(group) if band.size)

    goal_text = text


AIMS = (
    Objective("Guerrillas with Cash moved", lambda vault, group: len(group)),
    Objective(
        "fewest Guerrillas from ECs",
        lambda vault, group: sum(origin.is_ec for origin, _ in group),
        least=True,
        spares_ecs=True,
    ),
)


def march(turn: Turn) -> None:
    turn.stage(lambda: occupy(turn, TO_ECS, _empty_ecs(turn)))
    if is_last_campaign(turn):
        _to_casinos(turn)


def prospect(turn: Turn) -> str | None:
    """Whom a March would move."""
    if not ((ecs := _empty_ecs(turn)) or is_last_campaign(turn)):
        return None
    turn = trying(turn, SYNDICATE, Action.MARCH)
    if roads := scouts(turn, ecs):
        return f"{roads[0].road.destination} is empty and in reach"
    if is_last_campaign(turn) and (vaults := _vaults(turn)):
        return f"Cash can reach the closed Casino in {vaults[0].space}"
    return None


def _empty_ecs(turn: Turn) -> list[Space]:
    return [ec for ec in ECS if not (turn.spaces[ec].cubes or turn.spaces[ec].guerrillas)]


def _vaults(turn: Turn) -> list[Vault]:
    couriers = tuple(
        (space, piece)
        for space, stack in zip(SPACES, turn.spaces, strict=True)
        for piece in UNITS[SYNDICATE]
        if piece in stack.cash and not stack.closed_casinos and unmoved(turn, space, piece)
    )
    vaults = []
    for space in SPACES:
        if turn.spaces[space].closed_casinos and not reach_bar(turn, space):
            origins = dict.fromkeys(origin for origin, _ in couriers if origin in ADJACENT[space])
            if roads := tuple(road(turn, origin, space) for origin in origins):
                vaults.append(Vault(space, cost(turn, space), roads, couriers))
    return vaults


@stage
def _to_casinos(turn: Turn) -> None:
    if not (vaults := _vaults(turn)):
        note(
            turn,
            TO_CASINOS,
            "No Guerrilla with Cash can get from a space with no closed Casino to one with.",
            idle=True,
        )
        return
    limits = [
        Limit("what the Syndicate can pay", 0, turn.resources[SYNDICATE], "Resources"),
        Limit(
            "the destinations that the Operation may select", 0, turn.op.most - len(turn.op.chosen), "spaces"
        ),
        *(Limit(f"the {piece} in {space} moves once", 0, 1) for space, piece in vaults[0].couriers),
    ]
    plan = allocate(turn, Allocation(TO_CASINOS, vaults, limits, (AIMS,)))
    set_out(turn, [pair for vault, group in plan for pair in vault.bands(group)])
