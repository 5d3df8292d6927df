"""No option destroys a file, and output that fails is said to have."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app import Game, load
from cubalibre.app.cli import cli

POSITION = "setup: standard\ncard: El Che\nnext_card: Coup\n"
CASE = "before: {setup: standard, to_act: DR}\nafter: {aid: 3}\n"
DECIDE = ("decide", "p.yaml", "--engine", "hybrid")
SIMULATE = ("simulate", "--games", "1", "--jobs", "1")
posix = pytest.mark.skipif(os.name != "posix", reason="links, modes and pipes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.yaml").write_text(POSITION)
    Path("case.yaml").write_text(CASE)
    Path("notes.svg").write_text("Buy dice")
    Game.create("game.json")
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def files():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


def into_a_closed_pipe(*arguments):
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-c", "from cubalibre.app.cli import main; main()", *arguments]
    with os.fdopen(write) as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (5, 1), done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((*DECIDE, "--out", "game.json"), "holds a saved game"),
        ((*DECIDE, "--out", "case.yaml", "--svg", "new.svg"), "holds a case"),
        ((*DECIDE, "--svg", "game.json"), "holds a saved game"),
        ((*DECIDE, "--svg", "p.yaml"), "holds a position"),
        ((*DECIDE, "--svg", "notes.svg"), "holds something else"),
        ((*DECIDE, "--out", "one", "--svg", "./one", "--force"), "names that file too"),
        ((*DECIDE, "--out", "nowhere/p.yaml"), "folder exists"),
        ((*SIMULATE, "--csv", "game.json"), "holds a saved game"),
        ((*SIMULATE, "--csv", "new.csv", "--plot", "notes.svg"), "--force"),
    ],
)
def test_a_file_of_another_kind_is_refused_before_any_work(arguments, words):
    before, result = files(), run(*arguments)
    assert (result.exit_code, result.stdout, files()) == (2, "", before)
    assert words in result.stderr


@pytest.mark.parametrize(
    "arguments", [(*DECIDE, "--out", "a"), (*DECIDE, "--svg", "a"), (*SIMULATE, "--csv", "a")]
)
def test_its_own_kind_is_replaced_unless_it_is_read_only_and_force_replaces_any(arguments):
    assert run(*arguments).exit_code == run(*arguments).exit_code == 0
    written = Path("a").read_bytes()
    Path("a").chmod(0o444)
    assert "read-only" in run(*arguments).stderr
    Path("a").unlink()
    Path("game.json").rename("a")
    Path("a").chmod(0o444)
    assert (run(*arguments, "--force").exit_code, Path("a").read_bytes()) == (0, written)


@posix
def test_a_game_does_not_walk_on_unseen():
    assert "p.yaml is left as it was" in into_a_closed_pipe(*DECIDE, "--out", "p.yaml")
    assert Path("p.yaml").read_text() == POSITION
    assert run(*DECIDE, "--out", "p.yaml").exit_code == 0 and load("p.yaml").first_eligible


@posix
def test_a_closed_pipe_is_no_verdict_and_costs_no_file():
    into_a_closed_pipe("verify", "case.yaml")
    into_a_closed_pipe(*SIMULATE, "--log", "--csv", "study.csv", "--plot", "study.svg")
    assert len(Path("study.csv").read_text().splitlines()) == 2 and "</svg>" in Path("study.svg").read_text()


def test_a_wish_is_not_echoed_with_its_control_characters():
    result = run(*DECIDE, "--why-not", "Rally\x1b\x07")
    assert "Why not Rally?" in result.stdout and not {"\x1b", "\x07"} & set(result.stdout)


@posix
def test_every_file_under_a_folder_is_checked_or_reported(monkeypatch):
    for name in ("cases/locked", "elsewhere"):
        Path(name).mkdir(parents=True)
    Path("case.yaml").rename("elsewhere/case.yaml")
    Path("cases/linked").symlink_to("../elsewhere")
    Path("cases/loop").symlink_to(".")
    Path("cases/broken").symlink_to("nowhere")
    Path("cases/turn.txt").write_text(CASE)
    listing = Path.iterdir

    def iterdir(folder):  # an administrator can read any folder, whatever its mode
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied")
        return listing(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    result = run("verify", "cases", "--json")
    report = json.loads(result.stdout)
    assert [(case["file"], case["allowed"]) for case in report["cases"]] == [
        ("cases/linked/case.yaml", False)
    ]
    assert [error.partition(":")[0] for error in report["errors"]] == ["cases/broken", "cases/locked"]
    assert (report["skipped"], result.exit_code) == (["cases/turn.txt"], 2)
