"""The slowest boards known, held to counts of work, and what a search says when it is cut short."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app import load, load_case
from cubalibre.app.cli import cli
from cubalibre.solver import decide, outcomes, verify, why_not
from cubalibre.solver.deciding import decision
from cubalibre.solver.deciding.other_readings import readings_that_matter
from cubalibre.solver.work import OutOfWork, allowance, reporting, share, spend

HERE = Path(__file__).parent
SLOW = sorted((HERE / "slow").glob("*.yaml"))
SWEEP = HERE / "slow" / "sweep-with-masferrer.yaml"
DECIDE_STEPS = 40_000  # about a second


def run(*words):
    return CliRunner().invoke(cli, list(map(str, words)))


@pytest.mark.parametrize("path", SLOW, ids=lambda path: path.stem)
def test_decide_takes_little_work_on_either_engine(path):
    afters = []
    for engine in ("cp-sat", "hybrid"):
        with allowance(DECIDE_STEPS):
            afters.append(decide(load(path), engine=engine).after)
    assert afters[0] == afters[1]


def test_a_share_leaves_work_for_later_and_an_inner_allowance_adds_none():
    with allowance(100):
        with pytest.raises(OutOfWork), share(0.5):
            spend(51)
        spend(40)
        with pytest.raises(OutOfWork), allowance(1000):
            spend(10)


def test_a_long_search_reports_its_progress_and_its_end():
    told = []
    with reporting(lambda *counts: told.append(counts)), allowance(30_000):
        for _ in range(25):
            spend(1000)
    assert told == [(10_000, 30_000), (20_000, 30_000), (30_000, 30_000)]


def test_outcomes_cut_short_are_real_ones_with_lower_bounds_and_repeat():
    position = load(SWEEP)
    exact = {one.after: one.probability for one in outcomes(position)}
    assert sum(exact.values()) == 1
    tries = []
    for _ in range(2):
        with allowance(8_000):
            tries.append(outcomes(position))
    assert tries[0] == tries[1]
    assert not tries[0].complete
    assert len(tries[0]) > 0
    assert all(0 < one.probability <= exact[one.after] for one in tries[0])


def test_a_wish_is_not_called_beaten_or_illegal_before_every_draw_is_tried():
    played = decide(load(SWEEP), engine="hybrid")
    for wish in ("Train", "Sweep in Cigar EC"):
        answer = why_not(played, wish, engine="hybrid", limit=10)
        assert (answer.verdict, answer.chance) == ("undecided", None)
        assert "Partial" in str(answer)
    assert why_not(played, "Rally", engine="hybrid", limit=10).verdict == "illegal"  # Govt has none (3.0)


def test_rulings_are_not_cleared_by_a_search_cut_short():
    assert "Partial" in readings_that_matter(load(SWEEP), limit=10).doubt
    said = run("decide", SWEEP, "--explain", "--limit", 10).stdout
    assert "Partial" in said
    assert "A --limit above 10 searches further." in said
    assert not json.loads(run("decide", SWEEP, "--explain", "--json", "--limit", 10).stdout)[
        "rulings_complete"
    ]


def test_all_and_explain_share_one_allowance(monkeypatch):
    monkeypatch.setattr(decision, "OUTCOME_LIMIT", 500)
    with allowance(10**6) as meter:
        said = run("decide", SWEEP, "--all", "--explain", "--limit", 500).stdout
    assert meter.used < 1.1 * 500 * decision.STEPS_PER_OUTCOME  # a search learns of its end a step late
    assert "Outcome 1\n" in said
    assert "Partial: only the first" in said


def test_a_chance_cut_short_is_a_lower_bound():
    # No space is at Support, and Havana comes next (8.8.4), so the Sweep always goes there.
    answer = why_not(decide(load(SWEEP), engine="hybrid"), "Sweep in Havana", engine="hybrid", limit=300)
    assert (answer.verdict, answer.chance) == ("chosen", None)
    assert why_not(decide(load(SWEEP), engine="hybrid"), "Sweep in Havana").chance == Fraction(1)


def test_the_limit_governs_the_search_of_a_players_event():
    # Come Comrades! moves no cube, and no Operation of 26July's does.
    case = load_case(HERE / "players-event.yaml")
    assert verify(case).allowed is False
    cut = verify(case, limit=20)
    assert (cut.allowed, cut.limited) == (None, True)
    assert (
        "A higher --limit may settle it." in run("verify", HERE / "players-event.yaml", "--limit", 20).stdout
    )


def test_a_misplay_is_tried_without_the_draws_foreseen_for_the_charts_play():
    verdict = verify(load_case(HERE / "spoiled-sweep.yaml"), engine="hybrid")
    assert verdict.allowed is False
    assert verdict.reason
