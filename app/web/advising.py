"""Hints and reviews. The adviser is imported only when it is asked, since most visits never need it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from ...model.errors import InputError
from ...model.position import Position
from ...solver.deciding.seating import prepared
from ..files import from_data, to_data
from ..files.disk import naming
from ..files.opening import Moment, moments_in, moments_of
from ..game import Game, GameChanged
from ..game.by_hand import with_board
from ..game.hinting import STALE, OpenChoice, follow, open_choice
from ..game.save import MAX_ANSWERS
from ..views.steps import rolls_in
from .boards import File
from .game_state import pending, played_on, state_of
from .house import House
from .models import Data, Sent, scene_of
from .playing import Change, Named

if TYPE_CHECKING:
    from ...solver import Candidate


class Effort(Sent):
    effort: Literal["quick", "normal", "deep"] = "quick"


class Hinted(Effort):
    position: Data


class HintedInGame(Effort, Named):
    pass


def hint(given: Hinted | HintedInGame, house: House) -> Data:
    """The best turns in a position, or at a game's open choice. A candidate's `plan` is for `Followed`."""
    from ...solver.adviser.advice import whose_choice

    if isinstance(given, Hinted):
        start = prepared(from_data(given.position))
        choice = OpenChoice(start, whose_choice(start), (), False, start, [])
    else:
        with house.game(given.name) as game:
            choice = open_choice(game)
    data = choice.data(advice := choice.advice(given.effort))
    for told, one in zip(data["candidates"], advice.candidates, strict=True):
        told |= {"scene": _scene(one, choice.board), "plan": one.answers, "after": to_data(one.after)}
    return data


def _scene(one: "Candidate", board: Position) -> Data:
    """Arrows are drawn only for a whole turn, as some pieces of a half-made one have moved already."""
    moves = one.decision.moves if with_board(one.decision.before, board) == one.decision.before else ()
    return scene_of(with_board(board, one.after), board, moves)


class Followed(Change):
    plan: list[int] = Field(max_length=2 * MAX_ANSWERS)


def play_hint(given: Followed, game: Game) -> Data:
    """Play a candidate for as long as the game keeps to it."""
    if game.revision != given.revision:
        raise GameChanged(STALE)
    upset = follow(game, given.plan, lambda question, index: game.answer(index, question.revision))
    state = state_of(given.name, game)
    return state | {"notice": [upset] * bool(upset) + state["notice"]}


def review_game(given: Named, house: House) -> Data:
    with house.game(given.name) as game:
        moments = moments_of(game)
    return _review(moments)


def review_file(file: File, _: House) -> Data:
    moments = moments_in(file.content, file.name)
    with naming(file.name):
        return _review(moments)


def _review(moments: Sequence[Moment]) -> Data:
    """A slip's `retry` is for `Tried`."""
    from ..files.reviewing import reviewed
    from ..views.chances import chances_svg

    found, data = reviewed(moments, "quick")
    for told, slip in zip(data["slips"], found.slips, strict=True):
        chances = {"played": slip.chance, "best": slip.better.chance}
        told["retry"] = {"position": to_data(slip.position), "short": moments[-1].short, **chances}
        told["better"]["scene"] = _scene(slip.better, slip.position)
    return data | {"svg": chances_svg(data)}


class Tried(Sent):
    position: Data
    short: bool = False
    played: float = Field(ge=0, le=1)
    best: float = Field(ge=0, le=1)
    answers: list[int] = Field(default=[], max_length=MAX_ANSWERS)


def try_again(given: Tried, house: House) -> Data:
    """A flagged turn played anew, on a game that is kept nowhere. Once it is whole, it is `judged`."""
    from ...solver.adviser.advice import whose_choice
    from ...solver.adviser.review import chance_left
    from ..views.review import try_data

    start = prepared(from_data(given.position))
    whose_choice(start)
    if given.best <= given.played:
        raise InputError("only a turn that the review flagged can be tried again")
    trial = Game.create(start=start, short=given.short, seed=0, engine=house.engine)
    entry = played_on(trial, given.answers if start.to_act else [0, *given.answers])  # 0 is the word to go
    if not entry and (question := trial.question):
        scene = scene_of(with_board(start, trial.board), start, question=question)
        return {"question": pending(question), "rolls": rolls_in(trial.steps), "scene": scene}
    case = moments_of(trial)[0].played
    assert entry and case, "a game that asks nothing has finished the turn"
    chance = chance_left(replace(case, before=start), entry.after, short=given.short)
    if chance is None:
        raise InputError("the adviser cannot judge that turn; try another")
    return {
        "judged": {"title": entry.summary, **try_data(chance, given.played, given.best)},
        "rolls": rolls_in(entry.steps),
        "scene": scene_of(with_board(start, entry.after), start),
    }
