"""Masferrer's look ahead stops as soon as its result is certain, which must change no chance."""

import random

from cubalibre.graph.spaces import SPACES
from cubalibre.model import Alliance, Card, Position, Stack
from cubalibre.model.invariants import faults
from cubalibre.model.pieces import GOVT
from cubalibre.solver import decide, outcomes
from cubalibre.solver.flowchart.govt import diamonds

SOME_PASS = (34, 60, 161, 168, 169, 190, 192, 209, 222, 255, 280, 283, 288, 346, 384, 388)  # seeds


def on_the_edge(rng):
    """Few Guerrillas in each space, so that some Sweeps pass the test and others fail it."""
    hidden = rng.sample(SPACES, 6)
    spaces = tuple(
        Stack(
            troops=rng.choice((0, 1, 1, 2)),
            police=rng.choice((0, 0, 1)),
            m26_underground=(space in hidden[:3]) * rng.choice((1, 1, 2)),
            dr_underground=int(space in hidden[3:]),
            m26_bases=int(not space.is_ec and rng.random() < 0.15),
            dr_bases=int(not space.is_ec and rng.random() < 0.15),
        )
        for space in SPACES
    )
    return Position(
        spaces=spaces,
        resources=(rng.choice((4, 6, 20, 20)), 0, 0, 0),
        us_alliance=rng.choice(list(Alliance)),
        momentum=frozenset({Card.ROLANDO_MASFERRER, *[Card.SIM] * (rng.random() < 0.3)}),
        to_act=GOVT,
    )


def chances(position):
    found = outcomes(position, limit=10**6)
    assert found.complete
    return {outcome.after: outcome.probability for outcome in found}


def test_the_chances_are_those_of_playing_every_sweep_out(monkeypatch):
    boards = [on_the_edge(random.Random(seed)) for seed in (*SOME_PASS, *range(8))]
    boards = [board for board in boards if not faults(board)]
    assert all("Sweep, among the ties" in str(decide(board, engine="hybrid").steps) for board in boards[:12])
    boards += [board.evolve(momentum=board.momentum | {Card.ARMORED_CARS}) for board in boards[::2]]
    quick = list(map(chances, boards))
    monkeypatch.setattr(diamonds, "_foregone", lambda *_: None)
    monkeypatch.setattr(diamonds, "_base_in_reach", lambda *_: True)
    assert quick == list(map(chances, boards))
