"""Play: changing an earlier entry."""

from pydantic import Field

from ...model.errors import InputError
from ..files import from_data, to_data
from ..game.amending import typed_changes
from ..game.save import MAX_ANSWERS, Done
from .game_state import pending, state_of
from .house import House
from .models import Data, judgement_of, scene_of
from .playing import Change, Numbered


class Retried(Numbered):
    answers: list[int] = Field(default=[], max_length=MAX_ANSWERS)


def retry(given: Retried, house: House) -> Data:
    """An entry played anew as far as some answers, with nothing kept. Once it is whole, it has a `title`."""
    with house.game(given.name) as game:
        trial, old = game.before(given.number), game.why(given.number)
    start, entry = trial.position, None
    for option in given.answers:
        if entry:
            raise InputError(f"entry {given.number} is finished before the last of those answers")
        entry = trial.answer(option)
    question = None if entry else trial.question
    lit = [space for space in (question.spaces if question else ()) if space is not None]
    return {
        "kind": old.kind,
        "position": to_data(start),
        "typed": typed_changes(old),
        "question": question and pending(question),
        "title": entry and entry.summary,
        "changes": entry.changes if entry else [],
        "scene": scene_of(entry.after if entry else trial.board, start, lit=lit),
    }


class Reentered(Numbered):
    position: Data


def recheck(given: Reentered, house: House) -> Data:
    """Judge an earlier turn by the board that it should have left, and change nothing."""
    with house.game(given.name) as game:
        entered = from_data(given.position)
        return judgement_of(game.before(given.number).check(entered), entered)


class Amended(Retried, Change):
    position: Data | None = None
    did: Done | None = None
    keep: bool = False


def amend(given: Amended, house: House) -> Data:
    """Change an entry, by its answers or the board that it left, and play the later ones again."""
    with house.game(given.name) as game:
        board = None if given.position is None else from_data(given.position)
        game.amend(
            given.number, board, given.did, answers=given.answers, keep=given.keep, revision=given.revision
        )
        return state_of(given.name, game)
