"""The shape of a line at the foot of a chart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ....model.cards import Side
from ....model.events.choices import Choice, Option
from ....model.turn import Turn


class Aim(NamedTuple):
    """What an instruction looks for in an option. A greater value is better, and a yes beats a no."""

    name: str
    value: Callable[[Turn, Choice, Option], Any]
    topic: str | None = None  # the one choice that it is for, on a card with several
    part: int | None = None  # which of several scores it takes, where aims share one `value`


class Instruction(NamedTuple):
    """One bot's instruction for one card. It overrides 8.1 and 8.4.4."""

    aims: tuple[Aim, ...] = ()  # in order
    side: Side | None = None  # if not the bot's usual one
    declines: Callable[[Turn], str | None] | None = None  # gives the reason to take an Operation instead
    then_random: bool = False  # spaces level on the aims tie, whatever 8.4.4 would make of them


class Unless(NamedTuple):
    """An instruction's test, and what is the case when it fails."""

    wanted: Callable[[Turn], object]
    reason: str

    def __call__(self, turn: Turn) -> str | None:
        return None if self.wanted(turn) else self.reason
