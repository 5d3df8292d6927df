"""The entries of a turn's account, in the order things happened."""

from typing import NamedTuple

from ..graph.spaces import Space
from .pieces import Piece
from .questions import Question


class Act(NamedTuple):
    """A heading, such as "Sweep in Havana". The entries after it are what it did."""

    name: str
    space: Space | None = None

    def __str__(self) -> str:
        return f"{self.name} in {self.space}" if self.space else self.name


class Move(NamedTuple):
    """Pieces that go from one space to another, as they were on leaving, and the Cash they take."""

    count: int  # pyright: ignore[reportIncompatibleMethodOverride]
    piece: Piece
    origin: Space
    destination: Space
    cash: int = 0

    def __str__(self) -> str:
        return f"{self.piece.counted(self.count)} {self.origin} -> {self.destination}"


class Change(NamedTuple):
    """Any other change to the table, in words."""

    text: str
    space: Space | None = None

    def __str__(self) -> str:
        return f"{self.space}: {self.text}" if self.space else self.text


class Answer(NamedTuple):
    """A question, and the option taken."""

    question: Question
    taken: int

    @property
    def label(self) -> str:
        return self.question.label(self.question.options[self.taken])

    def __str__(self) -> str:
        return f"{self.question.prompt}: {self.label}"
