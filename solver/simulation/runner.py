"""Many games, in order, with only a few in hand at a time."""

from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Executor, Future, wait
from itertools import takewhile
from typing import Any

from ...model.errors import InputError
from ...model.position import Position
from ..engines.problem import Engine
from .game import GameRecord, Setup, play_game
from .seats import Player

Records = Generator[GameRecord, None, None]
Rounds = Generator[list[GameRecord], None, None]  # each is one game under every set-up

BATCH = 8  # games in a task: enough to hide the cost of sending it. A seat that thinks gets one
AHEAD = 4  # tasks in hand for each worker
EXECUTOR_JOBS = 32  # an executor doesn't say how many workers it has


def simulate(
    games: int,
    *,
    seed: int = 0,
    first: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    engine: str | Engine = "hybrid",
    rulings: Mapping[str, str] | None = None,
    start: Position | None = None,
    seats: Mapping[Any, Player] | None = None,
    short: bool = False,
    check: bool = False,
    positions: bool = False,
) -> Records:
    """Play `games` games, numbered from `first`, and yield a record of each in order.

    A game depends only on `seed` and its number. It is played here, by `jobs` processes, or on any
    `concurrent.futures` `executor`, which stays open; `jobs` then says how many workers to keep busy.
    `start` replaces the standard set-up, and the rest of its deck is dealt anew for each game.
    `short` leaves 8 Events out of each deck (2.1).

    `seats` maps Factions to functions that play them, under the rules for players: each is given the
    position and a question, and returns the index of one of `question.options`. A seat may also be an
    `Adviser()`, "random" or "chart". Bots take the other seats.
    `check` tests the board's invariants after every action. A game that fails has an `error`.
    With `positions`, each record keeps the position before every turn.
    """
    numbers = [("games", games, 0), ("first", first, 0), ("jobs", 1 if jobs is None else jobs, 1)]
    for name, number, least in numbers:
        if not isinstance(number, int) or number < least:
            raise InputError(f"{name} is {number!r}: give a whole number, {least} or more")
    setup = Setup(
        seed,
        engine=engine,
        rulings=rulings,
        start=start,
        seats=seats,
        short=short,
        check=check,
        positions=positions,
    )
    jobs = min(jobs or (1 if executor is None else EXECUTOR_JOBS), games)
    if executor is None and jobs > 1:
        from .workers import pickled

        pickled(setup)  # to refuse now, and not at the first game
    return (record for (record,) in rounds([setup], range(first, first + games), jobs, executor))


def rounds(
    setups: Sequence[Setup],
    indices: range,
    jobs: int,
    executor: Executor | None = None,
    stopped: Callable[[], bool] = lambda: False,
) -> Rounds:
    """The games in order, until `stopped`: played here, by `jobs` processes, or on an executor."""
    pending: deque[Future[list[list[GameRecord]]]] = deque()

    def shared(pool: Executor, left: range) -> Rounds:
        # Not joblib's Parallel, which runs on without limit while its results go unread.
        is_quick = all(isinstance(seat, str) for setup in setups for seat in setup.players.values())
        size = max(1, len(left[: BATCH * AHEAD * jobs]) // (AHEAD * jobs)) if is_quick else 1
        while (left or pending) and not stopped():
            while left and len(pending) < AHEAD * jobs:
                pending.append(pool.submit(_batch, setups, left[:size]))
                left = left[size:]
            if wait([pending[0]], timeout=0.1).done:
                yield from pending.popleft().result()

    if not indices or stopped() or (executor is None and jobs == 1):
        for index in takewhile(lambda _: not stopped(), indices):
            yield [play_game(setup, index) for setup in setups]
    elif executor is None:
        from .workers import worker_pool

        with worker_pool(jobs, setups) as pool:
            yield from shared(pool, indices)
    else:
        try:
            yield from shared(executor, indices)
        finally:
            for future in pending:
                future.cancel()


def _batch(setups: Sequence[Setup], indices: range) -> list[list[GameRecord]]:
    return list(rounds(setups, indices, 1))
