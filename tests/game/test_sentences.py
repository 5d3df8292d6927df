"""Lines that answer several of a player's questions at once."""

import pytest

from cubalibre.app import Game, loads
from cubalibre.model import InputError
from cubalibre.model.changes import describe


def seated(faction, more="card: Coup"):
    to_act = "" if "Propaganda" in more else f"to_act: {faction}"
    return Game.create(
        start=loads(f"setup: standard\nnext: MAP\nplayers: {faction}\n{to_act}\n{more}"), seed=1
    )


def said(game, line):
    for text in line.split(";"):
        game.answer(text.strip())
    return describe(game.position, game.board)


@pytest.mark.parametrize(
    ("faction", "line", "changes"),
    [
        ("Govt", "sweep havana", ["Govt Resources: 15 -> 13"]),
        ("Govt", "sweep; sweep in Havana and Santiago", ["Govt Resources: 15 -> 11"]),
        (
            "Govt",
            "train havana; 2 police 1 troop",
            ["Havana: +1 Troop, +2 Police", "Govt Resources: 15 -> 13"],
        ),
        ("Govt", "train havana with 2T 2P", ["Havana: +2 Troops, +2 Police", "Govt Resources: 15 -> 13"]),
        (
            "Govt",
            "garrison; 1 troop and 2 police havana -> cigar",
            ["Cigar EC: +1 Troop, +2 Police", "Havana: -1 Troop, -2 Police", "Govt Resources: 15 -> 13"],
        ),
        (
            "Govt",
            "sweep 2 troops from havana to la habana",
            ["La Habana: +2 Troops", "Havana: -2 Troops", "Govt Resources: 15 -> 13"],
        ),
        (
            "Govt",
            "sweep havana; transport 3 troops havana -> oriente",
            ["Havana: -3 Troops", "Oriente: +3 Troops", "Govt Resources: 15 -> 13"],
        ),
        (
            "26July",
            "rally SM two guerrillas",
            ["Sierra Maestra: +2 Underground 26July Guerrillas", "26July Resources: 10 -> 9"],
        ),
        (
            "26July",
            "march 1 from sierra to oriente",
            [
                "Oriente: +1 Underground 26July Guerrilla",
                "Sierra Maestra: -1 Underground 26July Guerrilla",
                "26July Resources: 10 -> 9",
            ],
        ),
    ],
)
def test_a_line_does_all_that_it_says(faction, line, changes):
    assert said(seated(faction), line) == changes


def test_police_redeploy_in_one_line():
    game = seated("Govt", "card: Propaganda")
    while not game.question.prompt.startswith("Redeploy"):
        game.answer(0)
    said(game, "2 police havana -> las villas")
    assert (game.board["Havana"].police, game.board["Las Villas"].police) == (2, 2)


@pytest.mark.parametrize(
    ("faction", "first", "line", "words"),
    [
        ("Govt", "garrison", "2 police havana -> las villas", "not on offer"),  # only ECs and Cities (3.2.2)
        ("Govt", "garrison", "5 police havana -> cigar", "not on offer"),
        ("Govt", "garrison", "1 police camaguey -> cigar", "ambiguous"),
        ("Govt", "sweep", "havana and havanna", "Did you mean Havana"),
        ("Govt", "train havana", "3 police 3 troops", "not on offer"),
        # La Habana is the only target, so it would be struck without a question.
        ("Govt", "sweep santiago", "air strike matanzas", "not on offer"),
        ("26July", "rally", "oriente 3 guerrillas", "not on offer"),
    ],
)
def test_a_line_that_cannot_be_done_whole_does_nothing(faction, first, line, words):
    game = seated(faction, "card: Coup\nSierra: -2 M26, -1 M26 Base\nCamaguey Province: -1 DR")
    said(game, first)
    revision = game.revision
    with pytest.raises(InputError, match=words):
        game.answer(line)
    assert game.revision == revision
