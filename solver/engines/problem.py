"""The integer programme that an engine solves, with no game left in it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from .programme import Programme

Vector = tuple[int, ...]


class Row(NamedTuple):
    """One value that a variable may take. Rows with equal keys count as one result."""

    key: Any
    uses: Vector  # what it adds to each linking constraint
    scores: Vector  # what it adds to each objective


class Rows(tuple[Row, ...]):
    """One variable's rows. An engine may keep what it makes of them here, for as long as they live."""

    kept: Any = None


class Problem(NamedTuple):
    """Take a row from each table, keep each sum of uses in bounds, and maximise the scores in order."""

    tables: Sequence[Sequence[Row]]
    bounds: Sequence[tuple[int, int]]


class Optimum(NamedTuple):
    scores: Vector
    ties: list[tuple[Any, ...]]  # every distinct choice of keys that reaches it, sorted


class SolverError(RuntimeError):
    """The solver proved neither an optimum nor that there is none."""


class Engine(Protocol):
    name: str
    ranks_lists: bool  # whether a pick goes to it even when nobody will read the account

    def solve(self, problem: Problem) -> Optimum | None:
        """The proven optimum, or None if the constraints can't be met."""

    def best(self, scores: Sequence[Vector]) -> list[int]:
        """The indices of the greatest of two or more candidates."""
        ...

    def cheapest(self, programme: Programme, effort: float) -> list[int] | None:
        """The cheapest values found in about `effort` seconds' work, or None if it is proven that none fit.

        With neither by then, it raises `OutOfEffort`.
        """


def weights(tables: Sequence[Sequence[Row]]) -> list[int]:
    """Weights under which one sum ranks results just as the objectives do in order."""
    spans = [0] * len(tables[0][0].scores)
    for table in tables:
        if len(table) > 1:
            for index, column in enumerate(zip(*(row.scores for row in table), strict=True)):
                spans[index] += max(column) - min(column)
    found, weight = [], 1
    for span in reversed(spans):
        found.append(weight)
        weight *= span + 1
    return found[::-1]
