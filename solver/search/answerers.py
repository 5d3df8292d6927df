"""Who answers a turn's questions when it is played once: a seed, the user, or a recorded path."""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import fields
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate

from ...model.errors import InputError
from ...model.names import ANY_WORD, is_within, options_named
from ...model.position import Position
from ...model.questions import FACES, Answerer, Question
from ...model.turn import Turn
from .explorer import Path

Ask = Callable[[Question], int | None]
_BLANK = blake2b(digest_size=8)


def seed_of(position: Position) -> str:
    """The seed for a position that is given none, so that no two boards share their dice.

    Rulings are left out: switching one should change only what it rules on.
    """
    facts = [getattr(position, field.name) for field in fields(position) if field.name != "rulings"]
    return json.dumps(facts, default=sorted)


class Seeded(Answerer):
    """Each draw depends on the seed, the turn and its own number. A player's choice takes its default."""

    def __init__(self, seed: int | str, position: Position) -> None:
        self.seed, self.position, self.draws = seed, position, 0

    def _key(self) -> str:
        at = self.position
        card, to_act = at.card and int(at.card), at.to_act and at.to_act.label
        return f"{self.seed}/{at.propaganda_played}/{len(at.played_cards)}/{card}/{to_act}/{self.draws}"

    def answer(self, turn: Turn, question: Question) -> int:
        if question.kind == "choice":
            return 0
        self.draws += 1
        hashed = _BLANK.copy()
        hashed.update(self._key().encode())
        number = int.from_bytes(hashed.digest())
        if question.weights:
            return bisect_right(list(accumulate(question.weights)), Fraction(number, 2**64))
        return number * len(question.options) >> 64


class Guided(Seeded):
    """Takes the user's dice and choices while they last, then asks, then falls back on the seed."""

    def __init__(
        self,
        seed: int | str,
        position: Position,
        dice: Iterable[int],
        choices: Iterable[str],
        ask: Ask | None,
    ) -> None:
        super().__init__(seed, position)
        self.dice, self.choices, self.ask = list(dice), list(choices), ask
        if wrong := [face for face in self.dice if face not in FACES]:
            raise InputError(f"a die cannot show {wrong[0]!r}: give rolls from 1 to 6")

    def answer(self, turn: Turn, question: Question) -> int:
        drawn = super().answer(turn, question)
        if question.kind == "die" and self.dice:
            return FACES.index(self.dice.pop(0))
        if question.kind != "die" and self.choices:
            return option_named(question, self.choices.pop(0))
        given = self.ask(question) if self.ask else None
        if given is not None and given not in range(len(question.options)):
            raise InputError(f"{question.prompt}: answer with an index below {len(question.options)}")
        return drawn if given is None else given


def option_named(question: Question, text: str) -> int:
    """The option meant by its label, a prefix or other part of that, or its number counted from 1."""
    labels, text = question.labels, str(text).strip()
    if text in labels:
        return labels.index(text)
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(labels):
        return int(text) - 1
    found = options_named(labels, text, (*ANY_WORD, is_within))
    if len(found) == 1:
        return found[0]
    listing = "; ".join(f"{index + 1}) {labels[index]}" for index in found or range(len(labels)))
    raise InputError(
        f"{question.prompt}: {text!r} fits {'several' if found else 'no'} options. Choose from {listing}"
    )


def option_labelled(label: str, question: Question) -> int:
    """A player's choice made again. Another tie may put another question, which then takes its default."""
    return question.labels.index(label) if label in question.labels else 0


class Replay(Answerer):
    """Follows a path that a search found. A choice that is not on it takes its default."""

    def __init__(self, path: Path) -> None:
        self.left = list(reversed(path))

    def answer(self, turn: Turn, question: Question) -> int:
        if question.kind == "choice" and not (self.left and self.left[-1].question.kind == "choice"):
            return 0
        return self.left.pop().taken
