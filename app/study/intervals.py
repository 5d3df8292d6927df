"""Estimates with 95% confidence intervals, from running totals."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import TypedDict

Z = NormalDist().inv_cdf(0.975)
FEWEST_FOR_NORMAL = 30  # under this, the normal interval for a mean is too narrow to print


class Estimate(TypedDict):
    """Each is None when there are too few games to say."""

    value: float | None
    low: float | None
    high: float | None


def _estimate(*numbers: float) -> Estimate:
    value, low, high, *_ = *(round(number, 6) + 0.0 for number in numbers), None, None, None
    return {"value": value, "low": low, "high": high}


def rate(hits: int, trials: int) -> Estimate:
    """Wilson's score interval, which holds up at rates near 0 and 1."""
    if not trials:
        return _estimate()
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    half = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    return _estimate(hits / trials, centre - half, centre + half)


def paired_change(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a rate between paired trials, with Agresti and Min's interval."""
    if not pairs:
        return _estimate()
    centre = (gained - lost) / (pairs + 2)
    half = Z * sqrt(gained + lost + 1 - (gained - lost) * centre) / (pairs + 2)
    return _estimate((gained - lost) / pairs, max(-1, centre - half), min(1, centre + half))


@dataclass
class Mean:
    """Of whole numbers, so that the totals are exact."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def estimate(self) -> Estimate:
        if not self.count:
            return _estimate()
        mean = self.total / self.count
        if self.count < FEWEST_FOR_NORMAL:
            return _estimate(mean)
        half = Z * sqrt((self.count * self.squares - self.total**2) / (self.count - 1)) / self.count
        return _estimate(mean, mean - half, mean + half)
