"""Stepping through a game record or a save. The page holds its turns, so nothing is stored here."""

from typing import Literal

from ... import solver
from ...model.actions import Action
from ...model.changes import describe
from ...model.position import Position
from ...solver.referee.cases import Case, Declared
from ..files import from_data, to_data
from ..files.opening import Moment
from ..game.by_hand import with_board
from .house import House
from .models import Data, Sent, judgement_of, scene_of


def turns_of(moments: list[Moment]) -> list[Data]:
    """Each turn, and then the latest position. `played` is what `Stepped` takes."""
    return [
        {
            "title": _title(moment.position) if moment.played else "The latest position",
            "position": to_data(moment.position),
            "assumed": list(moment.doubts),
            "played": moment.played and _played(moment.played),
        }
        for moment in moments
    ]


def _title(position: Position) -> str:
    return f"{position.to_act} on {position.card}" if position.to_act else str(position.card)


def _played(case: Case) -> Data:
    return {"after": to_data(with_board(case.before, case.after)), **case.declared._asdict()}


class Stepped(Sent):
    """A turn of a game, and what it is said to have been."""

    before: Data
    after: Data
    operation: Action | None = None
    special_activity: Action | Literal["none"] | None = None

    def case(self) -> Case:
        declared = Declared(self.operation, self.special_activity)
        return Case(from_data(self.before, "before"), from_data(self.after, "after"), declared=declared)

    def decision(self, engine: str) -> solver.Decision | None:
        return solver.verify(self.case(), engine=engine).decision


def turn(stepped: Stepped, house: House) -> Data:
    """The verdict on a turn. Its own `scene` and `changes` are for one that is not allowed."""
    case = stepped.case()
    recorded = {"scene": scene_of(case.after, case.before), "changes": describe(case.before, case.after)}
    return judgement_of(solver.verify(case, engine=house.engine), case.after) | recorded
