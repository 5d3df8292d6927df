"""LP files that HiGHS solves again, and what an explanation says beside "Proven best"."""

import json
import random
import re
from itertools import product
from math import prod
from pathlib import Path

import pytest
from proofs import checked, solved, turns
from strategies import random_position

from cubalibre.app import load, loads
from cubalibre.app.views.steps import worded
from cubalibre.solver import decide, explanation, proof
from cubalibre.solver.deciding.decision import log_of
from cubalibre.solver.explain.margins import margins
from cubalibre.solver.steps.records import Allot
from cubalibre.solver.work import allowance

CARD_13 = load(Path(__file__).parents[2] / "examples" / "card-13.yaml")


@pytest.fixture(scope="module")
def decisions():
    """Two games, and boards more crowded than games come to."""
    rng = random.Random(5)
    boards = [random_position(rng).evolve(players=frozenset(), paired=frozenset()) for _ in range(60)]
    return [*turns(0), *turns(1), *(decide(board, engine="hybrid") for board in boards)]


def step_of(decision, name):
    return next(s for s in explanation(decision).steps if s["kind"] == "allocation" and s["name"] == name)


def test_highs_gets_our_optimum(decisions, tmp_path):
    results = [result for decision in decisions for result in checked(decision, tmp_path)]
    assert [(model, optimum) for model, optimum in results if optimum != model["optimum"]] == []
    kinds = {model["step"].split()[0] for model, _ in results}
    assert kinds >= {"Garrison", "Sweep", "Assault", "March", "Civic", "Redeploy"}


# Havana takes 10 cubes and Camagüey City's gap 1, so all 11 move: 2 Police and 9 Troops.
# For Santiago and that gap 3 move: the same 2 Police, and a Troop from a stack of 3.
@pytest.mark.parametrize(
    ("drawn", "troops"), [("Havana gets", 3 * (3 + 2 + 1)), ("Santiago de Cuba gets", 3)]
)
def test_later_objectives_are_given_the_goals_drawn(drawn, troops, tmp_path):
    results = checked(decide(CARD_13, choose=[drawn]), tmp_path)
    found = {model["objective"]: optimum for model, optimum in results if model["step"] == "Garrison 2"}
    assert found["Cities under Govt Control"] == 2
    assert found["Police moved before any Troop"] == 2
    assert found["Troops from the largest stacks"] == troops


def test_a_file_states_the_problem_and_not_just_its_answer(tmp_path):
    text = proof(decide(CARD_13))["06-garrison-2-cities-under-govt-control.lp"]
    # One Troop more, from off the map, makes the 12 cubes that all three Cities take.
    richer, changes = re.subn(r"(limit_Troops_that[^=]*)= 0", r"\1= 1", text)
    (tmp_path / "richer.lp").write_text(richer)
    assert (changes, solved(tmp_path / "richer.lp")) == (1, 3)


def test_names_suit_any_solver(decisions):
    for decision in decisions:
        files = proof(decision)
        assert [model["file"] for model in json.loads(files.pop("proof.json"))["models"]] == list(files)
        for text in files.values():
            names = text.partition("\nBinary\n")[2].split()[:-1]
            assert len(set(names)) == len(names)
            assert all(re.fullmatch(r"[A-Z][A-Za-z0-9_]{0,99}", name) for name in names)


def test_card_13s_bound_and_runner_up():
    decision = decide(CARD_13, choose=["Havana gets"])
    # Havana lacks 10 cubes and Santiago 2. Free to move are 9 Troops and 2 Police.
    assert "would take 12 cubes, and 11 can come" in step_of(decision, "Garrison 2")["bound"]
    # Santiago has 4 Police, and after the first 3; the next largest stacks have 2.
    runner_up = step_of(decision, "Garrison 1")["runner_up"]
    assert 'loses on "Police from the largest stacks"' in runner_up
    assert runner_up.endswith("against 2 of 4 in Santiago de Cuba.")
    shown = str(worded(explanation(decision).steps))
    assert "ECs covered: 2" in shown
    # No Troop moves in Garrison 1, and all do in Garrison 2. Both of Air Strike's targets are in Provinces.
    assert "Troops from the largest" not in shown
    assert "a Province before an EC" not in shown


@pytest.mark.parametrize(
    ("board", "operation", "step", "bound"),
    [
        # Each Guerrilla takes a cube to Activate. Santiago keeps 1 of its 3 Troops, for its own Control.
        (
            "Govt\nspaces: {Sierra Maestra: 3 26July, Santiago: 3 Troops}",
            "Sweep",
            "Sweep 2",
            "take 3 cubes, and 2 can come",
        ),
        # 2 Resources pay for one space, and each City has a target.
        (
            "Govt\nresources: {Govt: 2}\nHavana: 1 Troop, 1 Active DR\nSantiago: 1 Troop, 1 Active DR",
            "Assault",
            "Assault",
            "take 2 spaces, and the limit is 1",
        ),
        ("26July\nspaces: {Matanzas: 3 26July}", "March", "March 3", "every origin keeps a 26July Guerrilla"),
    ],
)
def test_the_bound_names_what_stands_in_the_way(board, operation, step, bound):
    assert bound in step_of(decide(loads(f"to_act: {board}"), operation=operation), step)["bound"]


def test_what_decided_and_the_runner_up_agree_with_trying_every_plan(decisions):
    tried = 0
    for allot in (entry for one in decisions for entry in log_of(one) if isinstance(entry, Allot)):
        allocation, chosen = allot.allocation, allot.chosen
        choices = [[value for value in slot.values() if not slot.bar(value)] for slot in allocation.slots]
        if prod(map(len, choices)) > 1500:
            continue
        plans = [allocation.plan(values) for values in product(*choices)]
        for n, limit in enumerate(allocation.limits):
            plans = [p for p in plans if limit.low <= sum(slot.uses(v)[n] for slot, v in p) <= limit.high]
        best, decided, second = allocation.plan(chosen), {}, None
        for depth, level in enumerate(allocation.levels):
            drawn = [slot.keys(value)[:depth] for slot, value in best]
            plans = [plan for plan in plans if [slot.keys(value)[:depth] for slot, value in plan] == drawn]
            for aim in level:
                worse = [plan for plan in plans if aim.total(plan) < aim.total(best)]
                plans = [plan for plan in plans if aim.total(plan) == aim.total(best)]
                decided[aim] = bool(worse)
                second = (aim, max(worse, key=aim.total)) if worse else second
        found = margins(allot)
        assert found.decided == [decided[aim] for aim in allocation.objectives]
        if second is None:
            assert found.runner_up.startswith("none")
        elif second[0].name != "Assault spaces under Govt Control":  # whose loser may look the same
            aim, plan = second
            counts = "" if aim.show else f" {aim.shown(plan)} against {aim.shown(best)}."
            assert f'loses on "{aim.name}":{counts}' in found.runner_up
        tried += 1
    assert tried > 40


def test_briefs_fit_a_post_and_nothing_speaks_of_scores(decisions):
    told = [explanation(decision) for decision in decisions]
    briefs = [one.brief.splitlines() for one in told]
    assert all(len(line) <= 80 for lines in briefs for line in lines)
    assert sum(len(lines) <= 15 for lines in briefs) >= 0.98 * len(briefs)
    assert all(decision.why and "\n" not in decision.why for decision in decisions)
    assert not re.findall(
        r"(?i)\b(?:scor|height|objective)\w*", str([(worded(t.steps), t.brief) for t in told])
    )


@pytest.mark.parametrize(
    ("position", "forced", "why"),
    [
        (
            "setup: standard\nto_act: Govt",
            None,
            "Govt takes Sweep: nothing calls for Train, Garrison or Assault",
        ),
        ("setup: standard\nto_act: Govt", "Train", "Govt takes Train: you asked for it"),
        ("to_act: DR\nresources: {DR: 0}", None, "DR Passes: it has 0 Resources"),
        ("setup: standard\nto_act: DR\ncard: Escapade", None, "DR plays the Event"),
    ],
)
def test_the_opening_line(position, forced, why):
    assert decide(loads(position), operation=forced, engine="hybrid").why.startswith(why)


def test_a_bound_that_would_pass_the_limit_on_work_is_said_to_be_missing():
    decision = decide(CARD_13)
    with allowance(10):
        assert "limit on work" in step_of(decision, "Garrison 2")["bound"]
