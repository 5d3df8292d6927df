"""The open turn: played from its start with the answers so far, up to the first question without one."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...graph.spaces import Space
from ...model import questions
from ...model.moves import Move
from ...model.pieces import Faction
from ...model.player.costs import costs
from ...model.position import Position
from ...model.turn import Turn
from ...solver.deciding.decision import Decision, decision_of
from ...solver.search.answerers import Seeded
from ...solver.simulation.resuming import Waiting
from ...solver.simulation.state import GameState, Stage, Table
from .answers import Said, sayings
from .save import Answers, Save, Settings


@dataclass(frozen=True)
class Question:
    """What the game is waiting for. `spaces` has the space that each option is about, if any.

    `kind` is "go" for the pause before a bot's turn or a Propaganda card, "card" to name the card turned
    up, "choice" for a player's, and "die" or "tie" where the user settles those. `chances` is given for a
    tie whose options are not equally likely, and `costs` where an option pays Resources for a space.
    """

    kind: questions.Kind
    prompt: str
    faction: Faction | None
    options: tuple[str, ...]
    spaces: tuple[Space | None, ...]
    chances: tuple[str, ...] = ()
    revision: int = 0
    costs: tuple[int | None, ...] = ()
    moves: tuple[Move, ...] = field(default=(), repr=False)  # a player's options, as values


class Progress(NamedTuple):
    """How far the answers go: to a `question`, or to the end of the `stage`, and `state` is then the next."""

    state: GameState
    board: Position
    stage: Stage = "turn"
    question: Question | None = None
    answers: Answers = ()
    log: tuple[Any, ...] = ()
    taken: Any = None  # the option of the last answer
    decision: Decision | None = None
    turn: Turn | None = None  # as it stands at the question


class Misfit(Exception):
    """The stored answers are not answers to the questions that this turn asks."""


class Script(Seeded):
    """Gives the stored answers to all that the user is asked, and draws the rest."""

    def __init__(self, settings: Settings, position: Position, answers: Answers) -> None:
        super().__init__(settings.seed, position)
        self.drawn = {"die": not settings.real_dice, "tie": not settings.real_ties}
        self.left = list(answers)
        self.given: list[Said] = []
        self.last: Any = None
        self.player_asked = False

    def answer(self, turn: Turn, question: questions.Question) -> int:
        if self.drawn.get(question.kind):
            return super().answer(turn, question)
        self.player_asked |= question.kind == "choice"
        return self.take(question)

    def take(self, question: questions.Question) -> int:
        if not self.left:
            raise Waiting(question)
        said, offered = self.left.pop(0), sayings(question)
        if said not in offered:
            raise Misfit
        self.given.append(said)
        self.last = question.options[index := offered.index(said)]
        return index


def state_at(save: Save, number: int, engine: str) -> GameState:
    """The game just after an entry."""
    settings, link = save.settings, save.links[number]
    kinds = (save.links[earlier].kind for earlier in save.line(number))
    deploying = settings.variable_deployment and "deployment" not in kinds
    table = Table(settings.seed, settings.deck, settings.short, engine)
    state = GameState(table, link.position, link.drawn, deploying=deploying)
    state.move_on(link.position)  # which changes nothing, unless the file was edited
    return state


def run(state: GameState, settings: Settings, answers: Answers, by: type[Script] = Script) -> Progress:
    """Play a state on, in place. Raises `Misfit` if an answer is not on offer, or is left over."""
    start, script, log = state.start, by(settings, state.start, answers), []
    stage, turn = (state.stage, None) if start.game_over else state.play_on(script, log, pause=True)
    if script.left:
        raise Misfit
    progress = Progress(state, state.position, stage, None, tuple(script.given), tuple(log), script.last)
    if turn and (asked := state.question):
        faction = None if asked.kind == "card" else asked.faction or turn.faction
        options = tuple(asked.labels), tuple(asked.spaces), tuple(map(str, asked.weights or ()))
        question = Question(
            asked.kind, asked.prompt, faction, *options, costs=costs(turn, asked), moves=tuple(asked.moves)
        )
        # A bot's dice and ties need no pieces moved, so its turn reaches the table whole.
        return progress._replace(
            board=state.position if script.player_asked else start, question=question, turn=turn
        )
    return progress._replace(decision=decision_of(turn, log.copy)) if turn and turn.deed else progress
