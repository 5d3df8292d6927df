"""Checks for boards too full to enumerate: the engines agree, and each answer obeys its own model."""

import random

from cubalibre.model import Position
from cubalibre.model.deck import build_deck
from cubalibre.model.sequence import reveal
from cubalibre.solver import decide, outcomes
from cubalibre.solver.deciding.decision import log_of
from cubalibre.solver.steps.records import Allot

from .compare import ENGINES

OUTCOMES_COMPARED = 100


def game(seed):
    """Each decision of a game among four bots."""
    rng = random.Random(seed)
    deck, position = build_deck(rng), Position.standard()
    while not position.game_over:
        while deck and not position.next_card:
            position = reveal(position, deck.pop(0))
        decision = decide(position, seed=seed)
        yield decision
        position = decision.after


def allocations(decision):
    return [entry for entry in log_of(decision) if isinstance(entry, Allot)]


def breaches(allot):
    """What is wrong with an allocation's answer, or with any that ties with it, by plain arithmetic."""
    allocation = allot.allocation
    found = [] if allot.chosen in allot.ways else ["the answer is not among its ties"]
    for way in allot.ways:
        pairs = list(zip(allocation.slots, way, strict=True))
        for slot, value in pairs:
            if value not in slot.values():
                found.append(f"{slot.space} cannot take {value}")
            elif rule := slot.bar(value):
                found.append(rule)
        for index, limit in enumerate(allocation.limits):
            if not limit.low <= sum(slot.uses(value)[index] for slot, value in pairs) <= limit.high:
                found.append(limit.name)
        if tuple((*slot.keys(value), value)[0] for slot, value in pairs) not in allot.goal_sets:
            found.append("it reaches none of the best sets of goals")
    return [f"{allocation.step}: {breach}" for breach in found]


def engines_differ(position):
    """Whether the engines' outcomes or chances differ, and whether that was over every outcome."""
    one, other = (outcomes(position, engine=engine, limit=OUTCOMES_COMPARED) for engine in ENGINES)
    chances = [{each.after: each.probability for each in found} for found in (one, other)]
    return chances[0] != chances[1] or one.complete != other.complete, one.complete
