"""The `Storage` of a game on disk."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...model.errors import InputError
from ..files import write_atomic
from ..files.disk import FilePath, file_name, read_bytes, writing
from .save import MAX_BYTES

LOCK_WAIT = 5


class SaveFile:
    def __init__(self, path: FilePath) -> None:
        self.name = file_name(path)
        if "\0" in os.fspath(path) or os.fspath(path) == "-":
            raise InputError(f"{self.name}: a game is saved in a file; name one, such as game.json")
        self.path = Path(os.path.realpath(path))

    def read(self) -> bytes | None:
        if not os.path.isfile(self.path):
            return self._read()
        # Under the lock, since Windows cannot replace a file that a reader has open.
        with self._locked(to_write=False):
            return self._read()

    def _read(self) -> bytes | None:
        if not os.path.lexists(self.path):
            return None
        if not os.path.isfile(self.path):
            raise InputError(f"{self.name}: this is not a file; name one, such as game.json")
        return read_bytes(self.path, MAX_BYTES)

    def swap(self, old: bytes | None, new: bytes) -> bool:
        with self._locked(to_write=True):
            if self._read() not in (None, old):
                return False
            write_atomic(self.path, new)
            return True

    def move_to(self, path: Path) -> None:
        """Give the file a name that no other has."""
        with self._locked(to_write=True), writing(path):
            if os.path.lexists(path) and not os.path.samefile(path, self.path):
                raise InputError(f"{file_name(path)}: this file exists already; name another")
            path.parent.mkdir(exist_ok=True)
            self.path.rename(path)

    @contextmanager
    def _locked(self, *, to_write: bool) -> Iterator[None]:
        if not os.path.isdir(self.path.parent):
            raise InputError(f"{self.name}: cannot be written, as its folder does not exist; create it")
        lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=LOCK_WAIT)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{self.name}: another program is writing this game; try again") from None
        except OSError as error:
            if to_write:  # a game in a read-only folder can still be looked at
                fix = "check that its folder may be written to and has room"
                raise InputError(f"{self.name}: cannot be written ({error.strerror}); {fix}") from None
        try:
            yield
        finally:
            lock.release()
