"""What counted pieces mean, alone or after a verb: "3 M26 (1 active)", "flip 2 DR"."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import AmbiguousName, InputError
from ..names import fold, shown
from .kinds import (
    ANY_CARRIER,
    ANY_PIECE,
    CASH,
    OF_FACTION,
    STATES,
    TWO_SIDED,
    Kinds,
    carriers,
    one_pool,
    turned,
    units,
)
from .phrases import Clear, Count, Flip
from .trees import Node, branches, leaves, words_of
from .vocabulary import SINGULAR
from .words import Word


def kinds_named(things: list[Word]) -> Kinds:
    """Each word narrows down what a phrase can mean, so their order is free."""
    return frozenset.intersection(*(word.meaning for word in things)) if things else ANY_PIECE


def counts_of(node: Node, text: str) -> list[Count]:
    return [count for one in branches(node, "count") for count in _counts(one, text)]


def acted(node: Node, text: str, verb: str) -> Sequence[Count | Flip | Clear]:
    """The changes that a verb makes with the pieces that follow it."""
    words = words_of(node)
    phrase = shown(text[words[0].start : words[-1].end])
    instead, becomes = branches(node, "instead"), branches(node, "becomes")
    if any(word.role == "SIGN" or (word.role == "TALLY" and word.meaning[0]) for word in words):
        raise InputError(f"{phrase} has both a verb and a sign; keep one, or put a comma between two changes")
    if bool(instead) != (verb == "replace"):
        raise InputError(f"cannot read {phrase}: write it like `replace 1 Police with 1 26July Guerrilla`")
    if verb == "flip" or verb in STATES:
        target = kinds_named(leaves(becomes[0], "THING")) if becomes else STATES.get(verb)
        return [_flip(count, text, target) for count in branches(node, "count")]
    if becomes:
        raise InputError(f"cannot read {phrase}: name the state before the piece, as in `1 Active DR`")
    signed, cleared = [], []
    for one in branches(node, "count"):
        if verb != "place" and (kinds := _all_of(one)):
            cleared.append(Clear(kinds))
        else:
            signed += [(count, 1 if verb == "place" else -1) for count in _counts(one, text)]
    signed += [(count, 1) for one in instead for count in counts_of(one, text)]
    return cleared + [replace(count, number=sign * count.number, signed=True) for count, sign in signed]


def _all_of(node: Node) -> Kinds | None:
    """The pieces of "all Troops" or "all DR", if that is all that the count says."""
    things, is_all = leaves(node, "THING"), [word.meaning for word in leaves(node, "NUMBER")] == [None]
    if not (is_all and things) or _is_cash(things) or branches(node, "parts", "rider"):
        return None
    kinds = kinds_named(things)
    return kinds if any(kinds <= of_one for of_one in OF_FACTION) else None


def _phrase(node: Node, text: str) -> str:
    words = words_of(node)
    end = words[-1].end
    return text[words[0].start : end + text.startswith(")", end)]


def _number(node: Node, phrase: str) -> tuple[int | None, int | None]:
    """The sign, if any, and the number, which is None for "all"."""
    sign = next((word.meaning for word in leaves(node, "SIGN")), None)
    for word in leaves(node, "NUMBER", "TALLY"):
        sign, number = (
            (word.meaning[0] or sign, word.meaning[1]) if word.role == "TALLY" else (sign, word.meaning)
        )
        if type(number) is int or number is None:
            return sign, number
        raise InputError(f"cannot read {shown(phrase)}: the US Alliance has a line of its own")
    things = leaves(node, "THING")
    if any(fold(word.text) in (*SINGULAR, "") for word in things):
        return sign, 1
    if kinds_named(things) == STATES["Active"]:
        raise AmbiguousName(f"{shown(phrase)} is ambiguous: write Active Support or Active Opposition")
    raise InputError(f"{shown(phrase)} doesn't say how many; put a number before it")


def _counts(node: Node, text: str) -> list[Count]:
    phrase, things = _phrase(node, text), leaves(node, "THING")
    sign, number = _number(node, phrase)
    if number is None:
        raise InputError(f"{shown(phrase)} doesn't say how many; give the number")
    if not things:
        raise InputError(f"{shown(phrase)} doesn't say of what; name the piece or marker")
    if _is_cash(things):
        named = [word for word in things if not word.meaning >= CASH]
        named += [word for rider in branches(node, "rider") for word in leaves(rider, "THING")]
        if branches(node, "parts") or any(leaves(rider, "NUMBER") for rider in branches(node, "rider")):
            raise InputError(f"cannot read {shown(phrase)}: write it like `1 Cash on Syndicate`")
        on = text[named[0].start : named[-1].end] if named else ""
        counts = [Count(carriers(on, kinds_named(named)) if named else ANY_CARRIER, number, cash=True)]
    elif kinds := kinds_named(things):
        counts = _detailed(node, text, units(kinds), number, text[things[0].start : things[-1].end])
    else:
        raise InputError(f"cannot read {shown(phrase)}: no piece is all of that; put commas between items")
    return [replace(count, number=sign * count.number, signed=True) for count in counts] if sign else counts


def _is_cash(things: list[Word]) -> bool:
    return any(word.meaning == CASH for word in things)


def _detailed(node: Node, text: str, kinds: Kinds, number: int, name: str) -> list[Count]:
    """`number` pieces in all, of which some may be set apart in brackets, or carry Cash."""
    phrase, counts, extras, left = _phrase(node, text), [], [], number
    rest = kinds
    for part in (part for parts in branches(node, "parts") for part in branches(parts, "count")):
        things, given = leaves(part, "THING"), leaves(part, "NUMBER", "TALLY")
        if _is_cash(things):
            extras.append(_cash(kinds, number, _number(part, phrase)[1] if given else None, phrase))
            continue
        some = kinds & kinds_named(things)
        share = (_number(part, phrase)[1] if given else None) if not leaves(part, "SIGN") else -1
        share = number if share is None else share
        if not some or share < 0 or branches(part, "parts"):
            fix = "brackets tell some of the pieces apart, as in `3 DR (1 Active)`; put others after a comma"
            raise InputError(f"cannot read {shown(phrase)}: {fix}")
        extras += _riders(part, text, some, share)
        if some != kinds:
            counts.append(Count(one_pool(_phrase(part, text), some), share))
            rest, left = rest - some, left - share
    if left < 0 or (left and not rest):
        raise InputError(
            f"the numbers in {shown(phrase)} don't add up; the first is how many there are in all"
        )
    if left or not counts:
        counts.insert(0, Count(one_pool(name, rest), left))
    return counts + extras + _riders(node, text, kinds, number)


def _riders(node: Node, text: str, kinds: Kinds, number: int) -> list[Count]:
    """What pieces are said to be "with": their Cash, or else other pieces."""
    counts = []
    for rider in branches(node, "rider"):
        things, phrase = leaves(rider, "THING"), _phrase(rider, text)
        if _is_cash(things):
            markers = next((word.meaning for word in leaves(rider, "NUMBER")), None)
            counts.append(_cash(kinds, number, markers, _phrase(node, text)))
        elif (
            leaves(rider, "NUMBER")
            and (kinds & kinds_named(things))
            and kinds_named(things) in STATES.values()
        ):
            raise AmbiguousName(
                f"{shown(_phrase(node, text))} is ambiguous: write it like `3 DR (1 Active)` for 3 in all, "
                "or `3 DR, 1 Active DR` for 4"
            )
        elif text[: things[0].start].rstrip().lower().endswith(" on"):
            raise InputError(f"only Cash is on a piece, unlike {shown(phrase)}; put a comma between items")
        else:
            counts += _counts(rider, text)
    return counts


def _cash(kinds: Kinds, pieces: int, markers: int | None, phrase: str) -> Count:
    if markers is None and pieces != 1:
        raise AmbiguousName(
            f"{shown(phrase)} doesn't say how much Cash; write it like `2 Syndicate with 1 Cash`"
        )
    return Count(carriers(phrase, kinds), 1 if markers is None else markers, cash=True)


def _flip(node: Node, text: str, target: Kinds | None) -> Flip:
    phrase, things = _phrase(node, text), leaves(node, "THING")
    # In "flip 2 DR Active" the last word is the new state; in "flip 2 Active DR" the first is the old one.
    if target is None and things and things[-1].meaning in STATES.values():
        if len(things) == 1:
            raise AmbiguousName(f"{shown(phrase)} is ambiguous: write it like `flip 2 DR Underground`")
        *things, target = *things[:-1], things[-1].meaning
    kinds = units(kinds_named(things)) & TWO_SIDED
    if target is not None:
        casinos = kinds_named(things) & TWO_SIDED  # "close 1 Syndicate"
        kinds = (kinds | casinos) & turned(target & TWO_SIDED)
    if not kinds or branches(node, "parts", "rider"):
        raise InputError(
            f"cannot turn over {shown(phrase)}: a Guerrilla turns Active or Underground, "
            "and a Casino open or closed"
        )
    return Flip(kinds, _number(node, phrase)[1])
