"""When making a Faction Ineligible, or Eligible, counts as a change (8.1)."""

import pytest
from boards import board

from cubalibre.solver import decide

BAYO = {"card": "Alberto Bayo"}  # shaded: with no 26July Guerrilla, it only sidelines 26July
MIAMI = {"card": "Pact of Miami", "resources": {"26July": 0, "DR": 0}}
ECHEVERRIA = {"card": "Echeverría", "available": {"dr_guerrillas": 0}}
AFTER_26JULY = {"first_eligible": "26July", "first_eligible_did": "op+special"}
AFTER_DR = {"first_eligible": "DR", "first_eligible_did": "op+special"}


@pytest.mark.parametrize(
    ("faction", "keys", "plays"),
    [
        ("Govt", BAYO | {"passed": ["26July", "DR"]}, True),
        ("Govt", BAYO | AFTER_DR | {"ineligible": ["26July"]}, True),  # it would be back for the next card
        ("Govt", BAYO | AFTER_26JULY, False),
        ("Govt", BAYO | AFTER_26JULY | {"eligible_next": ["26July"]}, True),
        ("Govt", BAYO | {"passed": ["26July", "DR"], "next_card": "Propaganda"}, False),
        ("Syndicate", MIAMI | {"next_card": "Propaganda"}, True),  # the rebels lose this card
        ("Syndicate", MIAMI | {"next_card": "Propaganda", "ineligible": ["26July", "DR"]}, False),
        ("26July", {"card": "Pact of Miami", "next_card": "Propaganda"} | AFTER_DR, False),
        ("26July", ECHEVERRIA | AFTER_DR, True),
        ("26July", ECHEVERRIA | AFTER_DR | {"next_card": "Propaganda"}, False),
    ],
)
def test_an_event_that_only_moves_a_cylinder(faction, keys, plays):
    assert (decide(board(faction, **keys), engine="hybrid").action == "event") is plays
