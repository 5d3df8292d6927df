"""Reading an `after`: only what changed, as new values, changes and moves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ...graph.spaces import Space
from ...model.cards import Card
from ...model.errors import InputError
from ...model.invariants import faults
from ...model.names import ALLIANCE_NAMES, FACTION_NAMES, SPACE_NAMES, fold
from ...model.pieces import Faction, Pool
from ...model.position import Position
from ...solver.referee.cases import TURN_ORDER
from .entries import Entry, key_names, reading, whole_number
from .fields import (
    ALIASES,
    KEYS,
    SEATING,
    read_available,
    read_card,
    read_fields,
    read_list,
    resource_entries,
    with_available,
)
from .spaces import Said, read_space, read_spaces
from .table import set_table
from .tree import Source
from .words import ARROW, Move, read_moves

_KEYS = key_names((*KEYS, "moves", *(space.label for space in Space)), ALIASES)

# From a track's old value to its new one.
Update = Callable[[Any], Any]


def apply_after(position: Position, after: Source, name: str = "") -> Position:
    """The position once `after` is carried out: a mapping as in a case, or the same as text.

    Text may also be lines as `decide` prints them, with changes and moves mixed.
    """
    if isinstance(after, str):
        after = _with_moves_listed(after)
    with reading(after, name) as top:
        changed = read_after(top).apply(position, check_turn_order=True)
    return changed


def _with_moves_listed(text: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    is_move = [bool(ARROW.search(line)) and line[0].isalnum() and ":" not in line for line in lines]
    if not any(is_move) or any(line.endswith(":") for line in lines):
        return text
    # Each move gets a key of its own, so that every line keeps its number.
    numbered = enumerate(zip(lines, is_move, strict=True))
    return "\n".join(f"move {number + 1}: {line}" if move else line for number, (line, move) in numbered)


@dataclass
class After:
    """An `after` that has been read, and can be applied to any position."""

    entry: Entry
    fields: dict[str, Any] = field(default_factory=dict)
    tracks: dict[str | Faction, tuple[Entry, Update]] = field(default_factory=dict)
    spaces: dict[Space, Said] = field(default_factory=dict)
    moves: list[tuple[Entry, Move]] = field(default_factory=list)
    available: dict[Pool, int] = field(default_factory=dict)

    @property
    def turn_order(self) -> frozenset[str]:
        return frozenset(self.fields.keys() & TURN_ORDER)

    def add_moves(self, entry: Entry) -> None:
        # "3 Troops, 2 Police Havana -> La Habana" is one route, though its comma may have split a list.
        pending: list[str] = []
        for item in entry.several():
            with item.checking():
                pending.append(item.text())
                if ARROW.search(pending[-1]):
                    text, pending = ", ".join(pending), []
                    self.moves += [(item, move) for move in read_moves(text)]
        if pending:
            with entry.checking():
                read_moves(", ".join(pending))

    def add_track(self, track: str | Faction, entry: Entry) -> None:
        with entry.checking():
            if track in self.tracks:
                raise InputError(f"{track} Resources are repeated; give them once")
            if track in ("capabilities", "momentum"):
                self.tracks[track] = entry, _cards_update(entry)
            else:
                find = ALLIANCE_NAMES.find if track == "us_alliance" else whole_number
                self.tracks[track] = entry, _track_update(entry.text(), find)

    def add_space(self, space: Space, said: Said) -> None:
        if space in self.spaces:
            said.entry.fault(f"{space} is repeated; give it once")
        elif said.entry.node.is_empty:
            said.entry.fault("nothing is said of it; write `empty`, what it holds, or what changed")
        self.spaces[space] = said

    def apply(self, before: Position, check_turn_order: bool = False) -> Position:
        """A record's turn order is only partly given, so by default it needn't hang together."""
        fields, resources = dict(self.fields), list(before.resources)
        for track, (entry, update) in self.tracks.items():
            with entry.checking():
                if isinstance(track, Faction):
                    resources[track] = update(resources[track])
                else:
                    fields[track] = update(getattr(before, track))
        spaces = set_table(before.spaces, self.spaces, self.moves)
        after = before.evolve(**fields, resources=tuple(resources), spaces=spaces)
        # A piece brought from out of reach makes a wrong move, not an impossible board.
        spent = {pool: 0 for pool in Pool if before.out_of_reach[pool] and after.available(pool) < 0}
        after = with_available(after, spent | self.available)
        places = {f"spaces.{space}": said.entry for space, said in self.spaces.items()}
        for fault in faults(after):
            if place := places.get(".".join(fault.path)):
                place.fault(fault.message)
            elif check_turn_order or fault.path[0] not in TURN_ORDER:
                self.entry.fault(fault.message, fault.path)
        return after


def read_after(entry: Entry) -> After:
    entries = entry.mapping(_key, "Havana: +3 Troops")
    after = After(entry, read_fields(entries, (*SEATING, *TURN_ORDER)))
    for key, value in entries.items():
        if key in ("us_alliance", "aid", "capabilities", "momentum"):
            after.add_track(key, value)
        elif key == "resources":
            for faction, amount in resource_entries(value).items():
                after.add_track(faction, amount)
        elif key.endswith(" Resources"):
            after.add_track(FACTION_NAMES.find(key.split()[0]), value)
        elif key == "spaces":
            for space, said in read_spaces(value).items():
                after.add_space(space, said)
        elif key.startswith("move"):
            after.add_moves(value)
        elif key == "available":
            after.available = read_available(value)
        elif space := SPACE_NAMES.exact(key):
            after.add_space(space, read_space(value))
    return after


def _key(text: str) -> str:
    """Beside a position's keys, a space or "Govt Resources" is one, as `decide` prints them."""
    folded = fold(text)
    if folded.startswith("move") and folded[4:].isdecimal():
        return f"move {folded[4:10]}"
    if folded.endswith("resources") and (owner := folded.removesuffix("resources")):
        return f"{FACTION_NAMES.find(owner)} Resources"
    if SPACE_NAMES.exact(text) or (SPACE_NAMES.matches(text) and not _KEYS.matches(text)):
        return SPACE_NAMES.find(text).label
    return _KEYS.find(text)


def _track_update(text: str, find: Callable[[str], Any]) -> Update:
    *stated, last = ARROW.split(text, maxsplit=1)
    new = find(last)
    if not stated and find is whole_number and text.startswith(("+", "-")):
        return lambda old: old + new
    return partial(_set_track, new, find(stated[0]) if stated and stated[0].strip() else None)


def _set_track(new: Any, stated: Any, old: Any) -> Any:
    if stated is not None and stated != old:
        raise InputError(f"it was {old}, not {stated}; correct the value before the arrow")
    return new


def _cards_update(entry: Entry) -> Update:
    signs = [item.text()[:1] for item in entry.several()]
    cards = read_list(entry, lambda text: read_card(text.lstrip("+- ")))
    signed = [sign in ("+", "-") for sign in signs]
    if not any(signed) or len(cards) < len(signs):
        return lambda old: frozenset(cards)
    if not all(signed):
        raise InputError("this mixes changes with a whole list; put + or - before every card, or before none")
    return partial(_change_cards, dict(zip(cards, signs, strict=True)))


def _change_cards(signs: dict[Card, str], old: frozenset[Card]) -> frozenset[Card]:
    for card, sign in signs.items():
        if sign == "-" and card not in old:
            raise InputError(f"{card} was not in play; remove it from the changes")
    return frozenset(card for card in (*old, *signs) if signs.get(card) != "-")
