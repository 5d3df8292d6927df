"""Timing decisions fairly, for `cubalibre bench` and the benchmarks."""

import gc
import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def cpu_ms(work: Callable[[], T]) -> tuple[float, T]:
    """The CPU time of all of the process's threads, and the result."""
    start = time.process_time()
    result = work()
    return (time.process_time() - start) * 1000, result


def forget() -> None:
    """Empty every cache of sub-problems, so that a position solved before is new again."""
    package = __name__.partition(".")[0]
    for name, module in list(sys.modules.items()):
        if name.startswith((f"{package}.model", f"{package}.solver")):
            for value in vars(module).values():
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
    gc.collect(1)
