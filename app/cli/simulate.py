"""`cubalibre simulate`: whole games, as a study of balance or of a player."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from .common import engine_option, force_option, json_option, ruling_option, turn_option

DEFAULT_GAMES = 200
MOST_JOBS = 512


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
        from .simulating import Request, Study

        status = Study(Request(**options), stopped).carry_out()
    click.get_current_context().exit(status)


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
