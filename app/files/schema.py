"""The JSON Schema of a position, for editors and other programs."""

from collections.abc import Iterable
from typing import Any, get_args

from ...graph.spaces import SPACES
from ...model.cards import CAPABILITIES, MOMENTUM, PROPAGANDA_CARDS, Card
from ...model.pieces import CARRIERS, FACTIONS, LEVELS, PIECES, TRACK_MAX, Alliance, Pool
from ...model.position import Did, Ending
from ...solver.rulings import RULINGS
from .fields import FORMAT

Schema = dict[str, Any]


def json_schema() -> Schema:
    """It describes the exact spellings, as written out. The reader also takes looser ones."""
    faction, card, flag = {"$ref": "#/$defs/faction"}, {"$ref": "#/$defs/card"}, {"type": "boolean"}
    factions = _list(faction)
    keys = {
        "format": ({"const": FORMAT}, "The version of the file format."),
        "setup": (_one_of(["standard"]), "Start from the standard set-up."),
        "players": (factions, "The Factions run by people."),
        "paired": (factions, "Those of players that one person holds with their Counterpart."),
        "sudden_propaganda": (flag, "The Sudden Propaganda option is in use."),
        "rulings": (
            _object({name: _one_of(ruling.readings) for name, ruling in RULINGS.items()}),
            "Readings of the rulings.",
        ),
        "to_act": (faction, "Who acts now. Left out, the card's order decides."),
        "card": (card, "The current card. Left out, the Event is not on offer."),
        "next_card": (card, "The next card."),
        "first_eligible": (faction, "Who has acted on this card."),
        "first_eligible_did": (_one_of(get_args(Did)), "What the 1st Eligible did."),
        "passed": (factions, "Who has passed on this card."),
        "ineligible": (factions, "Who is Ineligible for this card."),
        "ineligible_next": (factions, "Who an Event made Ineligible through the next card."),
        "eligible_next": (factions, "Who an Event keeps Eligible for the next card."),
        "played_cards": ({"type": "array", "items": card}, "The cards played before this one."),
        "propaganda_played": (_count(PROPAGANDA_CARDS), "Propaganda cards played before this card."),
        "previous_was_propaganda": (flag, "The card before this one was Propaganda."),
        "game_over": (
            _one_of(get_args(Ending)),
            "The game ended at a victory check, or after the last card.",
        ),
        "us_alliance": (_one_of(Alliance), "The US Alliance."),
        "aid": (_count(TRACK_MAX), "Aid."),
        "capabilities": (_list(_one_of(CAPABILITIES)), "The Capabilities in play."),
        "momentum": (_list(_one_of(MOMENTUM)), "The Momentum in play."),
        "resources": (_object({f.label: _count(TRACK_MAX) for f in FACTIONS}), "Each Faction's Resources."),
        "available": (
            _object({pool.key: _count(pool.size) for pool in Pool}),
            "What is Available, for a board that is only partly given.",
        ),
        "spaces": (
            _object({space.label: {"$ref": "#/$defs/space"} for space in SPACES}),
            "What each space holds. One left out is empty and Neutral.",
        ),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cuba Libre position",
        **_object({key: schema | {"description": words} for key, (schema, words) in keys.items()}),
        "$defs": {
            "faction": _one_of(FACTIONS),
            "card": {"anyOf": [_one_of(Card), {"type": "integer", "minimum": 1, "maximum": 52}]},
            "space": {"anyOf": [_space(), {"type": "string", "description": "The one-line form."}]},
        },
    }


def _space() -> Schema:
    return _object(
        {
            "support": _one_of(LEVELS.values()),
            **{piece.key: _count(piece.pool.size) for piece in PIECES},
            "terror": _count(Pool.MARKERS.size),
            "sabotage": {"type": "boolean"},
            "cash": _object({carrier.key: _count(Pool.CASH.size) for carrier in CARRIERS}),
        }
    )


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item, "uniqueItems": True}


def _one_of(things: Iterable[object]) -> Schema:
    return {"enum": [str(thing) for thing in things]}


def _count(most: int) -> Schema:
    return {"type": "integer", "minimum": 0, "maximum": most}
