"""Construct (3.3.5)."""

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..errors import Ban, ban
from ..pieces import CLOSED_CASINO, GOVT, SYNDICATE
from ..turn import Turn
from .selecting import during, resolve, select_bar


def construct_bar(turn: Turn, space: Space) -> Ban | None:
    if turn.control(space) not in (GOVT, SYNDICATE):
        return ban("Construct needs Govt or Syndicate Control", "3.3.5")
    return select_bar(turn, space)


def build_bar(turn: Turn, space: Space) -> Ban | None:
    if bar := construct_bar(turn, space):
        return bar
    if not turn.placeable(space, CLOSED_CASINO):
        return ban("no Casino is Available, or there is no room", "1.4")
    return None


def build_casino(turn: Turn, space: Space) -> None:
    during(turn, Action.CONSTRUCT)
    require(build_bar(turn, space))
    resolve(turn, space)
    turn.place(space, CLOSED_CASINO)


def open_bar(turn: Turn, space: Space) -> Ban | None:
    if not turn.spaces[space].closed_casinos:
        return ban("it has no closed Casino", "3.3.5")
    return construct_bar(turn, space)


def open_casino(turn: Turn, space: Space) -> None:
    during(turn, Action.CONSTRUCT)
    require(open_bar(turn, space))
    resolve(turn, space)
    turn.flip(space, CLOSED_CASINO, 1)
