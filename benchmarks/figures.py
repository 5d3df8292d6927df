"""A run's results as the tables of docs/benchmarks.md."""

from collections.abc import Iterable, Iterator, Sequence

from solving import OURS, Data

BEGIN, END = "<!-- figures: begin -->", "<!-- figures: end -->"
LONG_RUN = 30  # seconds
SMALL_STUDY, LARGE_STUDY = 1_000, 10_000


def targets(data: Data) -> list[Data]:
    """`met` is None where the run was too short to say."""
    turn, cold = data["games"]["hybrid"]["ms_per_turn"], data["cold_start"]
    steps, turns = data["allocations"]["side_by_side"], data["decisions"]["bot_turns"]
    gain = steps["textbook"]["mean"] / steps["cp-sat"]["mean"]
    alone, small, large = (data["studies"][name] for name in ("alone", "small", "large"))
    speed_up = large["games_per_second"] / alone["games_per_second"]
    long_enough = min(alone["seconds"], large["seconds"]) > LONG_RUN
    low, high = sorted([small["peak_mb"], large["peak_mb"]])
    memory = " and ".join(f"{run['peak_mb']:.0f} MB at {run['games']:,}" for run in (small, large))
    full_size = (small["games"], large["games"]) == (SMALL_STUDY, LARGE_STUDY)
    hybrid, cp_sat = (turns[engine]["p99"] for engine in OURS)
    rows = [
        ("Mean CPU per bot turn over whole games, `hybrid`", "2 ms, then 1 ms", f"{turn:.2f} ms", turn <= 2),
        ("`cp-sat` against the textbook baseline, on allocations", "3x", f"{gain:.1f}x", gain >= 3),
        ("One warm decision, p99, `hybrid`", "50 ms", f"{hybrid:.1f} ms", hybrid <= 50),
        ("One warm decision, p99, `cp-sat`", "150 ms", f"{cp_sat:.1f} ms", cp_sat <= 150),
        ("Cold `decide`", "1.5 s", f"{cold['decide']:.2f} s", cold["decide"] <= 1.5),
        ("Cold `--help`", "0.3 s", f"{cold['help']:.2f} s", cold["help"] <= 0.3),
        (
            f"`--jobs 2` against `--jobs 1`, on runs over {LONG_RUN} s",
            "1.6x",
            f"{speed_up:.2f}x",
            speed_up >= 1.6 if long_enough else None,
        ),
        (
            f"Peak memory per process, at {SMALL_STUDY:,} and {LARGE_STUDY:,} games",
            "under 250 MB, within 10%",
            memory,
            high < 250 and high <= 1.1 * low if full_size else None,
        ),
    ]
    return [dict(zip(("measure", "target", "measured", "met"), row, strict=True)) for row in rows]


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return f"### {title}\n\n" + "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def ms(value: float) -> str:
    return f"{value:.2f}" if value < 10 else f"{value:.1f}" if value < 100 else f"{value:,.0f}"


def _times(spread: Data, names: Sequence[str] = ("p50", "p99", "max")) -> list[str]:
    return [ms(spread[name]) for name in names]


def _of(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.1%})" if part else "0"


def _side_by_side(what: str, runs: Data, last: str) -> str:
    names = ("mean", "p50", "p99", "max")
    return _table(
        f"Side by side, on {runs['hybrid']['count']:,} {what} (ms)",
        ["", *names, last],
        ([name, *_times(run, names), _of(run["differing"], run["count"])] for name, run in runs.items()),
    )


def target_table(data: Data) -> str:
    verdicts = {True: "yes", False: "**no**", None: "run too short to say"}
    rows = ([row["measure"], row["target"], row["measured"], verdicts[row["met"]]] for row in data["targets"])
    return _table("Targets", ["", "Target", "Measured", "Met"], rows)


def _sections(data: Data) -> Iterator[str]:
    machine, decisions, steps = data["machine"], data["decisions"], data["allocations"]
    yield (
        f"From `{data['command']}` on {machine['cpu']}, {machine['cores']} cores, {machine['system']}, "
        f"Python {machine['python']} and OR-Tools {machine['ortools']}."
    )
    yield target_table(data)
    yield "![CPU time by Operation, and by way of solving](benchmarks.png)"
    yield _table(
        "Whole games",
        ["Engine", "Games", "Bot turns", "ms per bot turn", "Games per CPU-second"],
        (
            [name, run["games"], f"{run['bot_turns']:,}", ms(run["ms_per_turn"]), run["games_per_cpu_second"]]
            for name, run in data["games"].items()
        ),
    )
    yield _table(
        "`cubalibre simulate`, by the clock",
        ["Games", "Jobs", "Seconds", "Games per second", "Peak MB per process"],
        (
            [
                f"{run['games']:,}",
                run["jobs"],
                f"{run['seconds']:.1f}",
                run["games_per_second"],
                run["peak_mb"],
            ]
            for run in data["studies"].values()
        ),
    )
    yield _table(
        "One decision (ms)",
        ["", "Positions", *(f"`{engine}` {name}" for engine in OURS for name in ("p50", "p99", "max"))],
        (
            [
                name,
                f"{runs['hybrid']['count']:,}",
                *(time for engine in OURS for time in _times(runs[engine])),
            ]
            for name, runs in {"**All bot turns**": decisions["bot_turns"], **decisions["by_kind"]}.items()
        ),
    )
    yield f"The two engines reached different boards in {decisions['engines_disagree']} of these positions."
    yield _table(
        "Worst cases, with empty caches (ms)",
        ["Position", "Decision", *data["worst_cases"]],
        (
            [name, case["decision"], *(ms(runs[name]["ms"]) for runs in data["worst_cases"].values())]
            for name, case in data["worst_cases"]["hybrid"].items()
        ),
    )
    yield _side_by_side("decisions", decisions["side_by_side"], "Another board than `hybrid`")
    yield _side_by_side("allocations", steps["side_by_side"], "Misses a tie")
    yield _table(
        "Allocations by step (mean ms)",
        ["Step", "Count", *steps["side_by_side"]],
        ([name, step["count"], *map(ms, step["mean"].values())] for name, step in steps["by_step"].items()),
    )


def with_figures(page: str, data: Data) -> str:
    """The page, with the block between its markers written anew."""
    before, rest = page.split(BEGIN)
    return "\n\n".join([before + BEGIN, *_sections(data), END + rest.split(END)[1]])
