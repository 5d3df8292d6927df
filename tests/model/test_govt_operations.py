"""Train, Garrison, Sweep and Assault (3.2), and the Momentum that alters them."""

import pytest
from table import CIGAR, FACTORY, HAVANA, LA_HABANA, MATANZAS, PINAR, SANTIAGO, VILLAS, refused, under_way

from cubalibre.model import Piece, Stack
from cubalibre.model.operations import assault, garrison, sweep, train
from cubalibre.model.operations.selecting import begin
from cubalibre.model.pieces import GOVT, POLICE, TROOPS

HIDDEN, SEEN, BASE = Piece.M26_UNDERGROUND, Piece.M26_ACTIVE, Piece.M26_BASES


@pytest.mark.parametrize(("alliance", "left"), [("Firm", 11), ("Reluctant", 9), ("Embargoed", 7)])
def test_two_spaces_cost_by_the_alliance(alliance, left):
    turn = under_way("Govt Train", us_alliance=alliance)
    train.train(turn, HAVANA, 3, 1)
    train.train(turn, SANTIAGO, 0, 2)
    assert (turn.spaces[HAVANA], turn.spaces[SANTIAGO]) == (Stack(3, 1), Stack(0, 2))
    assert turn.resources[GOVT] == left


def test_a_space_is_selected_once_and_paid_for():
    turn = under_way("Govt Train", resources={"Govt": 3})
    train.train(turn, HAVANA, 1, 0)
    refused("selected already", train.train, turn, HAVANA, 1, 0)
    refused("too few Resources", train.train, turn, SANTIAGO, 1, 0)


def test_an_operation_is_of_one_type_and_the_factions_own():
    turn = under_way("Govt Sweep")
    refused("not under way", train.train, turn, HAVANA, 1, 0)
    refused("has no Rally", begin, turn, GOVT, "Rally")


def test_limited_is_one_space_and_free_costs_nothing():
    turn = under_way("Govt Train", limits={"most": 1, "free": True})
    train.train(turn, HAVANA, 1, 0)
    assert turn.resources[GOVT] == 15
    refused("2.3.5", train.train, turn, SANTIAGO, 1, 0)


def test_train_places_four_in_a_city_or_at_a_base():
    turn = under_way("Govt Train", {VILLAS: Stack(govt_bases=1)})
    refused("up to 4", train.train, turn, HAVANA, 3, 2)
    refused("only in a City or at a Govt Base", train.train, turn, MATANZAS, 1, 0)
    train.train(turn, VILLAS, 4, 0)
    assert turn.spaces[VILLAS].troops == 4


def test_train_swaps_two_cubes_for_one_base_and_then_stops():
    turn = under_way("Govt Train", {MATANZAS: Stack(2, 1), VILLAS: Stack(2), PINAR: Stack(1)})
    refused("2 cubes", train.build_base, turn, PINAR, 1)
    train.build_base(turn, MATANZAS, 1)
    assert (turn.spaces[MATANZAS], turn.resources[GOVT]) == (Stack(1, 0, 1), 13)
    refused("only one space", train.build_base, turn, VILLAS, 2)
    refused("before a Base", train.train, turn, HAVANA, 1, 0)


def test_civic_action_lifts_terror_first_and_is_never_free():
    turn = under_way("Govt Train", {HAVANA: Stack(1, 1, terror=1)}, limits={"free": True})
    train.train_civic_action(turn, HAVANA, 2)
    assert (turn.spaces[HAVANA], turn.resources[GOVT]) == (Stack(1, 1, support=1), 7)


@pytest.mark.parametrize(
    ("stack", "why"),
    [
        (Stack(2), "both Troops and Police"),
        (Stack(1, 1, 0, 2), "Control"),
        (Stack(1, 1, support=2), "Active"),
    ],
)
def test_civic_action_is_barred(stack, why):
    refused(why, train.train_civic_action, under_way("Govt Train", {HAVANA: stack}), HAVANA, 1)


def test_garrison_is_paid_once_and_goes_to_cities_and_ecs():
    turn = under_way("Govt Garrison", {VILLAS: Stack(2, 2)})
    refused("ECs and Cities", garrison.garrison, turn, VILLAS, MATANZAS, TROOPS, 1)
    garrison.garrison(turn, VILLAS, HAVANA, TROOPS, 2)
    garrison.garrison(turn, VILLAS, CIGAR, POLICE, 1)
    garrison.end_moves(turn)
    assert (turn.spaces[HAVANA], turn.spaces[CIGAR], turn.resources[GOVT]) == (Stack(2), Stack(0, 1), 13)
    refused("finished moving", garrison.garrison, turn, VILLAS, CIGAR, POLICE, 1)


def test_garrison_activates_then_assaults_one_ec_free():
    turn = under_way("Govt Garrison", {CIGAR: Stack(1, 1, 0, 3), FACTORY: Stack(1, m26_active=1)})
    garrison.end_moves(turn)
    sweep.activate(turn, CIGAR, [HIDDEN] * 2)
    garrison.garrison_assault(turn, CIGAR, [SEEN] * 2)
    assert (turn.spaces[CIGAR], turn.resources[GOVT]) == (Stack(1, 1, 0, 1), 13)
    refused("one EC", garrison.garrison_assault, turn, FACTORY, [SEEN])


def test_limited_garrison_assaults_only_its_destination():
    turn = under_way("Govt Garrison", {HAVANA: Stack(2), FACTORY: Stack(1, m26_active=1)}, limits={"most": 1})
    garrison.garrison(turn, HAVANA, CIGAR, TROOPS, 1)
    refused("2.3.5", garrison.garrison, turn, HAVANA, SANTIAGO, TROOPS, 1)
    garrison.end_moves(turn)
    refused("only at its destination", garrison.garrison_assault, turn, FACTORY, [SEEN])


def test_sweep_moves_adjacent_troops_once():
    turn = under_way("Govt Sweep", {HAVANA: Stack(2, 1)})
    refused("adjacent", sweep.sweep_in, turn, HAVANA, MATANZAS, TROOPS, 1)
    refused("Cities and Provinces", sweep.sweep, turn, CIGAR, [])
    sweep.sweep_in(turn, HAVANA, LA_HABANA, TROOPS, 2)
    assert (turn.spaces[LA_HABANA], turn.resources[GOVT]) == (Stack(2), 13)
    refused("can still move", sweep.sweep_in, turn, LA_HABANA, MATANZAS, TROOPS, 1)


@pytest.mark.parametrize(("space", "found"), [(MATANZAS, 3), (VILLAS, 3), (HAVANA, 3), (PINAR, 1)])
def test_three_cubes_activate_three_or_one_in_forest(space, found):
    stacks = {space: Stack(2, 1, 0, 4)}
    refused("Activate 1 Guerrilla each", sweep.sweep, under_way("Govt Sweep", stacks), space, [HIDDEN] * 2)
    turn = under_way("Govt Sweep", stacks)
    sweep.sweep(turn, space, [HIDDEN] * found)
    assert turn.spaces[space] == Stack(2, 1, 0, 4 - found, found)


def test_police_sweep_only_with_sim():
    stacks = {HAVANA: Stack(0, 1)}
    refused("moves Troops", sweep.sweep_in, under_way("Govt Sweep", stacks), HAVANA, LA_HABANA, POLICE, 1)
    turn = under_way("Govt Sweep", stacks, momentum="S.I.M.")
    sweep.sweep_in(turn, HAVANA, LA_HABANA, POLICE, 1)
    assert turn.spaces[LA_HABANA].police == 1


@pytest.mark.parametrize(
    ("space", "momentum", "removed"),
    [
        (MATANZAS, [], 3),
        (PINAR, [], 3),
        (HAVANA, [], 5),
        (CIGAR, [], 5),
        (VILLAS, [], 1),
        (MATANZAS, ["S.I.M."], 5),
        (VILLAS, ["S.I.M."], 2),
        (VILLAS, ["Sánchez Mosquera"], 5),
        (MATANZAS, ["Sánchez Mosquera"], 3),
    ],
)
def test_assault_by_three_troops_and_two_police(space, momentum, removed):
    turn = under_way("Govt Assault", {space: Stack(3, 2, m26_active=6)}, momentum=momentum)
    assert assault.assault_results(turn, space) == ((), (SEEN,) * removed)


def test_assault_reaches_a_base_only_past_its_guerrillas():
    guarded = under_way("Govt Assault", {MATANZAS: Stack(3, 0, 0, 1, 1, 1)})
    refused("cannot remove", assault.assault, guarded, MATANZAS, [SEEN, BASE])
    turn = under_way("Govt Assault", {MATANZAS: Stack(3, 0, 0, 0, 1, 1, dr_underground=1, open_casinos=1)})
    assault.assault(turn, MATANZAS, [SEEN, BASE, Piece.OPEN_CASINOS])
    assert turn.spaces[MATANZAS] == Stack(3, dr_underground=1, closed_casinos=1)


def test_a_targeted_faction_loses_all_it_can_but_another_may_be_spared():
    turn = under_way("Govt Assault", {MATANZAS: Stack(4, m26_active=2, dr_active=1)})
    rival = Piece.DR_ACTIVE
    assert set(assault.assault_results(turn, MATANZAS)) == {(), (rival,), (SEEN, SEEN), (SEEN, SEEN, rival)}


def test_assault_takes_cash_that_its_owner_lets_go():
    turn = under_way("Govt Assault", {MATANZAS: Stack(1, m26_active=1, cash=(SEEN,))})
    assault.assault(turn, MATANZAS, [SEEN])
    assert turn.spaces[MATANZAS] == Stack(1, cash=(TROOPS,))


def test_armored_cars_bring_troops_from_anywhere_before_the_assault():
    stacks = {SANTIAGO: Stack(3), PINAR: Stack(m26_active=2)}
    refused("Armored Cars", assault.drive_in, under_way("Govt Assault", stacks), SANTIAGO, PINAR, TROOPS, 2)
    turn = under_way("Govt Assault", stacks, momentum="Armored Cars")
    assault.drive_in(turn, SANTIAGO, PINAR, TROOPS, 2)
    assault.assault(turn, PINAR, [SEEN, SEEN])
    assert (turn.spaces[PINAR], turn.resources[GOVT]) == (Stack(2), 13)
    refused("before the Assault", assault.drive_in, turn, SANTIAGO, PINAR, TROOPS, 1)
