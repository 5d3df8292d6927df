"""The board part-way through a turn, worked out from its log."""

from collections.abc import Iterable
from typing import Any

from .board import Board, with_cash, without
from .language.kinds import other_side
from .log import Change, Edit, Relocation
from .pieces import Alliance
from .position import Position
from .stack import Stack


def replayed(start: Position, entries: Iterable[Any]) -> Position:
    """The spaces and tracks after some entries. Lasting cards and Eligibility are left as they were."""
    board = Board(start)
    for entry in entries:
        match entry:
            case Relocation(count, piece, origin, destination, cash):
                board.move(origin, destination, piece, count, cash=cash)
            case Change(Edit.FLIP, space, piece, count) if space is not None:
                board.flip(space, other_side(piece), count)
            case Change(Edit.RESOURCES, subject=faction, now=now):
                board.resources[faction] = now
            case Change(Edit.AID, now=now):
                board.aid = now
            case Change(Edit.ALLIANCE):
                board.us_alliance = Alliance(entry.now)
            case Change(space=space) if space is not None:
                board.spaces[space] = _changed(board.spaces[space], entry)
    return start.evolve(
        spaces=tuple(board.spaces),
        resources=tuple(board.resources),
        aid=board.aid,
        us_alliance=board.us_alliance,
    )


def _changed(stack: Stack, change: Change) -> Stack:
    match change.edit:
        case Edit.PLACE:
            return stack.plus(change.subject, change.amount)
        case Edit.REMOVE | Edit.CLOSE:
            return without(stack, [change.subject] * change.amount)
        case Edit.PUT_CASH | Edit.TAKE_CASH:
            return with_cash(stack, change.subject, 1 if change.edit is Edit.PUT_CASH else -1)
        case Edit.LEVEL:
            return stack._replace(support=change.now)
        case Edit.TERROR | Edit.LIFT_TERROR:
            return stack._replace(terror=stack.terror + (1 if change.edit is Edit.TERROR else -1))
        case Edit.LIFT_ALL_TERROR:
            return stack._replace(terror=0)
        case Edit.SABOTAGE | Edit.LIFT_SABOTAGE:
            return stack._replace(sabotage=change.edit is Edit.SABOTAGE)
    return stack
