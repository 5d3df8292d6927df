"""The census of rulings agrees with playing each game again from its start."""

import json
from pathlib import Path

from census import changes

from cubalibre.solver import simulate
from cubalibre.solver.rulings import RULINGS


def test_a_winner_changes_just_where_the_whole_game_under_that_reading_has_another():
    for index in range(2):
        counts = changes(0, index)
        (usual,) = simulate(1, first=index)
        switches = sorted({switch for switch, _ in counts if switch})
        assert switches
        for switch in [*switches, "expat-base=two"]:
            (other,) = simulate(1, first=index, rulings=dict([switch.split("=")]))
            assert counts[switch, "winners"] == (other.winner is not usual.winner)
            assert counts[switch, "games"] or other == usual


def test_the_census_counts_every_other_reading():
    counted = json.loads((Path(__file__).parents[2] / "app" / "views" / "census.json").read_text("utf-8"))
    assert set(counted["readings"]) == {f"{r.name}={one}" for r in RULINGS.values() for one in r.alternatives}
