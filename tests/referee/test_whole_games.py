"""Whole games, and the command."""

import json
from dataclasses import replace
from pathlib import Path

from click.testing import CliRunner

from cubalibre.app import Game, load_record, loads
from cubalibre.app.cli import cli
from cubalibre.app.files import dumps_record, loads_played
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


FORMAT_2 = ROOT / "tests/files/record-format-2.yaml"  # never written again


def test_a_record_with_entries_between_its_turns():
    record = load_record(FORMAT_2)
    verdict = verify(record)
    assert (verdict.allowed, verdict.reason) == (True, "No mistake in 4 turns.")
    (caveat,) = verdict.caveats
    assert "(turn 2): An adjustment" in caveat and "Aid: 15 -> 12" in caveat
    assert loads_played(dumps_record(record)) == record


def test_only_a_record_that_needs_format_2_is_written_in_it():
    assert dumps_record(load_record(PLAYBOOK)).startswith("format: 1\n")
    assert dumps_record(load_record(FORMAT_2)).startswith("format: 2\n")


def amended(*pairs):
    text = FORMAT_2.read_text(encoding="utf-8")
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return loads_played(text)


def test_a_gift_between_turns_is_of_cash_only():
    assert mistakes(amended(("gift: {", "gift: {DR Resources: +1, "))) == [(1, "Gift")]


def test_a_declared_turn_of_a_record():
    assert [turn for turn, _ in mistakes(amended(("operation: Rally", "operation: Terror")))] == [2]


def test_a_wrong_victory_total_is_one_mistake_where_it_starts():
    stays_out = amended(
        ("Total Support: 16 # 2", "Total Support: 17"), ("Total Support: 16 # 4", "Total Support: +0")
    )
    assert mistakes(stays_out) == [(2, "Victory totals")]
    (mistake,) = verify(amended(("Total Support: 16 # 4", "Total Support: 15"))).mistakes
    assert mistake.turn == 4 and "turns 3 to 4" in mistake.verdict.reason


def test_an_export_verifies_with_its_adjustments():
    game = Game.create(start=loads("{setup: standard, card: Coup, next_card: MAP}"), players=["Govt"], seed=2)
    adjustments = [
        "Havana: -2 Troops",
        "next_card: Election",
        "available: {troops: 0}",
        "players: [DR]",
        "ineligible_next: [Syndicate]",
        "rulings: {turismo: support-only}",
        "card: Sinatra",
    ]
    while len(game.record().turns if len(game.history()) > 1 else ()) < 12:
        if game.answer(0) and adjustments:
            game.adjust(adjustments.pop(0))
    record = loads_played(game.export("record"))
    verdict = verify(record)
    assert (verdict.mistakes, sum(len(turn.then) for turn in record.turns)) == ((), 7)
