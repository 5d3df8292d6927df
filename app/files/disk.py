"""Reading a file with a cap on its size, and replacing one in a single step."""

import os
import secrets
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...model.errors import InputError, WriteFailed

FilePath = str | os.PathLike[str]
MAX_BYTES = 1 << 20
MAX_SAVE_BYTES = 8 << 20
_DRAFT = ".cubalibre-"
_ABANDONED = 3600  # seconds after which any draft must be that of a killed run


def file_name(path: FilePath) -> str:
    """The file's name as a message gives it."""
    name = os.fspath(path)
    if name == "-":
        return "standard input"
    return name if name.isprintable() and name else repr(name)


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Say of each fault raised within which file it is in."""
    try:
        yield
    except InputError as error:
        raise InputError(*(f"{name}: {fault}" if name else fault for fault in error.faults)) from None


def read_bytes(path: FilePath, most: int = MAX_BYTES) -> bytes:
    """A file, or standard input for `-`. It stops just past `most`, which the parser then refuses."""
    try:
        if os.fspath(path) == "-":
            return sys.stdin.buffer.read(most + 1)
        with open(path, "rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        problem = "no such file; check the name and the folder"
    except IsADirectoryError:
        problem = "this is a folder; name a file in it"
    except (OSError, ValueError) as error:
        problem = f"cannot be read ({_cause(error)}); check the name and its permissions"
    raise InputError(f"{file_name(path)}: {problem}")


def is_read_only(path: FilePath) -> bool:
    """An administrator may write to any file, but one that is marked read-only is still meant to stay."""
    return os.path.isfile(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222)


def write_atomic(path: FilePath, content: str | bytes, *, force: bool = False) -> None:
    """Write a file whole, or raise `InputError` and leave it as it was. Text is saved as UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    with writing(path, force=force):
        target = Path(path)
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or device must not be replaced
        else:
            _replace(Path(os.path.realpath(target)), data)


@contextmanager
def writing(path: FilePath, *, force: bool = False) -> Iterator[None]:
    """Turn a failure to write this file into an `InputError`. Only `force` writes to a read-only one."""
    if is_read_only(path):
        if not force:
            raise InputError(f"{file_name(path)}: it is read-only; make it writable, or use a copy")
        with suppress(OSError):  # another user's file can still be replaced
            os.chmod(path, os.stat(path).st_mode | stat.S_IWUSR)
    try:
        yield
    except (OSError, ValueError) as error:
        fix = "check that its folder exists, may be written to and has room"
        raise WriteFailed(f"{file_name(path)}: cannot be written ({_cause(error)}); {fix}") from None


def _replace(target: Path, data: bytes) -> None:
    stem = f"{_DRAFT}{zlib.crc32(os.fsencode(target.name)):08x}-"
    while not _swap_in(target.with_name(f"{stem}{secrets.token_hex(6)}.tmp"), target, data):
        pass
    with suppress(OSError):  # the file is in place, and not every system can sync or list a folder
        for draft in target.parent.glob(f"{_DRAFT}*.tmp"):
            if draft.name.startswith(stem) or time.time() - draft.stat().st_mtime > _ABANDONED:
                draft.unlink(missing_ok=True)
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _swap_in(draft: Path, target: Path, data: bytes) -> bool:
    """False if another writer of the same file, having finished, cleared this draft away."""
    try:
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.replace(draft, target)
            return True
        return False
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
