"""`cubalibre simulate`: bot-only games, as a study of balance."""

import os
import shlex
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .common import console, engine_option, force_option, json_option, print_json, read_reading, ruling_option
from .output import OutputFailed

if TYPE_CHECKING:
    from ...solver.simulation.game import Setup
    from ...solver.simulation.runner import Rounds
    from ..study.summary import Comparison, Summary

GAME_FAILED = 4
INTERRUPTED = 130
DEFAULT_GAMES = 200
MOST_JOBS = 512


@dataclass
class _Request:
    """The command's options."""

    games: int | None
    seed: int
    game: int | None
    jobs: int | None
    source: str | None
    compare: dict[str, str]
    csv: str | None
    plot: str | None
    short: bool
    log: bool
    check: bool
    engine: str
    rulings: dict[str, str]
    as_json: bool
    force: bool
    failure: OutputFailed | None = None  # put off until the files are written

    @property
    def indices(self) -> range:
        games = self.games or (1 if self.log or self.game is not None else DEFAULT_GAMES)
        return range(self.game or 0, (self.game or 0) + games)

    @property
    def plot_form(self) -> str:
        return Path(self.plot or "").suffix[1:].lower()

    def tell(self, line: str) -> None:
        try:
            click.echo(line, err=self.as_json)
        except OutputFailed as failure:
            if not (self.csv or self.plot):
                raise
            self.failure = failure

    def replay(self, index: int, rulings: dict[str, str]) -> str:
        """The command that plays one of these games again."""
        words = ["cubalibre", "simulate", "--seed", str(self.seed), "--game", str(index), "--log"]
        words += ["--from", self.source] if self.source else []
        words += [word for name, reading in rulings.items() for word in ("--ruling", f"{name}={reading}")]
        return shlex.join(
            [*words, "--engine", self.engine, *["--short"] * self.short, *["--check"] * self.check]
        )


@click.command()
@click.option(
    "--games", type=click.IntRange(1, 10**9), metavar="N", help=f"How many.  [default: {DEFAULT_GAMES}]"
)
@click.option("--seed", type=int, default=0, help="A game depends only on this and its number.  [default: 0]")
@click.option("--game", type=click.IntRange(0), metavar="N", help="Play only game N, or --games from there.")
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Processes.  [default: all cores]"
)
@click.option("--from", "source", metavar="POSITION", help="Start here, with bots in every seat.")
@click.option(
    "--compare",
    multiple=True,
    metavar="NAME=READING",
    callback=lambda ctx, param, given: dict(map(read_reading, given)),
    help="Play each game again with this ruling switched. Repeatable.",
)
@click.option("--short", is_flag=True, help="Leave 8 Events out of each deck (2.1).")
@click.option("--csv", metavar="FILE", help="Write a row for each game.")
@click.option("--plot", metavar="FILE", help="Draw the results as .png, .svg or .pdf.")
@force_option
@click.option("--log", is_flag=True, help="Tell one game turn by turn.")
@click.option("--check", is_flag=True, help="Test the board's invariants after every action.")
@engine_option("hybrid")
@ruling_option
@json_option
def simulate(**options: Any) -> None:
    """Play bot-only games and report on them.

    Ctrl-C reports the games that have finished. The exit status is 4 if a game failed.

    \b
    cubalibre simulate --games 1000 --plot study.png
    cubalibre simulate --from position.yaml
    cubalibre simulate --seed 7 --game 12 --log
    """
    with _held_ctrl_c() as stopped:
        status = _study(_Request(**options), stopped)
    click.get_current_context().exit(status)


def _study(request: _Request, stopped: Callable[[], bool]) -> int:
    from concurrent.futures import BrokenExecutor

    from ..study.summary import Comparison, Summary

    setups = _setups(request)
    _check_files(request)
    summary, comparison = Summary(), Comparison(dict(setups[1].start.rulings)) if request.compare else None
    try:
        _run(request, setups, summary, comparison, stopped)
    except BrokenExecutor:
        if not stopped():  # on Windows, Ctrl-C ends a worker that is still starting
            click.echo("Error: a worker process died; if memory ran out, use fewer --jobs", err=True)
    status = 0 if summary.games == len(request.indices) else INTERRUPTED if stopped() else GAME_FAILED
    if status:
        click.echo(f"Stopped after {summary.games:,} of {len(request.indices):,} games.", err=True)
    data = {
        **summary.data(),
        "seed": request.seed,
        "short": request.short,
        "first_game": request.indices.start,
        "rulings": dict(setups[0].start.rulings),
        "interrupted": bool(status),
        "comparison": comparison and comparison.data(),
    }
    if summary.games or request.as_json:
        _report(request, data)
    if request.failure:
        raise request.failure
    failed = summary.errors or (comparison and comparison.summary.errors)
    return status or (GAME_FAILED if failed else 0)


def _check_files(request: _Request) -> None:
    """Find what would go wrong with the files before the games, not after."""
    from ...model.errors import InputError
    from ..files.outputs import PDF, PNG, SHEET, SVG, check_outputs

    kind = {"png": PNG, "svg": SVG, "pdf": PDF}.get(request.plot_form)
    if request.plot is not None and not kind:
        raise InputError(f"--plot {request.plot!r}: name a file, and end the name in .png, .svg or .pdf")
    check_outputs({"--csv": (request.csv, SHEET), "--plot": (request.plot, kind or PNG)}, request.force)


def _setups(request: _Request) -> "list[Setup]":
    """The study's set-up, and after it the one to compare, if any."""
    from ...model.errors import InputError
    from ...solver.rulings import RULINGS
    from ...solver.simulation.game import Setup
    from ..files import load
    from ..files.disk import file_name

    if request.log and request.compare:
        raise InputError("--log tells a game under one reading: use --ruling in place of --compare")
    start = None if request.source is None else load(request.source)
    try:
        setups = [
            Setup(
                request.seed,
                engine=request.engine,
                rulings=rulings,
                start=start,
                short=request.short,
                check=request.check,
            )
            for rulings in [request.rulings, request.rulings | request.compare][: 1 + bool(request.compare)]
        ]
    except InputError as error:
        raise InputError(*(f"{file_name(request.source or '')}: {fault}" for fault in error.faults)) from None
    for name, reading in request.compare.items():
        if dict(setups[0].start.rulings).get(name, RULINGS[name].default) == reading:
            others = " or ".join(other for other in RULINGS[name].readings if other != reading)
            fix = f"compare {others}" if others else "it has no other reading"
            raise InputError(f"--compare {name}={reading}: that reading is in force already; {fix}")
    if start and start.players:
        seats = " and ".join(map(str, sorted(start.players)))
        click.echo(f"Note: bots play every Faction here, {seats} too.", err=True)
    return setups


def _run(
    request: _Request,
    setups: "list[Setup]",
    summary: "Summary",
    comparison: "Comparison | None",
    stopped: Callable[[], bool],
) -> None:
    from rich import progress

    from ..study.sheet import sheet
    from ..study.summary import FAILURES_KEPT

    errors = console(stderr=True)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games", progress.TimeRemainingColumn()
    bar = progress.Progress(*columns, console=errors, transient=True)
    task, failures = bar.add_task("", total=len(request.indices)), 0
    with ExitStack() as stack:
        add_row = stack.enter_context(sheet(request.csv, request.force)) if request.csv else None
        if errors.is_terminal and not request.log:
            stack.enter_context(bar)
        for records in stack.enter_context(closing(_rounds(request, setups, stopped))):
            summary.add(records[0])
            if comparison:
                comparison.add(*records)
            for record, setup in zip(records, setups, strict=True):
                rulings = dict(setup.start.rulings)
                if add_row:
                    add_row(record, rulings)
                if record.error and (failures := failures + 1) <= FAILURES_KEPT:
                    errors.print(f"Error: game {record.index} failed on {record.error}", soft_wrap=True)
                    errors.print(f"  Again: {request.replay(record.index, rulings)}", soft_wrap=True)
            bar.advance(task)


def _rounds(request: _Request, setups: "list[Setup]", stopped: Callable[[], bool]) -> "Rounds":
    from ...solver.simulation.runner import rounds
    from ..study.account import told_game

    indices = request.indices
    if not request.log:
        return rounds(setups, indices, min(request.jobs or _cores(), len(indices)), stopped=stopped)
    return (
        [told_game(setups[0], index, request.tell)] for index in takewhile(lambda _: not stopped(), indices)
    )


def _cores() -> int:
    """Those that this process may use, where the system says."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def _held_ctrl_c() -> Iterator[Callable[[], bool]]:
    """Only note the first Ctrl-C. Raised, it could be lost in an import, or leave a game half counted."""
    pressed = []

    def note(*_: object) -> None:
        pressed.append(True)
        signal.signal(signal.SIGINT, before)

    before = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, before if before is signal.SIG_IGN else note)
    try:
        yield lambda: bool(pressed)
    finally:
        signal.signal(signal.SIGINT, before)


def _report(request: _Request, data: dict[str, Any]) -> None:
    from ..files import write_atomic
    from ..study.tables import report

    try:
        if request.as_json:
            print_json(data)
        elif not request.log or data["games"] > 1:
            out = console()
            for part in report(data):
                out.print(part)
    except OutputFailed as failure:
        request.failure = failure
    if request.plot and data["games"] == data["errors"]:
        click.echo("No game finished, so there is nothing to plot.", err=True)
    elif request.plot:
        from ..study.plot import plot

        write_atomic(request.plot, plot(data, request.plot_form), force=request.force)
