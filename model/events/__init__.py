"""The 48 Events (5.0). Each side is one function, which asks its choices of the Factions' seats."""

from ..cards import Card, Side
from ..log import Edit
from ..pieces import Faction
from ..turn import Turn
from . import dr_cards, govt_cards, m26_cards, mafia_offensive, syndicate_cards
from .event import Event, Text

TEXTS: dict[tuple[Card, Side], Text] = {
    **govt_cards.texts,
    **m26_cards.texts,
    **dr_cards.texts,
    **syndicate_cards.texts,
    **mafia_offensive.texts,
}


def execute(turn: Turn, faction: Faction, card: Card, side: Side) -> None:
    """Carry out one side of a card, as far as it can be (5.1)."""
    if card.capability == side:
        turn.capabilities |= {card}
        turn.tell(Edit.CAPABILITY, None, card)
    elif card.is_momentum and side == "shaded":
        turn.momentum |= {card}
        turn.tell(Edit.MOMENTUM, None, card)
    if effect := TEXTS[card, side].effect:
        effect(Event(turn, faction, card, side))


def summary(card: Card, side: Side) -> str:
    """What a side does, in one line."""
    return TEXTS[card, side].summary
