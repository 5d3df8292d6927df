"""Limits on a search, counted in steps of work and never in seconds, so that an answer repeats.

Whatever runs inside `allowance` is charged to it, however deeply it is nested. Outside one, as in `decide`,
nothing is counted and nothing is cut short. A step is some 25 microseconds of work.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

Progress = Callable[[int, int], object]
SEARCH_LIMIT = 200_000  # steps, unless the user allows more
REPORT_EVERY = 10_000  # steps


class SearchLimit(Exception):
    """A search gave up, so it proves nothing."""


class OutOfWork(SearchLimit):
    """The allowance ran out, so a higher limit would go further."""


@dataclass(slots=True)
class Meter:
    """All the steps that one command has taken, of its `limit`."""

    limit: int
    stop: int  # the count at which the search now running must end
    progress: Progress | None
    used: int = 0
    cut_short: bool = False  # whether any search has run out


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)
_progress: ContextVar[Progress | None] = ContextVar("progress", default=None)


def spend(steps: int) -> None:
    """Charge for some work. It raises `OutOfWork` past the allowance."""
    if meter := _meter.get():
        meter.used += steps
        if meter.used > meter.stop:
            meter.cut_short = True
            raise OutOfWork("the search stopped at its limit")
        if meter.progress and meter.used % REPORT_EVERY < steps:
            meter.progress(meter.used, meter.limit)


def report(done: int, total: int) -> None:
    """Tell of progress in work whose size is known beforehand, and which so needs no allowance."""
    if progress := _progress.get():
        progress(done, total)


@contextmanager
def part_of(done: int, total: int) -> Iterator[None]:
    """Report the work inside as the next of `total` equal parts."""
    outer = _progress.get()
    with reporting(lambda steps, limit: outer and outer(done * 100 + 99 * steps // limit, total * 100)):
        yield


def limit_now() -> int | None:
    """The limit of the command that is running, if it has one."""
    return meter.limit if (meter := _meter.get()) else None


@contextmanager
def allowance(steps: int) -> Iterator[Meter]:
    """Allow so many steps, or what is left of an allowance around this one if that is less."""
    if meter := _meter.get():
        outer, meter.stop = meter.stop, min(meter.stop, meter.used + steps)
        try:
            yield meter
        finally:
            meter.stop = outer
        return
    meter = Meter(steps, steps, _progress.get())
    token = _meter.set(meter)
    try:
        yield meter
    finally:
        _meter.reset(token)
        if meter.progress and meter.used >= REPORT_EVERY:
            meter.progress(steps, steps)


@contextmanager
def share(part: float) -> Iterator[None]:
    """Allow a part of what is left, so that one search can't starve those after it."""
    if meter := _meter.get():
        with allowance(int((meter.stop - meter.used) * part)):
            yield
    else:
        yield


@contextmanager
def reporting(progress: Progress) -> Iterator[None]:
    """Call `progress(steps, limit)` now and then in each long search, and with equal numbers at its end."""
    token = _progress.set(progress)
    try:
        yield
    finally:
        _progress.reset(token)
