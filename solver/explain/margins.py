"""Why nothing beats an allocation's plan: which objectives decided, the bound, and the runner-up.

Each is found by solving the allocation's own tables again, with one thing changed.
"""

from collections.abc import Sequence
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

from ...model.errors import Ban
from ..engines import engine_named
from ..engines.problem import Problem, Row, Vector
from ..steps.allocation import Allocation, Limit, Solution
from ..steps.objectives import Objective
from ..steps.records import Allot
from .statement import Statement, Tables, rows_of

Bounds = Sequence[tuple[int, int]]
_CUBES = ("Police", "Troops")
_ENGINE = engine_named("hybrid")  # exact, with whole numbers of any size


class Bound(NamedTuple):
    text: str
    short: str = ""  # for a brief; empty if nothing stood in the way


class Margins(NamedTuple):
    decided: list[bool]  # for each objective
    bound: Bound
    runner_up: str


def margins(allot: Allot) -> Margins:
    stated = Statement(allot)
    decided = [_decides(stated, index) for index in range(len(stated.objectives))]
    deciding = list(compress(range(len(decided)), decided))
    runners_up = filter(None, (_runner_up(stated, index) for index in reversed(deciding)))
    return Margins(decided, _bound(stated, decided), next(runners_up, "none, as no legal plan is worse."))


def _one_best(tables: Tables, bounds: Bounds) -> Solution | None:
    """A last objective gives each plan a number of its own, so that ties are not listed."""
    places = accumulate(map(len, tables), mul, initial=1)
    numbered = [
        [row._replace(scores=(*row.scores, -number * place)) for number, row in enumerate(rows)]
        for rows, place in zip(tables, places, strict=False)
    ]
    optimum = _ENGINE.solve(Problem(numbered, bounds))
    return optimum and optimum.ties[0]


def _decides(stated: Statement, index: int) -> bool:
    """Whether some plan that is as good on every earlier objective is worse on this one."""
    tables = stated.given(index)
    if all(len({row.scores[index] for row in rows}) == 1 for rows in tables):
        return False
    turned = [
        [Row(None, uses, (*scores[:index], -scores[index])) for _, uses, scores in rows] for rows in tables
    ]
    worst = _ENGINE.solve(Problem(turned, stated.bounds))
    return worst is not None and -worst.scores[index] < stated.best[index]


def _runner_up(stated: Statement, index: int) -> str | None:
    """The best plan that loses on this objective, and most like the chosen one; None if it looks the same."""
    tables = [
        [Row(key, (*uses, scores[index]), (*scores, key == value)) for key, uses, scores in rows]
        for rows, value in zip(stated.given(index), stated.chosen, strict=True)
    ]
    least = sum(min(row.scores[index] for row in rows) for rows in tables)
    plan = _one_best(tables, [*stated.bounds, (least, stated.best[index] - 1)])
    assert plan is not None, "the objective decided something"
    both = zip(stated.slots, plan, stated.chosen, strict=True)
    apart = [(slot, values) for slot, *values in both if len(set(map(slot.text, values))) > 1]
    if not apart:
        return None
    parts = [[(slot, values[side]) for slot, values in apart] for side in (0, 1)]
    theirs, ours = ("; ".join(filter(None, (slot.text(value) for slot, value in part))) for part in parts)
    lone = f"add {theirs}" if theirs else f"leave out {ours}"
    differs = f"{theirs}, instead of {ours}" if theirs and ours else lone
    objective = stated.objectives[index]
    compared = parts if objective.show else map(stated.allocation.plan, (plan, stated.chosen))
    return f'{differs}. It loses on "{objective.name}": {" against ".join(map(objective.shown, compared))}.'


def _bound(stated: Statement, decided: Sequence[bool]) -> Bound:
    """What stands in the way on the first goal that falls short: too few pieces, a rule, or a limit."""
    goals = [one for one in stated.allocation.levels[0] if not one.spares_ecs]
    best = tuple(stated.best[stated.objectives.index(goal)] for goal in goals)
    tables = [rows_of(getattr(slot, "with_plenty", lambda s=slot: s)(), goals) for slot in stated.slots]
    short = _first_above(_utmost(tables), best)
    if short is not None and not goals[short].show:
        more = f'More "{goals[short].name}"'
        # Every slot is at its best on the earlier goals, so a better plan must keep it there.
        tops = [max(row.scores[:short] for row in rows) for rows in tables]
        kept = [
            [row for row in rows if row.scores[:short] == top] for rows, top in zip(tables, tops, strict=True)
        ]
        for wish, choices in (more, tables), (f"{more}, with no loss on a higher priority,", kept):
            if bound := _shortage(stated, wish, choices, short, best[short] + 1):
                return bound
    if bound := _barred(stated, goals, best):
        return bound
    if short is None:
        names = ", then ".join(
            f'"{one.name}"' for one in compress(stated.objectives, decided) if one in goals
        )
        return Bound(f"No space has more to offer{names and f' on {names}'}.")
    if goals[short].show:
        return Bound(
            f'Nothing does better on "{goals[short].name}", even with the chart\'s restrictions lifted.'
        )
    claim = f'Doing better on "{goals[short].name}" would break a limit'
    return Bound(
        f"{claim}: {'; or '.join(limit.name for limit in _in_the_way(stated, tables))}.", f"{claim}."
    )


def _utmost(tables: Tables) -> Vector:
    """The totals if each slot had its best, whatever the limits."""
    return tuple(map(sum, zip(*(max(row.scores for row in rows) for rows in tables), strict=True)))


def _first_above(totals: Vector, best: Vector) -> int | None:
    return next(n for n in range(len(best)) if totals[n] != best[n]) if totals > best else None


def _in_the_way(stated: Statement, tables: Tables) -> list[Limit]:
    """The limits that some plan could break."""
    return [
        limit
        for index, limit in enumerate(stated.allocation.limits)
        if sum(max(row.uses[index] for row in rows) for rows in tables) > limit.high
        or sum(min(row.uses[index] for row in rows) for rows in tables) < limit.low
    ]


def _shortage(stated: Statement, wish: str, tables: Tables, goal: int, wanted: int) -> Bound | None:
    """Something of which even the thriftiest plan with so much of a goal needs more than there is.

    All other limits are lifted meanwhile, which can only make such a plan cheaper.
    """
    limits = stated.allocation.limits
    most = sum(max(row.scores[goal] for row in rows) for rows in tables)
    cubes = [n for n, limit in enumerate(limits) if limit.unit in _CUBES and limit.low == limit.high == 0]
    things = [("cubes", cubes)] if len(cubes) > 1 else []
    for unit, places in [*things, *((limit.unit, [n]) for n, limit in enumerate(limits) if limit.unit)]:
        costs = [{row.key: sum(row.uses[n] for n in places) for row in rows} for rows in tables]
        priced = [
            [Row(key, (scores[goal],), (-cost[key], -max(0, cost[key]))) for key, _, scores in rows]
            for rows, cost in zip(tables, costs, strict=True)
        ]
        plan = _one_best(priced, [(wanted, most)])
        assert plan is not None, "each slot at its best is such a plan"
        uses = [cost[value] for cost, value in zip(costs, plan, strict=True)]
        need = sum(use for use in uses if use > 0)
        have = sum(limits[n].high for n in places) + need - sum(uses)
        if need > have:
            claim = f"{wish} would take {need} {unit.removesuffix('s' * (need == 1))}"
            if places[0] in cubes:
                claim, detail = f"{claim}, and {have or 'none'} can come", goals_in(stated.allocation, plan)
            else:
                claim, detail = f"{claim}, and the limit is {have}", limits[places[0]].name
            return Bound(f"{claim} ({detail}).", f"{claim}.")
    return None


def goals_in(allocation: Allocation, plan: Solution) -> str:
    return allocation.goals_text(
        tuple((*slot.keys(value), value)[0] for slot, value in allocation.plan(plan))
    )


def _barred(stated: Statement, goals: Sequence[Objective], best: Vector) -> Bound | None:
    """The moves that the chart (8.0) bars, and that a better plan would make. The game's rules still hold."""
    tables = [
        rows_of(slot, goals, [value for value in slot.values() if not isinstance(slot.bar(value), Ban)])
        for slot in stated.slots
    ]
    if _utmost(tables) <= best:
        return None
    tables = [
        [row._replace(scores=(*row.scores, -bool(slot.bar(row.key)))) for row in rows]
        for slot, rows in zip(stated.slots, tables, strict=True)
    ]
    plan = stated.allocation.plan(_one_best(tables, stated.bounds) or stated.chosen)
    if (short := _first_above(tuple(goal.total(plan) for goal in goals), best)) is None:
        return None
    barred = [(slot, value, bar) for slot, value in plan if (bar := slot.bar(value))]
    moves = "; ".join(slot.text(value) or f"no change in {slot.space}" for slot, value, _ in barred)
    rules = ", and ".join(dict.fromkeys(bar for *_, bar in barred))
    return Bound(
        f'It could do better on "{goals[short].name}" with {moves}, but {rules}.',
        f"It could do better, but {rules}.",
    )
