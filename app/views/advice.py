"""Advice in words, as plain data: the JSON of `advise`, which the terminal and the page only lay out."""

from collections.abc import Sequence

from ...model.changes import distance
from ...model.position import Position
from ...solver.adviser import Advice, Candidate
from ...solver.adviser.wording import give_or_take
from ...solver.steps.shapes import StepData
from .account import Data, decision_data, table_data
from .parts import whole

ONE_ROLL = "This shows one possible roll. Ask again after the real one."
ONE_DRAW = "This shows one way that the bots' ties may go."
OTHERS_CHOOSE = "Another player has a choice here, and is taken to pick the first option."
_AS_IN_DECIDE = ("action", "event", "operation", "special_activity", "after")


def advice_data(advice: Advice, board: Position | None = None, so_far: Sequence[StepData] = ()) -> Data:
    """In a half-made turn, `board` is how the table stands and `so_far` are the steps that led there."""
    return {
        "faction": str(advice.faction),
        "title": f"{advice.faction}: the best {'ways to go on' if so_far else 'turns'} found",
        "scale": "Each chance is of a full win (8.9), if you go on as advised.",
        "notes": list(advice.notes),
        "level": advice.level,
        "candidates": [candidate_data(one, advice.faction, board, so_far) for one in advice.candidates],
    }


def candidate_data(
    one: Candidate, faction: object, board: Position | None = None, so_far: Sequence[StepData] = ()
) -> Data:
    """`after` ends the whole turn, and `table` is the way there from `board`."""
    data, kinds = decision_data(one.decision, steps=False), [step["kind"] for step in so_far]
    if board and distance(board, one.decision.before):
        data["table"] = table_data(board, one.after, [whole(board, one.after)])
    dice, ties, choices = (
        data[key][kinds.count(kind) :]
        for key, kind in (("dice", "die"), ("ties", "tie"), ("choices", "choice"))
    )
    others_choose = any(choice["faction"] != str(faction) for choice in choices)
    return {
        "title": one.title,
        "chance": one.chance,
        "error": one.error,
        "chance_words": give_or_take(one.chance, one.error),
        "reason": one.reason,
        "notes": [ONE_ROLL] * one.dice + [ONE_DRAW] * bool(ties) + [OTHERS_CHOOSE] * others_choose,
        "dice": dice,
        "answers": list(map(str, one.moves)),
        "table": data["table"],
        **{key: data[key] for key in _AS_IN_DECIDE},
    }
