"""Subvert and Assassinate (4.4). Mafia Offensive lends the second to the Syndicate."""

from itertools import compress

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..errors import Ban, IllegalMove, ban
from ..operations.selecting import enemies
from ..operations.terror import pact_bar
from ..pieces import DR, NEUTRAL, PIECES, Piece
from ..turn import Turn
from .declaring import declare
from .m26 import terror_space_bar


def subvert_bar(turn: Turn, space: Space) -> Ban | None:
    if not space.is_province or turn.spaces[space].majority is not DR:
        return ban("Subvert needs a DR-Controlled Province", "4.4.1")
    return pact_bar(turn, space, DR)


def subvert(turn: Turn, space: Space) -> None:
    require(subvert_bar(turn, space))
    declare(turn, Action.SUBVERT, space)
    turn.gain(DR, space.pop)
    turn.set_support(space, NEUTRAL)


def victims(turn: Turn, space: Space) -> list[Piece]:
    stack, targets = turn.spaces[space], enemies(turn, turn.op.faction)
    return [piece for piece in compress(PIECES, stack[:12]) if piece.faction in targets]


def assassinate_bar(turn: Turn, space: Space) -> Ban | None:
    stack = turn.spaces[space]
    if turn.op.faction is DR and not stack.outnumbers_police(DR):
        return ban("DR Guerrillas must outnumber Police to Assassinate", "4.4.3")
    if not victims(turn, space):
        return ban("there is no enemy piece that it may remove", "4.4.3")
    return terror_space_bar(turn, space)


def assassinate(turn: Turn, space: Space, victim: Piece) -> None:
    require(assassinate_bar(turn, space))
    if victim not in victims(turn, space):
        raise IllegalMove(f"{space} has no {victim} that can be Assassinated (4.4.3)")
    declare(turn, Action.ASSASSINATE, space)
    turn.remove(space, [victim], turn.op.faction)
