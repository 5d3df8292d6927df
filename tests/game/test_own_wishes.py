"""In a player's own turn, "why not" names the rule that keeps a move off the menu."""

from random import Random

import pytest
from game.sitting import answer, on_card, solo

from cubalibre.app import Game
from cubalibre.graph.spaces import SPACES
from cubalibre.model.operation import OPERATIONS
from cubalibre.model.specials.declaring import SPECIALS


@pytest.mark.parametrize(
    ("answers", "wish", "rule"),
    [
        ([], "why can't I Rally in Havana?", "3.3.1"),  # it is at Support
        ([], "Sweep", "3.0"),
        ([], "March from Sierra Maestra to Havana", "3.3.2"),
        ([], "Base in La Habana", "3.3.1"),  # it has 1 Guerrilla
        ([], "Rally with Kidnap", "4.1"),
        ([], "Rally and March", "2.3.4"),
        ([], "Launder", "2.3.6"),
        ([], "Rally in Oriente", None),
        (["Rally"], "Terror in La Habana", "2.3.4"),
        (["Rally"], "Event", "2.3.4"),
        (["Rally"], "Ambush", "4.1"),
        (["Rally"], "place 2 Guerrillas in Oriente", "3.3.1"),
        (["Rally", "Rally in Oriente"], "Rally in Oriente", "3.1"),
    ],
)
def test_the_rule_that_bars_a_move(answers, wish, rule):
    game = solo()
    if answers:
        answer(game, *answers)
    said = game.why_not(wish)
    assert (said.verdict, said.rule) == ("illegal" if rule else "player", rule)


@pytest.mark.parametrize(
    ("changes", "wish", "rule"),
    [
        ({"first_eligible_did": "op"}, "Event", "2.3.4"),
        ({"first_eligible_did": "op"}, "Rally in Oriente and Matanzas", "2.3.5"),
        ({"first_eligible_did": "op"}, "a Special Activity", "2.3.5"),
        ({"resources": {"26July": 1}}, "Rally in Oriente and Matanzas", "3.1"),
    ],
)
def test_the_limits_of_a_whole_turn(changes, wish, rule):
    assert solo(start=on_card("Coup", "El Che", to_act="26July", **changes)).why_not(wish).rule == rule


def test_a_wish_goes_to_the_turn_that_it_fits():
    game = solo(start=on_card("Armored Cars"))  # Govt is first, then 26July
    answer(game, 0)
    ours = ["why can't I Pass", "26July should Pass", "Rally in Oriente", "Base in Havana"]
    theirs = ["why didn't it Pass", "Sweep in Oriente", "Pass", "Oriente"]
    assert [wish for wish in ours + theirs if game.is_own_wish(wish)] == ours
    assert game.why_not("Rally in Oriente", game.why().number).rule == "3.0"
    assert "Rally in Havana" in game.wishes("Havana") and "Rally in Oriente" not in game.wishes("Oriente")


def check_menus(seed, answers):
    """What a menu offers is never barred, and what it leaves out of an Insurgent's Operation always is."""
    rng, game = Random(seed), Game.create(players=["Govt", "26July", "DR", "Syndicate"], seed=seed)
    for _ in range(answers):
        if not (question := game.question):
            break
        name = question.prompt.removesuffix(": what next?").split()[-1]
        if (
            game.has_a_move
            and question.prompt.endswith("what next?")
            and name in OPERATIONS[question.faction]
        ):
            for space in SPACES:
                is_barred = game.why_not_now(f"{name} in {space}").verdict == "illegal"
                if name in ("Rally", "Attack", "Terror") or (space in question.spaces and name != "Garrison"):
                    assert is_barred == (space not in question.spaces), (seed, question, space)
        for action in (*OPERATIONS[question.faction or 0], *SPECIALS[question.faction or 0], "Pass"):
            if game.has_a_move and action in question.options and "?" in question.prompt:
                assert game.why_not_now(action).verdict == "player", (seed, question, action)
        game.answer(rng.randrange(len(question.options)))


def test_the_bars_agree_with_the_menus():
    check_menus(1, 120)
