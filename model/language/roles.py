"""Where a word can have two roles in a line, its neighbours choose."""

from functools import lru_cache

from ..errors import InputError
from ..names import fold
from ..pieces import FACTIONS
from .kinds import OF_FACTION, STATES, Kinds
from .words import NO_WORD, Word, scan

_ENDS = ("", "_COMMA", "_AND", "_CLOSE")
_COUNT_STARTS = ("NUMBER", "THING")


def in_a_line(text: str, has_heading: bool) -> list[Word]:
    """The words of a line, each in the role that its neighbours give it."""
    words = _bracketed(_joined(scan(text)))
    is_listing = has_heading or (words[0].role == "SPACE" if words else False)
    verb, signed, kept = None, False, []
    for index, word in enumerate(words):
        last = kept[-1] if kept else NO_WORD
        after, later = [*words[index + 1 : index + 3], NO_WORD, NO_WORD][:2]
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
            case "_COLON" if last.role in ("LEVEL", "CONTROL") and kept[-2:][0].role == "HEADING":
                pass  # "Havana (AS): 5T"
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


def _bracketed(words: list[Word]) -> list[Word]:
    """The brackets that "3 DR, 1 of them Active" and "3 DR, of which 1 Active" do without."""
    kept: list[Word] = []
    is_open = False
    for word in words:
        if word.role == "among" and kept and not is_open:
            number = [kept.pop()] if kept[-1].role == "NUMBER" else []
            if kept and kept[-1].role == "_COMMA":
                kept.pop()
            kept += [Word("_OPEN", None, "", word.start), *number]
            is_open = True
            continue
        if is_open and word.role in ("_COMMA", "_AND"):
            kept.append(Word("_CLOSE", None, "", word.start))
            is_open = False
        kept.append(word)
    return [*kept, Word("_CLOSE", None, "", kept[-1].end)] if is_open else kept


def _joined(words: list[Word]) -> list[Word]:
    """A Faction goes with its "Control" or "Resources", and a level needs no brackets."""
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else NO_WORD
        if word.role in ("controls", "resources") and last.role == "THING" and last.meaning in OF_FACTION:
            last.role = "CONTROL" if word.role == "controls" else "TRACK"
            last.meaning = FACTIONS[OF_FACTION.index(last.meaning)]
            last.text = f"{last.text} {word.text}"
        elif word.role == "comparison" and last.role == "NUMBER":  # "2 more Troops"
            joined.insert(-1, Word("SIGN", word.meaning, "", last.start))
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
