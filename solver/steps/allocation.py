"""Sharing out cubes, Guerrillas or Resources, stated as an integer programme.

An allocation has a `Slot` for each space or route. A slot's value says how many pieces it gives, gets
or removes. Rules local to a slot bar some values, `Limit`s link the slots, and `Level`s rank the results.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

from ...graph.spaces import CITIES, ECS, Space
from ...model.errors import IllegalMove
from ...model.turn import Turn
from ..engines.problem import Engine, Problem, Row, Rows, Vector
from ..work import spend
from .objectives import Objective, Plan
from .records import Allot, Overruling, Step

Solution = tuple[Any, ...]  # a value for each slot
_Entry = tuple[tuple[Any, ...], Any, Vector, Vector]  # a value's keys, itself, its uses and its scores
Effect = tuple[Space, int, int]  # a space, an index into its Stack, and the change


class Slot(Protocol):
    """A NamedTuple of all that its methods depend on, so that its table can be kept. Values are sortable.

    One with many forms may have a `plain` property: the simplest slot that has the same table.
    """

    @property
    def space(self) -> Space: ...

    def values(self) -> Iterable[Any]:
        """Its domain, with the values that `bar` rules out, so that a misplay can be named."""
        ...

    def bar(self, value: Any, /) -> str | None:
        """The rule that a value breaks, if any: a `Ban` if it is the game's, and not only the chart's."""

    def uses(self, value: Any, /) -> Vector:
        """What a value adds to each Limit."""
        ...

    def keys(self, value: Any, /) -> tuple[Any, ...]:
        """For each Level but the last, what that Level settles. The first is the goals reached."""
        ...

    def effects(self, value: Any, /) -> Iterable[Effect]: ...

    def goal_text(self, goal: Any, /) -> str:
        """A first key in words; empty if it is no goal."""
        ...

    def text(self, value: Any, /) -> str:
        """A value in words; empty if it does nothing."""
        ...


def plain_space(space: Space) -> Space:
    """For a `plain` slot, whose table asks only whether its space is an EC."""
    return ECS[0] if space.is_ec else CITIES[0]


class Limit(NamedTuple):
    name: str
    low: int
    high: int
    unit: str = ""  # what it counts, in the plural, if a plan can run short of that


Level = tuple[Objective, ...]  # in order


class Allocation(NamedTuple):
    """The first Level picks the goals, which are drawn. Later ones pick the way there, with one more draw.

    Each Level is solved for every tie of the one before, so none looks ahead to the next (8.1.3),
    and with the earlier Levels' objectives ahead of its own, so none gives up what they have won.
    `draw` replaces the second draw's equal chances.
    """

    step: Step
    slots: Sequence[Slot]
    limits: Sequence[Limit]
    levels: tuple[Level, ...]
    draw: Callable[[Turn, "Allocation", list[Solution]], Solution] | None = None

    def goals_text(self, goals: tuple[Any, ...]) -> str:
        return _joined(slot.goal_text(goal) for slot, goal in zip(self.slots, goals, strict=True))

    def text(self, solution: Solution) -> str:
        return _joined(slot.text(value) for slot, value in zip(self.slots, solution, strict=True))

    def plan(self, solution: Solution) -> Plan:
        return list(zip(self.slots, solution, strict=True))

    def tables(self) -> list["Table"]:
        return [legal_table(getattr(slot, "plain", slot), self.levels) for slot in self.slots]

    @property
    def objectives(self) -> list[Objective]:
        """In order, less any that spares ECs where no EC could be drawn."""

        def bears(objective: Objective) -> bool:
            values = [(slot, value) for slot in self.slots for value in slot.values() if not slot.bar(value)]
            return bool(objective.total(values))

        return [
            objective
            for level in self.levels
            for objective in level
            if not objective.spares_ecs or bears(objective)
        ]


def _joined(parts: Iterable[str]) -> str:
    return "; ".join(part for part in parts if part) or "nothing"


class Table(NamedTuple):
    """A slot's legal values as a tree: a Level's rows, and for each of its keys the next Level's tree."""

    rows: Rows
    given: "_Given | None"


def table_of(
    slot: Slot, levels: Sequence[Level], values: Sequence[Any], uses: Callable[[Any], Vector] | None = None
) -> Table:
    """`uses` stands in for the slot's own, where there are more Limits than it knows of."""
    lines = [
        (objective.count, -1 if objective.least else 1) if isinstance(slot, objective.of) else (None, 0)
        for level in levels
        for objective in level
    ]
    entries, uses = [], uses or slot.uses
    for value in values:
        scores = []
        for count, sign in lines:
            scores.append(sign * count(slot, value) if count else 0)
        entries.append((slot.keys(value), value, uses(value), tuple(scores)))
    return _shared(type(slot), tuple(entries), tuple(accumulate(map(len, levels))))


@lru_cache(maxsize=1024)
def _shared(kind: type, entries: tuple[_Entry, ...], widths: Vector) -> Table:
    """Most slots that differ come to the same table. Two kinds' values may be equal and yet not alike."""
    return _tree(entries, widths, 0)


def _tree(entries: Sequence[_Entry], widths: Vector, depth: int) -> Table:
    """A Level's rows score on its first `widths[depth]` objectives: its own, and all before them."""
    if depth + 1 == len(widths):
        return Table(Rows(map(_row, map(itemgetter(1, 2, 3), entries))), None)
    width, rows, groups = widths[depth], {}, {}
    for entry in entries:
        keys, _, uses, scores = entry
        rows[keys[depth], uses, scores[:width]] = None
        groups.setdefault(keys[depth], []).append(entry)
    return Table(Rows(map(_row, rows)), _Given(groups, widths, depth + 1))


_row = partial(tuple.__new__, Row)


class _Given(dict[Any, Table]):
    """The next Level's tree for each key. Few keys are ever drawn, so each is made when it is asked for."""

    def __init__(self, groups: dict[Any, list[Any]], widths: Vector, depth: int) -> None:
        self.groups, self.widths, self.depth = groups, widths, depth

    def __missing__(self, key: Any) -> Table:
        self[key] = table = _tree(self.groups[key], self.widths, self.depth)
        return table


@lru_cache(maxsize=2048, typed=True)
def legal_table(slot: Slot, levels: tuple[Level, ...]) -> Table:
    return table_of(slot, levels, [value for value in slot.values() if not slot.bar(value)])


def ties(engine: Engine, allocation: Allocation, tables: Sequence[Table]) -> list[tuple[Any, ...]]:
    """The keys of every optimum of one Level; none if the Limits can't be met."""
    keys, choosing, choices, fixed = [], [], [], []
    for rows, _ in tables:
        if not rows:
            return []
        if len(rows) > 1:
            choosing.append(len(keys))
            choices.append(rows)
        else:  # it has nothing to choose, and only uses up some of each Limit
            fixed.append(rows[0].uses)
        keys.append(rows[0].key)
    bounds = []
    for _, low, high, _ in allocation.limits:
        index, used = len(bounds), 0
        for uses in fixed:
            used += uses[index]
        bounds.append((low - used, high - used))
    if not choices:
        return [tuple(keys)] if all(low <= 0 <= high for low, high in bounds) else []
    if not (optimum := engine.solve(Problem(choices, bounds))) or not fixed:
        return optimum.ties if optimum else []
    found = []
    for tie in optimum.ties:
        for place, index in enumerate(choosing):
            keys[index] = tie[place]
        found.append(tuple(keys))
    return found


def ways(
    engine: Engine, allocation: Allocation, tables: Sequence[Table], keys: Sequence[Any]
) -> list[Solution]:
    """Every best solution that has these keys at the Level that `tables` are for."""
    below, only = [], []
    for index, (_, given) in enumerate(tables):
        if given is None:
            return [tuple(keys)]
        below.append(table := given[keys[index]])
        if len(table.rows if table.given is None else table.given.groups) == 1:
            only.append(table.rows[0].key)
    # With one key each, a Level has nothing to settle, and the Level above has shown it feasible.
    if len(only) == len(below):
        return ways(engine, allocation, below, only) if below else [()]
    found = []
    for tie in ties(engine, allocation, below):
        found += ways(engine, allocation, below, tie)
    return found


def allocate(turn: Turn, allocation: Allocation) -> Plan:
    """Solve and draw, and return each slot with its value."""
    lapse = turn.engine
    if plan := isinstance(lapse, Overruling) and lapse.step == allocation.step and lapse.plan(turn):
        return allocation.plan(plan)
    tables = allocation.tables()
    spend(2 + len(tables) // 4)
    goal_sets = turn.listing(lambda: ties(turn.engine, allocation, tables))
    if not goal_sets:
        raise IllegalMove(f"{allocation.step} has no legal plan for what was picked")
    mark = len(turn.log or ())
    name = allocation.step.name
    goals = turn.tie(
        name, goal_sets, allocation.goals_text if len(allocation.levels) > 1 else allocation.text
    )
    found = turn.listing(lambda: ways(turn.engine, allocation, tables, goals))
    if allocation.draw and len(found) > 1:
        chosen = allocation.draw(turn, allocation, found)
    else:
        chosen = turn.tie(f"{name}, the way", found, allocation.text)
    if turn.log is not None:
        turn.log.insert(mark, Allot(allocation.step, turn.fork(), allocation, goal_sets, found, chosen))
    return allocation.plan(chosen)
