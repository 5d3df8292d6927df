"""Hints in a game. Nothing here rests on which turn the adviser prefers."""

import json

import pytest
from click.testing import CliRunner
from game.sitting import answer, on_card, solo
from last_turn import LAST_TURN

from cubalibre.app import Game, dump, loads
from cubalibre.app.cli import cli
from cubalibre.app.game import GameChanged
from cubalibre.app.game.hinting import OpenChoice, follow, open_choice
from cubalibre.model import Faction, InputError
from cubalibre.solver.adviser.wording import give_or_take


def plan_of(game, *labels):
    """Every index of a turn played with these answers, and then with the first option."""
    answer(game, *labels)
    while "back" in game.can:
        game.answer(0)
    return [taken for _, taken in game.seen(game.history()[-1].number)]


def played(game, plan):
    return follow(game, plan, lambda question, index: game.answer(index, question.revision))


KIDNAP = "terror la habana", "Kidnap"


@pytest.mark.parametrize(
    ("chance", "error", "words"),
    [
        (0.41, 0.062, "41% ± 6"),
        (0.02, 0.001, "2% ± 1"),
        (0.004, 0.0001, "under 1%"),
        (0, 0.14, "under 1% (perhaps 14%)"),
        (0.996, 0.1, "over 99% (perhaps 90%)"),
        (1, 0, "over 99%"),
    ],
)
def test_no_estimate_is_called_certain(chance, error, words):
    assert give_or_take(chance, error) == words


def test_a_hint_knows_nothing_of_the_deck_or_the_seed():
    one, other = solo(seed=1), solo(seed=2)
    assert one._save.settings.deck != other._save.settings.deck
    answer(one, "rally oriente"), answer(other, "rally oriente")
    assert open_choice(one) == open_choice(other)
    first, second = (choice.data(choice.advice("quick")) for choice in map(open_choice, (one, other)))
    assert first == second
    # It goes on from the half-made turn, and does not list again what is on the table already.
    for told in first["candidates"]:
        assert told["operation"] == "Rally" and "Oriente" in told["title"]
        assert "Place 1 Underground 26July Guerrilla in Oriente" not in str(told["table"])


def test_a_plan_is_played_to_its_end_and_undone_as_one_turn():
    model, game = solo(), solo(seed=2)
    plan, start = plan_of(model, "rally oriente"), game.position
    assert played(game, plan) == ""
    assert game.position.spaces == model.position.spaces != start.spaces
    game.undo()
    assert game.position == start


def test_a_plan_stops_at_a_real_die_and_is_saved_so_far(tmp_path):
    game = solo(tmp_path / "game.json", real_dice=True)
    assert "you have a die to roll" in played(game, plan_of(solo(), *KIDNAP))
    assert Game.open(tmp_path / "game.json").question.kind == "die"
    game.undo()
    assert "back" not in game.can


def test_a_plan_does_not_go_on_past_another_roll():
    model, game = solo(), solo()
    plan = plan_of(model, *KIDNAP)
    die = [question.kind for question, _ in model.seen(1)].index("die")
    rolled, plan[die] = plan[die] + 1, (plan[die] + 3) % 6
    assert f"came up {rolled}" in played(game, plan)


def test_a_plan_for_another_start_of_the_turn_is_refused():
    game = solo()
    answer(game, "march")
    with pytest.raises(GameChanged, match="fresh"):
        played(game, plan_of(solo(), "rally oriente"))
    assert game.revision == 1


def test_a_hint_in_a_propaganda_round_leaves_out_the_word_to_go():
    game = solo(start=on_card("Propaganda"), players=["DR"], real_ties=True)
    with pytest.raises(InputError, match="no player has a choice"):
        open_choice(game)
    while game.question.kind != "choice":
        game.answer(0)
    choice = open_choice(game)
    assert choice.faction is Faction.DR
    revision = game.revision
    best = choice.advice("quick").candidates[0]
    played(game, best.answers)
    assert game.board.total("DR") == best.after.total("DR") and game.revision > revision


def test_a_deployment_has_no_hint():
    game = Game.create(players=["26July"], variable_deployment=True, seed=1)
    assert game.question.kind == "choice" and not game.has_a_hint


def play(*lines):
    dump(loads(LAST_TURN), "start.yaml")
    typed = "".join(f"{line}\n" for line in lines)
    options = ["play", "game.json", "--from", "start.yaml"]
    return CliRunner().invoke(cli, options, typed, catch_exceptions=False).output


def test_the_terminal_plays_a_hint_to_a_win_and_refuses_a_stale_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "hint play", "hint quick", "hint play 9", "rally", "hint play 1", "back", "hint play 1", "auto"
    output = play(*lines, "review")
    for words in (
        "no hint to play",
        "no such turn",
        "moved on since that hint",
        "For the player that is a win",
    ):
        assert output.count(words) == 1
    assert "none clearly gave away" in output


def test_advise_takes_up_a_half_made_turn_in_a_short_game(tmp_path):
    answer(solo(path := tmp_path / "game.json", short=True), "march")
    data = json.loads(CliRunner().invoke(cli, ["advise", str(path), "--effort", "quick", "--json"]).stdout)
    assert data["short"] and {one["operation"] for one in data["candidates"]} == {"March"}


def test_ctrl_c_stops_a_hint_and_not_the_game(tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(OpenChoice, "advice", interrupted)
    output = play("hint deep", "pass")
    assert "Stopped: nothing was changed" in output and "Syndicate: Pass" in output
