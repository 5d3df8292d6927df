"""Transport, Air Strike, Reprisal (4.2), and Rolando Masferrer's Assault."""

from collections.abc import Sequence

from ...graph.cuba import ADJACENT
from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..gifts import drive_off
from ..operations.assault import Hits, strike, ways_to_hit
from ..operations.sweep import sweepers
from ..pieces import GOVT, NEUTRAL, TROOPS, Piece
from ..turn import Turn
from .declaring import declare

TRANSPORT_TROOPS = 3


def transport_bar(turn: Turn, origin: Space) -> Ban | None:
    stack = turn.spaces[origin]
    if not (origin.is_city or stack.govt_bases):
        return ban("Transport leaves from a City or a Govt Base", "4.2.1")
    return None if stack.troops else ban("it has no Troops", "4.2.1")


def transport(turn: Turn, origin: Space, destination: Space, count: int, cash: int = 0) -> None:
    require(transport_bar(turn, origin))
    if not 1 <= count <= TRANSPORT_TROOPS:
        raise IllegalMove("Transport moves 1 to 3 Troops (4.2.1)")
    declare(turn, Action.TRANSPORT, destination)
    turn.move(origin, destination, TROOPS, count, cash=cash)


def air_strike_force(turn: Turn) -> int:
    return 2 if Card.GUANTANAMO_BAY in turn.momentum else 1


def air_strike_results(turn: Turn, space: Space) -> list[Hits]:
    """Every set of pieces that an Air Strike there may remove."""
    stack = turn.spaces[space]
    if space.is_city or not (stack.active or stack.m26_bases or stack.dr_bases or stack.open_casinos):
        return []
    return [hits for hits in ways_to_hit(stack, air_strike_force(turn)) if hits]


def air_strike_bar(turn: Turn, space: Space) -> Ban | None:
    if space.is_city:
        return ban("Air Strike is for Provinces and ECs", "4.2.2")
    if not air_strike_results(turn, space):
        return ban("it has no Active Guerrilla or unguarded Base", "4.2.2")
    return None


def air_strike(turn: Turn, space: Space, hits: Sequence[Piece]) -> None:
    require(air_strike_bar(turn, space))
    if tuple(sorted(hits)) not in air_strike_results(turn, space):
        raise IllegalMove(f"an Air Strike in {space} cannot remove just those pieces (4.2.2)")
    declare(turn, Action.AIR_STRIKE, space)
    turn.remove(space, hits)


def reprisal_bar(turn: Turn, space: Space) -> Ban | None:
    return None if turn.control(space) is GOVT else ban("Reprisal needs Govt Control", "4.2.3")


def reprisal(turn: Turn, space: Space, guerrilla: Piece | None, destination: Space | None) -> None:
    require(reprisal_bar(turn, space))
    stack = turn.spaces[space]
    moves = guerrilla and guerrilla.is_guerrilla and stack[guerrilla] and destination in ADJACENT[space]
    if (stack.guerrillas or guerrilla) and not moves:
        raise IllegalMove("Reprisal moves one Guerrilla, if there is any, to an adjacent space (4.2.3)")
    declare(turn, Action.REPRISAL, space)
    turn.mark(space)
    if stack.support < 0:
        turn.shift(space, NEUTRAL)
    if guerrilla and destination:
        drive_off(turn, space, destination, guerrilla, 1)


def _declare_masferrer(turn: Turn, space: Space) -> None:
    if (turn.op.special, turn.op.special_space) != (Action.ASSAULT, space):
        declare(turn, Action.ASSAULT, space)


def masferrer_drive_in(
    turn: Turn, origin: Space, space: Space, cube: Piece, count: int, cash: int = 0
) -> None:
    """Armored Cars: bring Troops from anywhere. `masferrer_assault` in that space must follow."""
    if Card.ARMORED_CARS not in turn.momentum or cube not in sweepers(turn):
        raise IllegalMove("only Armored Cars lets Troops move for an Assault (5.4)")
    _declare_masferrer(turn, space)
    turn.move(origin, space, cube, count, cash=cash)


def masferrer_assault(turn: Turn, space: Space, hits: Sequence[Piece]) -> None:
    _declare_masferrer(turn, space)
    strike(turn, space, hits)
