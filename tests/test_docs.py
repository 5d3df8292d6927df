"""The manual's examples run, and its generated page is current."""

import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app.cli import cli
from cubalibre.app.files import loads, loads_played
from cubalibre.app.views.rulings import rulings_page

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(ROOT / "tests" / "cases", tmp_path / "tests" / "cases")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_print_what_their_comments_say(page, clone, capsys):
    for block in blocks(page, "text"):
        if " --proof " in (command := block.splitlines()[0]):  # the examples read what it writes
            assert CliRunner().invoke(cli, shlex.split(command)[2:]).exit_code == 0
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(compile(block, page.name, "exec"), names)
        printed = capsys.readouterr().out
        for promised in re.findall(r"^\s*print\(.*\)  # -> (.*)$", block, re.M):
            assert promised in printed


@pytest.mark.parametrize("name", ["walkthrough.md", "verify.md"])
def test_the_output_shown_is_real(name, clone):
    for block in blocks(ROOT / "docs" / name, "text"):
        command, *shown = block.splitlines()
        program, *arguments = shlex.split(command)[1:]
        if program == "cat":
            output = Path(*arguments).read_text(encoding="utf-8")
        else:
            output = CliRunner().invoke(cli, arguments).output
        printed = " ".join(output.split())
        assert [line for line in shown if " ".join(line.strip(" .").split()) not in printed] == []


def test_the_files_shown_read():
    for block in blocks(ROOT / "docs" / "positions.md", "yaml"):
        is_played = re.search(r"(?m)^(before|start):", block)
        assert loads_played(block) if is_played else loads(block).to_act


def test_the_readmes_commands_run(clone):
    lines = [line for block in blocks(PAGES[0], "sh") for line in block.splitlines()]
    # `play` and `serve` wait for a person; the install check in .ci runs those.
    commands = [line for line in lines if re.match(r"cubalibre (?!play|serve)", line)]
    assert len(commands) > 4
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    for command in commands:
        done = subprocess.run(command, shell=True, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, (command, done.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, part in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists()
        if part:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8").lower())
            assert part in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_rulings_page_is_current():
    page = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert page == rulings_page(), "run: cubalibre rulings --markdown > docs/rulings.md"
