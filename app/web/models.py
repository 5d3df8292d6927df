"""What several requests send, and the replies that they share."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict

from ...model.log import Relocation
from ...model.position import Position
from ...solver import Decision, Verdict
from ...solver.referee.verdict import headline, verdict_data
from ..files import to_data
from ..game import Question
from ..game.by_hand import done_in, with_board
from ..views.account import decision_data
from ..views.acts import act_data, board_acts
from ..views.cells import board_cells
from ..views.steps import choices_in, worded

Data = dict[str, Any]


class Sent(BaseModel):
    """A request's body, in which a misspelled key is an error. A position is `Data`, as in a file."""

    model_config = ConfigDict(extra="forbid", str_max_length=300, defer_build=True)


def scene_of(
    position: Position, before: Position, moves: Iterable[Relocation] = (), question: Question | None = None
) -> Data:
    """What the page sends back to have it drawn: see `boards.Drawing`. A question's spaces are lit."""
    return {
        "position": to_data(position),
        "before": to_data(before),
        "moves": list(moves),
        "lit": sorted(set(filter(None, question.spaces))) if question else [],
    }


def turn_of(decision: Decision) -> Data:
    """The JSON of `decide`, with its reasoning in words, and its scene."""
    before, data = decision.before, decision_data(decision)
    return data | {
        "steps": worded(data["steps"]),
        "choices": choices_in(data["steps"]),
        "after": to_data(decision.after),
        "did": done_in(decision),
        "scene": scene_of(with_board(before, decision.after), before, decision.moves),
    }


def judgement_of(verdict: Verdict, entered: Position) -> Data:
    """`allowed` is null if the search could not tell. `corrections` turn `entered` into `nearest`."""
    turns = {"turn": verdict.decision, "nearest": verdict.nearest}
    data = verdict_data(verdict) | {name: turn and turn_of(turn) for name, turn in turns.items()}
    acts = board_acts(board_cells(entered), board_cells(verdict.nearest.after)) if verdict.nearest else []
    # If the board is right, the differences are of turn order.
    lines = list(map(act_data, acts)) or [{"text": text, "spaces": []} for text in verdict.differences]
    return data | {"word": headline(verdict), "corrections": lines}
