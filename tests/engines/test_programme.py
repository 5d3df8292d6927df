"""A programme's cheapest values are those that trying everything finds."""

from itertools import product
from operator import eq, ge, gt, le, lt

from hypothesis import given, settings
from hypothesis import strategies as st

from cubalibre.solver.engines import engine_named
from cubalibre.solver.engines.programme import Programme

small = st.integers(-3, 3)
weights = st.tuples(small, small, small)
rules = st.tuples(weights, st.sampled_from([eq, le, lt, ge, gt]), small, st.sampled_from([None, True, False]))


def total(factors, amounts):
    return sum(factor * amount for factor, amount in zip(factors, amounts, strict=True))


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
    found = engine_named("cp-sat").cheapest(programme, 1.0)
    if legal:
        assert tuple(found) in legal
        assert total(prices, found) == min(total(prices, values) for values in legal)
    else:
        assert found is None
