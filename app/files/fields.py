"""The keys of a position, and how each value but a space's is read."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ...model.cards import Card
from ...model.errors import InputError
from ...model.language import Amount, read_card, read_factions, read_tallies, split_arrow
from ...model.language.kinds import CASH, OF_FACTION, OF_POOL, SABOTAGE, TERROR, Kinds, units
from ...model.language.roles import meanings
from ...model.names import ALLIANCE_NAMES, FACTION_NAMES, Names, shown
from ...model.pieces import FACTIONS, Faction, Pool
from ...model.position import DID_NAMES, Position
from ...solver.referee.cases import TURN_ORDER
from ...solver.rulings import RULING_NAMES, read_ruling
from .entries import Entry
from .tree import Node

FORMAT = 1
PLAYED_FORMAT = 2  # of a case or a record that declares an action, or has entries between its turns
SEATING = ("players", "paired", "sudden_propaganda", "rulings")
TRACKS = ("us_alliance", "aid", "capabilities", "momentum", "resources")
KEYS = ("format", *SEATING, *TURN_ORDER, *TRACKS, "available", "spaces")
ALIASES = {
    "to_act": ["faction", "turn", "to play", "to move", "acting"],
    "card": ["current card", "event"],
    "next_card": ["next", "upcoming card"],
    "played_cards": ["cards played"],
    "sudden_propaganda": ["sudden"],
    "us_alliance": ["alliance", "US"],
    "first_eligible": ["1st eligible"],
    "first_eligible_did": ["1st eligible did"],
    "capabilities": ["capability", "caps"],
}

_OF_FACTIONS = ("players", "paired", "passed", "eligible", "ineligible", "ineligible_next", "eligible_next")
_ENDINGS = Names("ending", {"check": "check", "final": "final"})
_POOLS = Names(
    "pool",
    {pool.key: pool for pool in Pool},
    {pool: [pool.label] for pool in Pool} | {Pool.MARKERS: [Pool.MARKERS.label, "sabotage"]},
)
_NAMED: dict[str, Callable[[str], Any]] = {
    "to_act": FACTION_NAMES.find,
    "first_eligible": FACTION_NAMES.find,
    "card": read_card,
    "next_card": read_card,
    "first_eligible_did": DID_NAMES.find,
    "game_over": _ENDINGS.find,
    "us_alliance": ALLIANCE_NAMES.find,
}


class Update(NamedTuple):
    """From a field's old value to its new one. A change needs an earlier board."""

    entry: Entry
    apply: Callable[[Any], Any]
    is_change: bool = False

    @classmethod
    def of(cls, entry: Entry, amount: Amount) -> "Update":
        return cls(entry, amount.after, amount.signed or amount.old is not None)


def read_update(key: str, entry: Entry) -> Update:
    if key in ("aid", "propaganda_played"):
        return Update.of(entry, entry.amount())
    if key == "previous_was_propaganda" and entry.node.is_empty:  # as `decide --json` clears it
        return Update(entry, lambda old: False)
    if key in _OF_FACTIONS:
        return _list_update(entry, read_factions, frozenset)
    if key in ("capabilities", "momentum", "played_cards"):
        return _list_update(
            entry, lambda text: [read_card(text)], tuple if key == "played_cards" else frozenset
        )
    if key in _NAMED and (key == "us_alliance" or not entry.is_nothing):
        old, new = (entry.child(Node(entry.line, text)) for text in split_arrow(entry.text()))
        if old.node.text:
            return Update(entry, partial(_from_stated, read_name(key, old), read_name(key, new)), True)
        entry = new
    value = read_name(key, entry) if key in _NAMED else _rulings(entry) if key == "rulings" else entry.truth()
    return Update(entry, lambda old: value)


def read_name(key: str, entry: Entry) -> Any:
    """The one Faction, card or the like that a key takes."""
    return None if entry.is_nothing and key != "us_alliance" else _NAMED[key](entry.text())


def _from_stated(stated: Any, new: Any, old: Any) -> Any:
    if stated != old:
        raise InputError(
            f"it was {old or 'none'}, not {stated or 'none'}; correct the value before the arrow"
        )
    return new


def _list_update(entry: Entry, read: Callable[[str], list[Any]], kind: Callable[[Any], Any]) -> Update:
    """A whole list, or with a sign before each item, changes to one."""
    signs: list[tuple[Any, str]] = []
    is_one_phrase = " but " in (text := (entry.node.text or "").lower()) or " except " in text
    for item in [entry] if is_one_phrase else entry.several():
        with item.checking():
            text = item.text()
            sign = text[0] if text.startswith(("+", "-")) else ""
            for thing in read(text.removeprefix(sign).strip()):
                if thing is not Card.PROPAGANDA and thing in dict(signs):
                    raise InputError(f"{thing} is repeated; give it once")
                signs.append((thing, sign))
    if not any(sign for _, sign in signs):
        return Update(entry, lambda old: kind(thing for thing, _ in signs))
    if not all(sign for _, sign in signs):
        raise InputError("this mixes changes with a whole list; put + or - before every item, or before none")
    return Update(entry, lambda old: kind(_changed_list(list(old), signs)), True)


def _changed_list(things: list[Any], signs: list[tuple[Any, str]]) -> list[Any]:
    for thing, sign in signs:
        if sign == "-" and thing not in things:
            where = "in play" if isinstance(thing, Card) else "among them"
            raise InputError(f"{thing} was not {where}; remove it from the changes")
        if sign == "-":
            things.remove(thing)
        elif thing not in things or thing is Card.PROPAGANDA:
            things.append(thing)
    return things


def check_format(entry: Entry, newest: int = FORMAT) -> None:
    """Stop at a file from a later release, whose other keys would only mislead."""
    number = FORMAT
    for key, value in entry.node.pairs or ():
        if (key.text or "").casefold() == "format":
            with (given := entry.child(value, "format")).checking():
                if (number := given.amount().number) < 1:
                    raise InputError(f"there is no such format; write {FORMAT} or leave it out")
            if number > newest:
                raise InputError(
                    f"format {number} is newer than this release reads ({newest}); upgrade cubalibre"
                )


def read_resources(entry: Entry) -> list[tuple[Faction, Update]]:
    tallies = _tallies(entry, FACTION_NAMES.find, _faction_of, "Govt 15, 26July 10, DR 5")
    return [(faction, Update.of(at, amount)) for faction, at, amount in tallies]


def read_available(entry: Entry) -> list[tuple[Pool, Update]]:
    tallies = _tallies(entry, lambda text: _pool_key(text, meanings(text)), _pool_key, "Troops 0, Police 3")
    return [(Pool[key.upper()], Update.of(at, amount)) for key, at, amount in tallies]


def _tallies(
    entry: Entry, find: Callable[[str], Any], of_kinds: Callable[[str, Kinds], Any], example: str
) -> list[tuple[Any, Entry, Amount]]:
    """Names with a number each: as a mapping, or on a line."""
    tallies = []

    def read(row: Entry) -> None:
        for name, kinds, amount in read_tallies(row.text(), example):
            thing = of_kinds(name, kinds)
            tallies.append((thing, row.child(row.node, str(thing)), amount))

    if entry.node.text and not entry.is_nothing:
        with entry.checking():
            read(entry)
        return tallies
    for thing, value in entry.mapping(find, example, read).items():
        with value.checking():
            tallies.append((thing, value, value.amount()))
    return tallies


def _faction_of(name: str, kinds: Kinds) -> Faction:
    fitting = [faction for faction in FACTIONS if OF_FACTION[faction] <= kinds]
    if len(fitting) != 1:
        raise InputError(f"{shown(name)} is no Faction: use one of {', '.join(map(str, FACTIONS))}")
    return fitting[0]


def _pool_key(name: str, kinds: Kinds) -> str:
    of_pool = [*OF_POOL[: Pool.CASH], CASH, TERROR | SABOTAGE]
    pools = [pool for pool in Pool if kinds and kinds <= of_pool[pool]]
    pools = pools or [pool for pool in Pool if units(kinds) == of_pool[pool]]
    return (pools[0] if pools else _POOLS.find(name)).key


def with_available(position: Position, available: dict[Pool, int]) -> Position:
    """What is neither on the map nor said to be Available is out of reach."""
    out_of_reach = list(position.out_of_reach)
    for pool, count in available.items():
        out_of_reach[pool] = pool.size - position.on_map(pool) - count
    return position.evolve(out_of_reach=tuple(out_of_reach))


def _rulings(entry: Entry) -> tuple[tuple[str, str], ...]:
    readings = []
    if entry.node.text:
        entry = entry.child(Node(entry.line, items=[item.node for item in entry.several()]))
    for name, value in entry.mapping(lambda key: RULING_NAMES.find(key).name, "assault-test: alone").items():
        with value.checking():
            readings.append(read_ruling(name, value.text()))
    return tuple(sorted(readings))
