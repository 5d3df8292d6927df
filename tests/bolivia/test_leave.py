from collections import Counter
from fractions import Fraction as F
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubalibre.bolivia.dice import Dice
from cubalibre.bolivia.errors import Refused
from cubalibre.bolivia.leave import BestOrders, Departure
from cubalibre.bolivia.rulings import Readings
from cubalibre.bolivia.units import Measure

from .situations import assert_near, bolivians, guerrillas


def departure(units, enemies, reading="die", **options):
    readings = Readings([f"try-modifier={reading}"])
    return Departure(bolivians(units), guerrillas(enemies), readings=readings, **options)


def chances(leaving):
    return [check.chance for check in leaving.checks(leaving.units).values()]


def factors(orders):
    return [tuple(unit.factor for unit in order) for order in orders]


def test_7_3_needs_the_difference_from_the_strongest_guerrilla():
    # 5 - 3 = 2: two faces.
    assert chances(departure("5", "1,3,2")) == [F(1, 3)]


def test_7_3_a_weaker_unit_must_stay():
    # 2 - 4 = -2, which no die is under.
    assert chances(departure("2", "4")) == [0]


def test_chart_each_later_try_takes_one_more_off_the_die():
    # Each needs 5 - 3 = 2, with 0, -1, -2 on the die: 1-2, 1-3, 1-4. All out: 2 * 3 * 4 / 216 = 1/9.
    leaving = departure("3x5", "3")
    assert chances(leaving) == [F(2, 6), F(3, 6), F(4, 6)]
    assert leaving.odds(leaving.units)[3] == F(1, 9)


def test_chart_ruling_takes_it_off_the_number_needed():
    # They need 2, 1, 0.
    assert chances(departure("3x5", "3", "needed")) == [F(2, 6), F(1, 6), 0]


@pytest.mark.parametrize(
    "leaving", [departure("1,1", "6", into_free_province=True), departure("1,1", "none")]
)
def test_7_3_no_roll_unless_both_provinces_hold_guerrillas(leaving):
    assert leaving.odds(leaving.units) == {2: 1}
    assert leaving.resolve(leaving.units, Dice()) == list(leaving.units)


def test_tcg_units_do_not_move():
    with pytest.raises(Refused, match="leave out TCG1"):
        departure("4, TCG:2", "1")


def test_the_two_aims_can_differ():
    # Against a 1. With the 2 last, the tries pass on 5, 6 and 3 faces: 14/6 units and 72/6 factors.
    # With it first, on 1, 6 and 6: 13/6 units and 74/6 factors. Second, on 5, 2 and 6: 13/6 and 70/6.
    leaving = departure("6,2,6", "1")
    assert factors(BestOrders(leaving, Measure.UNITS)) == [(6, 6, 2)]
    assert factors(BestOrders(leaving, Measure.FACTORS)) == [(2, 6, 6)]


def test_the_other_measure_breaks_a_tie():
    # Against a 3. The 5, then the 3: 2/6 + 1/6 units and (10 + 3)/6 factors. The 3, then the 5:
    # 0 + 3/6 units and 15/6 factors. The units tie, and the factors settle it.
    assert factors(BestOrders(departure("5,3", "3"), Measure.UNITS)) == [(3, 5)]


def test_a_unit_that_is_sure_to_get_out_takes_the_harder_try():
    # Against a 1, the 9 needs 8 or 7, so any die. The 3 needs 2 first, but only 1 second.
    assert factors(BestOrders(departure("9,3", "1", "needed"), Measure.FACTORS)) == [(3, 9)]


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.lists(st.integers(0, 9), min_size=1, max_size=5),
    st.integers(0, 6),
    st.sampled_from([("die", 1), ("needed", -1)]),
    st.sampled_from(Measure),
)
def test_best_orders_agree_with_brute_force(units, enemy, ruling, aim):
    reading, step = ruling

    def worth(order):
        faces = [sum(die <= f - enemy + step * n for die in range(1, 7)) for n, f in enumerate(order)]
        both = sum(faces), sum(f * n for f, n in zip(order, faces, strict=True))
        return both if aim is Measure.UNITS else both[::-1]

    orders = set(permutations(units))
    top = max(map(worth, orders))
    best = BestOrders(departure(",".join(map(str, units)), str(enemy), reading), aim)
    assert sorted(factors(best)) == sorted(order for order in orders if worth(order) == top)
    assert len(best) == len(factors(best))


def test_ties_are_counted_without_listing_them():
    # Nobody can pass a 9 when tries get harder, so all 8! orders tie, and the typed one comes first.
    leaving = departure("3,1,4,2,8,7,6,5", "9", "needed")
    best = BestOrders(leaving, Measure.UNITS)
    assert (len(best), next(iter(best))) == (40320, leaving.units)


def test_odds_agree_with_seeded_rolling():
    leaving = departure("5,4,3,2", "3")
    counts = Counter(len(leaving.resolve(leaving.units, Dice(seed=seed))) for seed in range(2000))
    assert_near(counts, leaving.odds(leaving.units))
