"""The face-down cards of any game, new or under way, and keeping two face up (2.1, 2.2)."""

import random
from collections.abc import Sequence
from math import prod

from .cards import EVENTS, PROPAGANDA_CARDS, Card
from .errors import InputError
from .position import Position
from .sequence import due, reveal

SHORT_GAME_CUT = 8


def build_deck(rng: random.Random, *, short: bool = False) -> list[Card]:
    """Top card first: four equal piles of Events, each with one Propaganda shuffled in."""
    events = rng.sample(EVENTS, len(EVENTS) - SHORT_GAME_CUT * short)
    size = len(events) // PROPAGANDA_CARDS
    deck = []
    for start in range(0, len(events), size):
        pile = events[start : start + size]
        pile.insert(rng.randrange(size + 1), Card.PROPAGANDA)
        deck += pile
    return deck


class Dealer:
    """Deals each deck that fits what a position shows with the chance that a real shuffle gives it.

    `played_cards` is taken as complete if it lists every Propaganda played, and a deck can begin so.
    Otherwise each deal also draws how many more cards have gone, and which.
    """

    def __init__(self, start: Position, *, short: bool = False) -> None:
        self.start, self.short = start, short
        self.size = len(EVENTS) - SHORT_GAME_CUT * short + PROPAGANDA_CARDS
        self.pile = self.size // PROPAGANDA_CARDS
        shown = [start.card, start.next_card] if start.next_card else [start.card]
        begun = start.to_act or start.first_eligible_did or start.passed
        # None stands for an Event card that is being played, but that the position doesn't name.
        self.shown = shown if any(shown) or begun else []
        gone = {*start.played_cards, *start.capabilities, *start.momentum} - {Card.PROPAGANDA, *shown}
        self.unseen = [card for card in EVENTS if card not in gone and card not in shown]
        least = len(gone) + start.propaganda_played
        complete = start.played_cards.count(Card.PROPAGANDA) == start.propaganda_played
        if complete and least < self.size and self._ways(least):
            self.chances = {least: 1}
        else:
            self.chances = {depth: ways for depth in range(least, self.size) if (ways := self._ways(depth))}
        if not self.chances or _propaganda_seen(start) > PROPAGANDA_CARDS:
            raise InputError(
                f"no deck has {len(gone)} Events and {start.propaganda_played} Propaganda played before the "
                f"cards on show, as each {self.pile} cards hold one Propaganda (2.1): check played_cards, "
                "propaganda_played, card and next_card"
            )

    def _ways(self, depth: int) -> int:
        return prod(map(len, self._places(depth)))

    def _places(self, depth: int) -> list[list[int]]:
        """Where each Propaganda card can lie, if `depth` cards came before the current one."""
        jump = int(self.start.sudden_propaganda)  # it is played ahead of the card above it
        spans = [range(depth + jump)] * self.start.propaganda_played
        for place, card in enumerate(self.shown, depth):
            if card is Card.PROPAGANDA:
                spans.append(range(place, place + 1 + jump))
        spans += [range(depth + len(self.shown), self.size)] * PROPAGANDA_CARDS
        return [[at for at in spans[pile] if at // self.pile == pile] for pile in range(PROPAGANDA_CARDS)]

    def deal(self, rng: random.Random) -> tuple[Position, tuple[Card, ...]]:
        """The start, and the cards still face down, top first."""
        start, events = self.start, rng.sample(self.unseen, len(self.unseen))
        if self.shown and not start.card:
            start = start.evolve(card=events.pop())
        (depth,) = rng.choices(list(self.chances), list(self.chances.values()))
        propaganda = [rng.choice(places) for places in self._places(depth)[_propaganda_seen(start) :]]
        places = range(depth + len(self.shown), self.size)
        return start, tuple(Card.PROPAGANDA if place in propaganda else events.pop() for place in places)

    def deal_table(self, seed: int) -> tuple[Position, tuple[Card, ...]]:
        """`deal` for a game that people play, where nothing under the last Propaganda is turned up."""
        rng = random.Random(f"deck/{seed}")
        if self.shown or self.chances != {0: 1}:
            start, deck = self.deal(rng)
        else:  # the same chances, in the order that these seeds have always had
            start, deck = self.start, tuple(build_deck(rng, short=self.short))
        return start, in_play(deck)


def in_play(deck: tuple[Card, ...]) -> tuple[Card, ...]:
    """A deck down to its last Propaganda."""
    while deck and deck[-1] is not Card.PROPAGANDA:
        deck = deck[:-1]
    return deck


def _propaganda_seen(position: Position) -> int:
    return position.propaganda_played + (position.card, position.next_card).count(Card.PROPAGANDA)


def is_unseen(position: Position, card: Card) -> bool:
    """Whether a card could be turned up next."""
    if card is Card.PROPAGANDA:
        return _propaganda_seen(position) < PROPAGANDA_CARDS
    if card is position.card or card is position.next_card:
        return False
    return not (card in position.played_cards or card in position.capabilities or card in position.momentum)


def needs_card(position: Position) -> bool:
    if position.game_over or (position.card and position.next_card):
        return False
    return not (position.card is Card.PROPAGANDA and _propaganda_seen(position) == PROPAGANDA_CARDS)


def turn_up(position: Position, card: Card) -> Position:
    return reveal(position, card) if position.card else position.evolve(card=card, to_act=None)


def dealt(position: Position, deck: Sequence[Card], drawn: int) -> tuple[Position, int]:
    """The position with someone due to act, or else short of a card that the user must name."""
    while not position.game_over:
        if drawn < len(deck) and not (position.card and position.next_card):
            # An adjustment may have put a card on the table ahead of its time.
            if is_unseen(position, deck[drawn]):
                position = turn_up(position, deck[drawn])
            drawn += 1
        elif position.to_act or position.card is Card.PROPAGANDA or needs_card(position):
            break
        else:
            position = due(position)
    return position, drawn
