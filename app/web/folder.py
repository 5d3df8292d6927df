"""The games folders: the only places where the server reads or writes."""

import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import unquote
from weakref import WeakValueDictionary

from ...model.errors import InputError
from ..files.disk import writing
from ..game.save import MARK
from ..game.save_file import SaveFile
from .house import NoSuchGame

BIN = ".deleted"
# What some system takes for a path, a hidden file or a device, and a % that would read as an escape.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*]|%(?=[0-9a-f]{2})|^\.|^(?=(?:con|prn|aux|nul|com.|lpt.|conin\$|conout\$) *(?:\.|$)).',
    re.IGNORECASE,
)


def _stem(name: str) -> str:
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)


def _files(folder: Path) -> list[Path]:
    return [file for file in folder.glob("*.json") if file.is_file() and not file.is_symlink()]


def _is_a_game(file: Path) -> bool:
    try:
        with file.open("rb") as opened:
            return MARK.encode() in opened.read(100)
    except OSError:  # another program's file, which is not ours to read
        return False


class Folder:
    """A `Shelf`. A game called NAME is the file NAME.json, which `cubalibre play` opens too.

    New games go to `path`. Those in the `others` are listed too; if a name is taken, after that folder's key.
    """

    def __init__(self, path: Path, others: Mapping[str, Path] | None = None) -> None:
        self.path = path.absolute()
        self._others = {
            key: at.absolute() for key, at in (others or {}).items() if at.resolve() != path.resolve()
        }
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._guard = threading.Lock()

    def names(self) -> list[str]:
        with self._guard:  # so that none is renamed meanwhile
            found = self._found()
            return sorted(found, key=lambda name: -found[name].stat().st_mtime)

    def _found(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for key, folder in ("", self.path), *self._others.items():
            for file in _files(folder):
                name = unquote(file.stem)
                if _stem(name) == file.stem and (not key or _is_a_game(file)):
                    found[key + name if name in found else name] = file
        return found

    def _file(self, name: str) -> Path:
        own = self.path / f"{_stem(name)}.json"
        return own if own.exists() else self._found().get(name, own)

    @contextmanager
    def _holding(self, *files: Path) -> Iterator[None]:
        with self._guard:
            keys = sorted({str(file).casefold() for file in files})
            locks = [self._locks.setdefault(key, threading.Lock()) for key in keys]
        with ExitStack() as held:
            for lock in locks:
                held.enter_context(lock)
            for file in files:
                if file.is_symlink():
                    raise InputError(f"{file.name} is a link, which could lead out of the games folder")
            yield

    @contextmanager
    def storage(self, name: str, *, new: bool) -> Iterator[SaveFile]:
        with self._holding(file := self._file(name)):
            if new:
                with writing(self.path):
                    self.path.mkdir(parents=True, exist_ok=True)
            yield SaveFile(file)

    def rename(self, name: str, new: str) -> None:
        file, taken = self._file(name), self._file(new)
        if taken.exists() and file.exists() and not taken.samefile(file):
            raise InputError(f"there is a game called {new!r} already; choose another name")
        self._move(name, file, file.with_name(f"{_stem(new)}.json"))

    def delete(self, name: str) -> None:
        file = self._file(name)
        self._move(name, file, file.parent / BIN / f"{file.stem}.{time.time_ns()}.json")

    def deleted(self) -> list[str]:
        return list(self._binned())

    def restore(self, name: str) -> None:
        if not (file := self._binned().get(name)):
            raise NoSuchGame(f"no game called {name!r} has been deleted")
        if (place := file.parent.parent / f"{_stem(name)}.json").exists():
            raise InputError(f"there is a game called {name!r} again; rename that one first")
        self._move(name, file, place)

    def _binned(self) -> dict[str, Path]:
        """The last game deleted under each name, latest first."""
        files = (file for folder in (self.path, *self._others.values()) for file in _files(folder / BIN))
        found: dict[str, Path] = {}
        for file in sorted(files, key=lambda file: file.stem.rpartition(".")[2], reverse=True):
            found.setdefault(unquote(file.stem.rpartition(".")[0]), file)
        return found

    def _move(self, name: str, file: Path, to: Path) -> None:
        with self._holding(file, to), self._guard:
            if not file.is_file():
                raise NoSuchGame(f"there is no saved game called {name!r}")
            SaveFile(file).move_to(to)
