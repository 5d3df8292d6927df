"""What else might have followed a turn. A result less its luck has the same mean, and less noise."""

import random
from collections.abc import Iterator

from ....model.cards import Card
from ....model.deck import Dealer
from ....model.pieces import Faction
from ....model.position import Position
from ...simulation.state import Table
from ..weighing import replied


def sequels(
    start: Position, after: Position, faction: Faction, rng: random.Random, *, other_next: bool = False
) -> Iterator[Position]:
    """The Faction's next turn or Round, on one new deal after another.

    With `other_next`, the next card is changed too, for an Event on which the Faction has the same place.
    The estimate knows no more of that card, so to the estimate the rest is luck.
    """
    dealer, shown = Dealer(start), start.next_card
    while True:
        deck, position = list(dealer.deal(rng)[1]), after
        if other_next and shown and (alike := [card for card in deck if _are_alike(card, shown, faction)]):
            other = rng.choice(alike)
            deck[deck.index(other)] = shown
            position = after.evolve(next_card=other) if after.next_card is shown else after.evolve(card=other)
        table = Table(rng.getrandbits(32), tuple(deck), False, "hybrid")
        yield replied(table, position, lambda at: at.to_act in (faction, None))


def _are_alike(one: Card, other: Card, faction: Faction) -> bool:
    return Card.PROPAGANDA not in (one, other) and one.order.index(faction) == other.order.index(faction)
