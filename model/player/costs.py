"""What each option of a player's menu costs."""

from ..moves import Move, Topic, Verb
from ..operations.selecting import cost
from ..operations.train import CIVIC_COST
from ..propaganda import AGITATE_COST
from ..questions import Question
from ..turn import Turn


def costs(turn: Turn, question: Question) -> tuple[int | None, ...]:
    """The least that each option pays, in a turn that waits on the question. Empty if none has a price."""
    if question.topic not in (Topic.OPERATION, Topic.IDLE, Topic.SUPPORT):
        return ()
    found = tuple(_cost(turn, question.topic, move) for move in question.moves)
    return found if any(price is not None for price in found) else ()


def _cost(turn: Turn, topic: Topic | None, move: Move) -> int | None:
    if move.space is None:
        return None
    purchase = {Verb.CIVIC_ACTION: CIVIC_COST, Verb.AGITATE: AGITATE_COST}.get(move.verb, 0)
    return purchase + (0 if topic is Topic.SUPPORT else cost(turn, move.space))
