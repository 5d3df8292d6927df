"""From text to words. The longest name wins, and where a word has two roles its neighbours choose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ..errors import InputError
from ..names import LEVEL_NAMES, SPACE_NAMES, fold
from ..pieces import FACTIONS
from .kinds import OF_FACTION, STATES, Kinds
from .vocabulary import MARKS, THINGS, WORDS, Sense

_ATOM = re.compile(r"\d{1,9}(?:\.\d+)?(?!\d)|\d+|[^\W\d_]+(?:['’][^\W\d_]+)?|--? ?>|=>|\n|\S")
_LONGEST_NAME = 5  # atoms
_ENDS = ("", "_COMMA", "_AND", "_CLOSE")
_COUNT_STARTS = ("NUMBER", "THING")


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


class _Atom(NamedTuple):
    letters: str  # none for punctuation
    start: int
    end: int


_NO_WORD = Word("", None, "", 0)


def scan(text: str) -> list[Word]:
    """Each word in its first sense."""
    atoms = [_Atom(fold(found[0]), *found.span()) for found in _ATOM.finditer(text)]
    words, index = [], 0
    while index < len(atoms):
        size, (role, meaning) = _longest(text, atoms, index, words[-1].role if words else "")
        start, end = atoms[index].start, atoms[index + size - 1].end
        if role != "filler":
            words.append(Word(role, meaning, text[start:end], start))
        index += size
    return words


def _longest(text: str, atoms: list[_Atom], index: int, last: str) -> tuple[int, Sense]:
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
        if sense := _sense(phrase, last == "NUMBER", by_a_space):
            return size, sense
    return 1, ("unknown", None)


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


def in_a_line(text: str, has_heading: bool) -> list[Word]:
    """The words of a line, each in the role that its neighbours give it."""
    words = _joined(scan(text))
    is_listing = has_heading or (words[0].role == "SPACE" if words else False)
    verb, signed, kept = None, False, []
    for index, word in enumerate(words):
        last = kept[-1] if kept else _NO_WORD
        after, later = [*words[index + 1 : index + 3], _NO_WORD, _NO_WORD][:2]
        match word.role:
            case "SPACE" if last.role in ("", "_COMMA") or (
                after.role == "_COLON" and last.role != "TO_SPACE"
            ):
                word.role = "HEADING"
            case "_WITH" | "TO" if after.role == "SPACE":
                word.role = "IN" if word.role == "_WITH" else "TO_SPACE"
            case "_WITH" | "TO" if verb == "replace":
                word.role = "_FOR"
            case "TO" if after.role == "THING":
                word.role = "_TO_STATE"
            case "FROM" if after.role == "THING":
                word.role = "_WITH"
            case "_COLON" if last.role not in ("HEADING", "SPACE", "TRACK") and not _is_a_tally(after, later):
                word.role = "misplaced"
            case "_AND" if after.role not in _COUNT_STARTS:
                word.role = "_COMMA"
            # In "3 Troops, 2 Police Havana -> Oriente", the comma does not end the move.
            case "_COMMA" if after.role in _COUNT_STARTS and last.role != "SPACE" and word.text == ",":
                word.role = word.role if is_listing else "_AND"
            case "THING" if last.role in _ENDS and after.role == "NUMBER" and later.role == "THING":
                if state := {"open": "Open", "closed": "Closed"}.get(fold(word.text)):
                    word.role, word.meaning = "VERB", state
            case "VERB" if last.role == "NUMBER" and after.role == "THING" and word.meaning in STATES:
                word.role, word.meaning = "THING", STATES[word.meaning]
            case "VERB" if last.role in (*_COUNT_STARTS, "_CLOSE") and after.role != "NUMBER":
                word.role = "DONE"
            case "THING" if last.role == "DONE":
                kept.append(Word("_TO_STATE", None, "", word.start))
            case "NUMBER" if after.role in _ENDS and _is_after_a_thing(kept):
                sign = kept.pop().meaning if last.role == "SIGN" else None
                word.role, word.meaning = "TALLY", (sign, word.meaning)
            case "SIGN" if last.role not in (*_ENDS, "_COLON", "_OPEN") and not signed:
                if not _is_a_sign(text, word, last, after):
                    word.role = "_COMMA"
        signed |= word.role in ("SIGN", "VERB")
        verb = word.meaning if word.role == "VERB" else None if word.role in ("_COMMA", "_FOR") else verb
        kept.append(word)
    return [word for word in kept if word.role != "_COLON"]


def _is_a_tally(word: Word, after: Word) -> bool:
    return word.role == "SIGN" or (word.role == "NUMBER" and after.role in _ENDS)


def _is_after_a_thing(kept: list[Word]) -> bool:
    """Whether a number here would be the count of "Troops 3", "Troops: 3" or "Troops +3"."""
    return next((word.role for word in kept[:-4:-1] if word.role not in ("SIGN", "_COLON")), "") == "THING"


def _is_a_sign(text: str, word: Word, last: Word, after: Word) -> bool:
    """In the middle of a line, + can be "and", and - a dash. Neither is guessed at."""
    if after.role not in _COUNT_STARTS:
        return False
    if (word.end == after.start and last.end < word.start) or (word.meaning > 0 and last.role == "TRACK"):
        return True
    if word.meaning > 0 and last.role in ("THING", "_CLOSE"):
        return False
    what = text[after.start :].partition(",")[0][:40]
    fix = f"write `, {word.text}{what}` for a change, or `, {what}` for what is there"
    if last.role in ("HEADING", "TRACK"):
        fix = fix.replace("`, ", f"`{last.text}: ")
    raise InputError(f"the {word.text} before {what!r} may be a sign or only part the items; {fix}")


def _joined(words: list[Word]) -> list[Word]:
    """A Faction goes with its "Control" or "Resources", and a level needs no brackets."""
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else _NO_WORD
        if word.role in ("controls", "resources") and last.role == "THING" and last.meaning in OF_FACTION:
            last.role = "CONTROL" if word.role == "controls" else "TRACK"
            last.meaning = FACTIONS[OF_FACTION.index(last.meaning)]
            last.text = f"{last.text} {word.text}"
        elif word.role == "_CLOSE" and last.role in ("LEVEL", "CONTROL") and len(joined) > 1:
            joined += [] if joined[-2].role == "_OPEN" and joined.pop(-2) else [word]
        elif word.text == "-" and last.end == word.start and last.role == "THING":
            joined.append(Word("hyphen", None, "-", word.start))
        elif last.role == "hyphen":
            joined[-1:] = [word] if word.role == "THING" else [Word("SIGN", -1, "-", last.start), word]
        else:
            joined.append(word)
    return joined


@lru_cache(maxsize=512)  # a saved game repeats the same few keys thousands of times
def meanings(phrase: str) -> Kinds:
    """All that a piece's or marker's name could mean; empty if it is no such name."""
    words = [word for word in _joined(scan(phrase[:80])) if word.role not in ("_OPEN", "_CLOSE")]
    if not words or len(phrase) > 80 or any(word.role != "THING" for word in words):
        return frozenset()
    return frozenset.intersection(*(word.meaning for word in words))
