"""Hints: the open choice as the table shows it, and playing a plan for as long as the game keeps to it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model import questions
from ...model.errors import InputError
from ...model.pieces import Faction
from ...model.position import Position
from .accounts import Steps
from .preview import Noting
from .running import Question, state_at
from .save import Answers, Save
from .storage import GameChanged

if TYPE_CHECKING:
    from ...solver.adviser import Advice
    from .game import Game

Seen = list[tuple[questions.Question, int]]
STALE = "the game has moved on since that hint, so nothing was done; ask for a fresh one"


class OpenChoice(NamedTuple):
    """All that the adviser is told of a game. It holds nothing of the deck or the seed."""

    start: Position
    faction: Faction
    given: tuple[int, ...]
    short: bool
    board: Position
    steps: Steps
    prompt: str = ""

    def advice(self, effort: str, seed: int = 0) -> "Advice":
        from ...solver.adviser.advice import advise_from  # only now, as few games need it

        return advise_from(self.start, self.faction, self.given, effort=effort, seed=seed, short=self.short)

    def data(self, advice: "Advice") -> dict[str, Any]:
        from ..views.advice import advice_data

        # Outside its own turn, a candidate's title is an answer, which says little without its question.
        asked = {} if self.start.to_act is self.faction else {"question": self.prompt}
        return advice_data(advice, self.board, self.steps) | asked


def seen_in(save: Save, link: int, answers: Answers, engine: str) -> Seen | None:
    """Each question of the turn after a link, and the option taken: dice and ties too.

    None if no turn is under way, as when Cash is being shifted in place of the word to go.
    """
    state = state_at(save, link, engine)
    if state.start.game_over or state.stage != "turn":
        return None
    script = Noting(save.settings, state.start, answers)
    state.play_on(script, pause=True)
    seen = list(zip(script.asked, script.taken, strict=False))
    if any(question.kind == "go" and taken for question, taken in seen):
        return None
    return [(question, taken) for question, taken in seen if question.kind != "go"]


def open_choice(game: "Game") -> OpenChoice:
    question = game.question
    if not question:
        raise InputError("the game is over, so there is nothing to advise; review it instead")
    if question.kind != "choice" or question.faction is None:
        raise InputError("no player has a choice to make now; ask again when one has")
    if (seen := game.seen()) is None:
        raise InputError(
            "a hint is for a turn or a Propaganda Round, not for a deployment or a shift of Cash"
        )
    given = tuple(taken for _, taken in seen)
    return OpenChoice(
        game.position, question.faction, given, game.is_short, game.board, game.steps, question.prompt
    )


def follow(game: "Game", plan: Sequence[int], answer: Callable[[Question, int], object]) -> str:
    """Give a candidate's `answers`, each by `answer`, which is true once it has finished the turn.

    Returns why the table is not as the hint showed it; or nothing, if it is.
    """
    choice = open_choice(game)
    if len(plan) <= len(choice.given) or tuple(plan[: len(choice.given)]) != choice.given:
        raise GameChanged(STALE)
    while question := game.question:
        seen = game.seen() or []
        if reason := _upset(seen, plan) or _not_ours(question, choice.faction):
            return f"The hint stops here, as {reason}. Ask for a fresh one at your next choice."
        if len(seen) >= len(plan):
            raise GameChanged(STALE)
        if answer(question, plan[len(seen)]):
            break
    reason = _upset(game.seen(game.history()[-1].number) or [], plan)
    return reason and f"The turn is not quite as the hint showed it, as {reason}."


def _upset(seen: Seen, plan: Sequence[int]) -> str:
    for (question, taken), planned in zip(seen, plan, strict=False):
        effects = question.effects or range(len(question.options))
        if planned not in range(len(effects)) or effects[taken] != effects[planned]:
            if question.kind == "die":
                return f"the die for {question.prompt} came up {question.labels[taken]}"
            return "a bot's tie went another way"
    return ""


def _not_ours(question: Question, faction: Faction) -> str:
    if question.kind == "choice":
        return "" if question.faction is faction else f"{question.faction} has a choice to make"
    return "you have a die to roll" if question.kind == "die" else "you have a bot's tie to settle"
