"""Event or Operation (8.1)."""

from collections.abc import Hashable

from ....model.actions import Action
from ....model.cards import Card, Side
from ....model.events import execute
from ....model.pieces import COUNTERPART, GOVT, Faction
from ....model.questions import Question
from ....model.sequence import first_eligible, play_event, waiting
from ....model.turn import Turn
from ...search.explorer import DepthFirst
from ...steps.records import Step, diamond
from ..pact import consider_pact
from .instructions import instruction_for, side_of

EVENT = Step(
    "8.1",
    "Event?",
    "Play the Event, unless the chart rules it out or it would change nothing",
    (Action.EVENT,),
)


class _Changed(Exception):
    """Ends the search at its first witness."""


def _sidelined(turn: Turn) -> Hashable:
    """Who loses a chance to act on this card, and who sits out the next.

    An executor's staying Eligible only undoes the cost of executing, and a Reset undoes everything (6.5).
    """
    start = turn.start
    order = start.card.order if start.card else ()
    behind = order[order.index(turn.faction) + 1 :] if turn.faction in order else ()
    passed_over = turn.ineligible_next.intersection(
        () if start.first_eligible_did else waiting(start), behind
    )
    if start.next_card is Card.PROPAGANDA:
        return passed_over
    out = ({first_eligible(start)} - turn.eligible_next) | turn.ineligible_next
    return passed_over, frozenset(out - {turn.faction})


def _changed(before: Turn, turn: Turn) -> bool:
    if turn.spaces != before.spaces or turn.resources != before.resources:
        return True
    if turn.aid != before.aid or turn.us_alliance is not before.us_alliance:
        return True
    same = turn.ineligible_next == before.ineligible_next and turn.eligible_next == before.eligible_next
    return not same and _sidelined(turn) != _sidelined(before)


class _Watcher(DepthFirst):
    """The first branch is nearly always a witness."""

    def __init__(self, turn: Turn) -> None:
        super().__init__()
        self.before = turn

    def choosing_next(self, turn: Turn, *, alters: bool) -> None:
        if alters or _changed(self.before, turn):
            raise _Changed

    def answer(self, turn: Turn, question: Question) -> int:
        self.choosing_next(turn, alters=False)
        return super().answer(turn, question)


def effective(turn: Turn, faction: Faction, card: Card, side: Side) -> bool:
    """Whether some roll or draw would change anything (ruling ineffective). It uses up no draw."""
    if card.capability == side:
        return True
    if card.is_momentum and side == "shaded":
        return turn.start.next_card is not Card.PROPAGANDA
    watcher = _Watcher(turn)
    trial = turn.fork(watcher)
    ends = watcher.ends(trial, lambda: execute(trial, faction, card, side))
    try:
        return any(_changed(turn, trial) for _ in ends)
    except _Changed:
        return True


def _ruled_out(turn: Turn, faction: Faction, card: Card) -> str | None:
    if turn.start.first_eligible_did and COUNTERPART[faction] in turn.players:
        return f"{faction} is 2nd Eligible and {COUNTERPART[faction]} is a player"
    if faction is GOVT and turn.momentum:
        return f"Momentum is in effect: {min(turn.momentum)}"
    declines = instruction_for(faction, card).declines
    reason = declines and declines(turn)
    return f"{card.label}: {reason}" if reason else None


def _idle(turn: Turn, faction: Faction, card: Card, side: Side) -> str | None:
    if effective(turn, faction, card, side):
        return None
    if card.is_momentum and side == "shaded":
        return f"{card} is Momentum, and the next card is Propaganda"
    return f"{card}, {side}, would change nothing"


def _proves_itself(turn: Turn, faction: Faction, side: Side) -> bool:
    """Play the Event, and take it back if that changed nothing. Most do, so this saves playing them twice."""
    if turn.log is not None or not (rewind := turn.answerer.rewinder()):
        return False
    before = turn.fork()
    play_event(turn, faction, side)
    if _changed(before, turn):
        return True
    turn.restore(before.state())
    rewind()
    return False


def take_event(turn: Turn, faction: Faction) -> bool:
    """Play the Event on offer, unless the bot takes an Operation instead."""
    card = turn.start.card
    assert card, "only a card can offer an Event"
    side = side_of(faction, card)
    if not (objection := _ruled_out(turn, faction, card)) and _proves_itself(turn, faction, side):
        return True
    objection = objection or _idle(turn, faction, card, side)
    cause = None if objection else f"{card}, {side}, is effective, and nothing on the chart rules it out"
    if not diamond(turn, EVENT, cause, objection or ""):
        return False
    consider_pact(turn, faction)
    play_event(turn, faction, side)
    return True
