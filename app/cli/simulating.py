"""Carrying out `cubalibre simulate`. It is imported once Ctrl-C is held back."""

import os
import shlex
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

import click
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ...model.errors import InputError
from ...model.pieces import Faction
from ...model.position import Position
from ...model.victory import is_solo
from ...solver.simulation.game import Setup
from ...solver.simulation.runner import Rounds, rounds
from ...solver.simulation.seats import Player
from ...solver.work import reporting
from ..files.disk import file_name, naming, write_atomic
from ..files.outputs import PDF, PLAYED, PNG, SHEET, SVG, check_outputs
from ..study.account import told_game
from ..study.records import Records
from ..study.seats import read_seats
from ..study.sheet import sheet
from ..study.starts import Start, compared
from ..study.summary import FAILURES_KEPT, Comparison, Summary
from ..study.tables import report
from .common import console, position_in, print_json
from .output import OutputFailed
from .simulate import DEFAULT_GAMES

GAME_FAILED = 4
INTERRUPTED = 130
CHART_IN_RECORD = (
    "A chart in a player's seat keeps a bot's privileges, so `verify` refuses the turns that use them."
)


class _Stopped(BaseException):
    """It ends a game part-way, and is no failure of that game's."""


@dataclass
class Request:
    """The command's options."""

    games: int | None
    seed: int
    game: int | None
    jobs: int | None
    source: str | None
    turn: int | None
    change: tuple[str, ...]
    compare: tuple[str, ...]
    seat: tuple[str, ...]
    record: str | None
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

    @cached_property
    def seats(self) -> dict[Faction, tuple[str, Player]]:
        return read_seats(self.seat)

    @property
    def seat_names(self) -> dict[str, str]:
        return {str(faction): name for faction, (name, _) in self.seats.items()}

    @property
    def plot_form(self) -> str:
        return Path(self.plot or "").suffix[1:].lower()

    def tell(self, line: str) -> None:
        try:
            click.echo(line, err=self.as_json)
        except OutputFailed as failure:
            if not (self.csv or self.plot or self.record):
                raise
            self.failure = failure

    def replay(self, index: int, start: Start) -> str:
        """The command that plays one of these games again."""
        words = ["cubalibre", "simulate", "--seed", str(self.seed), "--game", str(index), "--log"]
        words += start.options()
        words += [
            word for faction, name in self.seat_names.items() for word in ("--seat", f"{faction}={name}")
        ]
        return shlex.join(
            [*words, "--engine", self.engine, *["--short"] * self.short, *["--check"] * self.check]
        )


class Study:
    """A request's games, and their tallies. The first start is its own, and the rest are compared with it."""

    def __init__(self, request: Request, stopped: Callable[[], bool]) -> None:
        self.request, self.stopped = request, stopped
        self.starts = _starts(request)
        self.setups = [_setup(request, start) for start in self.starts]
        self.records = _check_files(request, self.starts)
        self.summary = Summary(is_solo(self.setups[0].start))
        self.comparisons = [Comparison(is_solo(one.start)) for one in self.setups[1:]]

    def carry_out(self) -> int:
        """Play and report. Returns the exit status."""
        request, summary, stopped = self.request, self.summary, self.stopped
        try:
            with suppress(_Stopped), reporting(self._stop_if_asked):
                self._play()
        except BrokenExecutor:
            if not stopped():  # on Windows, Ctrl-C ends a worker that is still starting
                click.echo("Error: a worker process died; if memory ran out, use fewer --jobs", err=True)
        status = 0 if summary.games == len(request.indices) else INTERRUPTED if stopped() else GAME_FAILED
        if status:
            click.echo(f"Stopped after {summary.games:,} of {len(request.indices):,} games.", err=True)
        if summary.games or request.as_json:
            _report(request, self._data(interrupted=bool(status)))
        if request.failure:
            raise request.failure
        failed = summary.errors or any(comparison.summary.errors for comparison in self.comparisons)
        return status or (GAME_FAILED if failed else 0)

    def _stop_if_asked(self, done: int, total: int) -> None:
        """The adviser's game takes too long to wait for."""
        if self.stopped():
            raise _Stopped

    def _data(self, *, interrupted: bool) -> dict[str, Any]:
        base, *others = (
            {"start": start.data(), "rulings": dict(setup.start.rulings)}
            for start, setup in zip(self.starts, self.setups, strict=True)
        )
        others = [other | one.data() for other, one in zip(others, self.comparisons, strict=True)]
        return {
            **self.summary.data(),
            "seed": self.request.seed,
            "short": self.request.short,
            "seats": self.request.seat_names,
            "first_game": self.request.indices.start,
            **base,
            "interrupted": interrupted,
            "comparison": others[0] if others else None,
            "comparisons": others,
        }

    def _play(self) -> None:
        request, errors = self.request, console(stderr=True)
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
        bar = Progress(*columns, console=errors, transient=True)
        task, failures = bar.add_task("", total=len(request.indices)), 0
        with (
            sheet(request.csv, request.seat_names, request.force)
            if request.csv
            else nullcontext() as add_row,
            bar if errors.is_terminal and not request.log else nullcontext(),
            closing(self._rounds()) as played,
        ):
            for games in played:
                self.summary.add(games[0])
                for comparison, other in zip(self.comparisons, games[1:], strict=True):
                    comparison.add(games[0], other)
                for which, (game, start, setup) in enumerate(
                    zip(games, self.starts, self.setups, strict=True)
                ):
                    again = request.replay(game.index, start)
                    name = self.records.write(game, which, again) if self.records else ""
                    if add_row:
                        add_row(game, dict(setup.start.rulings), str(start), name)
                    if game.error and (failures := failures + 1) <= FAILURES_KEPT:
                        errors.print(f"Error: game {game.index} failed on {game.error}", soft_wrap=True)
                        errors.print(f"  Again: {again}", soft_wrap=True)
                bar.advance(task)

    def _rounds(self) -> Rounds:
        request, indices = self.request, self.request.indices
        if not request.log:
            jobs = min(request.jobs or _cores(), len(indices))
            return rounds(self.setups, indices, jobs, stopped=self.stopped)
        return (
            [told_game(self.setups[0], str(self.starts[0]), request.seat_names, index, request.tell)]
            for index in takewhile(lambda _: not self.stopped(), indices)
        )


def _check_files(request: Request, starts: list[Start]) -> Records | None:
    """Find what would go wrong with the files before the games, not after."""
    kind = {"png": PNG, "svg": SVG, "pdf": PDF}.get(request.plot_form)
    if request.plot is not None and not kind:
        raise InputError(f"--plot {request.plot!r}: name a file, and end the name in .png, .svg or .pdf")
    outputs = {"--csv": (request.csv, SHEET), "--plot": (request.plot, kind or PNG)}
    records = None
    if request.record is not None:
        records = Records(request.record, request.seed, request.indices, len(starts) - 1, request.force)
        records.make_folder()
        if "chart" in request.seat_names.values():
            click.echo(f"Note: {CHART_IN_RECORD}", err=True)
        paths = list(records.at_risk([path for path in (request.csv, request.plot) if path]))
        sources = {os.path.realpath(start.file) for start in starts if start.file}
        if lost := [path for path in paths if os.path.realpath(path) in sources]:
            raise InputError(f"--record would replace {lost[0]!r}, where the games start: use another folder")
        outputs |= {f"--record ({os.path.basename(path)})": (path, PLAYED) for path in paths}
    check_outputs(outputs, request.force)
    return records


def _starts(request: Request) -> list[Start]:
    """The study's start, and after it those to compare."""
    if request.log and request.compare:
        raise InputError("--log tells one game: use --ruling, --from or --change in place of --compare")
    if request.turn and request.source is None:
        raise InputError("--turn is a turn of a game record or a save: name it with --from")
    origin = Position.standard() if request.source is None else position_in(request.source, request.turn)
    base = Start(origin, request.source, request.turn, request.change, request.rulings)
    starts = [base, *compared(base, request.compare, lambda file: position_in(file, None))]
    if players := frozenset().union(*(start.position.players for start in starts)) - request.seats.keys():
        names, others = " and ".join(map(str, sorted(players))), " without a --seat" * bool(request.seats)
        click.echo(f"Note: bots play every Faction here{others}, {names} too.", err=True)
    return starts


def _setup(request: Request, start: Start) -> Setup:
    position = start.position
    with naming("" if start.file is None else file_name(start.file)):
        return Setup(
            request.seed,
            engine=request.engine,
            rulings=start.rulings,
            start=position,
            seats={faction: player for faction, (_, player) in request.seats.items()},
            short=request.short,
            check=request.check,
            positions=request.record is not None,
        )


def _cores() -> int:
    """Those that this process may use, where the system says."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _report(request: Request, data: dict[str, Any]) -> None:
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
