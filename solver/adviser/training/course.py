"""The whole of training: watch the bots, then play and fit by turns, and last scale the chances."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from ....model.pieces import FACTIONS, Faction
from ..facts import NOBODY, SEATS
from ..network import SCALE, Weights
from ..prospects import chance_terms
from .fitting import Fitter, expected
from .games import LAST, Rows, practise, watch

_FIRST_HORIZON = 12  # cards


class Course(NamedTuple):
    watched: int = 800  # games of four bots, to start from
    rounds: int = 100
    games: int = 10  # for each seat in a round
    in_earnest: int = 3  # the last rounds, played at the quick effort
    steps: int = 90  # of fitting, twice a round
    remembered: int = 30  # rounds


class Judged(NamedTuple):
    """The rows of a round's games, with the promise that each had before the weights had seen it."""

    terms: np.ndarray
    won: np.ndarray


def _joined(parts: Sequence[Rows]) -> Rows:
    return Rows(*map(np.concatenate, zip(*parts, strict=True)))


def train(
    seed: int, course: Course, pool: Executor, tell: Callable[[int, dict[Faction, float]], object]
) -> Weights:
    """`tell` is given each round's number and the share of its games that each seat won."""

    def keys(name: object, count: int) -> list[str]:
        return [f"train/{seed}/{name}/{number}" for number in range(count)]

    halves = [
        pool.submit(watch, keys(f"watch {half}", course.watched // 2), range(SEATS)) for half in range(2)
    ]
    rows = _joined([half.result() for half in halves])
    fitter = Fitter(seed, rows)
    for trace in 1, 0.8, 0.8, 0.8:
        fitter.fit(rows, 4 * course.steps, trace, _FIRST_HORIZON, 2e-3)
    memory: list[Rows] = []
    judged: list[Judged] = []
    for number in range(course.rounds):
        in_earnest, share = number >= course.rounds - course.in_earnest, number / course.rounds
        weights = fitter.weights() | {"calibration": [[0, 0, SCALE, 0]] * len(FACTIONS)}
        tasks = [
            pool.submit(practise, weights, f, keys(f"{number}/{f}", course.games), in_earnest)
            for f in _SLOWEST_FIRST
        ]
        tasks.append(pool.submit(watch, keys(number, course.games), [NOBODY]))
        memory.append(rows := _joined([task.result() for task in tasks]))
        judged.append(_judged(rows, expected(fitter.steady, fitter.means, rows)[:, 0], in_earnest))
        tell(
            number + 1,
            {
                f: rows.outcome[(rows.link == LAST) & rows.played & (rows.seat == f), 1 + f].mean()
                for f in FACTIONS
            },
        )
        del memory[: -min(course.remembered, max(4, (number + 1) * 2 // 3))]
        rows = _joined(memory)
        for _ in range(2):
            fitter.fit(
                rows, course.steps, 0.85, _FIRST_HORIZON / (1 - share) ** 2, 1.5e-3 * min(1, 2.2 - 2 * share)
            )
    return fitter.weights() | {"calibration": _calibration(judged[-max(1, course.rounds // 4) :])}


_SLOWEST_FIRST = (Faction.SYNDICATE, Faction.GOVT, Faction.DR, Faction.M26)


def _judged(rows: Rows, worth: np.ndarray, in_earnest: bool) -> Judged:
    ends = np.flatnonzero(rows.link == LAST)
    at = np.flatnonzero(rows.played & (rows.link != LAST) & (rows.seat != NOBODY))
    seat, early = rows.seat[at], rows.gates[at, 1]
    terms = np.column_stack(chance_terms(np.log(worth[at] / (1 - worth[at])), early))
    own = (np.eye(len(FACTIONS))[seat][:, :, None] * terms[:, None, :]).reshape(len(at), -1)
    # Better play is worth more, the more of the game is left.
    return Judged(
        np.column_stack([terms, own, in_earnest * (early + 0.5)]),
        rows.outcome[ends[np.searchsorted(ends, at)], 1 + seat],
    )


def _calibration(judged: Sequence[Judged]) -> list[list[int]]:
    """A logistic fit by Newton's method, of shared terms, each seat's own, and the quick effort's gain."""
    terms, won = (np.concatenate(column) for column in zip(*judged, strict=True))
    count = (terms.shape[1] - 1) // (1 + len(FACTIONS))
    pull = np.diag([1.0] * count + [100.0] * count * len(FACTIONS) + [10.0])  # a game's rows are much alike
    fit = np.zeros(terms.shape[1])
    for _ in range(30):
        chance = 0.5 + 0.5 * np.tanh(terms @ fit / 2)
        fit += np.linalg.solve(
            (terms.T * (chance * (1 - chance))) @ terms + pull, terms.T @ (won - chance) - pull @ fit
        )
    scales = fit[:count] + fit[count:-1].reshape(len(FACTIONS), count) + fit[-1] * np.array([0.5, 1, 0, 0])
    return np.rint(scales * SCALE).astype(int).tolist()
