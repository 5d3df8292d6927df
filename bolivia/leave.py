"""Special Forces leaving a province that holds guerrillas (7.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from .dice import FACES, Check, Dice, ways_to_pass
from .errors import Refused
from .rulings import DEFAULTS, TRY_MODIFIER, Readings
from .units import MAX_FACTOR, MAX_UNITS, Kind, Measure, Unit

Order = tuple[Unit, ...]

# More than the second measure can total, so that it only ever breaks the aim's ties.
_AIM_WEIGHT = MAX_UNITS * MAX_FACTOR * FACES + 1


@dataclass(frozen=True)
class Departure:
    """`guerrillas` are those in the province being left."""

    units: Order
    guerrillas: tuple[Unit, ...]
    into_free_province: bool = False
    readings: Readings = DEFAULTS

    def __post_init__(self) -> None:
        if not self.units:
            raise Refused("no Special Forces are leaving: give at least one")
        if fixed := [unit.name for unit in self.units if unit.kind is Kind.TCG]:
            raise Refused(f"only Special Forces move (7.3): leave out {', '.join(fixed)}")

    @property
    def restricted(self) -> bool:
        """7.3 binds only a move from guerrillas to guerrillas."""
        return bool(self.guerrillas) and not self.into_free_province

    @property
    def strongest(self) -> Unit:
        return max(self.guerrillas, key=lambda unit: unit.factor)

    def check(self, factor: int, earlier_tries: int) -> Check:
        if not self.restricted:
            return Check(FACES)
        difference = factor - self.strongest.factor
        if self.readings[TRY_MODIFIER] == "die":
            return Check(difference, -earlier_tries)
        return Check(difference - earlier_tries)

    def checks(self, order: Order) -> dict[Unit, Check]:
        return {unit: self.check(unit.factor, earlier) for earlier, unit in enumerate(order)}

    def expected(self, order: Order, measure: Measure) -> Fraction:
        checks = self.checks(order)
        return sum((measure.of(unit) * checks[unit].chance for unit in order), Fraction())

    def odds(self, order: Order) -> dict[int, Fraction]:
        """The chance of each number of units getting out."""
        ways = ways_to_pass(tuple(check.faces for check in self.checks(order).values()))
        return {out: Fraction(count, sum(ways)) for out, count in enumerate(ways) if count}

    def resolve(self, order: Order, dice: Dice) -> list[Unit]:
        """The units that get out."""
        if not self.restricted:
            return list(order)
        checks = self.checks(order)
        return [unit for unit in order if dice.passes(f"{unit} tries to leave (7.3)", checks[unit])]


class BestOrders:
    """Every order of tries that is best for the aim and then for the other measure.

    Units of one factor are alike here, so they always try in the order given.
    """

    def __init__(self, departure: Departure, aim: Measure) -> None:
        self._departure = departure
        self._aim = aim
        self._best = cache(self._assign)
        self._count = cache(self._orders_of)

    def __len__(self) -> int:
        return self._count(self._departure.units)

    def __iter__(self) -> Iterator[Order]:
        """Those that keep nearest to the order given come first."""
        return self._orders(self._departure.units)

    def _gain(self, unit: Unit, tries_left: int) -> int:
        check = self._departure.check(unit.factor, len(self._departure.units) - tries_left)
        return check.faces * (_AIM_WEIGHT * self._aim.of(unit) + self._aim.other.of(unit))

    def _assign(self, waiting: Order) -> int:
        """The most that these units can gain from the last tries."""
        gains = [[self._gain(unit, left + 1) for left in range(len(waiting))] for unit in waiting]
        return _best_assignment(gains) if waiting else 0

    def _next_tries(self, waiting: Order) -> Iterator[tuple[Unit, Order]]:
        """Each unit that can try next without lowering the optimum, and those left after it."""
        for index, unit in enumerate(waiting):
            if any(earlier.factor == unit.factor for earlier in waiting[:index]):
                continue
            rest = waiting[:index] + waiting[index + 1 :]
            if self._gain(unit, len(waiting)) + self._best(rest) == self._best(waiting):
                yield unit, rest

    def _orders(self, waiting: Order) -> Iterator[Order]:
        if not waiting:
            yield ()
        for unit, rest in self._next_tries(waiting):
            yield from ((unit, *order) for order in self._orders(rest))

    def _orders_of(self, waiting: Order) -> int:
        return sum(self._count(rest) for _, rest in self._next_tries(waiting)) if waiting else 1


def _best_assignment(gains: Sequence[Sequence[int]]) -> int:
    """The highest total from giving each row a column of its own."""
    from ortools.graph.python.linear_sum_assignment import SimpleLinearSumAssignment

    assignment = SimpleLinearSumAssignment()
    for row, cells in enumerate(gains):
        for column, gain in enumerate(cells):
            assignment.add_arc_with_cost(row, column, -gain)
    if (status := assignment.solve()) != SimpleLinearSumAssignment.Status.OPTIMAL:
        raise RuntimeError(f"OR-Tools did not solve the order of tries: {status}")
    return -assignment.optimal_cost()
