"""Search for slow boards, and report each command's worst CPU time and memory. It needs `os.fork`.

python benchmarks/slow_boards.py [--boards 400] [--searched 40] [--climb 60] [--seed 0] [--keep FOLDER]

It exits with status 1 if a command takes longer than its bound.
"""

import argparse
import os
import random
import resource
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from extremes import extreme, nudged

from cubalibre.app import dump, load
from cubalibre.app.cli import cli
from cubalibre.model import Position
from cubalibre.model.pieces import GOVT
from cubalibre.solver import decide, verify
from cubalibre.solver.referee.verdict import verdict_data
from cubalibre.solver.work import OutOfWork, allowance

KNOWN = Path(__file__).resolve().parents[1] / "tests" / "limits" / "slow"
DECIDE, SEARCH = 2, 10  # seconds of CPU
GIVE_UP = 30
CLIMBERS = 5


def _cli(*options: str) -> Callable[[Position], object]:
    def run(board: Position) -> None:
        with tempfile.TemporaryDirectory() as folder:
            dump(board, path := os.path.join(folder, "board.yaml"))
            if cli(["decide", path, *options], standalone_mode=False):
                raise RuntimeError("the board was not accepted")

    return run


def _verify(board: Position, *, spoiled: bool, player: bool = False) -> None:
    """Judge the bot's own turn, or a board a few changes from it, and read all of the verdict."""
    after = decide(board, engine="hybrid").after
    if spoiled:
        after = nudged(random.Random(0), after)
    if player:
        board = board.evolve(players=board.players | {GOVT if board.to_act is None else board.to_act})
    verdict_data(verify(board, after.evolve(players=board.players)))


COMMANDS: dict[str, tuple[int, Callable[[Position], object]]] = {
    "decide": (DECIDE, _cli()),
    "decide --engine hybrid": (DECIDE, _cli("--engine", "hybrid")),
    "decide --explain": (SEARCH, _cli("--explain")),
    "decide --why-not": (SEARCH, _cli("--why-not", "Sierra Maestra", "--why-not", "Assault in Havana")),
    "decide --all": (SEARCH, _cli("--all")),
    "decide --all --engine cp-sat": (SEARCH, _cli("--all", "--engine", "cp-sat")),
    "decide --all --explain": (SEARCH, _cli("--all", "--explain")),
    "decide --all --json": (SEARCH, _cli("--all", "--json")),
    "verify, the bot's turn": (SEARCH, partial(_verify, spoiled=False)),
    "verify, a spoiled turn": (SEARCH, partial(_verify, spoiled=True)),
    "verify, a player's spoiled turn": (SEARCH, partial(_verify, spoiled=True, player=True)),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    failed: bool


def measured(run: Callable[[], object]) -> Cost:
    """In a process of its own, so that its caches are cold and its peak memory is its own."""
    sys.stdout.flush()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_CPU, (GIVE_UP, GIVE_UP))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        try:
            run()
        except BaseException:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
        os._exit(0)
    _, status, usage = os.wait4(child, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, megabytes, status != 0)


def work(board: Position) -> int:
    """The steps that `decide` takes on cp-sat, which unlike its time repeat exactly."""
    with allowance(10**6) as meter, suppress(OutOfWork):
        decide(board)
    return meter.used


def breadth(board: Position) -> int:
    """Roughly how many ways a turn could go."""
    ways = 1
    for step in decide(board, engine="hybrid").steps:
        ways *= len(step.get("options", "1"))
    return ways


def climbed(rng: random.Random, board: Position, tries: int) -> Position:
    """Keep each small change that makes `decide` no quicker."""
    most = work(board)
    for _ in range(tries):
        if (steps := work(other := nudged(rng, board))) >= most:
            board, most = other, steps
    return board


def hunt(seed: int, count: int, searched: int, tries: int) -> dict[str, Position]:
    """The known slow boards; of new ones, the hardest to decide, the widest, and some taken as they come."""
    boards = {f"seed-{number}": extreme(random.Random(number)) for number in range(seed, seed + count)}
    hardest = sorted(boards, key=lambda name: -work(boards[name]))[:CLIMBERS]
    widest = sorted(boards, key=lambda name: -breadth(boards[name]))[: searched // 2]
    found = {path.stem: load(path) for path in sorted(KNOWN.glob("*.yaml"))}
    found |= {f"{name}-climbed": climbed(random.Random(seed), boards[name], tries) for name in hardest}
    return found | {name: boards[name] for name in [*widest, *list(boards)[: searched // 2]]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--boards", type=int, default=400, help="how many to make")
    parser.add_argument("--searched", type=int, default=40, help="how many of them get every command")
    parser.add_argument("--climb", type=int, default=60, help="changes tried on each of the hardest")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the commands whose names hold this")
    parser.add_argument("--keep", type=Path, help="save each command's worst board here")
    options = parser.parse_args()
    boards = hunt(options.seed, options.boards, options.searched, options.climb)
    print(f"{len(boards)} boards\n\n{'Command':<32} {'Worst CPU s':>11} {'Peak MB':>8}  Worst board")
    failures = 0
    for command, (bound, run) in COMMANDS.items():
        if options.only not in command:
            continue
        costs = {name: measured(partial(run, board)) for name, board in boards.items()}
        worst = max(costs, key=costs.__getitem__)
        peak = max(cost.megabytes for cost in costs.values())
        print(f"{command:<32} {costs[worst].seconds:>11.2f} {peak:>8.0f}  {worst}")
        for name, cost in costs.items():
            if cost.failed or cost.seconds > bound:
                failures += 1
                print(f"  FAILED on {name}, after {cost.seconds:.1f} s")
        if options.keep:
            options.keep.mkdir(exist_ok=True)
            dump(boards[worst], options.keep / f"{worst}.yaml")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
