"""Random answers always lead to a whole turn and a possible board."""

import random

import pytest
from strategies import random_position
from table import Dabbler, dabbled

from cubalibre.model import Card
from cubalibre.model.invariants import faults
from cubalibre.model.operation import NO_OPERATION
from cubalibre.model.pieces import FACTIONS


def check(position, rng):
    turn = dabbled(position, Dabbler(rng, ("Pass",), patience=rng.choice((1, 2, 3, 5, 8, 80, 80))))
    assert turn.deed
    assert turn.op == NO_OPERATION
    assert not faults(turn.position())


@pytest.mark.parametrize("faction", FACTIONS)
def test_turns(faction):
    for seed in range(60):
        rng = random.Random(seed)
        did = rng.choice((None, None, "op"))
        position = random_position(
            rng, to_act=faction, players=FACTIONS, cards=seed % 2, partial=seed % 5 == 0
        )
        check(position.replace(first_eligible_did=did), rng)


def test_propaganda_rounds():
    for seed in range(60):
        rng = random.Random(seed)
        check(random_position(rng, players=FACTIONS).replace(to_act=None, card=Card.PROPAGANDA), rng)
