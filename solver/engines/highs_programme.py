"""Solving a `Programme` with HiGHS, for a browser, where there is no OR-Tools."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..work import spend
from .problem import SolverError
from .programme import OutOfEffort, Programme, Sum

NODES_AN_EFFORT = 2000
STEPS_AN_ITERATION = 2
OPTIMAL, INFEASIBLE, NODE_LIMIT = 7, 8, 16  # of HighsModelStatus


class Matrix(NamedTuple):
    """Minimise `costs` over whole numbers within bounds. Row i is `starts[i]` to `starts[i + 1]`."""

    least: list[int]
    most: list[int]
    costs: list[int]
    starts: list[int]
    unknowns: list[int]
    weights: list[int]
    floors: list[int]  # of each row's sum
    ceilings: list[int]
    options: dict[str, int | bool | str]


class Found(NamedTuple):
    status: int
    values: Sequence[float]
    iterations: int


Highs = Callable[[Matrix], Found]


def _reach(amount: Sum, bounds: Sequence[tuple[int, int]]) -> int:
    """The most that it can be."""
    return amount.constant + sum(weight * bounds[i][weight > 0] for i, weight in amount.weights.items())


def _rows(programme: Programme) -> Iterator[tuple[Sum, bool]]:
    """Sums that must be at most 0, or if marked exactly 0. Each unset flag gives a condition all it needs."""
    for amount, exact, when in programme.conditions:
        if not when:
            yield amount, exact
            continue
        unset = sum((~flag for flag in when), Sum({}))
        for side in (amount, -amount) if exact else (amount,):
            if (reach := _reach(side, programme.bounds)) > 0:
                yield side - unset * reach, False


def matrix_of(programme: Programme, effort: float) -> Matrix:
    # HiGHS calls a model with no unknown empty, without a look at its rows.
    bounds = programme.bounds or [(0, 0)]
    starts, unknowns, weights, floors, ceilings = [0], [], [], [], []
    for amount, exact in _rows(programme):
        terms = {unknown: weight for unknown, weight in amount.weights.items() if weight}
        unknowns += terms
        weights += terms.values()
        starts.append(len(unknowns))
        ceilings.append(-amount.constant)
        floors.append(-amount.constant - (0 if exact else max(1, _reach(-amount, bounds) + 1)))
    costs = [programme.cost.weights.get(unknown, 0) for unknown in range(len(bounds))]
    least, most = map(list, zip(*bounds, strict=True))
    # The limit is not in seconds, so that a verdict never depends on the machine.
    options = {"output_flag": False, "mip_rel_gap": 0, "mip_max_nodes": int(effort * NODES_AN_EFFORT)}
    return Matrix(least, most, costs, starts, unknowns, weights, floors, ceilings, {**options})


def cheapest(programme: Programme, effort: float, highs: Highs) -> list[int] | None:
    status, found, iterations = highs(matrix_of(programme, effort))
    spend(iterations * STEPS_AN_ITERATION)
    if status == INFEASIBLE:
        return None
    if status == NODE_LIMIT:
        raise OutOfEffort
    if status != OPTIMAL:
        raise SolverError(f"HiGHS ended with status {status}")
    values = [round(value) for value in found[: len(programme.bounds)]]
    within = all(low <= value <= high for value, (low, high) in zip(values, programme.bounds, strict=True))
    if not (within and all(condition.holds(values) for condition in programme.conditions)):
        raise SolverError("HiGHS returned a solution that breaks a condition")
    return values
