"""Measure every figure of docs/benchmarks.md, and write it there, to JSON and to a chart."""

import json
import os
import platform
import re
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import click
import commands
import figures
import solving

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "benchmarks.md"
RESULTS = ROOT / "benchmarks" / "results.json"
QUICK_FOLDER = ROOT / "build" / "bench"


class Size(NamedTuple):
    sampled_games: int
    shared_decisions: int
    allocations: int
    whole_games: dict[str, int]
    runs: int
    study: int  # games


QUICK = Size(3, 15, 40, {"hybrid": 10, "cp-sat": 1}, 1, 20)
USUAL = Size(12, 100, 300, {"hybrid": 100, "cp-sat": 8}, 3, 200)


def machine() -> dict[str, Any]:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    return {
        "cpu": named[1] if named else platform.processor() or platform.machine(),
        "cores": len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count(),
        "system": platform.system(),
        "python": platform.python_version(),
        "ortools": version("ortools"),
    }


def measure(size: Size) -> dict[str, Any]:
    data: dict[str, Any] = {
        "command": " ".join(["python benchmarks/run.py", *sys.argv[1:]]),
        "machine": machine(),
    }
    timed, warm_up = solving.samples(size.sampled_games)
    parts = {
        "games": lambda: solving.games(size.whole_games, size.runs),
        "decisions": lambda: solving.decisions(timed, warm_up, size.shared_decisions),
        "allocations": lambda: solving.allocations(timed, warm_up, size.allocations),
        "worst_cases": lambda: solving.worst(size.runs),
        "cold_start": lambda: commands.cold_start(size.runs),
        "studies": lambda: commands.studies(size.study, size.runs),
    }
    for name, part in parts.items():
        click.echo(f"Measuring {name.replace('_', ' ')}", err=True)
        data[name] = part()
    return data


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="A small run, written to build/bench/ and not to the docs.")
def main(quick: bool) -> None:
    import chart  # here, so that the processes being timed don't load matplotlib

    data = measure(QUICK if quick else USUAL)
    page, results = (QUICK_FOLDER / path.name if quick else path for path in (PAGE, RESULTS))
    page.parent.mkdir(parents=True, exist_ok=True)
    results.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
    page.write_text(figures.with_figures(PAGE.read_text(encoding="utf-8"), data), encoding="utf-8")
    chart.draw(data, page.with_suffix(".png"))
    click.echo(
        "Wrote " + ", ".join(str(p.relative_to(ROOT)) for p in (results, page, page.with_suffix(".png")))
    )
    if data["decisions"]["engines_disagree"] or data["allocations"]["side_by_side"]["cp-sat"]["differing"]:
        raise click.ClickException("hybrid and cp-sat disagree, so one of them is wrong")


if __name__ == "__main__":
    main()
