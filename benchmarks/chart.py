"""A run's results as a chart."""

from pathlib import Path

from figures import ms
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from solving import OURS, Data

COLOURS = {"hybrid": "#1d7a3e", "cp-sat": "#1f56b3"}
GREY = "#8b93a1"


def draw(data: Data, path: Path) -> None:
    figure = Figure(figsize=(12, 7.5), layout="constrained")
    axes = figure.subplot_mosaic([["kinds", "decisions"], ["kinds", "allocations"]])
    _draw_kinds(axes["kinds"], data["decisions"]["by_kind"])
    for name in ("decisions", "allocations"):
        _draw_means(axes[name], name, data[name]["side_by_side"])
    for one in axes.values():
        one.spines[["top", "right"]].set_visible(False)
        one.invert_yaxis()
    figure.savefig(path, dpi=100)


def _draw_kinds(axes: Axes, kinds: Data) -> None:
    for engine, shift in zip(OURS, (-0.16, 0.16), strict=True):
        rows = [row + shift for row in range(len(kinds))]
        medians, tails = ([runs[engine][name] for runs in kinds.values()] for name in ("p50", "p99"))
        axes.hlines(rows, medians, tails, color=COLOURS[engine], linewidth=1.2)
        axes.plot(medians, rows, "o", color=COLOURS[engine], markersize=5, label=engine)
    axes.set_yticks(range(len(kinds)), list(kinds), fontsize=9)
    axes.set(xscale="log", xlabel="ms of CPU (log scale)", title="One decision: median, with a line to p99")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(y=0.02)
    axes.grid(axis="x", color="#e3e5ea")
    axes.legend(frameon=False, loc="upper center", bbox_to_anchor=(0.5, -0.07), ncols=2)


def _draw_means(axes: Axes, what: str, runs: Data) -> None:
    colours = [COLOURS.get(name, GREY) for name in runs]
    labels = [ms(run["mean"]) for run in runs.values()]
    axes.bar_label(
        axes.barh(list(runs), [run["mean"] for run in runs.values()], color=colours), labels, padding=3
    )
    axes.set(xlabel="mean ms of CPU", title=f"The same {runs['hybrid']['count']:,} {what}")
    axes.margins(x=0.12)
