"""What the handlers are given: an engine, and the place where games are kept by name."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, count
from typing import Any, Protocol

from ...model.errors import InputError
from ..game import Game, Storage

GAMES_OPEN = 4  # a table or two at a time; any other is read again when it is asked for

LONGEST_NAME = 60
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class NoSuchGame(InputError):
    """Nothing on the shelf has that name."""


class Shelf(Protocol):
    """A folder, or a browser's storage."""

    def names(self) -> list[str]:
        """The games, last played first."""
        ...

    def storage(self, name: str, *, new: bool) -> AbstractContextManager[Storage]:
        """Where that game is, or is to be. With threads, only one at a time may hold each game's."""
        ...

    def rename(self, name: str, new: str) -> None: ...

    def delete(self, name: str) -> None:
        """Put a game where only `restore` finds it."""

    def deleted(self) -> list[str]:
        """The games that can be restored, last deleted first."""
        ...

    def restore(self, name: str) -> None: ...


class House:
    def __init__(self, shelf: Shelf, engine: str) -> None:
        self.engine, self._shelf = engine, shelf
        self._open: dict[str, Game] = {}  # the last used comes last

    def names(self) -> list[str]:
        return list(filter(_is_name, self._shelf.names()))

    def create(self, name: str, **options: Any) -> None:
        with self._shelf.storage(_checked(name), new=True) as storage:
            if storage.read() is not None:
                raise InputError(f"there is a game called {name!r} already; choose another name")
            self._keep(name, Game.create(storage, engine=self.engine, **options))

    def add(self, name: str, game: Game) -> str:
        """Keep a game under that name, or with a number if it is taken. Returns the name."""
        stem = " ".join(_CONTROLS.sub(" ", name).split())
        for suffix in chain([""], map(" {}".format, count(2))):
            name = f"{stem[: LONGEST_NAME - len(suffix)].strip() or 'Game'}{suffix}"
            with self._shelf.storage(name, new=True) as storage:
                if storage.read() is None:
                    game.save_as(storage)
                    break
        self._open.pop(name, None)
        return name

    def saved(self, name: str) -> bytes:
        """The save as it is kept, even if it can't be opened."""
        with self._shelf.storage(_checked(name), new=False) as storage:
            if (data := storage.read()) is None:
                raise NoSuchGame(f"there is no saved game called {name!r}")
            return data

    def deleted(self) -> list[str]:
        return list(filter(_is_name, self._shelf.deleted()))

    def rename(self, name: str, new: str) -> None:
        self._shelf.rename(_checked(name), _checked(new))
        self._open.clear()  # a name may now be another file's

    def delete(self, name: str) -> None:
        self._shelf.delete(_checked(name))
        self._open.clear()

    def restore(self, name: str) -> None:
        self._shelf.restore(_checked(name))
        self._open.clear()

    @contextmanager
    def game(self, name: str) -> Iterator[Game]:
        """The game as its storage has it now."""
        with self._shelf.storage(_checked(name), new=False) as storage:
            game = self._open.pop(name, None)
            if storage.read() is None:
                raise NoSuchGame(f"there is no saved game called {name!r}")
            if game:
                game.refresh()
            yield self._keep(name, game or Game.open(storage, engine=self.engine))

    def _keep(self, name: str, game: Game) -> Game:
        self._open[name] = game  # in place, as other games' requests are under way too
        for old in list(self._open)[:-GAMES_OPEN]:
            self._open.pop(old, None)
        return game


def _is_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_NAME and name == name.strip() and not _CONTROLS.search(name)


def _checked(name: str) -> str:
    if not _is_name(name):
        raise InputError(f"{name[:60]!r} cannot name a game: use one line of up to {LONGEST_NAME} characters")
    return name
