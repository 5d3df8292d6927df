"""How far a chance can be trusted, from the deals tried and from the estimate."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, pvariance

from .weighing import Weighed

_Z = 1.96
# In log-odds: of one chance, and of the gap between two turns' chances. docs/adviser.md has the method.
ESTIMATE_ERROR, GAP_ERROR = 0.8, 0.2
_LEAST_GAP = 0.005


def _sampling(values: Sequence[float]) -> float:
    return sqrt(pvariance(values) / max(1, len(values) - 1))


def _slope(one: Weighed) -> float:
    """How far its chance moves with the log-odds. A deal that ends the game needs no estimate."""
    return fmean(chance * (1 - chance) for chance in one.chances)


def error_of(one: Weighed) -> float:
    """The standard error: the truth is within it about two times in three."""
    # A few deals that all end the game alike don't show that every deal would.
    unseen = 1 / (len(one.ends) + 2) if len({end.spaces for end in one.ends if end.game_over}) > 1 else 0
    return hypot(_sampling(one.chances), ESTIMATE_ERROR * _slope(one), unseen)


def gap_error(one: Weighed, other: Weighed) -> float:
    """A 95% bound, since it decides whether one turn is called better."""
    gaps = [a - b for a, b in zip(one.chances, other.chances, strict=False)]
    return _Z * hypot(_sampling(gaps), GAP_ERROR * max(_slope(one), _slope(other)))


def is_clearly_better(one: Weighed, other: Weighed) -> bool:
    return one.chance - other.chance > max(_LEAST_GAP, gap_error(one, other))
