"""The board that a turn changes, and the few ways in which anything changes it (1.4-1.8)."""

from collections.abc import Iterable
from typing import Any

from ..graph.spaces import Space
from .errors import IllegalMove
from .log import Change, Edit, Relocation
from .pieces import (
    ACTIVE,
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    CLOSED_CASINO,
    OPEN_CASINO,
    STACKING,
    TRACK_MAX,
    UNDERGROUND,
    Alliance,
    Faction,
    Piece,
    Pool,
)
from .position import Position
from .stack import CASH, SABOTAGE, SUPPORT, TERROR, Stack
from .tallies import Tallies


def require(bar: str | None) -> None:
    """Refuse an action for the reason that a `..._bar` function gave, if it gave one."""
    if bar:
        raise IllegalMove(bar)


def clamp(value: int, least: int, most: int) -> int:
    return least if value < least else most if value > most else value


def with_cash(stack: Stack, carrier: Piece, count: int) -> Stack:
    """A copy with more or fewer markers on one kind of carrier."""
    if not count:
        return stack
    others = [piece for piece in stack.cash if piece is not carrier]
    return stack.changed((CASH, tuple(sorted(others + [carrier] * (stack.cash.count(carrier) + count)))))


def without(stack: Stack, pieces: Iterable[Piece]) -> Stack:
    """A copy with some pieces removed, Casinos closed instead (1.4.4), and Cash left as it is."""
    fields: list = [*stack]
    for piece in pieces:
        fields[piece] -= 1
        if piece is OPEN_CASINO:
            fields[CLOSED_CASINO] += 1
    return tuple.__new__(Stack, fields)


class Board(Tallies):
    """Keeps pools, stacking and tracks true. Who may do what is the business of each action."""

    __slots__ = (
        "_counted", "_counts", "aid", "capabilities", "log", "momentum", "out_of_reach", "players",
        "resources", "spaces", "us_alliance",
    )  # fmt: skip

    def __init__(self, position: Position, log: list[Any] | None = None) -> None:
        self.spaces: list[Stack] = list(position.spaces)  # pyright: ignore[reportIncompatibleVariableOverride]
        self.resources: list[int] = list(position.resources)  # pyright: ignore[reportIncompatibleVariableOverride]
        self.aid = position.aid
        self.us_alliance = position.us_alliance
        self.capabilities = position.capabilities
        self.momentum = position.momentum
        self.out_of_reach = position.out_of_reach
        self.players = position.players
        self.log = log  # None when nobody will read the account
        self._counted: list[Stack] | None = None  # the spaces that `_counts` are of
        self._counts: Any = None

    def available(self, pool: Pool) -> int:
        """A step asks this of every candidate, so a count stands until a space changes."""
        if self._counted != self.spaces:
            self._counted, self._counts = self.spaces[:], {}
        if pool not in self._counts:
            self._counts[pool] = pool.size - self.on_map(pool)
        return self._counts[pool] - self.out_of_reach[pool]

    def tell(
        self, edit: Edit, space: Space | None, subject: object = None, amount: int = 0, now: int = 0
    ) -> None:
        if self.log is not None:
            self.log.append(Change(edit, space, subject, amount, now))

    def room(self, space: Space, piece: Piece) -> int:
        """How many of a piece stacking lets in (1.4.2)."""
        if not piece.is_base:
            return piece.pool.size
        return 0 if space.is_ec else clamp(self.spaces[space].room(piece), 0, STACKING)

    def placeable(self, space: Space, piece: Piece) -> int:
        room = self.room(space, piece)
        return room and min(room, self.available(piece.pool))

    def place(self, space: Space, piece: Piece, count: int = 1, *, overstack: bool = False) -> int:
        """Place as many as pool and stacking allow, up to `count`, and return how many that was."""
        stacks = piece.is_base and not overstack
        most = self.placeable(space, piece) if stacks else self.available(piece.pool)
        count = most if most < count else count
        if count > 0:
            self.spaces[space] = self.spaces[space].plus(piece, count)
            self.tell(Edit.PLACE, space, piece, count)
        return count

    def move(
        self,
        origin: Space,
        destination: Space,
        piece: Piece,
        count: int = 1,
        *,
        cash: int = 0,
        arrives: Piece | None = None,
    ) -> None:
        """Move pieces with `cash` markers; all of their kind's Cash goes if none of the kind stays."""
        if not count:
            return
        stack, arrives = self.spaces[origin], arrives or piece
        if not 0 < count <= stack[piece] or origin is destination:
            raise IllegalMove(f"{piece.counted(count)} cannot move from {origin} to {destination}")
        if piece.is_base and count > self.room(destination, piece):
            raise IllegalMove(f"{destination} has no room for {piece.counted(count)} (1.4.2)")
        held = stack.cash.count(piece)
        cash = held if cash > held or count == stack[piece] else cash
        self.spaces[origin] = with_cash(stack.plus(piece, -count), piece, -cash)
        self.spaces[destination] = with_cash(self.spaces[destination].plus(arrives, count), arrives, cash)
        if self.log is not None:
            self.log.append(Relocation(count, piece, origin, destination, cash))
            if arrives is not piece:
                self.tell(Edit.FLIP, destination, arrives, count)

    def flip(self, space: Space, piece: Piece, count: int | None = None) -> None:
        """Turn over some or all of one kind of Guerrilla or Casino."""
        stack = self.spaces[space]
        count = stack[piece] if count is None else count
        if not count:
            return
        if not 0 < count <= stack[piece] or not (piece.is_guerrilla or piece.is_casino):
            raise IllegalMove(f"{space} has no {piece.counted(count)} to turn over")
        if piece.is_casino:
            other = CLOSED_CASINO if piece is OPEN_CASINO else OPEN_CASINO
        else:
            other = (ACTIVE if piece.is_underground else UNDERGROUND)[piece.faction]
        cash = self.pick_cash(space, piece, count) if stack.cash else 0
        stack = stack.changed((piece, stack[piece] - count), (other, stack[other] + count))
        self.spaces[space] = with_cash(with_cash(stack, piece, -cash), other, cash) if cash else stack
        self.tell(Edit.FLIP, space, other, count)

    def pick_cash(self, space: Space, piece: Piece, count: int) -> int:
        """How many markers ride on `count` pieces of a kind. A carrier is the last to be picked."""
        stack = self.spaces[space]
        return stack.cash.count(piece) if count == stack[piece] else 0

    def add_cash(self, space: Space, carrier: Piece) -> bool:
        """Put a marker on a carrier, if one is Available."""
        if carrier.is_base or not self.spaces[space][carrier]:
            raise IllegalMove(f"{space} has no {carrier} to carry Cash (4.5.2)")
        if not self.available(Pool.CASH):
            return False
        self.spaces[space] = with_cash(self.spaces[space], carrier, 1)
        self.tell(Edit.PUT_CASH, space, carrier)
        return True

    def drop_cash(self, space: Space, carrier: Piece) -> None:
        if carrier not in self.spaces[space].cash:
            raise IllegalMove(f"no {carrier} in {space} has Cash (4.5.2)")
        self.spaces[space] = with_cash(self.spaces[space], carrier, -1)
        self.tell(Edit.TAKE_CASH, space, carrier)

    def shift_cash(self, space: Space, carrier: Piece, to: Piece) -> None:
        self.drop_cash(space, carrier)
        self.add_cash(space, to)

    def set_support(self, space: Space, level: int) -> None:
        """Set a City's or Province's level; one beyond the ends stops at the end."""
        level = clamp(level, ACTIVE_OPPOSITION, ACTIVE_SUPPORT)
        if not space.is_ec and level != self.spaces[space].support:
            self.spaces[space] = self.spaces[space].changed((SUPPORT, level))
            self.tell(Edit.LEVEL, space, now=level)

    def shift(self, space: Space, toward: int, levels: int = 1) -> None:
        now = self.spaces[space].support
        self.set_support(space, now + clamp(toward - now, -levels, levels))

    def mark(self, space: Space) -> None:
        """Add Terror, or Sabotage an EC, while markers last (3.3.4)."""
        stack = self.spaces[space]
        if not stack.sabotage and self.available(Pool.MARKERS):
            self.spaces[space] = stack.changed(
                (SABOTAGE, True) if space.is_ec else (TERROR, stack.terror + 1)
            )
            self.tell(Edit.SABOTAGE if space.is_ec else Edit.TERROR, space)

    def lift_terror(self, space: Space) -> None:
        self.spaces[space] = self.spaces[space].changed((TERROR, self.spaces[space].terror - 1))
        self.tell(Edit.LIFT_TERROR, space)

    def gain(self, faction: Faction, amount: int) -> int:
        """Add or subtract Resources within the track, and return the change made."""
        before = self.resources[faction]
        self.resources[faction] = after = clamp(before + amount, 0, TRACK_MAX)
        if self.log is not None and after != before:
            self.tell(Edit.RESOURCES, None, faction, after - before, after)
        return after - before

    def pay(self, faction: Faction, amount: int) -> None:
        if amount > self.resources[faction]:
            raise IllegalMove(f"{faction} cannot pay {amount} with {self.resources[faction]} Resources (3.1)")
        self.gain(faction, -amount)

    def add_aid(self, amount: int) -> None:
        before, self.aid = self.aid, clamp(self.aid + amount, 0, TRACK_MAX)
        if self.aid != before:
            self.tell(Edit.AID, None, amount=self.aid - before, now=self.aid)

    def shift_alliance(self, *, up: bool) -> None:
        """One box toward Firm (up) or Embargoed, if there is one."""
        cost = self.us_alliance + (-1 if up else 1)
        if Alliance.FIRM <= cost <= Alliance.EMBARGOED:
            self.us_alliance = Alliance(cost)
            self.tell(Edit.ALLIANCE, None, now=self.us_alliance)
