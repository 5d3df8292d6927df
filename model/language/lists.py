"""Cards and Factions, one or several."""

import re
from functools import lru_cache

from ..cards import Card
from ..errors import InputError
from ..names import CARD_NAMES, FACTION_NAMES, fold, shown
from ..pieces import FACTIONS, Faction
from .words import scan

_BETWEEN = re.compile(
    r"\([^()]*\)|([,;\n&]|\band\b"
    r"| (?=#\d+ *(?:[^\W\d]|#))|(?<=\d) (?=#)"  # before the next card's number
    r"| (?=[+-][^ >-]))",  # before the next sign
    re.I,
)
_CARD_NUMBER = re.compile(r"(?<![\w.-])(?:#|no\.? |card )? *0*([0-9]{1,3})(?:\.0)?(?!\w|\.\d)", re.I)
_EVERYONE = ("all", "everyone", "everybody", "allfour", "all4", "allfactions")
_NOBODY = ("none", "nobody", "noone")


def split_list(text: str) -> list[str]:
    """The items of a list, parted by commas or "and" outside brackets."""
    items, start = [], 0
    for found in _BETWEEN.finditer(text):
        if found[1]:
            items.append(text[start : found.start()])
            start = found.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]


@lru_cache(maxsize=256)
def split_arrow(text: str) -> tuple[str, str]:
    """The old and new names of "Firm -> Reluctant". The old one may be left out."""
    arrow = next((word for word in scan(text) if word.role == "TO"), None)
    return (text[: arrow.start].strip(), text[arrow.end :].strip()) if arrow else ("", text)


def read_card(text: str) -> Card:
    """A card by its number, by any words that pick it out, or by both. Its Faction order may follow."""
    name, _, order = text.partition("(")
    if order.count(",") == len(FACTIONS) - 1:
        card = read_card(name.strip())
        if tuple(map(FACTION_NAMES.find, order.split(","))) != card.order:
            raise InputError(f"the order on {card} is {', '.join(map(str, card.order))}; check the card")
        return card
    numbers = list(_CARD_NUMBER.finditer(text))
    name = _CARD_NUMBER.sub("", text).strip(" .:()-")
    if len(numbers) > 1 or any(map(str.isdecimal, name)) or re.match(r"\+|-\S", text):
        raise InputError(f"unknown card {shown(text)}: write its name, or its number from 1 to 48")
    if not numbers:
        return CARD_NAMES.find(text)
    card = CARD_NAMES.exact(numbers[0][1])
    if card is None:
        raise InputError(f"unknown card {shown(text)}: the Events are numbered from 1 to 48")
    if fold(name) and card not in CARD_NAMES.matches(name):
        raise InputError(f"card {numbers[0][1]} is {card}, not {shown(name)}; give the name or the number")
    return card


def read_factions(text: str) -> list[Faction]:
    """Factions in a list or side by side; or `none`, `all`, or `all but` some."""
    everyone, *left_out = re.split(r"(?i)\b(?:but|except)\b", text, maxsplit=1)
    if fold(everyone) in _EVERYONE:
        return [faction for faction in FACTIONS if not left_out or faction not in read_factions(left_out[0])]
    if fold(text) in _NOBODY:
        return []
    factions = []
    for item in split_list(text.replace("+", ",").replace("/", ",")) or [text]:
        words = item.split()
        while words:
            size = next(
                (n for n in range(min(4, len(words)), 1, -1) if FACTION_NAMES.matches(" ".join(words[:n]))), 1
            )
            factions.append(FACTION_NAMES.find(" ".join(words[:size])))
            words = words[size:]
    return factions or [FACTION_NAMES.find(text)]
