"""What a line means: from the grammar's tree to phrases."""

from collections.abc import Iterator
from functools import lru_cache

from ...graph.spaces import Space
from ..errors import AmbiguousName, InputError
from ..names import LEVEL_NAMES, SPACE_NAMES, Names, fold, shown
from ..pieces import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, LEVELS, Alliance
from .counts import acted, counts_of, kinds_named
from .grammar import Unexpected, parse
from .kinds import ANY_PIECE, Kinds
from .phrases import Amount, Control, Count, Empty, Item, Level, Line, Located, Route, Shift, Track
from .roles import in_a_line
from .trees import Node, branches, leaves, words_of
from .vocabulary import THING_LABELS
from .words import Word, scan

_MOVE = "write it like `3 Troops Havana -> La Habana`"
_ITEMS = (
    "write items such as Passive Support, 3 Troops, 2 DR Guerrillas, 1 Active 26July, 1 Govt Base, "
    "1 Closed Casino, 1 Terror, Sabotage or 1 Cash on Syndicate, with commas between"
)
_SENTENCES = "write it like `Havana: +2 Troops`, `flip 1 DR in Havana` or `3 Troops Havana -> La Habana`"


@lru_cache(maxsize=1024)
def read_line(text: str, here: Space | None = None) -> Line:
    """All that a line says. What names no space is said of `here`, or of the line's heading."""
    words = in_a_line(text, has_heading=here is not None)
    try:
        tree = parse(words, "line")
    except Unexpected as error:
        raise _unreadable(text, words, error.word or words[-1], _ITEMS if here else _SENTENCES) from None
    said: list[Located | Route | Track] = []
    onward, heading, before = None, None, 0
    for clause in tree.children:
        if not hasattr(clause, "data"):
            said.append(_at(here, Empty(), text))
        elif clause.data == "heading":
            last = words_of(clause)[-1]
            if here and (not text[last.end :].lstrip().startswith(":") or (heading and len(said) == before)):
                raise InputError(
                    f"{shown(last.text)} stands among the items of {here}; give each space a line"
                )
            here, onward = [*map(_space, leaves(clause, "HEADING", "SPACE")), None][:2]
            heading, before = clause, len(said)
        elif clause.data == "track":
            said.append(_track(clause))
        elif clause.data == "pieces":
            said += _pieces(clause, text, here, onward)
        else:
            spaces = set(map(_space, leaves(clause, "SPACE"))) or {here}
            said += [_at(space, _marking(clause), text) for space in spaces]
    if heading and len(said) == before:
        raise InputError(f"nothing is said of {here}; write `empty`, what it holds, or what changed")
    return tuple(said)


def read_amount(text: str) -> Amount:
    """A number, a change such as +4, or 14 -> 4."""
    if text.isdecimal() and len(text) < 10:
        return Amount(int(text))
    try:
        return _amount(parse(scan(text), "amount"))
    except (Unexpected, InputError):
        raise InputError(f"{shown(text)} is not a whole number; write one in digits, such as 3") from None


def read_tallies(text: str, example: str) -> list[tuple[str, Kinds, Amount]]:
    """Names with a number each, as in "Govt 18, DR 4": each name as typed, and what it could mean."""
    words = [word for word in scan(text) if word.role not in ("resources", "_COLON", "_COMMA", "_AND")]
    if not any(map(str.isalpha, text)):
        raise InputError(f"{shown(text)} doesn't say which number is which; write it like `{example}`")
    try:
        tree = parse(words, "tallies")
    except Unexpected:
        raise InputError(f"cannot read {shown(text)}: write it like `{example}`") from None
    tallies = []
    for tally in tree.children:
        things, amount = leaves(tally, "THING"), _amount(branches(tally, "amount")[0])
        name = text[things[0].start : things[-1].end]
        if f"{name}-" in text or f"{name} - " in text:
            raise InputError(f"the - after {shown(name)} may be a sign or a dash; write it like `{example}`")
        tallies.append((name, kinds_named(things), amount))
    return tallies


def _unreadable(text: str, words: list[Word], word: Word, fix: str) -> InputError:
    """It quotes the item that holds the word, or a word that is not of the language."""
    word = next((one for one in words if one.role == "unknown"), word)
    commas = [one for one in words if one.text in (",", ";", "\n") and one is not word]
    start = max((one.end for one in commas if one.end <= word.start), default=0)
    end = min((one.start for one in commas if one.start >= word.end), default=len(text))
    known = (*THING_LABELS, *LEVELS.values(), *SPACE_NAMES.labels.values(), "Flip", "Place", "Remove", "Move")
    if word.role == "unknown" and len(word.text) > 2:
        close = Names("word", {label: label for label in known}).nearest(word.text)
        fix = f"for {shown(word.text)}, did you mean {' or '.join(close)}?" if close else fix
    elif word.role == "LEVEL" and any(one.role == "SIGN" and start <= one.start < end for one in words):
        fix = "a level takes no sign; write it like `Neutral -> Passive Support`"
    return InputError(f"cannot read {shown(text[start:end].strip())}: {fix}")


def _space(word: Word) -> Space:
    return word.meaning[0] if len(word.meaning) == 1 else SPACE_NAMES.find(word.text)


def _at(space: Space | None, item: Item, text: str) -> Located:
    if space is None:
        raise InputError(f"{shown(text)} names no space; {_SENTENCES}")
    return Located(space, item)


def _amount(node: Node, of_alliance: bool = False) -> Amount:
    *old, new = numbers = [word.meaning for word in leaves(node, "NUMBER")]
    signs = leaves(node, "SIGN")
    if any(number is None or isinstance(number, Alliance) != of_alliance for number in numbers) or (
        signs and of_alliance
    ):
        raise InputError("the US Alliance is Firm, Reluctant or Embargoed, and any other track a number")
    return Amount(signs[0].meaning * new, True) if signs else Amount(new, False, old[0] if old else None)


def _track(node: Node) -> Track:
    name = leaves(node, "TRACK")[0].meaning
    return Track(name, _amount(branches(node, "amount")[0], name == "US Alliance"))


def _marking(node: Node) -> Item:
    """A level, a shift, or a word on Control."""
    if leaves(node, "CONTROL"):
        return Control(leaves(node, "CONTROL")[-1].meaning)
    *old, new = leaves(node, "LEVEL")
    steps = [word.meaning for word in leaves(node, "NUMBER")]
    if leaves(node, "TOWARD") or (steps and not old):
        ends = {"s": ACTIVE_SUPPORT, "o": ACTIVE_OPPOSITION}  # "toward Support"
        toward = ends.get(fold(new.text)[0]) if new.meaning is None else new.meaning
        if None in steps:
            raise InputError("say how many levels it shifts, or name the new level")
        return Shift(_level(new) if toward is None else toward, *steps)
    return Level(_level(new), bool(leaves(node, "TO", "SET")), _level(old[0]) if old else None)


def _level(word: Word) -> int:
    return LEVEL_NAMES.find(word.text) if word.meaning is None else word.meaning


def _pieces(node: Node, text: str, here: Space | None, onward: Space | None) -> Iterator[Located | Route]:
    words = words_of(node)
    phrase = text[words[0].start : words[-1].end]
    verbs = {word.meaning for word in leaves(node, "VERB", "DONE")}
    if len(verbs) > 1:
        raise InputError(f"{shown(phrase)} has two verbs; put a comma between the two things done")
    verb = verbs.pop() if verbs else "flip" if branches(node, "becomes") else None
    places: list[tuple[str, Space]] = [
        (words_of(where)[0].role, _space(words_of(where)[-1])) for where in branches(node, "where")
    ]
    ends = [space for role, space in places if role == "TO_SPACE"] or ([onward] if onward else [])
    starts = [space for role, space in places if role != "TO_SPACE"]
    if len(starts) > 1 or len(ends) > 1:
        raise InputError(f"cannot tell the spaces of {shown(phrase)} apart: {_MOVE}")
    comes_from = any(role == "FROM" for role, _ in places)
    if verb == "move" or (verb is None and (ends or comes_from) and not _is_signed(node)):
        yield from _routes(node, text, phrase, (starts or [here])[0], (ends or [here])[0])
        return
    if (ends and (starts or verb not in ("place", None))) or (comes_from and verb == "place"):
        raise InputError(f"cannot read the move {shown(phrase)}: {_MOVE}")
    space = (starts or ends or [here])[0]
    if here and space is not here:
        raise AmbiguousName(f"{shown(phrase)} stands on the line of {here}; for a move, {_MOVE}")
    items = acted(node, text, verb) if verb else counts_of(node, text)
    yield from (_at(space, item, phrase) for item in items)


def _is_signed(node: Node) -> bool:
    return any(word.role == "SIGN" for word in words_of(node))


def _routes(node: Node, text: str, phrase: str, origin: Space | None, end: Space | None) -> list[Route]:
    if origin is None or end is None or branches(node, "becomes", "instead"):
        raise InputError(f"cannot read the move {shown(phrase)}: {_MOVE}")
    if origin is end:
        raise InputError(f"the move {shown(phrase)} ends where it starts; name two spaces")
    counts: list[Count] = counts_of(node, text)
    if any(count.signed or not count.kinds <= ANY_PIECE for count in counts):
        raise InputError(f"a move takes a plain number of pieces or Cash, unlike {shown(phrase)}: {_MOVE}")
    return [Route(count, origin, end) for count in counts]
