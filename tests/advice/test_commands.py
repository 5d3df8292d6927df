"""`advise`, `review` and `simulate --seat`. Nothing here rests on the adviser's figures."""

import csv
import json
import shlex
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from last_turn import LAST_TURN, thrown_away

from cubalibre.app import load_record
from cubalibre.app.cli import cli
from cubalibre.app.cli.common import EFFORTS
from cubalibre.app.views.review import try_data
from cubalibre.solver import verify
from cubalibre.solver.adviser import weighing

OPENING = {"setup": "standard", "players": ["26July"], "card": "El Che", "next_card": "Coup"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("last.json").write_text(json.dumps(LAST_TURN))
    Path("opening.json").write_text(json.dumps(OPENING))


def run(command, status=0):
    result = CliRunner().invoke(cli, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def data_of(command):
    return json.loads(run(f"{command} --json").stdout)


def test_the_efforts_on_offer_are_the_advisers():
    assert tuple(weighing.EFFORTS) == EFFORTS


@pytest.mark.parametrize("changes", [{}, {"card": "Propaganda", "players": ["DR"]}])
def test_each_after_is_allowed_with_no_caveats(changes):
    Path("position.json").write_text(json.dumps(OPENING | changes))
    candidates = data_of("advise position.json --effort quick")["candidates"]
    chances = [round(one["chance"], 3) for one in candidates]
    assert chances and chances == sorted(chances, reverse=True)
    for one in candidates:
        Path("case.json").write_text(json.dumps({"before": OPENING | changes, "after": one["after"]}))
        [case] = data_of("verify case.json")["cases"]
        assert case["caveats"] == []
        assert bool(one["dice"]) == ("one possible roll" in str(one["notes"]))


def test_a_sure_looking_win_is_not_called_certain():
    output = run("advise last.json --effort quick").output
    assert "over 99%" in output and "100%" not in output and "± 0" not in output


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("advise opening.json --faction Govt", "Govt is a bot here"),
        ("advise opening.json --card 'Armored Cars'", "the turn of Govt, a bot"),
        ("review opening.json", "not a game"),
        ("review opening.json --plot chances.png", "end the name in .svg"),
        ("simulate --seat adviser", "write FACTION=SEAT"),
        ("simulate --seat DR=clever", "a seat is adviser,"),
        ("simulate --seat DR=adviser:hard", "quick"),
        ("simulate --seat DR=chart --seat dr=random", "has a seat already"),
        ("simulate --seat DR=no_such.module:play", "no module no_such.module"),
        ("simulate --seat DR=json:play", "has no function play"),
        ("simulate --seat DR=broken:play", "importing broken failed: ModuleNotFoundError"),
        ("simulate --seat DR=broken.py:play", "without .py"),
    ],
)
def test_bad_input_is_named(command, words):
    Path("broken.py").write_text("import a_library_that_is_missing")
    assert words in run(command, 2).stderr


@pytest.mark.parametrize("file", ["game.json", "record.yaml"])
def test_review_flags_a_win_that_was_thrown_away(file):
    Path("record.yaml").write_text(thrown_away("game.json").export("record"), encoding="utf-8")
    data = data_of(f"review {file} --plot chances.svg")
    [slip] = data["slips"]
    assert (slip["turn"], slip["played"], slip["cost"]) == (1, "Limited Construct in Oriente", 1)
    assert data["bad_luck"] == [] and data["points"][-1]["chances"]["DR"] == 1
    assert {"Govt", "26July", "DR", "Syndicate", "Turn 1"} <= set(
        ElementTree.parse("chances.svg").getroot().itertext()
    )


@pytest.mark.parametrize(
    ("chance", "verdict"), [(0.5, "found"), (0.3, "better"), (0.21, "same"), (0.1, "worse")]
)
def test_a_new_try_is_set_between_the_old_one_and_the_best(chance, verdict):
    assert try_data(chance, 0.2, 0.4)["verdict"] == verdict


def test_the_adviser_takes_a_seat_and_its_record_repeats():
    command = "simulate --from last.json --games 2 --jobs 1 --seat syn=adviser --csv games.csv --record games"
    result = run(f"{command} --compare 'Syndicate Resources: 0' --json")
    data = json.loads(result.stdout)
    assert data["solo"] == {"win": 2, "stalemate": 0, "loss": 0} and "Note" not in result.stderr
    assert data["comparison"]["solo_changes"]["win"]["value"] == -1
    row = next(csv.DictReader(Path("games.csv").read_text(encoding="utf-8").splitlines()))
    assert (row["seats"], row["solo"]) == ("Syndicate=adviser", "win")
    record = load_record(Path("games", row["record"]))
    assert verify(record).allowed
    log = run(record.source.removeprefix("cubalibre ")).output
    assert "seating Syndicate=adviser" in log and "(choice)" in log and "that is a win" in log


def test_only_a_lone_player_has_a_solo_result():
    result = run("simulate --from last.json --games 1 --seat DR=chart --seat Govt=random --json")
    assert "solo" not in json.loads(result.stdout)
    assert "without a --seat, Syndicate too" in result.stderr


def test_a_function_in_the_current_folder_plays_in_other_processes():
    code = "import threading\nlock = threading.Lock()\ndef play(position, question):\n    with lock: return 0"
    Path("passing.py").write_text(code)
    output = run("simulate --from last.json --games 2 --jobs 2 --seat Syndicate=passing:play").output
    assert "Win 2 100.0%" in " ".join(output.split())


def test_ctrl_c_does_not_wait_for_the_advisers_game(monkeypatch):
    deals = []
    deal = weighing.Weigher.deal

    def interrupted(*given):
        deals.append(signal.raise_signal(signal.SIGINT))
        deal(*given)

    monkeypatch.setattr(weighing.Weigher, "deal", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = run("simulate --from last.json --games 2 --jobs 1 --seat Syndicate=adviser", 130)
    finally:
        signal.signal(signal.SIGINT, before)
    assert "Stopped after 0 of 2" in result.stderr and len(deals) == 1
