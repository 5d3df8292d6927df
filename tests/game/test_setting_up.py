"""Deployment, the deck and the cards on show."""

import pytest
from game.sitting import answer, on_card, solo

from cubalibre.app import Game
from cubalibre.model import Card, Faction, InputError, Pool, Position


def deploying(*players):
    return Game.create(players=players, variable_deployment=True, seed=1)


def test_deployment_goes_in_order_before_any_card_is_dealt():
    game, order = deploying(*Faction), []
    while game.position.card is None:
        order.append(str(game.question.faction))
        game.answer(0)
    assert list(dict.fromkeys(order)) == ["Syndicate", "DR", "26July", "Govt"]
    # 2.1 gives each Faction the pieces that it has in the standard set-up.
    assert all(game.position.on_map(pool) == Position.standard().on_map(pool) for pool in Pool)
    assert max(stack.casinos for stack in game.position.spaces) == 1


def test_26july_avoids_dr_and_puts_one_guerrilla_in_a_city():
    game = deploying("26July")
    assert game.position["Havana"] == Position.standard()["Havana"]  # the bots are placed as usual
    assert not {"Havana", "Camagüey Province"} & set(game.question.options)
    answer(game, "Santiago", "Oriente")
    assert "Santiago de Cuba" not in game.question.options
    answer(game, "Oriente", "Cigar EC")
    assert "Santiago de Cuba" in game.question.options  # for the Base
    assert "Cigar EC" not in game.question.options


def test_govt_shares_its_cubes_among_the_cities():
    after = answer(deploying("Govt"), "4 Troops", "2 Troops", "8 Police", "Oriente").after
    cubes = [(after[name].troops, after[name].police) for name in ("Havana", "Camagüey City", "Santiago")]
    assert cubes == [(4, 8), (2, 0), (3, 0)]
    assert (after["Oriente"].troops, after["Las Villas"].troops) == (3, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"players": ["Govt", "DR"], "paired": ["Govt", "DR"]},
        {"players": ["DR"], "paired": ["26July", "DR"]},
        {"players": ["Batista"]},
        {"variable_deployment": True, "start": Position.standard()},
        {"rulings": {"assault-test": "never"}},
        {"seed": "x"},
        {"engine": "guess"},
    ],
)
def test_bad_options_leave_no_file(options, tmp_path):
    with pytest.raises(InputError):
        Game.create(tmp_path / "game.json", **options)
    assert not (tmp_path / "game.json").exists()


def test_a_real_card_is_named_by_number_or_name_and_only_once():
    game = Game.create(real_deck=True)
    game.answer("13")
    with pytest.raises(InputError, match="already"):
        game.answer("El Che")
    game.answer("coup")
    assert (game.position.card, game.position.next_card) == (Card.EL_CHE, Card.COUP)
    assert game.question.faction is Faction.M26


def test_sudden_propaganda_is_played_ahead_of_the_current_card():
    game = Game.create(real_deck=True, sudden_propaganda=True)
    answer(game, "El Che", "Propaganda")
    assert (game.position.card, game.position.next_card) == (Card.PROPAGANDA, Card.EL_CHE)
    answer(game, 0, "Coup")
    assert (game.position.card, game.position.to_act) == (Card.EL_CHE, Faction.M26)


def test_a_sudden_propaganda_comes_before_a_card_on_which_nobody_is_eligible():
    # Govt and 26July act, and DR and the Syndicate are out through the next card.
    start = on_card("Armored Cars", first_eligible="Govt", first_eligible_did="op", sudden_propaganda=True)
    game = solo(start=start.replace(ineligible_next=["DR", "Syndicate"]), real_deck=True)
    answer(game, "Limited Rally", "Oriente", "Done", "Propaganda")
    assert (game.position.card, game.position.next_card) == (Card.PROPAGANDA, Card.COUP)


def test_no_card_is_asked_for_under_the_last_propaganda():
    game = Game.create(start=on_card("Propaganda", None, propaganda_played=3), real_deck=True)
    game.answer(0)
    assert game.result


def test_a_start_that_fits_no_deck_needs_the_real_one():
    start = on_card(played_cards=list(Card)[14:27])  # a pile has only 12 Events
    with pytest.raises(InputError, match="no deck has"):
        solo(start=start)
    assert solo(start=start, real_deck=True).question
