"""Numbered options, and which of them a typed line means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from ...model.errors import InputError
from ...model.events.choices import Option
from ...model.language import read_card
from ...model.moves import Counted, Move
from ...model.names import CARD_NAMES, options_named, shown
from ...model.pieces import Piece
from ...model.specials.syndicate import Bribery
from .running import Question


def _amount(value: object) -> tuple[object, int] | None:
    """What a move's value counts and how many, if it is so many of one thing."""
    match value:
        case Counted(number, piece):
            return piece, number
        case Option() | Bribery():
            lots = [(name, lot) for name, lot in value._asdict().items() if lot and isinstance(lot, tuple)]
            if len(lots) == 1 and (found := _amount(lots[0][1])):
                return value._replace(**{lots[0][0]: found[0]}), found[1]
        case (Piece() as piece, *others) if set(others) <= {piece}:
            return piece, 1 + len(others)
    return (None, value) if type(value) is int else None


@dataclass(frozen=True)
class Menu:
    labels: Sequence[str]
    moves: Sequence[Move] = ()  # what they stand for, if they are a player's

    @cached_property
    def keys(self) -> list[int]:
        """Each option's number. Where options are amounts of one thing, 3 always means three of it."""
        found = {index: one for index, move in enumerate(self.moves) if (one := _amount(move.value))}
        things, amounts = {thing for thing, _ in found.values()}, {amount for _, amount in found.values()}
        if len(things) != 1 or not 1 < len(found) == len(amounts):
            return list(range(1, len(self.labels) + 1))
        spare = count(max(amounts) + 1)
        return [found[index][1] if index in found else next(spare) for index in range(len(self.labels))]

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
        return labels[Menu(labels, question.moves).find(option)]
    # Of the cards that a name fits, those already turned up are not meant.
    left = [card for card in CARD_NAMES.matches(option) if card.label in labels]
    card = left[0] if len(left) == 1 else read_card(option.strip())
    if card.label not in labels:
        raise InputError(f"{card} has been turned up already; name another card, or adjust played_cards")
    return card.label
