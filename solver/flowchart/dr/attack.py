"""DR's Attack and Ambush (8.6.4)."""

from ....model.actions import Action
from ....model.pieces import DR, GOVT, SYNDICATE
from ....model.turn import Turn
from ...steps.priorities import Priority
from ..chart import trying
from ..insurgents.attack import MOST_CASH, Attack, targets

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
    for space, hits in targets(trying(turn, DR, Action.ATTACK)):
        stack = turn.spaces[space]
        if hits and not space.is_ec and stack.lead(DR) <= 0 < stack.lead(DR) + len(hits):
            return f"it would in {space}"
    return None
