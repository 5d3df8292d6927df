"""A game in progress and its save file, with no terminal or web code."""

from .amending import Amendment
from .game import Game
from .looking import Entry
from .preview import Preview
from .running import Question
from .storage import GameChanged, Storage

__all__ = ["Amendment", "Entry", "Game", "GameChanged", "Preview", "Question", "Storage"]
