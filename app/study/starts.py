"""Where a study's games start, and the other starts that it is compared with."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from ...model.errors import InputError
from ...model.names import printable, shown
from ...model.position import Position
from ...solver.rulings import RULING_NAMES, RULINGS, read_ruling
from ..files import apply_after, to_data
from ..files.disk import file_name
from .summary import Data

STANDARD = "the standard set-up"
MOST_COMPARED = 20


@dataclass(frozen=True)
class Start:
    """`origin` is what the file holds, before the `changes`."""

    origin: Position
    file: str | None = None
    turn: int | None = None
    changes: tuple[str, ...] = ()
    rulings: dict[str, str] = field(default_factory=dict)

    @property
    def position(self) -> Position:
        position = self.origin
        for change in self.changes:
            lines = "\n".join(map(str.strip, change.split(";")))
            position = apply_after(position, lines, f"the change {shown(change)}")
        return position

    def __str__(self) -> str:
        name = STANDARD if self.file is None else f"the position in {file_name(self.file)}"
        name += f" before turn {self.turn}" if self.turn else ""
        return f"{name}, with {'; '.join(map(printable, self.changes))}" if self.changes else name

    def options(self) -> list[str]:
        """The words that ask `simulate` for it."""
        pairs = [("--from", self.file), ("--turn", self.turn and str(self.turn))]
        pairs += [("--change", change) for change in self.changes]
        pairs += [("--ruling", f"{name}={reading}") for name, reading in self.rulings.items()]
        return [word for option, value in pairs if value for word in (option, value)]

    def data(self) -> Data:
        said = {"file": self.file and file_name(self.file), "turn": self.turn, "changes": list(self.changes)}
        return {"name": str(self), **said, "position": to_data(self.position)}


def compared(base: Start, texts: Sequence[str], read: Callable[[str], Position]) -> list[Start]:
    """A start for each file or change. All the rulings together make one more, which comes first."""
    rulings: dict[str, str] = {}
    starts: list[Start] = []
    for text in texts:
        name, equals, reading = text.partition("=")
        if equals and ":" not in text and not os.path.exists(text):
            rulings.update([read_ruling(name, reading)])
        elif os.path.exists(text) or text == "-" or _is_like_a_file(text):
            starts.append(replace(base, origin=read(text), file=text, turn=None))
        elif not text.strip() or RULING_NAMES.exact(text):
            raise InputError(
                f"--compare {text!r} names no reading: write NAME=READING, as `cubalibre rulings` lists "
                'them, or name a file, or a change such as "Syndicate Resources: 5"'
            )
        else:
            starts.append(replace(base, changes=(*base.changes, text)))
    if len(starts) > MOST_COMPARED:
        raise InputError(f"--compare takes at most {MOST_COMPARED} files and changes: split the study")
    _check_switched(dict(base.position.rulings) | base.rulings, rulings)
    return [replace(base, rulings=base.rulings | rulings), *starts] if rulings else starts


def _is_like_a_file(text: str) -> bool:
    return PurePath(text).suffix.lower() in (".yaml", ".yml", ".json", ".txt")


def _check_switched(in_force: dict[str, str], rulings: dict[str, str]) -> None:
    for name, reading in rulings.items():
        if in_force.get(name, RULINGS[name].default) == reading:
            others = " or ".join(other for other in RULINGS[name].readings if other != reading)
            fix = f"compare {others}" if others else "it has no other reading"
            raise InputError(f"--compare {name}={reading}: that reading is in force already; {fix}")
