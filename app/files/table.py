"""Carrying out what a file says of spaces and moves.

The order is fixed, so that a turn needn't be written in the order it was played: pieces arrive, the moves
are made as listed, pieces turn over, pieces leave, Cash is placed. A space given whole ends as given.
"""

from collections import defaultdict
from collections.abc import Sequence

from ...graph.spaces import SPACES, Space
from ...model.changes import cash_on
from ...model.errors import AmbiguousName, InputError
from ...model.language import Clear, Count, Flip, Level, Route, Shift
from ...model.language.kinds import (
    ANY_CARRIER,
    ANY_PIECE,
    OF_FACTION,
    Kinds,
    either,
    other_side,
    pieces_in,
    usual,
)
from ...model.pieces import LEVELS, PIECES, Piece, Pool
from ...model.stack import EMPTY, Stack
from .doubts import doubt
from .entries import Entry
from .spaces import Said


def set_table(
    before: Sequence[Stack],
    said: dict[Space, list[Said]],
    moves: Sequence[tuple[Entry, Route]],
    trusted: bool,
) -> tuple[Stack, ...]:
    """Unless it is `trusted`, a space given whole must not lose by silence what was there."""
    piles = [_Pile(space, before[space]) for space in SPACES]
    whole = {space: lines[0] for space, lines in said.items() if lines and lines[0].whole}
    for space, lines in said.items():
        for one in [] if space in whole else lines:
            piles[space].begin(one)
    for entry, move in moves:
        with entry.checking():
            _move(piles, move, unchecked=move.origin in whole)
    for space, one in whole.items():
        was = piles[space].stack()
        if not trusted and was != EMPTY and (why := doubt(space, was, one)):
            one.entry.fault(why)
        else:
            piles[space] = _Pile(space, EMPTY)
            piles[space].begin(one)
    for space in said:
        piles[space].finish()
    return tuple(pile.stack() for pile in piles)


class _Pile:
    """A space's contents while they are being changed."""

    def __init__(self, space: Space, stack: Stack) -> None:
        self.space = space
        self.start = stack
        self.fields = stack._asdict()
        self.cash = list(stack.cash)
        self.arrived: set[str] = set()
        self.flips: list[tuple[Entry, Flip]] = []
        self.clears: list[tuple[Entry, Clear]] = []
        self.later: list[tuple[Entry, Count]] = []
        self.cash_gone: dict[Piece, list[Space]] = defaultdict(list)  # where it followed its carrier to

    def stack(self) -> Stack:
        return Stack(**self.fields)._replace(cash=tuple(sorted(self.cash)))

    def begin(self, said: Said) -> None:
        """Do what comes before the moves, and keep the rest."""
        with said.entry.checking():
            self._shift(said.level)
        self.flips += [(said.entry, item) for item in said.items if isinstance(item, Flip)]
        self.clears += [(said.entry, item) for item in said.items if isinstance(item, Clear)]
        seen = set()
        for count in said.counts:
            with said.entry.checking():
                field = usual(count.kinds)
                if said.whole and not count.cash and field in seen:
                    raise InputError(f"{either(frozenset({field}))} is repeated; give one count for it")
                if not count.cash:
                    seen.add(field)
                if field not in ANY_PIECE:
                    self._mark(field, count)
                elif count.cash and 0 < -count.number <= self.cash_held(count.kinds):
                    self.take_cash(count.kinds, -count.number)
                elif count.cash or count.number < 0:
                    self.later.append((said.entry, count))
                else:
                    self.fields[field] += count.number
                    self.arrived.add(field)

    def _shift(self, level: Level | Shift | None) -> None:
        now = self.fields["support"]
        if isinstance(level, Shift):
            if abs(level.toward - now) < level.levels:
                raise InputError(f"it was at {LEVELS[now]}, so it cannot shift that far; name the new level")
            self.fields["support"] += level.levels if level.toward > now else -level.levels
        elif level:
            if level.old not in (None, now):
                raise InputError(f"it was at {LEVELS[now]}; correct the level before the arrow")
            self.fields["support"] = level.new

    def held(self, kinds: Kinds) -> int:
        return sum(self.fields[key] for key in kinds)

    def flip(self) -> None:
        flips, self.flips = self.flips, []
        turned: set[str] = set()
        for entry, flip in flips:
            with entry.checking():
                kinds = flip.kinds - turned or flip.kinds
                number = self.held(kinds) if flip.number is None else flip.number
                if flip.number is None and not number:
                    raise InputError(f"{self.space} has no {either(kinds)} to turn over; check the space")
                for piece, count in self.take(kinds, number, doing="turns over in").items():
                    turned.add(other_side(piece).key)
                    self.fields[other_side(piece).key] += count
                    if not self.fields[piece.key]:
                        self.cash = [other_side(piece) if one is piece else one for one in self.cash]

    def finish(self) -> None:
        self.flip()
        for entry, clear in self.clears:
            with entry.checking():
                self._clear(clear)
        for entry, count in sorted(self.later, key=lambda later: (later[1].cash, later[1].number)):
            with entry.checking():
                if not count.cash:
                    # In "-2 DR, +2 Active DR", those that leave are not those that arrive.
                    self.take(count.kinds - self.arrived or count.kinds, -count.number)
                elif count.number < 0:
                    self.take_cash(count.kinds, -count.number)
                elif count.number:
                    self._place_cash(count)
        self.cash = [self._flipped(carrier) for carrier in self.cash]

    def _clear(self, clear: Clear) -> None:
        present = [piece for piece in pieces_in(clear.kinds) if self.fields[piece.key]]
        if not present:
            raise InputError(f"`{clear}` finds none in {self.space}; check the space")
        if clear.kinds in OF_FACTION and any(piece.is_base for piece in present):
            raise AmbiguousName(f"`{clear}` may or may not take a Base or Casino; name each kind of piece")
        if any(self.fields[piece.key] > self.start.of(piece) for piece in present):
            raise AmbiguousName(f"`{clear}` may come before or after others arrive or turn; give the number")
        self.take(clear.kinds, self.held(clear.kinds))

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

    def take(
        self, kinds: Kinds, number: int, unchecked: bool = False, doing: str = "leaves"
    ) -> dict[Piece, int]:
        held = {piece: self.fields[piece.key] for piece in pieces_in(kinds)}
        if unchecked and sum(held.values()) < number:
            held[min(held)] += number - sum(held.values())
        taken = self._choose(held, number, "", doing)
        for piece, count in taken.items():
            self.fields[piece.key] = held[piece] - count
        return taken

    def cash_held(self, kinds: Kinds) -> int:
        return sum(carrier.key in kinds for carrier in self.cash)

    def take_cash(self, kinds: Kinds, number: int) -> list[Piece]:
        chosen = self._choose(
            {piece: self.cash.count(piece) for piece in pieces_in(kinds)}, number, "Cash on "
        )
        taken = [carrier for carrier, count in chosen.items() for _ in range(count)]
        for carrier in taken:
            self.cash.remove(carrier)
        return taken

    def _choose(
        self, held: dict[Piece, int], number: int, prefix: str, doing: str = "leaves"
    ) -> dict[Piece, int]:
        """Which of the pieces that fit the words are meant, if that is beyond doubt."""
        present = {piece: count for piece, count in held.items() if count}
        total = sum(present.values())
        if total < number:
            what = "Cash" if len(held) == len(ANY_CARRIER) else prefix + " or ".join(map(str, held))
            raise InputError(f"{self.space} has {total} of {what}, not {number}; correct the count")
        if total == number:
            return present
        if len(present) > 1 and number:
            between = " or ".join(prefix + piece.label for piece in present)
            raise AmbiguousName(f"it is ambiguous which {doing} {self.space}: write {between}")
        return dict.fromkeys(present, number)

    def _place_cash(self, count: Count) -> None:
        present = [piece for piece in pieces_in(count.kinds) if self.fields[piece.key]]
        if count.number > Pool.CASH.size:
            raise InputError(f"{count.number} Cash, but the game has {Pool.CASH.size} (4.5.2); recount")
        if not present:
            what = "Guerrilla or cube" if count.kinds == ANY_CARRIER else either(count.kinds)
            raise InputError(
                f"Cash has no carrier: there is no {what} here (4.5.2); add one or move the Cash"
            )
        if len(present) > 1:
            raise AmbiguousName(
                f"the Cash's carrier is ambiguous: write {' or '.join(map(cash_on, present))}"
            )
        self.cash += present * count.number


def _move(piles: list[_Pile], move: Route, unchecked: bool) -> None:
    origin, destination, what = piles[move.origin], piles[move.destination], move.what
    if not what.cash and origin.held(what.kinds) < what.number:
        origin.flip()  # they were turned over before they left
    if what.cash:
        # Cash that has followed its carrier by itself is not moved a second time.
        for carrier in pieces_in(what.kinds):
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
