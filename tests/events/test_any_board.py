"""Every side, for every Faction, on any board."""

import random
from collections import Counter
from itertools import permutations

import pytest
from events.stagehand import run, turn_on
from strategies import random_position
from table import Dabbler

from cubalibre.model import Pool, Position
from cubalibre.model.cards import EVENTS
from cubalibre.model.events import TEXTS, summary
from cubalibre.model.invariants import faults
from cubalibre.model.operation import NO_OPERATION
from cubalibre.model.pieces import FACTIONS
from cubalibre.solver.flowchart.events.deciding import effective
from cubalibre.solver.flowchart.events.instructions import side_of

SIDES = [(card, side) for card in EVENTS for side in card.sides]


def boards(rng, card, faction):
    yield Position().replace(card=card, to_act=faction, resources=[0] * 4, aid=0)
    yield random_position(rng, density="crowded", card=card, to_act=faction)
    usual = random_position(rng, density="usual", card=card, to_act=faction)
    yield usual
    yield usual.evolve(out_of_reach=tuple(usual.available(pool) for pool in Pool))


def play_everywhere(card, side, seed):
    rng = random.Random(seed)
    for faction in FACTIONS:
        for board in boards(rng, card, faction):
            for players in (board.players, board.players | {faction}):
                turn = turn_on(board.evolve(players=players), Dabbler(rng, patience=12), log=[])
                run(turn, side)
                assert faults(turn.position()) == []
                assert (turn.op, turn.memo) == (NO_OPERATION, None)


@pytest.mark.parametrize(("card", "side"), SIDES, ids=str)
def test_a_side_leaves_a_possible_board_from_empty_crowded_and_exhausted_ones(card, side):
    play_everywhere(card, side, int(card))


@pytest.mark.parametrize("card", EVENTS, ids=str)
def test_deciding_draws_nothing_and_changes_nothing(card):
    rng = random.Random(int(card))
    for faction in FACTIONS:
        for board in boards(rng, card, faction):
            turn = turn_on(board, log=[])
            before = turn.state()
            effective(turn, faction, card, side_of(faction, card))
            assert not turn.log
            assert turn.state() == before
            assert not turn.answerer.asked


def test_each_of_the_24_orders_occurs_exactly_twice():
    assert Counter(card.order for card in EVENTS) == dict.fromkeys(permutations(FACTIONS), 2)


def test_every_side_has_its_own_one_line_summary():
    assert set(TEXTS) == set(SIDES)
    summaries = {summary(card, side) for card, side in SIDES}
    assert len(summaries) == len(SIDES)
    assert all(len(line) <= 100 and "\n" not in line for line in summaries)
