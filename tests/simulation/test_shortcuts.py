"""The shortcuts that are taken when nobody reads the log change nothing."""

import pytest

from cubalibre.solver.simulation.game import Game, Setup
from cubalibre.solver.steps.allocation import table_of
from cubalibre.solver.steps.records import Allot


def legal(slot, levels):
    values = [value for value in slot.values() if not slot.bar(value)]
    return values, [slot.keys(value) for value in values], table_of(slot, [sum(levels, ())], values).rows


@pytest.mark.parametrize("index", range(6))
def test_a_game_is_the_same_with_no_log_and_each_plain_slot_has_its_slots_table(index):
    compared = 0
    for logged, quick in zip(Game(Setup(3), index, logged=True), Game(Setup(3), index), strict=True):
        assert logged.state() == quick.state()
        for allocation in (entry.allocation for entry in logged.log if isinstance(entry, Allot)):
            for slot in allocation.slots:
                if (plain := getattr(slot, "plain", slot)) != slot:
                    assert legal(plain, allocation.levels) == legal(slot, allocation.levels)
                    compared += 1
    assert compared
