"""Units, and the short lists in which a player types them: `Che:4, 2x3, 2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, pairwise
from typing import NamedTuple

from .errors import Refused, quoted

MAX_UNITS = 12
MAX_FACTOR = 9


class Side(StrEnum):
    BOLIVIANS = "bolivians"
    GUERRILLAS = "guerrillas"


class Kind(StrEnum):
    GUERRILLA = "guerrilla"
    SPECIAL_FORCES = "special_forces"
    TCG = "tcg"


class Measure(StrEnum):
    """What a unit counts for when results are compared."""

    UNITS = "units"
    FACTORS = "factors"

    def of(self, unit: "Unit") -> int:
        return 1 if self is Measure.UNITS else unit.factor

    @property
    def other(self) -> "Measure":
        return Measure.FACTORS if self is Measure.UNITS else Measure.UNITS


@dataclass(frozen=True)
class Unit:
    """`named` is false for a unit that was only given a number here, such as G2."""

    name: str
    factor: int
    kind: Kind
    named: bool = True

    def __str__(self) -> str:
        return f"{self.name} ({self.factor})"


def fold(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


def unit_named(name: str, units: Sequence[Unit], among: str) -> Unit:
    """The unit with this name, or the only one whose name starts so."""
    key = fold(name)
    found = [unit for unit in units if fold(unit.name) == key]
    found = found or [unit for unit in units if key and fold(unit.name).startswith(key)]
    if len(found) != 1:
        cause = "fits several of" if found else "is not one of"
        raise Refused(f"{quoted(name)} {cause} {among}: use {', '.join(u.name for u in found or units)}")
    return found[0]


class _Entry(NamedTuple):
    copies: int
    name: str
    factor: int


_STEMS = {Kind.GUERRILLA: "G", Kind.SPECIAL_FORCES: "SF", Kind.TCG: "TCG"}
_LONGEST_ENTRY = 80
# A word has a letter in it and is no count such as 2x3 or x2, so a forgotten comma can't pass for a name.
_WORD = r"(?!\d*x\d*\b)\d*[^\W\d_][\w.'’-]*"
_ENTRY = re.compile(
    rf"""(?:(?P<copies>\d+)\ ?[x×*]\ ?)?
    (?:(?P<name>{_WORD}(?:\ {_WORD})*(?:\ \d+(?=\ ?[:=(]))?)(?:\ ?[:=]\ ?|\ ?(?P<bracket>\()|\ ))?
    (?P<factor>\d+)(?(bracket)\))""",
    re.VERBOSE | re.IGNORECASE,
)


def _entry(text: str) -> _Entry | None:
    match = _ENTRY.fullmatch(text) if len(text) <= _LONGEST_ENTRY else None
    return match and _Entry(int(match["copies"] or 1), match["name"] or "", int(match["factor"]))


def _entries(item: str) -> list[_Entry]:
    """What stands between two commas: one entry, or several that spaces part beyond doubt."""
    words = item.split()
    if entry := _entry(" ".join(words)):
        entries = [entry]
    else:
        entries = [entry for word in words if (entry := _entry(word))]
        if len(entries) < len(words):
            raise Refused(
                f"can't read {quoted(item)}: write a combat factor (3), NAME:FACTOR (Che:4) "
                "or COUNTxFACTOR (2x3), with commas between"
            )
        for number, word in pairwise(words):
            if number.isdecimal() and word[0].isalpha():
                raise Refused(
                    f"{quoted(item)} is ambiguous: write {number}x{word} for that many, "
                    f"or put a comma after {number} if it is a unit's factor"
                )
    if any(entry.factor > MAX_FACTOR for entry in entries):
        raise Refused(f"{quoted(item)}: a combat factor is from 0 to {MAX_FACTOR}")
    if any(entry.copies == 0 for entry in entries):
        raise Refused(f"{quoted(item)}: a count is at least 1")
    return entries


def _kind(name: str, side: Side) -> Kind:
    if any(fold(word).startswith("tcg") for word in re.split(r"[ _-]", name)):
        return Kind.TCG
    return Kind.GUERRILLA if side is Side.GUERRILLAS else Kind.SPECIAL_FORCES


def _units(entries: Sequence[_Entry], side: Side) -> Iterator[Unit]:
    """Units without a name of their own are numbered: G1, SF1, TCG1, Rangers1."""
    taken = {fold(entry.name) for entry in entries}
    for copies, name, factor in entries:
        kind = _kind(name, side)
        stem = _STEMS[kind] if fold(name) in ("", fold(_STEMS[kind])) else name
        if copies == 1 and stem != _STEMS[kind]:
            yield Unit(name, factor, kind)
            continue
        for _ in range(copies):
            numbered = next(f"{stem}{n}" for n in count(1) if fold(f"{stem}{n}") not in taken)
            taken.add(fold(numbered))
            yield Unit(numbered, factor, kind, named=False)


def read_units(lists: Iterable[str], side: Side) -> tuple[Unit, ...]:
    """One side's units, from one or more typed lists. The word `none` is an empty list."""
    text = unicodedata.normalize("NFC", ",".join(lists))
    if fold(text) == "none":
        return ()
    entries: list[_Entry] = []
    faults: list[str] = []
    for item in filter(None, map(str.strip, re.split("[,;\n]", text))):
        try:
            entries += _entries(item)
        except Refused as refusal:
            faults += refusal.faults
    total = sum(entry.copies for entry in entries)
    if total > MAX_UNITS:
        faults.append(f"{total} units are past the limit of {MAX_UNITS} a side")
    elif not entries and not faults:
        faults.append("no units are given: write their combat factors, such as 4,3,3")
    units = tuple(_units(entries, side)) if total <= MAX_UNITS else ()
    uses = Counter(fold(unit.name) for unit in units)
    repeated = {fold(unit.name): unit.name for unit in units if uses[fold(unit.name)] > 1}
    faults += [f"two units are called {name}: give each its own name" for name in repeated.values()]
    if side is Side.GUERRILLAS and any(unit.kind is Kind.TCG for unit in units):
        faults.append("TCG units are Bolivian: list them with that side")
    if faults:
        raise Refused(*(f"{side}: {fault}" for fault in faults))
    return units
