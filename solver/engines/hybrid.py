"""The `hybrid` engine: ranks lists directly, and searches small allocations exactly."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .problem import Optimum, Problem, Row, Vector

# Past this many trials of a row, CP-SAT is the quicker way.
SMALL = 300_000

# A vector is packed into one integer, so that adding or comparing two is one operation.
_USE_BITS = 12
_SCORE_BITS = 20
_GUARD = 1 << (_USE_BITS - 1)


def _pack(vector: Sequence[int], bits: int) -> int:
    packed = 0
    for value in vector:
        packed = (packed << bits) + value
    return packed


def _unpack(packed: int, length: int) -> Vector:
    half, values = 1 << (_SCORE_BITS - 1), []
    for _ in range(length):
        packed, value = divmod(packed + half, 2 * half)
        values.append(value - half)
    return tuple(reversed(values))


@lru_cache(maxsize=1024)  # full within a hundred games, so a long study takes no more memory
def _prepared(table: tuple[Row, ...]) -> tuple[list[tuple[int, int, list[Any]]], int, int]:
    """For each distinct use, its best score and the keys that have it; then the least and most used."""
    best: dict[int, tuple[int, int, list[Any]]] = {}
    for row in table:
        use, score = _pack(row.uses, _USE_BITS), _pack(row.scores, _SCORE_BITS)
        if use not in best or score > best[use][1]:
            best[use] = (use, score, [row.key])
        elif score == best[use][1] and row.key not in best[use][2]:
            best[use][2].append(row.key)
    columns = list(zip(*(row.uses for row in table), strict=True))
    return (
        list(best.values()),
        _pack(list(map(min, columns)), _USE_BITS),
        _pack(list(map(max, columns)), _USE_BITS),
    )


class Hybrid:
    name = "hybrid"

    def best(self, scores: Sequence[Vector]) -> list[int]:
        top = max(scores)
        return [index for index, score in enumerate(scores) if score == top]

    def solve(self, problem: Problem) -> Optimum | None:
        """Dynamic programming over the sums of uses: exact, since tables interact only through them."""
        tables = [_prepared(tuple(table)) for table in problem.tables]
        guards = _pack([_GUARD] * len(problem.bounds), _USE_BITS)
        # Every field of `used + floor` and `ceiling - used` keeps its guard bit while the tables
        # still to come can bring that sum within bounds.
        floor = guards - _pack([low for low, _ in problem.bounds], _USE_BITS) + sum(t[2] for t in tables)
        ceiling = guards + _pack([high for _, high in problem.bounds], _USE_BITS) - sum(t[1] for t in tables)
        layers: list[dict[int, int]] = [{0: 0}]
        trials = 0
        for rows, least, most in tables:
            floor, ceiling = floor - most, ceiling + least
            trials += len(rows) * len(layers[-1])
            if trials > SMALL:
                from .cp_sat import CpSat

                return CpSat().solve(problem)
            layer: dict[int, int] = {}
            for before, so_far in layers[-1].items():
                for use, score, _ in rows:
                    used = before + use
                    if (used + floor) & (ceiling - used) & guards == guards:
                        total = so_far + score
                        if used not in layer or total > layer[used]:
                            layer[used] = total
            if not layer:
                return None
            layers.append(layer)
        top = max(layers[-1].values())
        endings: dict[int, set[tuple[Any, ...]]] = {
            used: {()} for used, score in layers[-1].items() if score == top
        }
        for (rows, _, _), earlier, layer in zip(tables[::-1], layers[-2::-1], layers[::-1], strict=False):
            longer: dict[int, set[tuple[Any, ...]]] = {}
            for used, tails in endings.items():
                for use, score, keys in rows:
                    if earlier.get(used - use) == layer[used] - score:
                        longer.setdefault(used - use, set()).update(
                            [(k, *tail) for k in keys for tail in tails]
                        )
            endings = longer
        return Optimum(_unpack(top, len(problem.tables[0][0].scores)), sorted(endings[0]))
