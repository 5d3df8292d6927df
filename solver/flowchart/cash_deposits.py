"""What a bot buys with its Cash in the Propaganda Round (8.1.2)."""

from collections.abc import Sequence

from ...graph.spaces import Space
from ...model.pieces import BASE, GOVT, SYNDICATE, Faction
from ...model.propaganda import Deposit, deposit, deposits, is_last_campaign
from ...model.turn import Turn
from ..steps.priorities import Priorities, each, holding
from ..steps.records import Step
from .within_space import base_bar

STEPS: dict[Deposit, Priorities] = {
    "Open a Casino": Priorities(
        Step("8.1.2", "Cash for closed Casinos", "In the last Round, open them first")
    ),
    "Base": Priorities(Step("8.1.2", "Cash for Bases", "Place a Base or Casino wherever possible")),
    "Resources": Priorities(Step("8.1.2", "Cash for Resources", "Take 6 Resources for each marker left")),
}


_WITH_CASH = holding("cash")


def deposit_cash(turn: Turn, faction: Faction) -> None:
    for use in STEPS:
        if use != "Open a Casino" or (faction is SYNDICATE and is_last_campaign(turn)):
            _spend_on(turn, faction, use)


def _spend_on(turn: Turn, faction: Faction, use: Deposit) -> None:
    def bar(turn: Turn, space: Space) -> str | None:
        stack = turn.spaces[space]
        if not stack.cash_of(faction):
            return f"{faction.label} has no Cash there"
        if use == "Base" and faction is GOVT and (reason := base_bar(stack, space)):
            return reason
        return None if use in deposits(turn, space, faction) else "Cash cannot buy that there (6.2.4)"

    def spend(turn: Turn, space: Space) -> None:
        while not bar(turn, space):
            deposit(turn, space, next(c for c in turn.spaces[space].cash if c.faction is faction), use)

    def all_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
        base = BASE[faction]
        wanted = (min(turn.spaces[space].cash_of(faction), turn.room(space, base)) for space in spaces)
        return use != "Base" or sum(wanted) <= turn.available(base.pool)

    each(turn, STEPS[use], _WITH_CASH, bar, spend, all_fit)
