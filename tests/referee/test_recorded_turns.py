"""A player's recorded turn is allowed if it is legal, and otherwise refused with the rule."""

from pathlib import Path

import pytest
from table import CIGAR, HAVANA, LA_HABANA, MATANZAS, PINAR, SANTIAGO, VILLAS, board

from cubalibre.app import load_case
from cubalibre.model import Piece, Stack
from cubalibre.solver import Case, verify
from cubalibre.solver.engines.hybrid import Hybrid
from cubalibre.solver.referee.player_turn import ledger

FILES = sorted((Path(__file__).parents[1] / "cases" / "player").glob("*.yaml"))
HIDDEN = Piece.M26_UNDERGROUND
ONE = Stack(m26_underground=1)


def step(faction, spaces, changed, spent, **fields):
    before = board(spaces, to_act=faction, players=faction, **fields)
    return before, before.replace(
        spaces=changed, resources={faction: before.resources[before.to_act] - spent}
    )


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_playbooks_turns(file):
    assert verify(load_case(file)).allowed


@pytest.mark.parametrize("file", [f for f in FILES if "rally" in f.name], ids=lambda file: file.stem)
def test_the_playbooks_rallies_made_illegal(file):
    case = load_case(file)
    unpaid = case.after.replace(resources={"26July": case.after.resources[1] + 1})
    assert verify(case.before, unpaid).allowed is False
    assert "(3.1)" in verify(case.before, unpaid).reason
    assert verify(case.before.replace(first_eligible_did="op"), case.after).allowed is False


LEGAL = {
    "a Pass": step("Govt", {}, {}, -3),
    "a Launder": step(
        "26July",
        {PINAR: ONE._replace(cash=(HIDDEN,))},
        {PINAR: ONE, HAVANA: Stack(m26_active=1, support=-1, terror=1)},
        1,
    ),
    "an Infiltrator that Marches on": step(
        "26July", {HAVANA: Stack(0, 1), LA_HABANA: ONE}, {HAVANA: Stack(), MATANZAS: ONE}, 2
    ),
    "a Transport after the Garrison": step("Govt", {VILLAS: Stack(3)}, {VILLAS: Stack(), PINAR: Stack(3)}, 2),
    "a Base used, then moved": step(
        "Govt",
        {PINAR: Stack(govt_bases=1), MATANZAS: Stack(govt_bases=1), VILLAS: Stack(2)},
        {PINAR: Stack(4), VILLAS: Stack(govt_bases=1)},
        4,
    ),
    "a captured Guerrilla that is the Ambusher, taken off": step(
        "26July", {PINAR: Stack(2, 0, 0, 1), HAVANA: Stack(m26_active=14)}, {PINAR: ONE}, 1
    ),
    "a Profit that pays for a Construct": step(
        "Syndicate",
        {PINAR: Stack(open_casinos=2), HAVANA: Stack(1)},
        {PINAR: Stack(closed_casinos=2), HAVANA: Stack(1, closed_casinos=1)},
        -1,
        resources={"Syndicate": 0},
    ),
}


@pytest.mark.parametrize("name", LEGAL)
def test_legal(name):
    assert verify(*LEGAL[name]).allowed


ILLEGAL = {
    "Limited Operation is in one space": step(
        "26July", {}, {PINAR: ONE, HAVANA: ONE}, 2, first_eligible_did="op"
    ),
    "with 8 Resources, not 9": step("26July", {}, {PINAR: ONE, HAVANA: ONE}, 1),
    "cannot Rally at Support": step(
        "26July", {HAVANA: Stack(support=1)}, {HAVANA: ONE._replace(support=1)}, 1
    ),
    "so many Guerrillas in Havana": step("26July", {}, {HAVANA: Stack(m26_underground=2)}, 1),
    "too few Resources|with -1 Resources": step("26July", {}, {HAVANA: ONE}, 0, resources={"26July": 0}),
    "too far from": step(
        "DR", {PINAR: Stack(dr_active=2)}, {PINAR: Stack(), SANTIAGO: Stack(dr_active=2)}, 1
    ),
    "turns Active": step(
        "DR",
        {PINAR: Stack(dr_underground=3), CIGAR: Stack(1)},
        {PINAR: Stack(), CIGAR: Stack(1, dr_underground=3)},
        0,
    ),
    "up to 4 cubes": step("Govt", {}, {HAVANA: Stack(3, 2)}, 2),
    "Govt or Syndicate Control": step("Syndicate", {}, {HAVANA: Stack(closed_casinos=1)}, 5),
    "no Special Activity": step(
        "26July", {HAVANA: Stack(1, 0, 0, 1)}, {HAVANA: Stack(0, 0, 0, 3)}, 1, first_eligible_did="op"
    ),
    "no Event to take": step("Syndicate", {}, {}, -10, card="Anastasia", first_eligible_did="op"),
    "nearest result of Anastasia": step("Syndicate", {}, {}, -11, card="Anastasia"),
    "Passes": step("Govt", {}, {}, 0),
}


@pytest.mark.parametrize("rule", ILLEGAL)
def test_illegal(rule):
    assert verify(*ILLEGAL[rule]).allowed is False
    reason = verify(*ILLEGAL[rule]).reason
    assert any(words in reason for words in rule.split("|")), reason


def test_ending_the_pact_takes_two_bases():
    before, after = step(
        "DR", {PINAR: Stack(dr_bases=2)}, {HAVANA: Stack(dr_underground=1)}, 1, capabilities=18
    )
    after = after.replace(capabilities=[])
    assert verify(before, after.replace(spaces={PINAR: Stack()})).allowed
    assert verify(before, after.replace(spaces={PINAR: Stack(dr_bases=1)})).allowed is False


@pytest.mark.parametrize(("did", "allowed"), [("op", True), ("op+special", True), ("event", False)])
def test_a_board_that_fits_two_kinds_of_turn_takes_either_turn_order(did, allowed):
    # The Troop was Trained in Santiago; or Trained in Havana, at the same price, and Transported.
    before, after = step("Govt", {}, {SANTIAGO: Stack(1)}, 2, card="Armored Cars")
    case = Case(before, after.replace(first_eligible_did=did), frozenset({"first_eligible_did"}))
    assert verify(case).allowed is allowed


def test_a_search_that_is_cut_short_is_undecided_not_refused(monkeypatch):
    solve = ledger.Ledger.solve
    monkeypatch.setattr(ledger.Ledger, "solve", lambda self, engine: solve(self, engine, effort=0))
    assert verify(*LEGAL["a Transport after the Garrison"]).allowed is None


def test_the_given_engine_solves_a_players_turn():
    class Hopeless(Hybrid):
        def cheapest(self, programme, effort):
            return None

    assert verify(*LEGAL["a Launder"], engine=Hopeless()).allowed is False
