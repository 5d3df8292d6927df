"""The exact odds and the advice, held against fighting the combat out with every possible die."""

from collections import Counter
from fractions import Fraction as F
from functools import partial
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubalibre.bolivia.advice import Adviser
from cubalibre.bolivia.combat import Choice, HitOrder
from cubalibre.bolivia.dice import Dice
from cubalibre.bolivia.odds import Odds
from cubalibre.bolivia.resolve import resolve
from cubalibre.bolivia.rulings import RULINGS
from cubalibre.bolivia.units import Measure

from .situations import assert_near, bolivians_attack, every_roll, guerrillas_attack, plan_of

STAND, AMBUSH, ESCAPE = Choice


@st.composite
def combats(draw, sizes):
    def units(size, names):
        return ",".join(f"{name}:{draw(st.integers(0, 6))}" for name in names[:size])

    attackers, defenders, rounds = draw(st.sampled_from(sizes))
    soldiers, rebels = draw(st.permutations(["A", "B", "TCG"])), ["Che", "Inti", "Tania"]
    rulings = [f"{ruling.name}={draw(st.sampled_from(list(ruling.readings)))}" for ruling in RULINGS]
    orders = {option: draw(st.sampled_from(HitOrder)) for option in ("hit_first", "ambush_target")}
    attack, ours, theirs = draw(
        st.sampled_from([(bolivians_attack, soldiers, rebels)] * 2 + [(guerrillas_attack, rebels, soldiers)])
    )
    sides = units(attackers, ours), units(defenders, theirs)
    return attack(*sides, *rulings, mountains=draw(st.booleans()), rounds=rounds, **orders)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(combats([(2, 2, 1), (1, 3, 2), (2, 2, 2), (3, 2, 1), (2, 3, 1), (2, 1, 3)]), st.data())
def test_odds_agree_with_following_every_die(combat, data):
    plan = tuple(data.draw(st.sampled_from(combat.choices(unit)[::-1])) for unit in combat.defenders)
    assert Odds(combat, plan).results() == every_roll(partial(resolve, combat, plan))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(combats([(2, 2, 1), (1, 2, 2), (2, 1, 2), (1, 3, 1)]), st.sampled_from(Measure), st.booleans())
def test_best_choices_agree_with_brute_force(combat, aim, protecting):
    protect = combat.defenders[0] if protecting else None

    def worth(plan):
        survival = units = factors = 0
        for result, chance in every_roll(partial(resolve, combat, plan)).items():
            survival += chance * (protect not in result.defenders_lost)
            units += chance * (len(result.attackers_lost) - len(result.defenders_lost))
            factors += chance * sum(unit.factor for unit in result.attackers_lost)
            factors -= chance * sum(unit.factor for unit in result.defenders_lost)
        exchange = (units, factors) if aim is Measure.UNITS else (factors, units)
        return (survival, *exchange) if protect else exchange

    worths = {plan: worth(plan) for plan in product(*map(combat.choices, combat.defenders))}
    adviser = Adviser(combat, aim, protect)
    assert sorted(adviser.best({})) == sorted(p for p in worths if worths[p] == max(worths.values()))
    assert {plan: adviser.score(plan) for plan in worths} == {plan: worths[plan][0] for plan in worths}


@pytest.mark.parametrize("reading", ["at-runner", "at-anyone", "one-volley"])
def test_odds_agree_with_seeded_rolling(reading):
    combat = bolivians_attack(
        "4,3,3,2,TCG:1", "4,3,2,2", f"failed-escape={reading}", mountains=True, rounds=2
    )
    plan = plan_of(combat, "ambush", "G1=escape", "G3=escape")
    results = (resolve(combat, plan, Dice(seed=seed)) for seed in range(1500))
    counts = Counter(tuple(map(len, vars(result).values())) for result in results)
    assert_near(counts, Odds(combat, plan).tolls())


def test_the_aim_changes_the_advice():
    # A 6 on Che (2). Ambush: he kills with 1/9 and lives; otherwise he falls, and hits with 1/3. The
    # exchange is 1/9 + 8/9 * (1/3 - 1) = -13/27. Escape: he lives with 1/3, for an exchange of -2/3.
    combat = bolivians_attack("6", "Che:2")
    fighter, survivor = Adviser(combat), Adviser(combat, protect=combat.defenders[0])
    assert (fighter.best({}), fighter.score((AMBUSH,))) == ([(AMBUSH,)], F(-13, 27))
    assert (survivor.best({}), survivor.score((ESCAPE,))) == ([(ESCAPE,)], F(1, 3))


def test_a_choice_already_made_is_kept_and_the_rest_advised():
    # Nobody can be hurt by a 0, and each ambush adds a shot.
    combat = bolivians_attack("2x0", "2x3")
    assert Adviser(combat).best({combat.defenders[0]: ESCAPE}) == [(ESCAPE, AMBUSH)]


def test_ties_that_only_swap_like_units_are_given_once():
    # Nobody can hit, so all 9 plans tie; two like units have 6 different pairs of choices.
    ties = Adviser(bolivians_attack("0", "2x0")).best({})
    assert ties[0] == (STAND, STAND)
    assert sorted(map(sorted, ties)) == sorted(map(list, {tuple(sorted(p)) for p in product(Choice, Choice)}))


def test_eight_different_units_a_side():
    combat = bolivians_attack("1,2,3,4,5,2,3,4", "Che:5,1,2,3,4,2,3,4")
    adviser = Adviser(combat)
    plan = adviser.best({})[0]
    odds = Odds(combat, plan)
    exchange = odds.losses(combat.attackers, Measure.UNITS) - odds.losses(combat.defenders, Measure.UNITS)
    assert sum(odds.tolls().values()) == 1
    assert exchange == max(score for each in adviser.alternatives(plan).values() for score in each.values())
