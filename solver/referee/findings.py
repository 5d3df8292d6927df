"""What `verify` has to say of a turn, once its verdict is in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ...model.changes import describe, differences, distance
from ...model.log import Answer
from ...model.turn import Deed
from ..deciding.decision import Decision, log_of
from ..engines.problem import Engine
from ..explain.causes import Cause
from ..rulings import RULINGS, read_rulings
from ..steps.records import Step
from ..work import SEARCH_LIMIT, OutOfWork, SearchLimit, allowance, limit_now, share
from .arrivals import End, arrivals, order_faults, retraced
from .blame.evident import misdeclared, unavailable, victory_fault
from .blame.lapses import accounts, against_declared, misrouted
from .blame.nearest import Searcher
from .blame.traces import miscounted, unlawful
from .cases import Case
from .giving import AS_IT_IS
from .how import caveats, how, laundered_for
from .player_turn.reasons import forbidden_special, why_illegal

_UNEXPLAINED = "No legal way to play this turn leads to this board."
_GUESS = "The refusal is sure, but this reason is a guess at the likeliest slip."
_PARTIAL = "The verdict is sure, but this account of it is partial: its search stopped at the limit."


class Finding(NamedTuple):
    """`Verdict` documents the fields."""

    reason: str
    step: str | None = None
    rule: str | None = None
    decision: Decision | None = None
    draws: tuple[str, ...] = ()
    nearest: Decision | None = None
    differences: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    limited: bool = False
    how: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    guess: bool = False


def undecided(stop: SearchLimit) -> Finding:
    return Finding(
        f"No way to this board was found, but {stop}, so there may be one.",
        limited=isinstance(stop, OutOfWork),
    )


def likeliest(
    case: Case, engine: Engine, end: End, fits: Callable[[End], bool]
) -> tuple[End, Decision, tuple[str, ...]]:
    """The way to an allowed turn with the fewest caveats. `fits` tells which other ends would do as well."""
    decision = retraced(case, engine, end)
    seldom = caveats(decision, gifts=end.gifts)
    if case.before.to_act in case.before.players and len(seldom) > end.gifts:
        with suppress(SearchLimit), share(0.7):
            for other in filter(fits, arrivals(case, engine, gifts=end.gifts, thorough=True)):
                way = retraced(case, engine, other)
                if len(fewer := caveats(way, gifts=end.gifts)) < len(seldom):
                    end, decision, seldom = other, way, fewer
                if len(seldom) <= end.gifts:
                    break
    return end, decision, seldom


def approval(case: Case, engine: Engine, end: End, fits: Callable[[End], bool]) -> Finding:
    is_player = case.before.to_act in case.before.players
    end, decision, seldom = likeliest(case, engine, end, fits)
    answers = [entry for entry in log_of(decision) if isinstance(entry, Answer) and entry.label != AS_IT_IS]
    # A player's own turn is found whole, so its "choices" are only the search's.
    draws = [_drawn(answer) for answer in answers if not is_player or answer.question.kind != "choice"]
    title = f"{decision}, then a Launder for {free}" if (free := laundered_for(decision)) else decision
    judge = "the rules allow" if is_player or not decision.faction else "its chart allows"
    if end.gifts:
        judge += ", with a player's gift or shift of Cash or Resources (1.5.1, 4.5.2)"
    elif seldom:
        judge += ", but only by what people seldom mean"
    return Finding(
        f"{title}, as {judge}.", decision=decision, draws=tuple(draws), how=how(decision), caveats=seldom
    )


def _drawn(answer: Answer) -> str:
    question = answer.question
    if question.kind == "die":
        effects = question.effects or ()
        faces = [str(face) for face, effect in enumerate(effects, 1) if effect == effects[answer.taken]]
        return f"Die, {question.prompt}: {' or '.join(faces)}"
    if question.kind == "choice":
        return f"{question.faction}'s choice, {answer}"
    chance = question.weights[answer.taken] if question.weights else f"1/{len(question.options)}"
    return f"Tie, {answer} (chance {chance})"


def refusal(case: Case, engine: Engine, reached: End | None, used: int = 0) -> Finding:
    """`reached` is an end with the recorded board but another turn order, if there is one.

    The search for a cause has the steps that the verdict has not `used`, and a quarter of the limit at least.
    """
    if fault := victory_fault(case):
        return Finding(f"{fault}.", "Victory", fault.rule)
    if reached:
        return _out_of_order(case, engine, reached)
    finding = Finding(_UNEXPLAINED)
    limit = limit_now() or SEARCH_LIMIT
    with allowance(max(limit - used, limit // 4)) as meter, suppress(OutOfWork):
        finding = _grounds(case, engine)
    if finding.guess:
        finding = finding._replace(reason=f"{finding.reason} {_GUESS}")
    if meter.cut_short:
        finding = finding._replace(reason=f"{finding.reason} {_PARTIAL}", limited=True)
    return finding


def _grounds(case: Case, engine: Engine) -> Finding:
    if fault := misdeclared(case) or unavailable(case, engine):
        return Finding(f"{fault}.", rule=fault.rule)
    if (faction := case.before.to_act) and faction in case.before.players:
        best, *rivals = why_illegal(case.before, faction, case.after, engine, case.declared)
        what = f"Not legal as {case.declared}" if case.declared else "Not a legal turn"
        reason = " ".join([f"{what}: {best.text}.", *(f"Or else {rival.text}." for rival in rivals)])
        return Finding(reason, rule=best.rule, guess=bool(rivals) or not best.exact)
    searcher = Searcher(case, engine)
    nearest = searcher.nearest()
    otherwise = nearest and against_declared(nearest, case.declared)
    if nearest is None or not (otherwise or distance(nearest.after, case.after)):
        return Finding("No draw of ties and dice leads to this board.", readings=_readings(searcher))
    with share(0.7):
        cause, sure = (otherwise, True) if otherwise else _blame(searcher, nearest)
    if cause:
        step, rule, reason = cause.step, cause.rule, " ".join([cause.text, *map(_sentence, cause.details)])
    else:
        (step, reason), rule = miscounted(nearest, case.after), ""
        sure = [cell.faction or cell for cell in differences(nearest.after, case.after)] == [nearest.faction]
    return Finding(
        reason,
        step and step.name,
        rule or (step and step.rule),
        nearest=nearest,
        differences=tuple(describe(case.after, nearest.after)),
        readings=_readings(searcher),
        guess=not sure,
    )


def _sentence(text: str) -> str:
    return text if text.endswith(".") else f"Also, {text}."


def _blame(searcher: Searcher, nearest: Decision) -> tuple[Cause | None, bool]:
    """Surest first: a misplay that gives the very board, a broken rule, another action, a near miss.

    With it comes whether it is more than a guess.
    """
    case, closest = searcher.case, None
    for account in accounts(searcher, nearest):
        if not account.gap:
            return account.cause(), True
        if closest is None or account.gap < closest.gap:
            closest = account
    if cause := unlawful(nearest, case.after):
        return cause, True
    gap = distance(nearest.after, case.after)
    barred = forbidden_special(case.before, nearest.operation, case.after, searcher.engine)
    deeds = _as_a_players_turn(case, searcher.engine) if gap > 2 or barred else []
    if barred and not deeds:
        return Cause(Step(barred.rule, "Special Activity", ""), f"{barred.text}."), False
    if deeds and all(deed[:3] != (nearest.action, nearest.event, nearest.operation) for deed in deeds):
        return misrouted(nearest, deeds[0]), True
    if closest and closest.gap * 2 < gap:
        cause = closest.cause()
        return cause._replace(text=f"{cause.text} That is not the only slip."), False
    return None, False


def _as_a_players_turn(case: Case, engine: Engine) -> list[Deed]:
    """What the recorded turn could legally have been, with no limit from the turn order."""
    before = case.before
    if before.to_act is None:
        return []
    start = before.evolve(players=before.players | {before.to_act}, first_eligible_did=None, next_card=None)
    free = Case(start, case.after)
    with suppress(SearchLimit), share(0.7):
        return [end.deed for end in arrivals(free, engine)]
    return []


def _out_of_order(case: Case, engine: Engine, end: End) -> Finding:
    names = order_faults(case, end.after)
    faults = [
        f"{name} should be {_plain(getattr(end.after, name))}, not {_plain(getattr(case.after, name))}"
        for name in names
    ]
    nearest = retraced(case, engine, end)
    reason = (
        f"The board is right for {nearest}, but the turn order after it is not (2.3): {'; '.join(faults)}."
    )
    return Finding(reason, "Turn order", "2.3", nearest=nearest, differences=tuple(faults))


def mislabelled(case: Case, engine: Engine, end: End, label: str) -> Finding:
    """For a turn of a game whose board is allowed, but not by the kind of action that the record names."""
    nearest = retraced(case, engine, end)
    reason = (
        f"The record calls this {label}, but only another kind of turn gives its board (2.3.4): {nearest}."
    )
    return Finding(reason, "Turn order", "2.3.4", nearest=nearest)


def _plain(value: Any) -> str:
    if isinstance(value, frozenset | tuple):
        return f"[{', '.join(map(str, sorted(value) if isinstance(value, frozenset) else value))}]"
    return "none" if value is None else str(value)


def _readings(searcher: Searcher) -> tuple[str, ...]:
    """Each single switch of a ruling under which the turn is found to be allowed."""
    case = searcher.case
    found, current, consulted = [], dict(case.before.rulings), set[str]()
    with suppress(SearchLimit), share(0.5):
        list(arrivals(case, searcher.engine, consulted=consulted))  # no other ruling could change the board
    for name, ruling in RULINGS.items():
        for reading in ruling.readings if name in consulted else ():
            if reading != current.get(name, ruling.default):
                rulings = read_rulings(current | {name: reading})
                other = replace(case, before=case.before.evolve(rulings=rulings))
                with suppress(SearchLimit), share(0.5):
                    if any(not order_faults(other, end.after) for end in arrivals(other, searcher.engine)):
                        found.append(f"{name}={reading}")
    return tuple(found)
