"""Play: changing an earlier entry."""

from pydantic import Field

from ..files import from_data, to_data
from ..game import Game
from ..game.amending import typed_changes
from ..game.save import MAX_ANSWERS, Done
from .game_state import pending, played_on
from .models import Data, judgement_of, scene_of
from .playing import Change, Numbered


class Retried(Numbered):
    answers: list[int] = Field(default=[], max_length=MAX_ANSWERS)


def retry(given: Retried, game: Game) -> Data:
    """An entry played anew as far as some answers, with nothing kept. Once it is whole, it has a `title`."""
    trial, old = game.before(given.number), game.why(given.number)
    start, entry = trial.position, played_on(trial, given.answers)
    question = None if entry else trial.question
    return {
        "kind": old.kind,
        "position": to_data(start),
        "typed": typed_changes(old),
        "question": question and pending(question),
        "title": entry and entry.summary,
        "changes": entry.changes if entry else [],
        "scene": scene_of(entry.after if entry else trial.board, start, question=question),
    }


class Reentered(Numbered):
    position: Data


def recheck(given: Reentered, game: Game) -> Data:
    """Judge an earlier turn by the board that it should have left, and change nothing."""
    entered = from_data(given.position)
    return judgement_of(game.before(given.number).check(entered), entered)


class Amended(Retried, Change):
    position: Data | None = None
    did: Done | None = None
    keep: bool = False


def amend(given: Amended, game: Game) -> None:
    """Change an entry, by its answers or the board that it left, and play the later ones again."""
    board = None if given.position is None else from_data(given.position)
    game.amend(
        given.number, board, given.did, answers=given.answers, keep=given.keep, revision=given.revision
    )
