"""A card, and what each bot does with it, as data: read off its summaries and the Event instructions."""

from typing import Any

from ....model.cards import EVENTS, Card
from ....model.events import summary
from ....model.names import card_named
from ....model.pieces import COUNTERPART, GOVT, REBELS, Faction
from .free_actions import PREFERRED
from .instruction import Instruction, Unless
from .instructions import NEVER, instruction_for, side_of, usual_side

Data = dict[str, Any]


def _objections(faction: Faction, *, lasting: bool = False) -> list[str]:
    """When a bot turns down any Event (8.1). A Capability or Momentum always changes something."""
    reasons = ["the Event would change nothing"] * (not lasting)
    reasons += [f"it is 2nd Eligible and {COUNTERPART[faction]} is a player"]
    return [*reasons, *["any Momentum is in effect"] * (faction is GOVT)]


def _instruction(faction: Faction, card: Card) -> Data:
    instruction = instruction_for(faction, card)
    side = None if instruction is NEVER else side_of(faction, card)
    declines = instruction.declines
    return {
        "side": side,
        "not_if": [declines.reason] if isinstance(declines, Unless) else [],
        "aims": [{"name": str(aim.name), "choice": aim.topic} for aim in instruction.aims],
        "then_random": instruction.then_random,
        "free_actions": [
            {"name": str(action), "prefers": what}
            for (one, action), (what, _) in PREFERRED.items()
            if one is card and faction in REBELS
        ],
    }


def events_of(faction: Faction) -> Data:
    """The foot of a chart: its rule for every card, and the cards that have an instruction."""
    told = [(card, _instruction(faction, card)) for card in EVENTS]
    return {
        "side": usual_side(faction, EVENTS[0]),
        "not_if": [
            *_objections(faction),
            *["the Event is Momentum and Propaganda is next"] * (faction not in REBELS),
        ],
        "instructions": [
            {"card": str(card), "one_text": len(card.sides) == 1, **data}
            for card, data in told
            if instruction_for(faction, card) != Instruction() or data["free_actions"]
        ],
    }


def card_of(card: Card | str | int) -> Data:
    """A card's order and sides, and what each bot does with it, as `cubalibre card --json` gives them."""
    card = card_named(card)
    bots = []
    for faction in card.order:
        bots.append(data := {"faction": str(faction), **_instruction(faction, card)})
        if data["side"]:
            lapses = card.is_momentum and data["side"] == "shaded"
            lasting = lapses or card.capability == data["side"]
            data["not_if"] += [*["Propaganda is next"] * lapses, *_objections(faction, lasting=lasting)]
    return {
        "name": str(card),
        "number": None if card is Card.PROPAGANDA else int(card),
        "order": list(map(str, card.order)),
        "sides": {side: summary(card, side) for side in card.sides if card.order},
        "bots": bots,
    }
