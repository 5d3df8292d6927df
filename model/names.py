"""Finding what a typed name means, whatever its case, accents, spacing or length."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from ..graph.spaces import Space
from .cards import Card
from .errors import AmbiguousName, InputError
from .pieces import DR, GOVT, LEVELS, M26, SYNDICATE, Alliance, Faction

T = TypeVar("T")


def fold(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


class Names(Generic[T]):
    """A vocabulary. A whole name or alias wins; otherwise the prefix must fit one thing only."""

    def __init__(
        self, what: str, labels: Mapping[str, T], aliases: Mapping[T, Iterable[str]] | None = None
    ) -> None:
        self.what = what
        self.labels = {thing: label for label, thing in labels.items()}
        self._things = {fold(label): thing for label, thing in labels.items()}
        self._things |= {fold(alias): thing for thing, names in (aliases or {}).items() for alias in names}

    def exact(self, text: str) -> T | None:
        return self._things.get(fold(text))

    def matches(self, text: str) -> list[T]:
        key = fold(text)
        if key in self._things:
            return [self._things[key]]
        return list(dict.fromkeys(t for name, t in self._things.items() if key and name.startswith(key)))

    def find(self, text: object) -> T:
        """The one thing that `text` names, or an `InputError` that says what to write."""
        found = self.matches(str(text))
        if len(found) == 1:
            return found[0]
        shown = repr(str(text)[:60])
        if found:
            between = " or ".join(self.labels[thing] for thing in found)
            raise AmbiguousName(f"{shown} is ambiguous: write {between}")
        raise InputError(f"unknown {self.what} {shown}: {self._hint(str(text))}")

    def _hint(self, text: str) -> str:
        if close := difflib.get_close_matches(fold(text[:60]), self._things, n=1):
            return f"did you mean {self.labels[self._things[close[0]]]}?"
        labels = list(self.labels.values())
        return "use one of " + ", ".join(labels[:25]) + (", ..." if len(labels) > 25 else "")


SPACE_NAMES = Names(
    "space",
    {space.label: space for space in Space},
    {
        Space.HAVANA: ["Havana City"],
        Space.LA_HABANA: ["Habana", "La Havana", "La Habana Province", "Havana Province"],
        Space.LAS_VILLAS: ["Villas"],
        Space.SUGAR_CANE_EC: ["Sugar EC"],
        Space.CIGAR_EC: ["Cigars"],
        Space.SANTIAGO_DE_CUBA: ["Santiago City"],
    },
)
FACTION_NAMES = Names(
    "Faction",
    {faction.label: faction for faction in Faction},
    {
        GOVT: ["Government", "Gov"],
        M26: ["M26", "July 26", "26th of July", "26 July Movement", "M-26-7"],
        DR: ["Directorio", "Directorio Revolucionario"],
        SYNDICATE: ["Syn"],
    },
)
CARD_NAMES = Names(
    "card",
    {card.label: card for card in Card},
    {card: [str(card.value), f"{card.value:02}", card.label.removeprefix("The ")] for card in Card}
    | {Card.PROPAGANDA: ["49", "50", "51", "52"]},
)
LEVEL_NAMES = Names("level of Support", {label: level for level, label in LEVELS.items()})
ALLIANCE_NAMES = Names("US Alliance", {level.label: level for level in Alliance})


def space_named(name: Space | str) -> Space:
    return name if isinstance(name, Space) else SPACE_NAMES.find(name)


def faction_named(name: Faction | str) -> Faction:
    return name if isinstance(name, Faction) else FACTION_NAMES.find(name)


def card_named(name: Card | str | int) -> Card:
    return name if isinstance(name, Card) else CARD_NAMES.find(name)
