"""How two boards differ: as cells, as a number, and as what to change on the table."""

from typing import Any, NamedTuple

from ..graph.spaces import POPULATED, SPACES, Space
from .pieces import CARRIERS, FACTIONS, LEVELS, PIECES, Faction, Piece
from .position import Position
from .stack import Stack

TOTAL_NAMES = ("Total Support", "Opposition + Bases", "DR Pop + Bases", "Open Casinos")
TRACK_NAMES = {
    "aid": "Aid",
    "us_alliance": "US Alliance",
    "capabilities": "Capabilities",
    "momentum": "Momentum",
}


class Cell(NamedTuple):
    """One value that differs: a `Stack` field of `space`, `faction`'s "resources", or one of TRACK_NAMES."""

    field: str
    old: Any
    new: Any
    space: Space | None = None
    faction: Faction | None = None

    @property
    def place(self) -> str:
        """As in "Havana" or "Govt Resources"."""
        if self.space:
            return self.space.label
        return f"{self.faction} Resources" if self.faction else TRACK_NAMES[self.field]

    @property
    def change(self) -> str:
        """As in "+8 Troops" or "13 -> 10"."""
        old, new = self.old, self.new
        match self.field:
            case "support":
                return f"{LEVELS[old]} -> {LEVELS[new]}"
            case "terror":
                return f"{new - old:+} Terror"
            case "sabotage":
                return "+Sabotage" if new else "-Sabotage"
            case "cash":
                shifts = ((carrier, new.count(carrier) - old.count(carrier)) for carrier in CARRIERS)
                return ", ".join(f"{shift:+} {cash_on(carrier)}" for carrier, shift in shifts if shift)
            case "capabilities" | "momentum":
                return ", ".join(f"{'+' if card in new else '-'}{card}" for card in sorted(old ^ new))
        if self.space:
            return ("+" if new > old else "-") + Piece[self.field.upper()].counted(abs(new - old))
        return f"{old} -> {new}"

    def __str__(self) -> str:
        return f"{self.place}: {self.change}"


def differences(before: Position, after: Position) -> list[Cell]:
    """Every difference in the spaces and tracks, in table order. The turn order is not compared."""
    cells = [
        Cell(field, old, new, space)
        for space, was, now in zip(SPACES, before.spaces, after.spaces, strict=True)
        if was != now
        for field, old, new in zip(Stack._fields, was, now, strict=True)
        if old != new
    ]
    tracks = [Cell("resources", before.resources[f], after.resources[f], faction=f) for f in FACTIONS]
    tracks += [Cell(field, getattr(before, field), getattr(after, field)) for field in TRACK_NAMES]
    return cells + [cell for cell in tracks if cell.old != cell.new]


def distance(one: Position, other: Position) -> int:
    """How far apart two boards are: 1 per piece, marker, level or lasting card, and 1 per track."""
    total = 0
    for a, b in zip(one.spaces, other.spaces, strict=True):
        if a != b:
            total += sum([abs(x - y) for x, y in zip(a[:-1], b[:-1], strict=True)])
            if a.cash != b.cash:
                total += sum([abs(a.cash.count(carrier) - b.cash.count(carrier)) for carrier in CARRIERS])
    total += sum([x != y for x, y in zip(one.resources, other.resources, strict=True)])
    total += (one.aid != other.aid) + (one.us_alliance != other.us_alliance)
    return total + len(one.capabilities ^ other.capabilities) + len(one.momentum ^ other.momentum)


def changes_by_place(cells: list[Cell]) -> dict[str, str]:
    """The cells in words, joined for each space or track."""
    places: dict[str, list[str]] = {}
    for cell in cells:
        places.setdefault(cell.place, []).append(cell.change)
    return {place: ", ".join(changes) for place, changes in places.items()}


def describe(before: Position, after: Position) -> list[str]:
    """What to change on the table, a line per space or track. A case's `after` reads these lines back."""
    return [f"{place}: {change}" for place, change in changes_by_place(differences(before, after)).items()]


def control_changes(before: Position, after: Position) -> list[str]:
    """As in "Havana: DR Control -> Govt Control"."""
    pairs = ((space, before.control(space), after.control(space)) for space in POPULATED)
    return [
        f"{space}: {control_words(old)} -> {control_words(new)}" for space, old, new in pairs if old != new
    ]


def victory_changes(before: Position, after: Position) -> list[str]:
    """As in "Total Support: 16 -> 19", and who came to meet its victory condition or ceased to."""
    lines = []
    for faction in FACTIONS:
        old, new = before.total(faction), after.total(faction)
        if old != new:
            lines.append(f"{TOTAL_NAMES[faction]}: {old} -> {new}")
        lines += condition_change(before, after, faction)
    return lines


def condition_change(before: Position, after: Position, faction: Faction) -> list[str]:
    was, now = before.at_victory(faction), after.at_victory(faction)
    return [f"{faction} {'now' if now else 'no longer'} meets its victory condition"] * (was != now)


def control_words(faction: Faction | None) -> str:
    return f"{faction} Control" if faction else "Uncontrolled"


def cash_on(carrier: Piece) -> str:
    return f"Cash on {'Troops' if carrier is Piece.TROOPS else carrier}"


def contents(stack: Stack) -> list[str]:
    """A space's pieces and markers, as the one-line form has them."""
    words = [piece.counted(stack.of(piece)) for piece in PIECES if stack[piece]]
    words += [f"{stack.cash.count(carrier)} {cash_on(carrier)}" for carrier in dict.fromkeys(stack.cash)]
    if stack.terror:
        words.append(f"{stack.terror} Terror")
    return [*words, "Sabotage"] if stack.sabotage else words
