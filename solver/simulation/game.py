"""One game, from its start to its winner. It depends on nothing but the set-up and its index."""

import random
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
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
from ...model.turn import Turn
from ..deciding.seating import checked, seats_for
from ..engines import engine_named
from ..engines.problem import Engine
from .seats import Player, Seats, check_player
from .state import GameState, Table

T = TypeVar("T")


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
    asked for, are those before each turn and Propaganda card, and then the last. `solo` is a lone player's
    result: "win", "stalemate" or "loss" (8.9).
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
    solo: str | None = None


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
        self.players: dict[Faction, Player] = {
            faction_named(name): player for name, player in (seats or {}).items()
        }
        for faction, player in self.players.items():
            check_player(faction, player)
        start = checked(Position.standard() if start is None else start, rulings)
        if start.game_over:
            raise InputError("the game is over: there is nothing left to simulate")
        players = frozenset(self.players)
        self.start = start.evolve(
            players=players, paired=start.paired if players == start.players else frozenset()
        )
        self.dealer = Dealer(self.start, short=short)
        self.seats = seats_for(
            self.start.evolve(players={f for f, p in self.players.items() if p != "chart"})
        )


class _CheckedSeats(Seats):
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
        seats = _CheckedSeats if setup.check else Seats
        while not state.start.game_over:
            answerer = seats(state.table, state.start, setup.players)
            _, turn = state.play_on(answerer, [] if self.logged else None, seats=setup.seats)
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
            plays.append(tuple.__new__(Play, (turn.faction, start.card, *turn.deed[:4])))
        if watch:
            watch(turn)
    end = game.state.result
    bot_turns = len([one for one in plays if one.faction not in setup.players])
    ending = (end.winner, end.margins, end.at_check) if end else (None, {}, False)
    return GameRecord(
        setup.seed,
        index,
        *ending,
        bot_turns,
        error,
        campaigns,
        tuple(plays),
        tuple(positions),
        end and end.solo,
    )


def _error_text(position: Position, failure: Exception) -> str:
    frame = traceback.extract_tb(failure.__traceback__)[-1]
    who = f", {position.to_act} to act" if position.to_act else ""
    return (
        f"card {len(position.played_cards) + 1} ({position.card}){who}: {type(failure).__name__}: {failure} "
        f"({PurePath(frame.filename).name}, line {frame.lineno})"
    )
