"""Whole games, and the command."""

import json
from dataclasses import replace
from pathlib import Path

from click.testing import CliRunner

from cubalibre.app import load_record
from cubalibre.app.cli import cli
from cubalibre.app.files import loads_played
from cubalibre.solver import verify

ROOT = Path(__file__).parent.parent.parent
PLAYBOOK = ROOT / "examples" / "playbook.yaml"
GOOD = ROOT / "tests/cases/allowed/playbook-01-govt-sweep.yaml"
BAD = ROOT / "tests/cases/refused/playbook-01-air-strike-on-dr.yaml"


def mistakes(record):
    return [(mistake.turn, mistake.verdict.step) for mistake in verify(record).mistakes]


def test_one_mistake_stays_one():
    # Govt pays 1 too little on card 1, and keeps that Resource through card 2.
    record = load_record(PLAYBOOK)
    richer = [replace(t, after=t.after.replace(resources={"Govt": 8})) for t in record.turns[1:4]]
    assert mistakes(replace(record, turns=(record.turns[0], *richer))) == [(2, "Price")]


def test_a_missing_turn_is_a_fault_of_the_order():
    record = load_record(PLAYBOOK)
    assert mistakes(replace(record, turns=(record.turns[0], record.turns[2])))[0] == (2, "Turn order")


def test_an_ineligible_faction():
    turns = "{card: Escapade, faction: DR, after: {Oriente: +1 DR Guerrilla, DR Resources: 4}}"
    turns += "".join(
        f", {{card: Escapade, faction: {f}, pass: true}}" for f in ("Syndicate", "Govt", "26July")
    )
    start = "{setup: standard, players: [Govt, 26July, DR, Syndicate], ineligible: [DR]}"
    first = verify(loads_played(f"start: {start}\nturns: [{turns}]")).mistakes[0]
    assert "DR was Ineligible" in first.verdict.reason


def run(*args, **more):
    return CliRunner().invoke(cli, ["verify", *map(str, args)], **more)


def test_exit_statuses():
    assert run("-", input=GOOD.read_bytes()).exit_code == 0
    assert run(GOOD, BAD).exit_code == 1
    assert run(BAD, "--limit", 2).exit_code == 3


def test_every_bad_file_is_reported_and_good_ones_are_judged(tmp_path):
    (tmp_path / "a.yaml").write_text("crad: 1")
    (tmp_path / "b.yaml").write_bytes(GOOD.read_bytes())
    result = run(tmp_path, tmp_path / "gone.yaml", "--json")
    assert result.exit_code == 2
    assert "a.yaml" in result.stderr and "gone.yaml" in result.stderr
    assert [case["allowed"] for case in json.loads(result.stdout)["cases"]] == [True]
