"""What a search pays for one step of a `GameState`: copy, list the moves, apply one.

python benchmarks/stepping.py [--games 40]
"""

import argparse
import random
import statistics
import time

from cubalibre.model import Faction
from cubalibre.solver import GameState


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    within, ending, redeals = [], [], []
    for seed in range(parser.parse_args().games):
        rng, state = random.Random(seed), GameState.new([Faction(seed % 4)], seed=seed)
        while state.result is None:
            began = time.process_time()
            ahead = state.copy()
            ahead.apply(rng.choice(ahead.legal_moves()))
            stepped = time.process_time()
            state.redealt(seed)
            redeals.append(time.process_time() - stepped)
            (within if ahead.start is state.start else ending).append(stepped - began)
            state = ahead
    print("One random player against three bots, in each seat by turns. CPU per step:")
    for name, times in (
        ("all steps", within + ending),
        ("within a turn", within),
        ("ending a turn, with the bots' turns that follow", ending),
        ("redealt, beside these", redeals),
    ):
        mean, median = statistics.mean(times) * 1000, statistics.median(times) * 1000
        print(f"  {name}: mean {mean:.2f} ms, median {median:.2f} ms, over {len(times):,}")


if __name__ == "__main__":
    main()
