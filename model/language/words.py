"""From text to words. The longest name wins."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ..names import LEVEL_NAMES, SPACE_NAMES, fold
from .kinds import STATES, Kinds
from .vocabulary import MARKS, THINGS, WORDS, Sense

_ATOM = re.compile(r"\d{1,9}(?:\.\d+)?(?!\d)|\d+|[^\W\d_]+(?:['’][^\W\d_]+)?|--? ?>|=>|\n|\S")
_LONGEST_NAME = 5  # atoms


@dataclass
class Word:
    """`role` is a terminal of the grammar, or "unknown"."""

    role: str
    meaning: Any
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


NO_WORD = Word("", None, "", 0)  # beyond either end of a line


class _Atom(NamedTuple):
    letters: str  # none for punctuation
    start: int
    end: int


def scan(text: str, own: Mapping[str, Sense] = {}) -> list[Word]:
    """Each word in its first sense, which is that of `own` if it is there."""
    atoms = [_Atom(fold(found[0]), *found.span()) for found in _ATOM.finditer(text)]
    words, index = [], 0
    while index < len(atoms):
        size, (role, meaning) = _longest(text, atoms, index, words[-1].role if words else "", own)
        start, end = atoms[index].start, atoms[index + size - 1].end
        if role != "filler":
            words.append(Word(role, meaning, text[start:end], start))
        index += size
    return words


def _longest(
    text: str, atoms: list[_Atom], index: int, last: str, own: Mapping[str, Sense]
) -> tuple[int, Sense]:
    first = text[atoms[index].start : atoms[index].end]
    if not atoms[index].letters:
        return 1, MARKS.get(first, ("unknown", None))
    for size in reversed(list(_runs(text, atoms, index))):
        phrase = text[atoms[index].start : atoms[index + size - 1].end]
        if size == 1 and first[0].isdecimal():
            whole, _, fraction = first.partition(".")
            return 1, ("unknown", None) if fraction.strip("0") or len(whole) > 9 else ("NUMBER", int(whole))
        following = text[atoms[index + size - 1].end :].lstrip()
        by_a_space = last in ("IN", "FROM", "TO") or following.startswith(("->", "→", ">", ":"))
        if sense := (own.get(spelt(phrase)) if own else None) or _sense(phrase, last == "NUMBER", by_a_space):
            return size, sense
    return 1, ("unknown", None)


def spelt(phrase: str) -> str:
    """Folded word by word, so that "the M" of "the M26" is not "them"."""
    return " ".join(map(fold, phrase.replace("-", " ").split()))


def _runs(text: str, atoms: list[_Atom], index: int) -> Iterator[int]:
    """The lengths of the runs of atoms that could be one name, as "m26_bases" or "La Habana" is."""
    for size, atom in enumerate(atoms[index : index + _LONGEST_NAME], 1):
        if atom.letters:
            yield size
        elif text[atom.start : atom.end] not in "-_" or text[atom.start - 1].isspace():
            return


@lru_cache(maxsize=2048)
def _sense(phrase: str, counted: bool, by_a_space: bool) -> Sense | None:
    letters, is_one_word = fold(phrase), len(phrase.split()) == 1
    if letters == "m267" and not is_one_word:  # "M26 7" is a Faction and its Resources
        return None
    if letters == "a" and counted:
        return "THING", STATES["Active"]
    if letters in WORDS:
        return WORDS[letters]
    things = [kinds for name, kinds in THINGS.items() if name.startswith(letters)]
    if not (is_one_word or letters.startswith("26j")) or letters.isdecimal():
        things = []
    if not counted and (level := LEVEL_NAMES.exact(phrase)) is not None:
        return "LEVEL", level
    spaces = SPACE_NAMES.matches(phrase)
    if spaces and (by_a_space or not things or SPACE_NAMES.exact(phrase)):
        return "SPACE", spaces
    if things and (counted or len(letters) > 1 or not LEVEL_NAMES.matches(phrase)):
        return "THING", frozenset().union(*things)
    if levels := LEVEL_NAMES.matches(phrase):
        return "LEVEL", levels[0] if len(levels) == 1 else None
    if phrase.isalpha() and (kinds := _run_together(letters)):
        return "THING", kinds
    return None


def _run_together(letters: str) -> Kinds:
    """Whole words with no space between, as in "DRbase"."""
    first = max((name for name in THINGS if len(name) > 1 and letters.startswith(name)), key=len, default="")
    if not first or first == letters or len(letters) > 60:
        return THINGS.get(letters, frozenset())
    return THINGS[first] & _run_together(letters[len(first) :])
