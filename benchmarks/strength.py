"""Measure the adviser, alone against three bots: its wins, its chances, its time, and its turns' legality.

Training's games have seeds of their own, so it has seen none of these. Each game's result is kept in --keep,
so a run can be stopped, taken up again or made larger. It prints the figures of docs/adviser.md, and draws
its plot.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import as_completed
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import advised_games
import click
import numpy as np
from matplotlib.figure import Figure

from cubalibre.app.study.intervals import Z, paired_change, rate
from cubalibre.model.names import faction_named
from cubalibre.model.pieces import FACTIONS, Faction
from cubalibre.solver.adviser.network import SCALE
from cubalibre.solver.adviser.prospects import logit
from cubalibre.solver.simulation.workers import worker_pool

ROOT = Path(__file__).parents[1]
WEIGHTS = ROOT / "solver" / "adviser" / "weights.json"
PLAYERS = ("random", "chart", "quick", "normal", "deep")
BANDS, PLAY_OUTS = 10, 16
Results = dict[str, dict[tuple[str, int], dict]]  # by task, and then by Faction and game


def run(task: str, faction: Faction, seed: int, index: int) -> dict:
    if task == "verified":
        return advised_games.verified(faction, seed, index)
    if task == "played_out":
        return advised_games.played_out(faction, seed, index, PLAY_OUTS)
    return advised_games.play(task, faction, seed, index)


def gathered(counts: dict[str, int], seed: int, jobs: int, keep: Path) -> Results:
    results: Results = defaultdict(dict)
    for line in keep.read_text(encoding="utf-8").splitlines() if keep.exists() else ():
        task, faction, index, found = json.loads(line)
        if index < counts[task]:
            results[task][faction, index] = found
    due = [
        (t, f, i)
        for t, count in counts.items()
        for i in range(count)
        for f in FACTIONS
        if (str(f), i) not in results[t]
    ]
    due.sort(key=lambda one: one[2] / counts[one[0]])  # so that a run that is stopped has its share of each
    with worker_pool(jobs, run) as pool, keep.open("a", encoding="utf-8") as kept:
        tasks = {
            pool.submit(run, task, faction, seed, index): (task, str(faction), index)
            for task, faction, index in due
        }
        for done in as_completed(tasks):
            task, faction, index = tasks[done]
            results[task][faction, index] = found = done.result()
            print(json.dumps([task, faction, index, found]), file=kept, flush=True)
    return results


def _wins(games: list[dict]) -> str:
    value, low, high = (
        100 * part for part in rate(sum(game["result"] == "win" for game in games), len(games)).values()
    )
    return f"{value:.0f}% ({low:.0f}-{high:.0f})"


def wins_table(results: Results) -> Iterator[str]:
    yield "| Player | Games a seat | Govt | 26July | DR | Syndicate | All | Stalemates | Lead | CPU a turn |"
    yield "|---" * 10 + "|"
    for player in filter(results.get, PLAYERS):
        games = list(results[player].values())
        seats = [
            _wins([game for (seat, _), game in results[player].items() if seat == str(f)]) for f in FACTIONS
        ]
        stalemates, lead = (
            fmean(game["result"] == "stalemate" for game in games),
            fmean(game["lead"] for game in games),
        )
        seconds = fmean(game["seconds"] for game in games)
        cells = [
            player,
            len(games) // len(FACTIONS),
            *seats,
            _wins(games),
            f"{stalemates:.0%}",
            f"{lead:+.1f}",
        ]
        yield f"| {' | '.join(map(str, cells))} | {f'{seconds:.2f} s' if seconds else '-'} |"


def normal_against_quick(results: Results) -> Iterator[str]:
    pairs = [
        (game, results["quick"][key]) for key, game in results["normal"].items() if key in results["quick"]
    ]
    if len(pairs) > 1:
        won = [(one["result"] == "win") - (other["result"] == "win") for one, other in pairs]
        value, low, high = (
            100 * part for part in paired_change(won.count(1), won.count(-1), len(pairs)).values()
        )
        leads = [one["lead"] - other["lead"] for one, other in pairs]
        error = Z * stdev(leads) / sqrt(len(leads))
        yield (
            f"On the same {len(pairs)} deals, normal wins {value:+.0f} points ({low:+.0f} to {high:+.0f}) "
            f"more than quick, and leads by {fmean(leads):+.1f} ± {error:.1f} more."
        )


def calibration(games: list[dict]) -> list[tuple[float, float, float, int]]:
    """For each band: the mean chance given, the share won, its 95% error, and how many turns."""
    bands = []
    for band in range(BANDS):
        # A game's turns share its result, so the error is reckoned by games.
        parts = [
            ([c for c in game["chances"] if min(int(c * BANDS), BANDS - 1) == band], game["result"] == "win")
            for game in games
        ]
        if sum(bool(given) for given, _ in parts) >= 10:
            turns = sum(len(given) for given, _ in parts)
            won = sum(len(given) * win for given, win in parts) / turns
            error = Z * sqrt(sum((len(given) * (win - won)) ** 2 for given, win in parts)) / turns
            bands.append((sum(sum(given) for given, _ in parts) / turns, won, error, turns))
    return bands


def draw(bands: list[tuple[float, float, float, int]], path: Path) -> None:
    figure = Figure(figsize=(5, 5), layout="constrained")
    axes = figure.subplots()
    given, won, errors, _ = zip(*bands, strict=True)
    axes.plot([0, 1], [0, 1], color="#8b93a1", linewidth=1, label="honest")
    axes.errorbar(given, won, errors, fmt="o", color="#1f56b3", capsize=3, label="quick, with 95% intervals")
    axes.set(
        xlabel="chance that the adviser gave",
        ylabel="share of those turns whose game was won",
        xlim=(0, 1),
        ylim=(0, 1),
    )
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter("{x:.0%}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=100)


def errors(results: Results) -> Iterator[str]:
    if games := results["quick"].values():
        shift = sqrt(fmean(game["gap_shift"] for game in games))
        yield f"The bots' replies move the gap between two turns by {shift:.2f} in log-odds (RMS)."
    if trials := [one for one in results["played_out"].values() if one]:
        shares = [(one["chance"], one["wins"] / one["times"], one["times"]) for one in trials]
        excess = fmean((won - given) ** 2 - won * (1 - won) / (times - 1) for given, won, times in shares)
        slope = fmean((given * (1 - given)) ** 2 for given, _, _ in shares)
        yield (
            f"Played out {PLAY_OUTS} times each, {len(trials)} positions' chances were off by "
            f"{100 * sqrt(max(0, excess)):.0f} points, or {sqrt(max(0, excess) / slope):.2f} in log-odds, "
            "beyond the luck of so few."
        )


def rescale(games: dict[tuple[str, int], dict]) -> None:
    """Fit the shipped chances to these games, which then no longer test them. It needs the train extra."""
    from cubalibre.solver.adviser.training.calibration import calibration as fit

    turns = [
        (faction_named(faction), logit(chance), 0, 0, game["result"] == "win")
        for (faction, _), game in sorted(games.items())
        for chance in game["chances"]
        if 0 < chance < 1
    ]
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    lines = fit(*map(np.array, zip(*turns, strict=True)))
    for scale, (shift, _, slope, _) in zip(weights["calibration"], lines, strict=True):
        scale[:] = [round(term * slope / SCALE) for term in scale]
        scale[0] += shift
    WEIGHTS.write_text(json.dumps(weights, separators=(",", ":"), sort_keys=True) + "\n", encoding="utf-8")


@click.command(help=__doc__)
@click.option("--random", default=200, show_default=True, help="Games a seat, as are the next six.")
@click.option("--chart", default=200, show_default=True)
@click.option("--quick", default=200, show_default=True)
@click.option("--normal", default=100, show_default=True)
@click.option("--deep", default=0, show_default=True)
@click.option("--verified", default=12, show_default=True, help="Each of the adviser's turns goes to verify.")
@click.option(
    "--played-out",
    default=15,
    show_default=True,
    help="One position of each is played to the end many times.",
)
@click.option("--seed", default=1, show_default=True, help="Seed 0 is kept for --rescale.")
@click.option("--rescale", "rescaling", is_flag=True, help="Only fit the chances to quick's games of seed 0.")
@click.option("--jobs", type=click.IntRange(1), default=2, show_default=True)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / "build",
    help="[default: build]",
)
def main(seed: int, jobs: int, keep: Path, rescaling: bool, **counts: int) -> None:
    adviser = b"".join(path.read_bytes() for path in sorted(WEIGHTS.parent.glob("*.*")))
    keep.mkdir(exist_ok=True)
    if rescaling:
        seed, counts = 0, dict.fromkeys(counts, 0) | {"quick": counts["quick"]}
    results = gathered(counts, seed, jobs, keep / f"adviser-{zlib.crc32(adviser):08x}-{seed}.jsonl")
    if rescaling:
        return rescale(results["quick"])
    click.echo("\n".join([*wins_table(results), "", *normal_against_quick(results), *errors(results)]))
    if bands := calibration(list(results["quick"].values())):
        draw(bands, ROOT / "docs" / "adviser.png")
        click.echo(
            "Given and won: " + "; ".join(f"{g:.0%} {w:.0%} ± {100 * e:.0f} ({n})" for g, w, e, n in bands)
        )
    faults = [fault for one in results["verified"].values() for fault in one["faults"]]
    judged = sum(one["judged"] for one in results["verified"].values())
    click.echo("\n".join([f"verify found fault with {len(faults)} of {judged} turns and Rounds.", *faults]))
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
