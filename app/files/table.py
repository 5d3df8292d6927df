"""Carrying out what a file says of spaces and moves.

The order is fixed, so that a turn needn't be written in the order it was played: pieces arrive, the moves
are made as listed, pieces leave, Cash is placed. A space given whole ends as given.
"""

from collections import defaultdict
from collections.abc import Sequence

from ...graph.spaces import SPACES, Space
from ...model.changes import cash_on
from ...model.errors import AmbiguousName, InputError
from ...model.pieces import LEVELS, PIECES, Piece, Pool
from ...model.stack import EMPTY, Stack
from .entries import Entry
from .spaces import Said
from .words import CARRIER_KINDS, PIECE_KEYS, Count, Kinds, Move, either


def set_table(
    before: Sequence[Stack], said: dict[Space, Said], moves: Sequence[tuple[Entry, Move]] = ()
) -> tuple[Stack, ...]:
    piles = [_Pile(space, before[space]) for space in SPACES]
    changes = {space: one for space, one in said.items() if not one.whole}
    later = {space: piles[space].begin(one) for space, one in changes.items()}
    for entry, move in moves:
        with entry.checking():
            _move(piles, move, unchecked=move.origin in said and said[move.origin].whole)
    for space, one in said.items():
        if one.whole:
            piles[space] = _Pile(space, EMPTY)
            later[space] = piles[space].begin(one)
        piles[space].finish(one.entry, later[space])
    return tuple(pile.stack() for pile in piles)


def _pieces(kinds: Kinds) -> list[Piece]:
    return [piece for piece in PIECES if piece.key in kinds]


class _Pile:
    """A space's contents while they are being changed."""

    def __init__(self, space: Space, stack: Stack) -> None:
        self.space = space
        self.start = stack
        self.fields = stack._asdict()
        self.cash = list(stack.cash)
        self.arrived: set[str] = set()
        self.cash_gone: dict[Piece, list[Space]] = defaultdict(list)  # where it followed its carrier to

    def stack(self) -> Stack:
        return Stack(**self.fields)._replace(cash=tuple(sorted(self.cash)))

    def begin(self, said: Said) -> list[Count]:
        """Do what comes before the moves, and return the rest."""
        if level := said.level:
            if level.old not in (None, self.start.support):
                said.entry.fault(
                    f"it was at {LEVELS[self.start.support]}; correct the level before the arrow"
                )
            self.fields["support"] = level.new
        later, seen = [], set()
        for count in said.counts:
            with said.entry.checking():
                # Unless a state is named, Guerrillas arrive Underground and Casinos open.
                field = min(count.kinds, key=Stack._fields.index)
                if said.whole and not count.cash and field in seen:
                    raise InputError(f"{either(frozenset({field}))} is repeated; give one count for it")
                if not count.cash:
                    seen.add(field)
                if field not in PIECE_KEYS:
                    self._mark(field, count)
                elif count.cash and 0 < -count.number <= self.cash_held(count.kinds):
                    self.take_cash(count.kinds, -count.number)
                elif count.cash or count.number < 0:
                    later.append(count)
                else:
                    self.fields[field] += count.number
                    self.arrived.add(field)
        return later

    def finish(self, entry: Entry, counts: list[Count]) -> None:
        for count in sorted(counts, key=lambda count: (count.cash, count.number)):
            with entry.checking():
                if not count.cash:
                    # In "-2 DR, +2 Active DR", those that leave are not those that arrive.
                    self.take(count.kinds - self.arrived or count.kinds, -count.number)
                elif count.number < 0:
                    self.take_cash(count.kinds, -count.number)
                elif count.number:
                    self._place_cash(count)
        self.cash = [self._flipped(carrier) for carrier in self.cash]

    def _mark(self, field: str, count: Count) -> None:
        old = self.fields[field]
        new = old + count.number if count.signed else count.number
        if new < 0:
            raise InputError(f"there is only {old:d} {field.title()} here to remove; correct the count")
        if field == "sabotage" and new > 1:
            raise InputError("an EC holds one Sabotage at most (3.3.4); remove the extra")
        self.fields[field] = bool(new) if field == "sabotage" else new

    def _flipped(self, carrier: Piece) -> Piece:
        """Cash stays on a Guerrilla that has turned over."""
        if self.fields[carrier.key]:
            return carrier
        turned = (p for p in PIECES if p.pool is carrier.pool and self.fields[p.key] > self.start.of(p))
        return next(turned, carrier)

    def take(self, kinds: Kinds, number: int, unchecked: bool = False) -> dict[Piece, int]:
        held = {piece: self.fields[piece.key] for piece in _pieces(kinds)}
        if unchecked and sum(held.values()) < number:
            held[min(held)] += number - sum(held.values())
        taken = self._choose(held, number, "")
        for piece, count in taken.items():
            self.fields[piece.key] = held[piece] - count
        return taken

    def cash_held(self, kinds: Kinds) -> int:
        return sum(carrier.key in kinds for carrier in self.cash)

    def take_cash(self, kinds: Kinds, number: int) -> list[Piece]:
        chosen = self._choose({piece: self.cash.count(piece) for piece in _pieces(kinds)}, number, "Cash on ")
        taken = [carrier for carrier, count in chosen.items() for _ in range(count)]
        for carrier in taken:
            self.cash.remove(carrier)
        return taken

    def _choose(self, held: dict[Piece, int], number: int, prefix: str) -> dict[Piece, int]:
        """Which of the pieces that fit the words are meant, if that is beyond doubt."""
        present = {piece: count for piece, count in held.items() if count}
        total = sum(present.values())
        if total < number:
            what = "Cash" if len(held) == len(CARRIER_KINDS) else prefix + " or ".join(map(str, held))
            raise InputError(f"{self.space} has {total} of {what}, not {number}; correct the count")
        if total == number:
            return present
        if len(present) > 1 and number:
            between = " or ".join(prefix + piece.label for piece in present)
            raise AmbiguousName(f"it is ambiguous which leaves {self.space}: write {between}")
        return dict.fromkeys(present, number)

    def _place_cash(self, count: Count) -> None:
        present = [piece for piece in _pieces(count.kinds) if self.fields[piece.key]]
        if count.number > Pool.CASH.size:
            raise InputError(f"{count.number} Cash, but the game has {Pool.CASH.size} (4.5.2); recount")
        if not present:
            what = "Guerrilla or cube" if count.kinds == CARRIER_KINDS else either(count.kinds)
            raise InputError(
                f"Cash has no carrier: there is no {what} here (4.5.2); add one or move the Cash"
            )
        if len(present) > 1:
            raise AmbiguousName(
                f"the Cash's carrier is ambiguous: write {' or '.join(map(cash_on, present))}"
            )
        self.cash += present * count.number


def _move(piles: list[_Pile], move: Move, unchecked: bool) -> None:
    origin, destination, what = piles[move.origin], piles[move.destination], move.what
    if what.cash:
        # Cash that has followed its carrier by itself is not moved a second time.
        for carrier in _pieces(what.kinds):
            gone = origin.cash_gone[carrier]
            while gone and origin.cash_held(what.kinds) < what.number:
                place = move.destination if move.destination in gone else gone[0]
                gone.remove(place)
                origin.cash += piles[place].take_cash(frozenset({carrier.key}), 1)
        destination.cash += origin.take_cash(what.kinds, what.number)
        return
    for piece, count in origin.take(what.kinds, what.number, unchecked).items():
        destination.fields[piece.key] += count
        if not origin.fields[piece.key]:
            followed = origin.take_cash(frozenset({piece.key}), origin.cash.count(piece))
            destination.cash += followed
            origin.cash_gone[piece] += [move.destination] * len(followed)
