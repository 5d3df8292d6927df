"""The Playbook's turns and their misplays get their verdicts, and the turns make one game."""

from pathlib import Path

import pytest

from cubalibre.app import load_case, load_record
from cubalibre.model import Position
from cubalibre.model.changes import differences
from cubalibre.model.sequence import reveal
from cubalibre.solver import verify

CASES = Path(__file__).parents[1] / "cases"
FILES = sorted(CASES.glob("*/*.yaml"))


def in_order():
    turns = [(f.name.split("-")[1], load_case(f)) for f in FILES if f.parent.name != "refused"]
    turns.sort(key=lambda turn: (turn[0], turn[1].before.first_eligible_did is not None))
    return [case for _, case in turns]


@pytest.mark.parametrize("engine", ["cp-sat", "hybrid"])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_file_gets_its_verdict(file, engine):
    assert verify(load_case(file), engine=engine).allowed is (file.parent.name != "refused")


def test_the_turns_replay_as_one_game():
    position, cases = Position.standard().replace(players=["26July"]), in_order()
    assert len(cases) == 25  # two turns on each of 12 Events, and a Propaganda card
    for case in cases:
        if position.card is None:
            position = reveal(position, case.before.card)
        if position.next_card is None:
            position = reveal(position, case.before.next_card)
        assert (position.card, position.to_act) == (case.before.card, case.before.to_act)
        assert not differences(position, case.before)
        position = verify(position, case.after).decision.after


def test_the_example_record_is_those_turns():
    record = load_record(CASES.parent.parent / "examples" / "playbook.yaml")
    for turn, case in zip(record.turns, in_order(), strict=True):
        assert (turn.card, turn.faction) == (case.before.card, case.before.to_act)
        assert not differences(turn.after, case.after)
    assert verify(record).allowed is True
