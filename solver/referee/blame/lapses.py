"""Accounts of a misplay: the turn played again with one diamond or step overruled."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from ....graph.spaces import Space
from ....model.actions import Action
from ....model.cards import Side
from ....model.changes import differences, distance
from ....model.errors import IllegalMove
from ....model.moves import space_of
from ....model.operation import OPERATIONS
from ....model.sequence import event_bar, pass_turn, play_event
from ....model.specials.declaring import SPECIALS
from ....model.turn import Deed, State, Turn
from ...deciding.decision import Decision, log_of
from ...explain.causes import (
    Cause,
    answered,
    is_about,
    listing,
    lost,
    records_in,
    special_passed_over,
    turned_from,
    won,
)
from ...explain.plans import Cells, fitted, misplanned
from ...flowchart.bot import Bot
from ...steps.allocation import Solution
from ...steps.priorities import Priorities, best
from ...steps.records import Allot, Overruling, Pick, Step
from ...work import OutOfWork, SearchLimit, share
from ..cases import Declared
from .nearest import QUICK, Searcher

_CALLS = 2_000
_RIVALS = 16  # the most candidates tried at one pick


class Account(NamedTuple):
    """`gap` is how much of the recorded board the account leaves unexplained."""

    gap: int
    cause: Callable[[], Cause]


@dataclass
class Lapse(Overruling):
    """In `state` it picks `instead`, or has `allotted`. It never picks `left_out`, nor beyond `only`.

    With `throughout`, no later step of its box picks `left_out` either.
    """

    step: Step
    state: State = ()
    instead: Any = None
    left_out: Any = None
    only: Sequence[Any] | None = None
    allotted: Solution | None = None
    throughout: bool = False
    calls: int = field(default=0, init=False)

    def __getattr__(self, name: str) -> Any:
        return getattr(QUICK, name)

    def overrules(self, step: Step) -> bool:
        return step == self.step or (self.throughout and step.rule == self.step.rule)

    def top(self, turn: Turn, priorities: Priorities, candidates: list[Any], bar: Any) -> list[Any]:
        self.calls += 1
        if self.calls > _CALLS:  # a pick that changes nothing could be repeated for ever
            raise SearchLimit("an overruled step went round in circles")
        if self.instead in candidates and self._strays(turn):
            return [self.instead]
        honest = turn.fork()
        honest.engine = QUICK
        if priorities.step != self.step:  # a later step, which is only kept from selecting the space
            return best(honest, priorities, [c for c in candidates if c is not self.left_out], bar)
        kept = [
            c
            for c in candidates
            if _place(c) != self.left_out and (self.only is None or _place(c) in self.only)
        ]
        return best(honest, priorities, kept, bar)

    def plan(self, turn: Turn) -> Solution | None:
        return self.allotted if self.allotted and self._strays(turn) else None

    def _strays(self, turn: Turn) -> bool:
        if turn.state() != self.state:
            return False
        turn.foreseen.clear()  # a look ahead drew these ties for the chart's play, which ends here
        return True


def _place(candidate: Any) -> Any:
    space = space_of(candidate)
    return candidate if space is None else space


@dataclass(frozen=True)
class EventBot(Bot):
    """Plays one side of the Event, or with none Passes, whatever its chart says."""

    side: Side | None = None

    def take_turn(self, turn: Turn) -> None:
        if self.side:
            play_event(turn, self.faction, self.side)
        else:
            pass_turn(turn, self.faction)


def accounts(searcher: Searcher, nearest: Decision) -> Iterator[Account]:
    """Each misplay that can be tried, the latest first, as the record is in reach until then."""
    cells = differences(nearest.after, searcher.case.after)
    suspects = {cell.space for cell in cells if cell.space is not None}
    fields = searcher.case.after.spaces[0]._fields
    residue: Cells = {
        (cell.space, fields.index(cell.field)): cell.new - cell.old
        for cell in cells
        if cell.space is not None and cell.field != "cash"
    }
    with suppress(OutOfWork), share(0.75):  # the rest is for the diamonds
        yield from _wrong_step(searcher, nearest, suspects, residue)
    yield from _wrong_special(searcher, nearest)
    yield from _wrong_action(searcher, nearest)


def _wrong_step(
    searcher: Searcher, nearest: Decision, suspects: set[Space], residue: Cells
) -> Iterator[Account]:
    records = records_in(log_of(nearest))
    for record in reversed(records):
        if isinstance(record, Allot):
            yield from _misallotted(searcher, nearest, record, residue)
        elif isinstance(record, Pick):
            picks = [other for other in records if isinstance(other, Pick) and other.step == record.step]
            for lapse, cause in _mispicks(record, picks, suspects):
                if (gap := _gap(searcher, lapse)) is not None:
                    yield Account(gap, cause)


def _gap(searcher: Searcher, lapse: Lapse) -> int | None:
    try:
        near = searcher.trying(engine=lapse)
    except IllegalMove:  # the step was handed a candidate that the rules bar
        return None
    return near and near.distance


def _misallotted(searcher: Searcher, nearest: Decision, allot: Allot, residue: Cells) -> Iterator[Account]:
    plan, gain = fitted(allot, residue)
    if gain > 0 and plan not in allot.ways:
        gap = _gap(searcher, Lapse(allot.step, allot.turn.state(), allotted=plan))
        if gap is None:  # the rules refuse the plan too, so it can't be played out
            gap = max(1, distance(nearest.after, searcher.case.after) - gain)
        yield Account(gap, lambda: misplanned(allot, plan, QUICK))


def _mispicks(
    pick: Pick, picks: Sequence[Pick], suspects: set[Space]
) -> Iterator[tuple[Lapse, Callable[[], Cause]]]:
    def suspect(candidate: Any) -> bool:
        places = {space_of(candidate), getattr(candidate, "origin", None)} - {None}
        return bool(places & suspects or not places) and getattr(candidate, "hits", True) != ()

    ranked = sorted(pick.ranked, key=lambda one: one.scores, reverse=True)
    rivals = [one.candidate for one in ranked if one.candidate not in pick.best]
    rivals = [c for c in (*rivals, *(candidate for candidate, _ in pick.barred)) if suspect(c)][:_RIVALS]
    dropped = [candidate for candidate in pick.chosen if suspect(candidate)]
    done = [_place(candidate) for other in picks for candidate in other.chosen]
    for candidate in dropped:
        omitted = partial(_omitted, pick, [candidate])
        for only in (done, None):
            lapse = Lapse(pick.step, left_out=_place(candidate), only=only)
            if only or all(one.candidate is candidate for one in pick.ranked if one.entry is not None):
                yield lapse, omitted
        if isinstance(candidate, Space):
            yield Lapse(pick.step, left_out=candidate, throughout=True), omitted
    if len(dropped) > 1:
        kept = [place for place in done if place not in map(_place, dropped)]
        yield Lapse(pick.step, only=kept), partial(_omitted, pick, dropped)
    for rival in rivals:
        lapse = Lapse(pick.step, pick.turn.state(), rival)
        yield lapse, partial(_preferred, pick, rival)
        for candidate in dropped if len(picks) > 1 else ():
            yield replace(lapse, left_out=_place(candidate)), partial(_preferred, pick, rival)


def _omitted(pick: Pick, candidates: Sequence[Any]) -> Cause:
    step, edge = pick.step, won(pick, candidates[0])
    what = " and ".join(dict.fromkeys(map(str, candidates)))
    text = f'{step}, "{step.text}", takes {what}, which the record leaves out.'
    return Cause(step, text, details=(f"{edge}.",) if edge else ())


def _preferred(pick: Pick, rival: Any) -> Cause:
    cause = lost(pick, rival)
    barred = any(rival == other for other, _ in pick.barred)
    instead = f", where the chart takes {listing(pick.chosen)}" if barred and pick.chosen else ""
    return cause._replace(
        text=f"{cause.text} The record takes {'it' if barred or not pick.best else 'the latter'}{instead}."
    )


def _wrong_special(searcher: Searcher, nearest: Decision) -> Iterator[Account]:
    faction, operation, taken = nearest.faction, nearest.operation, nearest.special_activity
    if faction is None or operation is None:
        return
    others = [name for name, partners in SPECIALS[faction].items() if operation in partners and name != taken]
    for special in ([None] if taken else []) + others:
        bot = Bot(faction, operation, special or Action.PASS)  # which goes with no Operation
        if near := searcher.trying(bot, fits=Declared(operation, special or "none").fits):
            yield Account(near.distance, partial(_special_cause, nearest, operation, special))


def _special_cause(nearest: Decision, operation: Action, special: Action | None) -> Cause:
    log, taken = log_of(nearest), nearest.special_activity
    if special:
        cause = special_passed_over(log, operation, taken, special)
        return cause._replace(text=f"The record has {special}. {cause.text}")
    step = next(record.step for record in reversed(records_in(log)) if is_about(record, taken))
    text = "The record has no Special Activity, but a bot takes one whenever it can (8.1)"
    return Cause(step._replace(name=taken or ""), f"{text}: here {taken} ({step.rule}).")


def _wrong_action(searcher: Searcher, nearest: Decision) -> Iterator[Account]:
    faction, before = nearest.faction, nearest.before
    if faction is None:
        return
    bots: list[tuple[Bot, Deed]] = [
        (Bot(faction, name), Deed("operation", None, name)) for name in OPERATIONS[faction]
    ]
    sides = before.card.sides if before.card and not event_bar(before) else ()
    bots += [(EventBot(faction, side=side), Deed("event", side)) for side in sides]
    for bot, wanted in [*bots, (EventBot(faction), Deed("pass"))]:
        if wanted[:3] != (nearest.action, nearest.event, nearest.operation):
            near = searcher.trying(bot, fits=lambda deed, wanted=wanted: deed[:3] == wanted[:3])
            if near:
                yield Account(near.distance, partial(misrouted, nearest, near.deed))


def against_declared(nearest: Decision, declared: Declared) -> Cause | None:
    """What leads the chart away from the action that the record declares, if anything does."""
    operation = declared.operation
    kinds: dict[Action | None, Deed] = {Action.EVENT: Deed("event"), Action.PASS: Deed("pass")}
    deed = Deed(nearest.action, nearest.event, nearest.operation, nearest.special_activity)
    if declared.fits(deed):
        return None
    if not Declared(operation).fits(deed):
        return misrouted(nearest, kinds.get(operation, Deed("operation", None, operation)))
    if nearest.operation is None:
        return Cause(
            Step("4.1", "Special Activity", ""), f"The chart leads to no Operation, but to {nearest}."
        )
    return _special_cause(nearest, nearest.operation, declared.special)


def misrouted(nearest: Decision, deed: Deed) -> Cause:
    """The diamond that leads away from what the record did."""
    log = log_of(nearest)
    if deed.action == nearest.action == "event":
        asked = next(answered(record) for record in log if getattr(record, "answer", False) is True)
        return Cause(
            asked.step,
            f"The record plays the {deed.event} text, but the bot plays the {nearest.event} (8.1).",
        )
    what = {"event": "the Event", "pass": "a Pass"}.get(deed.action, deed.operation)
    first, *rest = turned_from(
        log, deed.operation or (Action.PASS if deed.action == "pass" else Action.EVENT)
    )
    chart = {"event": "the Event", "pass": "a Pass"}.get(nearest.action, nearest.operation)
    text = f"The record reads as {what}, but the chart leads to {chart}. {first.text}"
    return Cause(first.step, text, details=tuple(cause.text for cause in rest))
