"""An Event's choice points: who chooses, and what each option would do at once."""

from collections.abc import Sequence
from typing import NamedTuple

from ...graph.spaces import Space
from ..cards import Card, Side
from ..pieces import CLOSED_CASINO, LEVELS, OPEN_CASINO, Faction, Piece, listed
from ..tallies import Tallies


class Option(NamedTuple):
    """One answer. Its fields are its immediate effect in `space`, in the order in which they happen."""

    space: Space | None = None
    text: str = ""  # what the fields below don't say
    faction: Faction | None = None  # who is given an action, pieces or Resources
    payer: Faction | None = None
    origin: Space | None = None  # where `moves` come from, unless they are to leave `space`
    moves: tuple[Piece, ...] = ()
    removes: tuple[Piece, ...] = ()  # an open Casino is closed
    places: tuple[Piece, ...] = ()
    flips: tuple[Piece, ...] = ()  # as they are before being turned over
    cash: tuple[Piece, ...] = ()  # a carrier for each marker put down
    level: int | None = None  # the space's Support afterwards
    beside: Space | None = None  # a second space that goes to `level`

    def __str__(self) -> str:
        closes = self.removes.count(OPEN_CASINO)
        removes = [piece for piece in self.removes if piece is not OPEN_CASINO]
        opens = self.flips.count(CLOSED_CASINO)
        flips = [piece for piece in self.flips if piece is not CLOSED_CASINO]
        parts = [
            " ".join(str(part) for part in (self.faction, self.payer, self.text) if part),
            self.moves and f"move {listed(self.moves)}" + (f" from {self.origin}" if self.origin else ""),
            closes and f"close {OPEN_CASINO.counted(closes)}",
            removes and f"remove {listed(removes)}",
            self.places and f"place {listed(self.places)}",
            opens and f"open {CLOSED_CASINO.counted(opens)}",
            flips and f"turn over {listed(flips)}",
            *(f"{self.cash.count(piece)} Cash on {piece}" for piece in dict.fromkeys(self.cash)),
            self.level is not None and f"to {LEVELS[self.level]}",
        ]
        effect = ", ".join(part for part in parts if part)
        where = f"{self.space} and {self.beside}" if self.beside else self.space
        return ": ".join(str(part) for part in (where, effect) if part) or "nothing"

    def shifts(self, board: Tallies) -> list[tuple[Space, int, int]]:
        """Each space whose level would change, with its levels before and after."""
        level, shifts = self.level, []
        if level is not None:
            for space in (self.space, self.beside):
                if space is not None and (now := board.spaces[space].support) != level:
                    shifts.append((space, now, level))
        return shifts

    def alters(self, board: Tallies) -> bool:
        """Whether it would change a space at once."""
        return bool(
            self.places or self.removes or self.moves or self.flips or self.cash or self.shifts(board)
        )


class Choice(NamedTuple):
    """`topic` tells one of a card's choices from another. A player's default is the first option."""

    faction: Faction  # who chooses
    card: Card
    side: Side
    topic: str
    options: Sequence[Option]
    left: int = 1  # how many pieces or spaces are still to be chosen, this choice's included

    @property
    def prompt(self) -> str:
        return f"{self.card}: {self.topic}"
