"""Seating bots and players for one turn."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...model.errors import InputError
from ...model.invariants import faults
from ...model.names import Names
from ...model.operation import OPERATIONS
from ...model.pieces import FACTIONS
from ...model.player.seat import PlayerSeat
from ...model.position import Position
from ...model.questions import Answerer
from ...model.seat import Seat
from ...model.sequence import due
from ...model.specials.declaring import SPECIALS
from ...model.turn import Turn
from ..engines import engine_named
from ..engines.problem import Engine
from ..flowchart.bot import Bot
from ..rulings import read_rulings

BOTS = tuple(Bot(faction) for faction in FACTIONS)


def prepared(position: Position, rulings: Mapping[str, str] | None = None) -> Position:
    """A user's position, `checked`, with `to_act` filled in."""
    return due(checked(position, rulings))


def checked(position: Position, rulings: Mapping[str, str] | None = None) -> Position:
    """A user's position if it is possible, with its rulings spelled out."""
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, not {type(position).__name__}: read a file with cubalibre.app.load"
        )
    if found := faults(position):
        raise InputError(*map(str, found))
    return position.evolve(rulings=read_rulings([*position.rulings, *(rulings or {}).items()]))


def seats_for(position: Position, operation: str | None = None, special: str | None = None) -> list[Seat]:
    """A seat for each Faction. `operation` and `special` force the acting bot's box."""
    seats: list[Seat] = [PlayerSeat(bot.faction) if bot.faction in position.players else bot for bot in BOTS]
    if operation is None and special is None:
        return seats
    if not (faction := position.to_act):
        raise InputError(
            "a Propaganda card has no Operation or Special Activity to force: name a Faction to act"
        )
    if operation is not None:
        operation = Names(f"{faction} Operation", {name: name for name in OPERATIONS[faction]}).find(
            operation
        )
    if special is not None:
        special = Names(f"{faction} Special Activity", {name: name for name in SPECIALS[faction]}).find(
            special
        )
        if operation and operation not in (partners := SPECIALS[faction][special]):
            raise InputError(
                f"{special} does not go with {operation} (4.1): use it with {' or '.join(partners)}"
            )
    seats[faction] = Bot(faction, operation, special)
    return seats


def new_turn(
    position: Position,
    answerer: Answerer,
    engine: str | Engine,
    seats: Sequence[Seat] | None = None,
    log: list[Any] | None = None,
) -> Turn:
    """The turn that is due in a `prepared` position. Play it with `sequence.play`."""
    seats = seats or (seats_for(position) if position.players else BOTS)
    return Turn(position, position.to_act, seats, answerer, log, engine_named(engine))
