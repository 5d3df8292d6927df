"""A study as one picture."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from ..views.shapes import COLOURS, FAINT, INK
from .intervals import Estimate
from .summary import Data
from .tables import difference, first_places, headline

_MARKERS = "osD^"  # so that the lines differ by more than colour
_HATCHES = ("//", "..", "xx", "\\\\", "--", "oo", "||", "++", "**", "OO")


def plot(data: Data, form: str) -> bytes:
    """The picture as a png, svg or pdf file's contents."""
    figure = Figure(figsize=(13.5, 9), layout="constrained")
    figure.suptitle(
        f"Cuba Libre{' bots' * (not data['seats'])}: {headline(data)}",
        wrap=True,
        fontsize=14,
        fontweight="bold",
        parse_math=False,
    )
    rows = figure.add_gridspec(2, height_ratios=(1.15, 1))
    top, bottom = figure.add_subfigure(rows[0]), figure.add_subfigure(rows[1])
    panels = [*top.subplots(1, 3), bottom.subplots()]
    for axes, panel in zip(panels, (_wins, _margins, _actions, _events), strict=True):
        axes.spines[["top", "right"]].set_visible(False)
        panel(axes, data)
    file = io.BytesIO()
    figure.savefig(file, format=form, dpi=110)
    return file.getvalue()


def _spread(estimates: Sequence[Estimate]) -> tuple[list[float], list[list[float]]]:
    """The values, and how far their intervals reach below and above."""
    values = [estimate["value"] or 0 for estimate in estimates]
    ends: list[list[Any]] = [[estimate[end] for estimate in estimates] for end in ("low", "high")]
    return values, [
        [0 if e is None else abs(e - v) for v, e in zip(values, end, strict=True)] for end in ends
    ]


def _wins(axes: Axes, data: Data) -> None:
    studies = [data, *data["comparisons"]]
    hatches = ["", *_HATCHES, *(hatch[0] for hatch in _HATCHES)]
    width = 0.7 / len(studies)
    for index, study in enumerate(studies):
        rates, reach = _spread(list(study["win_rates"].values()))
        places = [place + (index - (len(studies) - 1) / 2) * width for place in range(len(rates))]
        look = {"color": COLOURS, "edgecolor": "white", "hatch": hatches[index], "ecolor": INK, "capsize": 4}
        bars = axes.bar(places, rates, width, yerr=reach, **look)
        axes.bar_label(bars, [f"{r:.0%}" for r in rates], padding=3, rotation=90 * (len(studies) > 2))
    if others := data["comparisons"]:
        keys = [Patch(facecolor=FAINT, edgecolor="white", hatch=one) for one in hatches[1 : len(studies)]]
        names = [textwrap.fill(difference(data, other), 50) for other in others]
        legend = axes.legend(
            keys, names, frameon=False, loc="upper left", bbox_to_anchor=(0, -0.07), fontsize=9
        )
        for text in legend.get_texts():
            text.set_parse_math(False)  # a file's name may hold a $
    solo = ", ".join(f"{end} {count:,}" for end, count in data.get("solo", {}).items())
    axes.set_title(f"{first_places(data)} rate, with 95% intervals" + f"\nThe player: {solo}" * bool(solo))
    axes.set_xticks(range(len(data["wins"])), list(data["wins"]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.margins(y=0.15)


def _margins(axes: Axes, data: Data) -> None:
    rounds = data["campaigns"]
    numbers = [one["campaign"] for one in rounds]
    axes.axhline(0, color=FAINT, linewidth=0.8)
    for faction, colour, marker in zip(data["wins"], COLOURS, _MARKERS, strict=True):
        means, reach = _spread([one["margins"][faction] for one in rounds])
        axes.errorbar(numbers, means, reach, color=colour, marker=marker, capsize=3, label=faction)
    axes.set_xticks(
        numbers, [f"Campaign {one['campaign']}\nn = {one['games']:,}" for one in rounds], fontsize=9
    )
    axes.set_title("Mean victory margin when Propaganda comes up")
    axes.margins(x=0.1)
    axes.legend(frameon=False, loc="upper center", bbox_to_anchor=(0.5, -0.12), ncols=4, fontsize=9)


def _actions(axes: Axes, data: Data) -> None:
    places: list[float] = []
    names = []
    for (faction, counts), colour in zip(data["actions"].items(), COLOURS, strict=True):
        turns, top = sum(counts.values()) or 1, places[-1] + 1.6 if places else 0
        rows = [top + row for row in range(len(counts))]
        axes.barh(rows, [count / turns for count in counts.values()], color=colour)
        axes.text(1, top, faction, transform=axes.get_yaxis_transform(), ha="right", va="center")
        places += rows
        names += counts
    axes.set_yticks(places, names, fontsize=8)
    axes.invert_yaxis()
    axes.margins(x=0.1, y=0.02)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_title("What each Faction does with its turns")


def _events(axes: Axes, data: Data) -> None:
    shares = {
        card: (counts["unshaded"] / games, counts.get("shaded", 0) / games)
        for card, counts in data["events"].items()
        if (games := counts["came_up"])
    }
    cards = sorted(shares, key=lambda card: -sum(shares[card]))
    unshaded, shaded = ([shares[card][side] for card in cards] for side in (0, 1))
    axes.bar(cards, unshaded, color="#c3c9d4", label="unshaded")
    axes.bar(cards, shaded, bottom=unshaded, color=FAINT, label="shaded")
    axes.tick_params("x", labelrotation=90, labelsize=9)
    axes.margins(x=0.005)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_title("How often each Event is played when its card comes up")
    axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)
