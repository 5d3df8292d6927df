"""The `hybrid` engine: ranks lists directly, and searches allocations exactly."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, product
from operator import itemgetter, mul
from typing import Any, ClassVar, NamedTuple

from ..work import spend
from . import highs_programme
from .problem import Optimum, Problem, Row, Rows, Vector
from .programme import Programme

TRIALS_A_STEP = 150
Entry = tuple[int, int, list[Any]]  # a packed use, its best packed score, and the keys that have it


def _bits(reach: int) -> int:
    """A field wide enough for any sum from -reach to reach. Whole bytes, so that packed rows get reused."""
    return (reach.bit_length() + 8) // 8 * 8


@cache
def _places(length: int, bits: int) -> Vector:
    """Weights that pack a vector into one integer, so that adding or comparing two is one operation."""
    return tuple(1 << (bits * place) for place in reversed(range(length)))


def _unpack(packed: int, length: int, bits: int) -> Vector:
    half, places = 1 << (bits - 1), _places(length, bits)
    packed += half * sum(places)
    return tuple([packed // place % (2 * half) - half for place in places])


class _Packed(NamedTuple):
    entries: list[Entry]  # the best score first
    least: int  # the least and most of each use
    most: int
    has_favourite: bool  # whether one use scores above all others


class _Table(dict[tuple[int, int], _Packed]):
    """One variable's rows, packed for each pair of widths that has been asked for."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.names, self.uses, self.scores = zip(*rows, strict=True)
        self.use_reach: int = max(map(abs, chain((0,), *self.uses)))
        self.score_reach: int = max(map(abs, chain((0,), *self.scores)))
        if isinstance(rows, Rows):
            rows.kept = self

    def __missing__(self, bits: tuple[int, int]) -> _Packed:
        by_use, by_score = _places(len(self.uses[0]), bits[0]), _places(len(self.scores[0]), bits[1])
        best: dict[int, Entry] = {}
        for key, uses, scores in zip(self.names, self.uses, self.scores, strict=True):
            use, score = sum(map(mul, uses, by_use)), sum(map(mul, scores, by_score))
            known = best.get(use)
            if known is None or score > known[1]:
                best[use] = (use, score, [key])
            elif score == known[1] and key not in known[2]:
                known[2].append(key)
        entries = sorted(best.values(), key=itemgetter(1), reverse=True)
        columns = list(zip(*self.uses, strict=True))
        least, most = sum(map(mul, map(min, columns), by_use)), sum(map(mul, map(max, columns), by_use))
        self[bits] = packed = _Packed(
            entries, least, most, len(entries) == 1 or entries[0][1] > entries[1][1]
        )
        return packed


def _layers(tables: list[_Packed], floor: int, ceiling: int, guards: int) -> list[dict[int, int]]:
    """After each table, the best score for each sum of uses that can still end within bounds."""
    # Every field of `used + floor` and `ceiling - used` keeps its guard bit while the tables
    # still to come can bring that sum within bounds.
    floor, ceiling = floor + sum(map(itemgetter(2), tables)), ceiling - sum(map(itemgetter(1), tables))
    layer = {0: 0}
    layers = [layer]
    for entries, least, most, _ in tables:
        floor, ceiling = floor - most, ceiling + least
        earlier, layer = layer.items(), {}
        for use, score, _ in entries:
            low, high = floor + use, ceiling - use
            for before, so_far in earlier:
                if (before + low) & (high - before) & guards == guards:
                    used = before + use
                    if used not in layer or so_far + score > layer[used]:
                        layer[used] = so_far + score
        layers.append(layer)
    return layers


def _paths(tables: list[_Packed], layers: list[dict[int, int]], top: int) -> list[tuple[Any, ...]]:
    """Every distinct choice of keys that reaches the top score, found backwards."""
    endings: dict[int, list[tuple[Any, ...]]] = {
        use: [()] for use, score in layers[-1].items() if score == top
    }
    for index in reversed(range(len(tables))):
        earlier, layer, entries = layers[index].get, layers[index + 1], tables[index].entries
        longer: dict[int, list[tuple[Any, ...]]] = {}
        for used, tails in endings.items():
            total = layer[used]
            for use, score, keys in entries:
                if earlier(used - use) == total - score:
                    grown = longer.setdefault(used - use, [])
                    for key in keys:
                        grown += map((key,).__add__, tails)
        # Different uses can share a key, so different paths can spell the same keys.
        endings = {used: tails if len(tails) == 1 else list(set(tails)) for used, tails in longer.items()}
    return endings[0]


def _best_row(rows: Sequence[Row], bounds: Sequence[tuple[int, int]]) -> Optimum | None:
    for index, (low, high) in enumerate(bounds):
        rows = [row for row in rows if low <= row.uses[index] <= high]
    if not rows:
        return None
    top = max(map(itemgetter(2), rows))
    return Optimum(top, sorted({(row.key,) for row in rows if row.scores == top}))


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
        """Dynamic programming over the sums of uses: exact, since tables interact only through them."""
        if len(problem.tables) == 1:
            return _best_row(problem.tables[0], problem.bounds)
        given = [getattr(rows, "kept", None) or _Table(rows) for rows in problem.tables]
        lows, highs = zip(*problem.bounds, strict=True) if problem.bounds else ((), ())
        uses = sum([table.use_reach for table in given]) + max(map(abs, (0, *lows, *highs)))
        bits = use_bits, score_bits = _bits(uses), _bits(sum([table.score_reach for table in given]))
        tables, places = [table[bits] for table in given], _places(len(lows), use_bits)
        guards = sum(places) << (use_bits - 1)
        floor, ceiling = guards - sum(map(mul, lows, places)), guards + sum(map(mul, highs, places))
        length = len(given[0].scores[0])
        if all(map(itemgetter(3), tables)):  # often each can simply have its best
            used, scores, keys = zip(*[table.entries[0] for table in tables], strict=True)
            if (sum(used) + floor) & (ceiling - sum(used)) & guards == guards:
                return Optimum(_unpack(sum(scores), length, score_bits), sorted(product(*keys)))
        # With those that take first, and those that only give after them, far fewer sums stay in reach.
        order = sorted(range(len(tables)), key=[table.most for table in tables].__getitem__, reverse=True)
        tables = [tables[index] for index in order]
        layers = _layers(tables, floor, ceiling, guards)
        spend(2 + sum(map(mul, map(len, layers), [len(table.entries) for table in tables])) // TRIALS_A_STEP)
        if not layers[-1]:
            return None
        top = max(layers[-1].values())
        ties = _paths(tables, layers, top)
        if len(order) > 1:
            ties = map(itemgetter(*sorted(range(len(order)), key=order.__getitem__)), ties)
        return Optimum(_unpack(top, length, score_bits), sorted(ties))
