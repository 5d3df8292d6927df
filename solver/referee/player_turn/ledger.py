"""A turn as an integer programme: the board as unknowns, and the steps that change it, phase by phase.

The programme only proposes a turn. The steps of a solution are then carried out by the checked actions.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from ....graph.spaces import SPACES, Space
from ....model.cards import Card
from ....model.errors import Ban, ban
from ....model.language.kinds import other_side
from ....model.pieces import FACTIONS, PIECES, TRACK_MAX, Faction, Piece, Pool
from ....model.position import Position
from ....model.stack import Stack
from ....model.turn import Turn
from ...engines.problem import Engine
from ...engines.programme import OutOfEffort, Programme, Sum
from ...work import SEARCH_LIMIT, OutOfWork, limit_now, spend

Amount = Any  # a whole number, or a `Sum` of unknowns
Flag = Sum
Read = Callable[[Amount], int]
Why = Ban | Callable[[Read], Ban]
Counts = dict[Piece, Amount]

# A space's cells are its pieces, then these. A marker is Terror, or on an EC Sabotage.
SUPPORT, MARKERS, CASH = 13, 14, 15
MOST = 20  # of anything in one space
MOST_CASH = Pool.CASH.size

# What a solution pays for each thing that makes it a less likely reading of the board.
ODD, UNLIKELY, BROKEN = 1, 20, 100
EFFORT = 0.5  # for an engine's `cheapest`, under the default limit


def cells_of(stack: Stack) -> list[Amount]:
    return [*stack[:14], stack.terror + stack.sabotage, *map(stack.cash_of, FACTIONS)]


def nothing(amount: Amount) -> bool:
    """Whether an amount is known to be 0 without solving."""
    return isinstance(amount, int) and not amount


class Step(NamedTuple):
    """An action to take if `when` comes out above 0. Within a phase, low ranks go first."""

    when: Amount
    action: Callable[..., object]
    arguments: tuple[Any, ...]
    rank: Amount

    def take(self, turn: Turn, read: Read) -> None:
        """An unknown is passed as its value, and a mapping as each of its keys so many times."""

        def known(given: Any) -> Any:
            if isinstance(given, dict):
                return tuple(thing for thing, count in given.items() for _ in range(read(count)))
            return read(given) if isinstance(given, Sum) else given

        self.action(turn, *map(known, self.arguments))


class Ledger:
    """Conditions read the board as it stood at the start of the phase; `commit` ends the phase.

    A `lenient` ledger may break, at a price, each condition that is given a reason. One with `gifts`
    lets the players give Resources and Cash on the way to that board.
    """

    def __init__(
        self, turn: Turn, faction: Faction, *, lenient: bool = False, gifts: Position | None = None
    ) -> None:
        self.programme = Programme()
        self.turn, self.faction, self.lenient, self.gifts = turn, faction, lenient, gifts
        self.cells = [cells_of(stack) for stack in turn.spaces]
        self.resources: list[Amount] = list(turn.resources)
        self.aid: Amount = turn.aid
        self.yes: Flag = self.count(1, 1)
        self.pact: Flag = self.yes if Card.PACT_OF_CARACAS in turn.capabilities else ~self.yes
        self.phases: list[list[Step]] = [[]]
        self.prices: list[Amount] = []
        self.rules: dict[Why, Flag] = {}
        self.plenty: set[Pool] = set()  # pools that there is no need to take pieces off the map for
        self.taken: dict[tuple[Space, Piece], Amount] = defaultdict(int)  # in all phases
        self._changes: dict[tuple[Space, int], list[Amount]] = defaultdict(list)

    # Unknowns and conditions

    def flag(self) -> Flag:
        return self.count(1)

    def count(self, most: int = MOST, least: int = 0) -> Amount:
        return self.programme.unknown(least, most)

    def share(self, amount: Amount, most: int = MOST) -> Amount:
        """An unknown part of an amount."""
        if isinstance(amount, int):
            return self.count(min(most, amount)) if amount > 0 else 0
        part = self.count(most)
        self.need(part <= amount)
        return part

    def need(self, condition: Any, *when: Flag, why: Why | None = None) -> None:
        if condition is True:
            return
        if why and self.lenient:
            if why not in self.rules:
                self.rules[why] = self.flag()
                self.prices.append(BROKEN * self.rules[why])
            when = (*when, ~self.rules[why])
        self.programme.require(condition, when)

    def only_with(self, flag: Flag, count: Amount) -> None:
        """A count is above 0 just when a flag is set."""
        self.need(count >= flag)
        self.need(count == 0, ~flag)

    def ends_as(self, amount: Amount, wanted: int, why: Why, price: int) -> None:
        """Compare with the recorded board. A lenient ledger pays `price` for each unit that it is out."""
        self.need(amount == wanted, why=why)
        if self.lenient and (amount == wanted) is not True:
            gap = self.count(4 * TRACK_MAX)
            self.need(gap >= amount - wanted)
            self.need(gap >= wanted - amount)
            self.prices.append(price * gap)

    def some(self, amount: Amount) -> Flag:
        """Whether an amount is above 0."""
        if isinstance(amount, int):
            return self.yes if amount > 0 else ~self.yes
        flag = self.flag()
        self.need(amount >= 1, flag)
        self.need(amount <= 0, ~flag)
        return flag

    def only_if(self, flag: Flag, amount: Amount) -> Amount:
        """The amount if the flag is set, or else 0."""
        if isinstance(amount, int):
            return amount * flag if amount else 0
        result = self.count(MOST, -MOST)
        self.need(result == amount, flag)
        self.need(result == 0, ~flag)
        return result

    def least(self, one: Amount, other: Amount) -> Amount:
        if isinstance(one, int) and isinstance(other, int):
            return min(one, other)
        result, above = self.count(2 * TRACK_MAX, -2 * TRACK_MAX), self.some(one - other)
        self.need(result == other, above)
        self.need(result == one, ~above)
        return result

    def table(self, amount: Amount, values: Mapping[int, int]) -> Amount:
        """The value for an amount, which is one of a run of keys."""
        if isinstance(amount, int):
            return values[amount]
        rises = [(key, values[key] - values[below]) for below, key in pairwise(values)]
        return values[min(values)] + sum(rise * self.some(amount - key + 1) for key, rise in rises if rise)

    def halved(self, amount: Amount) -> Amount:
        if isinstance(amount, int):
            return amount // 2
        half = self.count()
        self.need(amount == 2 * half + self.flag())
        return half

    # Reading the board

    def at(self, space: Space, *cells: int) -> Amount:
        return sum(self.cells[space][cell] for cell in cells)

    def total(self, *cells: int) -> Amount:
        return sum(self.at(space, *cells) for space in SPACES)

    def __getitem__(self, space: Space) -> Any:
        """A `Stack` of amounts. The model's sums and comparisons, such as `lead`, work on it unchanged."""
        return Stack(*self.cells[space][:SUPPORT])

    def size(self, pool: Pool) -> int:
        return pool.size - self.turn.out_of_reach[pool]

    # Changing it

    def add(self, space: Space, cell: int, amount: Amount) -> None:
        if not nothing(amount):
            self._changes[space, cell].append(amount)

    def take(self, space: Space, piece: Piece, count: Amount) -> None:
        """Pieces that are removed, turned over or driven off, and so may be the ones with the Cash."""
        self.add(space, piece, -count)
        self.taken[space, piece] += count

    def after(self, space: Space, *cells: int) -> Amount:
        """As `at`, with the changes that this phase has made so far."""
        return self.at(space, *cells) + sum(sum(self._changes.get((space, cell), ())) for cell in cells)

    def pay(self, amount: Amount) -> None:
        self.resources[self.faction] -= amount
        why = ban(f"{self.faction} has too few Resources to pay for all of it", "3.1")
        self.need(self.resources[self.faction] >= 0, why=why)

    def send(self, origin: Space, destination: Space, cell: int, amount: Amount) -> None:
        self.add(origin, cell, -amount)
        self.add(destination, cell, amount)

    def flip(self, space: Space, piece: Piece, count: Amount) -> None:
        self.add(space, piece, -count)
        self.add(space, other_side(piece), count)

    def gain(self, amount: Amount) -> None:
        self.resources[self.faction] = self.least(self.resources[self.faction] + amount, TRACK_MAX)

    def step(self, when: Amount, action: Callable[..., object], *arguments: Any, rank: Amount = 0) -> None:
        if not nothing(when):
            self.phases[-1].append(Step(when, action, arguments, rank))

    def commit(self) -> None:
        changed = {cell for _, cell in self._changes}
        for (space, cell), amounts in self._changes.items():
            now = self.count(2, -2) if cell == SUPPORT else self.count()
            self.need(now == self.cells[space][cell] + sum(amounts))
            self.cells[space][cell] = now
        touched = {space for space, _ in self._changes}
        self._changes.clear()
        for space in sorted(touched):
            for faction in FACTIONS:
                self.need(self.at(space, CASH + faction) <= MOST_CASH * self[space].units(faction))
        # A piece can be freed and placed again within a phase, so a pool is a price here, not a limit.
        for pool in sorted({PIECES[cell].pool for cell in changed if cell < SUPPORT}):
            over = self.count()
            self.need(
                self.total(*(piece for piece in PIECES if piece.pool is pool)) <= self.size(pool) + over
            )
            self.prices.append(UNLIKELY * over)
        self.phases.append([])

    # Solving

    def solve(self, engine: Engine, effort: float = EFFORT) -> Read | None:
        """The values of a cheap solution, or None if it is proven that there is no solution."""
        self.programme.cost = sum(self.prices, Sum({}))
        spend(2 * len(self.programme.conditions))  # most of it went on stating them
        try:
            values = engine.cheapest(self.programme, effort * max(1, (limit_now() or 0) / SEARCH_LIMIT))
        except OutOfEffort:
            raise OutOfWork("the search for a player's turn stopped at its limit") from None
        if values is None:
            return None
        return lambda amount: amount if isinstance(amount, int) else amount.value(values)

    def rule_out(self, read: Read) -> None:
        """Leave out at least one of a solution's steps from now on, or add one."""
        whens = [step.when for phase in self.phases for step in phase]
        self.need(sum(~self.some(when) if read(when) else self.some(when) for when in whens) >= 1)
