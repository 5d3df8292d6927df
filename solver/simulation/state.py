"""A game that is stepped a move at a time. Its `play_on` is the one game loop."""

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ...model import victory
from ...model.cards import Card
from ...model.deck import Dealer, dealt, is_unseen, needs_card, turn_up
from ...model.deployment import deploy
from ...model.errors import InputError
from ...model.moves import Move, Topic, Verb
from ...model.pieces import Faction
from ...model.player.extras import cash_shifts
from ...model.player.menu import narrow
from ...model.position import Position
from ...model.questions import Answerer, Question
from ...model.seat import Seat
from ...model.sequence import advance, play, waiting
from ...model.turn import Turn
from ..deciding.seating import checked, new_turn
from ..engines import engine_named
from ..engines.problem import Engine
from .resuming import Bookmark, Resuming, Waiting

Stage = Literal["deployment", "card", "gift", "turn"]


_AT_THE_START = Bookmark()


class Table(NamedTuple):
    """What is fixed for a whole game."""

    seed: int | str
    deck: tuple[Card, ...]  # top first; once it runs out, each card is asked for
    short: bool
    engine: str | Engine


def seated(
    start: Position | None,
    players: Iterable[Faction | str] | None,
    paired: Iterable[Faction | str],
    rulings: Mapping[str, str] | None,
) -> Position:
    """The start of a game, with its own players unless others are named."""
    position = checked(Position.standard() if start is None else start, rulings)
    if players is None:
        return position.replace(paired=paired or position.paired)
    return position.replace(players=players, paired=paired)


class GameState:
    """A game at a player's choice, or at its end. Get one from `new`.

    It is the `start` of the open turn and the answers since. Every member is replaced and never changed,
    so copies can share them.
    """

    def __init__(self, table: Table, start: Position, drawn: int = 0, *, deploying: bool = False) -> None:
        self.table, self.start, self.drawn, self.deploying = table, start, drawn, deploying
        self.position = start  # the board as it stands, part-way through the open turn
        self.question: Question | None = None
        self._bookmark = Bookmark()

    @classmethod
    def new(
        cls,
        players: Iterable[Faction | str] | None = None,
        *,
        seed: int = 0,
        start: Position | None = None,
        paired: Iterable[Faction | str] = (),
        short: bool = False,
        rulings: Mapping[str, str] | None = None,
        engine: str | Engine = "hybrid",
    ) -> "GameState":
        """A game played up to a player's first choice. `players` are by default those of `start`."""
        engine_named(engine)
        start, deck = Dealer(seated(start, players, paired, rulings), short=short).deal_table(seed)
        state = cls(Table(seed, deck, short, engine), start)
        state.move_on(start)
        state._resume()
        return state

    @property
    def to_move(self) -> Faction | None:
        """Whose choice it is, which an Event or a Propaganda Round can make another than `to_act`."""
        return self.question and self.question.faction

    @property
    def result(self) -> victory.Result | None:
        """How the game ended: `winner`, `ranking`, `margins` and `solo`. None while it goes on."""
        return victory.result(self.start)

    def legal_moves(self) -> list[Move]:
        """The options of `to_move`. Always taking the first brings the turn to an end."""
        return self.question.moves if self.question else []

    def apply(self, move: Move) -> None:
        """Make a move. Bots, cards and dice then play on to the next choice of a player's."""
        moves = self.legal_moves()
        if not isinstance(move, Move) or move not in moves:
            asked = (
                f"{self.question.prompt} Take one of legal_moves()" if self.question else "the game is over"
            )
            raise InputError(f"{move!r} is not a legal move: {asked}")
        ahead = self.copy()  # so that an interruption leaves this one whole
        ahead._bookmark = self._bookmark._replace(answers=(*self._bookmark.answers, moves.index(move)))
        ahead._resume()
        self.__dict__ = ahead.__dict__

    def copy(self) -> "GameState":
        """An independent copy, with the same cards and dice to come."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        return copy

    __copy__ = copy

    def redealt(self, seed: int) -> "GameState":
        """A copy whose face-down cards, and dice and ties to come, depend on `seed` and on nothing hidden."""
        copy = self.copy()
        if not self.start.game_over:
            _, deck = Dealer(self.start, short=self.table.short).deal(random.Random(f"redealt/{seed}"))
            copy.table, copy.drawn = self.table._replace(seed=f"redealt/{seed}", deck=deck), 0
        return copy

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"question": None, "_bookmark": self._bookmark._replace(marks={})}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._resume()

    def _resume(self) -> None:
        while not self.start.game_over:
            answerer = Resuming(self.table.seed, self.start, self._bookmark)
            self.play_on(answerer)
            if self.question:
                self._bookmark = answerer.bookmark()
                return

    # The loop, which `simulate` and `Game` drive with answerers of their own. Not public.

    @property
    def stage(self) -> Stage:
        return "deployment" if self.deploying else "card" if needs_card(self.start) else "turn"

    @property
    def answers(self) -> tuple[int, ...]:
        """The index of each answer in the open turn so far, dice and ties too. All were seen at the table."""
        return self._bookmark.answers

    def play_on(
        self,
        answerer: Answerer,
        log: list[Any] | None = None,
        *,
        pause: bool = False,
        seats: Sequence[Seat] | None = None,
    ) -> tuple[Stage, Turn]:
        """Play the open stage from its start, and say what it was.

        If the answerer raises `Waiting`, that sets `question`; otherwise the next stage is then open. With
        `pause`, it is asked for the word to go before a bot's turn or a Propaganda card.
        """
        stage = self.stage
        turn = new_turn(self.start, answerer, self.table.engine, seats, log)
        try:
            if stage == "deployment":
                deploy(turn)
                after, self.deploying = turn.position(), False
            elif stage == "card":
                after = turn_up(turn.start, _card_named(turn))
            elif pause and turn.faction not in turn.players and _shifts_first(turn):
                stage, after = "gift", turn.position()
            else:
                after = played_out(turn)
        except Waiting as stop:
            self.question, self.position = stop.question, turn.position()
        else:
            self.move_on(after)
        return stage, turn

    def move_on(self, position: Position) -> None:
        """Open the stage that follows a position, once the cards that it lacks are dealt."""
        if not self.deploying:
            position, self.drawn = dealt(position, self.table.deck, self.drawn)
        self.start = self.position = position
        self.question, self._bookmark = None, _AT_THE_START


def played_out(turn: Turn) -> Position:
    play(turn)
    assert turn.deed, "every seat ends its turn with a deed"
    after = advance(turn.position(), turn.faction, turn.deed, settle=False)
    # A card on which all are Ineligible waits for the one under it, perhaps a Sudden Propaganda (2.3.8).
    return after.evolve(to_act=queue[0]) if not after.to_act and (queue := waiting(after)) else after


def _card_named(turn: Turn) -> Card:
    start = turn.start
    cards = [card for card in Card if is_unseen(start, card)] or [Card.PROPAGANDA]
    topic = Topic.NEXT_CARD if start.card else Topic.FIRST_CARD
    return cards[turn.answerer.answer(turn, Question.on("card", None, topic, cards, start.card))]


def _shifts_first(turn: Turn) -> bool:
    """Wait for the word to go. A player may shift its Cash instead, as it may at any time (4.5.2)."""
    owners = [player for player in sorted(turn.players) if any(cash_shifts(turn, player))]
    moves = [Move(Verb.PLAY), *(Move(Verb.SHIFT_FIRST, owner) for owner in owners)]
    topic = Topic.BOT_NEXT if turn.faction else Topic.PROPAGANDA_NEXT
    owner = moves[
        turn.answerer.answer(turn, Question.on("go", turn.faction, topic, moves, turn.faction))
    ].value
    if owner:
        narrow(turn, owner, lambda: cash_shifts(turn, owner))
    return owner is not None
