"""All that the page must know to offer its controls, so that it holds no fact of the game itself."""

from functools import cache

from fastapi import APIRouter
from pydantic import BaseModel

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
from ..views.rulings import ruling_data
from ..views.shapes import icon, symbol
from .models import PositionData

router = APIRouter(tags=["Positions"])


class PieceFacts(BaseModel):
    key: str
    label: str
    faction: str
    icon: str
    carries_cash: bool


class SpaceFacts(BaseModel):
    levels: list[str]
    empty_level: str
    pieces: list[PieceFacts]
    marker: str


class CardFacts(BaseModel):
    label: str
    order: list[str]
    sides: dict[str, str]


class RulingFacts(BaseModel):
    name: str
    default: str
    readings: dict[str, str]
    evidence: str


class Catalogue(BaseModel):
    factions: list[str]
    spaces: dict[str, SpaceFacts]
    cards: dict[str, CardFacts]
    capabilities: list[str]
    momentum: list[str]
    alliances: list[str]
    actions: dict[str, str]
    rulings: list[RulingFacts]
    legend: dict[str, str]
    standard: PositionData
    empty: PositionData


@router.get("/catalogue")
def catalogue() -> Catalogue:
    """The Factions, spaces, pieces, cards and rulings, and two positions to start from."""
    return _catalogue()


@cache
def _catalogue() -> Catalogue:
    return Catalogue(
        factions=list(map(str, FACTIONS)),
        spaces={space.label: _space(space) for space in SPACES},
        cards={card.label: _card(card) for card in Card},
        capabilities=list(map(str, CAPABILITIES)),
        momentum=list(map(str, MOMENTUM)),
        alliances=list(map(str, Alliance)),
        actions={str(key): words[0].upper() + words[1:] for key, words in WORDS.items()},
        rulings=[RulingFacts(**ruling_data(ruling)) for ruling in RULINGS.values() if ruling.alternatives],
        legend={words: icon(mark) for mark, words in legend_keys(with_turn=True)},
        standard=to_data(Position.standard()),
        empty=to_data(Position()),
    )


def _space(space: Space) -> SpaceFacts:
    pieces = [
        PieceFacts(
            key=piece.key,
            label=piece.counted(2).removeprefix("2 "),
            faction=str(piece.faction),
            icon=icon(symbol(piece)),
            carries_cash=piece in CARRIERS,
        )
        for piece in (CARRIERS if space.is_ec else PIECES)
    ]
    levels, marker = ([], "sabotage") if space.is_ec else (list(LEVELS.values()), "terror")
    return SpaceFacts(levels=levels, empty_level=LEVELS[NEUTRAL], pieces=pieces, marker=marker)


def _card(card: Card) -> CardFacts:
    sides = {} if card is Card.PROPAGANDA else {str(side): summary(card, side) for side in card.sides}
    return CardFacts(label=facts.card_words(card), order=list(map(str, card.order)), sides=sides)
