"""Judging a player's recorded play: a legal way to the recorded board, or why there is none."""

from ...model.pieces import Faction
from ...model.player.seat import PlayerSeat
from ...model.position import Position
from ...model.seat import Seat


def witness_seat(faction: Faction, target: Position) -> Seat:
    return PlayerSeat(faction)


def why_illegal(before: Position, target: Position) -> str:
    return f"no legal turn of {before.to_act} leads to this board (2.3.4)"
