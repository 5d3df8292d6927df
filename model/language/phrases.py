"""What a line can say, as values. The `str` of each reads back as it."""

from dataclasses import dataclass

from ...graph.spaces import Space
from ..changes import cash_on, control_words
from ..errors import InputError
from ..pieces import LEVELS, Alliance, Faction
from .kinds import ANY_PIECE, SABOTAGE, TWO_SIDED, Kinds, narrowing, pieces_in, state_of, turned


def _named(kinds: Kinds, number: int | None) -> str:
    """Pieces, by the words that leave open just what `kinds` does."""
    pieces, plural = pieces_in(kinds), "s" * (number != 1)
    if len(pieces) == 1:
        return pieces[0].counted(2 if plural else 1).partition(" ")[2]
    words = narrowing(kinds)
    if all(piece.is_guerrilla for piece in pieces):
        words.append(f"Guerrilla{plural}")
    elif all(piece.is_casino for piece in pieces):
        words = [f"Casino{plural}"]
    return " ".join(words)


@dataclass(frozen=True)
class Count:
    """So many of a piece or marker, or with `cash` so many Cash markers on one. Signed, it is a change."""

    kinds: Kinds
    number: int
    signed: bool = False
    cash: bool = False

    @property
    def is_pieces(self) -> bool:
        return not self.cash and self.kinds <= ANY_PIECE

    def __str__(self) -> str:
        number = f"{self.number:+d}" if self.signed else f"{self.number:d}"
        if self.cash:
            pieces = pieces_in(self.kinds)
            if len(pieces) == 1:
                return f"{number} {cash_on(pieces[0])}"
            return f"{number} Cash on {_named(self.kinds, 1)}".removesuffix(" on ")
        if self.kinds == SABOTAGE and abs(self.number) == 1:
            return number[:-1] + "Sabotage"
        return (
            f"{number} {_named(self.kinds, abs(self.number)) if self.is_pieces else min(self.kinds).title()}"
        )


@dataclass(frozen=True)
class Flip:
    """Turn over so many, or with None all, of the pieces that are now `kinds`."""

    kinds: Kinds
    number: int | None

    def __str__(self) -> str:
        number = "all" if self.number is None else self.number
        if old := state_of(self.kinds):
            pieces = _named(self.kinds, self.number).removeprefix(f"{old} ")
            return f"Flip {number} {pieces} {state_of(turned(self.kinds))}"
        return f"Flip {number} {'' if self.kinds == TWO_SIDED else _named(self.kinds, self.number)}".strip()


@dataclass(frozen=True)
class Clear:
    """Remove all of these pieces, however many there are."""

    kinds: Kinds

    def __str__(self) -> str:
        return f"Remove all {_named(self.kinds, None) or 'cubes'}"


@dataclass(frozen=True)
class Level:
    """A level of Support. Written with an arrow or a verb it is a change, perhaps from an `old` level."""

    new: int
    signed: bool = False
    old: int | None = None

    def __str__(self) -> str:
        old = "" if self.old is None else f"{LEVELS[self.old]} "
        return f"{old}-> {LEVELS[self.new]}" if self.signed else LEVELS[self.new]


@dataclass(frozen=True)
class Shift:
    toward: int
    levels: int = 1

    def __str__(self) -> str:
        return f"Shift {self.levels} toward {LEVELS[self.toward]}"


@dataclass(frozen=True)
class Control:
    """Who is said to have Control. It changes nothing, and is checked against the pieces."""

    faction: Faction | None

    def __str__(self) -> str:
        return control_words(self.faction)


@dataclass(frozen=True)
class Empty:
    def __str__(self) -> str:
        return "empty"


Item = Count | Flip | Clear | Level | Shift | Control | Empty


@dataclass(frozen=True)
class Located:
    """One item of one space. A change prints in the table's verbs."""

    space: Space
    item: Item

    def __str__(self) -> str:
        match item := self.item:
            case Count(signed=True) if item.number:
                what = Count(item.kinds, abs(item.number), cash=item.cash)
                return (
                    f"Place {what} in {self.space}" if item.number > 0 else f"Remove {what} from {self.space}"
                )
            case Flip():
                return f"{item} in {self.space}"
            case Clear():
                return f"{item} from {self.space}"
            case Level(signed=True):
                old = "" if item.old is None else f" from {LEVELS[item.old]}"
                return f"Shift {self.space}{old} to {LEVELS[item.new]}"
            case Control():
                return f"Set {self.space} to {item}"
        return f"{self.space}: {item}"


@dataclass(frozen=True)
class Route:
    """Pieces or Cash that move."""

    what: Count
    origin: Space
    destination: Space

    def __str__(self) -> str:
        return f"Move {self.what} from {self.origin} to {self.destination}"


@dataclass(frozen=True)
class Amount:
    """A track's value: as it now is, perhaps after an `old` one, or with a sign as a change."""

    number: int
    signed: bool = False
    old: int | None = None

    def after(self, old: int) -> int:
        if self.old is not None and self.old != old:
            raise InputError(f"it was {old}, not {self.old}; correct the value before the arrow")
        return old + self.number if self.signed else self.number

    def __str__(self) -> str:
        if self.signed:
            return f"{self.number:+}"
        return f"{self.number}" if self.old is None else f"{self.old} -> {self.number}"


@dataclass(frozen=True)
class Track:
    """`name` is "Aid", "US Alliance", "Propaganda played", or a Faction for its Resources."""

    name: str | Faction
    amount: Amount

    def __str__(self) -> str:
        name = f"{self.name} Resources" if isinstance(self.name, Faction) else self.name
        amount = self.amount
        if amount.signed:
            return f"{name} {amount}"
        old, new = (
            Alliance(value) if name == "US Alliance" and value else value
            for value in (amount.old, amount.number)
        )
        return f"Set {name}{'' if old is None else f' from {old}'} to {new}"


Line = tuple[Located | Route | Track, ...]
