"""Whatever the player's seat can play, `verify` finds again from the board alone."""

import random

import pytest
from strategies import random_position
from table import Dabbler, dabbled

from cubalibre.model import Card
from cubalibre.model.operation import OPERATIONS
from cubalibre.model.pieces import FACTIONS
from cubalibre.solver import verify

GRANTING = [Card(number) for number in (1, 3, 17, 20, 26, 41, 43, 44)]


def found_again(position, rng, shuns=()):
    dabbler = Dabbler(rng, ("Pass", *shuns), patience=rng.choice((8, 15, 30)))
    after = dabbled(position, dabbler).position()
    assert verify(position, after).allowed, dabbler.said


@pytest.mark.parametrize("faction", FACTIONS)
def test_operations(faction):
    for seed in range(12):
        rng = random.Random(seed)
        position = random_position(rng, to_act=faction, players=FACTIONS, density="usual")
        found_again(position, rng, ("Other",) * (seed % 3 > 0))


@pytest.mark.parametrize("card", GRANTING)
def test_events_with_free_actions(card):
    rng = random.Random(card)
    position = random_position(
        rng, players=FACTIONS, density="sparse", card=card, capabilities=[], momentum=[]
    )
    side = "Event, unshaded" if card in (Card.EULOGIO_CANTILLO, Card.FAT_BUTCHER) else "Event, shaded"
    found_again(position, rng, (side, "Other", *OPERATIONS[position.to_act]))


def test_propaganda_rounds():
    for seed in range(12):
        rng = random.Random(seed)
        found_again(random_position(rng, players=FACTIONS).replace(to_act=None, card=Card.PROPAGANDA), rng)
