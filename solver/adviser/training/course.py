"""The whole of training: watch the bots, then play and fit by turns, and last scale the chances."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import NamedTuple

import numpy as np

from ....model.pieces import FACTIONS, Faction
from ..facts import NOBODY, SEATS
from ..network import SCALE, Weights
from .calibration import calibration
from .fitting import Fitter, expected
from .games import LAST, Rows, practise, watch

_FIRST_HORIZON, _LAST_HORIZON = 16, 150  # cards
# For each round, the slowest first. The seats that are hardest to learn get most.
_GAMES = {Faction.M26: 14, Faction.DR: 14, Faction.GOVT: 8, Faction.SYNDICATE: 4}
_WATCHED, _WATCHED_FIRST = 12, 1200  # games of four bots: for each round, and to start from
_IN_EARNEST = 5  # the last rounds, which are played at the quick effort
_REMEMBERED, _REHEARSED = 110, 12  # rounds: that are kept, and that each fit looks at
_AHEAD = 2  # rounds are played this far ahead of the fit, so that neither waits for the other
_NUDGES, _WHIMS = 0.1, 0.7
_STEPS = 300  # of fitting, for each round


class Judged(NamedTuple):
    """The rows of a round's games, with the promise that each had before the weights had seen it."""

    seat: np.ndarray
    promise: np.ndarray
    early: np.ndarray
    in_earnest: np.ndarray
    won: np.ndarray


def _joined(parts: Sequence[Rows]) -> Rows:
    return Rows(*map(np.concatenate, zip(*parts, strict=True)))


def train(
    seed: int, rounds: int, pool: Executor, tell: Callable[[int, dict[Faction, float]], object]
) -> Weights:
    """`tell` is given each round's number and the share of its games that each seat won."""

    def keys(name: object, count: int) -> list[str]:
        return [f"train/{seed}/{name}/{number}" for number in range(count)]

    halves = [
        pool.submit(watch, keys(f"watch {half}", min(_WATCHED_FIRST, 10 * rounds) // 2), range(SEATS))
        for half in range(2)
    ]
    rows = _joined([half.result() for half in halves])
    fitter = Fitter(seed, rows)
    for trace in 1, 0.8, 0.8, 0.8:
        fitter.fit(rows, _STEPS, trace, _FIRST_HORIZON, 3e-3, 600)
    plain = max(1, rounds // 7)  # the last rounds have no nudges, and scale the chances

    def begun(number: int) -> list[Future[Rows]]:
        in_earnest, nudges = number >= rounds - _IN_EARNEST, _NUDGES * (number < rounds - plain)
        whims = _WHIMS * max(0, 1 - 1.5 * number / rounds)
        weights = fitter.weights() | {"calibration": [[0, 0, SCALE, 0]] * len(FACTIONS)}
        tasks = [
            pool.submit(practise, weights, f, keys(f"{number}/{f}", games), in_earnest, nudges, whims)
            for f, games in _GAMES.items()
        ]
        return [*tasks, pool.submit(watch, keys(number, _WATCHED), [NOBODY])]

    playing = deque(map(begun, range(min(_AHEAD, rounds))))
    memory: list[Rows] = []
    judged: list[Judged] = []
    for number in range(rounds):
        rows = _joined([task.result() for task in playing.popleft()])
        if number >= rounds - plain:
            worth = expected(fitter.steady, fitter.means, rows)[:, 0]
            judged.append(_judged(rows, worth, number >= rounds - _IN_EARNEST))
        ends = (rows.link == LAST) & rows.played
        tell(number + 1, {f: rows.outcome[ends & (rows.seat == f), 1 + f].mean() for f in sorted(_GAMES)})
        _rehearse(fitter, rows, memory, number / rounds)
        memory.append(rows)
        del memory[: -min(_REMEMBERED, 4 + number // 2)]
        if number + _AHEAD < rounds:
            playing.append(begun(number + _AHEAD))
    return fitter.weights() | {"calibration": calibration(*map(np.concatenate, zip(*judged, strict=True)))}


def _rehearse(fitter: Fitter, latest: Rows, memory: Sequence[Rows], share: float) -> None:
    """Fit to the latest round and some earlier ones. `share` is how much of the training is done."""
    earlier = [memory[index] for index in fitter.rng.permutation(len(memory))[:_REHEARSED]]
    horizon = _FIRST_HORIZON * (_LAST_HORIZON / _FIRST_HORIZON) ** min(1, 1.3 * share)
    span = 700 + 25 * len(memory)
    rate = 0.05 / span**0.5 * min(1, 2.6 - 2.3 * share)
    fitter.fit(_joined([latest, *earlier]), min(_STEPS, 100 + 20 * len(memory)), 0.88, horizon, rate, span)


def _judged(rows: Rows, worth: np.ndarray, in_earnest: bool) -> Judged:
    ends = np.flatnonzero(rows.link == LAST)
    at = np.flatnonzero(rows.played & (rows.link != LAST) & (rows.seat != NOBODY))
    seat, promise = rows.seat[at], np.log(worth[at] / (1 - worth[at]))
    won = rows.outcome[ends[np.searchsorted(ends, at)], 1 + seat]
    return Judged(seat, promise, rows.gates[at, 1], np.full(len(at), in_earnest), won)
