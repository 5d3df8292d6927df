"""Solve the LP files of seeded bot games again with HiGHS, and measure each turn's brief.

python benchmarks/proofs.py [GAMES]
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import highspy

from cubalibre.model import Position
from cubalibre.model.deck import build_deck
from cubalibre.model.sequence import reveal
from cubalibre.solver import Decision, decide, explanation, proof


def turns(seed: int) -> Iterator[Decision]:
    deck, position = build_deck(random.Random(seed)), Position.standard()
    while not position.game_over:
        while deck and not position.next_card:
            position = reveal(position, deck.pop(0))
        yield (decision := decide(position, seed=seed, engine="hybrid"))
        position = decision.after


def solved(path: Path) -> float | None:
    """HiGHS's optimum, or None if it can't read the file or proves none."""
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("mip_rel_gap", 0)
    if highs.readModel(str(path)) != highspy.HighsStatus.kOk:
        return None
    highs.run()
    is_proven = highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return round(highs.getObjectiveValue(), 4) if is_proven else None


def checked(decision: Decision, folder: Path) -> Iterator[tuple[dict[str, object], float | None]]:
    """Each entry of a turn's proof.json, with what HiGHS makes of its file."""
    files = proof(decision)
    for model in json.loads(files["proof.json"])["models"]:
        (path := folder / "model.lp").write_text(files[model["file"]], encoding="ascii")
        yield model, solved(path)


def main(games: int) -> int:
    models, wrong, lengths, times = 0, 0, [], []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(games):
            for decision in turns(seed):
                start = time.process_time()
                lengths.append(len(explanation(decision).brief.splitlines()))
                times.append(1000 * (time.process_time() - start))
                for model, optimum in checked(decision, Path(folder)):
                    models += 1
                    if optimum != model["optimum"]:
                        wrong += 1
                        print(f"Game {seed}, {decision}: HiGHS gets {optimum} for {model}")
    print(f"{models - wrong} of {models} LP files give our optimum.")
    fit = sum(length <= 15 for length in lengths)
    print(f"{fit} of {len(lengths)} briefs fit 15 lines. The longest has {max(lengths)}.")
    print(f"CPU for an explanation: {statistics.mean(times):.1f} ms on average, {max(times):.0f} at most.")
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 50))
