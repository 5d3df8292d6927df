"""Numbered options, and which of them a typed line means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...model.errors import InputError
from ...model.language import read_card
from ...model.names import CARD_NAMES, options_named, shown
from .running import Question

_AMOUNT = re.compile(r"\b\d+\b")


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

    def line(self, index: int, note: str | None = None) -> str:
        return f"{self.keys[index]:>2}) {self.labels[index]}" + (f" ({note})" if note else "")

    def matches(self, text: str) -> list[int]:
        """The options that fit best: by number, or else by name."""
        if text.strip().isdecimal() and len(text) < 9:
            by_key = [index for index, number in enumerate(self.keys) if number == int(text)]
            if by_key or not any(label.startswith("26July") for label in self.labels):
                return by_key
        return options_named(self.labels, text)

    def find(self, text: str) -> int:
        found = self.matches(text)
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(
                f"{shown(text)} fits several options:", *(f"  {self.line(index)}" for index in found)
            )
        raise InputError(f"{shown(text)} is not on offer: give an option's number or first letters")


def cost_words(cost: int | None) -> str:
    return "" if cost is None else f"costs {cost}" if cost else "free"


def label_meant(question: Question, option: int | str) -> str:
    """The option that an index, or a typed answer, picks out."""
    labels = question.options
    if not isinstance(option, str):
        if not isinstance(option, int) or option not in range(len(labels)):
            raise InputError(f"{question.prompt}: answer with an index below {len(labels)}")
        return labels[option]
    if option in labels and not option.isdecimal():
        return option
    if question.kind != "card":
        return labels[Menu(labels).find(option)]
    # Of the cards that a name fits, those already turned up are not meant.
    left = [card for card in CARD_NAMES.matches(option) if card.label in labels]
    card = left[0] if len(left) == 1 else read_card(option.strip())
    if card.label not in labels:
        raise InputError(f"{card} has been turned up already; name another card, or adjust played_cards")
    return card.label
