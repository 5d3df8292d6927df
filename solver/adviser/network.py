"""The learned estimate, in pure Python. `training/fitting.py` has the same network as arrays.

Each space's facts pass through a small layer that all spaces share. What comes out is summed with the facts
of the board and the table, and read by the seat's own heads. A row of weights is one long integer with 32
bits to each number, so that Python adds a whole row at once, and to the same result on every machine.
"""

import json
import struct
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from importlib import resources
from itertools import pairwise
from math import fsum
from operator import getitem, mul
from typing import Any

from ...graph.spaces import SPACES, Space
from ...model.position import Position
from ...model.stack import Stack
from ...model.turn import Turn
from . import facts
from .facts import Knots

Weights = dict[str, Any]
SCALE = 1 << 10  # a weight in the file is this many times its value
STACKS_KEPT = 4096  # for each space
_REACH = 128  # no fact is further than this from 0
_SUM_BITS = 8 * facts.SUMS


class _Lanes:
    def __init__(self, width: int) -> None:
        self.layout = struct.Struct(f"<{width}I")
        self.signs = int.from_bytes(self.layout.pack(*[1 << 31] * width), "little")

    def packed(self, row: Iterable[int]) -> int:
        return int.from_bytes(self.layout.pack(*[n + (1 << 31) for n in row]), "little") - self.signs

    def rectified(self, packed: int) -> tuple[int, ...]:
        """The numbers, with 0 for each that is negative."""
        raised = packed + self.signs
        positive = raised & self.signs
        return self.layout.unpack(
            (raised & (positive - (positive >> 31))).to_bytes(self.layout.size, "little")
        )

    def tables(self, knots: Sequence[Knots], slopes: Iterable[Sequence[int]], scale: int) -> list[list[int]]:
        """For each fact, the row that each of its values adds. Negative values count from the end."""
        rows, tables = iter(slopes), []
        for points in knots:
            climb = [0]
            for low, high in pairwise(points):
                slope = self.packed(next(rows)) * scale
                climb += [climb[-1] + slope * step for step in range(1, high - low + 1)]
            whole = [0] * (_REACH + points[0]) + climb + [climb[-1]] * (_REACH - points[-1])
            tables.append(whole[_REACH:] + whole[:_REACH])
        return tables


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._inner, self._outer = inner, outer = (
            _Lanes(len(weights["bias"][0])),
            _Lanes(len(weights["base"])),
        )
        self._space = inner.tables(facts.SPACE_KNOTS, weights["space"], 1)
        self._bias = [inner.packed(row) for row in weights["bias"]]
        self._mix = [[outer.packed(row) for row in rows] for rows in weights["mix"]]
        self._base = outer.packed(weights["base"]) * SCALE
        slopes = iter(weights["whole"])
        self._board, self._lasting, self._table = (
            outer.tables(knots, slopes, SCALE)
            for knots in (facts.BOARD_KNOTS, facts.LASTING_KNOTS, facts.TABLE_KNOTS)
        )
        self._parts = [lru_cache(STACKS_KEPT)(partial(self._part, space)) for space in SPACES]
        self._cards = lru_cache(64)(self._lasting_row)
        self.head = lru_cache(1024)(self._head)

    def _part(self, space: Space, stack: Stack) -> int:
        """What a space adds to the outer layer, above its part of the board's totals."""
        inner = sum(map(getitem, self._space, facts.space_facts(space, stack)), self._bias[space])
        row = sum(
            [n * row for n, row in zip(self._inner.rectified(inner), self._mix[space], strict=True) if n]
        )
        return (row << _SUM_BITS) + int.from_bytes(bytes(facts.space_sums(space, stack)), "little")

    def _lasting_row(self, capabilities: Any, momentum: Any) -> int:
        return sum(map(getitem, self._lasting, facts.lasting_facts(capabilities, momentum)), self._base)

    def _head(self, seat: int, output: int, gates: tuple[float, ...]) -> tuple[tuple[int, ...], int]:
        *row, constant = (
            round(fsum(map(mul, gates, views))) for views in self.weights["heads"][seat][output]
        )
        return tuple(row), constant * SCALE**2

    def table_row(self, position: Position, seat: int, clock: facts.Clock) -> int:
        return sum(filter(None, map(getitem, self._table, facts.table_facts(position, seat, clock))))

    def features(self, board: Turn | Position, seat: int, table_row: int) -> tuple[int, ...]:
        total = sum([part(stack) for part, stack in zip(self._parts, board.spaces, strict=False)])
        sums = facts.Sums._make((total & (1 << _SUM_BITS) - 1).to_bytes(facts.SUMS, "little"))
        known = facts.board_facts(board, board.aid, board.us_alliance, sums, seat)
        start = (total >> _SUM_BITS) + table_row + self._cards(board.capabilities, board.momentum)
        return self._outer.rectified(sum(map(getitem, self._board, known), start))


def read(head: tuple[Sequence[int], int], features: Sequence[int]) -> float:
    return sum(map(mul, head[0], features), head[1]) / SCALE**3


@cache
def shipped() -> Network:
    return Network(json.loads((resources.files("cubalibre.solver.adviser") / "weights.json").read_bytes()))
