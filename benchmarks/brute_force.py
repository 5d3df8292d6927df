"""Check the bots' "provably best" against the brute forces of tests/brute, and on full boards from games.

Run: python benchmarks/brute_force.py [--seed N] [--count POSITIONS] [--games N]
It prints every disagreement, and exits with status 1 if there is one.
"""

import argparse
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from brute.compare import MODELS, trials
from brute.games import OUTCOMES_COMPARED, allocations, breaches, engines_differ, game

HEADINGS = ("Model", "Positions", "Agree", "With a choice", "With ties", "Mean plans", "Most plans", "CPU s")


def row(name: str, *cells: object) -> None:
    padded = (f"{cell:>{len(heading)}}" for cell, heading in zip(cells, HEADINGS[1:], strict=True))
    print(f"{name:<15}", *padded, sep="  ", flush=True)


def check_model(name: str, seed: int, count: int) -> list[str]:
    start = time.process_time()
    done = list(trials(name, seed, count))
    plans = [trial.search.tried for trial in done]
    row(
        name,
        count,
        sum(not trial.faults for trial in done),
        f"{sum(trial.search.had_choice for trial in done) / count:.0%}",
        f"{sum(len(trial.results) > 1 for trial in done) / count:.0%}",
        sum(plans) // count,
        max(plans),
        round(time.process_time() - start),
    )
    return [f"{name}: {fault}" for trial in done for fault in trial.faults]


def check_games(seeds: range) -> list[str]:
    start = time.process_time()
    faults: list[str] = []
    turns = rechecked = whole = 0
    for seed in seeds:
        for number, decision in enumerate(game(seed), 1):
            allots = allocations(decision)
            differ, complete = engines_differ(decision.before)
            found = [breach for allot in allots for breach in breaches(allot)]
            found += ["the engines differ"] * differ
            faults += [f"game {seed}, decision {number} ({decision}): {fault}" for fault in found]
            turns, rechecked, whole = turns + 1, rechecked + len(allots), whole + complete
    print(
        f"\n{len(seeds)} games, {turns} decisions, {rechecked} allocations rechecked: {len(faults)} faults, "
        f"{time.process_time() - start:.0f} CPU s.\nThe engines were compared on every outcome of {whole} "
        f"decisions, and on the first {OUTCOMES_COMPARED} of the other {turns - whole}."
    )
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--seed", type=int, default=1, help="for the positions, and the first game")
    parser.add_argument("--count", type=int, default=1000, help="positions for each model")
    parser.add_argument("--games", type=int, default=5, help="bot games to take full boards from")
    options = parser.parse_args()
    if options.count < 1 or options.games < 0:
        parser.error("--count must be at least 1, and --games at least 0")
    row(*HEADINGS)
    faults = [fault for name in MODELS for fault in check_model(name, options.seed, options.count)]
    faults += check_games(range(options.seed, options.seed + options.games))
    for fault in faults:
        print(f"\n{fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
