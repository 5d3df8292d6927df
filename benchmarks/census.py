"""Count how often each other reading of the rules changes a turn, and the winner, in bot-only games.

It writes the counts to app/views/census.json, and docs/rulings.md anew.
"""

import json
from collections import Counter
from functools import partial
from pathlib import Path

import click

from cubalibre.app.views.rulings import rulings_page
from cubalibre.model.turn import Turn
from cubalibre.solver.rulings import RULINGS
from cubalibre.solver.search.answerers import Seeded
from cubalibre.solver.simulation.game import Game, Setup
from cubalibre.solver.simulation.state import GameState
from cubalibre.solver.simulation.workers import worker_pool

ROOT = Path(__file__).parents[1]
MEASURES = ("turns", "games", "winners")


def _step(state: GameState) -> Turn:
    return state.play_on(Seeded(state.table.seed, state.start))[1]


def changes(seed: int, index: int) -> Counter[tuple[str, str]]:
    """For each "ruling=reading": the turns of one game that it changes, and whether it changes the winner."""
    state = Game(Setup(seed), index).state
    counts: Counter[tuple[str, str]] = Counter()
    parted: dict[str, GameState] = {}  # each reading's game, from the first turn that it changes
    while not state.result:
        before, turn = state.copy(), _step(state)
        counts["", "turns"] += 1
        for name in turn.consulted:  # no other ruling came up, so no other could matter
            for reading in RULINGS[name].alternatives:
                other = before.copy()
                other.start = before.start.evolve(rulings=((name, reading),))
                _step(other)
                if other.start.evolve(rulings=()) != state.start:
                    counts[f"{name}={reading}", "turns"] += 1
                    parted.setdefault(f"{name}={reading}", other)
    for switch, other in parted.items():
        while not other.result:
            _step(other)
        counts[switch, "games"] += 1
        counts[switch, "winners"] += other.result.winner is not state.result.winner
    return counts


def census(games: int, seed: int, jobs: int) -> dict:
    work = partial(changes, seed)
    with worker_pool(jobs, work) as pool:
        counts = sum(pool.map(work, range(games), chunksize=10), Counter())
    switches = [f"{ruling.name}={reading}" for ruling in RULINGS.values() for reading in ruling.alternatives]
    readings = {switch: {measure: counts[switch, measure] for measure in MEASURES} for switch in switches}
    return {"games": games, "seed": seed, "turns": counts["", "turns"], "readings": readings}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=2, show_default=True)
def main(games: int, seed: int, jobs: int) -> None:
    counted = json.dumps(census(games, seed, jobs), indent=1)
    (ROOT / "app" / "views" / "census.json").write_text(counted + "\n", encoding="utf-8")
    (ROOT / "docs" / "rulings.md").write_text(rulings_page(), encoding="utf-8")


if __name__ == "__main__":
    main()
