"""Ending the Pact of Caracas (card 18)."""

from collections.abc import Sequence

from ..graph.spaces import Space
from .cards import Card
from .errors import IllegalMove
from .pieces import BASE, REBELS, Faction
from .turn import Turn


def end_pact(turn: Turn, faction: Faction, bases: Sequence[Space]) -> None:
    """A rebel removes 2 of its own Bases at once, from the spaces named."""
    if Card.PACT_OF_CARACAS not in turn.capabilities or faction not in REBELS or len(bases) != 2:
        raise IllegalMove("the Pact ends when 26July or DR removes 2 of its own Bases at once (5.3)")
    turn.announce("End of the Pact of Caracas")
    for space in bases:
        turn.remove(space, [BASE[faction]])
    turn.capabilities -= {Card.PACT_OF_CARACAS}
