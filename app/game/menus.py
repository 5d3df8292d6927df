"""Numbered options, and which of them a typed line means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...model.errors import InputError
from ...model.names import CARD_NAMES, fold
from .running import Question

_AMOUNT = re.compile(r"\b\d+\b")


def _words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s,:/-]+", text)) if word]


def _abbreviates(typed: list[str], label: str) -> bool:
    """Whether the typed words begin words of the label, in order. An amount must be whole."""
    left = iter(_words(label))
    return all(any(w == word or (w.startswith(word) and not w.isdecimal()) for w in left) for word in typed)


@dataclass(frozen=True)
class Menu:
    labels: Sequence[str]

    @cached_property
    def keys(self) -> list[int]:
        """Each option's number. Where options are amounts of one thing, 3 always means three of it."""
        amounts = {
            index: int(found[0])
            for index, label in enumerate(self.labels)
            if len(found := _AMOUNT.findall(label)) == 1
        }
        things = {re.sub(r"\b\d+\b|s\b", "", self.labels[index]) for index in amounts}
        if len(things) != 1 or not 1 < len(amounts) == len(set(amounts.values())):
            return list(range(1, len(self.labels) + 1))
        spare = iter(range(max(amounts.values()) + 1, max(amounts.values()) + 1 + len(self.labels)))
        return [amounts[index] if index in amounts else next(spare) for index in range(len(self.labels))]

    def line(self, index: int) -> str:
        return f"{self.keys[index]:>2}) {self.labels[index]}"

    def matches(self, text: str) -> list[int]:
        """The options that fit best: by number, whole, by how they begin, or by their words' beginnings."""
        key, typed = fold(text), _words(text)
        if not key:
            return []
        if text.strip().isdecimal() and len(key) < 9:
            by_key = [index for index, number in enumerate(self.keys) if number == int(key)]
            if by_key or not any(label.startswith("26July") for label in self.labels):
                return by_key
        tests = (
            lambda label: fold(label) == key,
            lambda label: fold(label).startswith(key),
            lambda label: _abbreviates(typed, label),
        )
        found = ([index for index, label in enumerate(self.labels) if test(label)] for test in tests)
        return next(filter(None, found), [])

    def find(self, text: str) -> int:
        found = self.matches(text)
        if len(found) == 1:
            return found[0]
        shown = repr(text[:60])
        if found:
            raise InputError(f"{shown} fits several options:", *(f"  {self.line(index)}" for index in found))
        raise InputError(f"{shown} is not on offer: give an option's number or first letters")


def label_meant(question: Question, option: int | str) -> str:
    """The option that an index, or a typed answer, picks out."""
    labels = question.options
    if not isinstance(option, str):
        if not isinstance(option, int) or option not in range(len(labels)):
            raise InputError(f"{question.prompt}: answer with an index below {len(labels)}")
        return labels[option]
    menu = Menu(labels)
    if question.kind != "card":
        return labels[menu.find(option)]
    # A number is the card's own, and any word of a name will do.
    found = [] if option.strip().isdecimal() or CARD_NAMES.matches(option) else menu.matches(option)
    if len(found) > 1:
        raise InputError(
            f"{option[:60]!r} is ambiguous: write {' or '.join(labels[index] for index in found)}"
        )
    card = CARD_NAMES.find(labels[found[0]] if found else option)
    if card.label not in labels:
        raise InputError(f"{card} has been turned up already; name another card, or adjust played_cards")
    return card.label
