"""Checking a whole game: the turn order, and every turn from the board as it was recorded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...model.cards import PROPAGANDA_CARDS, Card
from ...model.changes import describe
from ...model.pieces import Faction
from ...model.position import Position
from ...model.sequence import advance, did, event_bar, play, waiting
from ...model.turn import Deed
from ...model.victory import passing_check
from ..deciding.seating import new_turn, seats_for
from ..engines.problem import Engine
from ..search.answerers import Seeded
from ..work import SearchLimit, allowance
from .arrivals import End, order_faults, plainest
from .between_turns import Totals, carried_over, gift_fault
from .blame.lapses import EventBot
from .cases import DEEDS, TURN_ORDER, Case, Interlude, Record, RecordedTurn
from .findings import Finding, approval, mislabelled, refusal, undecided

_DOUBT = 8  # turns on this card and the next, which are all that one turn's effect on the order can reach


class Remark(NamedTuple):
    """A fault of a turn; or, if it is `allowed`, what may hold caveats."""

    number: int
    turn: RecordedTurn
    allowed: bool | None
    explain: Callable[[], Finding]


@dataclass
class _Judged:
    """One turn, judged from every turn order that the record allows so far."""

    afters: list[Position] = field(default_factory=list)
    reached: tuple[Case, End] | None = None  # the right board, with something else amiss
    stop: SearchLimit | None = None
    allowed: tuple[Case, End] | None = None


def review(
    record: Record, engine: Engine, limit: int, watch: Callable[[list[Position]], object] = lambda _: None
) -> Iterator[Remark]:
    """The remarks in order. Two actions may give one board but two turn orders, so all are carried along.

    `watch` is shown the positions that each turn may have begun in, and then those after the last.
    """
    states, doubt_until = [record.start], 0
    totals = Totals()
    previous: RecordedTurn | None = None
    for number, turn in enumerate(record.turns, 1):
        sure = False if number > doubt_until else None
        seated = [_seated(state, turn, previous) for state in states]
        befores = [before for before, fault in seated if not fault]
        if not befores:
            befores, fault = [before for before, _ in seated], seated[0][1] or ""
            yield Remark(number, turn, sure, partial(Finding, fault, "Turn order", "2.3"))
        cases = [
            Case(before, turn.after, turn.turn_order, declared=turn.declared)
            for before in dict.fromkeys(befores)
        ]
        watch([case.before for case in cases])
        with allowance(limit) as meter:
            judged = _judge(cases, turn, engine)
        if judged.stop:
            doubt_until = number + _DOUBT
        if not judged.afters:
            verdict = None if judged.stop else sure
            yield Remark(number, turn, verdict, _grounds(cases[0], turn, judged, engine, meter.used))
            judged.afters = [after for case in cases for after in _guesses(case, turn, engine)]
        elif judged.allowed:
            case, end = judged.allowed
            if end.gifts or turn.faction in case.before.players or not turn.faction:
                yield Remark(
                    number, turn, True, partial(approval, case, engine, end, partial(_fits, case, turn))
                )
        for finding in totals.faults(number, turn):
            yield Remark(number, turn, False, partial(Finding, *finding))
        late = previous and turn.card is previous.card is not Card.PROPAGANDA
        if late and all(state.card is not turn.card for state in states):
            judged.afters = [_after_a_late_turn(state, turn) for state in states]
        states, previous = list(dict.fromkeys(judged.afters)), turn
        for interlude in turn.then:
            if interlude.kind == "adjustment":
                yield Remark(
                    number, turn, True, partial(Finding, "", caveats=(_adjusted(states[0], interlude),))
                )
            elif fault := gift_fault(states[0], interlude.after):
                yield Remark(number, turn, False, partial(Finding, *fault))
            states = list(dict.fromkeys(carried_over(state, interlude) for state in states))
    watch(states)


def _adjusted(before: Position, interlude: Interlude) -> str:
    changes = "; ".join([*describe(before, interlude.after), *sorted(interlude.keys)])
    return f"An adjustment follows, which is taken on trust: {changes or 'what is Available'}."


def _grounds(
    case: Case, turn: RecordedTurn, judged: _Judged, engine: Engine, used: int
) -> Callable[[], Finding]:
    if judged.stop:
        return partial(undecided, judged.stop)
    if not judged.reached:
        return partial(refusal, case, engine, None, used)
    case, end = judged.reached
    if _as_labelled(turn, end.deed):
        return partial(refusal, case, engine, end)
    return partial(mislabelled, case, engine, end, "a Pass" if turn.passed else str(turn.did))


def _as_labelled(turn: RecordedTurn, deed: Deed) -> bool:
    if turn.passed:
        return deed.action == "pass"
    if turn.did == "op+special" and deed.special_activity:  # even MAP's, which the turn order overlooks
        return True
    return turn.did is None or (deed.action != "pass" and did(deed) == turn.did)


def _fits(case: Case, turn: RecordedTurn, end: End) -> bool:
    return _as_labelled(turn, end.deed) and not order_faults(case, end.after)


def _judge(cases: list[Case], turn: RecordedTurn, engine: Engine) -> _Judged:
    judged = _Judged()
    for case in cases:
        try:
            for end in plainest(case, engine, partial(_fits, case, turn)):
                if not _fits(case, turn, end):
                    judged.reached = judged.reached or (case, end)
                    continue
                judged.afters.append(end.after)
                judged.allowed = judged.allowed or (case, end)
                if turn.passed or turn.faction is None:  # these leave only one turn order
                    break
        except SearchLimit as stop:
            judged.stop = stop
    return judged


def _on_board(order: Position, board: Position) -> Position:
    return board.evolve(rulings=order.rulings, **{name: getattr(order, name) for name in TURN_ORDER})


def _guesses(case: Case, turn: RecordedTurn, engine: Engine) -> list[Position]:
    """Every turn order that could follow a misplay, so that one mistake doesn't become several."""
    before = case.before
    board = _on_board(before, turn.after)
    if turn.faction is None:
        checked = not before.previous_was_propaganda and passing_check(before)
        reset = board.evolve(ineligible=frozenset(), ineligible_next=frozenset(), eligible_next=frozenset())
        ended = [board.evolve(game_over="check" if checked else "final")]
        last = checked or before.propaganda_played + 1 == PROPAGANDA_CARDS
        return [advance(one, None, Deed("propaganda")) for one in [reset, *ended * bool(last)]]
    options = [(board, deed) for deed in DEEDS.values()]
    for side in before.card.sides if before.card and not event_bar(before) else ():
        seats = seats_for(before)
        seats[turn.faction] = EventBot(turn.faction, side=side)
        trial = new_turn(before, Seeded(0, before), engine, seats)
        play(trial)
        options.append((_on_board(trial.position(), turn.after), Deed("event")))
    return [advance(one, turn.faction, deed) for one, deed in options if _as_labelled(turn, deed)]


def _after_a_late_turn(state: Position, turn: RecordedTurn) -> Position:
    """The next card's order, once a turn has been slipped in at the end of the card before."""
    acted = frozenset() if turn.passed or turn.faction is None else frozenset({turn.faction})
    return _on_board(state.evolve(ineligible=state.ineligible | acted, to_act=None), turn.after)


def _seated(
    state: Position, turn: RecordedTurn, previous: RecordedTurn | None
) -> tuple[Position, str | None]:
    """The position in which a turn was played, taken at its word, and what is wrong with its place."""
    fault = None
    if state.game_over:
        fault, state = "The game was already over (7.0).", state.evolve(game_over=None)
    if previous and turn.card is previous.card is not Card.PROPAGANDA and state.card is not turn.card:
        late = state.evolve(card=turn.card, next_card=turn.next_card, to_act=turn.faction)
        fault = (
            f"{turn.card} was over: two Factions had acted, or every Eligible one had had its turn (2.3.4)."
        )
        return late.evolve(first_eligible_did=previous.did or "event"), fault
    if state.sudden_propaganda and turn.card is Card.PROPAGANDA and state.card not in (None, turn.card):
        state = state.evolve(card=turn.card, next_card=state.card, to_act=None)
    if state.card not in (None, turn.card):
        state, fault = _turned_up(state, turn.card, previous)
    state = state.evolve(card=turn.card, next_card=turn.next_card or state.next_card)
    if turn.faction is not None:
        queue = [state.to_act] if state.to_act is not None else waiting(state)
        if queue[:1] != [turn.faction]:
            fault = fault or _out_of_turn(state, turn.faction, queue)
    return state.evolve(to_act=turn.faction), fault


def _turned_up(state: Position, card: Card, previous: RecordedTurn | None) -> tuple[Position, str]:
    """Move on to a card that was not due."""
    due_card = state.card
    if previous is None or previous.card is not due_card or due_card is Card.PROPAGANDA:
        fault = f"The card to play was {due_card}, not {card} (2.2)."
        return state.evolve(to_act=None, next_card=None), fault
    fault = f"{due_card} was not over: {state.to_act} had yet to act or Pass (2.3.4)."
    state = state.evolve(next_card=card)
    while state.card is due_card and state.to_act is not None:
        state = advance(state, state.to_act, Deed("pass"), settle=False)
    return state, fault


def _out_of_turn(state: Position, faction: Faction, queue: list[Faction]) -> str:
    instead = f"{queue[0]} was to act or Pass" if queue else "nobody was to act"
    if faction in state.ineligible | state.ineligible_next:
        return f"{faction} was Ineligible (2.3.1); {instead}."
    if faction in state.passed or faction is state.first_eligible:
        return f"{faction} had had its turn on this card (2.3.4); {instead}."
    return f"{instead}, before {faction}, by the card's order (2.3.2)."
