"""Trying an action out on a copy of the turn."""

from collections.abc import Callable

from .questions import Answerer, Question
from .turn import Turn

Act = Callable[[Turn], object]


class Defaults(Answerer):
    """Takes every first option."""

    def answer(self, turn: Turn, question: Question) -> int:
        return 0


def tried(turn: Turn, act: Act) -> Turn:
    """A copy of the turn after an action, which asks nobody anything."""
    trial = turn.fork(Defaults())
    act(trial)
    return trial
