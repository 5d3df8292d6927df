"""Taking up a turn at the question where it stopped.

What follows a question lives on the Python stack, so the turn is played again from its start. But each
stage, round of a loop and menu on the way is recalled, not worked out, which makes the cost that of one step.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from ...model.position import Position
from ...model.questions import Question
from ...model.turn import State, Turn
from ..search.answerers import Seeded

T = TypeVar("T")


class Waiting(Exception):
    """Raised by an answerer to stop a turn at a question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class _Mark(NamedTuple):
    """How things stood after a part, and how many parts had begun and answers been given by then."""

    value: Any
    state: State | None
    begun: int
    answered: int


class Bookmark(NamedTuple):
    answers: tuple[int, ...] = ()  # dice and ties too, so that they stand under a new seed
    draws: int = 0
    marks: Mapping[int, _Mark] = {}  # by the order in which the parts begin; they only save time


class Resuming(Seeded):
    """Gives a bookmark's answers, and then draws dice and ties up to a player's next choice."""

    def __init__(self, seed: int | str, position: Position, bookmark: Bookmark) -> None:
        super().__init__(seed, position)
        self.answers, self.draws, self.marks = list(bookmark.answers), bookmark.draws, dict(bookmark.marks)
        self.begun = self.answered = 0

    def bookmark(self) -> Bookmark:
        return Bookmark(tuple(self.answers), self.draws, self.marks)

    def answer(self, turn: Turn, question: Question) -> int:
        if self.answered == len(self.answers):
            if question.kind == "choice":
                raise Waiting(question)
            self.answers.append(super().answer(turn, question))
        self.answered += 1
        return self.answers[self.answered - 1]

    def listing(self, make: Callable[[], T]) -> T:
        number, mark = self._begin(None)
        return mark.value if mark else self._mark(number, make(), None)

    def stage(self, turn: Turn, part: Callable[[], T]) -> T:
        number, mark = self._begin(turn)
        return mark.value if mark else self._mark(number, part(), turn)

    def repeat(self, turn: Turn, part: Callable[[], bool]) -> None:
        number, mark = self._begin(turn)
        again = mark.value if mark else True
        while again:
            again = self._mark(number, part(), turn)

    def _begin(self, turn: Turn | None) -> tuple[int, _Mark | None]:
        number = self.begun
        self.begun += 1
        if mark := self.marks.get(number):
            self.begun, self.answered = mark.begun, mark.answered
            if turn and mark.state:
                turn.restore(mark.state)
        return number, mark

    def _mark(self, number: int, value: T, turn: Turn | None) -> T:
        for inner in range(number + 1, self.begun):
            self.marks.pop(inner, None)
        self.marks[number] = _Mark(value, turn and turn.state(), self.begun, self.answered)
        return value
