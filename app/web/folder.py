"""The games folder: the only place where the server reads or writes."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException

from ...model.errors import InputError
from ..files.disk import writing
from ..game import Game

_NAME = re.compile(r"\w[\w .,'()&+-]{0,49}")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)  # on Windows, in any folder


class Folder:
    """A game called NAME is the file NAME.json, which `cubalibre play` opens too."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._games: dict[str, Game] = {}
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        """The games, last played first."""
        files = [file for file in self.path.glob("*.json") if _is_name(file.stem) and _is_plain(file)]
        return [file.stem for file in sorted(files, key=lambda file: -file.stat().st_mtime)]

    def create(self, name: str, **options: Any) -> None:
        file = self._file(name)
        with self._lock:
            if file.is_symlink() or file.exists():
                raise InputError(f"there is a game called {name!r} already; choose another name")
            with writing(self.path):
                self.path.mkdir(parents=True, exist_ok=True)
            self._games[name] = Game.create(file, **options)

    @contextmanager
    def game(self, name: str) -> Iterator[Game]:
        """The game as its file has it now, for one request at a time."""
        file = self._file(name)
        with self._lock:
            if not _is_plain(file):
                raise HTTPException(404, f"there is no game called {name!r} in the games folder")
            if name in self._games:
                self._games[name].refresh()
            else:
                self._games[name] = Game.open(file)
            yield self._games[name]

    def _file(self, name: str) -> Path:
        if not _is_name(name):
            raise InputError(f"{name[:60]!r} cannot name a game: use up to 50 letters, digits and spaces")
        return self.path / f"{name}.json"


def _is_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and not _DEVICE.fullmatch(name)


def _is_plain(file: Path) -> bool:
    """A link could lead out of the folder."""
    return file.is_file() and not file.is_symlink()
