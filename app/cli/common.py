"""What the commands share: the console, JSON output, and the options for rulings and engines."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from rich.console import Console

    from ...model.position import Position

F = TypeVar("F", bound=Callable[..., Any])
PIPE_WIDTH = 120
EFFORTS = ("quick", "normal", "deep")


def console(*, stderr: bool = False) -> "Console":
    """Colour on a terminal, plain in a pipe. Strings are never read as markup."""
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else PIPE_WIDTH
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


@contextmanager
def showing_progress(work: str = "") -> Iterator[None]:
    """On a terminal, a long search keeps one line of stderr up to date, and then clears it.

    `work` names a job of known size, where a search has only a limit.
    """
    from ...solver.work import reporting

    def show(steps: int, limit: int) -> None:
        nonlocal shown
        words = (
            f"{work}: {100 * steps // limit}%"
            if work
            else f"Searching: {steps / limit:.0%} of the limit used"
        )
        if shown != (shown := words if steps < limit else ""):
            click.echo(f"\r{shown:<40}\r", nl=False, err=True)

    shown = ""
    try:
        with reporting(show) if sys.stderr.isatty() else nullcontext():
            yield
    finally:
        show(1, 1)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, ensure_ascii=False))


def position_in(file: str, turn: int | None, *, to_play: bool = True) -> "Position":
    """The position in a file of any kind. What is in doubt about it goes to standard error."""
    from ..files.disk import file_name
    from ..files.opening import load_moment

    moment = load_moment(file, turn)
    if to_play:
        moment.check_is_open(file_name(file))
    for doubt in moment.doubts:
        click.echo(f"Assumed: {doubt}.", err=True)
    return moment.position


def read_reading(text: str) -> tuple[str, str]:
    """NAME=READING, spelled out."""
    from ...model.errors import InputError
    from ...solver.rulings import read_ruling

    name, equals, reading = text.partition("=")
    if not equals:
        raise InputError(f"{text!r} names no reading: write NAME=READING, as `cubalibre rulings` lists them")
    return read_ruling(name, reading)


def _complete_ruling(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    from ...solver.rulings import RULINGS

    pairs = (f"{name}={reading}" for name, ruling in RULINGS.items() for reading in ruling.alternatives)
    return [pair for pair in pairs if pair.startswith(incomplete)]


ruling_option = click.option(
    "--ruling",
    "rulings",
    multiple=True,
    metavar="NAME=READING",
    callback=lambda ctx, param, given: dict(map(read_reading, given)),
    shell_complete=_complete_ruling,
    help="Switch a ruling; see `cubalibre rulings`. Repeatable.",
)
turn_option = click.option(
    "--turn",
    type=click.IntRange(1),
    metavar="N",
    help="In a game record or a save, take the position before turn N.  [default: the latest]",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file of another kind, or a read-only one."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


def effort_option(default: str) -> Callable[[F], F]:
    return click.option(
        "--effort",
        type=click.Choice(EFFORTS, case_sensitive=False),
        default=default,
        show_default=True,
        help="How much the adviser thinks; each takes about ten times as long as the one before.",
    )


def engine_option(default: str | None, shown: str | bool = True) -> Callable[[F], F]:
    return click.option(
        "--engine",
        type=click.Choice(["cp-sat", "hybrid"], case_sensitive=False),
        default=default,
        show_default=shown,
        help="Both give the same results; cp-sat sends every choice to OR-Tools, and hybrid is quicker.",
    )
