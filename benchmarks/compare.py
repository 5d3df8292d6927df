"""CPU per bot turn over whole games, in this checkout and in any commit, as a ratio in one run.

Each side is a process of its own. They take turns at short batches of the same seeds, so that whatever
else the machine is doing falls on both alike. It uses only `simulate`, which every release has.
"""

import os
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import click

ROOT = Path(__file__).parents[1]
FOLDERS = ("graph", "model", "solver", "app", "bolivia")
BATCH = {"hybrid": 4, "cp-sat": 1}  # games
PARTS = 5  # of a run, whose ratios show the spread

WORKER = """
import sys, time
from cubalibre.solver import simulate
for line in sys.stdin:
    engine, games, seed = line.split()
    start = time.process_time()
    records = list(simulate(int(games), seed=int(seed), engine=engine))
    assert not any(record.error for record in records)
    print(time.process_time() - start, sum(record.bot_turns for record in records), flush=True)
"""


def _worker(commit: str | None, stack: ExitStack) -> subprocess.Popen[str]:
    package = Path(stack.enter_context(TemporaryDirectory())) / "cubalibre"
    package.mkdir()
    if commit:
        archive = subprocess.run(["git", "archive", commit, *FOLDERS], cwd=ROOT, capture_output=True)
        if archive.returncode:
            raise click.BadParameter(archive.stderr.decode().strip())
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(package, filter="data")
    else:
        for name in FOLDERS:
            (package / name).symlink_to(ROOT / name)
    env = os.environ | {"PYTHONPATH": str(package.parent)}
    pipe = subprocess.PIPE
    worker = subprocess.Popen([sys.executable, "-c", WORKER], stdin=pipe, stdout=pipe, text=True, env=env)
    return stack.enter_context(worker)


def _batch(worker: subprocess.Popen[str], engine: str, seed: int) -> tuple[float, int]:
    assert worker.stdin and worker.stdout
    print(engine, BATCH[engine], seed, file=worker.stdin, flush=True)
    seconds, turns = worker.stdout.readline().split()
    return float(seconds), int(turns)


def _ms(batches: list[tuple[float, int]]) -> float:
    return 1000 * sum(seconds for seconds, _ in batches) / sum(turns for _, turns in batches)


def compare(commit: str, engine: str, games: int) -> dict[str, Any]:
    with ExitStack() as stack:
        workers = [_worker(None, stack), _worker(commit, stack)]
        for worker in workers:
            _batch(worker, engine, 0)  # pays for the imports
        rounds = range(1, max(PARTS, games // BATCH[engine]) + 1)
        pairs = [[_batch(worker, engine, seed) for worker in workers] for seed in rounds]
    ours, theirs = ([pair[side] for pair in pairs] for side in (0, 1))
    ratios = [_ms(ours[part::PARTS]) / _ms(theirs[part::PARTS]) for part in range(PARTS)]
    return {
        "commit": commit,
        "games": len(pairs) * BATCH[engine],
        "ms": _ms(ours),
        "their_ms": _ms(theirs),
        "ratio": _ms(ours) / _ms(theirs),
        "spread": [min(ratios), median(ratios), max(ratios)],
    }


@click.command(help=__doc__)
@click.argument("commit")
@click.option("--engine", "engines", type=click.Choice(list(BATCH)), multiple=True, default=list(BATCH))
@click.option("--games", type=click.IntRange(1), help="[default: 400 on hybrid, 50 on cp-sat]")
def main(commit: str, engines: tuple[str, ...], games: int | None) -> None:
    for engine in engines:
        run = compare(commit, engine, games or {"hybrid": 400, "cp-sat": 50}[engine])
        low, _, high = run["spread"]
        click.echo(
            f"{engine}: {run['ms']:.3f} ms per bot turn against {run['their_ms']:.3f} ms at {commit}, over "
            f"{run['games']} games: {run['ratio']:.2f} ({low:.2f} to {high:.2f} over fifths of the run)"
        )


if __name__ == "__main__":
    main()
