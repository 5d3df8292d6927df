"""An Event's choice points: who chooses, and what each option would do at once."""

from collections.abc import Sequence
from typing import NamedTuple

from ...graph.spaces import Space
from ..cards import Card, Side
from ..pieces import CLOSED_CASINO, LEVELS, OPEN_CASINO, Faction, Piece


def _listed(pieces: Sequence[Piece]) -> str:
    return " and ".join(piece.counted(pieces.count(piece)) for piece in dict.fromkeys(pieces))


class Option(NamedTuple):
    """One answer. Its fields are its immediate effect in `space`, in the order in which they happen."""

    space: Space | None = None
    text: str = ""  # what the fields below don't say
    faction: Faction | None = None  # who is given an action, or gains or pays Resources
    origin: Space | None = None  # where the pieces or the action come from
    removes: tuple[Piece, ...] = ()  # an open Casino is closed
    places: tuple[Piece, ...] = ()
    flips: tuple[Piece, ...] = ()  # as they are before being turned over
    cash: tuple[Piece, ...] = ()  # a carrier for each marker put down
    level: int | None = None  # the space's Support afterwards

    def __str__(self) -> str:
        closes = self.removes.count(OPEN_CASINO)
        removes = [piece for piece in self.removes if piece is not OPEN_CASINO]
        opens = self.flips.count(CLOSED_CASINO)
        flips = [piece for piece in self.flips if piece is not CLOSED_CASINO]
        parts = [
            " ".join(str(part) for part in (self.faction, self.text) if part),
            self.origin and f"from {self.origin}",
            closes and f"close {OPEN_CASINO.counted(closes)}",
            removes and f"remove {_listed(removes)}",
            self.places and f"place {_listed(self.places)}",
            opens and f"open {CLOSED_CASINO.counted(opens)}",
            flips and f"turn over {_listed(flips)}",
            *(f"{self.cash.count(piece)} Cash on {piece}" for piece in dict.fromkeys(self.cash)),
            self.level is not None and f"to {LEVELS[self.level]}",
        ]
        effect = ", ".join(part for part in parts if part)
        return ": ".join(str(part) for part in (self.space, effect) if part) or "nothing"


class Choice(NamedTuple):
    """`topic` tells one of a card's choices from another. A player's default is the first option."""

    faction: Faction  # who chooses
    card: Card
    side: Side
    topic: str
    options: Sequence[Option]

    @property
    def prompt(self) -> str:
        return f"{self.card}: {self.topic}"
