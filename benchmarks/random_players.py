"""Random legal players must finish whole games, and resuming from the save must change nothing.

python benchmarks/random_players.py [--games 500] [--seed 0]
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from cubalibre.app import Game
from cubalibre.app.game import Question
from cubalibre.model import Card, Faction
from cubalibre.model.invariants import faults

FLAGS = ("variable_deployment", "short", "sudden_propaganda", "real_deck", "real_dice", "real_ties")
PAIRS = ({Faction.M26, Faction.DR}, {Faction.GOVT, Faction.SYNDICATE})
RESUMED = 0.005  # the share of answers after which the game is opened afresh


def options_for(rng: random.Random, seed: int) -> dict[str, Any]:
    """Three games in four have players in every seat."""
    players = rng.sample(list(Faction), rng.randint(1, 3)) if seed % 4 == 1 else list(Faction)
    flags = {flag: rng.random() < 0.4 for flag in FLAGS}
    paired = [faction for pair in PAIRS if pair <= set(players) and rng.random() < 0.4 for faction in pair]
    return {"players": players, "paired": paired, "seed": seed} | flags


def pick(rng: random.Random, question: Question) -> int:
    """Any option, but leaning to the end of a turn, and to Propaganda, which is the last card listed."""
    if question.kind == "card" and rng.random() < 0.1:
        return len(question.options) - 1
    if question.options[0] == "Done" and rng.random() < 0.35:
        return 0
    return rng.randrange(len(question.options))


def resumed(game: Game, path: Path) -> Game:
    again = Game.open(path)
    assert not again.notice, again.notice
    assert (again.question, again.board) == (game.question, game.board)
    assert again.history() == game.history()
    return again


def play_game(seed: int, path: Path) -> list[float]:
    """Raises if anything is amiss. Returns the seconds that each answer took, its saving included."""
    rng, times = random.Random(seed), []
    game = Game.create(path, **options_for(rng, seed))
    while question := game.question:
        assert 0 < len(set(question.options)) == len(question.options) == len(question.spaces), question
        option, began = pick(rng, question), time.perf_counter()
        game.answer(option, question.revision)
        times.append(time.perf_counter() - began)
        assert not faults(game.board), faults(game.board)
        if rng.random() < RESUMED or not game.question:
            game = resumed(game, path)
    events = [card for card in game.position.played_cards if card is not Card.PROPAGANDA]
    assert len(events) == len(set(events))
    assert game.result and (game.result.at_check or game.position.propaganda_played == 4)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    times, largest = [], 0
    for seed in range(options.seed, options.seed + options.games):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            try:
                times += play_game(seed, path)
            except Exception as error:
                error.add_note(f"To repeat it: --games 1 --seed {seed}")
                raise
            largest = max(largest, path.stat().st_size)
    median, tail = (statistics.quantiles(times, n=100)[index] * 1000 for index in (49, 98))
    print(f"{options.games} games finished, with {len(times):,} answers. Largest save: {largest >> 10} kB")
    print(f"An answer, saved: median {median:.1f} ms, 99th percentile {tail:.0f} ms, most {max(times):.2f} s")


if __name__ == "__main__":
    main()
