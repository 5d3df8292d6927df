"""`cubalibre simulate` and `cubalibre bench`."""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from cubalibre.app.cli import cli
from cubalibre.solver.engines.hybrid import Hybrid
from cubalibre.solver.flowchart.bot import Bot

CARD_13 = str(Path(__file__).parents[2] / "examples" / "card-13.yaml")


@pytest.fixture(autouse=True)
def late_position(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("late.yaml").write_text("setup: standard\npropaganda_played: 3\n")


def run(line):
    return CliRunner().invoke(cli, shlex.split(line), catch_exceptions=False)


def rows(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_json_csv_and_text_tell_the_same_study_for_any_jobs():
    study = "simulate --games 8 --seed 4 --from late.yaml"
    result = run(f"{study} --jobs 2 --json --csv games.csv")
    data = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, data["games"], data["errors"]) == (0, "", 8, 0)
    assert run(f"{study} --jobs 1 --json").stdout == result.stdout
    games = rows("games.csv")
    assert [row["game"] for row in games] == list("01234567")
    assert Counter(row["winner"] for row in games) == Counter(data["wins"])
    assert sum(int(row["bot_turns"]) for row in games) == data["bot_turns"]
    headline = f"8 games of seed 4, from the position in late.yaml: {data['bot_turns']} bot turns, 0 errors"
    assert headline in run(f"{study} --jobs 1").stdout
    log = run("simulate --seed 4 --from late.yaml --game 5 --log").stdout
    assert log.startswith("Game 5 of seed 4") and f"\n{games[5]['winner']} comes first" in log


def test_compare_plays_the_same_games_under_the_other_reading():
    study = "simulate --games 4 --from late.yaml --jobs 1"
    compared = run(f"{study} --compare garrison-test=26july --csv both.csv --plot study.png")
    assert "The same games with garrison-test=26july" in compared.stdout
    run(f"{study} --csv base.csv")
    run(f"{study} --ruling garrison-test=26july --csv other.csv")
    assert (rows("both.csv")[::2], rows("both.csv")[1::2]) == (rows("base.csv"), rows("other.csv"))
    assert Path("study.png").read_bytes().startswith(b"\x89PNG")


def test_a_log_leaves_json_alone_on_standard_output():
    result = run("simulate --from late.yaml --log --json")
    assert json.loads(result.stdout)["games"] == 1 and "comes first" in result.stderr


def test_a_failed_game_is_reported_with_a_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(Bot, "take_turn", lambda bot, turn: {}["[bold]oops"])
    result = run("simulate --game 3 --games 2 --seed 6 --jobs 1 --json --plot none.png")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["errors"], sum(data["wins"].values())) == (4, 2, 0)
    error = data["failures"][0]["error"]
    assert "[bold]oops" in error and error in result.stderr and not Path("none.png").exists()
    again = run(result.stderr.splitlines()[1].removeprefix("  Again: cubalibre "))
    assert again.exit_code == 4 and f"The game failed on {error}" in again.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--games 0", "--games"),
        ("--from missing.yaml", "missing.yaml: no such file"),
        ("--compare garrison-test", "NAME=READING"),
        ("--compare garrison-test=rebels", "in force already; compare 26july"),
        ("--compare garrison-test=26july --log", "use --ruling"),
        ("--plot study.gif", ".png, .svg or .pdf"),
        ("--plot nowhere/study.png", "cannot be written"),
        ("--plot .", "name a file"),
        ("--from late.yaml --csv ./late.yaml", "holds a position"),
    ],
)
def test_bad_input_is_refused_before_a_file_is_touched(options, message):
    Path("kept.csv").write_text("mine")
    result = run(f"simulate --csv kept.csv {options}")
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr
    assert Path("kept.csv").read_text() == "mine" and "standard" in Path("late.yaml").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group, as a terminal does")
@pytest.mark.parametrize("moment", ["as the workers start", "after a game"])
def test_ctrl_c_reports_the_games_that_finished(moment):
    def has_come():
        if moment == "after a game":
            return Path("games.csv").exists() and rows("games.csv")
        return len(psutil.Process(process.pid).children()) > 2  # two of them only track resources

    command = [sys.executable, "-c", "from cubalibre.app.cli import main; main()"]
    command += shlex.split("simulate --games 1000000 --jobs 2 --from late.yaml --json --csv games.csv")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def interruptible():  # a test run in the background inherits a SIGINT that is ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, start_new_session=True, preexec_fn=interruptible, **pipes) as process:
        try:
            while process.poll() is None and not has_come():
                time.sleep(0.02)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    data = json.loads(out)
    assert (process.returncode, data["interrupted"]) == (130, True)
    assert data["games"] == sum(data["wins"].values()) == len(rows("games.csv"))
    assert data["games"] or moment == "as the workers start"
    assert err == f"Stopped after {data['games']:,} of 1,000,000 games.\n"


def test_bench_times_both_engines():
    (timed,) = json.loads(run(f"bench {shlex.quote(CARD_13)} --runs 2 --json").stdout)["positions"]
    assert timed["decision"] == "Govt: Garrison with Air Strike" and timed["engines_agree"]
    assert all(timed[engine]["median_ms"] <= timed[engine]["max_ms"] for engine in ("hybrid", "cp-sat"))


def test_bench_with_no_file_times_a_turn_of_each_kind():
    timed = json.loads(run("bench --runs 1 --json").stdout)["positions"]
    assert all(one["engines_agree"] for one in timed)
    assert {one["decision"].split(":")[0] for one in timed} == {
        "Govt",
        "26July",
        "DR",
        "Syndicate",
        "Propaganda",
    }


def test_bench_fails_if_the_engines_disagree(monkeypatch):
    monkeypatch.setattr(Hybrid, "best", lambda engine, scores: [scores.index(min(scores))])
    Path("rally.yaml").write_text("setup: standard\nto_act: Govt\n")
    result = run("bench rally.yaml --runs 2")
    assert result.exit_code == 4 and "rally.yaml: the engines disagree" in result.stderr


def test_bench_names_every_file_that_it_cannot_time():
    result = run("bench late.yaml missing.yaml")
    assert result.exit_code == 2
    assert "late.yaml: nobody is to act" in result.stderr and "missing.yaml: no such file" in result.stderr
