"""Leaving a game: it is said to be saved only if it is, and the only good copy is never dropped."""

import os
from itertools import count

from ...model.errors import InputError
from ..files.disk import file_name
from ..game import Game
from .terminal import Terminal


def spare_name(path: str) -> str:
    """A name beside the save that no file has."""
    stem = path.removesuffix(".json")
    names = (f"{stem}-rescued{f'-{number}' * (number > 1)}.json" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def take_leave(game: Game, path: str, terminal: Terminal) -> None:
    """Raises `InputError` if the game needed saving elsewhere, and that failed with nobody left to ask."""
    if game.is_saved():
        terminal.say(f"The game is saved in {file_name(path)}.")
        return
    terminal.say(f"{file_name(path)} is damaged or out of reach: this is the only good copy.", "bold red")
    spare, attended = spare_name(path), True
    while True:
        try:
            name = terminal.read(f"Save it as [{file_name(spare)}], or type another name, or `drop` > ")
        except (EOFError, KeyboardInterrupt):
            name, attended = "", False
        if name.lower() in ("drop", "no", "n"):
            terminal.say("The game was dropped.")
            return
        name = spare if name.lower() in ("", "y", "yes") else os.path.expanduser(name.strip("\"'"))
        try:
            game.save_as(name)
        except InputError as error:
            if not attended:
                raise
            terminal.complain(error)
        else:
            terminal.say(f"The game is saved in {file_name(name)}.")
            return
