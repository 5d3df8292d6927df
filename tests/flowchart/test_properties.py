"""What holds for every bot on any valid position."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from boards import board
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from strategies import positions, random_position

from cubalibre.graph.spaces import POPULATED
from cubalibre.model import Card, Pool
from cubalibre.model.invariants import faults
from cubalibre.solver import decide, outcomes, verify

SEEDS = st.integers(0, 1000)
FACTIONS = ["Govt", "26July", "DR", "Syndicate"]
LIMIT = 2000


def quick(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def as_round(position):
    return position.replace(card=Card.PROPAGANDA, to_act=None)


def chances(found):
    return {one.after: one.probability for one in found}


def holds(position, seed, *, both_engines=False):
    decision = decide(position, seed=seed, engine="hybrid")
    found = outcomes(position, engine="hybrid", limit=LIMIT)
    assert not [fault for one in (decision, *found) for fault in faults(one.after)]
    assert decision.steps or decision.action == "propaganda"
    assert verify(position, decision.after, engine="hybrid").allowed
    if found.complete:
        assert decision.after in chances(found)
        assert sum(chances(found).values()) == 1
    else:
        assert 0 < sum(chances(found).values()) < 1
    if both_engines:
        assert decide(position, seed=seed, engine="cp-sat").after == decision.after
        assert chances(outcomes(position, engine="cp-sat", limit=LIMIT)) == chances(found)
    return decision


@pytest.mark.parametrize("faction", FACTIONS)
@quick(40)
@given(data=st.data(), seed=SEEDS)
def test_an_operation_turn(faction, data, seed):
    holds(data.draw(positions(to_act=faction, partial=True)), seed)


@quick(80)
@given(positions(cards=True), SEEDS)
def test_a_turn_with_the_event_on_offer(position, seed):
    holds(position, seed)


@quick(30)
@given(positions(turn_order=True), SEEDS)
def test_a_turn_under_any_turn_order_and_rulings(position, seed):
    holds(position, seed)


@quick(30)
@given(positions(cards=True).map(as_round), SEEDS)
def test_a_propaganda_round(position, seed):
    holds(position, seed)


@quick(25)
@given(positions() | positions(cards=True) | positions(cards=True).map(as_round), SEEDS)
def test_both_engines_give_the_same_outcomes(position, seed):
    holds(position, seed, both_engines=True)


def _all_markers_out(position):
    spare = position.available(Pool.MARKERS)
    return position.replace(spaces={POPULATED[0]: {"terror": position.spaces[POPULATED[0]].terror + spare}})


# Every piece is a last Police, or the last Guerrilla of a rebel; the Syndicate has only a Casino.
STUCK = "Havana: 1 Police, 1 Active M26, 1 Closed Casino; Oriente: 1 Police, 1 Active DR; Cigar: 1 Police"
EDGES = {
    "an empty map": lambda position: position.replace(spaces=board("Govt").spaces),
    "no movable piece": lambda position: position.replace(spaces=board("Govt", STUCK).spaces),
    "empty pools": lambda position: position.replace(out_of_reach=[position.available(p) for p in Pool]),
    "all 20 markers out": _all_markers_out,
    "0 Resources": lambda position: position.replace(resources=[0] * 4, aid=0),
    "full tracks": lambda position: position.replace(resources=[49] * 4, aid=49),
}


@pytest.mark.parametrize("edge", EDGES)
def test_an_edge_board(edge):
    rng = random.Random(edge)
    for faction in FACTIONS:
        for cards in (False, True):
            position = EDGES[edge](random_position(rng, to_act=faction, cards=cards))
            decision = holds(position, rng.randrange(1000))
            assert edge != "0 Resources" or decision.action != "operation"
    holds(as_round(position), 0)


DRAWS = """
import random
from strategies import random_position
from cubalibre.app import dumps
from cubalibre.solver import decide
rng = random.Random(7)
for seed in range(100):
    position = random_position(rng, cards=seed % 3 > 0)
    if seed % 9 == 1:
        position = position.replace(card="Propaganda", to_act=None)
    decision = decide(position, seed=seed, engine="hybrid" if seed % 10 else "cp-sat")
    print(ascii((dumps(decision.after, "json"), decision.steps)))
"""


def test_the_same_seed_gives_the_same_answer_under_any_hash_seed():
    def draws(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        tests = Path(__file__).parents[1]
        run = subprocess.run(
            [sys.executable, "-c", DRAWS], cwd=tests, env=env, capture_output=True, check=True
        )
        return run.stdout.splitlines()

    first = draws("1")
    assert len(first) == 100
    assert draws("2") == first
