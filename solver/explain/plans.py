"""Setting another plan for an allocation beside its optimum."""

from collections.abc import Iterable
from itertools import combinations, product
from typing import Any

from ...graph.spaces import Space
from ..engines.problem import Engine
from ..steps.allocation import Allocation, Effect, Solution, ways
from ..steps.records import Allot
from ..work import spend
from .causes import Cause

Cells = dict[tuple[Space, int], int]  # a change for each space and index into its Stack
_PAIRS = 4_000  # the most pairs of values tried for two slots


def _excess(allocation: Allocation, plan: Solution) -> list[tuple[str, int]]:
    """Each Limit that a plan breaks, and by how much."""
    uses = zip(*(slot.uses(value) for slot, value in zip(allocation.slots, plan, strict=True)), strict=True)
    sums = zip(allocation.limits, map(sum, uses), strict=True)
    return [(one.name, over) for one, used in sums if (over := max(one.low - used, used - one.high)) > 0]


def _bars(allocation: Allocation, plan: Solution) -> list[str]:
    pairs = zip(allocation.slots, plan, strict=True)
    return [f"{slot.text(value) or slot.space}: {bar}" for slot, value in pairs if (bar := slot.bar(value))]


def shortfall(allot: Allot, plan: Solution, engine: Engine) -> str | None:
    """The first objective on which a plan falls short. Later Levels are judged given its own goals."""
    allocation = allot.allocation
    tables, optimum = allocation.tables(), allot.chosen
    for depth, level in enumerate(allocation.levels):
        ours, best = allocation.plan(plan), allocation.plan(optimum)
        for objective in level:
            if short := objective.total(best) - objective.total(ours):
                if objective.show:  # it lists spaces, of which only those that differ matter
                    ours, best = [one for one in ours if one not in best], [o for o in best if o not in ours]
                name, has, could = objective.name, objective.shown(ours), objective.shown(best)
                if short < 0:
                    return None
                if objective.spares_ecs:
                    return "it draws on an EC that ties with a City or Province (8.2)"
                return f'on "{name}" it has {has}, where the best has {could}'
        if depth + 1 == len(allocation.levels) or _bars(allocation, plan) or _excess(allocation, plan):
            break
        keys = [slot.keys(value)[depth] for slot, value in zip(allocation.slots, plan, strict=True)]
        optimum = ways(engine, allocation, tables, keys)[0]
        tables = [t.given[key] for t, key in zip(tables, keys, strict=True) if t.given is not None]
    return None


def _goals_missed(allot: Allot, plan: Solution) -> str:
    allocation = allot.allocation
    if len(allocation.levels) < 2:
        return ""
    rows = zip(allocation.slots, allot.chosen, plan, strict=True)
    missed = [
        slot.goal_text(slot.keys(best)[0])
        for slot, best, ours in rows
        if slot.keys(best)[0] > slot.keys(ours)[0]
    ]
    return "; ".join(filter(None, missed))


def misplanned(allot: Allot, plan: Solution, engine: Engine) -> Cause:
    """The objective, local rules and Limits that a recorded plan breaks."""
    allocation, step = allot.allocation, allot.step
    faults = _bars(allocation, plan)
    faults += [f'it is {over} outside the limit "{name}"' for name, over in _excess(allocation, plan)]
    if short := shortfall(allot, plan, engine):
        missed = _goals_missed(allot, plan)
        faults.insert(0, f"{short} (it misses: {missed})" if missed else short)
    rows = [row for row in zip(allocation.slots, plan, allot.chosen, strict=True) if row[1] != row[2]]
    ours, best = ("; ".join(filter(None, (row[0].text(row[side]) for row in rows))) for side in (1, 2))
    contrast = f"The record has {ours or 'nothing'} where the chart has {best or 'nothing'}."
    fault = faults[0] if faults else "no draw of its origins gives this plan"
    return Cause(step, f"At {step}, {fault}. {contrast}", details=tuple(faults[1:]))


def _summed(effects: Iterable[Effect]) -> Cells:
    cells: Cells = {}
    for space, field, change in effects:
        cells[space, field] = cells.get((space, field), 0) + change
    return cells


def fitted(allot: Allot, residue: Cells) -> tuple[Solution, int]:
    """The plan, good or bad, that best accounts for a residue, and how much of it that is.

    It changes one or two slots at a time for as long as that helps: a guess, which a replay then tests.
    """
    allocation = allot.allocation
    slots = allocation.slots
    effects = [{value: _summed(slot.effects(value)) for value in slot.values()} for slot in slots]
    plan, left = list(allot.chosen), dict(residue)

    def moved(changes: Iterable[tuple[int, Any]]) -> Cells:
        cells = dict(left)
        for index, value in changes:
            for sign, effect in ((1, effects[index][plan[index]]), (-1, effects[index][value])):
                for cell, change in effect.items():
                    cells[cell] = cells.get(cell, 0) + sign * change
        return cells

    def rank(changes: tuple[tuple[int, Any], ...]) -> tuple[int, int, int]:
        missed = sum(map(abs, moved(changes).values()))
        if missed > now[0]:
            return missed, 0, 0
        trial = tuple(dict(changes).get(index, value) for index, value in enumerate(plan))
        return missed, sum(over for _, over in _excess(allocation, trial)), len(_bars(allocation, trial))

    singles = [[(index, value) for value in table] for index, table in enumerate(effects)]
    reach = [{cell for effect in table.values() for cell in effect} for table in effects]
    pairs = [
        pair
        for a, b in combinations(range(len(slots)), 2)
        if reach[a] & reach[b] and len(singles[a]) * len(singles[b]) <= _PAIRS
        for pair in product(singles[a], singles[b])
    ]
    start = sum(map(abs, residue.values()))
    now = (start, 0, 0)
    while True:
        spend((sum(map(len, singles)) + len(pairs)) // 4)
        changes = min([(change,) for row in singles for change in row], key=rank)
        if rank(changes) >= now and pairs:
            changes = min(pairs, key=rank)
        if (better := rank(changes)) >= now:
            return tuple(plan), start - now[0]
        left, now = moved(changes), better
        for index, value in changes:
            plan[index] = value
