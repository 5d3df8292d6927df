"""Variable deployment: players place their own starting pieces (2.1)."""

from collections.abc import Callable, Sequence

from ..graph.spaces import POPULATED, SPACES, Space
from .log import Heading
from .moves import Counted, Topic
from .pieces import DR, GOVT, M26, PIECES, POLICE, SYNDICATE, TROOPS, Piece
from .position import Position
from .turn import Turn

_CITIES = [space for space in POPULATED if space.is_city]
_PROVINCES = [space for space in POPULATED if not space.is_city]


def undeployed(position: Position) -> Position:
    """The set-up with the players' pieces off the map. Markers and bots stay as they are."""
    gone = {piece.key: 0 for piece in PIECES if piece.faction in position.players}
    return position.evolve(spaces=tuple(stack._replace(**gone) for stack in position.spaces))


def deploy(turn: Turn) -> None:
    """Ask each player, in the rule's order, where its pieces go."""
    for faction, place in ((SYNDICATE, _syndicate), (DR, _dr), (M26, _m26), (GOVT, _govt)):
        if faction in turn.players:
            turn.announce(Heading.DEPLOYMENT, None, faction)
            place(turn)


def _syndicate(turn: Turn) -> None:
    _one_by_one(turn, Piece.OPEN_CASINOS, 3, lambda space: not space.is_ec and not turn.spaces[space].casinos)


def _dr(turn: Turn) -> None:
    _one_by_one(turn, Piece.DR_UNDERGROUND, 3, lambda space: True)


def _m26(turn: Turn) -> None:
    free = [space for space in SPACES if not turn.spaces[space].pieces(DR)]
    _one_by_one(
        turn,
        Piece.M26_UNDERGROUND,
        4,
        lambda space: space in free and not (space.is_city and turn.spaces[space].units(M26)),
    )
    _one_by_one(turn, Piece.M26_BASES, 1, lambda space: space in free and not space.is_ec)


def _govt(turn: Turn) -> None:
    _share_out(turn, TROOPS, 9, _CITIES)
    _share_out(turn, POLICE, 8, _CITIES)
    turn.place(turn.ask_player(GOVT, Topic.DEPLOY_TROOPS, _PROVINCES), TROOPS, 3)


def _one_by_one(turn: Turn, piece: Piece, count: int, allowed: Callable[[Space], bool]) -> None:
    for number in range(1, count + 1):
        spaces = list(filter(allowed, SPACES))
        turn.place(turn.ask_player(piece.faction, Topic.DEPLOY_PIECE, spaces, piece, number, count), piece)


def _share_out(turn: Turn, piece: Piece, left: int, spaces: Sequence[Space]) -> None:
    for space in spaces[:-1]:
        shares = [Counted(number, piece) for number in range(left + 1)]
        left -= turn.place(
            space, piece, turn.ask_player(GOVT, Topic.DEPLOY_CUBES, shares, shares[-1], space).number
        )
    turn.place(spaces[-1], piece, left)
