"""Rulings on the sequence of play, and on what a player may do."""

from .ruling import Ruling

RULINGS: tuple[Ruling, ...] = ()
