"""An integer programme as plain data: bounded whole numbers, and linear conditions that flags enforce."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class OutOfEffort(Exception):
    """The solver stopped before it had a solution, or a proof that there is none."""


class Sum:
    """Unknowns, by number, each times a weight, plus a constant. Comparing one gives a `Condition`.

    A flag is a sum of one unknown that is 0 or 1, or `~` of such a sum.
    """

    __slots__ = ("constant", "weights")

    def __init__(self, weights: dict[int, int], constant: int = 0) -> None:
        self.weights, self.constant = weights, constant

    def value(self, values: Sequence[int]) -> int:
        return self.constant + sum([values[unknown] * weight for unknown, weight in self.weights.items()])

    def __add__(self, other: "Sum | int") -> "Sum":
        if isinstance(other, int):
            return Sum(self.weights, self.constant + other) if other else self
        weights = self.weights.copy()
        for unknown, weight in other.weights.items():
            weights[unknown] = weights.get(unknown, 0) + weight
        return Sum(weights, self.constant + other.constant)

    def __mul__(self, factor: int) -> "Sum":
        return Sum(
            {unknown: weight * factor for unknown, weight in self.weights.items()}, self.constant * factor
        )

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Sum":
        return self * -1

    def __sub__(self, other: "Sum | int") -> "Sum":
        return self + -other

    def __rsub__(self, other: int) -> "Sum":
        return -self + other

    def __invert__(self) -> "Sum":
        return 1 - self

    def __eq__(self, other: Any) -> Any:
        return Condition(self - other, exact=True)

    def __le__(self, other: "Sum | int") -> "Condition":
        return Condition(self - other)

    def __ge__(self, other: "Sum | int") -> "Condition":
        return Condition(other - self)

    def __lt__(self, other: "Sum | int") -> "Condition":
        return self <= other - 1

    def __gt__(self, other: "Sum | int") -> "Condition":
        return self >= other + 1


class Condition(NamedTuple):
    """While every flag in `when` is set, `amount` is at most 0, or if `exact` is 0."""

    amount: Sum
    exact: bool = False
    when: tuple[Sum, ...] = ()

    def holds(self, values: Sequence[int]) -> bool:
        amount = self.amount.value(values)
        return amount == 0 or (amount < 0 and not self.exact) or not all(f.value(values) for f in self.when)


@dataclass
class Programme:
    """Give each unknown a value within its bounds, so that every condition holds, at a low `cost`."""

    bounds: list[tuple[int, int]] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    cost: Sum = field(default_factory=lambda: Sum({}))

    def unknown(self, least: int, most: int) -> Sum:
        self.bounds.append((least, most))
        return Sum({len(self.bounds) - 1: 1})

    def require(self, condition: Condition | bool, when: Iterable[Sum] = ()) -> None:
        if isinstance(condition, bool):
            condition = Condition(Sum({}, not condition))
        self.conditions.append(Condition(condition.amount, condition.exact, tuple(when)))
