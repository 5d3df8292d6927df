"""Dice, ties and players' choices: everything undecided is a question with a list of options."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from ..graph.spaces import Space
from .moves import Move, Topic, space_of
from .pieces import Faction

if TYPE_CHECKING:
    from .turn import Turn

T = TypeVar("T")
# A game at a real table also waits for the word to "go", and for the name of a "card".
Kind = Literal["die", "tie", "choice", "go", "card"]
FACES = (1, 2, 3, 4, 5, 6)


@dataclass(slots=True)
class Question:
    """Options come in a canonical order and have distinct labels. A choice's first is its default."""

    kind: Kind
    prompt: str
    options: Sequence[Any]
    label: Callable[[Any], str] = str
    faction: Faction | None = None  # whose choice it is
    weights: Sequence[Fraction] | None = None  # for a tie whose options are not equally likely
    effects: Sequence[Hashable] | None = None  # for a die: faces with equal effects need one look
    topic: Topic | None = None  # what a player is asked

    @classmethod
    def on(
        cls, kind: Kind, faction: Faction | None, topic: Topic, options: Sequence[Any], *facts: object
    ) -> "Question":
        return cls(kind, topic.words.format(*facts), tuple(options), topic.label, faction, topic=topic)

    @property
    def moves(self) -> list[Move]:
        """A player's options, as values. A die or a tie has none."""
        return list(map(self.topic.move, self.options)) if self.topic else []

    @property
    def labels(self) -> list[str]:
        return [self.label(option) for option in self.options]

    @property
    def spaces(self) -> list[Space | None]:
        """The space that each option is about, if any."""
        return [space_of(option) for option in self.options]


class Answerer:
    """Answers a turn's questions. One that tries every answer also overrides the other hooks."""

    searches = False

    def answer(self, turn: "Turn", question: Question) -> int:
        """The index of the option taken."""
        raise NotImplementedError

    def stage(self, turn: "Turn", part: Callable[[], T]) -> T:
        return part()

    def repeat(self, turn: "Turn", part: Callable[[], bool]) -> None:
        while part():
            pass

    def work_through(
        self, turn: "Turn", faction: Faction, menu: Callable[[], Any], step: Callable[[], bool]
    ) -> None:
        """Repeat a `step` that offers a player a `menu`. The adviser searches the menu instead."""
        turn.repeat(step)

    def settled(self, turn: "Turn", aspect: Callable[[Any], object]) -> None:
        return

    def rewinder(self) -> Callable[[], None] | None:
        """A way to take back every answer given from now on, if nobody would see that."""
        return None

    def choosing_next(self, turn: "Turn", *, alters: bool) -> None:
        """An Event is about to put a choice to a seat. With `alters`, every option changes the board."""
        return

    def listing(self, make: Callable[[], T]) -> T:
        return make()
