"""Where a game is kept. Several programs may have one open, and none overwrites another's work unseen."""

from typing import Protocol, runtime_checkable

from ...model.errors import InputError


class GameChanged(InputError):
    """The game has moved on since the caller last looked, so nothing was done."""


@runtime_checkable
class Storage(Protocol):
    """A place for the bytes of one save: a file, or a key in a browser's storage."""

    name: str  # for messages

    def read(self) -> bytes | None:
        """What is kept, if anything."""

    def swap(self, old: bytes | None, new: bytes) -> bool:
        """In one step, keep `new` and say True, unless something other than `old` is kept."""
        ...
