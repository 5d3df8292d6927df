"""A study's games as game records, a file for each."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...model.cards import Card
from ...model.errors import InputError
from ...model.sequence import did
from ...model.turn import Deed
from ...solver.referee.cases import Record, RecordedTurn
from ...solver.simulation import GameRecord
from ..files import dumps_record, write_atomic
from ..files.disk import file_name, writing

_NAME = re.compile(r"seed-(-?\d+)-game-(\d+)(?:-compare-(\d+))?\.yaml")


def record_of(game: GameRecord, source: str = "") -> Record:
    """The turns of a game that bots played with its `positions` kept."""
    plays, turns = iter(game.turns), []
    for number, (before, after) in enumerate(pairwise(game.positions), 1):
        turn = RecordedTurn(Card.PROPAGANDA, None, after, next_card=before.next_card, note=f"turn {number}")
        if before.card is not Card.PROPAGANDA:
            play = next(plays)
            deed, turn = Deed(*play[2:]), replace(turn, card=play.card, faction=play.faction)
            what = " with ".join(filter(None, (deed.operation or deed.event, deed.special_activity)))
            note = f"turn {number}, {what}" if what else turn.note
            passed = deed.action == "pass"
            turn = replace(turn, passed=passed, did=None if passed else did(deed), note=note)
        turns.append(turn)
    return Record(game.positions[0], tuple(turns), source, f"It failed on {game.error}" if game.error else "")


@dataclass(frozen=True)
class Records:
    """The folder of a study of these games, under its start and so many others."""

    folder: str
    seed: int
    indices: range
    compared: int
    force: bool

    def name(self, index: int, which: int) -> str:
        return f"seed-{self.seed}-game-{index}{f'-compare-{which}' if which else ''}.yaml"

    def make_folder(self) -> None:
        if self.folder in ("", "-") or "\0" in self.folder:
            raise InputError(f"--record {self.folder!r}: give a folder's name")
        if os.path.lexists(self.folder) and not os.path.isdir(self.folder):
            raise InputError(f"--record {file_name(self.folder)}: that is a file; name a folder")
        with writing(self.folder):
            os.makedirs(self.folder, exist_ok=True)

    def at_risk(self, others: Sequence[str]) -> Iterator[str]:
        """The paths to check before the games: the first, and those that exist or are among `others`."""
        with writing(self.folder):
            names = [self.name(self.indices.start, 0), *sorted(os.listdir(self.folder))]
        names += [os.path.basename(os.path.realpath(path)) for path in others]
        for name in dict.fromkeys(map(str.lower, names)):
            if found := _NAME.fullmatch(name):
                index, which = int(found[2]), int(found[3] or 0)
                if index in self.indices and which <= self.compared and name == self.name(index, which):
                    yield os.path.join(self.folder, name)

    def write(self, game: GameRecord, which: int, source: str) -> str:
        """Returns the file's name; nothing for a game that failed on its first turn."""
        if len(game.positions) < 2:
            return ""
        name = self.name(game.index, which)
        write_atomic(os.path.join(self.folder, name), dumps_record(record_of(game, source)), force=self.force)
        return name
