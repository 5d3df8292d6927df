"""The way from one table to another, an act to a line, in the table's verbs. Each line can be typed back."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from ...graph.spaces import POPULATED, SPACES, Space
from ...model.cards import Card
from ...model.language import Amount, Control, Count, Flip, Level, Located, Route, Track
from ...model.language.kinds import SABOTAGE, TERROR, kinds_of, other_side
from ...model.language.markers import LASTING, Box, Cylinder, Lasting, Shown, Total
from ...model.log import Relocation
from ...model.pieces import CARRIERS, FACTIONS, PIECES, Piece
from ...model.position import Position
from .cells import CARD, NEXT_CARD, Cells, board_cells, cell

_TWO_SIDED = [piece for piece in PIECES if piece.is_guerrilla or piece.is_casino]


class Act(NamedTuple):
    """A line, the spaces that it is about (a move's origin first), and what it adds to the table's cells.

    One that `sets` names where a marker ends, and not how far it goes.
    """

    text: str
    spaces: tuple[Space, ...]
    change: Cells
    sets: bool = False


def act_data(act: Act) -> dict[str, Any]:
    return {"text": act.text, "spaces": list(map(str, act.spaces))}


def _at(space: Space, piece: Piece, cash: bool = False) -> str:
    return _NAMES[cash][space][piece]


_NAMES = [[[cell(s, *under, piece) for piece in PIECES] for s in SPACES] for under in ((), ("cash",))]


def board_acts(shown: Cells, due: Cells, moves: Iterable[Relocation] | None = None) -> list[Act]:
    """Pieces, markers in spaces, and tracks. With no `moves` known, spare pieces go where others lack."""
    way = _Way(shown, due)
    for move in way.shortcuts() if moves is None else roads(moves):
        way.move(move)
    unsettled = {name.partition("/")[0] for name, _ in way.shown.items() ^ way.due.items()}
    for space in SPACES:
        if cell(space) in unsettled:
            way.settle(space)
    for name, track in ((cell("resources", faction), faction) for faction in FACTIONS):
        way.put(name, lambda old, new, track=track: Track(track, Amount(new, old=old)))
    for name, title in ("aid", "Aid"), ("us_alliance", "US Alliance"):
        way.put(name, lambda old, new, title=title: Track(title, Amount(new, old=old)))
    for field, card in ((field, card) for field, cards in LASTING.items() for card in cards):
        way.put(cell(field, card), lambda _, new, field=field, card=card: Lasting(field, card, bool(new)))
    return way.acts


def lines_between(before: Position, after: Position) -> list[str]:
    """A change in short, with no phases or markers."""
    return [act.text for act in board_acts(board_cells(before), board_cells(after))]


def tally_acts(shown: Cells, due: Cells) -> list[Act]:
    """Control and victory markers."""
    way = _Way(shown, due)
    for s in POPULATED:
        way.put(cell("marker/control", s), lambda _, new, s=s: Located(s, Control((None, *FACTIONS)[new])), s)
    for faction in FACTIONS:
        way.put(cell("marker/victory", faction), lambda _, new, faction=faction: Total(faction, new))
    return way.acts


def order_acts(shown: Cells, due: Cells) -> list[Act]:
    """Cylinders, and the cards on show."""
    way = _Way(shown, due)
    for f in FACTIONS:
        way.put(cell("marker/cylinder", f), lambda _, new, f=f: Cylinder(f, Box(new)))
    if way.short(CARD) and (card := due.get(CARD)) and card == shown.get(NEXT_CARD) and NEXT_CARD not in due:
        # The next card comes forward, which leaves its place empty for one that has yet to be named.
        way.do(Shown(False, Card(card)), (), {CARD: way.short(CARD), NEXT_CARD: -card}, sets=True)
    for name in CARD, NEXT_CARD:
        way.put(name, lambda _, new, name=name: Shown(name == NEXT_CARD, Card(new) if new else None))
    return way.acts


def roads(moves: Iterable[Relocation]) -> list[Relocation]:
    """Each road once, west to east."""
    sums: dict[tuple[Space, Space, Piece], tuple[int, int]] = {}
    for move in moves:
        count, cash = sums.get(road := (move.origin, move.destination, move.piece), (0, 0))
        sums[road] = count + move.count, cash + move.cash
    return [Relocation(n, piece, a, b, cash) for (a, b, piece), (n, cash) in sorted(sums.items())]


class _Way:
    """A table that is being put right."""

    def __init__(self, shown: Cells, due: Cells) -> None:
        self.shown, self.due = Counter(shown), Counter(due)
        self.acts: list[Act] = []

    def short(self, name: str) -> int:
        return self.due.get(name, 0) - self.shown.get(name, 0)

    def do(self, phrase: object, spaces: tuple[Space, ...], change: Cells, sets: bool = False) -> None:
        self.acts.append(Act(str(phrase), spaces, {name: n for name, n in change.items() if n}, sets))
        self.shown.update(change)

    def put(self, name: str, phrase: Callable[[int, int], object], *spaces: Space) -> None:
        if short := self.short(name):
            self.do(phrase(self.shown[name], self.due[name]), spaces, {name: short}, sets=True)

    def shortcuts(self) -> Iterator[Relocation]:
        """Nearest first. Each is worked out once the one before has been made."""

        def lack(space: Space, piece: Piece) -> int:
            sides = (piece, other_side(piece)) if piece.is_guerrilla else (piece,)
            return sum(self.short(_at(space, side)) for side in sides)

        for piece in CARRIERS:
            spare = [space for space in SPACES if self.short(_at(space, piece)) < 0]
            pairs = product(spare, [end for end in SPACES if spare and lack(end, piece) > 0])
            for origin, end in sorted(pairs, key=lambda pair: abs(pair[0] - pair[1])):
                count = min(-self.short(_at(origin, piece)), -lack(origin, piece), lack(end, piece))
                cash = min(-self.short(_at(origin, piece, True)), self.short(_at(end, piece, True)))
                if count > 0:
                    yield Relocation(count, piece, origin, end, max(0, cash))

    def move(self, move: Relocation) -> None:
        piece, ends = move.piece, (move.origin, move.destination)
        there, held = self.shown[_at(move.origin, piece)], self.shown[_at(move.origin, piece, True)]
        # A piece that has still to arrive, or to be placed or flipped, can't be picked up: `settle` has it.
        if not (count := min(move.count, there)):
            return
        for number, cash in (count, False), (held if count == there else min(move.cash, held), True):
            if number:
                change = {_at(move.origin, piece, cash): -number, _at(move.destination, piece, cash): number}
                self.do(Route(Count(kinds_of([piece]), number, cash=cash), *ends), ends, change)

    def settle(self, space: Space) -> None:
        for piece in _TWO_SIDED:
            if self.short(_at(space, piece)) < 0:
                self._flip(space, piece, other_side(piece))
        counts = [(_at(space, piece), piece, False) for piece in PIECES]
        cash = [(_at(space, piece, True), piece, True) for piece in CARRIERS]
        for sign, things in (-1, cash + counts), (1, counts + cash):
            for name, piece, is_cash in things:
                if sign * (short := self.short(name)) > 0:
                    what = Count(kinds_of([piece]), short, signed=True, cash=is_cash)
                    self.do(Located(space, what), (space,), {name: short})
        for kinds in TERROR, SABOTAGE:
            if short := self.short(name := cell(space, *kinds)):
                self.do(Located(space, Count(kinds, short, signed=True)), (space,), {name: short})
        self.put(cell(space, "support"), lambda old, new: Located(space, Level(new, True, old)), space)

    def _flip(self, space: Space, piece: Piece, other: Piece) -> None:
        old, new = _at(space, piece), _at(space, other)
        if (count := min(-self.short(old), self.short(new))) > 0:
            cash = self.shown[_at(space, piece, True)] if count == self.shown[old] else 0
            change = {old: -count, new: count, _at(space, piece, True): -cash, _at(space, other, True): cash}
            self.do(Located(space, Flip(kinds_of([piece]), count)), (space,), change)
