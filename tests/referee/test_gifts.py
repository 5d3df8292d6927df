"""Gifts, shifts of Cash and untargeted Factions: the legal ones are allowed, and the others refused."""

import pytest
from boards import board, changed

from cubalibre.solver import verify

ALL = ["Govt", "26July", "DR", "Syndicate"]
CASH = "Havana: 1 Troop, 1 Police, 1 Cash on Troops, 1 DR"
TO_POLICE = "Havana: -1 Cash on Troops, +1 Cash on Police"
TO_DR = "Havana: -1 Cash on Troops, +1 Cash on DR"
MOB = "Havana: 1 Troop, 2 Active Syndicate, 1 Underground Syndicate, 1 Cash on Active Syndicate"
UNHURT = "Govt: -2; Havana: -1 Active Syndicate"
RALLY = "DR: -1; Oriente: +1 DR"
OTHER_RALLY = "M26: -1; Oriente: +1 M26"  # with no Subvert, which could pay for a gift or a stop on the way
ANASTASIA = {"card": "Anastasia"}  # the Syndicate bot plays it for 10 Resources
SINATRA = {"card": "Sinatra"}  # unshaded, the Syndicate loses 6
MUSCLE = {
    "spaces": "Havana: 4 Troops, 1 Cash on Troops; Matanzas: 1 Casino, 3 M26",
    "result": "Syndicate: -1; Havana: -2 Troops; Matanzas: +1 Syn, +2 Troops",
    "available": {"cash": 0},
}
TWO_CASINOS, BOTH = "Havana: 1 Casino; Matanzas: 1 Casino", "Havana: +1 Syn; Matanzas: +1 Syn"
BROKE = {"purse": 1, "available": {"cash": 0}}  # it can Rally at one of them, and has no Profit


def case(allowed, to_act, players, spaces, result, **keys):
    before = board(to_act, spaces, players=players, **keys)
    return before, changed(before, result), allowed


CASES = {
    "a Garrison ignores the Syndicate": case(
        True, "Govt", ["Govt"], "Cigar: 3 Police, 1 DR, 1 Syn", "Govt: -2; Cigar: Activate 1 DR"
    ),
    "a Limited Sweep ignores DR": case(
        True,
        "Govt",
        ["Govt"],
        "Havana: 3 Police, 1 DR, 1 Syn",
        "Govt: -2; Havana: Activate 1 Syn",
        first_eligible_did="op",
    ),
    "a Sweep spares part of a Faction": case(
        False, "Govt", ["Govt"], "Havana: 3 Police, 2 DR", "Govt: -2; Havana: Activate 1 DR"
    ),
    "a shift in a Pass": case(True, "Govt", ["Govt"], CASH, f"Govt: +3; {TO_POLICE}"),
    "Cash given in another's Pass": case(True, "DR", ALL, CASH, f"DR: +1; {TO_DR}"),
    "Cash given in another's Operation": case(True, "DR", ALL, CASH, f"{RALLY}; {TO_DR}"),
    "Cash given in a bot's Event": case(
        True, "Syndicate", ["Govt"], CASH, f"Syndicate: +10; {TO_DR}", **ANASTASIA
    ),
    "Cash given, then Marched off": case(
        True, "DR", ALL, CASH, "DR: -1; Havana: -1 Cash on Troops, -1 DR; La Habana: +1 DR, +1 Cash on DR"
    ),
    "Cash given within a pair": case(
        False,
        "26July",
        ALL,
        "Havana: 1 Troop, 1 Syn, 1 Cash on Troops",
        f"{OTHER_RALLY}; Havana: -1 Cash on Troops, +1 Cash on Syndicate",
        paired=["Govt", "Syndicate"],
    ),
    "Cash that changes space alone": case(
        False,
        "Govt",
        ["Govt"],
        f"{CASH}; Oriente: 1 Police",
        "Govt: +3; Havana: -1 Cash on Troops; Oriente: +1 Cash on Police",
    ),
    "Cash that vanishes in a Pass": case(
        False, "Govt", ["Govt"], CASH, "Govt: +3; Havana: -1 Cash on Troops"
    ),
    "a bot shifts in a player's Operation": case(False, "DR", ["DR"], CASH, f"{RALLY}; {TO_POLICE}"),
    "a bot gives in a player's Operation": case(False, "DR", ["DR"], CASH, f"{RALLY}; {TO_DR}"),
    "a bot shifts in its Event": case(
        False, "Syndicate", ["DR"], CASH, f"Syndicate: +10; {TO_POLICE}", **ANASTASIA
    ),
    "a bot saves the Cash of a carrier that a player picks": case(
        True,
        "Govt",
        ["Govt"],
        MOB,
        f"{UNHURT}, -1 Cash on Active Syndicate, +1 Cash on Underground Syndicate",
    ),
    "Cash taken from a bot that could save it": case(
        False, "Govt", ["Govt"], MOB, f"{UNHURT}, -1 Cash on Active Syndicate, +1 Cash on Troops"
    ),
    "Cash taken from a player that lets it go": case(
        True, "Govt", ALL, MOB, f"{UNHURT}, -1 Cash on Active Syndicate, +1 Cash on Troops"
    ),
    "a bot's Muscle leaves a bot's Cash": case(False, "Syndicate", ["26July"], **MUSCLE),
    "a bot's Muscle leaves a player's Cash": case(True, "Syndicate", ["Govt"], **MUSCLE),
    "Resources that a bot then spends": case(
        True, "Syndicate", ["DR"], TWO_CASINOS, f"DR: -1; Syndicate: -1; {BOTH}", **BROKE
    ),
    "Resources for a bot that must Pass": case(
        False, "Syndicate", ["DR"], TWO_CASINOS, f"DR: -2; {BOTH}", **BROKE | {"purse": 0}
    ),
    "Resources given in an Operation": case(True, "DR", ["DR"], "", f"{RALLY}; DR: -2; Govt: +2"),
    "Resources that pay for an Operation": case(True, "DR", ALL, "", "Govt: -1; Oriente: +1 DR", purse=0),
    "Resources from a bot": case(False, "DR", ["DR"], "", "Govt: -1; Oriente: +1 DR", purse=0),
    "Resources given in a Pass": case(
        False, "Syndicate", ["Syndicate"], "", "Govt: +1", first_eligible_did="op", purse=0
    ),
    "Resources that come from nowhere": case(False, "26July", ALL, "", f"{OTHER_RALLY}; M26: -2; Govt: +3"),
    "Resources given to a bot in its Event": case(
        True, "Syndicate", ["DR"], "", "Syndicate: +12; DR: -2", **ANASTASIA
    ),
    "Resources between two who execute nothing": case(
        False, "Syndicate", ["DR"], "", "Syndicate: +10; DR: -2; Govt: +2", **ANASTASIA
    ),
    "Resources given before an Event would take them": case(
        True, "DR", ALL, "", "Syndicate: -4; DR: +4", resources={"Syndicate": 4}, **SINATRA
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_verdict(name):
    before, after, allowed = CASES[name]
    assert verify(before, after).allowed is allowed


def test_a_gift_is_named_only_where_the_turn_needs_one():
    assert "gift" in verify(*CASES["Resources given in an Operation"][:2]).reason
    assert "gift" not in verify(*CASES["a Garrison ignores the Syndicate"][:2]).reason


def test_a_bots_shift_is_refused_by_its_rule():
    assert verify(*CASES["a bot shifts in a player's Operation"][:2]).rule == "8.1.2"


def test_cash_given_in_a_round_is_cashed_in_by_its_new_owner():
    before = board(None, "Cigar: 1 Police, 1 Cash on Police, 1 Syn", players=["Govt", "26July", "DR"])
    # Govt gains Aid and Econ, 15 + 8, and the Syndicate 6 for the marker. The Alliance test fails.
    after = changed(before, "Cigar: -1 Cash on Police; Govt: +23; Syndicate: +6").replace(
        aid=5, us_alliance="Reluctant"
    )
    assert verify(before, after).allowed
    assert verify(before.replace(players=["26July", "DR"]), after).allowed is False
