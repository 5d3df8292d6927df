"""Each rule and chart line, with its odds worked out in a comment."""

from fractions import Fraction as F

import pytest

from cubalibre.bolivia.combat import HitOrder
from cubalibre.bolivia.errors import Refused
from cubalibre.bolivia.odds import Odds

from .situations import bolivians_attack, guerrillas_attack, plan_of


def odds(combat, *choices):
    return Odds(combat, plan_of(combat, *choices))


def lost(combat, *choices):
    return {unit.name: chance for unit, chance in odds(combat, *choices).lost.items()}


def escaped(combat, *choices):
    return odds(combat, *choices).escaped[combat.defenders[0]]


def test_base_fire_is_simultaneous():
    # The 3 hits with 1/2 and the 2 with 1/3, independently, so both can fall.
    tolls = {(0, 0, 0): F(1, 3), (0, 1, 0): F(1, 3), (1, 0, 0): F(1, 6), (1, 1, 0): F(1, 6)}
    assert odds(bolivians_attack("3", "2")).tolls() == tolls


def test_base_a_second_round_is_fought_by_the_survivors():
    # Both miss with 1/3, and then it is the same again: 4/3 of 1/3 and of 1/2.
    assert lost(bolivians_attack("3", "2", rounds=2)) == {"SF1": F(4, 9), "G1": F(2, 3)}


@pytest.mark.parametrize(("order", "name"), [("weakest", "G2"), ("strongest", "G3"), ("listed", "G1")])
def test_base_who_is_hit_first(order, name):
    # One shot of 1/2 can remove only the first.
    chances = lost(bolivians_attack("3", "2,1,4", hit_first=HitOrder(order)))
    assert (chances[name], chances["G1"] + chances["G2"] + chances["G3"]) == (F(1, 2), F(1, 2))


def test_base_a_named_unit_is_hit_after_its_equals():
    assert lost(bolivians_attack("6", "Che:0, 0")) == {"SF1": 0, "Che": 0, "G1": 1}


def test_7_4_chart_mountains_add_one_for_the_attackers_only():
    # The attacking 3 hits on 1-2 and the defending 3 on 1-3, whichever side attacks.
    assert lost(bolivians_attack("3", "3", mountains=True)) == {"SF1": F(1, 2), "G1": F(1, 3)}
    assert lost(guerrillas_attack("3", "3", mountains=True)) == {"G1": F(1, 2), "SF1": F(1, 3)}


def test_7_5_an_ambush_is_a_roll_and_then_a_free_shot():
    # It kills with 1/2 * 1/2 = 1/4. Otherwise (3/4) a round: 1/4 + 3/4 * 1/2, and 3/4 * 4/6.
    assert lost(bolivians_attack("4", "3"), "ambush") == {"SF1": F(5, 8), "G1": F(1, 2)}


@pytest.mark.parametrize(
    ("reading", "enemy_lost", "own_lost"),
    # The attacking 4 hits with 1/2. The ambush is set on 1-4.
    [
        ("test", F(2, 3), F(1, 3)),  # kills with 4/6 * 3/6 = 1/3; 1/3 + 2/3 * 1/2; 2/3 * 1/2
        ("shot", F(13, 18), F(5, 18)),  # 4/6 * 4/6 = 4/9; 4/9 + 5/9 * 1/2; 5/9 * 1/2
        ("all-fire", F(22, 27), F(5, 18)),  # and 1-4 in the round: 4/9 + 5/9 * 2/3
    ],
)
def test_7_5_chart_mountains_take_one_off_for_an_ambush(reading, enemy_lost, own_lost):
    combat = bolivians_attack("4", "3", f"mountain-ambush={reading}", mountains=True)
    assert lost(combat, "ambush") == {"SF1": enemy_lost, "G1": own_lost}


def test_7_5_the_ambusher_picks_its_target():
    # A 6 always ambushes and hits. If it takes the 6, the 1 fires back with 1/6; if the 1, the 6 can't miss.
    assert lost(bolivians_attack("1,6", "6"), "ambush")["G1"] == F(1, 6)
    assert lost(bolivians_attack("1,6", "6", ambush_target=HitOrder.WEAKEST), "ambush")["G1"] == 1


@pytest.mark.parametrize(("mountains", "chance"), [(False, F(2, 6)), (True, F(3, 6))])
def test_7_6_escape_on_1_2_in_the_clear_and_1_3_in_mountains(mountains, chance):
    assert escaped(bolivians_attack("3", "3", mountains=mountains), "escape") == chance
    assert escaped(guerrillas_attack("3", "3", mountains=mountains), "escape") == chance


@pytest.mark.parametrize(("attackers", "faces"), [(1, 3), (2, 3), (3, 2), (4, 1), (5, 0), (6, 0)])
def test_7_6_chart_one_more_for_each_enemy_in_excess(attackers, faces):
    # Two defenders in the mountains: 1-3, less a face for each attacker past two, and no bonus for fewer.
    assert escaped(bolivians_attack(f"{attackers}x3", "2x3", mountains=True), "G1=escape") == F(faces, 6)


def test_7_6_an_escaped_unit_is_out_of_the_combat_and_a_caught_one_fights():
    # Away with 1/3. Caught (2/3), the free shot kills with 1/2: 1/3. The last 1/3 is a round at 1/2 and 1/3.
    assert odds(bolivians_attack("3", "2"), "escape").tolls() == {
        (0, 0, 1): F(1, 3),
        (0, 1, 0): F(1, 3) + F(1, 9),
        (0, 0, 0): F(1, 9),
        (1, 0, 0): F(1, 18),
        (1, 1, 0): F(1, 18),
    }


def test_7_6_every_enemy_gets_a_free_shot():
    # Two on one: away on a 1. Caught (5/6), it must live through two free shots and two more: 1/16.
    assert lost(bolivians_attack("3,3", "0"), "escape")["G1"] == F(5, 6) * F(15, 16)


@pytest.mark.parametrize(
    ("reading", "chance"),
    # The 6 never misses. Che runs and fails with 2/3, behind two weaker units that stand.
    [("at-runner", F(2, 3)), ("at-anyone", 0)],  # shot himself; or the two hits take the other two
)
def test_7_6_ruling_on_whom_the_free_shots_fall(reading, chance):
    assert (
        lost(bolivians_attack("6", "Che:1, 2x0", f"failed-escape={reading}"), "Che=escape")["Che"] == chance
    )


@pytest.mark.parametrize(("reading", "chance"), [("at-anyone", 1), ("one-volley", F(5, 9))])
def test_7_6_ruling_on_how_many_volleys(reading, chance):
    # Two run, each failing with 2/3, and Che stands, last to be hit by a 6. With a volley for each failure,
    # none is left to shield him from the round, and he always falls; with one volley, two failures (4/9)
    # leave him a shield.
    combat = bolivians_attack("6", "Che:1, 2x0", f"failed-escape={reading}")
    assert lost(combat, "G1=escape", "G2=escape")["Che"] == chance


@pytest.mark.parametrize(("reading", "chance"), [("rounds", F(1, 3)), ("all-fire", F(5, 18))])
def test_7_4_ruling_on_free_shots_in_the_mountains(reading, chance):
    # Caught with 1/2. The round misses with 2/3, and the free shot with 1/2, or 2/3 if it has the +1:
    # 1/2 * (1 - 1/3), or 1/2 * (1 - 4/9).
    combat = bolivians_attack("3", "0", f"mountain-attack={reading}", mountains=True)
    assert lost(combat, "escape")["G1"] == chance


def test_7_6_tcg_units_count_as_friends_but_stand():
    # Two on two: no excess, so 1-2.
    combat = guerrillas_attack("3,3", "4, TCG:1")
    assert list(odds(combat, "escape").escaped.values()) == [F(1, 3), 0]


@pytest.mark.parametrize(
    ("combat", "choices", "complaint"),
    [
        (guerrillas_attack("3", "4, TCG:1"), ["TCG=escape"], "TCG units never escape"),
        (guerrillas_attack("3", "4"), ["ambush"], "only guerrillas ambush"),
        (bolivians_attack("TCG:2", "3"), ["G1=ambush"], "needs attacking Special Forces"),
        (bolivians_attack("4", "3"), ["G1=ambush", "G1=escape"], "can't both ambush and escape"),
        (bolivians_attack("4", "3"), ["SF1=escape"], "not one of the defenders"),
    ],
)
def test_forbidden_choices_are_refused(combat, choices, complaint):
    with pytest.raises(Refused, match=complaint):
        plan_of(combat, *choices)
