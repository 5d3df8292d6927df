"""The words for what is in a space: "2 DR Guerrillas", "+1 Terror", "3 Troops Havana -> La Habana"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...graph.spaces import Space
from ...model.errors import AmbiguousName, InputError
from ...model.names import LEVEL_NAMES, SPACE_NAMES, fold
from ...model.pieces import CARRIERS, DR, GOVT, M26, PIECES, SYNDICATE, Piece, Pool
from .entries import shown

Kinds = frozenset[str]  # the fields of a Stack that some words could mean

ARROW = re.compile(r"-{1,2} ?>|=>|[→⟶➔➜>]|\bto\b", re.IGNORECASE)
SEPARATOR = re.compile(r"[,;\n&]|\band\b", re.IGNORECASE)
PIECE_KEYS = {piece.key: piece for piece in PIECES}


def _kinds(pieces: Iterable[Piece]) -> Kinds:
    return frozenset(piece.key for piece in pieces)


CARRIER_KINDS = _kinds(CARRIERS)
_GUERRILLAS = _kinds(piece for piece in PIECES if piece.is_guerrilla)
_OF_FACTION = [_kinds(piece for piece in PIECES if piece.faction is f) for f in (GOVT, M26, DR, SYNDICATE)]
_OF_POOL = [_kinds(piece for piece in PIECES if piece.pool is pool) for pool in Pool]

# Each word narrows down what a phrase can mean, so their order is free.
_WORDS = {
    word: frozenset(kinds)
    for words, kinds in {
        "govt government gov": _OF_FACTION[GOVT],
        "26july m26 m267 july26 26thofjuly 26thjuly 26julymovement": _OF_FACTION[M26],
        "dr directorio directoriorevolucionario": _OF_FACTION[DR],
        "syndicate syn": _OF_FACTION[SYNDICATE],
        "troop troops": {"troops"},
        "police": {"police"},
        "cube cubes": {"troops", "police"},
        "guerrilla guerrillas guerilla guerillas": _GUERRILLAS,
        "underground ug": _kinds(piece for piece in PIECES if piece.is_underground),
        "active": _kinds(piece for piece in PIECES if piece.is_active),
        "base bases": _kinds(piece for piece in PIECES if piece.is_base),
        "casino casinos": _OF_POOL[Pool.CASINOS],
        "open": {"open_casinos"},
        "closed": {"closed_casinos"},
        "terror": {"terror"},
        "sabotage sabotaged": {"sabotage"},
        "cash": {"cash"},
        "marker markers": {"terror", "sabotage", "cash"},
        "support level": {"support"},
    }.items()
    for word in words.split()
}
_NUMBERS = {"no": 0, "a": 1, "an": 1} | {
    word: count for count, word in enumerate(("zero", "one", "two", "three", "four", "five", "six"))
}
_COUNT = re.compile(
    rf"(?!26 ?(?:th|july))([0-9]{{1,6}}(?![0-9.])|(?:{'|'.join(_NUMBERS)})\b) *(?:[x×] )?", re.I
)
_SINGULAR = re.compile(r"\b(?:troop|guerr?illa|base|casino|terror|cash)\b|^sab", re.IGNORECASE)


class Count(NamedTuple):
    """So many of a piece or marker, or with `cash` so many Cash markers on one. Signed, it is a change."""

    kinds: Kinds
    number: int
    signed: bool = False
    cash: bool = False


class Level(NamedTuple):
    """A level of Support. Written with an arrow it is a change, perhaps from a stated `old` level."""

    new: int
    signed: bool = False
    old: int | None = None


class Move(NamedTuple):
    what: Count
    origin: Space
    destination: Space


@lru_cache(maxsize=512)  # a saved game repeats the same few keys thousands of times
def meanings(phrase: str) -> Kinds:
    """All that a phrase could name; empty if it is not understood."""
    words = [fold(word) for word in re.split(r"[\s_/()-]+", phrase[:80])]
    letters, ends = "".join(words), list(accumulate(map(len, words)))
    found: list[Kinds] = []
    start = 0
    while start < len(letters):
        typed = letters[start : next(end for end in ends if end > start)]
        known = max((word for word in _WORDS if letters.startswith(word, start)), key=len, default="")
        longer = [kinds for word, kinds in _WORDS.items() if word.startswith(typed)]
        if longer and len(typed) > len(known):
            found.append(frozenset().union(*longer))
            start += len(typed)
        elif known:
            found.append(_WORDS[known])
            start += len(known)
        else:
            return frozenset()
    return frozenset.intersection(*found) if found and len(phrase) <= 80 else frozenset()


def one_pool(phrase: str, kinds: Kinds) -> Kinds:
    """`kinds`, if they differ at most in state. An Insurgent Faction's name alone means its Guerrillas."""
    if kinds in _OF_FACTION[M26:]:
        return kinds & _GUERRILLAS
    if len(kinds) > 1 and kinds not in _OF_POOL:
        raise AmbiguousName(f"{shown(phrase)} is ambiguous: write {either(kinds)}")
    return kinds


def either(kinds: Kinds) -> str:
    names = [piece.label for piece in PIECES if piece.key in kinds]
    return " or ".join(names + sorted(kind.title() for kind in kinds - PIECE_KEYS.keys()))


def carriers(phrase: str) -> Kinds:
    """The pieces that Cash said to be on `phrase` could be on."""
    kinds = meanings(phrase)
    if not kinds & CARRIER_KINDS:
        fix = "name a Guerrilla or cube, such as Syndicate or Police"
        raise InputError(f"Cash cannot ride on {shown(phrase)} (4.5.2); {fix}")
    return kinds & CARRIER_KINDS


def read_level(text: str) -> Level:
    *old, new = ARROW.split(re.sub(r"(?i)^now\b", "->", text), maxsplit=1)
    return Level(LEVEL_NAMES.find(new), bool(old), LEVEL_NAMES.find(old[0]) if old and fold(old[0]) else None)


def read_item(text: str) -> Count | Level:
    """One item of a space's line."""
    if ARROW.search(text) or LEVEL_NAMES.matches(text) or re.match(r"(?i)now\b", text):
        if text[0] in "+-" and not ARROW.match(text):
            raise InputError(f"a level takes no sign: write {shown(text)} like `Neutral -> Passive Support`")
        return read_level(text)
    return read_count(text)


def read_count(text: str) -> Count:
    sign = text[0] if text.startswith(("+", "-")) else ""
    phrase = text.removeprefix(sign).strip()
    number = 1
    if counted := _COUNT.match(phrase):
        number = int(counted[1]) if counted[1].isdigit() else _NUMBERS.get(counted[1].casefold(), 1)
        phrase = phrase[counted.end() :]
    what, *carrier = re.split(r"(?i)\b(?:on|with)\b", phrase, maxsplit=1)
    kinds = meanings(what)
    if not carrier and (owner := re.fullmatch(r"(?i)(.+) cash(?: markers?)?", phrase)):
        kinds, carrier = _WORDS["cash"], [owner[1]]
    if kinds == _WORDS["cash"]:
        kinds, cash = (carriers(carrier[0].strip()) if carrier else CARRIER_KINDS), True
    elif kinds and not carrier and kinds != _WORDS["support"]:
        kinds, cash = one_pool(phrase, kinds), False
    else:
        raise InputError(
            f"cannot read {shown(text)}: write items such as Passive Support, 3 Troops, 2 DR Guerrillas, "
            "1 Active 26July, 1 Govt Base, 1 Closed Casino, 1 Terror, Sabotage or 1 Cash on Syndicate, "
            "with commas between"
        )
    if not counted and not _SINGULAR.search(phrase):
        raise InputError(f"{shown(text)} doesn't say how many; put a number before it")
    return Count(kinds, -number if sign == "-" else number, bool(sign), cash)


def read_moves(text: str) -> list[Move]:
    """Moves of one or more kinds of piece along one route."""
    example = "write it like `3 Troops Havana -> La Habana`"
    sides = ARROW.split(text)
    *others, last = [part.strip() for part in SEPARATOR.split(sides[0])]
    words = [word for word in last.replace(":", " ").split() if word.casefold() != "from"]
    # The origin is the longest ending that names a space, since no space starts like a piece's last word.
    cuts = [cut for cut in range(1, len(words))[:12] if SPACE_NAMES.matches(" ".join(words[cut:]))]
    if len(sides) != 2 or len(words) < 2:
        raise InputError(f"cannot read the move {shown(text)}: {example}")
    known = [cut for cut in range(2, len(words))[:12] if meanings(words[cut - 1])]
    cut = cuts[0] if cuts else max(known, default=len(words) - 1)
    origin, destination = SPACE_NAMES.find(" ".join(words[cut:])), SPACE_NAMES.find(sides[1].strip())
    if origin is destination:
        raise InputError(f"the move {shown(text)} ends where it starts; name two spaces")
    counts = [read_count(part) for part in (*others, " ".join(words[:cut])) if part]
    if any(count.signed or not count.kinds <= PIECE_KEYS.keys() for count in counts):
        raise InputError(f"a move takes a plain number of pieces or Cash, unlike {shown(text)}: {example}")
    return [Move(count, origin, destination) for count in counts]
