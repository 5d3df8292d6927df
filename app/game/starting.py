"""The save of a new game (2.1)."""

import secrets

from ...model.deck import Dealer, dealt
from ...model.deployment import undeployed
from ...model.errors import InputError
from ...model.position import Position
from .looking import passed_over
from .save import Link, Place, Save, Settings


def first_save(
    position: Position,
    seed: int | None,
    *,
    variable_deployment: bool,
    short: bool,
    real_deck: bool,
    real_dice: bool,
    real_ties: bool,
) -> Save:
    seed = secrets.randbits(48) if seed is None else seed
    if type(seed) is not int or abs(seed) >> 63:
        raise InputError(f"{str(seed)[:30]!r} is no seed: give a whole number of up to 18 digits")
    position, deck = (position, ()) if real_deck else Dealer(position, short=short).deal_table(seed)
    settings = Settings(
        seed=seed,
        variable_deployment=bool(variable_deployment and position.players),
        short=bool(short),
        real_dice=bool(real_dice),
        real_ties=bool(real_ties),
        deck=deck,
    )
    played = len(position.played_cards)
    if settings.variable_deployment:
        position, drawn = undeployed(position), 0
    else:
        position, drawn = dealt(position, settings.deck, 0)
    summary = ". ".join(["The game starts", *passed_over(position.played_cards[played:])])
    first = Link(parent=None, kind="start", summary=summary, position=position, drawn=drawn)
    return Save(revision=0, settings=settings, now=Place(link=0), links=(first,))
