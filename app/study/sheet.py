"""A CSV file with a row for each game, written as the games finish."""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...model.cards import PROPAGANDA_CARDS
from ...model.pieces import FACTIONS
from ...solver.simulation import GameRecord
from ..files.disk import writing
from .summary import readings_text

_FACTIONS = [faction.name.lower() for faction in FACTIONS]
_CAMPAIGNS = range(1, PROPAGANDA_CARDS + 1)
COLUMNS = [
    *("seed", "game", "rulings", "winner", "ended", "last_campaign", "bot_turns"),
    *(f"{faction}_margin" for faction in _FACTIONS),
    *(f"{faction}_margin_{number}" for number in _CAMPAIGNS for faction in _FACTIONS),
    *("error", "start", "record", "seats", "solo"),
]


def _row(record: GameRecord, rulings: dict[str, str], start: str, file: str) -> list[object]:
    """No cell can pass for a formula: each is a number, or begins with a word of ours."""
    ended = "error" if record.error else "check" if record.at_check else "final"
    margins = [record.margins, *(record.campaigns.get(number, {}) for number in _CAMPAIGNS)]
    return [
        *(record.seed, record.index, readings_text(rulings), record.winner, ended),
        *(max(record.campaigns, default=None), record.bot_turns),
        *(margin.get(faction) for margin in margins for faction in FACTIONS),
        *(record.error, start, file),
    ]


@contextmanager
def sheet(
    path: str, seats: dict[str, str], force: bool = False
) -> Iterator[Callable[[GameRecord, dict[str, str], str, str], None]]:
    """Open the file, and give the function that adds a game, with its readings, start and record's name."""
    with writing(path, force=force):
        file = open(path, "w", encoding="utf-8", newline="")  # noqa: SIM115
    writer = csv.writer(file)

    def add(record: GameRecord, rulings: dict[str, str], start: str, name: str) -> None:
        with writing(path):
            writer.writerow([*_row(record, rulings, start, name), readings_text(seats), record.solo])
            file.flush()

    try:
        writer.writerow(COLUMNS)
        yield add
    finally:
        with writing(path):
            file.close()
