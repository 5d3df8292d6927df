"""One game, from its start to its winner. It depends on nothing but the set-up and its index."""

import random
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath
from typing import Any, Literal, NamedTuple, TypeVar

from ...model.actions import Action
from ...model.cards import Card, Side
from ...model.deck import Dealer
from ...model.errors import IllegalMove, InputError
from ...model.invariants import faults
from ...model.names import faction_named
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...model.questions import Question
from ...model.turn import Turn
from ..deciding.seating import checked
from ..engines import engine_named
from ..engines.problem import Engine
from ..search.answerers import Seeded
from .state import GameState, Table

T = TypeVar("T")
Player = Callable[[Position, Question], int]
MOST_CHOICES = 10_000  # in one turn, so that a function which never finishes one can't hang a study


class Play(NamedTuple):
    """One Faction's turn."""

    faction: Faction
    card: Card
    action: Literal["event", "operation", "pass"]
    event: Side | None
    operation: Action | None
    special_activity: Action | None


@dataclass(frozen=True)
class GameRecord:
    """How game `index` of `seed` went. One that failed has an `error`, no `winner`, and its turns so far.

    `margins` are the final ones. `campaigns` holds them as they stood when each Propaganda card came up,
    by its number from 1 to 4. Each of `turns` has `faction`, `card`, `action`, `event`, `operation` and
    `special_activity`. `at_check` says that a victory check ended the game. `positions`, if they were
    asked for, are those before each turn and Propaganda card, and then the last.
    """

    seed: int
    index: int
    winner: Faction | None
    margins: dict[Faction, int]
    at_check: bool
    bot_turns: int
    error: str | None
    campaigns: dict[int, dict[Faction, int]] = field(repr=False)
    turns: tuple[Play, ...] = field(repr=False)
    positions: tuple[Position, ...] = field(default=(), repr=False, compare=False)


class Setup:
    """All that a study's games share, checked once."""

    def __init__(
        self,
        seed: int = 0,
        *,
        engine: str | Engine = "hybrid",
        rulings: Mapping[str, str] | None = None,
        start: Position | None = None,
        seats: Mapping[Any, Player] | None = None,
        short: bool = False,
        check: bool = False,
        positions: bool = False,
    ) -> None:
        self.seed, self.engine, self.check, self.positions = seed, engine, check, positions
        engine_named(engine)
        self.players = {faction_named(name): player for name, player in (seats or {}).items()}
        for faction, player in self.players.items():
            if not callable(player):
                raise InputError(f"the seat of {faction} is {player!r}: give a function(position, question)")
        start = checked(Position.standard() if start is None else start, rulings)
        if start.game_over:
            raise InputError("the game is over: there is nothing left to simulate")
        players = frozenset(self.players)
        self.start = start.evolve(
            players=players, paired=start.paired if players == start.players else frozenset()
        )
        self.dealer = Dealer(self.start, short=short)


class _Seats(Seeded):
    """Leaves dice and ties to the seed, and puts a player's choices to the user's function."""

    def __init__(self, key: int | str, position: Position, players: Mapping[Faction, Player]) -> None:
        super().__init__(key, position)
        self.players, self.choices = players, 0

    def rewinder(self) -> Callable[[], None] | None:
        return None if self.players else partial(setattr, self, "draws", self.draws)

    def answer(self, turn: Turn, question: Question) -> int:
        if question.faction is None or question.kind != "choice":
            return super().answer(turn, question)
        self.choices += 1
        if self.choices > MOST_CHOICES:
            raise InputError(f"{question.faction} has made {MOST_CHOICES} choices without ending the turn")
        taken = self.players[question.faction](turn.position(), question)
        if taken not in range(len(question.options)):
            raise InputError(
                f"{question.faction} answered {taken!r} to {question.prompt!r}: "
                f"return an option's index, from 0 to {len(question.options) - 1}"
            )
        return int(taken)


class _CheckedSeats(_Seats):
    """Also tests the board after every step within a turn."""

    def stage(self, turn: Turn, part: Callable[[], T]) -> T:
        outcome = part()
        _require_possible(turn.position())
        return outcome

    def repeat(self, turn: Turn, part: Callable[[], bool]) -> None:
        while self.stage(turn, part):
            pass


def _require_possible(position: Position) -> None:
    if found := faults(position):
        raise IllegalMove(f"the board is impossible: {'; '.join(map(str, found))}")


class Game:
    """Iterate to play it: each turn comes once it is played, and `state` is then at the one after."""

    def __init__(self, setup: Setup, index: int, *, logged: bool = False) -> None:
        self.setup, self.logged, key = setup, logged, f"{setup.seed}/{index}"
        start, deck = setup.dealer.deal(random.Random(key))
        self.state = GameState(Table(key, deck, setup.dealer.short, setup.engine), start)
        self.state.move_on(start)

    def __iter__(self) -> Iterator[Turn]:
        setup, state = self.setup, self.state
        seats = _CheckedSeats if setup.check else _Seats
        while not state.start.game_over:
            answerer = seats(state.table.seed, state.start, setup.players)
            _, turn = state.play_on(answerer, [] if self.logged else None)
            if setup.check:
                _require_possible(state.start)
            yield turn


def play_game(setup: Setup, index: int, watch: Callable[[Turn], object] | None = None) -> GameRecord:
    """Play a game. `watch` is shown each turn, with its log; without it none is kept."""
    game = Game(setup, index, logged=watch is not None)
    plays: list[Play] = []
    campaigns: dict[int, dict[Faction, int]] = {}
    positions: list[Position] = []
    error, turns = None, iter(game)
    while True:
        if setup.positions:
            positions.append(game.state.start)
        try:
            turn = next(turns, None)
        except Exception as failure:
            error = _error_text(game.state.start, failure)
            break
        if turn is None:
            break
        start = turn.start
        if turn.faction is None:
            campaigns[start.propaganda_played + 1] = {faction: start.margin(faction) for faction in FACTIONS}
        elif turn.deed:
            plays.append(Play._make((turn.faction, start.card, *turn.deed[:4])))
        if watch:
            watch(turn)
    end = game.state.result
    bot_turns = sum(one.faction not in setup.players for one in plays)
    ending = (end.winner, end.margins, end.at_check) if end else (None, {}, False)
    return GameRecord(setup.seed, index, *ending, bot_turns, error, campaigns, tuple(plays), tuple(positions))


def _error_text(position: Position, failure: Exception) -> str:
    frame = traceback.extract_tb(failure.__traceback__)[-1]
    who = f", {position.to_act} to act" if position.to_act else ""
    return (
        f"card {len(position.played_cards) + 1} ({position.card}){who}: {type(failure).__name__}: {failure} "
        f"({PurePath(frame.filename).name}, line {frame.lineno})"
    )
