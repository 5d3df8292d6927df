"""Govt's Redeploy (6.4)."""

from typing import NamedTuple

from ..graph.spaces import POPULATED, SPACES, Space
from .actions import Action
from .errors import IllegalMove
from .pieces import GOVT, POLICE, TROOPS, Piece
from .turn import Turn


class Redeployment(NamedTuple):
    """Where cubes may go, by Control as it stood at the start of the phase."""

    controlled: tuple[Space, ...]
    barracks: tuple[Space, ...]  # where Troops may arrive
    vacate: tuple[Space, ...]  # where Troops may not stay
    stranded: tuple[Space, ...] = ()  # whose Troops have nowhere to go (ruling redeploy-havana)

    def destinations(self, cube: Piece, origin: Space | None = None) -> tuple[Space, ...]:
        if cube is TROOPS:
            return () if origin in self.stranded else self.barracks
        return tuple(space for space in SPACES if space.is_ec or space in self.controlled)

    def move(
        self, turn: Turn, origin: Space, destination: Space, cube: Piece, count: int, cash: int = 0
    ) -> None:
        if cube not in (TROOPS, POLICE) or destination not in self.destinations(cube, origin):
            raise IllegalMove(f"{cube.pool} cannot Redeploy to {destination} (6.4)")
        turn.move(origin, destination, cube, count, cash=cash)


def redeployment(turn: Turn) -> Redeployment:
    controlled = tuple(space for space in POPULATED if turn.spaces[space].majority is GOVT)
    vacate = tuple(space for space in SPACES if not (space.is_city or turn.spaces[space].govt_bases))
    barracks = tuple(space for space in controlled if space not in vacate)
    if barracks or turn.reads("redeploy-havana", "any"):
        return Redeployment(controlled, barracks or (Space.HAVANA,), vacate)
    # Havana stands in only for the Troops that must move (6.4.2, 6.4.3).
    return Redeployment(controlled, (Space.HAVANA,), vacate, tuple(s for s in SPACES if s not in vacate))


def redeploy(turn: Turn) -> None:
    turn.announce(Action.REDEPLOY)
    plan = redeployment(turn)
    turn.seats[GOVT].redeploy(turn, plan)
    if stayed := [space for space in plan.vacate if turn.spaces[space].troops]:
        raise IllegalMove(f"the Troops in {stayed[0]} must Redeploy (6.4.2)")
