"""DR's Attack and Ambush (8.6.4)."""

from ....graph.spaces import POPULATED
from ....model.actions import Action
from ....model.operations.attack import attack_results
from ....model.pieces import DR, GOVT, SYNDICATE
from ....model.turn import Turn
from ...steps.priorities import Priority
from ..chart import trying
from ..insurgents.attack import MOST_CASH, Attack

_AIMS = (
    MOST_CASH,
    Priority(
        "pieces of a player at victory",
        lambda turn, target: sum(turn.player_at_victory(piece.faction) for piece in target.hits),
    ),
    Priority("Govt pieces", lambda turn, target: target.of(GOVT)),
    Priority("Syndicate pieces", lambda turn, target: target.of(SYNDICATE)),
)
ATTACK = Attack("8.6.4", _AIMS, _AIMS, ambush_at_ecs=True, most=3, bar=lambda turn, target: None)


def prospect(turn: Turn) -> str | None:
    trial = trying(turn, DR, Action.ATTACK)
    for space in POPULATED:
        stack = turn.spaces[space]
        lead = stack.lead(DR) if stack.units(DR) else 1
        # An Attack removes 2 pieces at most.
        if -2 < lead <= 0 and any(lead + len(hits) > 0 for hits in attack_results(trial, space)):
            return f"an Attack could give DR Control of {space}"
    return None
