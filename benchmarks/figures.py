"""A run's results as the tables of docs/benchmarks.md."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from solving import OURS, Data

BEGIN, END = "<!-- figures: begin -->", "<!-- figures: end -->"


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return f"### {title}\n\n" + "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def ms(value: float) -> str:
    return f"{value:.2f}" if value < 10 else f"{value:.1f}" if value < 100 else f"{value:,.0f}"


def _times(spread: Data, names: Sequence[str] = ("p50", "p99", "max")) -> list[str]:
    return [ms(spread[name]) for name in names]


def _range(values: Iterable[float], digits: int = 2) -> str:
    """The median, with the least and the most."""
    runs = sorted(values)
    return f"{median(runs):.{digits}f} ({runs[0]:.{digits}f} to {runs[-1]:.{digits}f})"


def _of(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.1%})" if part else "0"


def _side_by_side(what: str, runs: Data, last: str) -> str:
    names = ("mean", "p50", "p99", "max")
    return _table(
        f"Side by side, on {runs['hybrid']['count']:,} {what} (ms)",
        ["", *names, last],
        ([name, *_times(run, names), _of(run["differing"], run["count"])] for name, run in runs.items()),
    )


def _sections(data: Data) -> Iterator[str]:
    machine, decisions, steps = data["machine"], data["decisions"], data["allocations"]
    yield (
        f"From `{data['command']}` on {machine['cpu']}, {machine['cores']} cores, {machine['system']}, "
        f"Python {machine['python']} and OR-Tools {machine['ortools']}."
    )
    yield _table(
        "Whole games",
        ["Engine", "Games", "Bot turns", "ms per bot turn"],
        (
            [name, runs[0]["games"], f"{runs[0]['bot_turns']:,}", _range(run["ms_per_turn"] for run in runs)]
            for name, runs in data["games"].items()
        ),
    )
    yield _table(
        "Cold start",
        ["Command", "Seconds"],
        ([f"`{n}`", _range(runs)] for n, runs in data["cold_start"].items()),
    )
    pairs, games, long = (data["studies"][name] for name in ("pairs", "games", "long"))
    rows = [
        [games, jobs, _range((run["seconds"] for run in runs), 1), max(run["peak_mb"] for run in runs)]
        for jobs, runs in enumerate(zip(*pairs, strict=True), 1)
    ]
    rows.append([f"{long['games']:,}", 2, f"{long['seconds']:.1f}", long["peak_mb"]])
    yield _table("`cubalibre simulate`", ["Games", "Jobs", "Seconds", "Peak MB per process"], rows)
    gain = _range(one["seconds"] / two["seconds"] for one, two in pairs)
    yield f"On the same games, start-up included, a second job multiplies the speed by {gain}."
    yield "![CPU time by Operation, and by way of solving](benchmarks.png)"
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
    gain = steps["side_by_side"]["textbook"]["mean"] / steps["side_by_side"]["cp-sat"]["mean"]
    yield f"On allocations, with one worker each, `cp-sat` is {gain:.1f} times as fast as the textbook."


def with_figures(page: str, data: Data) -> str:
    """The page, with the block between its markers written anew."""
    before, rest = page.split(BEGIN)
    return "\n\n".join([before + BEGIN, *_sections(data), END + rest.split(END)[1]])
