"""Whole games from a seed: a move at a time (`state`), at a go (`game`), or many (`runner`)."""

from .game import GameRecord
from .runner import simulate
from .state import GameState

__all__ = ["GameRecord", "GameState", "simulate"]
