"""`cubalibre simulate`: whole games, as a study of balance or of a player."""

import os
import shlex
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .common import (
    console,
    engine_option,
    force_option,
    json_option,
    position_in,
    print_json,
    ruling_option,
    turn_option,
)
from .output import OutputFailed

if TYPE_CHECKING:
    from ...model.pieces import Faction
    from ...solver.simulation.game import Setup
    from ...solver.simulation.runner import Rounds
    from ...solver.simulation.seats import Player
    from ..study.records import Records
    from ..study.starts import Start
    from ..study.summary import Comparison, Summary

GAME_FAILED = 4
INTERRUPTED = 130
DEFAULT_GAMES = 200
MOST_JOBS = 512
CHART_IN_RECORD = (
    "A chart in a player's seat keeps a bot's privileges, so `verify` refuses the turns that use them."
)


class _Stopped(BaseException):
    """It ends a game part-way, and is no failure of that game's."""


@dataclass
class _Request:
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
    def seats(self) -> "dict[Faction, tuple[str, Player]]":
        from ..study.seats import read_seats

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

    def replay(self, index: int, start: "Start") -> str:
        """The command that plays one of these games again."""
        words = ["cubalibre", "simulate", "--seed", str(self.seed), "--game", str(index), "--log"]
        words += start.options()
        words += [
            word for faction, name in self.seat_names.items() for word in ("--seat", f"{faction}={name}")
        ]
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
@click.option(
    "--from", "source", metavar="FILE", help="Start from a position, a case, a game record or a save."
)
@turn_option
@click.option(
    "--change", multiple=True, metavar='"Aid: 20"', help="Change the start of every game. Repeatable."
)
@click.option(
    "--compare",
    multiple=True,
    metavar="WHAT",
    help='Play each game again from a FILE, with a change such as "Syndicate Resources: 5", or with a '
    "ruling NAME=READING. Repeatable.",
)
@click.option(
    "--seat",
    multiple=True,
    metavar="FACTION=SEAT",
    help="Make a Faction a player: adviser, adviser:normal, adviser:deep, random, chart, or your own "
    "package.module:function. Repeatable.",
)
@click.option("--record", metavar="DIR", help="Write each game as a record, to open at any turn.")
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
    """Play whole games and report on them. Bots take every seat that --seat does not.

    Ctrl-C reports the games that have finished. The exit status is 4 if a game failed.

    \b
    cubalibre simulate --games 1000 --plot study.png
    cubalibre simulate --from position.yaml
    cubalibre simulate --compare "Syndicate Resources: 5"
    cubalibre simulate --games 20 --seat 26July=adviser
    cubalibre simulate --seed 7 --game 12 --log
    """
    with _held_ctrl_c() as stopped:
        status = _study(_Request(**options), stopped)
    click.get_current_context().exit(status)


def _study(request: _Request, stopped: Callable[[], bool]) -> int:
    from concurrent.futures import BrokenExecutor

    from ...model.victory import is_solo
    from ...solver.work import reporting
    from ..study.summary import Comparison, Summary

    def stop_if_asked(done: int, total: int) -> None:
        """The adviser's game takes too long to wait for."""
        if stopped():
            raise _Stopped

    starts = _starts(request)
    setups = [_setup(request, start) for start in starts]
    records = _check_files(request, starts)
    summary, comparisons = (
        Summary(is_solo(setups[0].start)),
        [Comparison(is_solo(one.start)) for one in setups[1:]],
    )
    try:
        with suppress(_Stopped), reporting(stop_if_asked):
            _run(request, starts, setups, records, summary, comparisons, stopped)
    except BrokenExecutor:
        if not stopped():  # on Windows, Ctrl-C ends a worker that is still starting
            click.echo("Error: a worker process died; if memory ran out, use fewer --jobs", err=True)
    status = 0 if summary.games == len(request.indices) else INTERRUPTED if stopped() else GAME_FAILED
    if status:
        click.echo(f"Stopped after {summary.games:,} of {len(request.indices):,} games.", err=True)
    base, *others = (
        {"start": start.data(), "rulings": dict(setup.start.rulings)}
        for start, setup in zip(starts, setups, strict=True)
    )
    others = [other | comparison.data() for other, comparison in zip(others, comparisons, strict=True)]
    data = {
        **summary.data(),
        "seed": request.seed,
        "short": request.short,
        "seats": request.seat_names,
        "first_game": request.indices.start,
        **base,
        "interrupted": bool(status),
        "comparison": others[0] if others else None,
        "comparisons": others,
    }
    if summary.games or request.as_json:
        _report(request, data)
    if request.failure:
        raise request.failure
    failed = summary.errors or any(comparison.summary.errors for comparison in comparisons)
    return status or (GAME_FAILED if failed else 0)


def _check_files(request: _Request, starts: "list[Start]") -> "Records | None":
    """Find what would go wrong with the files before the games, not after."""
    from ...model.errors import InputError
    from ..files.outputs import PDF, PLAYED, PNG, SHEET, SVG, check_outputs
    from ..study.records import Records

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


def _starts(request: _Request) -> "list[Start]":
    """The study's start, and after it those to compare."""
    from ...model.errors import InputError
    from ...model.position import Position
    from ..study.starts import Start, compared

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


def _setup(request: _Request, start: "Start") -> "Setup":
    from ...solver.simulation.game import Setup
    from ..files.disk import file_name, naming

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


def _run(
    request: _Request,
    starts: "list[Start]",
    setups: "list[Setup]",
    records: "Records | None",
    summary: "Summary",
    comparisons: "list[Comparison]",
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
        add_row = (
            stack.enter_context(sheet(request.csv, request.seat_names, request.force))
            if request.csv
            else None
        )
        if errors.is_terminal and not request.log:
            stack.enter_context(bar)
        for games in stack.enter_context(closing(_rounds(request, starts[0], setups, stopped))):
            summary.add(games[0])
            for comparison, other in zip(comparisons, games[1:], strict=True):
                comparison.add(games[0], other)
            for which, (game, start, setup) in enumerate(zip(games, starts, setups, strict=True)):
                again = request.replay(game.index, start)
                name = records.write(game, which, again) if records else ""
                if add_row:
                    add_row(game, dict(setup.start.rulings), str(start), name)
                if game.error and (failures := failures + 1) <= FAILURES_KEPT:
                    errors.print(f"Error: game {game.index} failed on {game.error}", soft_wrap=True)
                    errors.print(f"  Again: {again}", soft_wrap=True)
            bar.advance(task)


def _rounds(
    request: _Request, start: "Start", setups: "list[Setup]", stopped: Callable[[], bool]
) -> "Rounds":
    from ...solver.simulation.runner import rounds
    from ..study.account import told_game

    indices = request.indices
    if not request.log:
        return rounds(setups, indices, min(request.jobs or _cores(), len(indices)), stopped=stopped)
    return (
        [told_game(setups[0], str(start), request.seat_names, index, request.tell)]
        for index in takewhile(lambda _: not stopped(), indices)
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
