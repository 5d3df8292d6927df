from collections import Counter
from fractions import Fraction as F

import pytest

from cubalibre.bolivia.dice import Dice
from cubalibre.bolivia.errors import Refused
from cubalibre.bolivia.reinforce import Arrivals, Recruiting

from .situations import assert_near


def test_7_1_a_free_unit_follows_a_turn_with_none():
    # Certain, and no die is used: with none to hand, a roll would be refused.
    assert Recruiting(False).odds() == {1: 1}
    assert Recruiting(False).resolve(Dice()) == [True]


def test_7_1_otherwise_the_base_roll():
    # 1-2 of six faces.
    assert Recruiting(True, 2).odds() == {0: F(2, 3), 1: F(1, 3)}
    assert [Recruiting(True, 2).resolve(Dice([die])) for die in (2, 3)] == [[True], [False]]


def test_7_1_the_base_roll_is_never_guessed():
    with pytest.raises(Refused, match="success number"):
        Recruiting(True).odds()


def test_7_1_a_free_unit_counts_as_getting_one():
    # Free, then a roll: a miss (2/3) is followed by a free one, 2 in all; a success (1/3) by another
    # roll, 3 in all with 1/3 * 1/3 = 1/9.
    assert Recruiting(False, 2, turns=3).odds() == {2: F(8, 9), 3: F(1, 9)}
    assert Recruiting(False, 2, turns=4).resolve(Dice([6, 1])) == [True, False, True, True]


def test_odds_agree_with_seeded_rolling():
    recruiting = Recruiting(True, 3, turns=6)
    assert_near(Counter(sum(recruiting.resolve(Dice(seed=seed))) for seed in range(2000)), recruiting.odds())


@pytest.mark.parametrize(
    ("sites", "waiting", "entering", "turns"),
    # 3 a site: one site takes 3 at once but 4 in two turns; two take 13 as 6 + 6 + 1.
    [(1, 3, 3, 1), (1, 4, 3, 2), (2, 13, 6, 3), (3, 2, 2, 1), (2, 0, 0, 0), (0, 2, 0, None)],
)
def test_7_2_one_regiment_a_site_each_turn(sites, waiting, entering, turns):
    arrivals = Arrivals(sites, waiting)
    assert (arrivals.entering, arrivals.turns) == (entering, turns)
