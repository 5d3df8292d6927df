"""The face-down cards of a game that may already be under way (2.1, 2.2)."""

import random
from math import prod

from ...model.cards import EVENTS, PROPAGANDA_CARDS, Card
from ...model.errors import InputError
from ...model.position import Position
from ...model.sequence import due, reveal

DECK = len(EVENTS) + PROPAGANDA_CARDS
PILE = DECK // PROPAGANDA_CARDS


class Dealer:
    """Deals each deck that fits what a position shows with the chance that a real shuffle gives it.

    `played_cards` is taken as complete if it lists every Propaganda played, and a deck can begin so.
    Otherwise each deal also draws how many more cards have gone, and which.
    """

    def __init__(self, start: Position) -> None:
        self.start = start
        shown = [start.card, start.next_card] if start.next_card else [start.card]
        begun = start.to_act or start.first_eligible_did or start.passed
        # None stands for an Event card that is being played, but that the position doesn't name.
        self.shown = shown if any(shown) or begun else []
        gone = {*start.played_cards, *start.capabilities, *start.momentum} - {Card.PROPAGANDA, *shown}
        self.unseen = [card for card in EVENTS if card not in gone and card not in shown]
        least = len(gone) + start.propaganda_played
        self.chances = {
            depth: ways for depth in range(least, DECK) if (ways := prod(map(len, self._places(depth))))
        }
        if not self.chances or start.propaganda_played + shown.count(Card.PROPAGANDA) > PROPAGANDA_CARDS:
            raise InputError(
                f"no deck has {len(gone)} Events and {start.propaganda_played} Propaganda played before the "
                f"cards on show, as each {PILE} cards hold one Propaganda (2.1): check played_cards, "
                "propaganda_played, card and next_card"
            )
        if least in self.chances and start.played_cards.count(Card.PROPAGANDA) == start.propaganda_played:
            self.chances = {least: 1}

    def _places(self, depth: int) -> list[list[int]]:
        """Where each Propaganda card can lie, if `depth` cards came before the current one."""
        jump = int(self.start.sudden_propaganda)  # it is played ahead of the card above it
        spans = [range(depth + jump)] * self.start.propaganda_played
        for place, card in enumerate(self.shown, depth):
            if card is Card.PROPAGANDA:
                spans.append(range(place, place + 1 + jump))
        spans += [range(depth + len(self.shown), DECK)] * PROPAGANDA_CARDS
        return [[place for place in spans[pile] if place // PILE == pile] for pile in range(PROPAGANDA_CARDS)]

    def deal(self, rng: random.Random) -> tuple[Position, list[Card]]:
        """The start, and the cards still face down with the top one last."""
        start, events = self.start, rng.sample(self.unseen, len(self.unseen))
        if self.shown and not start.card:
            start = start.evolve(card=events.pop())
        (depth,) = rng.choices(list(self.chances), list(self.chances.values()))
        seen = start.propaganda_played + self.shown.count(Card.PROPAGANDA)
        propaganda = [rng.choice(places) for places in self._places(depth)[seen:]]
        places = range(depth + len(self.shown), DECK)
        return start, [Card.PROPAGANDA if place in propaganda else events.pop() for place in places][::-1]


def turned_up(position: Position, deck: list[Card]) -> Position:
    """The next turn, with both cards on show, past any card on which nobody is Eligible."""
    while True:
        if deck and not (position.card and position.next_card):
            position = reveal(position, deck.pop())
        elif position.to_act or position.card is Card.PROPAGANDA:
            return position
        else:
            position = due(position)
