"""Any file at any turn, and a study's games as records."""

import csv
import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app import Game, load, load_case, load_record, loads
from cubalibre.app.cli import cli
from cubalibre.app.files import dumps_record
from cubalibre.app.files.opening import moments_in
from cubalibre.app.study.records import record_of
from cubalibre.model import InputError, Position
from cubalibre.solver import simulate, verify

ROOT = Path(__file__).parents[2]
REFUSED = min((ROOT / "tests" / "cases" / "refused").glob("*.yaml"))
STUDY = "simulate --from late.yaml --jobs 1"


@pytest.fixture(autouse=True)
def late_position(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("late.yaml").write_text("setup: standard\npropaganda_played: 3\n")


def run(line, status=0, **more):
    result = CliRunner().invoke(cli, shlex.split(line), catch_exceptions=False, **more)
    assert result.exit_code == status, result.output
    return result


def data(line):
    return json.loads(run(f"{line} --json").stdout)


def rows(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def saved(turns):
    game = Game.create("game.json", seed=3)
    befores = []
    for _ in range(turns):
        befores.append(game.position)
        game.answer(0)
    return game, befores


def test_a_game_goes_from_a_studys_csv_to_a_turns_explanation():
    run(f"{STUDY} --games 3 --csv games.csv --record games")
    row = max(rows("games.csv"), key=lambda row: int(row["bot_turns"]))
    file = f"games/{row['record']}"
    run(f"verify {file}")
    assert load(file).margin("DR") == int(row["dr_margin"])
    [game] = simulate(1, first=int(row["game"]), start=load("late.yaml"), positions=True)
    # A turn whose ties a fresh draw settles otherwise, so that only the game's own can be meant.
    fresh = f"decide {file} --engine hybrid --turn"
    number = next(n for n in range(1, len(game.positions)) if "--as-played" in run(f"{fresh} {n}").stderr)
    told, play = data(f"{fresh} {number} --as-played --explain"), game.turns[number - 1]
    assert (told["faction"], told["operation"]) == (str(play.faction), play.operation)
    assert loads(told["after"]).spaces == game.positions[number].spaces
    assert {"diamond", "tie"} <= {step["kind"] for step in told["steps"]}
    run(f"play on.json --from {file} --turn {number} --players 26July", input="")
    assert Game.open("on.json").position.spaces == game.positions[number - 1].spaces


@pytest.mark.parametrize("start", [{}, {"sudden_propaganda": True, "propaganda_played": 2}])
def test_a_record_gives_back_every_position_of_its_game(start):
    [game] = simulate(1, seed=5, start=Position.standard().replace(**start), short=True, positions=True)
    moments = moments_in(dumps_record(record_of(game)))
    assert [moment.position for moment in moments] == list(game.positions)
    assert not any(moment.doubts for moment in moments)


def test_a_save_opens_at_each_turn_and_at_its_present_and_is_left_alone():
    game, befores = saved(4)
    game.adjust("Aid: 20")
    kept = Path("game.json").read_bytes()
    assert [load("game.json", turn) for turn in range(1, 6)] == [*befores, game.position]
    assert loads(data("show game.json")) == loads(kept) == game.position
    assert loads(json.loads(run("show - --turn 2 --json", input=kept).stdout)) == befores[1]
    assert data("decide game.json --turn 3 --as-played")["title"] == game.history()[3].summary
    assert data("simulate --from game.json --turn 2 --games 1")["start"]["name"].endswith("before turn 2")
    assert "holds a saved game" in run("decide game.json --out game.json", 2).stderr
    assert Path("game.json").read_bytes() == kept


def test_verify_takes_a_save_as_its_record():
    game, _ = saved(0)
    assert "game.json: no turn has been played" in run("verify game.json", 2).stderr
    game.answer(0)
    assert load_record("game.json") == game.record() and verify(game.record()).allowed
    game.enter("Aid: 0", "op", keep=True)
    assert [
        mistake["turn"]
        for mistake in json.loads(run("verify game.json --json", 1).stdout)["cases"][0]["mistakes"]
    ] == [2]
    Path("record.yaml").write_text(game.export("record"), encoding="utf-8")
    assert "does not allow turn 2" in run("show record.yaml").stderr


def test_a_case_opens_as_its_before():
    assert load(REFUSED) == load_case(REFUSED).before
    assert "went otherwise" in run(f"decide {REFUSED} --engine hybrid").stderr
    assert "cannot be repeated. Refused." in run(f"decide {REFUSED} --as-played", 2).stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show late.yaml --turn 1", "one position, not a game"),
        (f"show {REFUSED} --turn 2", "a case, which is one turn"),
        ("show game.json --turn 4", "2 turns, so there is no turn 4; use 1 to 3"),
        ("decide game.json --as-played", "needs a turn that has been played"),
        ("decide game.json --turn 1 --as-played --seed 0", "--seed changes the turn"),
        ("simulate --turn 2", "--from"),
        ("play new.json --turn 2", "--from"),
        ("simulate --compare gone.yaml", "gone.yaml: no such file"),
        ("simulate --compare 'Aid: 99'", "the change 'Aid: 99'"),
        ("simulate --compare garrison-test", "names no reading"),
        ("simulate --record late.yaml", "that is a file"),
        ("simulate --record out --csv out/seed-0-game-7.yaml", "names that file too"),
    ],
)
def test_what_cannot_be_opened_is_refused_in_words(line, words):
    saved(2)
    assert words in run(line, 2).stderr


@pytest.mark.parametrize("turn", [0, -1, "2", True])
def test_the_api_takes_only_a_turn_of_the_game(turn):
    saved(2)
    with pytest.raises(InputError, match="use 1 to 3"):
        load("game.json", turn)


def test_records_replace_only_records_and_never_their_own_start():
    line, file = f"{STUDY} --games 2 --record out", Path("out/seed-0-game-1.yaml")
    run(line)
    run(line)
    assert "pick a turn, from --turn 1" in run(f"decide {file}", 2).stderr
    assert "where the games start" in run(f"simulate --from {file} --turn 1 --record out", 2).stderr
    file.write_text("setup: standard\n")
    assert "holds a position" in run(line, 2).stderr and file.read_text() == "setup: standard\n"
    run(f"{STUDY} --games 1 --record out")
    run(f"{line} --force")
    assert load_record(file).turns


def test_each_compared_start_is_the_study_that_it_would_be_alone():
    Path("$^$.yaml").write_text("setup: standard\npropaganda_played: 3\nSyndicate Resources: 5\n")
    line = f"{STUDY} --games 2 --compare 'Syndicate Resources: 5' --compare '$^$.yaml' --compare late.yaml"
    study = data(f"{line} --csv games.csv --record out --plot p.svg")
    changed, filed, same = study["comparisons"]
    alone = data(f"{STUDY} --games 2 --change 'Syndicate Resources: 5'")
    assert changed["final_margins"] == filed["final_margins"] == alone["final_margins"]
    assert changed["final_margins"] != study["final_margins"] and same["games_changed"] == 0
    assert changed["start"]["position"]["resources"]["Syndicate"] == 5
    names = [one["start"]["name"] for one in (study, changed, filed, same)]
    assert names[:2] == [
        "the position in late.yaml",
        "the position in late.yaml, with Syndicate Resources: 5",
    ]
    assert [row["start"] for row in rows("games.csv")] == names * 2
    assert len({row["record"] for row in rows("games.csv")}) == len(list(Path("out").iterdir())) == 8
    text = run(f"{STUDY} --games 1 --compare 'Syndicate Resources: 5'").stdout
    assert "seed 0, from the position in late.yaml" in text and "games with Syndicate Resources: 5" in text
    again = load_record("out/seed-0-game-1-compare-1.yaml")
    run(f"{again.source.removeprefix('cubalibre ')} --record again")
    assert load_record("again/seed-0-game-1.yaml") == again


def test_cards_and_charts_are_looked_up_in_play_and_change_nothing():
    Path("start.yaml").write_text("setup: standard\ncard: Coup\nnext_card: MAP\n")
    lines = "card\ncard el che\nchart\nchart dr\nchart nobody\n"
    told = run("play new.json --from start.yaml --players 26July", input=lines).output
    for words in ("#9 Coup", "#13 El Che", "The Govt bot (8.8)", "The DR bot (8.6)", "unknown Faction"):
        assert words in told
    assert Game.open("new.json").revision == 0
