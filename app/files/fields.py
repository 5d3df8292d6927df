"""The keys of a position, and how each plain value is read."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from ...model.cards import Card
from ...model.errors import InputError
from ...model.names import ALLIANCE_NAMES, CARD_NAMES, FACTION_NAMES, Names
from ...model.pieces import Faction, Pool
from ...model.position import DID_NAMES, Position
from ...solver.referee.cases import TURN_ORDER
from ...solver.rulings import RULING_NAMES, read_ruling
from .entries import Entry, shown
from .words import PIECE_KEYS, meanings

T = TypeVar("T")

FORMAT = 1
SEATING = ("players", "paired", "sudden_propaganda", "rulings")
TRACKS = ("us_alliance", "aid", "capabilities", "momentum", "resources")
KEYS = ("format", *SEATING, *TURN_ORDER, *TRACKS, "available", "spaces")
ALIASES = {
    "to_act": ["faction"],
    "card": ["current card"],
    "us_alliance": ["alliance"],
    "first_eligible": ["1st eligible"],
    "first_eligible_did": ["1st eligible did"],
    "capabilities": ["capability"],
}

_ENDINGS = Names("ending", {"check": "check", "final": "final"})
_POOLS = Names(
    "pool",
    {pool.key: pool for pool in Pool},
    {pool: [pool.label] for pool in Pool} | {Pool.MARKERS: [Pool.MARKERS.label, "sabotage"]},
)


def read_card(text: str) -> Card:
    """A card by name, by number, or by both."""
    numbered = re.fullmatch(r"#?0*([0-9]{1,3})(?:\.0)?(?:[ .:)(-]+([^\W\d].*))?", text)
    if not numbered:
        if re.search(r"\d", text):  # or "1.3" and "-13" would pass for 13
            raise InputError(f"unknown card {shown(text)}: write its name, or its number from 1 to 48")
        return CARD_NAMES.find(text)
    card = CARD_NAMES.exact(numbered[1])
    if card is None:
        raise InputError(f"unknown card {shown(text)}: the Events are numbered from 1 to 48")
    if numbered[2] and card not in CARD_NAMES.matches(numbered[2]):
        raise InputError(
            f"card {numbered[1]} is {card}, not {shown(numbered[2])}; give the name or the number"
        )
    return card


def read_list(entry: Entry, find: Callable[[str], T]) -> list[T]:
    things = []
    for item in entry.several():
        with item.checking():
            thing = find(item.text())
            if thing in things and thing is not Card.PROPAGANDA:
                raise InputError(f"{thing} is repeated; give it once")
            things.append(thing)
    return things


def read_field(key: str, entry: Entry) -> Any:
    """The value of a key that depends on nothing else in the file."""
    match key:
        case "players" | "paired" | "passed" | "ineligible" | "ineligible_next" | "eligible_next":
            return frozenset(read_list(entry, FACTION_NAMES.find))
        case "capabilities" | "momentum":
            return frozenset(read_list(entry, read_card))
        case "played_cards":
            return tuple(read_list(entry, read_card))
        case "sudden_propaganda" | "previous_was_propaganda":
            return entry.truth()
        case "aid" | "propaganda_played":
            return entry.number()
        case "us_alliance":
            return ALLIANCE_NAMES.find(entry.text())
        case "rulings":
            return _rulings(entry)
    if entry.is_nothing:
        return None
    find = {
        "to_act": FACTION_NAMES.find,
        "first_eligible": FACTION_NAMES.find,
        "card": read_card,
        "next_card": read_card,
        "first_eligible_did": DID_NAMES.find,
        "game_over": _ENDINGS.find,
    }[key]
    return find(entry.text())


def read_fields(entries: dict[str, Entry], keys: tuple[str, ...]) -> dict[str, Any]:
    fields = {}
    for key, entry in entries.items():
        if key in keys:
            with entry.checking():
                fields[key] = read_field(key, entry)
    return fields


def check_format(entry: Entry) -> None:
    """Stop at a file from a later release, whose other keys would only mislead."""
    for key, value in entry.node.pairs or ():
        if (key.text or "").casefold() == "format":
            given = entry.child(value, "format")
            with given.checking():
                if given.number() < 1:
                    raise InputError(f"there is no such format; write {FORMAT} or leave it out")
                if given.number() > FORMAT:
                    break
    else:
        return
    raise InputError(
        f"format {given.number()} is newer than this release reads ({FORMAT}); upgrade cubalibre"
    )


def resource_entries(entry: Entry) -> dict[Faction, Entry]:
    return entry.mapping(FACTION_NAMES.find, "{Govt: 15, DR: 5}")


def read_available(entry: Entry) -> dict[Pool, int]:
    available = {}
    for key, value in entry.mapping(_pool_key, "{troops: 0, police: 3}").items():
        with value.checking():
            available[Pool[key.upper()]] = value.number()
    return available


def with_available(position: Position, available: dict[Pool, int]) -> Position:
    """What is neither on the map nor said to be Available is out of reach."""
    out_of_reach = list(position.out_of_reach)
    for pool, count in available.items():
        out_of_reach[pool] = pool.size - position.on_map(pool) - count
    return position.evolve(out_of_reach=tuple(out_of_reach))


def _pool_key(text: str) -> str:
    pools = {PIECE_KEYS[kind].pool if kind in PIECE_KEYS else None for kind in meanings(text)}
    return ((pools.pop() if len(pools) == 1 else None) or _POOLS.find(text)).key


def _rulings(entry: Entry) -> tuple[tuple[str, str], ...]:
    readings = []
    for name, value in entry.mapping(lambda key: RULING_NAMES.find(key).name, "assault-test: alone").items():
        with value.checking():
            readings.append(read_ruling(name, value.text()))
    return tuple(sorted(readings))
