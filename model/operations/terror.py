"""Terror (3.3.4)."""

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, ban
from ..pieces import ACTIVE_OPPOSITION, M26, NEUTRAL, REBELS, UNDERGROUND, Faction
from ..turn import Turn
from .selecting import during, resolve, select_bar


def terror_goal(faction: Faction) -> int:
    return ACTIVE_OPPOSITION if faction is M26 else NEUTRAL


def pact_bar(turn: Turn, space: Space, faction: Faction) -> Ban | None:
    """Whether the Pact stops a rebel's Terror or Subvert from changing a space's level."""
    support = turn.spaces[space].support
    pact = faction in REBELS and Card.PACT_OF_CARACAS in turn.capabilities
    if pact and support < 0 and support != terror_goal(faction):
        return ban(f"the Pact of Caracas bars {faction} from changing Opposition", "5.3")
    return None


def terror_bar(turn: Turn, space: Space) -> Ban | None:
    faction = turn.op.faction
    if not turn.spaces[space][UNDERGROUND[faction]]:
        return ban("Terror needs an own Underground Guerrilla", "3.3.4")
    return pact_bar(turn, space, faction) or select_bar(turn, space)


def terror(turn: Turn, space: Space) -> None:
    during(turn, Action.TERROR)
    require(terror_bar(turn, space))
    resolve(turn, space)
    turn.flip(space, UNDERGROUND[turn.op.faction], 1)
    turn.mark(space)
    turn.shift(space, terror_goal(turn.op.faction))
