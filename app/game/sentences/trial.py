"""A copy of the open turn, on which answers are tried."""

from collections.abc import Callable
from typing import NamedTuple

from ....model.moves import Topic, Verb
from ....model.questions import Question
from ..running import Progress

Path = tuple[int, ...]  # the options taken, one question after another

MENUS = (Topic.TURN, Topic.OPERATION, Topic.REDEPLOY, Topic.SUPPORT)
STARTS = (Verb.OPERATION, Verb.LIMITED)


class Trial(NamedTuple):
    """The open turn, after some further answers."""

    play: Callable[[Path], Progress]
    path: Path
    progress: Progress

    @property
    def choice(self) -> Question | None:
        question = self.progress.question and self.progress.state.question
        return question if question and question.kind == "choice" and question.topic else None

    def then(self, *indices: int) -> "Trial":
        return Trial(self.play, path := self.path + indices, self.play(path))
