"""The installed command as a user runs it: cold start, the gain from a second process, and memory."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from samples import SEED

POSITION = Path(__file__).parents[1] / "examples" / "card-13.yaml"
CUBALIBRE = [sys.executable, "-c", "from cubalibre.app.cli import main; main()"]

# A child's peak memory starts from its parent's, so a small parent stands between it and the benchmark.
_LAUNCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps({"seconds": round(seconds, 3), "peak_mb": round(peak / 1e6, 1)}))
"""


def _run(*arguments: object) -> dict[str, float]:
    """Time by the clock, and the peak memory of the largest of its processes."""
    command = [sys.executable, "-c", _LAUNCHER, *CUBALIBRE, *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def cold_start(runs: int) -> dict[str, list[float]]:
    commands = {
        "--help": ["--help"],
        "decide": ["decide", POSITION],
        "decide --engine hybrid": ["decide", POSITION, "--engine", "hybrid"],
    }
    _run(*commands["decide"])  # leaves the bytecode on disk
    return {name: [_run(*words)["seconds"] for _ in range(runs)] for name, words in commands.items()}


def studies(games: int, runs: int) -> dict[str, Any]:
    """The same games on one job and on two, by turns, and then five times as many for their memory."""

    def study(games: int, jobs: int) -> dict[str, float]:
        return _run("simulate", "--games", games, "--jobs", jobs, "--seed", SEED, "--json")

    pairs = [[study(games, jobs) for jobs in (1, 2)] for _ in range(runs)]
    return {"games": games, "pairs": pairs, "long": {"games": 5 * games, **study(5 * games, 2)}}
