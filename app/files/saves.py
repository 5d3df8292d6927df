"""Knowing a saved game among other files, and looking into one. The format itself is `game.save`."""

import re
from typing import TYPE_CHECKING

from .tree import Source

if TYPE_CHECKING:
    from ..game import Game

_MARK = re.compile(rb'"kind"\s*:\s*"cubalibre game"')


def save_in(source: Source) -> bytes | None:
    """The bytes, if they are a saved game's."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return data if isinstance(data, bytes) and _MARK.search(data) else None


def game_in(data: bytes, name: str) -> "Game":
    """A copy in memory, so that nothing is locked or written."""
    from ..game import Game  # only now, as it is slow to import
    from ..game.migration import opened

    return Game(opened(data, name or "the text", "hybrid"), None, "hybrid")
