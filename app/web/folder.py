"""The games folder: the only place where the server reads or writes."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from ...model.errors import InputError
from ..files.disk import writing
from ..game.save_file import SaveFile

# What some system takes for a path, a hidden file or a device, and a % that would read as an escape.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*]|%(?=[0-9a-f]{2})|^\.|^(?=(?:con|prn|aux|nul|com.|lpt.|conin\$|conout\$) *(?:\.|$)).',
    re.IGNORECASE,
)


def _stem(name: str) -> str:
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)


class Folder:
    """A `Shelf`. A game called NAME is the file NAME.json, which `cubalibre play` opens too."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        files = [file for file in self.path.glob("*.json") if file.is_file() and not file.is_symlink()]
        stems = [file.stem for file in sorted(files, key=lambda file: -file.stat().st_mtime)]
        return [unquote(stem) for stem in stems if _stem(unquote(stem)) == stem]

    @contextmanager
    def storage(self, name: str, *, new: bool) -> Iterator[SaveFile]:
        file = self.path / f"{_stem(name)}.json"
        with self._lock:
            if file.is_symlink():
                raise InputError(f"{file.name} is a link, which could lead out of the games folder")
            if new:
                with writing(self.path):
                    self.path.mkdir(parents=True, exist_ok=True)
            yield SaveFile(file)
