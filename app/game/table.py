"""The one list: the way from what the real table is known to show to the game's board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count, takewhile

from ...graph.spaces import Space
from ...model.errors import InputError
from ...model.language.markers import LASTING
from ...model.position import Position
from ..views.acts import Act, board_acts, order_acts, tally_acts
from ..views.cells import CARD, MARKER, NEXT_CARD, Cells, all_cells, board_cells, is_sound, plus, tally_cells
from ..views.parts import TALLIES, Part
from .save import Table

PUT_RIGHT, ORDER = "To match the game", "Cylinders and cards"
_ORDER_CELLS = (CARD, NEXT_CARD, f"{MARKER}cylinder")


@dataclass(frozen=True)
class Chore:
    """A line of the list. A move's origin is first in `spaces`."""

    number: int
    text: str
    spaces: tuple[Space, ...]
    done: bool
    _act: Act = field(repr=False, compare=False)


@dataclass(frozen=True)
class Section:
    """The lines of a turn or a phase, or for one kind of marker."""

    title: str
    notes: tuple[str, ...]
    lines: tuple[Chore, ...]


class Chores:
    """The list for a table. `parts` are the last stretches of the game, which end at `board`."""

    def __init__(self, table: Table, board: Position, parts: Sequence[Part]) -> None:
        self.table, self._due, ticks = table, all_cells(board), list(table.ticked)
        self._stops = _stops(board, parts)
        self._parts = parts[len(parts) + 1 - len(self._stops) :]
        # Ticked lines stay on show for as long as they are still on the way.
        while True:
            start = _before(table.shows, ticks)
            sections = list(self._ticked(start, ticks)) if is_sound(start) else []
            self.lines = [line for section in sections for line in section.lines]
            kept = [line._act.change for line in self.lines if line.done]
            if any(self._needed(n, True) for n, line in enumerate(self.lines) if line.done):
                kept = []
            if len(kept) == len(ticks):
                break
            ticks = kept
        self.sections = sections if self.lines else []

    def ticking(self, numbers: Iterable[int] | None, done: bool) -> Table:
        """With some lines, or all, ticked or unticked. The lines that they rest on, or bear, go with them."""
        if numbers is None and done:
            return Table(shows=self._due)
        queue = list(range(len(self.lines)) if numbers is None else (n - 1 for n in numbers))
        if any(number not in range(len(self.lines)) for number in queue):
            raise InputError(f"there is no such line: the list has {len(self.lines)}")
        turned = set()
        while queue:
            if (number := queue.pop()) not in turned and self.lines[number].done != done:
                turned.add(number)
                queue += self._needed(number, done)
        changes = [line._act.change for line in self.lines]
        shows = self.table.shows
        for number in turned:
            shows = plus(shows, changes[number], 1 if done else -1)
        ticked = (changes[n] for n, line in enumerate(self.lines) if line.done != (n in turned))
        return Table(shows=shows, ticked=tuple(ticked))

    def _needed(self, number: int, done: bool) -> list[int]:
        """Earlier lines that bring what it takes, or set the same marker; or to untick it, later ones."""
        act = self.lines[number]._act
        others = range(number) if done else range(number + 1, len(self.lines))
        return [
            other
            for other in others
            if self.lines[other].done != done
            and any(
                name in act.change and (act.sets or amount * act.change[name] < 0)
                for name, amount in self.lines[other]._act.change.items()
            )
        ]

    def _ticked(self, start: Cells, ticks: list[Cells]) -> Iterator[Section]:
        left, numbers = list(ticks), count(1)
        for title, notes, acts in self._sections(start):
            lines = []
            for act in acts:
                if done := act.change in left:
                    left.remove(act.change)
                lines.append(Chore(next(numbers), act.text, act.spaces, done, act))
            if lines or notes:
                yield Section(title, notes, tuple(lines))

    def _sections(self, start: Cells) -> Iterator[tuple[str, tuple[str, ...], list[Act]]]:
        shown, stops = {name: n for name, n in start.items() if not name.startswith(MARKER)}, self._stops
        first = next(
            (n for n in reversed(range(len(self._parts))) if _is_between(shown, *stops[n : n + 2])), None
        )
        if first is None:
            yield PUT_RIGHT, (), board_acts(shown, stops[-1])
        else:
            while first and shown == stops[first] == stops[first - 1]:
                first -= 1
            for number, part in list(enumerate(self._parts))[first:]:
                moves = part.moves if shown == stops[number] else None
                yield part.title, part.notes, board_acts(shown, shown := stops[number + 1], moves)
        yield TALLIES, (), tally_acts(start, self._due)
        yield ORDER, (), order_acts(start, self._due)


def _stops(board: Position, parts: Sequence[Part]) -> list[Cells]:
    """The board before each part, and after the last."""
    back = accumulate(reversed(parts), lambda at, part: plus(at, part.change, -1), initial=board_cells(board))
    return list(takewhile(is_sound, back))[::-1]  # an edited save may hold any changes


def _before(shows: Cells, ticks: Sequence[Cells]) -> Cells:
    for change in ticks:
        shows = plus(shows, change, -1)
    return shows


def _is_between(shown: Cells, start: Cells, end: Cells) -> bool:
    return all(
        (shown.get(name, 0) - start.get(name, 0)) * (end.get(name, 0) - shown.get(name, 0)) >= 0
        for name in {**shown, **start, **end}
    )


def carried(table: Table, board: Position) -> Table:
    """A table as the game moves on from a board. A list that is all done is cleared away."""
    return Table(shows=table.shows, ticked=() if table.shows == all_cells(board) else table.ticked)


def left_behind(table: Table, board: Position) -> Table:
    """A table as the game goes back from a board. Unticked lines count as not done, for now."""
    due = all_cells(board)
    return Table(shows=table.shows, unticked=table.unticked or (None if table.shows == due else due))


def showing(table: Table, cells: Cells) -> Table:
    """A table of which some cells have been learned."""
    ticked = (change for change in table.ticked if not change.keys() & cells.keys())
    return Table(shows=plus({**table.shows, **cells}, {}), ticked=tuple(ticked))


def as_entered(table: Table, board: Position) -> Table:
    """A table on which a turn was played by hand, Control and victory markers and all."""
    order = {name: n for name, n in table.shows.items() if name.startswith(_ORDER_CELLS)}
    return Table(shows={**order, **board_cells(board), **tally_cells(board)})


def as_adjusted(table: Table, old: Position, new: Position, board: Position) -> Table:
    """A table that shows a correction already. `board` is how far the open turn has taken `old`."""
    was, now, midway = board_cells(old), board_cells(new), board_cells(board)
    told = {name: max(0, midway.get(name, 0) + n) for name, n in plus(now, was, -1).items()}
    levels = [name for name in told if name.endswith(("support", "alliance")) or name.startswith((*LASTING,))]
    told |= {name: now.get(name, 0) for name in levels}
    return showing(table, told)
