"""Solving an allocation again with a wish as one more Limit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...graph.spaces import SPACES
from ...model.actions import Action
from ...model.language.conditions import Condition, Controlling, Doing, Having, Shifting, Standing, Where
from ...model.language.kinds import ANY_PIECE, IN_PLAY, OF_FACTION, Kinds
from ...model.stack import Stack
from ..engines.problem import Engine
from ..steps.allocation import Effect, Limit, Slot, Solution, table_of, ties, ways
from ..steps.records import Allot
from .causes import Cause
from .granting import present, span_of
from .plans import shortfall

_FAR = 60  # beyond any count in a plan
_SUPPORT = frozenset({"support"})
Effects = Sequence[Effect]


class Bound(NamedTuple):
    """What `amount`, summed over a plan's slots, must come to."""

    amount: Callable[[Effects], int]
    low: int
    high: int = _FAR

    def of(self, slot: Slot, value: Any) -> int:
        return self.amount(list(slot.effects(value)))

    def total(self, slots: Sequence[Slot], plan: Solution) -> int:
        return sum(map(self.of, slots, plan))


def _net(where: Where, kinds: Kinds, effects: Effects) -> int:
    return sum(change for space, field, change in effects if space in where and Stack._fields[field] in kinds)


def _flow(where: Where, kinds: Kinds, sign: int) -> Callable[[Effects], int]:
    """How many arrive, or with a `sign` of -1 leave."""
    return lambda effects: sum(max(0, sign * _net((space,), kinds, effects)) for space in where)


def _bounds(condition: Condition, allot: Allot) -> list[Bound]:
    """All that a plan must meet for a condition to hold when the step is done; none if it has no say."""
    turn = allot.turn
    match condition:
        case Doing() if not condition.things.cash:
            return _done(condition, allot)
        case Having(where, things) if not things.cash and len(where) == 1:
            (low, high, _), there = span_of(condition, turn.start), present(turn, where, things)
            return [Bound(partial(_net, where, things.kinds), low - there, min(high - there, _FAR))]
        case Controlling((space,) as where, faction) if faction:
            own, others = IN_PLAY & OF_FACTION[faction], IN_PLAY - OF_FACTION[faction]
            lead = turn.spaces[space].lead(faction)
            return [Bound(lambda effects: _net(where, own, effects) - _net(where, others, effects), 1 - lead)]
        case Standing((space,) as where, levels):
            now = turn.spaces[space].support
            return [Bound(partial(_net, where, _SUPPORT), min(levels) - now, max(levels) - now)]
        case Shifting(where, toward) if toward is None or toward > 0:
            return [Bound(_flow(where, _SUPPORT, 1), 1)]
    return []


def _done(doing: Doing, allot: Allot) -> list[Bound]:
    where, kinds, turn = doing.where, doing.things.kinds, allot.turn
    low, high, _ = span_of(doing, turn.start)
    high, hostile = min(high, _FAR), IN_PLAY - OF_FACTION[turn.op.faction]
    if doing.effect is None:
        hits = _flow(where, hostile, -1)
        gains = _flow(where, ANY_PIECE | _SUPPORT, 1)
        if doing.action:
            return [Bound(hits if doing.action == Action.ASSAULT else gains, 1)]
        return [Bound(lambda effects: any(space in where and change for space, _, change in effects), 1)]
    if doing.effect in ("remove", "hit"):
        return [Bound(_flow(where, kinds & hostile, -1), low, high)]
    if doing.effect not in ("move", "bring"):
        return []
    arriving, leaving = _flow(where, kinds, 1), _flow(doing.origin, kinds, -1)
    if SPACES in (where, doing.origin):
        return [Bound(arriving if doing.origin == SPACES else leaving, low, high)]
    slots = allot.allocation.slots
    if any(
        len({space for space, _, _ in slot.effects(value)}) > 1 for slot in slots for value in slot.values()
    ):
        return [Bound(lambda effects: min(arriving(effects), leaving(effects)), low, high)]
    # A plan for cubes says what each space gets or gives, and not which goes where.
    return [Bound(arriving, low), Bound(leaving, low, high)]


def best_with(allot: Allot, condition: Condition, denied: bool, engine: Engine) -> Cause | None:
    """How the best plan with a condition, or without it, falls short. None if the step has no say in it."""
    allocation, step, slots = allot.allocation, allot.step, allot.allocation.slots
    bounds = _bounds(condition, allot)
    if not bounds or not all(any(b.of(slot, v) for slot in slots for v in slot.values()) for b in bounds):
        return None
    # To be false, one bound must fail on one side.
    sides = [
        [Bound(one, *side)] for one, low, high in bounds for side in ((-_FAR, low - 1), (high + 1, _FAR))
    ]
    cases = [case for case in sides if case[0].low <= case[0].high] if denied else [bounds]
    optimum = f"The optimum: {allocation.text(allot.chosen)}"
    if any(all(b.low <= b.total(slots, allot.chosen) <= b.high for b in case) for case in cases):
        if len(bounds) == 1 or denied:
            return None
        text = f"At {step}, those cubes do leave and arrive; the chart does not say which goes where."
        return Cause(step, text, details=(optimum,))
    if plans := [plan for case in cases for plan in _solved(allot, case, engine)]:
        objectives = allocation.objectives
        plan = max(plans, key=lambda plan: [one.total(allocation.plan(plan)) for one in objectives])
        short, tie = shortfall(allot, plan, engine), "it is as good as the optimum, but was not drawn"
        beside = (f"The best with it: {allocation.text(plan)}", optimum)
        text = f"At {step}, solved again with this as a constraint: {short or tie}."
        return Cause(step, text, "" if short else "8.2", beside)
    if bar := next(filter(None, (_in_the_way(slots, bound) for case in cases for bound in case)), None):
        return Cause(step, f"{step} rules it out: {bar}.", details=(optimum,))
    limits = "; ".join(limit.name for limit in allocation.limits)
    text = f"At {step}, no plan with this keeps every space's rules and the limits ({limits})."
    return Cause(step, text, details=(optimum,))


def _solved(allot: Allot, bounds: Sequence[Bound], engine: Engine) -> list[Solution]:
    """One best plan within some bounds, if there is any."""
    limits = [Limit("the wish", bound.low, bound.high) for bound in bounds]
    allocation = allot.allocation._replace(limits=[*allot.allocation.limits, *limits])
    tables = [
        table_of(
            slot,
            allocation.levels,
            [value for value in slot.values() if not slot.bar(value)],
            lambda value, slot=slot: (*slot.uses(value), *(bound.of(slot, value) for bound in bounds)),
        )
        for slot in allocation.slots
    ]
    return [ways(engine, allocation, tables, goals)[0] for goals in ties(engine, allocation, tables)[:1]]


def _in_the_way(slots: Sequence[Slot], bound: Bound) -> str | None:
    """The rule of a single slot that keeps a bound out of reach, whatever the Limits."""
    amounts = [[(bound.of(slot, value), slot.bar(value)) for value in slot.values()] for slot in slots]
    for sign, needed in ((1, bound.low), (-1, -bound.high)):
        most = [max((sign * amount for amount, bar in row if not bar), default=0) for row in amounts]
        beyond = [
            (sign * amount - top, bar)
            for row, top in zip(amounts, most, strict=True)
            for amount, bar in row
            if bar and sign * amount > top
        ]
        if sum(most) < needed and beyond:
            return min(beyond, key=lambda pair: abs(sum(most) + pair[0] - needed))[1]
    return None
