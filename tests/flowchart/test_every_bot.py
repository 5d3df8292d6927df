"""Passing, the full Operation (8.1), and ending the Pact of Caracas (8.6.5, 8.7.6)."""

from functools import partial
from itertools import pairwise

import pytest
from boards import DR_AHEAD, GOVT_AHEAD, M26_AHEAD, check, route, special_of

from cubalibre.model import Faction, Piece
from cubalibre.solver.flowchart.within_space import heir

PACT = {"capabilities": ["Pact of Caracas"]}
ENDED = "capabilities: []"


@pytest.mark.parametrize(("alliance", "price"), [("Firm", 2), ("Reluctant", 3), ("Embargoed", 4)])
def test_govt_passes_for_3_if_it_cannot_pay_for_a_space(alliance, price):
    check("Govt", "", "", purse=price - 1, pays=-3, us_alliance=alliance)
    assert route("Govt", purse=price, us_alliance=alliance) == "Train"


@pytest.mark.parametrize(
    ("faction", "spaces", "operation"),
    [("M26", "Cigar: 1 M26", "Terror"), ("DR", "", "Rally"), ("Syndicate", "Pinar: 1 Syn", "March")],
)
def test_an_insurgent_passes_for_1_with_no_resources_even_if_ecs_are_free(faction, spaces, operation):
    check(faction, spaces, "", purse=0, pays=-1)
    assert route(faction, spaces, purse=1) == operation


@pytest.mark.parametrize("did", ["op", "op+special", "event"])
def test_a_second_eligible_bot_is_never_limited(did):
    # Its counterpart is a player, so the Event is out of the question.
    order = {"card": "Coup", "first_eligible_did": did, "players": ["Govt"]}
    end = "Havana: +1 Syn, +1 Cash on Syn; Pinar: +1 Syn, +1 Cash on Syn"
    check("Syndicate", "Havana: 1 Casino; Pinar: 1 Casino", end, pays=2, **order)


def test_a_bot_that_runs_dry_still_takes_its_special_activity():
    assert special_of("Syndicate", "Havana: 1 Casino; Pinar: 1 Casino", purse=1) == "Profit"


def test_a_bot_never_launders():
    spaces = "Havana: 1 Police, 1 DR, 1 Cash on Police"
    check("Govt", spaces, "Havana: Activate 1 DR", pays=2, operation="Sweep")


# With no Guerrilla on the map, each Rallies or plays the Event, and builds no Base.
m26 = partial(check, "M26", only=["m26_bases", "capabilities"], **PACT)
dr = partial(check, "DR", only=["dr_bases", "capabilities"], **PACT)


def test_a_rebel_bot_ends_the_pact_against_a_player_at_victory():
    spaces = f"{DR_AHEAD}; Pinar: 1 M26 Base; Oriente: 1 M26 Base"
    m26(spaces, f"Pinar: -1 M26 Base; Oriente: -1 M26 Base; {ENDED}", players=["DR"])
    dr(f"{M26_AHEAD}; Pinar: 2 DR Bases", f"Pinar: -2 DR Bases; {ENDED}", players=["26July"], both=True)


def test_the_pact_stays_otherwise():
    m26(f"{DR_AHEAD}; Pinar: 2 M26 Bases", "")
    m26(f"{DR_AHEAD}; Pinar: 1 M26 Base", "", players=["DR"])
    m26("Havana: 2 DR Bases; Oriente: 1 DR Base, 1 Police; Pinar: 2 M26 Bases", "", players=["DR"])
    m26(f"{DR_AHEAD}; Pinar: 2 M26 Bases", "", players=["DR"], capabilities=[])


def test_a_bot_that_cannot_pay_passes_and_leaves_the_pact():
    m26(f"{DR_AHEAD}; Pinar: 2 M26 Bases", "", players=["DR"], purse=0)


def test_the_two_bases_are_drawn_space_by_space():
    # Both of Pinar's go only if it is drawn twice.
    ends = {"Pinar: -2 DR Bases": "1/4", "Pinar: -1 DR Base; Oriente: -1 DR Base": "3/4"}
    dr(f"{M26_AHEAD}; Pinar: 2 DR Bases; Oriente: 1 DR Base", ends, also=ENDED, players=["26July"])


def test_the_pact_ends_before_an_event_too():
    spaces = f"{DR_AHEAD}; Pinar: 2 M26 Bases"
    m26(spaces, f"Pinar: -2 M26 Bases; {ENDED}", players=["DR"], card="Herbert Matthews")


def test_the_operation_is_chosen_under_the_pact_and_made_without_it():
    # The Pact bars Terror in Las Villas, so DR Rallies. Its Subvert there is then free of the Pact.
    spaces = f"{M26_AHEAD}; Las Villas: Active Opposition, 1 DR; Pinar: 2 DR Bases"
    dr(spaces, "Las Villas: -> Neutral", only=["support"], players=["26July"])


def test_a_bot_that_would_be_left_to_pass_keeps_its_bases_and_the_pact():
    spaces = f"{M26_AHEAD}; Pinar: 2 DR Bases"
    keys = {"players": ["26July"], "available": {"dr_guerrillas": 0}, **PACT}
    for reading in ("after-diamonds", "before-diamonds"):
        check("DR", spaces, "", pays=-1, rulings={"pact-ending": reading}, **keys)


def test_only_a_rebel_ends_the_pact():
    spaces = f"{GOVT_AHEAD}; Pinar: 2 Casinos"
    check("Syndicate", spaces, "", only=["capabilities", "closed_casinos"], players=["Govt"], **PACT)


def test_a_forced_operation_skips_the_event():
    assert route("M26", card="Herbert Matthews") == "Event"
    assert route("M26", card="Herbert Matthews", operation="Rally") == "Rally"


def test_a_forced_assassination_brings_its_terror():
    end = "Pinar: -1 Troop, +1 Terror"
    check("DR", "Pinar: Active Support, 2 DR, 1 Troop", end, special="Assassinate", only=["troops", "terror"])


def test_lost_cash_passes_to_govt_then_the_syndicate_then_dr_then_26july():
    line = [Piece.TROOPS, Piece.SYNDICATE_UNDERGROUND, Piece.DR_UNDERGROUND, Piece.M26_UNDERGROUND]
    for first, second in pairwise(line):
        owner = next(faction for faction in Faction if faction not in (first.faction, second.faction))
        assert heir(frozenset(), owner, [second, first]) is first
        assert heir(frozenset({first.faction}), owner, [second, first]) is second
