"""Govt's Civic Action in the Propaganda Round (8.8.6): a knapsack."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ....graph.spaces import POPULATED, Space
from ....model.actions import Action
from ....model.operations import train as rules
from ....model.pieces import ACTIVE_SUPPORT, GOVT
from ....model.propaganda import is_last_campaign
from ....model.stack import SUPPORT
from ....model.turn import Turn
from ...engines.problem import Vector
from ...steps.allocation import Allocation, Effect, Limit, allocate
from ...steps.objectives import Objective
from ...steps.records import Step, is_examined, note
from .budget import RESERVE

CIVIC_ACTION = Step("8.8.6", Action.CIVIC_ACTION, "Buy the greatest total Pop-weighted shift")


class Town(NamedTuple):
    """A space that can take Civic Action. Its value is the number of purchases."""

    space: Space
    support: int
    terror: int

    def values(self) -> Iterable[int]:
        return range(self.terror + ACTIVE_SUPPORT - self.support + 1)

    def shifts(self, purchases: int) -> int:
        return max(0, purchases - self.terror)

    def bar(self, purchases: int) -> str | None:
        return "no purchase is made that leads to no shift (8.8.6)" if 0 < purchases <= self.terror else None

    def uses(self, purchases: int) -> Vector:
        return (purchases,)

    def keys(self, purchases: int) -> tuple[Any, ...]:
        return ()

    def effects(self, purchases: int) -> Iterable[Effect]:
        return [(self.space, SUPPORT, self.shifts(purchases))]

    def text(self, purchases: int) -> str:
        return f"{purchases} in {self.space}" if purchases else ""

    goal_text = text


SHIFT = Objective("Pop-weighted shift", lambda town, purchases: town.space.pop * town.shifts(purchases))


def civic_action(turn: Turn) -> None:
    reserve = 0 if is_last_campaign(turn) else RESERVE
    purchases = max(0, turn.resources[GOVT] - reserve) // rules.CIVIC_COST
    if not (purchases or is_examined(turn)):
        return
    spaces = [space for space in POPULATED if not rules.civic_bar(turn, space)]
    if not spaces:
        note(
            turn,
            CIVIC_ACTION,
            "No space with Govt Control, Troops and Police has anything to gain.",
            idle=True,
        )
        return
    towns = [Town(space, turn.spaces[space].support, turn.spaces[space].terror) for space in spaces]
    limit = Limit(f"the purchases that leave Govt {reserve} Resources", 0, purchases, "purchases")
    for town, bought in allocate(turn, Allocation(CIVIC_ACTION, towns, [limit], ((SHIFT,),))):
        if bought:
            rules.civic_action(turn, town.space, bought)
