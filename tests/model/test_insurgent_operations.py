"""Rally, March, Attack, Terror and Construct (3.3), and the Capabilities that alter them."""

import pytest
from table import CIGAR, HAVANA, LA_HABANA, MATANZAS, PINAR, SANTIAGO, VILLAS, refused, under_way

from cubalibre.model import Piece, Stack
from cubalibre.model.operations import attack, construct, march, rally, terror
from cubalibre.model.operations.selecting import begin
from cubalibre.model.pieces import DR, GOVT_BASE, M26, OPEN_CASINO, POLICE, SYNDICATE, TROOPS

HIDDEN, SEEN = Piece.M26_UNDERGROUND, Piece.M26_ACTIVE
PACT = "Pact of Caracas"


def first(results):
    return results[0]


def keep(_):
    return False


@pytest.mark.parametrize(
    ("faction", "levels"), [("26July", [-2, -1, 0]), ("DR", [-1, 0, 1]), ("Syndicate", [-2, -1, 0, 1, 2])]
)
def test_where_each_faction_may_rally(faction, levels):
    def may(level):
        return not rally.rally_bar(under_way(f"{faction} Rally", {VILLAS: Stack(support=level)}), VILLAS)

    assert [level for level in range(-2, 3) if may(level)] == levels
    refused("Cities and Provinces", rally.recruit, under_way(f"{faction} Rally"), CIGAR, 1)


# Las Villas has Pop 2: with a Base, 26July places 2 x (1 + 2) and DR 1 + 2.
@pytest.mark.parametrize(
    ("faction", "stack", "most"),
    [
        ("26July", Stack(dr_bases=1), 1),
        ("26July", Stack(m26_bases=1), 6),
        ("DR", Stack(dr_bases=1), 3),
        ("Syndicate", Stack(open_casinos=2), 1),
    ],
)
def test_how_many_a_rally_places(faction, stack, most):
    turn = under_way(f"{faction} Rally", {VILLAS: stack})
    refused("places up to", rally.recruit, turn, VILLAS, most + 1)
    rally.recruit(turn, VILLAS, most)
    assert turn.spaces[VILLAS].underground == most
    assert turn.resources[turn.faction] == turn.start.resources[turn.faction] - 1


def test_rally_swaps_two_guerrillas_for_a_base_if_there_is_room():
    stacks = {VILLAS: Stack(0, 0, 0, 2, 1), PINAR: Stack(0, 0, 1, 2, dr_bases=1), HAVANA: Stack(0, 0, 0, 1)}
    turn = under_way("26July Rally", stacks)
    refused("no room", rally.build_base, turn, PINAR, 0)
    refused("2 Guerrillas", rally.build_base, turn, HAVANA, 0)
    rally.build_base(turn, VILLAS, 1)
    assert turn.spaces[VILLAS] == Stack(0, 0, 0, 1, 0, 1)


def test_the_syndicate_builds_no_base_and_hides_only_at_an_open_casino():
    stacks = {VILLAS: Stack(syndicate_active=2, open_casinos=1), PINAR: Stack(closed_casinos=1)}
    turn = under_way("Syndicate Rally", stacks)
    refused("Construct", rally.build_base, turn, VILLAS, 2)
    refused("open Casino", rally.hide, turn, PINAR)
    rally.hide(turn, VILLAS)
    assert turn.spaces[VILLAS] == Stack(syndicate_underground=2, open_casinos=1)


@pytest.mark.parametrize(("capabilities", "active"), [([], 2), (["The Guerrilla Life"], 0)])
def test_the_guerrilla_life_hides_at_every_rally(capabilities, active):
    turn = under_way("26July Rally", {VILLAS: Stack(m26_active=2)}, capabilities=capabilities)
    rally.recruit(turn, VILLAS, 1)
    assert turn.spaces[VILLAS] == Stack(0, 0, 0, 3 - active, active)


def test_march_pays_once_per_destination_and_not_for_ecs():
    turn = under_way("26July March", {PINAR: Stack(0, 0, 0, 2), MATANZAS: Stack(0, 0, 0, 1)})
    march.march(turn, PINAR, LA_HABANA, 1, 0)
    march.march(turn, MATANZAS, LA_HABANA, 1, 0)
    march.march(turn, PINAR, CIGAR, 1, 0)
    assert (turn.spaces[LA_HABANA].m26_underground, turn.resources[M26]) == (2, 9)
    refused("can still move", march.march, turn, LA_HABANA, HAVANA, 1, 0)


@pytest.mark.parametrize(
    ("space", "stack", "active"),
    [
        (LA_HABANA, Stack(1, 1, support=1), 2),
        (LA_HABANA, Stack(1, support=2), 0),
        (LA_HABANA, Stack(5), 0),
        (CIGAR, Stack(0, 2), 2),
        (CIGAR, Stack(0, 1), 0),
    ],
)
def test_a_group_of_two_is_seen_when_with_the_cubes_it_is_over_three(space, stack, active):
    turn = under_way("26July March", {PINAR: Stack(0, 0, 0, 2), space: stack})
    march.march(turn, PINAR, space, 1, 0)
    march.march(turn, PINAR, space, 1, 0)
    assert turn.spaces[space] == stack._replace(m26_underground=2 - active, m26_active=active)


def test_el_che_hides_only_the_first_group():
    stacks = {PINAR: Stack(m26_active=2), MATANZAS: Stack(0, 0, 0, 1), LA_HABANA: Stack(3, support=1)}
    turn = under_way("26July March", stacks, capabilities="El Che")
    march.march(turn, PINAR, LA_HABANA, 0, 2)
    march.march(turn, MATANZAS, LA_HABANA, 1, 0)
    assert turn.spaces[LA_HABANA] == Stack(3, 0, 0, 2, 1, support=1)


def test_morgan_lets_only_dr_march_two_spaces():
    stacks = {PINAR: Stack(m26_underground=1, dr_underground=1)}
    refused("not adjacent", march.march, under_way("DR March", stacks), PINAR, HAVANA, 1, 0)
    other = under_way("26July March", stacks, capabilities="Morgan")
    refused("not adjacent", march.march, other, PINAR, HAVANA, 1, 0)
    turn = under_way("DR March", stacks, capabilities="Morgan")
    refused("not adjacent", march.march, turn, PINAR, VILLAS, 1, 0)
    march.march(turn, PINAR, HAVANA, 1, 0)
    assert turn.spaces[HAVANA].dr_underground == 1


@pytest.mark.parametrize(
    ("die", "after"), [(1, Stack(1, 0, 0, 1, 2)), (2, Stack(1, m26_active=2)), (3, None)]
)
def test_attack_by_two_guerrillas(die, after):
    turn = under_way("26July Attack", {CIGAR: Stack(3, 0, 0, 2)}, die)
    attack.attack(turn, CIGAR, first, keep)
    assert turn.spaces[CIGAR] == (after or Stack(3, m26_active=2))
    assert turn.resources[M26] == 9  # even on an EC


def test_attack_needs_a_guerrilla_and_an_enemy():
    turn = under_way("26July Attack", {PINAR: Stack(1), VILLAS: Stack(m26_active=1, closed_casinos=1)})
    refused("own Guerrilla", attack.attack, turn, PINAR, first, keep)
    refused("no enemy", attack.attack, turn, VILLAS, first, keep)


@pytest.mark.parametrize(
    ("enemies", "results"),
    [
        (Stack(2, 0, 1), {(TROOPS, TROOPS)}),
        (Stack(0, 1, 1), {(POLICE, GOVT_BASE)}),
        (Stack(2, open_casinos=1), {(TROOPS, TROOPS)}),
        (Stack(1, open_casinos=1), {(TROOPS,), (TROOPS, OPEN_CASINO)}),
        (Stack(dr_underground=2, dr_bases=1), {(Piece.DR_UNDERGROUND,) * 2}),
    ],
)
def test_what_an_attack_can_remove(enemies, results):
    turn = under_way("26July Attack", {VILLAS: enemies._replace(m26_active=1)})
    assert set(attack.attack_results(turn, VILLAS)) == results


@pytest.mark.parametrize(
    ("faction", "capabilities", "troops"), [("26July", ["Raúl"], 0), ("26July", [], 2), ("DR", ["Raúl"], 2)]
)
def test_raul_rolls_26julys_attack_again(faction, capabilities, troops):
    stacks = {VILLAS: Stack(2, m26_active=2, dr_active=2)}
    turn = under_way(f"{faction} Attack", stacks, 6, 2, capabilities=capabilities)
    attack.attack(turn, VILLAS, first, lambda result: result == "miss")
    assert turn.spaces[VILLAS].troops == troops


def test_the_pact_shields_the_other_rebel_and_opposition():
    stacks = {VILLAS: Stack(m26_underground=1, dr_underground=1, support=-1)}
    assert not attack.attack_bar(under_way("DR Attack", stacks), VILLAS)
    refused("no enemy", attack.attack, under_way("DR Attack", stacks, capabilities=PACT), VILLAS, first, keep)
    refused("Pact", terror.terror, under_way("DR Terror", stacks, capabilities=PACT), VILLAS)


@pytest.mark.parametrize(
    ("faction", "levels"),
    [("26July", [-2, -2, -1, 0, 1]), ("DR", [-1, 0, 0, 0, 1]), ("Syndicate", [-1, 0, 0, 0, 1])],
)
def test_terror_activates_marks_and_shifts(faction, levels):
    for level, after in zip(range(-2, 3), levels, strict=True):
        stack = Stack(m26_underground=2, dr_underground=2, syndicate_underground=2, support=level)
        turn = under_way(f"{faction} Terror", {HAVANA: stack})
        terror.terror(turn, HAVANA)
        assert (turn.spaces[HAVANA].active, turn.spaces[HAVANA].terror) == (1, 1)
        assert turn.spaces[HAVANA].support == after


def test_terror_sabotages_an_ec_free_and_needs_an_underground_guerrilla():
    turn = under_way("DR Terror", {CIGAR: Stack(dr_underground=1), HAVANA: Stack(dr_active=1)})
    refused("Underground", terror.terror, turn, HAVANA)
    terror.terror(turn, CIGAR)
    assert (turn.spaces[CIGAR], turn.resources[DR]) == (Stack(dr_active=1, sabotage=True), 5)


def test_terror_with_all_markers_out_still_shifts():
    turn = under_way("DR Terror", {HAVANA: Stack(dr_underground=1, support=2), PINAR: Stack(terror=20)})
    terror.terror(turn, HAVANA)
    assert turn.spaces[HAVANA] == Stack(dr_active=1, support=1)


def test_construct_places_closed_or_opens_for_five():
    turn = under_way(
        "Syndicate Construct", {HAVANA: Stack(1), PINAR: Stack(open_casinos=1, closed_casinos=1)}
    )
    refused("Control", construct.build_casino, turn, SANTIAGO)
    refused("no room", construct.build_casino, turn, PINAR)
    refused("no closed Casino", construct.open_casino, turn, HAVANA)
    construct.build_casino(turn, HAVANA)
    construct.open_casino(turn, PINAR)
    assert (turn.spaces[HAVANA], turn.spaces[PINAR]) == (Stack(1, closed_casinos=1), Stack(open_casinos=2))
    assert turn.resources[SYNDICATE] == 5
    refused("never free", lambda: begin(turn, SYNDICATE, "Construct", free=True))
