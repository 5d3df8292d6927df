"""`cubalibre verify`: check turns, or whole games, played by hand."""

import os
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from rich.text import Text

from ...model.errors import InputError
from ...solver.referee.verdict import WORDS, Verdict, headline, place_of, verdict_data
from ...solver.referee.verdict import verify as judge
from ...solver.work import SEARCH_LIMIT
from ..files import load_played
from ..files.disk import file_name, naming
from . import BAD_INPUT
from .common import console, engine_option, json_option, print_json, ruling_option, showing_progress

REFUSED, UNDECIDED = 1, 3
SUFFIXES = (".yaml", ".yml", ".json")
_STYLES = {True: "green", False: "bold red", None: "yellow"}


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="FILE_OR_FOLDER...", type=click.Path(readable=False)
)
@ruling_option
@engine_option("hybrid")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=SEARCH_LIMIT,
    show_default=True,
    metavar="N",
    help="Spend at most N steps of work on each turn's verdict.",
)
@json_option
def verify(paths: Sequence[str], rulings: dict[str, str], engine: str, limit: int, as_json: bool) -> None:
    """Could a bot following its chart have played this? Was a player's turn legal?

    Each file is a case (one turn), a game record or a save. A folder stands for every YAML and JSON file
    under it, and - for standard input.

    \b
    Exit status: 0 allowed, 1 refused, 2 bad input, 3 the search reached its limit.
    """
    click.get_current_context().with_resource(showing_progress())
    faults: list[str] = []
    results: list[tuple[str, Verdict]] = []
    skipped: list[str] = []
    for path in _files(paths, faults, skipped):
        try:
            played = load_played(path)
            with naming(file_name(path)):
                results.append((path, judge(played, rulings=rulings, engine=engine, limit=limit)))
        except InputError as error:
            faults += error.faults
        else:
            if not as_json:
                _show(*results[-1])
    verdicts = [verdict.allowed for _, verdict in results]
    if as_json:
        cases = [{"file": path, **verdict_data(verdict)} for path, verdict in results]
        print_json({"cases": cases, "errors": faults, "skipped": skipped})
    elif len(results) > 1:
        counts = [f"{verdicts.count(key)} {word.lower()}" for key, word in WORDS.items() if key in verdicts]
        doubtful = sum(bool(verdict.allowed and verdict.caveats) for _, verdict in results)
        counts[0] += f" ({doubtful} with caveats)" * bool(doubtful)
        click.echo(", ".join(counts))
    if skipped and not as_json:
        names = ", ".join(map(file_name, skipped))
        click.echo(f"Not checked, being hidden or not named .yaml, .yml or .json: {names}", err=True)
    for fault in faults:
        click.echo(f"Error: {fault}", err=True)
    status = BAD_INPUT if faults else REFUSED if False in verdicts else UNDECIDED if None in verdicts else 0
    click.get_current_context().exit(status)


def _files(paths: Sequence[str], faults: list[str], skipped: list[str]) -> Iterator[str]:
    for path in dict.fromkeys(paths):
        if path in ("-", "") or not os.path.isdir(path):
            yield path
            continue
        known = len(faults)
        found = list(_under(Path(path), set(), faults, skipped))
        if not found and len(faults) == known:
            faults.append(
                f"{file_name(path)}: no .yaml, .yml or .json file is under this folder; name a file"
            )
        yield from found


def _under(folder: Path, seen: set[str], faults: list[str], skipped: list[str]) -> Iterator[str]:
    """Links are followed, to each folder once. Whatever is not yielded is a fault or is `skipped`."""
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        faults.append(
            f"{file_name(folder)}: this folder cannot be read ({error.strerror}); check its permissions"
        )
        return
    for entry in entries:
        is_named = entry.suffix.lower() in SUFFIXES
        if entry.name.startswith("."):
            skipped.append(str(entry))
        elif os.path.isdir(entry):
            yield from _under(entry, seen, faults, skipped)
        elif os.path.isfile(entry) and is_named:
            yield str(entry)
        elif is_named or not os.path.exists(entry):
            faults.append(
                f"{file_name(entry)}: this is no file that can be read; check its link or permissions"
            )
        else:
            skipped.append(str(entry))


def _show(path: str, verdict: Verdict) -> None:
    style = _STYLES[None if verdict.allowed and verdict.caveats else verdict.allowed]
    out = console()
    out.print(Text.assemble(f"{file_name(path)}: ", (headline(verdict).lower(), style)), soft_wrap=True)
    for depth, line in _lines(verdict):
        indent = "  " * depth
        click.echo(
            textwrap.fill(line, min(out.width, 110), initial_indent=indent, subsequent_indent=indent + "  ")
        )


def _lines(verdict: Verdict, depth: int = 1) -> Iterator[tuple[int, str]]:
    yield depth, verdict.reason
    yield from ((depth, f"Caveat: {caveat}") for caveat in verdict.caveats)
    yield from ((depth, f"{number}. {step}") for number, step in enumerate(verdict.how, 1))
    yield from ((depth, draw) for draw in verdict.draws)
    if verdict.nearest and verdict.differences and verdict.step != "Turn order":
        yield depth, f"Nearest allowed result ({verdict.nearest}); to reach it from the record:"
        yield from ((depth + 1, line) for line in verdict.differences)
    for reading in verdict.readings:
        yield depth, f"Allowed under another reading: --ruling {reading}"
    if verdict.limited and not verdict.mistakes:
        yield depth, f"A higher --limit may {'settle it' if verdict.allowed is None else 'tell more'}."
    for turn, card, faction, fault in verdict.mistakes:
        yield depth, f"{place_of(turn, card, faction)}: {WORDS[fault.allowed].lower()}"
        yield from _lines(fault, depth + 1)
