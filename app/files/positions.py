"""Reading a position."""

from collections.abc import Mapping

from ...model.cards import Card
from ...model.errors import InputError
from ...model.names import Names
from ...model.pieces import FACTIONS
from ...model.position import Position
from .after import read_after
from .entries import Entry, has_key, reading
from .fields import check_format
from .tree import Source

_SETUPS = Names("set-up", {"standard": "standard"})


def from_data(data: object, name: str = "") -> Position:
    """The inverse of `to_data`. `name` says in messages where the data came from."""
    if not isinstance(data, Mapping):
        raise InputError(f"{name or 'the data'} is not a position: expected keys and values")
    return position_in(data, name)


def position_in(source: Source, name: str = "") -> Position:
    with reading(source, name) as top:
        if has_key(top, "before", "turns"):
            raise InputError("this is a case or a game record, not a position; open it as a file")
        position, _ = read_position(top)
    return position


def read_position(entry: Entry) -> tuple[Position, set[str]]:
    """A position, and the keys and Factions' Resources that were given."""
    if entry.is_nothing:
        entry.fault("the position is empty; `cubalibre example` prints one to start from")
    check_format(entry)
    said = read_after(entry)
    given = {*map(str, said.updates), *["spaces"] * (bool(said.spaces) or has_key(entry, "spaces"))}
    if not said.setup:
        said.drop_changes()
        return said.over(Position()), given
    with said.setup.checking():
        _SETUPS.find(said.setup.text())
    return said.over(Position.standard()), given | {"setup"}


def assumed(position: Position, given: set[str]) -> list[str]:
    """In words, each value that matters and that a file left out."""
    defaults = {"players": "no players, so every Faction is a bot"}
    if position.card is not Card.PROPAGANDA:
        defaults["card"] = "no card, so the Event is not on offer"
        if position.card and position.to_act:
            defaults["first_eligible_did"] = f"{position.to_act} is 1st Eligible"
    if "setup" not in given:
        defaults |= {"us_alliance": f"US Alliance {position.us_alliance}", "aid": f"Aid {position.aid}"}
        defaults |= {f.label: f"{f} Resources {position.resources[f]}" for f in FACTIONS}
        defaults["spaces"] = "no spaces, so the map is empty"
        if Card.PROPAGANDA in (position.card, position.next_card):
            defaults["propaganda_played"] = "no Propaganda card played before"
    return [words for key, words in defaults.items() if key not in given]
