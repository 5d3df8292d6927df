"""Keeping two cards face up, from the program's deck or the real one (2.2)."""

import random
from collections.abc import Sequence

from ...model.cards import EVENTS, PROPAGANDA_CARDS, Card
from ...model.deck import SHORT_GAME_CUT, build_deck
from ...model.pieces import FACTIONS
from ...model.position import Position
from ...model.sequence import due, reveal
from ...solver import Decision


def _propaganda_seen(position: Position) -> int:
    return position.propaganda_played + (position.card, position.next_card).count(Card.PROPAGANDA)


def unseen(position: Position) -> list[Card]:
    """The cards that could be turned up next."""
    seen = {*position.played_cards, position.card, position.next_card}
    seen |= position.capabilities | position.momentum
    events = [card for card in EVENTS if card not in seen]
    return events + [Card.PROPAGANDA] * (_propaganda_seen(position) < PROPAGANDA_CARDS)


def deck_for(position: Position, seed: int, short: bool) -> list[Card]:
    """The cards still to come. A game under way gets the rest of its pile, and the piles below."""
    rng = random.Random(f"deck/{seed}")
    events = [card for card in unseen(position) if card is not Card.PROPAGANDA]
    passed = _propaganda_seen(position)
    if len(events) == len(EVENTS) and not passed:
        return build_deck(rng, short=short)
    total = len(EVENTS) - SHORT_GAME_CUT * short
    pile = total // PROPAGANDA_CARDS
    # Where the played cards are not listed, the last Propaganda is taken to have been mid-pile.
    listed = len(EVENTS) - len(events)
    whole = position.played_cards.count(Card.PROPAGANDA) == position.propaganda_played
    gone = listed if whole else max(listed, pile * passed - pile // 2)
    deck = rng.sample(events, max(0, total - gone))
    for number in reversed(range(passed, PROPAGANDA_CARDS)):
        top, bottom = (max(0, pile * edge - gone) for edge in (number, number + 1))
        deck.insert(rng.randint(top, bottom), Card.PROPAGANDA)
    return deck


def needs_card(position: Position) -> bool:
    if position.game_over or (position.card and position.next_card):
        return False
    return not (position.card is Card.PROPAGANDA and _propaganda_seen(position) == PROPAGANDA_CARDS)


def turn_up(position: Position, card: Card) -> Position:
    if position.card is None:
        return position.evolve(card=card, to_act=None)
    return reveal(position, card)


def dealt(position: Position, deck: Sequence[Card], drawn: int) -> tuple[Position, int]:
    """The position with someone due to act, or else short of a card that the user must name."""
    while not position.game_over:
        if not needs_card(position):
            if position.to_act or position.card is Card.PROPAGANDA:
                break
            position = due(position)
        elif drawn < len(deck):
            # An adjustment may have put a card on the table ahead of its time.
            if deck[drawn] in unseen(position):
                position = turn_up(position, deck[drawn])
            drawn += 1
        else:
            break
    return position, drawn


def left_by(decision: Decision) -> Position:
    """The position after a turn, but not yet past a card on which all are Ineligible.

    The card under that one is turned up first, and may be a Sudden Propaganda (2.3.8).
    """
    after, skipped = decision.after, decision.before.next_card
    if after.card or after.game_over or not skipped:
        return after
    return after.evolve(
        card=skipped,
        played_cards=after.played_cards[:-1],
        ineligible=frozenset(FACTIONS),
        previous_was_propaganda=decision.faction is None,
    )
