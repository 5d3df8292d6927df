"""The installed command as a user runs it: cold start, the gain from a second process, and memory."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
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


def cold_start(runs: int) -> dict[str, float]:
    commands = {
        "help": ["--help"],
        "decide": ["decide", POSITION],
        "decide_hybrid": ["decide", POSITION, "--engine", "hybrid"],
    }
    return {name: median(_run(*words)["seconds"] for _ in range(runs)) for name, words in commands.items()}


def study(games: int, jobs: int) -> dict[str, Any]:
    run = _run("simulate", "--games", games, "--jobs", jobs, "--seed", SEED, "--json")
    return {"games": games, "jobs": jobs, **run, "games_per_second": round(games / run["seconds"], 2)}
