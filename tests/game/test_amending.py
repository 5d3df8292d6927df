"""Changing an entry, and playing the later ones again."""

import random

import pytest
from game.sitting import Kept, answer, left, solo
from hypothesis import given, settings
from hypothesis import strategies as st
from random_players import options_for, pick

from cubalibre.app import Game
from cubalibre.model import Card, InputError
from cubalibre.solver import verify

RALLY = "Oriente: +1 26July Guerrilla\n26July Resources: -1"


def two_players(path=None):
    """26July Rallies in Oriente; Govt Passes; DR Rallies there too."""
    game = solo(path, players=["26July", "Govt", "DR", "Syndicate"])
    answer(game, "rally oriente", "Done", "Pass", "Limited Rally", "Oriente", "Done")
    game.tick()
    return game


def test_later_turns_are_played_again_and_one_undo_returns(tmp_path):
    game = two_players(tmp_path / "game.json")
    game.answer("Train")
    old, asked = game.history(), game.question.prompt
    amendment = game.amend(1, answers=["rally matanzas", "Done"])
    assert (amendment.stopped_at, len(amendment.replayed)) == (None, 2)
    game = Game.open(tmp_path / "game.json")
    assert (game.board["Matanzas"].m26_underground, game.board["Oriente"].dr_underground) == (1, 1)
    assert game.question.prompt == asked
    assert "Move 1 Underground 26July Guerrilla from Oriente to Matanzas" in left(game)
    game.undo()
    assert (game.history(), game.question.prompt) == (old, asked)


def test_it_stops_at_the_first_turn_that_no_longer_fits():
    game = two_players()
    # After a Pass, DR is 1st Eligible, and its Operation is no Limited one (2.3.4).
    amendment = game.amend(1, "pass")
    assert (amendment.stopped_at.number, str(game.question.faction)) == (3, "DR")
    assert "Stopped at entry 3" in "".join(game.history()[-1].account["summary"])
    assert game.board["Oriente"].dr_underground == 0


def test_turns_by_hand_and_adjustments_are_made_again_where_they_fit():
    game = solo()
    game.enter(RALLY)
    game.adjust("Aid: 3")
    game.amend(0, "26July Resources: 5")
    assert (game.position.resources[1], game.position.aid) == (4, 3)
    assert game.amend(0, "Aid: 9").stopped_at.kind == "adjustment"
    game.undo()
    assert game.amend(game.history()[1].number, "26July Resources: 0").stopped_at.by_hand  # it cannot pay


def test_a_card_that_was_misnamed_is_put_right():
    game = Game.create(players=["26July"], real_deck=True, seed=1)
    answer(game, "El Che", "Coup", "Pass")
    assert not game.amend(2, answers=["MAP"]).stopped_at
    assert (game.position.next_card, game.position.resources[1]) == (Card.MAP, 11)


@pytest.mark.parametrize(
    ("number", "how"),
    [
        (9, {"changes": "pass"}),
        (1, {}),
        (1, {"answers": ["Rally"]}),
        (1, {"answers": ["Pass", "Pass"]}),
        (1, {"answers": ["Pass", "Limited Rally"]}),
        (1, {"changes": "Atlantis: +1 Police"}),
        (0, {"answers": ["Pass"]}),
    ],
)
def test_a_bad_amendment_changes_nothing(number, how):
    game = two_players()
    revision = game.revision
    with pytest.raises(InputError):
        game.amend(number, **how)
    assert game.revision == revision


def test_the_history_of_a_space_or_a_faction():
    game = two_players()
    game.adjust("Havana: -1 Police")
    for about, numbers in {"oriente": [1, 3], "Havana": [4], "Govt": [2, 4], "Syndicate": []}.items():
        assert [entry.number for entry in game.history(about)] == numbers
    with pytest.raises(InputError, match="did you mean Havana"):
        game.history("Havanna")


def play_one(game, rng):
    """Finish an entry at random, and give its answers."""
    answers = [pick(rng, game.question)]
    while not game.answer(answers[-1]):
        answers.append(pick(rng, game.question))
    return answers


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.integers(1, 8))
def test_a_random_amendment_of_a_random_game(seed, number):
    rng = random.Random(seed)
    game = Game.create(Kept(), **options_for(rng, 1) | {"seed": seed})
    answers = [play_one(game, rng) for _ in range(10) if game.question]
    end, number = game.position, min(number, len(answers))
    assert not game.amend(number, answers=answers[number - 1]).stopped_at
    assert game.position == end
    game.undo()

    amendment = game.amend(number, answers=play_one(game.before(number), rng))
    if any(entry.kind == "turn" for entry in game.history()):
        assert verify(game.record(), engine="hybrid").allowed is not False
    # Putting it back plays the later entries afresh, since they now start from other boards.
    again = game.amend(game.history()[number].number, answers=answers[number - 1])
    assert amendment.stopped_at or (not again.stopped_at and game.position == end)
