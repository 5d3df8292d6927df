"""What the benchmarks compare the engines with."""

from pathlib import Path

import baselines
import pytest

from cubalibre.app import load
from cubalibre.solver import decide

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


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
    assert decide(position, engine=baselines.Textbook()).steps == decide(position).steps
