"""The sequence of play: who acts, what they may do, and what comes next (2.3)."""

from typing import NamedTuple, get_args

from .actions import Action
from .board import require
from .cards import PROPAGANDA_CARDS, Card, Side
from .errors import Ban, IllegalMove, InputError, ban
from .events import execute
from .log import Heading
from .operation import Operation
from .pieces import GOVT, Faction
from .position import Did, Position
from .propaganda import propaganda_round
from .turn import Deed, Turn

_NOBODY = frozenset[Faction]()
_PASS, _EVENT = Deed("pass"), {side: Deed("event", side) for side in get_args(Side)}


class Allowance(NamedTuple):
    """What the sequence of play offers a player now. A bot ignores `limited` (8.1)."""

    event: bool
    limited: bool


def allowance(position: Position) -> Allowance:
    did = position.first_eligible_did
    last_card = (
        position.next_card is Card.PROPAGANDA
        and position.propaganda_played == PROPAGANDA_CARDS - 1
        and not position.sudden_propaganda
    )
    return Allowance(not event_bar(position), limited=last_card or did in ("op", "op+special"))


def waiting(position: Position) -> list[Faction]:
    """The Eligible Factions that have yet to be asked on this card, in its order."""
    first = first_eligible(position) if position.first_eligible_did else position.first_eligible
    return _queue(position, first, position.passed)


def _queue(position: Position, first: Faction | None, passed: frozenset[Faction]) -> list[Faction]:
    order = position.card.order if position.card else ()
    if first in order:
        order = order[order.index(first) + 1 :]
    queue = []
    for faction in order:
        if not (faction in position.ineligible or faction in passed or faction in position.ineligible_next):
            queue.append(faction)
    return [*_recalled(position) - passed, *queue] if position.eligible_next and first else queue


def _recalled(position: Position) -> frozenset[Faction]:
    """Who began this card Ineligible, and has been made Eligible for the rest of it."""
    if ("echeverria-second", "at-once") in position.rulings:
        return position.eligible_next & position.ineligible
    return frozenset()


def first_eligible(position: Position) -> Faction | None:
    """Who has acted on this card. If the position only says that someone has, the first who could."""
    if position.first_eligible or not position.first_eligible_did or not position.card:
        return position.first_eligible
    out = position.ineligible | position.passed | {position.to_act}
    return next((faction for faction in position.card.order if faction not in out), None)


def due(position: Position) -> Position:
    """The position with `to_act` filled in, past any card on which nobody can act."""
    if position.game_over:
        raise InputError("the game is over: there is nothing left to decide")
    position = _settle(position)
    if not position.to_act and position.card is not Card.PROPAGANDA:
        raise InputError("nobody is to act: give to_act (--faction), or the current card (--card)")
    return position


def _settle(position: Position) -> Position:
    while not position.to_act and position.card and position.card is not Card.PROPAGANDA:
        queue = waiting(position)
        position = position.evolve(to_act=queue[0]) if queue else _next_card(position, frozenset())
    return position


def reveal(position: Position, card: Card) -> Position:
    """Turn up a card: the current one if there is none, else the next (2.2, 2.3.8)."""
    if position.card is None:
        return _settle(position.evolve(card=card))
    if position.next_card is not None:
        raise IllegalMove("two cards are face up already (2.2)")
    if position.sudden_propaganda and card is Card.PROPAGANDA:
        return position.evolve(card=card, next_card=position.card, to_act=None)
    return position.evolve(next_card=card)


def play(turn: Turn) -> None:
    """Play whatever is due: a Faction's turn, or the Propaganda card."""
    if turn.faction is None:
        propaganda_round(turn)
    else:
        turn.seats[turn.faction].take_turn(turn)


def pass_turn(turn: Turn, faction: Faction) -> None:
    turn.announce(Action.PASS)
    turn.gain(faction, 3 if faction is GOVT else 1)
    turn.deed = _PASS


def event_bar(position: Position) -> Ban | None:
    if position.card is None:
        return ban("the position names no card")
    if position.first_eligible_did in (None, "op+special"):
        return None
    return ban("the 1st Eligible's action leaves no Event to take", "2.3.4")


def play_event(turn: Turn, faction: Faction, side: Side) -> None:
    card = turn.start.card
    require(event_bar(turn.start))
    if card is None or side not in card.sides:
        raise IllegalMove(f"{card} has no {side} text (5.2)")
    turn.announce(Heading.EVENT, None, card, side)
    turn.deed = _EVENT[side]
    execute(turn, faction, card, side)


def record_operation(turn: Turn, op: Operation) -> None:
    """Make a finished Operation the turn's action."""
    turn.deed = Deed("operation", None, op.name, op.special, op.chosen, op.special_space, op.most == 1)


def did(deed: Deed) -> Did:
    if deed.action == "event":
        return "event"
    # A Limited Operation's Special Activity is MAP's, which is free (ruling map-special).
    return "op+special" if deed.special_activity and not deed.limited else "op"


def advance(position: Position, faction: Faction | None, deed: Deed, *, settle: bool = True) -> Position:
    """Move the turn order on from the board that a deed left.

    With `settle`, also find who acts on the next card. A caller that deals cards first turns it off.
    """
    if faction is None:
        after = _next_card(position, frozenset()).evolve(
            propaganda_played=position.propaganda_played + 1, previous_was_propaganda=True
        )
        if position.game_over:
            return after.evolve(card=None)
    else:
        after = _after_turn(position, faction, deed)
    return _settle(after) if settle else after


def _after_turn(position: Position, faction: Faction, deed: Deed) -> Position:
    first, done = first_eligible(position), position.first_eligible_did
    if deed.action != "pass" and done:
        return _next_card(position, frozenset({faction, first} if first else {faction}))
    passed, order = position.passed, position.card.order if position.card else ()
    if order and faction is not order[0]:
        # A file that names who acts is taken at its word: those ahead of it must have passed.
        for other in _queue(position, first, passed):
            if order.index(other) < order.index(faction):
                passed |= {other}
    if deed.action == "pass":
        passed |= {faction}
    else:
        first, done = faction, did(deed)
    queue = _queue(position, first, passed)
    position = position.evolve(
        passed=passed, first_eligible=first, first_eligible_did=done, to_act=queue[0] if queue else None
    )
    return position if queue or not order else _next_card(position, frozenset())


def _next_card(position: Position, acted: frozenset[Faction]) -> Position:
    """Adjust Eligibility and make the next card current (2.3.7, 2.3.8)."""
    if position.first_eligible and position.first_eligible not in acted:
        acted |= {position.first_eligible}
    kept = position.eligible_next and position.eligible_next - _recalled(position)
    return position.evolve(
        card=position.next_card,
        next_card=None,
        played_cards=(*position.played_cards, position.card) if position.card else position.played_cards,
        previous_was_propaganda=False,
        to_act=None,
        first_eligible=None,
        first_eligible_did=None,
        passed=_NOBODY,
        ineligible=(acted - kept) | position.ineligible_next if kept or position.ineligible_next else acted,
        ineligible_next=_NOBODY,
        eligible_next=_NOBODY,
    )
