"""Cases and game records."""

from pathlib import Path

import pytest
import yaml

from cubalibre.app import load_case, load_record, loads
from cubalibre.app.files import dumps_record, loads_played, to_data
from cubalibre.model import Card, Faction, InputError, Pool, Position

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*/playbook-*.yaml"))
RECORD = """
note: "Two lines:\\n[not] markup"
start: {setup: standard, resources: {Govt: 47}}
turns:
  - {card: Coup, faction: Govt, pass: true}
  - card: Coup
    faction: DR
    did: op
    after: {resources: {DR: 4}, Oriente: +1 DR}
  - {card: Propaganda, after: {aid: 5}}
  - {card: Propaganda}
  - {card: MAP, next_card: BRAC, faction: DR, moves: [1 DR Oriente -> Sugar]}
  - {card: MAP, faction: Syndicate, pass: yes, after: {ineligible: [DR]}}
"""


def test_recorded_turns_read_as_written():
    assert len(CASES) >= 38
    for path in CASES:
        case, written = load_case(path), yaml.load(path.read_bytes(), yaml.CSafeLoader)
        before = written["before"]
        assert to_data(case.before)["spaces"].items() <= before["spaces"].items()
        merged = {key: before[key] | written["after"].get(key, {}) for key in ("spaces", "resources")}
        assert case.after == loads(before | written["after"] | merged)


def test_turn_order_is_only_what_after_gives():
    case = loads_played(
        "before: {setup: standard, to_act: Govt}\nafter: {first_eligible: Govt, passed: []}\n"
        "moves: [3 Troops Havana -> La Habana]"
    )
    assert case.turn_order == {"first_eligible", "passed"}
    assert (case.after.first_eligible, case.after["La Habana"].troops) == (Faction.GOVT, 3)


def test_a_piece_from_out_of_reach_is_left_for_verify_to_refuse():
    case = loads_played("before: {available: {troops: 0}}\nafter: {Havana: +1 Troop}")
    assert (case.after["Havana"].troops, case.after.available(Pool.TROOPS)) == (1, 0)


def test_a_record_accumulates_its_boards():
    record = loads_played(RECORD)
    first, second, *_, last = record.turns
    assert first.after.resources == (49, 10, 5, 15)  # 47 + 3, and the excess is lost
    assert (second.did, second.after["Oriente"].dr_underground) == ("op", 1)
    assert last.passed and last.after.resources == (49, 10, 4, 15)  # `after` is given, so nothing is added
    assert (last.after.aid, last.after["Sugar"].dr_underground, last.turn_order) == (5, 1, {"ineligible"})
    assert [turn.next_card for turn in record.turns] == [
        *[Card.PROPAGANDA] * 3,
        Card.MAP,
        Card.BRAC,
        Card.BRAC,
    ]


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_written_record_reads_back(form):
    record = loads_played(RECORD)
    assert loads_played(dumps_record(record, form)) == record


def test_json_that_is_not_yaml():
    case = loads_played(r'{"note": "\ud83c\udfb2", "before": {"setup": "standard"}, "after": {}}')
    assert (case.note, case.after) == ("🎲", Position.standard())


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("setup: standard", "neither a case"),
        ("before: {setup: standard}", "`after` is missing"),
        ("after: {}", "`before` is missing"),
        ("before: {setup: standard}\nafter:\n  Sierra: +2 DR Bases", "line 3, after.Sierra Maestra: 3 Bases"),
        ("before: {spaces: {Havana: 3 Trops}}\nafter: {Havana: -3 Troops}", "before.spaces.Havana"),
        ("start: {setup: standard}\nturns: []", "at least one turn"),
        (RECORD.replace("faction: Govt, ", ""), "line 5, turns.1: `faction` is missing"),
        (RECORD.replace(", pass: true", ""), "needs `after` or `pass"),
        (RECORD.replace("+1 DR", "+1 RD"), "turns.2.after.Oriente"),
        (RECORD.replace("{card: Propaganda}", "{card: Propaganda, faction: DR}"), "no one Faction"),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_comes_without_false_ones(source, words):
    with pytest.raises(InputError) as caught:
        loads_played(source)
    (fault,) = caught.value.faults
    assert words in fault


def test_the_wrong_kind_of_file():
    with pytest.raises(InputError, match="not a game record"):
        load_record(CASES[0])
