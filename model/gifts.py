"""Who may give to whom (1.5)."""

from .cards import Card
from .pieces import COUNTERPART, REBELS, Faction
from .turn import Turn


def may_give(turn: Turn, giver: Faction, receiver: Faction) -> bool:
    """One player's two Factions may not deal with each other, but for the rebels under the Pact (1.5)."""
    if giver not in turn.start.paired or receiver is not COUNTERPART[giver]:
        return True
    return giver in REBELS and Card.PACT_OF_CARACAS in turn.capabilities
