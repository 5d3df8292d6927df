"""Reading a file with a cap on its size, and replacing one in a single step."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...model.errors import InputError

FilePath = str | os.PathLike[str]
MAX_BYTES = 1 << 20


def file_name(path: FilePath) -> str:
    """The file's name as a message gives it."""
    name = os.fspath(path)
    if name == "-":
        return "standard input"
    return name if name.isprintable() and name else repr(name)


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


def write_atomic(path: FilePath, content: str | bytes) -> None:
    """Write a file whole, or raise `InputError` and leave it as it was. Text is saved as UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    with writing(path):
        target = Path(path)
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or device must not be replaced
        else:
            _replace(Path(os.path.realpath(target)), data)


@contextmanager
def writing(path: FilePath) -> Iterator[None]:
    """Turn a failure to write this file into an `InputError`."""
    try:
        yield
    except (OSError, ValueError) as error:
        fix = "check that its folder exists, may be written to and has room"
        raise InputError(f"{file_name(path)}: cannot be written ({_cause(error)}); {fix}") from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
