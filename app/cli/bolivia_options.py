"""The options that the `bolivia` commands share, and how each is run."""

import functools
import secrets
from collections.abc import Callable, Sequence
from typing import Any

import click

from ...bolivia.dice import Dice, read_dice
from ...bolivia.errors import Refused
from ...bolivia.rulings import Ruling
from ...bolivia.units import MAX_FACTOR, Side, Unit, read_units
from ...model.errors import InputError
from .bolivia_report import Report
from .common import json_option

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

UNITS_HELP = f"""\b
UNITS is a list with commas between, such as "Che:4, 2x3, 2":
  3       a unit with combat factor 3 (0 to {MAX_FACTOR})
  2x3     two such units
  Che:4   a unit with a name; the others are called G1, G2, SF1...
  TCG:2   a TCG unit; other Bolivians are Special Forces"""


def units_option(side: Side, text: str) -> Decorator:
    return click.option(f"--{side}", f"-{side[0]}", metavar="UNITS", multiple=True, required=True, help=text)


def word_option(name: str, default: str, words: Sequence[str], text: str) -> Decorator:
    choice = click.Choice([str(word) for word in words], case_sensitive=False)
    return click.option(name, type=choice, default=str(default), show_default=True, help=text)


def ruling_option(*rulings: Ruling) -> Decorator:
    lines = "\n".join(f"{ruling.name}={'|'.join(ruling.readings)}" for ruling in rulings)
    text = f"\b\nSwitch a ruling; the first is its default:\n{lines}"
    return click.option("--ruling", "rulings", metavar="NAME=READING", multiple=True, help=text)


def read_sides(bolivians: Sequence[str], guerrillas: Sequence[str]) -> list[tuple[Unit, ...]]:
    """Both lists, or the faults of both."""
    sides: list[tuple[Unit, ...]] = []
    faults: list[str] = []
    for lists, side in ((bolivians, Side.BOLIVIANS), (guerrillas, Side.GUERRILLAS)):
        try:
            sides.append(read_units(lists, side))
        except Refused as refusal:
            faults += refusal.faults
    if faults:
        raise Refused(*faults)
    return sides


def answers(command: Callable[..., Report]) -> Callable[..., None]:
    """Adds the dice and `--json` options. The command gets `dice`, or None if it is only to advise."""

    @click.option("--dice", "given", metavar="5,2,...", multiple=True, help="Resolve it with your dice.")
    @click.option("--seed", type=click.IntRange(min=0), help="Resolve it with seeded dice, after any given.")
    @click.option("--roll", is_flag=True, help="Resolve it with a fresh seed, which is shown.")
    @json_option
    @functools.wraps(command)
    def run(given: Sequence[str], seed: int | None, roll: bool, as_json: bool, **options: Any) -> None:
        if roll and seed is None:
            seed = secrets.randbelow(1_000_000)
        try:
            thrown = read_dice(",".join(given)) if given else []
            report = command(dice=Dice(thrown, seed) if thrown or seed is not None else None, **options)
        except Refused as refusal:
            raise InputError(*refusal.faults) from refusal
        click.echo(report.json() if as_json else report.text())

    return run
