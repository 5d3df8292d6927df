"""What gets timed: the positions and allocations of seeded games, and the worst cases."""

from pathlib import Path
from typing import NamedTuple

from cubalibre.app import load
from cubalibre.model import Position
from cubalibre.solver import Decision
from cubalibre.solver.simulation.game import Game, Setup
from cubalibre.solver.steps.allocation import Allocation
from cubalibre.solver.steps.records import Allot

SEED, WARM_UP_SEED = 1, 2
PROPAGANDA = "Propaganda Round"
WORST_CASES = Path(__file__).parent / "worst_cases"


class Sample(NamedTuple):
    positions: list[Position]
    allocations: list[Allocation]  # each distinct, and with something to choose


def sample(games: int, seed: int) -> Sample:
    setup, positions, allocations = Setup(seed), [], {}
    for index in range(games):
        for turn in Game(setup, index, logged=True):
            positions.append(turn.start)
            for step in (entry.allocation for entry in turn.log or () if isinstance(entry, Allot)):
                if any(len(table.rows) > 1 for table in step.tables()):
                    allocations[step.step, tuple(step.slots), tuple(step.limits)] = step
    return Sample(list(dict.fromkeys(positions)), list(allocations.values()))


def worst_cases() -> dict[str, Position]:
    return {path.stem: load(path) for path in sorted(WORST_CASES.glob("*.yaml"))}


def kind(decision: Decision) -> str:
    """As in "Govt Garrison" or "DR Event"."""
    if decision.faction is None:
        return PROPAGANDA
    return f"{decision.faction} {decision.operation or decision.action.title()}"
