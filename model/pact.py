"""Ending the Pact of Caracas (card 18)."""

from collections.abc import Sequence

from ..graph.spaces import Space
from .cards import Card
from .errors import IllegalMove
from .log import Edit, Heading
from .pieces import BASE, REBELS, Faction
from .turn import Turn


def bases_removed(turn: Turn, faction: Faction, count: int) -> None:
    """A Faction has removed some of its own Bases at once, which may end the Pact."""
    if count > 1 and faction in REBELS and Card.PACT_OF_CARACAS in turn.capabilities:
        turn.tell(Edit.CARD_ENDS, None, Card.PACT_OF_CARACAS)
        turn.capabilities -= {Card.PACT_OF_CARACAS}


def end_pact(turn: Turn, faction: Faction, bases: Sequence[Space]) -> None:
    """A rebel removes 2 of its own Bases at once, from the spaces named."""
    if Card.PACT_OF_CARACAS not in turn.capabilities or faction not in REBELS or len(bases) != 2:
        raise IllegalMove("the Pact ends when 26July or DR removes 2 of its own Bases at once (5.3)")
    turn.announce(Heading.END_OF_PACT)
    for space in bases:
        turn.remove(space, [BASE[faction]])
    turn.capabilities -= {Card.PACT_OF_CARACAS}
