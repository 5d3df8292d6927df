"""The games in a browser. Its storage can't be waited for, so the page lends what one request needs."""

import time
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from ...model.errors import InputError
from ..web.house import NoSuchGame

# A key is a place, a slash and a name. Browsers keep these, so every later release must read them.
GAMES, BIN = "games", "deleted"


def _key(name: str) -> str:
    return f"{GAMES}/{name}"


@dataclass
class LentShelf:
    """A `Shelf`. The page stores what is `written`, unless another tab has changed those keys meanwhile."""

    keys: list[str] = field(default_factory=list)  # last written first
    saves: dict[str, str] = field(default_factory=dict)  # those of the name that the request gives
    written: dict[str, str | None] = field(default_factory=dict)

    def lend(self, keys: list[str], saves: dict[str, str]) -> None:
        self.keys, self.saves, self.written = keys, saves, {}

    def read(self, key: str) -> str | None:
        return self.saves[key] if key in self.keys else None

    def write(self, key: str, save: str | None) -> None:
        self.keys = [other for other in self.keys if other != key]
        self.written[key] = save
        if save is not None:
            self.keys.insert(0, key)
            self.saves[key] = save

    def _in(self, place: str) -> dict[str, str]:
        """The last key under each name."""
        found: dict[str, str] = {}
        for key in self.keys:
            if key.startswith(place):
                found.setdefault(key.partition("/")[2], key)
        return found

    def names(self) -> list[str]:
        return list(self._in(GAMES))

    def storage(self, name: str, *, new: bool) -> AbstractContextManager["_Place"]:
        return nullcontext(_Place(self, name))

    def rename(self, name: str, new: str) -> None:
        if new != name and _key(new) in self.keys:
            raise InputError(f"there is a game called {new!r} already; choose another name")
        self._move(name, _key(name), _key(new))

    def delete(self, name: str) -> None:
        self._move(name, _key(name), f"{BIN}.{time.time_ns()}/{name}")

    def deleted(self) -> list[str]:
        return list(self._in(BIN))

    def restore(self, name: str) -> None:
        if not (key := self._in(BIN).get(name)):
            raise NoSuchGame(f"no game called {name!r} has been deleted")
        if _key(name) in self.keys:
            raise InputError(f"there is a game called {name!r} again; rename that one first")
        self._move(name, key, _key(name))

    def _move(self, name: str, key: str, to: str) -> None:
        if (save := self.read(key)) is None:
            raise NoSuchGame(f"there is no saved game called {name!r}")
        self.write(key, None)
        self.write(to, save)


@dataclass
class _Place:
    shelf: LentShelf
    name: str

    def read(self) -> bytes | None:
        save = self.shelf.read(_key(self.name))
        return None if save is None else save.encode()

    def swap(self, old: bytes | None, new: bytes) -> bool:
        if self.read() not in (None, old):
            return False
        self.shelf.write(_key(self.name), new.decode())
        return True
