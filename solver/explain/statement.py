"""A solved allocation as flat tables, one row for each value of each slot, to be asked further questions."""

from collections.abc import Sequence
from typing import Any

from ..engines.problem import Row
from ..steps.allocation import Slot, table_of
from ..steps.objectives import Objective
from ..steps.records import Allot
from ..work import spend

Tables = Sequence[Sequence[Row]]  # for each slot; a row's key is its value


def rows_of(
    slot: Slot, objectives: Sequence[Objective], values: Sequence[Any] | None = None
) -> Sequence[Row]:
    """Made as the engines' own tables are, with the objectives as one Level. By default, the legal values."""
    values = [value for value in slot.values() if not slot.bar(value)] if values is None else values
    spend(1 + len(values))
    return table_of(slot, [tuple(objectives)], values).rows


class Statement:
    """`best` holds the total of each objective, greater being better, in the plan that the engine gave."""

    def __init__(self, allot: Allot) -> None:
        self.allocation, self.chosen = allot.allocation, allot.chosen
        self.slots, self.objectives = self.allocation.slots, self.allocation.objectives
        self.tables: Tables = [rows_of(slot, self.objectives) for slot in self.slots]
        self.bounds = [(limit.low, limit.high) for limit in self.allocation.limits]
        self.best = tuple(one.total(self.allocation.plan(self.chosen)) for one in self.objectives)

    def given(self, index: int) -> Tables:
        """The rows left for an objective, once what the Levels before its own have settled is drawn."""
        depth = next(n for n, level in enumerate(self.allocation.levels) if self.objectives[index] in level)

        def settled(slot: Slot, value: Any) -> tuple[Any, ...]:
            return slot.keys(value)[:depth]

        return [
            [row for row in rows if settled(slot, row.key) == settled(slot, value)]
            for slot, rows, value in zip(self.slots, self.tables, self.chosen, strict=True)
        ]
