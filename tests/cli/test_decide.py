import json
import random
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from strategies import random_position

from cubalibre.app import load, loads
from cubalibre.app.cli import COMMANDS, cli
from cubalibre.app.files import apply_after
from cubalibre.app.views.account import decision_data
from cubalibre.model import Faction
from cubalibre.model.changes import differences
from cubalibre.solver import decide

CARD_13 = str(Path(__file__).parents[2] / "examples" / "card-13.yaml")
OPENING = "setup: standard\nto_act: Govt\n"
# Santiago is the only space where 26July can Kidnap: a City where it outnumbers Police.
KIDNAP = "to_act: 26July\nspaces: {Santiago: '2 26July'}\n"
MANIFESTO = "setup: standard\nplayers: [26July]\nto_act: DR\ncard: Sierra Maestra Manifesto\n"


def run(*args, stdin=None):
    return CliRunner().invoke(cli, list(args), input=stdin, catch_exceptions=False)


def decided(*args, stdin=OPENING):
    result = run("decide", "-", "--json", *args, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_plain_output_has_the_totals_the_moves_and_the_tie():
    lines = [line.strip() for line in run("decide", CARD_13, "--choose", "Havana gets").stdout.splitlines()]
    assert lines[0] == "Govt takes Garrison: Havana lacks Govt Control, but Train achieves nothing (8.8.2)."
    # Support: Pinar 2, La Habana 2, Havana 6, Camagüey Province 2 and City 1.
    assert lines[3].startswith("Total Support 13, ")
    assert "Govt: Garrison with Air Strike" in lines
    assert "Move 3 Troops from La Habana to Havana" in lines
    assert "Set Govt Resources from 13 to 10" in lines  # Reluctant: 3, once
    assert "Set Havana to Govt Control" in lines
    assert "or Camagüey City gets a Troop; Santiago de Cuba gets Control" in lines


def test_a_pipe_gets_no_colour_and_no_trailing_spaces():
    text = run("decide", CARD_13, "--explain").stdout
    assert "\x1b" not in text
    assert all(line == line.rstrip() for line in text.splitlines())


def test_explain_gives_diamonds_candidates_and_only_the_rulings_that_matter():
    text = run("decide", CARD_13, "--explain").stdout
    assert "Yes: Havana lacks Govt Control." in text
    assert "Cities under Govt Control: 2" in text
    assert "beaten 1 Active DR Guerrilla in Camagüey Province" in text
    assert "garrison-shortfall=population" in text
    assert "sweep-partial" not in text


def test_assumed_values_are_said():
    assumed = decided(stdin=KIDNAP)["assumed"]
    assert {"Aid 15", "US Alliance Firm", "Govt Resources 15"} <= set(assumed)


def test_json_has_the_fixed_keys():
    data = decided()
    fixed = {"faction": "Govt", "action": "operation", "event": None, "operation": "Sweep"}
    assert data.items() >= (fixed | {"special_activity": "Air Strike"}).items()
    assert loads(data["after"]).resources[Faction.GOVT] == 7  # 4 spaces at 2
    assert [step["answer"] for step in data["steps"] if step.get("name") == "Train?"] == [False]


def test_all_is_exact_and_says_when_it_is_not():
    data = decided("--all", stdin=KIDNAP)
    assert data["complete"]
    assert [outcome["probability"] for outcome in data["outcomes"]] == ["1/6"] * 6
    assert data["odds"]["selected"] == {"Terror in Santiago de Cuba": "1", "Kidnap in Santiago de Cuba": "1"}
    cut = decided("--all", "--limit", "4", stdin=KIDNAP)
    assert not cut["complete"]
    assert sum(Fraction(outcome["probability"]) for outcome in cut["outcomes"]) == Fraction(2, 3)
    assert "Incomplete" in run("decide", "-", "--all", "--limit", "4", stdin=KIDNAP).stdout


def test_odds_come_before_the_list():
    # The fourth Sweep space is Camagüey Province or Sierra Maestra, by a tie.
    text = run("decide", "-", "--all", stdin=OPENING).stdout
    assert text.index("1/2  Sweep in Sierra Maestra") < text.index("1. Govt")
    assert "1/2  Camagüey Province: DR Control -> Govt Control" in text


def test_dice_are_used_in_order():
    raul = KIDNAP + "capabilities: [Raúl]\n"
    assert decided("--dice", "2,5", stdin=raul)["after"]["resources"]["Govt"] == 10  # the 2 is rolled again


def test_seeds_give_each_tied_result():
    swept = {json.dumps(decided("--seed", str(seed), "--engine", "hybrid")["after"]) for seed in range(24)}
    assert len(swept) == 4
    assert decided() == decided()


def test_a_forced_box_is_marked():
    data = decided("--operation", "train")
    assert (data["operation"], data["forced"]) == ("Train", True)
    alone = decided("--special", "transport")
    assert (alone["operation"], alone["special_activity"]) == (None, "Transport")
    assert alone["after"]["resources"]["Govt"] == 15


def test_a_players_choice_has_a_stated_default_and_can_be_given():
    first = decided(stdin=MANIFESTO)["choices"][0]
    assert (first["faction"], first["default"]) == ("26July", True)
    assert decided("--choose", "2", stdin=MANIFESTO)["choices"][0]["chosen"] == first["others"][0]
    assert "(the default)" in run("decide", "-", stdin=MANIFESTO).stdout


def test_ask_prompts_again_after_a_wrong_answer():
    result = run("decide", CARD_13, "--ask", "--json", stdin="Oriente\nHavana gets\n")
    assert "Choose from" in result.stderr
    assert json.loads(result.stdout)["after"]["spaces"]["Havana"]["troops"] == 11


def test_out_walks_a_game(tmp_path):
    file = str(tmp_path / "game.yaml")
    run("decide", "-", "--card", "Escapade", "--next-card", "36", "--out", file, stdin="setup: standard")
    # Escapade is DR, Govt; then Menoyo is DR (now Ineligible), Syndicate, 26July.
    acted = [json.loads(run("decide", file, "--json", "--out", file).stdout)["faction"] for _ in range(3)]
    assert acted == ["Govt", "Syndicate", "26July"]
    assert load(file).ineligible == {Faction.SYNDICATE, Faction.M26}
    assert "--card" in run("decide", file).stderr
    assert json.loads(run("decide", file, "--card", "Propaganda", "--json").stdout)["action"] == "propaganda"


def test_svg_is_a_picture_of_the_turn(tmp_path):
    run("decide", CARD_13, "--svg", str(tmp_path / "turn.svg"))
    spaces = ElementTree.parse(tmp_path / "turn.svg").findall(".//*[@data-space]")
    assert len(spaces) == 13


@pytest.mark.parametrize(
    ("args", "stdin", "said"),
    [
        ((), "to_act: Govt\nspaces: {Camaguey: 1 Troop}", "Camagüey Province or Camagüey City"),
        ((), "players: [DR]\nto_act: DR", "a player"),
        ((), "aid: 3", "nobody is to act"),
        (("--faction", "Army"), OPENING, "unknown Faction"),
        (("--card", "99"), OPENING, "1 to 48"),
        (("--dice", "7"), OPENING, "1 to 6"),
        (("--operation", "Rally"), OPENING, "unknown Govt Operation"),
        (("--operation", "Train", "--special", "Reprisal"), OPENING, "does not go with"),
        (("--ruling", "sweep-partial"), OPENING, "NAME=READING"),
        (("--ruling", "sweep-partial=some"), OPENING, "useful, all"),
        (("--choose", "Havana"), KIDNAP, "no tie or choice is left"),
        (("--all", "--dice", "3"), OPENING, "leave one out"),
        (("--out", "no/such/folder/file.yaml"), OPENING, "file.yaml"),
        (("--ask",), OPENING, "input ended"),
    ],
)
def test_bad_input_is_status_2_and_says_why(args, stdin, said):
    result = run("decide", "-", "--json", "--engine", "hybrid", *args, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_what_decide_prints_reads_back_as_the_board_after():
    rng = random.Random(2)
    for _ in range(200):
        position = random_position(rng).evolve(players=frozenset(), paired=frozenset())
        decision = decide(position, engine="hybrid")
        data = decision_data(decision, steps=False)
        if lines := data["moves"] + data["changes"]:
            assert not differences(apply_after(position, "\n".join(lines)), decision.after), lines
        if lines := [line["text"] for part in data["table"] for line in part["lines"]]:
            assert not differences(apply_after(position, "\n".join(lines)), decision.after), lines
        assert apply_after(position, data["after"]) == loads(data["after"]) == decision.after


def test_the_example_can_be_shown_and_decided():
    example = run("example").stdout
    assert "Total Support 16" in run("show", "-", stdin=example).stdout
    assert decided(stdin=example)["operation"] == "Sweep"


def test_rulings_lists_default_alternative_and_evidence():
    text = run("rulings", "garrison-short").stdout
    assert all(part in text for part in ("tie (default)", "population:", "Evidence: Playbook card 13"))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert run(command, "--help").stdout.startswith("Usage:")


def test_completion_prints_a_script():
    assert "_CUBALIBRE_COMPLETE=bash_complete" in run("completion", "bash").stdout


def test_help_imports_nothing_heavy():
    code = "import sys, cubalibre.app.cli as c; c.cli(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"ortools", "networkx", "rich", "yaml"} & set(loaded.split())
