"""Standard output that says when it has failed, as at a closed pipe or on a full disk."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

OUTPUT_FAILED = 5


class OutputFailed(BaseException):
    """No `OSError`, which click and rich would turn into status 1, and no fault of the work in hand."""

    def __init__(self, cause: str) -> None:
        self.message = f"the output could not be written ({cause})"


class _Stream(io.TextIOWrapper):
    """It fails once. What is written after that is dropped."""

    is_needed = True

    def write(self, text: str, /) -> int:
        with self._watched():
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            super().flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.is_needed:
                raise OutputFailed(error.strerror or str(error)) from None


@contextmanager
def watched_output() -> Iterator[None]:
    """If standard output fails, exit with one line and a status that no verdict has."""
    for name in ("stdout", "stderr"):
        if isinstance(old := getattr(sys, name), io.TextIOWrapper):
            # What goes to a file or pipe is UTF-8 everywhere; a terminal gets what it can show.
            encoding = old.encoding if old.isatty() else "utf-8"
            new = _Stream(old.buffer, encoding, "replace", line_buffering=old.line_buffering)
            new.is_needed = name == "stdout"
            setattr(sys, name, new)
    if sys.stdout is None:
        _leave(OutputFailed("it is closed"))
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OutputFailed as failure:
        _leave(failure)


def _leave(failure: OutputFailed) -> NoReturn:
    print(f"Error: {failure.message}", file=sys.stderr)
    sys.exit(OUTPUT_FAILED)
