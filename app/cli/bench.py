"""`cubalibre bench`: a user's own positions or some from seeded games, timed on both engines."""

from functools import partial
from importlib import import_module
from statistics import median
from typing import Any

import click

from ...model.errors import InputError
from ...model.position import Position
from ...solver import decide
from ...solver.simulation.game import Game, Setup
from ..files import load
from ..files.disk import file_name, naming
from ..study.tables import table
from ..study.timing import cpu_ms, forget
from .common import console, json_option, print_json, ruling_option, turn_option

ENGINES = ("hybrid", "cp-sat")
DISAGREE = 4
GAMES = 3


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--runs", type=click.IntRange(1, 100_000), default=10, metavar="N", help="Seeds to time.  [default: 10]"
)
@turn_option
@ruling_option
@json_option
def bench(
    files: tuple[str, ...], runs: int, turn: int | None, rulings: dict[str, str], as_json: bool
) -> None:
    """Time the decision in each position on both engines.

    With no FILE, it times one position for each kind of turn that comes up in three seeded games.

    Times are milliseconds of CPU, without start-up. Each run has its own seed and starts with empty
    caches, so nothing is remembered from the run before.
    """
    positions = _positions(files, turn, rulings) if files else _from_games(rulings)
    timed = [{"file": path, **_timed(position, runs)} for path, position in positions]
    if as_json:
        print_json({"runs": runs, "positions": timed})
    else:
        times = [(engine, figure) for engine in ENGINES for figure in ("median", "max")]
        rows = (
            [file_name(one["file"]), one["decision"], *(f"{one[e][f'{f}_ms']:.2f}" for e, f in times)]
            for one in timed
        )
        headings = [
            "File" if files else "Position",
            "Decision",
            *(f"{engine}\n{figure}" for engine, figure in times),
        ]
        console().print(table(f"Milliseconds of CPU, over {runs} runs", headings, rows, words=2))
    for one in timed:
        if not one["engines_agree"]:
            click.echo(f"Error: {file_name(one['file'])}: the engines disagree; please report it", err=True)
    if not all(one["engines_agree"] for one in timed):
        click.get_current_context().exit(DISAGREE)


def _from_games(rulings: dict[str, str]) -> list[tuple[str, Position]]:
    """The last turn of each kind, since the board fills up as a game goes on."""
    setup, kinds = Setup(rulings=rulings), {}
    for index in range(GAMES):
        for number, turn in enumerate(Game(setup, index), 1):
            kind = turn.deed and (turn.deed.operation or turn.deed.action)
            kinds[str(turn.faction), kind] = f"game {index}, turn {number}", turn.start
    return [kinds[kind] for kind in sorted(kinds)]


def _positions(
    files: tuple[str, ...], turn: int | None, rulings: dict[str, str]
) -> list[tuple[str, Position]]:
    """Every file's position, decided once to load what it needs; or all that is wrong with any of them."""
    positions, faults = [], []
    for path in files:
        try:
            position = load(path, turn)
            with naming(file_name(path)):
                positions.append((path, decide(position, rulings=rulings).before))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return positions


def _timed(position: Position, runs: int) -> dict[str, Any]:
    import_module("...solver.engines.cp_sat", __package__)  # or the first run to need it would pay for it
    figures: dict[str, Any] = {}
    decisions = []
    for engine in ENGINES:
        times, made = [], []
        for seed in range(runs):
            forget()
            took, decision = cpu_ms(partial(decide, position, seed=seed, engine=engine))
            times.append(took)
            made.append((str(decision), decision.after))
        figures[engine] = {"median_ms": round(median(times), 3), "max_ms": round(max(times), 3)}
        decisions.append(made)
    return {"decision": decisions[0][0][0], **figures, "engines_agree": decisions[0] == decisions[1]}
