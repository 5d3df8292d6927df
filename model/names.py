"""Finding what a typed name means, whatever its case, accents, spacing or length."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from ..graph.spaces import Space
from .cards import Card
from .errors import AmbiguousName, InputError
from .pieces import DR, GOVT, LEVELS, M26, SYNDICATE, Alliance, Faction

T = TypeVar("T")

_LONGEST = 400  # letters; no name or option comes near it


def fold(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


def shown(text: str) -> str:
    """A user's text, safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def printable(text: str) -> str:
    """A user's text, with a space for each character that could steer a terminal."""
    return "".join(char if char.isprintable() else " " for char in text).strip()


class Spelling(NamedTuple):
    letters: str
    words: tuple[str, ...]


@lru_cache(maxsize=4096)
def _spelling(text: str) -> Spelling:
    words = tuple(filter(None, map(fold, re.split(r"[\s,:/_+-]+", text))))
    return Spelling("".join(words), words)


# The ways in which what was typed can fit a name.
Fit = Callable[[Spelling, Spelling], bool]


def begins(typed: Spelling, name: Spelling) -> bool:
    """A number must be whole: `players: 2` is not 26July."""
    at_the_cut = name.letters[len(typed.letters) - 1 : len(typed.letters) + 1]
    return name.letters.startswith(typed.letters) and not at_the_cut.isdecimal()


def shortens(typed: Spelling, name: Spelling) -> bool:
    """Three letters or more that reach the last word: `eligible` is not short for `eligible_next`."""
    return begins(typed, name) and len(typed.letters) > max(2, len(name.letters) - len(name.words[-1]))


def has_words(typed: Spelling, name: Spelling) -> bool:
    return _in_order(typed, name, str.__eq__)


def begins_words(typed: Spelling, name: Spelling) -> bool:
    return _in_order(
        typed,
        name,
        lambda word, short: (
            word == short
            or (word.startswith(short) and not word[len(short) - 1 : len(short) + 1].isdecimal())
        ),
    )


def _in_order(typed: Spelling, name: Spelling, fits: Callable[[str, str], bool]) -> bool:
    """An amount keeps to its own thing: "2 police" does not fit "2 Troops, 1 Police"."""
    left, is_counted = iter(name.words), False
    for short in typed.words:
        word = next((word for word in left if fits(word, short) or (is_counted and word.isdecimal())), None)
        if word is None or not fits(word, short):
            return False
        is_counted = word.isdecimal()
    return True


def has_words_unordered(typed: Spelling, name: Spelling) -> bool:
    return all(word in name.words and not word.isdecimal() for word in typed.words)


def is_within(typed: Spelling, name: Spelling) -> bool:
    return typed.letters in name.letters


ANY_WORD = (begins, has_words, begins_words, has_words_unordered)


class Names(Generic[T]):
    """A vocabulary. A whole name or alias wins; otherwise the first of `fits` that finds anything."""

    def __init__(
        self,
        what: str,
        labels: Mapping[str, T],
        aliases: Mapping[T, Iterable[str]] | None = None,
        fits: Sequence[Fit] = (begins,),
    ) -> None:
        self.what, self._fits = what, fits
        self.labels = {thing: label for label, thing in labels.items()}
        others = [(alias, thing) for thing, names in (aliases or {}).items() for alias in names]
        spelled = [(_spelling(name), thing) for name, thing in (*labels.items(), *others)]
        self._names = [(name, thing) for name, thing in spelled if name.letters]
        self._whole: dict[str, dict[T, None]] = {}
        for name, thing in self._names:
            self._whole.setdefault(name.letters, {})[thing] = None

    def exact(self, text: str) -> T | None:
        found = self._whole.get(_spelling(text[:_LONGEST]).letters, ())
        return next(iter(found)) if len(found) == 1 else None

    def matches(self, text: str) -> list[T]:
        typed = _spelling(text[:_LONGEST])
        if typed.letters in self._whole or not typed.letters:
            return list(self._whole.get(typed.letters, ()))
        near = [(name, thing) for name, thing in self._names if typed.words[0] in name.letters]
        found = ([thing for name, thing in near if fit(typed, name)] for fit in self._fits)
        return list(dict.fromkeys(next(filter(None, found), ())))

    def find(self, text: object) -> T:
        """The one thing that `text` names, or an `InputError` that says what to write."""
        found = self.matches(text := str(text))
        if len(found) == 1:
            return found[0]
        if found:
            between = " or ".join(self.labels[thing] for thing in found)
            raise AmbiguousName(f"{shown(text)} is ambiguous: write {between}")
        if close := self.nearest(text):
            hint = f"did you mean {' or '.join(close)}?"
        else:
            labels = list(self.labels.values())
            hint = "use one of " + ", ".join(labels[:25]) + (", ..." if len(labels) > 25 else "")
        raise InputError(f"unknown {self.what} {shown(text)}: {hint}")

    def nearest(self, text: str) -> list[str]:
        """The labels that a slip of the finger, or a name cut short, may have been meant for."""
        typed = _spelling(text[:60])
        things = [thing for name, thing in self._names if typed.letters and begins(typed, name)]
        if not things:
            close = difflib.get_close_matches(typed.letters, self._whole, n=1)
            things = [thing for letters in close for thing in self._whole[letters]]
        return [self.labels[thing] for thing in dict.fromkeys(things)]


SPACE_NAMES = Names(
    "space",
    {space.label: space for space in Space},
    {
        Space.PINAR_DEL_RIO: ["PdR"],
        Space.HAVANA: ["Havana City"],
        Space.LA_HABANA: ["Habana", "La Havana", "La Habana Province", "Havana Province", "LH"],
        Space.LAS_VILLAS: ["Villas", "LV"],
        Space.SUGAR_CANE_EC: ["Sugar EC"],
        Space.CIGAR_EC: ["Cigars", "Cigars EC"],
        Space.SIERRA_MAESTRA: ["SM"],
        Space.SANTIAGO_DE_CUBA: ["Santiago City", "SdC", "Stgo"],
    },
    ANY_WORD,
)
FACTION_NAMES = Names(
    "Faction",
    {faction.label: faction for faction in Faction},
    {
        GOVT: ["Government", "Gov"],
        M26: ["M26", "July 26", "26th of July", "26th July", "26 July Movement", "M-26-7", "J26"],
        DR: ["Directorio", "Directorio Revolucionario"],
        SYNDICATE: ["Syn"],
    },
)
CARD_NAMES = Names(
    "card",
    {card.label: card for card in Card},
    {card: [str(card.value), f"{card.value:02}", card.label.removeprefix("The ")] for card in Card}
    | {Card.PROPAGANDA: ["49", "50", "51", "52"]},
    ANY_WORD,
)
LEVEL_NAMES = Names(
    "level of Support",
    {label: level for level, label in LEVELS.items()},
    {2: ["AS"], 1: ["PS"], -1: ["PO"], -2: ["AO"]},
    (begins, begins_words),
)
ALLIANCE_NAMES = Names("US Alliance", {level.label: level for level in Alliance})


def options_named(labels: Sequence[str], text: str, fits: Sequence[Fit] = ANY_WORD) -> list[int]:
    """The options that some text fits best. It may end in any name of a space or Faction."""
    if text in labels:
        return [labels.index(text)]
    options = Names("option", {label: index for index, label in enumerate(labels)}, fits=fits)
    words = text.split()
    for cut in range(max(0, len(words) - 3), len(words)):
        tail = " ".join(words[cut:])
        if named := SPACE_NAMES.exact(tail) or FACTION_NAMES.exact(tail):
            return options.matches(" ".join([*words[:cut], named.label]))
    return options.matches(text)


def space_named(name: Space | str) -> Space:
    return name if isinstance(name, Space) else SPACE_NAMES.find(name)


def faction_named(name: Faction | str) -> Faction:
    return name if isinstance(name, Faction) else FACTION_NAMES.find(name)


def card_named(name: Card | str | int) -> Card:
    return name if isinstance(name, Card) else CARD_NAMES.find(name)
