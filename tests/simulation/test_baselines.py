"""What the benchmarks compare the engines with."""

from pathlib import Path

import baselines
import pytest

from cubalibre.app import load
from cubalibre.graph.spaces import Space
from cubalibre.solver import decide
from cubalibre.solver.flowchart.cube_moves import Cubes
from cubalibre.solver.flowchart.govt.civic_action import CIVIC_ACTION, Town
from cubalibre.solver.flowchart.govt.garrison import BALANCE, COVER_ECS, SOURCES, Post
from cubalibre.solver.steps.allocation import Allocation, Limit

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_greedy_takes_each_cube_from_the_largest_stack():
    # The EC lacks 3. From stacks of 5 and 3 the cubes come at heights 5, 4 and then 3, where they tie.
    posts = [
        Post(Space.CIGAR_EC, 0, 0, 3, True),
        Post(Space.MATANZAS, 5, 0, 0, False),
        Post(Space.ORIENTE, 3, 0, 0, False),
    ]
    played = baselines.Greedy(Allocation(COVER_ECS, posts, BALANCE, (("", "ECs", ""), *SOURCES))).play()
    assert played in [(Cubes(3), Cubes(-3), Cubes(0)), (Cubes(3), Cubes(-2), Cubes(-1))]


def test_greedy_falls_short_on_a_knapsack():
    # With 10 purchases: Havana gives 6 for 7, and each Province (Pop 2, 3 Terror) 2 for 4 or 4 for 5. Havana
    # is both the greatest and the best value, and the 3 purchases that it leaves buy nothing.
    towns = [Town(Space.HAVANA, 1, 6), Town(Space.LAS_VILLAS, 0, 3), Town(Space.ORIENTE, 0, 3)]
    knapsack = Allocation(CIVIC_ACTION, towns, [Limit("purchases", 0, 10)], [("shift",)])
    assert baselines.Greedy(knapsack).play() == (7, 0, 0)
    assert [baselines.goals_met(knapsack, bought) for bought in ((7, 0, 0), (0, 5, 5))] == [(6,), (8,)]


@pytest.mark.parametrize(
    ("name", "operation"),
    [
        ("garrison", "Garrison"),
        ("sweep-with-sim", "Sweep"),
        ("assault-with-armored-cars", "Assault"),
        ("terror-everywhere", "Terror"),
        ("propaganda", None),
    ],
)
def test_a_worst_case_reaches_the_step_it_was_written_for(name, operation):
    assert decide(load(BENCHMARKS / "worst_cases" / f"{name}.yaml"), engine="hybrid").operation == operation


def test_the_textbook_baseline_solves_the_same_problem():
    position = load(BENCHMARKS.parent / "examples" / "card-13.yaml")
    assert decide(position, engine=baselines.Textbook(workers=1)).steps == decide(position).steps
