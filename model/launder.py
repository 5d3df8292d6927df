"""Launder (2.3.6)."""

from typing import Any

from ..graph.spaces import SPACES
from .actions import Action
from .errors import IllegalMove
from .gifts import may_give
from .operations.selecting import begin
from .pieces import Faction
from .supply import Spot
from .turn import Turn

LAUNDERED: dict[str, Any] = {"free": True, "most": 1, "laundered": True}  # as `Operation` fields


def launderers(turn: Turn, faction: Faction) -> list[Spot]:
    """The carriers whose Cash could pay: the Faction's own, then other players'."""
    carriers = dict.fromkeys(Spot(space, piece) for space in SPACES for piece in turn.spaces[space].cash)
    willing = [owner for owner in turn.players | {faction} if may_give(turn, owner, faction)]
    held = [spot for spot in carriers if spot.piece.faction in willing]
    return sorted(held, key=lambda spot: spot.piece.faction is not faction)


def launder(turn: Turn, faction: Faction, spot: Spot, name: Action) -> None:
    """Remove a marker and begin the free Limited Operation, after a paid one with no Special Activity."""
    if spot not in launderers(turn, faction):
        raise IllegalMove(f"{faction} cannot Launder any Cash on {spot} (2.3.6)")
    turn.announce(Action.LAUNDER)
    turn.drop_cash(*spot)
    begin(turn, faction, name, **LAUNDERED)
