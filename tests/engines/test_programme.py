"""A programme's cheapest values are those that trying everything finds."""

from itertools import product
from operator import eq, ge, gt, le, lt

import highspy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubalibre.solver.engines import engine_named
from cubalibre.solver.engines.highs_programme import Found, cheapest
from cubalibre.solver.engines.problem import SolverError
from cubalibre.solver.engines.programme import OutOfEffort, Programme

small = st.integers(-3, 3)
weights = st.tuples(small, small, small)
rules = st.tuples(weights, st.sampled_from([eq, le, lt, ge, gt]), small, st.sampled_from([None, True, False]))


def total(factors, amounts):
    return sum(factor * amount for factor, amount in zip(factors, amounts, strict=True))


def highs(matrix):
    """What app/site/static/highs.js does in a browser."""
    solver, every = highspy.Highs(), range(len(matrix.costs))
    for option in matrix.options.items():
        assert solver.setOptionValue(*option) == highspy.HighsStatus.kOk
    solver.addVars(len(every), matrix.least, matrix.most)
    solver.changeColsCost(len(every), every, matrix.costs)
    solver.changeColsIntegrality(len(every), every, [1] * len(every))
    rows = matrix.floors, matrix.ceilings, len(matrix.weights), matrix.starts, matrix.unknowns, matrix.weights
    solver.addRows(len(matrix.floors), *rows)
    solver.run()
    return Found(int(solver.getModelStatus()), solver.getSolution().col_value, 0)


@settings(max_examples=60, deadline=None)
@given(st.lists(rules, max_size=3), weights)
def test_the_cheapest_values(rules, prices):
    programme = Programme()
    unknowns = _, _, flag = programme.unknown(-2, 2), programme.unknown(0, 3), programme.unknown(0, 1)
    for factors, compare, limit, when in rules:
        flags = {None: [], True: [flag], False: [~flag]}[when]
        programme.require(compare(total(factors, unknowns), limit), flags)
    programme.cost = total(prices, unknowns)
    legal = [
        values
        for values in product(range(-2, 3), range(4), range(2))
        if all(
            compare(total(f, values), limit) for f, compare, limit, when in rules if when in (None, values[2])
        )
    ]
    for found in engine_named("cp-sat").cheapest(programme, 1.0), cheapest(programme, 1.0, highs):
        if legal:
            assert tuple(found) in legal
            assert total(prices, found) == min(total(prices, values) for values in legal)
        else:
            assert found is None


@pytest.mark.parametrize(
    "status, value, error",
    [
        (7, 0, SolverError),
        (7, 4, SolverError),
        (9, 2, SolverError),
        (4, 2, SolverError),
        (16, 2, OutOfEffort),
    ],
    ids=["breaks a condition", "out of bounds", "infeasible or unbounded", "failed", "node limit"],
)
def test_highs_is_not_taken_at_its_word(status, value, error):
    programme = Programme()
    programme.require(programme.unknown(0, 3) >= 1)
    with pytest.raises(error):
        cheapest(programme, 1.0, lambda _: Found(status, [value], 0))
