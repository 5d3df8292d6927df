"""Judging a player's recorded play: a legal way to the recorded board, or why there is none."""

from ....model.pieces import Faction
from ....model.position import Position
from ....model.seat import Seat
from .reasons import GIFTS, may_hold_a_gift, why_illegal
from .witness import WitnessSeat

__all__ = ["GIFTS", "may_hold_a_gift", "why_illegal", "witness_seat"]


def witness_seat(faction: Faction, target: Position) -> Seat:
    """A seat for one search by an `Explorer`, in which a player's choices lead to the target if any can."""
    return WitnessSeat(faction, target)
