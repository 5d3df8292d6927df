"""Reading a position."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...model.cards import Card
from ...model.errors import InputError
from ...model.invariants import faults
from ...model.names import Names
from ...model.pieces import FACTIONS
from ...model.position import Position
from ...solver.referee.cases import TURN_ORDER
from .disk import FilePath, file_name, read_bytes
from .entries import Entry, has_key, key_names, reading
from .fields import (
    ALIASES,
    KEYS,
    SEATING,
    check_format,
    read_available,
    read_fields,
    resource_entries,
    with_available,
)
from .spaces import read_spaces
from .table import set_table
from .tree import Source

_KEYS = key_names(("setup", *KEYS), ALIASES)
_PLAIN = (*SEATING, *TURN_ORDER, "us_alliance", "aid", "capabilities", "momentum")
_SETUPS = Names("set-up", {"standard": "standard"})


class Reading(NamedTuple):
    """A position, and in words each value that matters and that its file left out."""

    position: Position
    assumed: list[str]


def load(path: FilePath) -> Position:
    """Read a position from a YAML or JSON file, or from standard input if `path` is `-`."""
    return load_reading(path).position


def loads(source: str | bytes | Mapping[str, Any]) -> Position:
    """Read a position from YAML or JSON text, or from a mapping with the same keys."""
    return loads_reading(source).position


def from_data(data: object, name: str = "") -> Position:
    """The inverse of `to_data`. `name` says in messages where the data came from."""
    if not isinstance(data, Mapping):
        raise InputError(f"{name or 'the data'} is not a position: expected keys and values")
    return loads_reading(data, name).position


def load_reading(path: FilePath, overrides: Mapping[str, Any] | None = None) -> Reading:
    """`overrides` replaces fields of the file's position, as options on the command line do."""
    return loads_reading(read_bytes(path), file_name(path), overrides)


def loads_reading(source: Source, name: str = "", overrides: Mapping[str, Any] | None = None) -> Reading:
    with reading(source, name) as top:
        if has_key(top, "before", "turns"):
            raise InputError("this is a case or a game record, not a position; give it to `cubalibre verify`")
        position, given = read_position(top)
    if overrides:
        position = position.replace(**overrides)
    return Reading(position, _assumed(position, given | set(overrides or ())))


def read_position(entry: Entry) -> tuple[Position, set[str]]:
    """A position, and the keys and Factions' Resources that were given."""
    if entry.is_nothing:
        entry.fault("the position is empty; `cubalibre example` prints one to start from")
    check_format(entry)
    entries = entry.mapping(_KEYS.find, "to_act: Govt")
    given = set(entries)
    position = Position()
    if setup := entries.get("setup"):
        position = Position.standard()
        with setup.checking():
            _SETUPS.find(setup.text())
    fields = read_fields(entries, _PLAIN)
    if "resources" in entries:
        resources = list(position.resources)
        for faction, value in resource_entries(entries["resources"]).items():
            given.add(faction.label)
            with value.checking():
                resources[faction] = value.number()
        fields["resources"] = tuple(resources)
    if "spaces" in entries:
        said = read_spaces(entries["spaces"])
        for space, one in list(said.items()):
            if not one.whole and not setup:
                one.entry.fault(
                    "a count here is negative or signed, like a change; give what it holds, 0 or more"
                )
                del said[space]
        fields["spaces"] = set_table(position.spaces, said)
    position = position.evolve(**fields)
    if "available" in entries:
        position = with_available(position, read_available(entries["available"]))
    for fault in faults(position):
        entry.fault(fault.message, fault.path)
    return position, given


def _assumed(position: Position, given: set[str]) -> list[str]:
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
