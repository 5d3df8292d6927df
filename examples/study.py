"""Does Govt win more often with more Aid at the start? Every amount is tried on the same decks."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from cubalibre.model import Faction, Position
from cubalibre.solver import simulate

GAMES = 100

if __name__ == "__main__":
    # On a cluster, use dask.distributed.Client(address).get_executor() in place of the pool.
    with ProcessPoolExecutor() as pool:
        for aid in (0, 15, 45):
            start = Position.standard().replace(aid=aid)
            games = simulate(GAMES, seed=1, start=start, executor=pool, jobs=os.cpu_count())
            wins = Counter(game.winner for game in games)  # a game that failed has no winner
            rates = ", ".join(f"{faction} {wins[faction] / GAMES:.0%}" for faction in Faction)
            print(f"Aid {aid:2}: {rates}; {wins[None]} failed")
