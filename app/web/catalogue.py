"""All that the page must know to offer its controls, so that it holds no fact of the game itself."""

from ...graph.cuba import ADJACENT
from ...graph.spaces import SPACES, Space
from ...model.cards import CAPABILITIES, MOMENTUM, Card
from ...model.events import summary
from ...model.pieces import (
    CARRIERS,
    COUNTERPART,
    FACTIONS,
    LEVELS,
    NEUTRAL,
    PIECES,
    STACKING,
    Alliance,
    Piece,
    Pool,
)
from ...model.position import Position
from ...solver.flowchart.charts import CHARTS
from ...solver.rulings import RULINGS
from ..files import to_data
from ..game.by_hand import WORDS
from ..views import facts
from ..views.panels import legend_keys
from ..views.shapes import icon, symbol
from .house import House
from .models import Data, Sent


def catalogue(_: Sent, house: House) -> Data:
    """The Factions, spaces, pieces, cards and rulings, and two positions to start from."""
    return {
        "engine": house.engine,
        "factions": list(map(str, FACTIONS)),
        "pairs": [[str(one), str(COUNTERPART[one])] for one in FACTIONS if one < COUNTERPART[one]],
        "pools": {pool.key: str(pool) for pool in Pool},
        "spaces": {space.label: _space(space) for space in SPACES},
        "cards": {card.label: _card(card) for card in Card},
        "charts": {chart.rule: str(chart.faction) for chart in CHARTS},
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
    levels, marker = ([], "sabotage") if space.is_ec else (list(LEVELS.values()), "terror")
    return {
        "levels": levels,
        "empty_level": LEVELS[NEUTRAL],
        "pieces": [_piece(piece, space) for piece in (CARRIERS if space.is_ec else PIECES)],
        "marker": marker,
        "adjacent": list(map(str, ADJACENT[space])),
    }


def _piece(piece: Piece, space: Space) -> Data:
    """`short` will do beside its Faction's name, and `flip` is the line that turns some over."""
    label = piece.counted(2).removeprefix("2 ")
    if piece.is_casino:
        flip = f"{'close' if piece is Piece.OPEN_CASINOS else 'open'} N {label}"
    else:
        flip = piece.is_guerrilla and f"flip N {label} {'Underground' if piece.is_active else 'Active'}"
    stacking = STACKING + (piece.is_casino and space is Space.HAVANA)  # Sinatra
    return {
        "key": piece.key,
        "label": label,
        "short": label.removeprefix(f"{piece.faction} ").split()[0],
        "faction": str(piece.faction),
        "icon": icon(symbol(piece)),
        "carries_cash": piece in CARRIERS,
        "most": stacking if piece.is_base else piece.pool.size,
        "flip": flip,
    }


def _card(card: Card) -> Data:
    sides = {} if card is Card.PROPAGANDA else {str(side): summary(card, side) for side in card.sides}
    return {"label": facts.card_words(card), "order": list(map(str, card.order)), "sides": sides}
