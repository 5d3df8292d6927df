"""Two engines that solve the same statement, and return the same sorted ties."""

from functools import cache

from ...model.names import Names
from .hybrid import Hybrid
from .problem import Engine

ENGINE_NAMES = Names("engine", {"cp-sat": "cp-sat", "hybrid": "hybrid"})


class _LazyCpSat:
    """OR-Tools takes most of a second to import, which a turn with nothing to choose never pays."""

    name = "cp-sat"
    ranks_lists = True

    def __getattr__(self, method: str) -> object:
        from .cp_sat import CpSat

        return getattr(CpSat(), method)


@cache
def engine_named(name: "str | Engine") -> Engine:
    if not isinstance(name, str):
        return name
    return Hybrid() if ENGINE_NAMES.find(name) == "hybrid" else _LazyCpSat()  # pyright: ignore[reportReturnType]
