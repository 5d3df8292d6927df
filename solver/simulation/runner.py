"""Many games, in order, with only a few in hand at a time."""

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any

from ...model.errors import InputError
from ...model.position import Position
from ..engines.problem import Engine
from .game import GameRecord, Player, Setup, play_game

Records = Generator[GameRecord, None, None]

BATCH = 8  # games in a task: enough to hide the cost of sending it
AHEAD = 4  # tasks in hand for each worker
EXECUTOR_JOBS = 32  # an executor doesn't say how many workers it has

_abandoned: Any = None  # in a process of `worker_pool`: whether nobody waits for its results any more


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
    check: bool = False,
) -> Records:
    """Play `games` games, numbered from `first`, and yield a record of each in order.

    A game depends only on `seed` and its number. It is played here, by `jobs` processes, or on any
    `concurrent.futures` `executor`, which stays open; `jobs` then says how many workers to keep busy.
    `start` replaces the standard set-up, and the rest of its deck is dealt anew for each game.

    `seats` maps Factions to functions that play them, under the rules for players: each is given the
    position and a question, and returns the index of one of `question.options`. Bots take the other seats.
    `check` tests the board's invariants after every action. A game that fails has an `error`.
    """
    numbers = [("games", games, 0), ("first", first, 0), ("jobs", 1 if jobs is None else jobs, 1)]
    for name, number, least in numbers:
        if not isinstance(number, int) or number < least:
            raise InputError(f"{name} is {number!r}: give a whole number, {least} or more")
    setup = Setup(seed, engine=engine, rulings=rulings, start=start, seats=seats, check=check)
    indices = range(first, first + games)
    if executor is not None or jobs is None or jobs == 1 or games < 2:
        return records(setup, indices, executor, jobs or EXECUTOR_JOBS)
    try:
        pickle.dumps(setup)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(
            f"a seat can't be sent to other processes ({error}): define it at a module's top level, "
            "or use jobs=1"
        ) from None
    return _in_processes(setup, indices, min(jobs, games))


def _batch(setup: Setup, indices: range) -> list[GameRecord]:
    return [play_game(setup, index) for index in indices if _abandoned is None or not _abandoned.value]


def records(setup: Setup, indices: range, executor: Executor | None, jobs: int) -> Records:
    """The games in order: played here, or on an executor that has `jobs` workers."""
    if executor is None:
        yield from (play_game(setup, index) for index in indices)
        return
    size = max(1, len(indices[: BATCH * AHEAD * jobs]) // (AHEAD * jobs))
    pending: deque[Future[list[GameRecord]]] = deque()
    try:
        while indices or pending:
            while indices and len(pending) < AHEAD * jobs:
                pending.append(executor.submit(_batch, setup, indices[:size]))
                indices = indices[size:]
            yield from pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _in_processes(setup: Setup, indices: range, jobs: int) -> Records:
    with worker_pool(jobs) as pool:
        yield from records(setup, indices, pool, jobs)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    """Processes that leave Ctrl-C to their parent, drop their work when it is done, and never outlive it."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    abandoned = multiprocessing.RawValue("b", False)
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(abandoned,)) as pool:
        try:
            yield pool
        finally:
            abandoned.value = True


def _start_worker(abandoned: Any) -> None:
    global _abandoned
    _abandoned = abandoned
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
