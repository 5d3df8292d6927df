"""Unseeded dice are fair across boards, and a player's choice is never shown as certain."""

from collections import Counter

import pytest
from click.testing import CliRunner

from cubalibre.app import loads
from cubalibre.app.cli import cli
from cubalibre.model import Faction, InputError
from cubalibre.solver import decide, outcomes, why_not

KIDNAP = loads("to_act: 26July\nspaces: {Havana: 2 26July Guerrillas}")
ROUND = "setup: standard\nplayers: [Govt]\ncard: Propaganda\n"
TO_SANTIAGO = ["Done", "Troops from Las Villas", "Santiago"]


def ransom(position, **how):
    return position.resources[Faction.GOVT] - decide(position, engine="hybrid", **how).after.resources[0]


def test_boards_get_unrelated_dice_and_one_board_one_answer():
    boards = [KIDNAP.replace(aid=aid, resources={"DR": dr}) for aid in range(30) for dr in range(10)]
    rolls = Counter(map(ransom, boards))
    # 50 of each are expected, give or take 6.5.
    assert all(25 < rolls[face] < 75 for face in range(1, 7))
    assert Counter(map(ransom, boards)) == rolls


def test_a_seed_draws_alike_on_any_board_and_a_ruling_changes_no_draw():
    boards = [KIDNAP.replace(aid=aid) for aid in range(12)]
    assert len({ransom(board, seed=0) for board in boards}) == 1
    assert all(ransom(board) == ransom(board, rulings={"expat-base": "two"}) for board in boards)


def test_a_spare_die_is_an_error():
    assert ransom(KIDNAP, dice=[2]) == 2
    with pytest.raises(InputError, match="rolls no die for 6"):
        decide(KIDNAP, dice=[2, 6])


def test_all_names_the_players_choice():
    result = CliRunner().invoke(cli, ["decide", "-", "--all"], input=ROUND)
    assert "player's choice (Govt)" in result.output
    assert "100.0%" not in result.output


def test_choose_sets_the_players_choice_in_every_outcome():
    found = outcomes(loads(ROUND), choose=TO_SANTIAGO)
    assert {one.after["Santiago"].troops for one in found} == {2 + 3}
    assert {str(one.moves[0]) for one in found} == {"3 Troops Las Villas -> Santiago de Cuba"}
    with pytest.raises(InputError, match="no player's choice is left"):
        outcomes(KIDNAP, choose=["1"])


@pytest.mark.parametrize("wish", ["Redeploy in Havana", "Redeploy in Santiago", "Civic Action in Santiago"])
def test_why_not_leaves_a_players_part_to_the_player(wish):
    answer = why_not(decide(loads(ROUND)), wish)
    assert (answer.verdict, answer.chance) == ("player", None)


def test_why_not_counts_with_the_choices_made():
    decision = decide(loads(ROUND), choose=TO_SANTIAGO)
    answer = why_not(decision, "Redeploy in Santiago")
    assert "The choice shown does that" in str(answer)
    assert "the bot does" not in str(why_not(decision, "Santiago"))
