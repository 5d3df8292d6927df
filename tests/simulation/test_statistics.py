"""Intervals and totals, against figures worked by hand."""

from dataclasses import replace

import pytest

from cubalibre.app.study.intervals import Mean, paired_change, rate
from cubalibre.app.study.summary import Comparison, Summary
from cubalibre.app.study.timing import forget
from cubalibre.model import Card, Faction
from cubalibre.solver import GameRecord, simulate
from cubalibre.solver.simulation.game import Play
from cubalibre.solver.steps.allocation import legal_table

GOVT, M26, DR, SYNDICATE = Faction


def near(value, low, high):
    return pytest.approx({"value": value, "low": low, "high": high}, abs=1e-4)


def game(winner, *turns, govt=0, campaigns=1):
    margins = dict.fromkeys(Faction, 0) | {GOVT: govt}
    by_campaign = dict.fromkeys(range(1, campaigns + 1), margins)
    return GameRecord(0, 0, winner, margins, True, len(turns), None, by_campaign, turns)


FAILED = replace(game(None, govt=40), error="card 1: oops")


def test_wilson_intervals():
    # z² = 3.8415. Half of 100: 1.96 * sqrt(25 + z²/4) / (100 + z²) = 0.0962. None of 10: z² / (10 + z²).
    assert rate(50, 100) == near(0.5, 0.4038, 0.5962)
    assert rate(0, 10) == near(0, 0, 0.2775)
    assert rate(0, 0)["value"] is None


def test_a_paired_change():
    # Half is added to each of the four cells: 6/102 ± 1.96 * sqrt(15 - 36/102) / 102 = 0.0588 ± 0.0735.
    assert paired_change(10, 4, 100) == near(0.06, -0.0147, 0.1324)
    assert paired_change(0, 0, 100) == near(0, -0.0192, 0.0192)  # no change seen is no proof of none


def test_a_mean_has_an_interval_only_from_thirty_values():
    mean = Mean()
    for value in [1, 3] * 2:
        mean.add(value)
    assert mean.estimate() == {"value": 2, "low": None, "high": None}
    for value in [1, 3] * 48:
        mean.add(value)
    assert mean.estimate() == near(2, 1.8030, 2.1970)  # 1.96 * sqrt(100/99) / 10


def test_totals_leave_out_a_game_that_failed():
    coup = Play(DR, Card.COUP, "event", "shaded", None, None)
    sweep = Play(GOVT, Card.COUP, "operation", None, "Sweep", "Reprisal")
    summary = Summary()
    for record in (game(DR, coup, sweep, govt=-4, campaigns=2), game(GOVT, sweep, govt=2), FAILED):
        summary.add(record)
    data = summary.data()
    assert (data["games"], data["errors"], data["bot_turns"]) == (3, 1, 3)
    assert data["wins"] == {"Govt": 1, "26July": 0, "DR": 1, "Syndicate": 0}
    assert data["win_rates"]["DR"]["value"] == 0.5
    assert [(one["games"], one["margins"]["Govt"]["value"]) for one in data["campaigns"]] == [
        (2, -1),
        (1, -4),
    ]
    assert (data["actions"]["Govt"]["Sweep"], data["actions"]["DR"]["Event"]) == (2, 1)
    assert data["special_activities"]["Govt"]["Reprisal"] == 2
    by = {"Govt": 0, "26July": 0, "DR": 1, "Syndicate": 0}
    assert data["events"]["Coup"] == {"came_up": 2, "unshaded": 0, "shaded": 1, "by": by}


def test_a_comparison_counts_only_pairs_that_finished():
    comparison = Comparison()
    for pair in ((game(DR), game(GOVT, govt=3)), (game(DR), game(DR)), (FAILED, game(GOVT))):
        comparison.add(*pair)
    data = comparison.data()
    assert (data["pairs"], data["games_changed"], data["winners_changed"]) == (2, 1, 1)
    assert [change["value"] for change in data["win_rate_changes"].values()] == [0.5, 0, -0.5, 0]
    assert data["margin_changes"]["Govt"]["value"] == 1.5


def test_forgetting_empties_the_solvers_caches():
    next(simulate(1))
    assert legal_table.cache_info().currsize
    forget()
    assert not legal_table.cache_info().currsize
