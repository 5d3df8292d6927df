"""The save of a new game (2.1)."""

import secrets

from ...model.deck import Dealer, dealt
from ...model.deployment import undeployed
from ...model.errors import InputError
from ...model.position import Position
from .looking import passed_over
from .save import Link, Place, Save, Settings


def seed_for(given: int | None) -> int:
    seed = secrets.randbits(48) if given is None else given
    if type(seed) is not int or abs(seed) >> 63:
        raise InputError(f"{str(seed)[:30]!r} is no seed: give a whole number of up to 18 digits")
    return seed


def first_save(position: Position, settings: Settings, real_deck: bool) -> Save:
    if not real_deck:
        position, deck = Dealer(position, short=settings.short).deal_table(settings.seed)
        settings = settings.but(deck=deck)
    played = len(position.played_cards)
    if settings.variable_deployment:
        position, drawn = undeployed(position), 0
    else:
        position, drawn = dealt(position, settings.deck, 0)
    summary = ". ".join(["The game starts", *passed_over(position.played_cards[played:])])
    first = Link(parent=None, kind="start", summary=summary, position=position, drawn=drawn)
    return Save(revision=0, settings=settings, now=Place(link=0), links=(first,))
