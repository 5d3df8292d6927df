"""The `hybrid` engine: ranks lists directly, and searches allocations exactly."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any, ClassVar

from ..work import spend
from . import highs_programme
from .problem import Optimum, Problem, Row, Rows, Vector
from .programme import Programme

TRIALS_A_STEP = 150
Entry = tuple[int, int, list[Any]]  # a packed use, its best packed score, and the keys that have it
Bounds = Sequence[tuple[int, int]]


def _bits(reach: int) -> int:
    """A field wide enough for any sum from -reach to reach. Whole bytes, so that packed rows get reused."""
    return (reach.bit_length() + 8) // 8 * 8


def _pack(vector: Iterable[int], bits: int) -> int:
    """One integer, so that adding or comparing two vectors is one operation."""
    packed = 0
    for number in vector:
        packed = (packed << bits) + number
    return packed


def _unpack(packed: int, length: int, bits: int) -> Vector:
    half, numbers = 1 << (bits - 1), ()
    for _ in range(length):
        packed, field = divmod(packed + half, 2 * half)
        numbers = (field - half, *numbers)
    return numbers


def _leading(rows: Iterable[Row]) -> list[Row]:
    """Those with the best scores."""
    best, top = [], ()
    for row in rows:
        if row.scores == top:
            best.append(row)
        elif row.scores > top:
            best, top = [row], row.scores
    return best


# A table's entries, and the least and the most of each use.
Packed = tuple[list[Entry], int, int]


class _Table(dict[tuple[int, int], Packed]):
    """One variable's rows, packed for each pair of widths that has been asked for."""

    __slots__ = ("reach", "rows")

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = tuple(rows)
        self.reach: tuple[int, int] | None = None
        if isinstance(rows, Rows):
            rows.kept = self

    def measure(self) -> tuple[int, int]:
        """The greatest size of any use, and of any score."""
        _, uses, scores = zip(*self.rows, strict=True)
        self.reach = max(map(abs, chain((0,), *uses))), max(map(abs, chain((0,), *scores)))
        return self.reach

    def __missing__(self, bits: tuple[int, int]) -> Packed:
        use_bits, score_bits = bits
        best: dict[int, Entry] = {}
        for key, uses, scores in self.rows:
            use, score = _pack(uses, use_bits), _pack(scores, score_bits)
            known = best.get(use)
            if known is None or score > known[1]:
                best[use] = (use, score, [(key,)])
            elif score == known[1] and (key,) not in known[2]:
                known[2].append((key,))
        columns = list(zip(*map(itemgetter(1), self.rows), strict=True))
        least, most = _pack(map(min, columns), use_bits), _pack(map(max, columns), use_bits)
        self[bits] = packed = list(best.values()), least, most
        return packed


def _layers(tables: Sequence[Packed], floor: int, ceiling: int, guards: int) -> list[dict[int, int]]:
    """After each table, the best score for each sum of uses that can still end within bounds."""
    # Every field of `used + floor` and `ceiling - used` keeps its guard bit while the tables
    # still to come can bring that sum within bounds.
    for _, least, most in tables:
        floor, ceiling = floor + most, ceiling - least
    layer, trials = {0: 0}, 0
    layers = [layer]
    for entries, least, most in tables:
        floor, ceiling = floor - most, ceiling + least
        earlier, layer = layer, {}
        trials += len(earlier) * len(entries)
        for before, so_far in earlier.items():
            low, high = floor + before, ceiling - before
            for use, score, _ in entries:
                if (use + low) & (high - use) & guards == guards:
                    used = before + use
                    if used not in layer or so_far + score > layer[used]:
                        layer[used] = so_far + score
        layers.append(layer)
    spend(2 + trials // TRIALS_A_STEP)
    return layers


def _paths(tables: Sequence[Packed], layers: list[dict[int, int]], top: int) -> list[tuple[Any, ...]]:
    """Every choice of keys that reaches the top score, found backwards."""
    layer, endings = layers.pop(), {}
    for used in layer:
        if layer[used] == top:
            endings[used] = [()]
    for entries, _, _ in reversed(tables):
        earlier, longer = layers.pop(), {}
        for used in endings:
            total, tails = layer[used], endings[used]
            if len(tails) > 1:  # different uses can share a key, so different paths can spell the same keys
                tails = set(tails)
            for use, score, keys in entries:
                before = used - use
                if before in earlier and earlier[before] + score == total:
                    grown = longer.setdefault(before, [])
                    for key in keys:
                        for tail in tails:
                            grown.append(key + tail)
        layer, endings = earlier, longer
    return endings[0]


def _fits(uses: Sequence[int], bounds: Bounds) -> bool:
    for index, (low, high) in enumerate(bounds):  # noqa: SIM110
        if not low <= uses[index] <= high:
            return False
    return True


def _searched(given: list[_Table], bounds: Bounds) -> Optimum | None:
    """Dynamic programming over the sums of uses: exact, since tables interact only through them."""
    use_reach = score_reach = 0
    for table in given:
        reach = table.reach or table.measure()
        use_reach, score_reach = use_reach + reach[0], score_reach + reach[1]
    for low, high in bounds:
        use_reach += abs(low) + abs(high)
    bits = use_bits, score_bits = _bits(use_reach), _bits(score_reach)
    guards = floor = ceiling = 0
    for low, high in bounds:
        guards = (guards << use_bits) + (1 << (use_bits - 1))
        floor, ceiling = (floor << use_bits) - low, (ceiling << use_bits) + high
    # With those that take first, and those that only give after them, far fewer sums stay in reach.
    ranked = []
    for table in given:
        packed = table[bits]
        ranked.append((-packed[2], len(ranked), packed))
    ranked.sort()
    _, order, tables = zip(*ranked, strict=True)
    layers = _layers(tables, guards + floor, guards + ceiling, guards)
    if not layers[-1]:
        return None
    top = max(layers[-1].values())
    in_order = itemgetter(*map(order.index, range(len(order))))
    ties = sorted(set(map(in_order, _paths(tables, layers, top))))
    return Optimum(_unpack(top, len(given[0].rows[0].scores), score_bits), ties)


class Hybrid:
    name = "hybrid"
    ranks_lists = False
    highs: ClassVar[highs_programme.Highs | None] = None  # set in a browser, which has no OR-Tools

    def cheapest(self, programme: Programme, effort: float) -> list[int] | None:
        if Hybrid.highs:
            return highs_programme.cheapest(programme, effort, Hybrid.highs)
        from .cp_sat_programme import cheapest  # slow to import, and only a player's turn needs it

        return cheapest(programme, effort)

    def best(self, scores: Sequence[Vector]) -> list[int]:
        top = max(scores)
        return [index for index, score in enumerate(scores) if score == top]

    def solve(self, problem: Problem) -> Optimum | None:
        tables, bounds = problem
        if len(tables) == 1:
            best = _leading([row for row in tables[0] if _fits(row.uses, bounds)])
            return Optimum(best[0].scores, sorted({(row.key,) for row in best})) if best else None
        given = []
        for rows in tables:
            kept = getattr(rows, "kept", None)
            given.append(_Table(rows) if kept is None else kept)
        return _searched(given, bounds)
