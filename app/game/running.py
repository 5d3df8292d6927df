"""The open turn: played from its start with the answers so far, up to the first question without one."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ...graph.spaces import Space
from ...model import questions
from ...model.cards import Card
from ...model.deployment import deploy
from ...model.names import CARD_NAMES
from ...model.pieces import Faction
from ...model.position import Position
from ...model.sequence import due, play
from ...model.turn import Turn
from ...solver.deciding.decision import Decision, decision_of
from ...solver.deciding.seating import new_turn
from ...solver.search.answerers import Seeded
from .dealing import left_by, turn_up, unseen
from .save import Answers, Settings

Stage = Literal["deployment", "card", "turn"]
QuestionKind = Literal["go", "card", "choice", "die", "tie"]


@dataclass(frozen=True)
class Question:
    """What the game is waiting for. `spaces` has the space that each option is about, if any.

    `kind` is "go" for the pause before a bot's turn or a Propaganda card, "card" to name the card turned
    up, "choice" for a player's, and "die" or "tie" where the user settles those. `chances` is given for a
    tie whose options are not equally likely.
    """

    kind: QuestionKind
    prompt: str
    faction: Faction | None
    options: tuple[str, ...]
    spaces: tuple[Space | None, ...]
    chances: tuple[str, ...] = ()
    revision: int = 0


class Progress(NamedTuple):
    """How far the answers go: to a `question`, or to the end, and then `board` is what they left."""

    board: Position
    question: Question | None = None
    log: tuple[Any, ...] = ()
    summary: str = ""
    decision: Decision | None = None


class Misfit(Exception):
    """The stored answers are not answers to the questions that this turn asks."""


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass
class _Script(questions.Answerer):
    settings: Settings
    draws: Seeded
    left: list[tuple[str, str]]
    player_asked: bool = False

    def answer(self, turn: Turn, question: questions.Question) -> int:
        asked = {"choice": True, "die": self.settings.real_dice, "tie": self.settings.real_ties}
        if not asked[question.kind]:
            return self.draws.answer(turn, question)
        self.player_asked |= question.kind == "choice"
        return self.take(
            Question(
                question.kind,
                question.prompt,
                question.faction or turn.faction,
                tuple(question.labels),
                tuple(question.spaces),
                tuple(map(str, question.weights or ())),
            )
        )

    def take(self, question: Question) -> int:
        if not self.left:
            raise _Unanswered(question)
        prompt, label = self.left.pop(0)
        if prompt != question.prompt or label not in question.options:
            raise Misfit
        return question.options.index(label)

    def pick(self, kind: QuestionKind, prompt: str, faction: Faction | None, labels: list[str]) -> int:
        return self.take(Question(kind, prompt, faction, tuple(labels), (None,) * len(labels)))


def run(position: Position, stage: Stage, settings: Settings, answers: Answers, engine: str) -> Progress:
    """Raises `Misfit` if an answer is not on offer, or is left over."""
    if stage == "turn":
        position = due(position)
    log: list[Any] = []
    script = _Script(settings, Seeded(settings.seed, position), list(answers))
    turn = new_turn(position, script, engine, log=log)
    try:
        progress = {"deployment": _deploy, "card": _name_card, "turn": _play}[stage](turn, script, log)
    except _Unanswered as stop:
        # A bot's dice and ties need no pieces moved, so its turn reaches the table whole.
        return Progress(turn.position() if script.player_asked else position, stop.question, tuple(log))
    if script.left:
        raise Misfit
    return progress


def _deploy(turn: Turn, script: _Script, log: list[Any]) -> Progress:
    deploy(turn)
    return Progress(turn.position(), None, tuple(log), "Deployment")


def _name_card(turn: Turn, script: _Script, log: list[Any]) -> Progress:
    position, cards = turn.start, unseen(turn.start) or [Card.PROPAGANDA]
    prompt = (
        f"Which card is turned up after {position.card}?" if position.card else "Which card is played now?"
    )
    card = cards[script.pick("card", prompt, None, [CARD_NAMES.labels[card] for card in cards])]
    return Progress(turn_up(position, card), summary=f"{card} is turned up")


def _play(turn: Turn, script: _Script, log: list[Any]) -> Progress:
    if turn.faction not in turn.players:
        prompt = f"The {turn.faction} bot is next" if turn.faction else "The Propaganda card is next"
        script.pick("go", prompt, turn.faction, ["Play it"])
    play(turn)
    decision = decision_of(turn, log.copy)
    return Progress(left_by(decision), None, tuple(log), str(decision), decision)
