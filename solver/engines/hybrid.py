"""The `hybrid` engine: ranks lists directly, and searches small allocations exactly."""

from collections.abc import Sequence
from typing import Any

from .problem import Optimum, Problem, Rows, Vector
from .programme import Programme

# Past this many trials of a row, CP-SAT is the quicker way.
SMALL = 300_000


def _bits(reach: int) -> int:
    """A field wide enough for any sum from -reach to reach. Whole bytes, so that packed rows get reused."""
    return (reach.bit_length() + 8) // 8 * 8


def _pack(vector: Sequence[int], bits: int) -> int:
    """One integer, so that adding or comparing two vectors is one operation."""
    packed = 0
    for value in vector:
        packed = (packed << bits) + value
    return packed


def _unpack(packed: int, length: int, bits: int) -> Vector:
    half, values = 1 << (bits - 1), []
    for _ in range(length):
        packed, value = divmod(packed + half, 2 * half)
        values.append(value - half)
    return tuple(reversed(values))


def _prepared(
    table: Rows, use_bits: int, score_bits: int
) -> tuple[list[tuple[int, int, list[Any]]], int, int]:
    """For each distinct use, its best score and the keys that have it; then the least and most used."""
    if known := table.kept.get((use_bits, score_bits)):
        return known
    best: dict[int, tuple[int, int, list[Any]]] = {}
    for row in table:
        use, score = _pack(row.uses, use_bits), _pack(row.scores, score_bits)
        if use not in best or score > best[use][1]:
            best[use] = (use, score, [row.key])
        elif score == best[use][1] and row.key not in best[use][2]:
            best[use][2].append(row.key)
    columns = list(zip(*(row.uses for row in table), strict=True))
    least, most = (_pack(list(map(end, columns)), use_bits) for end in (min, max))
    table.kept[use_bits, score_bits] = known = list(best.values()), least, most
    return known


class Hybrid:
    name = "hybrid"
    ranks_lists = False

    def cheapest(self, programme: Programme, effort: float) -> list[int] | None:
        from .cp_sat_programme import cheapest  # slow to import, and only a player's turn needs it

        return cheapest(programme, effort)

    def best(self, scores: Sequence[Vector]) -> list[int]:
        top = max(scores)
        return [index for index, score in enumerate(scores) if score == top]

    def solve(self, problem: Problem) -> Optimum | None:
        """Dynamic programming over the sums of uses: exact, since tables interact only through them."""
        given = [table if isinstance(table, Rows) else Rows(table) for table in problem.tables]
        uses, scores = map(sum, zip(*[table.reach for table in given], strict=True))
        use_bits = _bits(uses + max([abs(end) for ends in problem.bounds for end in ends], default=0))
        score_bits = _bits(scores)
        tables = [_prepared(table, use_bits, score_bits) for table in given]
        guards = _pack([1 << (use_bits - 1)] * len(problem.bounds), use_bits)
        # Every field of `used + floor` and `ceiling - used` keeps its guard bit while the tables
        # still to come can bring that sum within bounds.
        floor = guards - _pack([low for low, _ in problem.bounds], use_bits) + sum(t[2] for t in tables)
        ceiling = guards + _pack([high for _, high in problem.bounds], use_bits) - sum(t[1] for t in tables)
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
        return Optimum(_unpack(top, len(problem.tables[0][0].scores), score_bits), sorted(endings[0]))
