from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from ortools.sat.python import cp_model

from cubalibre.solver.engines import hybrid
from cubalibre.solver.engines.cp_sat import CpSat
from cubalibre.solver.engines.problem import Optimum, Problem, Row, SolverError

pair = st.tuples(st.integers(-4, 4), st.integers(-4, 4))
tables = st.lists(
    st.lists(st.builds(Row, st.integers(0, 3), pair, pair), min_size=1, max_size=4), min_size=1, max_size=4
)
problems = st.builds(Problem, tables, st.tuples(pair.map(sorted), pair.map(sorted)))

# Room for 3: the two small items together (worth 2 + 2) tie with the large one (4).
KNAPSACK = Problem(
    [[Row(0, (0,), (0,)), Row(1, (size,), (worth,))] for size, worth in ((1, 2), (2, 2), (3, 4))], [(0, 3)]
)
BEST = Optimum((4,), [(0, 0, 1), (1, 1, 0)])


def by_trying_everything(problem):
    def sums(vectors):
        return tuple(map(sum, zip(*vectors, strict=True)))

    legal = [
        (sums(row.scores for row in rows), tuple(row.key for row in rows))
        for rows in product(*problem.tables)
        if all(
            lo <= n <= hi for n, (lo, hi) in zip(sums(row.uses for row in rows), problem.bounds, strict=True)
        )
    ]
    return (
        Optimum(max(legal)[0], sorted({keys for s, keys in legal if s == max(legal)[0]})) if legal else None
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(problems)
def test_both_engines_find_the_optimum_and_all_its_ties(problem):
    assert hybrid.Hybrid().solve(problem) == CpSat().solve(problem) == by_trying_everything(problem)


wide = st.tuples(*[st.integers(-(10**7), 10**7) | st.sampled_from([0, 1, 127, 128, -128, 2**15])] * 2)
wide_tables = st.lists(
    st.lists(st.builds(Row, st.integers(0, 3), wide, wide), min_size=1, max_size=3), min_size=1, max_size=3
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.builds(Problem, wide_tables, st.tuples(wide.map(sorted), wide.map(sorted))))
@example(Problem([[Row("first", (), (1, 0)), Row("second", (), (0, 1_100_000))]], ()))
def test_no_size_of_number_spills_into_the_next(problem):
    assert hybrid.Hybrid().solve(problem) == by_trying_everything(problem)


def test_hybrid_solves_a_large_problem_by_itself(monkeypatch):
    """8 slots share 80 of each of two goods. The least sum of squares is at 10 of each in each."""
    monkeypatch.setattr(CpSat, "solve", None)
    table = [Row((a, b), (a, b), (-a * a - b * b,)) for a in range(21) for b in range(0, 21, 10)]
    optimum = hybrid.Hybrid().solve(Problem([table] * 8, [(80, 80), (80, 80)]))
    assert optimum == ((-1600,), [((10, 10),) * 8])


def test_an_unproven_answer_is_an_error(monkeypatch):
    monkeypatch.setattr(cp_model.CpSolver, "solve", lambda *args: cp_model.FEASIBLE)
    with pytest.raises(SolverError, match="FEASIBLE"):
        CpSat().solve(KNAPSACK)
