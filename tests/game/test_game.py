"""Playing, going back and looking, through the Python class."""

import pytest
from game.sitting import answer, on_card, play_on, solo

from cubalibre.app import Game, loads
from cubalibre.app.files import loads_played
from cubalibre.app.game import GameChanged
from cubalibre.model import Card, Faction, InputError
from cubalibre.solver import verify

GOVT, M26, DR, SYNDICATE = Faction
RALLY = "Oriente: +1 26July Guerrilla\n26July Resources: -1"


def test_a_players_turn_shows_its_board_part_way_and_then_pauses_for_the_bot():
    game = solo()
    assert answer(game, "Rally", "Oriente") is None
    assert (game.board["Oriente"].m26_underground, game.position["Oriente"].m26_underground) == (1, 0)
    entry = game.answer("Done")
    assert entry.changes == ["Oriente: +1 Underground 26July Guerrilla", "26July Resources: 10 -> 9"]
    assert (game.question.kind, game.question.faction) == ("go", GOVT)
    assert game.position.first_eligible_did == "op"


def test_a_repeated_or_impossible_answer_changes_nothing():
    game = solo()
    revision = game.question.revision
    game.answer("Rally", revision)
    asked = game.question
    with pytest.raises(GameChanged):
        game.answer(0, revision)
    for wrong in (-1, 99, "Havana", ""):  # 26July cannot Rally at Support
        with pytest.raises(InputError):
            game.answer(wrong)
    assert game.question == asked


def test_real_dice_are_asked_for():
    game = solo(real_dice=True)
    answer(game, "Attack", "Santiago")
    assert (game.question.kind, game.question.options) == ("die", tuple("123456"))
    game.answer("2")  # over the 1 Guerrilla there: a miss, which still Activates it
    assert (game.board["Santiago"].cubes, game.board["Santiago"].m26_active) == (4, 1)


def test_back_undo_and_redo_say_how_to_change_the_table():
    game = solo()
    answer(game, "Rally", "Oriente")
    taken_off = ["Oriente: -1 Underground 26July Guerrilla", "26July Resources: 9 -> 10"]
    assert game.back()[:2] == taken_off
    game.redo()
    game.answer("Done")
    finished = game.position
    assert game.undo() == [
        *taken_off,
        "Oriente: 26July Control -> Uncontrolled",
        "26July cylinder: Acted -> Eligible",
    ]
    assert game.position == solo().position
    for nothing_to_do in (game.undo, game.back):
        with pytest.raises(InputError):
            nothing_to_do()
    game.redo()
    assert game.position == finished


def test_undo_takes_a_half_made_turn_first_and_redo_brings_it_back():
    game = solo()
    answer(game, "Rally", "Oriente", "Matanzas")
    board = game.board
    game.undo()
    assert game.board == game.position
    game.redo()
    assert game.board == board


def test_a_turn_that_was_undone_and_played_over_is_still_there(tmp_path):
    game = solo(tmp_path / "game.json")
    rally = answer(game, "Rally", "Oriente", "Done")
    game.undo()
    game.answer("Pass")
    game = Game.open(tmp_path / "game.json")
    assert [(e.did, e.undone) for e in game.history(undone=True)[1:]] == [("op", True), ("pass", False)]
    game.go_to(rally.number)
    assert game.position == rally.after


def test_undo_does_not_give_new_dice_or_cards():
    game = Game.create(seed=5)
    play_on(game, 10)
    position = game.position
    game.go_to(0)
    play_on(game, 10)
    assert game.position == position


def test_adjust_keeps_a_half_made_turn_that_still_fits():
    game = solo()
    answer(game, "Rally", "Oriente")
    assert game.adjust("Aid: 3") == ["Aid: 15 -> 3"]
    assert game.board["Oriente"].m26_underground == 1
    assert not game.notice
    # At Support the Rally is illegal (3.3.1), so the Guerrilla has to come off again.
    changes = game.adjust("Oriente: Passive Opposition -> Passive Support")
    assert "-1 Underground 26July Guerrilla" in changes[0]
    assert game.notice
    assert game.board == game.position


def test_adjusting_eligibility_changes_who_acts():
    game = solo()
    game.adjust({"ineligible": ["26July", "Govt"]})
    assert game.question.faction is DR


@pytest.mark.parametrize("changes", ["Havana: +20 Troops", "Aid: 50", "Atlantis: +1 Police", "Aid: 15"])
def test_an_impossible_or_empty_adjustment_is_refused(changes):
    game = solo()
    with pytest.raises(InputError):
        game.adjust(changes)
    assert game.revision == 0


def test_a_legal_turn_can_be_entered_as_changes():
    game = solo()
    entry = game.enter(RALLY)
    assert (entry.did, entry.by_hand) == ("op", True)
    assert game.position == answer(solo(), "Rally", "Oriente", "Done").after


def test_an_illegal_turn_is_refused_unless_kept():
    game, unpaid = solo(), "Oriente: +1 26July Guerrilla\nMatanzas: +1 26July Guerrilla"
    assert game.check(unpaid).allowed is False
    for how in ({}, {"keep": True}):  # keeping it needs to be told what it was
        with pytest.raises(InputError):
            game.enter(unpaid, **how)
    game.enter(unpaid, "op+special", keep=True)
    assert (game.position.first_eligible_did, game.position.resources[M26]) == ("op+special", 10)


def test_a_turn_is_not_taken_for_what_it_was_not():
    assert solo().check(RALLY, "event").allowed is False
    assert solo().enter("pass").after.passed == {M26}


def test_a_bots_turn_by_hand_is_allowed_if_the_bot_could_play_it():
    own = solo(players=[]).answer(0)
    game = solo(players=[])
    assert game.check("pass").allowed is False
    assert game.enter("\n".join(own.changes)).after == own.after
    assert game.why().steps


def test_a_round_kept_by_hand_still_resets_eligibility_and_can_end_the_game():
    game = solo(start=on_card("Propaganda", ineligible=["DR"]))
    game.enter("Aid: 1", keep=True)
    assert (game.position.propaganda_played, game.position.ineligible) == (1, frozenset())
    game = solo(start=on_card("Propaganda", propaganda_played=3))
    game.enter("Aid: 1", keep=True)
    assert game.question is None
    assert not game.result.at_check


def test_exports_tell_nothing_of_the_deck_or_the_seed():
    games = [solo(seed=seed) for seed in (1, 2)]
    for game in games:
        game.answer("Pass")
    for what in ("position", "record"):
        assert games[0].export(what) == games[1].export(what)
    assert loads(games[0].export()) == games[0].position


@pytest.mark.parametrize("sudden", [False, True])
def test_the_record_of_a_game_passes_verify(sudden):
    game = Game.create(seed=2, short=True, sudden_propaganda=sudden)
    while not game.position.propaganda_played:
        game.answer(0)
    play_on(game, 2)
    verdict = verify(loads_played(game.export("record")))
    assert verdict.allowed, [str(mistake.verdict) for mistake in verdict.mistakes]


def test_why_and_why_not_are_about_the_last_bot():
    game = solo()
    with pytest.raises(InputError):
        game.why()
    answer(game, "Pass", 0)
    assert game.why().faction is GOVT
    assert game.why().steps == game.decision().steps
    assert "Assault" in str(game.why_not("Assault"))
    assert game.why().card is Card.EL_CHE
