"""A save file on disk, which several programs may have open and none overwrites unseen."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...model.errors import InputError
from ..files import write_atomic
from ..files.disk import FilePath, file_name, read_bytes
from .save import MAX_BYTES, Save, read_save, save_bytes

LOCK_WAIT = 5


class GameChanged(InputError):
    """The game has moved on since the caller last looked, so nothing was done."""


class Store:
    def __init__(self, path: FilePath) -> None:
        self.name = file_name(path)
        if "\0" in os.fspath(path) or os.fspath(path) == "-":
            raise InputError(f"{self.name}: a game is saved in a file; name one, such as game.json")
        self.path = Path(os.path.realpath(path))
        self.seen: bytes | None = None

    def _on_disk(self) -> bytes | None:
        if not os.path.lexists(self.path):
            return None
        if not os.path.isfile(self.path):
            raise InputError(f"{self.name}: this is not a file; name one, such as game.json")
        return read_bytes(self.path, MAX_BYTES)

    def read(self) -> tuple[Save, bytes] | None:
        """The save, if there is one and it is not what was `seen` last."""
        data = self._on_disk()
        return None if data is None or data == self.seen else (read_save(data, self.name), data)

    def write(self, save: Save) -> None:
        data = save_bytes(save)
        with self._locked():
            if self._on_disk() not in (None, self.seen):
                if self.seen is None:
                    raise InputError(f"{self.name}: this file exists already; name another for a new game")
                raise GameChanged(f"{self.name}: another program has just moved this game on; look again")
            write_atomic(self.path, data)
            self.seen = data

    @contextmanager
    def _locked(self) -> Iterator[None]:
        if not os.path.isdir(self.path.parent):
            raise InputError(f"{self.name}: cannot be written, as its folder does not exist; create it")
        lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=LOCK_WAIT)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{self.name}: another program is writing this game; try again") from None
        except OSError as error:
            fix = "check that its folder may be written to and has room"
            raise InputError(f"{self.name}: cannot be written ({error.strerror}); {fix}") from None
        try:
            yield
        finally:
            lock.release()
