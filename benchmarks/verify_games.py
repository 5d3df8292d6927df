"""`verify` must allow every turn and Round of seeded bot games, each in under 2 s of CPU.

python benchmarks/verify_games.py [--games 200] [--seed 0] [--engine hybrid]
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator

from cubalibre.model import Position
from cubalibre.model.deck import build_deck
from cubalibre.model.sequence import reveal
from cubalibre.solver import Decision, decide, verify

TARGET = 2.0  # seconds of CPU


def turns_of(seed: int) -> Iterator[Decision]:
    deck, position = build_deck(random.Random(seed)), Position.standard()
    while not position.game_over:
        while deck and not (position.card and position.next_card):
            position = reveal(position, deck.pop(0))
        decision = decide(position, seed=seed, engine="hybrid")
        yield decision
        position = decision.after


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--engine", default="hybrid")
    options = parser.parse_args()
    times: list[tuple[float, str]] = []
    failures = 0
    for seed in range(options.seed, options.seed + options.games):
        for number, decision in enumerate(turns_of(seed), 1):
            began = time.process_time()
            verdict = verify(decision.before, decision.after, engine=options.engine)
            reason = verdict.reason
            times.append((time.process_time() - began, f"game {seed}, turn {number}, {decision}"))
            if not verdict.allowed or times[-1][0] >= TARGET:
                failures += 1
                print(f"FAILED in {times[-1][0]:.2f} s: {times[-1][1]}: {reason}", flush=True)
    seconds = [spent for spent, _ in times]
    median, tail = (statistics.quantiles(seconds, n=100)[index] * 1000 for index in (49, 98))
    print(f"{len(times):,} turns and Rounds of {options.games} games, {options.engine}: {failures} failed")
    print(f"CPU: median {median:.1f} ms, 99th percentile {tail:.0f} ms. Slowest:")
    for spent, where in sorted(times, reverse=True)[:5]:
        print(f"  {spent:.2f} s  {where}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
