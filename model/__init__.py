"""The game itself. Public: the names below."""

from .actions import Action
from .cards import Card
from .errors import IllegalMove, InputError
from .moves import Move, Verb
from .pieces import Alliance, Faction, Piece, Pool
from .position import Position
from .questions import Question
from .stack import Stack

__all__ = [
    "Action",
    "Alliance",
    "Card",
    "Faction",
    "IllegalMove",
    "InputError",
    "Move",
    "Piece",
    "Pool",
    "Position",
    "Question",
    "Stack",
    "Verb",
]
