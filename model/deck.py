"""Building the deck (2.1)."""

import random

from .cards import EVENTS, PROPAGANDA_CARDS, Card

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
