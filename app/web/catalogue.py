"""All that the page must know to offer its controls, so that it holds no fact of the game itself."""

from ...graph.spaces import SPACES, Space
from ...model.cards import CAPABILITIES, MOMENTUM, Card
from ...model.events import summary
from ...model.pieces import CARRIERS, FACTIONS, LEVELS, NEUTRAL, PIECES, Alliance
from ...model.position import Position
from ...solver.rulings import RULINGS
from ..files import to_data
from ..game.by_hand import WORDS
from ..views import facts
from ..views.panels import legend_keys
from ..views.shapes import icon, symbol
from .house import House
from .models import Data, Sent


def catalogue(_: Sent, __: House) -> Data:
    """The Factions, spaces, pieces, cards and rulings, and two positions to start from."""
    return {
        "factions": list(map(str, FACTIONS)),
        "spaces": {space.label: _space(space) for space in SPACES},
        "cards": {card.label: _card(card) for card in Card},
        "capabilities": list(map(str, CAPABILITIES)),
        "momentum": list(map(str, MOMENTUM)),
        "alliances": list(map(str, Alliance)),
        "actions": {str(key): words[0].upper() + words[1:] for key, words in WORDS.items()},
        "rulings": [ruling.data() for ruling in RULINGS.values() if ruling.alternatives],
        "legend": {words: icon(mark) for mark, words in legend_keys(with_turn=True)},
        "standard": to_data(Position.standard()),
        "empty": to_data(Position()),
    }


def _space(space: Space) -> Data:
    pieces = [
        {
            "key": piece.key,
            "label": piece.counted(2).removeprefix("2 "),
            "faction": str(piece.faction),
            "icon": icon(symbol(piece)),
            "carries_cash": piece in CARRIERS,
        }
        for piece in (CARRIERS if space.is_ec else PIECES)
    ]
    levels, marker = ([], "sabotage") if space.is_ec else (list(LEVELS.values()), "terror")
    return {"levels": levels, "empty_level": LEVELS[NEUTRAL], "pieces": pieces, "marker": marker}


def _card(card: Card) -> Data:
    sides = {} if card is Card.PROPAGANDA else {str(side): summary(card, side) for side in card.sides}
    return {"label": facts.card_words(card), "order": list(map(str, card.order)), "sides": sides}
