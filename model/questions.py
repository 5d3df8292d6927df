"""Dice, ties and players' choices: everything undecided is a question with a list of options."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from ..graph.spaces import Space
from .pieces import Faction

if TYPE_CHECKING:
    from .turn import Turn

T = TypeVar("T")
FACES = (1, 2, 3, 4, 5, 6)


@dataclass(slots=True)
class Question:
    """Options come in a canonical order and have distinct labels. A choice's first is its default."""

    kind: Literal["die", "tie", "choice"]
    prompt: str
    options: Sequence[Any]
    label: Callable[[Any], str] = str
    faction: Faction | None = None  # whose choice it is
    weights: Sequence[Fraction] | None = None  # for a tie whose options are not equally likely
    effects: Sequence[Hashable] | None = None  # for a die: faces with equal effects need one look

    @property
    def labels(self) -> list[str]:
        return [self.label(option) for option in self.options]

    @property
    def spaces(self) -> list[Space | None]:
        """The space that each option is about, if any."""
        return [space_of(option) for option in self.options]


def space_of(thing: object) -> Space | None:
    return thing if isinstance(thing, Space) else getattr(thing, "space", None)


class Answerer:
    """Answers a turn's questions. One that tries every answer also overrides the other three hooks."""

    def answer(self, turn: "Turn", question: Question) -> int:
        """The index of the option taken."""
        raise NotImplementedError

    def stage(self, turn: "Turn", part: Callable[[], T]) -> T:
        return part()

    def repeat(self, turn: "Turn", part: Callable[[], bool]) -> None:
        while part():
            pass

    def settled(self, turn: "Turn", aspect: Callable[[Any], object]) -> None:
        return
