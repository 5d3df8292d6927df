"""The diamond, step and priority at which the turn that was drawn parted from a wish."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...graph.spaces import SPACES
from ...model.actions import OF_THE_ROUND, Action
from ...model.language.conditions import Condition, Doing, Taking
from ...model.language.kinds import pieces_in
from ...model.log import Act, Heading
from ...model.moves import space_of
from ...model.operation import OPERATIONS
from ..deciding.decision import Decision, log_of
from ..engines.problem import Engine
from ..flowchart.charts import CHARTS
from ..flowchart.dr.march import advance as dr_advance
from ..flowchart.govt.sweep import BRING
from ..flowchart.m26.march import advance as m26_advance
from ..flowchart.pact import PACT
from ..steps.records import Allot, Diamond, Note, Pick, Record, Step
from .causes import (
    ARROWS,
    Cause,
    answered,
    is_about,
    listing,
    lost,
    noted,
    records_in,
    special_passed_over,
    turned_from,
    won,
)
from .constraints import best_with
from .granting import Judge
from .means import operations_for

# The rules of causes that give way to any better one: what a step did instead, and that there is no step.
_IDLE, _EMPTY = "8.1", "8.1.3"
_ADVANCES = (dr_advance.step, m26_advance.step)


class Aim(NamedTuple):
    """A condition to bring about, or if `denied` to undo, and the engine that solves a step again for it."""

    condition: Condition
    denied: bool
    engine: Engine


def why_lacking(decision: Decision, aim: Aim, ways: Sequence[Doing]) -> list[Cause]:
    """What kept an aim from being reached by each of some `ways`, the nearest miss first."""
    log, condition = log_of(decision), aim.condition
    if isinstance(condition, Taking):
        return _not_taken(decision, condition, aim)
    taken = [way for way in ways if any(is_about(record, way.action) for record in records_in(log))]
    if decision.action == "event" and not (isinstance(condition, Doing) and condition.action):
        taken.insert(0, Doing(Action.EVENT, getattr(condition, "where", SPACES)))
    causes = [cause for way in dict.fromkeys((*taken, *ways)) for cause in _by_one_action(decision, way, aim)]
    telling = [cause for cause in dict.fromkeys(causes) if cause.rule != _EMPTY]
    return telling or causes[:1] or [_no_step(decision, Doing())]


def _not_taken(decision: Decision, taking: Taking, aim: Aim) -> list[Cause]:
    log = log_of(decision)
    if taking.side or decision.action == "event":
        return turned_from(log, Action.EVENT)
    if decision.operation is None:
        return turned_from(log, Action.PASS)
    assert decision.faction
    names = [one for one in Action if one not in OPERATIONS[decision.faction]]
    steps = [record for record in records_in(log) if any(is_about(record, name) for name in names)]
    return _in_the_steps(steps, Doing(decision.operation), aim) or [_no_step(decision, Doing())]


def _by_one_action(decision: Decision, doing: Doing, aim: Aim) -> list[Cause]:
    log, action = log_of(decision), doing.action
    if action == Action.LAUNDER:
        return [Cause(Step("8.1", "Non-player rules", ""), "A bot never Launders (8.1).")]
    if action == Action.PASS or (action == Action.EVENT and decision.action != "event"):
        return turned_from(log, action)
    steps = [r for r in records_in(log) if action in (None, Action.EVENT) or is_about(r, action)]
    causes = _in_the_steps([r for r in steps if _could_give(r.step, doing)], doing, aim)
    # An Operation does one thing in a space, so a step that took it for another is what stood in the way.
    for pick in (r for r in steps if isinstance(r, Pick) and not _could_give(r.step, doing)):
        if doing.space in pick.chosen and pick.step.gives:
            taken = f"{_quoted(pick.step)} takes {doing.space}, and a space is selected only once (3.1)."
            later = [r.step for r in steps[steps.index(pick) :]]
            causes = [*(cause for cause in causes if cause.step not in later), Cause(pick.step, taken)]
    if decision.faction is None:
        return causes or [_left_to_others(log, action)]
    if action in (None, Action.EVENT):
        if decision.action == "pass":
            return [*turned_from(log, Action.EVENT), *turned_from(log, Action.PASS), *causes]
        return causes or [_no_step(decision, doing)]
    assert action
    partners = operations_for(decision.faction, action)
    if decision.operation in partners or (decision.action == "event" and causes):
        is_taken = action in (*OPERATIONS[decision.faction], Action.CIVIC_ACTION, decision.special_activity)
        if causes or not decision.operation or is_taken:
            return causes or [_no_step(decision, doing)]
        return [special_passed_over(log, decision.operation, decision.special_activity, action)]
    if decision.action == "operation" and decision.operation is None and causes:  # a forced Special Activity
        return causes
    route = [cause for partner in partners or [Action.EVENT] for cause in turned_from(log, partner)]
    if partners and partners != (action,) and decision.operation:
        goes = f"{action} goes with {listing(partners, 'or')}, and the bot takes {decision.operation}."
        route[0] = route[0]._replace(text=goes, details=(route[0].text,))
    return route + causes


def _could_give(step: Step, doing: Doing) -> bool:
    if not (step.gives and doing.effect):
        return True
    if doing.effect != "place":
        return step.gives == {"flip": "flip", "remove": "Base"}.get(doing.effect)
    return step.gives in {"Base" if piece.is_base else "units" for piece in pieces_in(doing.things.kinds)}


def _no_step(decision: Decision, doing: Doing) -> Cause:
    if decision.faction is None:
        return _left_to_others(log_of(decision), None)
    last = [record for record in records_in(log_of(decision)) if record.step != PACT][-1].step
    if decision.action == "event":
        card = str(decision.before.card)
        return Cause(Step("5.1", card, ""), f"No choice that a bot makes in {card} does this.")
    box = CHARTS[decision.faction].boxes[decision.operation] if decision.operation else None
    step = Step(box.rule if box else last.rule, decision.operation or last.name, "")
    what = "this" if doing.effect or not doing.space else doing.space
    return Cause(step, f"No step that the bot reaches in {step} offers {what}.", _EMPTY)


def _left_to_others(log: Sequence[Any], action: Action | None) -> Cause:
    step = Step(action.rule if action and action in OF_THE_ROUND else "6.0", action or "Propaganda Round", "")
    first = next(entry for entry in log if isinstance(entry, Act))
    if first.name is not Heading.RESOURCES:
        return Cause(step, f"{first}.")
    return Cause(step, "No bot's step in this Round offers it; what a player chooses is up to the player.")


def _in_the_steps(records: Sequence[Record], doing: Doing, aim: Aim) -> list[Cause]:
    """A line or two for each step. Those at which the wish was in the running come first."""
    near: list[Cause] = []
    far: list[Cause] = []
    picks: dict[Step, list[Pick]] = {}
    for record in records:
        if isinstance(record, Pick):
            picks.setdefault(record.step, []).append(record)
    is_named = doing.action not in (None, Action.EVENT)
    for record in records:
        if isinstance(record, Allot):
            if cause := best_with(record, *aim):
                (near if len(cause.details) > 1 or doing.effect else far).append(cause)
            elif is_named and record.step not in picks and record.step != BRING:
                far.append(Cause(record.step, f"{_quoted(record.step)} has no goal that needs it (8.1.3)."))
        elif isinstance(record, Pick) and record is picks[record.step][0]:
            ran, causes = _in_a_pick(picks[record.step], doing)
            (near if ran else far).extend(causes)
        elif isinstance(record, Note) and is_named and record.idle:
            far.append(noted(record))
    # That a pick went the wish's way is idle talk beside the step at which it lost.
    return near + [cause for cause in far if not (near and cause.rule == _IDLE)]


def _quoted(step: Step) -> str:
    return f'{step}, "{step.text}",'


def _fits(candidate: Any, doing: Doing) -> bool:
    places = {space_of(candidate), getattr(candidate, "beside", None)}
    if doing.where != SPACES and places.isdisjoint(doing.where):
        return False
    if doing.effect not in ("hit", "remove"):
        return True
    if hits := getattr(candidate, "hits", ()):
        return any(piece.key in doing.things.kinds for piece in hits)
    target = getattr(candidate, "target", None)
    return target is None or any(piece.faction is target for piece in pieces_in(doing.things.kinds))


def _in_a_pick(picks: Sequence[Pick], doing: Doing) -> tuple[bool, list[Cause]]:
    """Whether the wish was ever in the running at one step's picks, and what became of it."""
    step = picks[0].step
    if step.picks_origin or step in _ADVANCES:
        if doing.origin != SPACES:
            doing = Doing(doing.action, doing.origin)
        elif not picks[0].best:
            return False, [Cause(step, f"{_quoted(step)} finds none.")]
        else:
            went = f"{_quoted(step)} goes from {listing(picks[0].chosen)}."
            return False, [Cause(step, went)] if step in _ADVANCES else []
    elif doing.origin != SPACES and doing.where == SPACES:
        chosen = [one for pick in picks for one in pick.chosen]
        return False, [Cause(step, f"{_quoted(step)} selects {listing(chosen) or 'nothing'}.")]
    if not doing.space and doing.effect in ("hit", "remove"):  # only where there is such a piece
        held = [
            s for s in doing.where if any(picks[0].turn.spaces[s][p] for p in pieces_in(doing.things.kinds))
        ]
        doing = replace(doing, where=tuple(held) or doing.where)
    for index, pick in reversed(list(enumerate(picks))):
        if rivals := [ranked for ranked in pick.ranked if _fits(ranked.candidate, doing)]:
            candidate = max(rivals, key=lambda one: (one.entry is not None, one.scores)).candidate
            if candidate in pick.chosen:
                amiss = Cause(step, f"{_quoted(step)} selects {candidate}, but that does not do it.", _IDLE)
                # Where more was wished, what stopped the step from taking the next.
                passed = [one.candidate for one in rivals if one.candidate not in pick.chosen]
                stops = [bar for later in picks[index + 1 :] for one, bar in later.barred if one in passed]
                amiss = amiss._replace(details=tuple(f"After that, {bar}." for bar in stops[:1]))
                return False, [amiss] if doing.effect else []
            causes = [lost(pick, candidate)._replace(rule="8.2" * (candidate in pick.best))]
            for later in picks[index + 1 : index + 2]:
                causes += [
                    Cause(step, f"After that, {bar}.") for one, bar in later.barred if one == candidate
                ]
            return True, causes
    barred = [(candidate, bar) for candidate, bar in picks[0].barred if _fits(candidate, doing)]
    if doing.space or not barred:
        return False, [lost(picks[0], candidate) for candidate, _ in barred[:1]]
    reasons = [bar for _, bar in barred]
    return False, [Cause(step, f"{step} finds no space: {'; or '.join(dict.fromkeys(reasons))}.")]


def turning_point(decision: Decision, judge: Judge, condition: Condition, so: bool) -> Record | None:
    """The last step that made a condition `so`, when it was not before."""
    sight, found, last = judge.first, None, None
    was = judge.held_at_first(condition)
    for entry in (*log_of(decision), None):
        sight = judge.after(sight, entry)
        if entry is None or isinstance(entry, Record):
            now = judge.holds(condition, sight, entry.turn if entry else decision.after, None)
            found, was = last if now == so != was else found, now
            # A pick within a space only finishes the step that it is part of.
            last = last if entry and entry.step.rule == "8.1.2" and last else entry
    return found


def why_so(decision: Decision, record: Record | None, aim: Aim) -> list[Cause]:
    """Why the bot did, at one step, what an aim is against."""
    records, condition = records_in(log_of(decision)), aim.condition
    whole = isinstance(condition, Doing) and condition == Doing(condition.action) and condition.action
    is_route = isinstance(condition, Taking) or whole in (Action.EVENT, Action.PASS, decision.operation)
    if record is None or is_route or isinstance(record, Diamond):
        diamonds = [one for one in records if isinstance(one, Diamond) and one.step != PACT]
        if not diamonds:
            by_rule = Cause(Step("6.0", "Propaganda Round", ""), "The Round's own rules do that.")
            return [] if decision.faction else [by_rule]
        if decision.action == "event":
            return [answered(diamonds[0])]
        # From the diamond that led there back to the first of the chart's own, and any arrows followed.
        arrows = [noted(one) for one in records if isinstance(one, Note) and one.step in ARROWS]
        return [*map(answered, diamonds[2:] or diamonds[-1:])][::-1] + arrows
    step = record.step
    if whole and whole == decision.special_activity:
        return [
            Cause(step, f"{whole} is the first of the box's Special Activities that achieves anything (8.1).")
        ]
    if isinstance(record, Allot) and (cause := best_with(record, *aim)):
        return [cause]
    if isinstance(record, Note):
        return [noted(record)]
    if not isinstance(record, Pick) or not record.chosen:
        return [Cause(step, f"{_quoted(step)} is the last step before it happens.")]
    spaces = getattr(condition, "where", SPACES)
    taken = next((one for one in record.chosen if space_of(one) in spaces), record.chosen[0])
    if others := [one for one in record.best if one not in record.chosen]:
        return [Cause(step, f"{_quoted(step)} draws {taken} from a tie with {listing(others)}.", "8.2")]
    edge = won(record, taken)
    return [Cause(step, f"{_quoted(step)} selects {taken}.", details=(f"{edge}.",) * bool(edge))]
