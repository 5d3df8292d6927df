"""Changes and moves."""

import pytest
from hypothesis import given, settings
from strategies import positions

from cubalibre.app import loads
from cubalibre.app.files import apply_after
from cubalibre.graph import Space
from cubalibre.model import InputError, Piece, Position
from cubalibre.model.changes import control_changes, describe, differences, distance, victory_changes
from cubalibre.model.log import Relocation

BEFORE = loads("""
setup: standard
momentum: [MAP]
spaces:
  La Habana: Neutral, 1 Syndicate Guerrilla, 2 Cash on Syndicate
  Oriente: Neutral, 2 DR Guerrillas, 1 Active DR, 1 Terror
""")
SYNDICATE = "1 Underground Syndicate Guerrilla"
ON = "Cash on Underground Syndicate Guerrilla"


@settings(derandomize=True, max_examples=80, deadline=None)
@given(positions(), positions())
def test_what_is_described_reads_back(before, after):
    reached = apply_after(before, "\n".join(describe(before, after)))
    assert reached == after.evolve(players=before.players, to_act=before.to_act)
    assert distance(before, after) == distance(after, before) >= len(differences(before, after))


@pytest.mark.parametrize("piece", Piece)
def test_a_written_move_reads_back(piece):
    for origin, destination in zip(list(Space), [*list(Space)[1:], Space(0)], strict=True):
        if not (piece.is_base and (origin.is_ec or destination.is_ec)):
            before = Position().replace(spaces={origin: {piece.key: 2}})
            after = apply_after(before, {"moves": [str(Relocation(2, piece, origin, destination))]})
            assert after == Position().replace(spaces={destination: {piece.key: 2}})


@pytest.mark.parametrize(
    ("after", "changes"),
    [
        ("3 Troops Havana -> Matanzas", ["Havana: -3 Troops", "Matanzas: +3 Troops"]),
        (
            "moves: [1 Troop, 2 Police from Havana to Santiago]",
            ["Havana: -1 Troop, -2 Police", "Santiago de Cuba: +1 Troop, +2 Police"],
        ),
        # Havana has 6 Troops, so 8 can leave only once 2 have arrived.
        ("8 Troops Havana → Matanzas\nHavana: +2 Troops", ["Havana: -6 Troops", "Matanzas: +8 Troops"]),
        (
            "2 DR Havana -> Matanzas\nMatanzas: -2 DR, +2 Active DR",
            ["Havana: -2 Underground DR Guerrillas", "Matanzas: +2 Active DR Guerrillas"],
        ),
        (
            "3 Troops Havana -> Las Villas\nLas Villas: 6 Troops",
            ["Havana: -3 Troops", "Las Villas: +3 Troops"],
        ),
        ("Oriente: Active Opposition, -1 Terror", ["Oriente: Neutral -> Active Opposition, -1 Terror"]),
        ("Matanzas: -> Neutral", ["Matanzas: Passive Opposition -> Neutral"]),
        ("spaces: {Havana: {troops: +1, police: -1}}", ["Havana: +1 Troop, -1 Police"]),
        ("Las Villas: empty\nCigar: +Sabotage", ["Cigar EC: +Sabotage", "Las Villas: -3 Troops"]),
        ("resources: {Govt: -2, DR: 9}", ["Govt Resources: 15 -> 13", "DR Resources: 5 -> 9"]),
        ("momentum: []\nalliance: rel", ["US Alliance: Firm -> Reluctant", "Momentum: -MAP"]),
        ("momentum: +SIM", ["Momentum: +S.I.M."]),
    ],
)
def test_forms(after, changes):
    assert describe(BEFORE, apply_after(BEFORE, after)) == changes


@pytest.mark.parametrize(
    "more", ["", "2 Cash on Syndicate La Habana -> Cigar", "La Habana: -2 Cash\nCigar: +2 Cash"]
)
def test_cash_follows_its_last_carrier_once(more):
    assert describe(BEFORE, apply_after(BEFORE, f"1 Syndicate La Habana -> Cigar\n{more}")) == [
        f"Cigar EC: +{SYNDICATE}, +2 {ON}",
        f"La Habana: -{SYNDICATE}, -2 {ON}",
    ]


def test_cash_stays_while_a_carrier_does_and_turns_over_with_it():
    stayed = apply_after(BEFORE, "La Habana: +1 Syndicate\n1 Syndicate La Habana -> Cigar")
    assert stayed["La Habana"] == BEFORE["La Habana"]
    turned = apply_after(BEFORE, "La Habana: -1 Underground Syndicate, +1 Active Syndicate")
    assert turned["La Habana"].cash == (Piece.SYNDICATE_ACTIVE,) * 2


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("7 Troops Havana -> Matanzas", "Havana has 6"),
        ("1 DR Oriente -> Sierra", "ambiguous"),
        ("1 Troop Camaguey -> Havana", "Camagüey Province or Camagüey City"),
        ("1 Troop Havanna -> Oriente", "did you mean Havana"),
        ("1 Trop Havana -> Oriente", "did you mean Troops"),
        ("1 Terror Oriente -> Havana", "pieces or Cash"),
        ("moves: [3 Troops Havana]", "cannot read the move"),
        ("Havana: +1 Troop, 2 Police", "mixes"),
        ("Havana: +4 Troops", "16 Troops"),
        ("Havana:", "nothing is said"),
        ("Havana: -1 Terror", "only 0 Terror"),
        ("Havana: Neutral -> Passive Support", "it was at Active Support"),
        ("Havana: +1 Troop\nspaces: {Havana: +1 Police}", "repeated"),
        ("La Habana: -1 Syndicate", "no carrier"),
        ("Govt Resources: 13 -> 10", "it was 15"),
        ("resources: {DR: -6}", "off the track"),
        ("momentum: -SIM", "not in play"),
    ],
)
def test_faults(after, words):
    with pytest.raises(InputError) as caught:
        apply_after(BEFORE, after)
    (fault,) = caught.value.faults
    assert words in fault


def test_control_and_victory_in_words():
    before = Position.standard()
    # Santiago to Active Support adds 2 and Camagüey City 1: 19, with every City at Active Support.
    after = apply_after(
        before, "Santiago: -> Active Support\nCamaguey City: -> Active Support\nOriente: +1 DR"
    )
    assert control_changes(before, after) == ["Oriente: Uncontrolled -> DR Control"]
    assert victory_changes(before, after) == [
        "Total Support: 16 -> 19",
        "Govt now meets its victory condition",
        "DR Pop + Bases: 1 -> 3",
    ]
    assert distance(before, after) == 2 + 1 + 1
