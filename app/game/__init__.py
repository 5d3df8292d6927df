"""A game in progress and its save file, with no terminal or web code."""

from .game import Game
from .looking import Entry, Preview
from .running import Question
from .storage import GameChanged, Storage

__all__ = ["Entry", "Game", "GameChanged", "Preview", "Question", "Storage"]
