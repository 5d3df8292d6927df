"""The bots against the brute forces. benchmarks/brute_force.py runs the same checks for longer."""

from dataclasses import replace
from itertools import islice

import pytest
from brute.compare import MODELS, trial, trials
from brute.games import allocations, breaches, engines_differ, game
from brute.search import Search

from cubalibre.graph import Space
from cubalibre.model import Position, Stack
from cubalibre.model.pieces import TROOPS, Piece
from cubalibre.solver import decide
from cubalibre.solver.flowchart.cube_moves import Cubes

SHARE = 30


def agreed(name, spaces, to_act="Govt", **fields):
    found = trial(name, Position().replace(spaces=spaces, to_act=to_act, **fields))
    assert not found.faults, found.faults[0]
    return found


@pytest.mark.parametrize("name", MODELS)
def test_both_engines_give_the_brute_forces_optimum_and_ties(name):
    done = list(trials(name, 0, 3 * SHARE if name == "Assault" else SHARE))  # its ties are rare
    faults = [fault for each in done for fault in each.faults]
    assert not faults, faults[0]
    assert sum(each.search.had_choice for each in done) > len(done) / 2
    assert any(len(each.results) > 1 for each in done)


@pytest.mark.parametrize(
    ("name", "ruling", "reading"),
    [
        ("Garrison", "garrison-shortfall", "population"),
        ("Garrison", "garrison-donors", "abandon"),
        ("Sweep", "sweep-partial", "all"),
        ("Redeploy", "redeploy-partial", "all"),
        ("26July March", "march-destination", "once"),
        ("DR March", "march-destination", "once"),
    ],
)
def test_they_agree_where_an_alternative_reading_changes_the_result(name, ruling, reading):
    def matters(position):
        return solve(Search(position)) != solve(Search(position.replace(rulings={ruling: reading})))

    solve = MODELS[name].solve
    dealt = (each.search.position.replace(rulings={}) for each in trials(name, 1, 200, engines=()))
    position = next(filter(matters, dealt))
    assert not trial(name, position).faults
    assert not trial(name, position.replace(rulings={ruling: reading})).faults


HELD = Stack(troops=1, police=1)


def test_garrison_relieves_a_citys_troop_with_a_police_to_fill_a_gap():
    # Havana lacks a Troop. Only Camagüey has one to give, and at 3 cubes to 2 it needs Matanzas's spare
    # Police in its place. That ends with all 3 Cities held and all 6 of their Police and Troop places filled.
    found = agreed(
        "Garrison",
        {
            "Havana": Stack(police=1),
            "Matanzas": Stack(police=2),
            "Camagüey City": Stack(troops=2, police=1, m26_active=2),
            "Santiago de Cuba": HELD,
        },
    )
    ((board, _),) = found.results
    assert found.search.optima["Cities"] == {(0, 3, 6)}
    assert (board[Space.HAVANA], board[Space.CAMAGUEY_CITY]) == (HELD, Stack(1, 2, m26_active=2))


def test_garrison_relieves_no_cube_when_the_gap_can_be_filled_directly():
    # As above, but Oriente's Troop does it in one move, where the relief would take two (8.1.3).
    camaguey = Stack(troops=2, police=1, m26_active=2)
    found = agreed(
        "Garrison",
        {
            "Havana": Stack(police=1),
            "Matanzas": Stack(police=2),
            "Oriente": Stack(troops=1),
            "Camagüey City": camaguey,
            "Santiago de Cuba": HELD,
        },
    )
    ((board, _),) = found.results
    assert (board[Space.HAVANA], board[Space.CAMAGUEY_CITY]) == (HELD, camaguey)


def test_garrison_sends_a_spare_police_straight_to_the_city_that_needs_it():
    # Havana could take the Police and send a Troop on, but that is two moves for the same Control (8.1.3).
    havana, short = Stack(troops=2, police=1, dr_underground=2), HELD._replace(dr_underground=2)
    spaces = {"Havana": havana, "Matanzas": Stack(police=2), "Camagüey City": short, "Santiago de Cuba": HELD}
    ((board, _),) = agreed("Garrison", spaces).results
    assert (board[Space.HAVANA], board[Space.CAMAGUEY_CITY]) == (havana, short._replace(police=2))


def test_an_ec_gives_no_cube_that_a_province_with_as_many_could():
    spaces = {"Havana": Stack(police=1), "Camagüey City": HELD, "Santiago de Cuba": HELD}
    found = agreed("Garrison", spaces | {"Cigar EC": Stack(troops=2), "Oriente": Stack(troops=2)})
    assert [(board[Space.CIGAR_EC].troops, board[Space.ORIENTE].troops) for board, _ in found.results] == [
        (2, 1)
    ]


@pytest.mark.parametrize(("resources", "on_ec"), [(1, 0), (2, 1)])
def test_a_march_that_spends_the_last_resource_goes_on_to_no_ec(resources, on_ec):
    # With El Che the paid March into Matanzas comes first, and Sierra Maestra's to the free EC second (8.1).
    spaces = {
        "Matanzas": Stack(police=1),
        "Las Villas": Stack(support=-1, m26_active=2),
        "Sierra Maestra": Stack(m26_underground=2),
    }
    found = agreed("26July March", spaces, "26July", capabilities=["El Che"], resources={"26July": resources})
    assert [board[Space.SUGAR_CANE_EC].m26_underground for board, _ in found.results] == [on_ec]


def test_every_destination_of_the_syndicates_couriers_ties():
    # 2 couriers, 2 closed Casinos in reach: together to either for 1 Resource, or apart, both ways, for 2.
    cash = (Piece.SYNDICATE_UNDERGROUND, Piece.SYNDICATE_ACTIVE)
    found = agreed(
        "Syndicate March",
        {
            "Matanzas": Stack(syndicate_underground=1, syndicate_active=1, cash=cash),
            "La Habana": Stack(closed_casinos=1),
            "Las Villas": Stack(closed_casinos=1),
        },
        "Syndicate",
        propaganda_played=3,
    )
    assert sorted(spent for _, spent in found.results) == [1, 1, 2, 2]


def test_with_sim_a_space_emptied_of_cubes_joins_the_tie_for_the_next_sweep():
    # 2 spaces are paid for. Camagüey City and Santiago tie, with no cubes. If the City is drawn it takes
    # its Province's only Police, and the Province then ties with Santiago.
    hidden = Stack(dr_underground=1)
    found = agreed(
        "Sweep",
        {
            "Camagüey City": hidden,
            "Camagüey Province": hidden._replace(police=1),
            "Factory EC": Stack(troops=2),
            "Santiago de Cuba": hidden,
            "Sierra Maestra": Stack(troops=2),
        },
        momentum=["S.I.M."],
        resources={"Govt": 4},
    )
    assert {board[Space.CAMAGUEY_PROVINCE].dr_active for board, _ in found.results} == {0, 1}


def test_cash_taken_by_assault_goes_on_a_troop():
    found = agreed("Assault", {"Havana": HELD._replace(dr_active=1, cash=(Piece.DR_ACTIVE,))})
    assert [board[Space.HAVANA] for board, _ in found.results] == [HELD._replace(cash=(TROOPS,))]


def test_on_full_boards_the_engines_agree_and_every_answer_obeys_its_model():
    decisions = [decision for decision in islice(game(1), 40) if allocations(decision)]
    assert len(decisions) >= 5
    for decision in decisions:
        assert not [breach for allot in allocations(decision) for breach in breaches(allot)]
        assert not engines_differ(decision.before)[0]


def test_the_recheck_catches_a_wrong_answer():
    # Havana's only Police is sent away, and arrives nowhere.
    position = Position().replace(spaces={"Havana": Stack(troops=3, police=1)}, to_act="Govt")
    allot = allocations(decide(position, operation="Garrison"))[0]
    wrong = tuple(Cubes(-1 if slot.space is Space.HAVANA else 0, 0) for slot in allot.allocation.slots)
    found = " ".join(breaches(replace(allot, ways=[wrong])))
    for fault in ("not among its ties", "last Police", "must leave somewhere", "none of the best"):
        assert fault in found
