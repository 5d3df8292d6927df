"""Reading what is said of a board: all of a position, or in an `after` only what changed."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ...graph.spaces import SPACES, Space
from ...model.changes import TOTAL_NAMES, control_words
from ...model.errors import InputError
from ...model.invariants import faults
from ...model.language import Control, Item, Line, Located, Route, Track, read_line
from ...model.language.words import scan
from ...model.names import FACTION_NAMES, SPACE_NAMES, fold, shown
from ...model.pieces import FACTIONS, Faction, Pool
from ...model.position import Position
from ...model.stack import EMPTY
from ...solver.referee.cases import TURN_ORDER
from .entries import Entry, key_names, reading
from .fields import ALIASES, KEYS, Update, read_available, read_resources, read_update, with_available
from .spaces import Said, is_change, read_space, said_of, space_name
from .table import set_table
from .tree import Source

_KEYS = key_names(("setup", *KEYS, "eligible", "moves"), ALIASES)
_KEYS_AND_SPACES = key_names((*_KEYS.labels, *(space.label for space in SPACES)), ALIASES)
_TRACKS = {"Aid": "aid", "US Alliance": "us_alliance", "Propaganda played": "propaganda_played"}
_NO_BOARD = "so it needs an earlier board; add `setup: standard`, or give"


def apply_after(position: Position, after: Source, name: str = "") -> Position:
    """The position once `after` is carried out: a mapping as in a case, or the same as text."""
    with reading(after, name) as top:
        changed = read_after(top).apply(position, check_turn_order=True)
    return changed


@dataclass
class After:
    """An `after` that has been read, and can be applied to any position."""

    entry: Entry
    setup: Entry | None = None
    updates: dict[str | Faction, Update] = field(default_factory=dict)
    spaces: dict[Space, list[Said]] = field(default_factory=dict)
    keyed: set[Space] = field(default_factory=set)
    moves: list[tuple[Entry, Route]] = field(default_factory=list)
    available: dict[Pool, Update] = field(default_factory=dict)
    # These change nothing, and are checked against the board.
    controls: list[tuple[Entry, Space, Control]] = field(default_factory=list)
    totals: dict[Faction, Update] = field(default_factory=dict)

    @property
    def turn_order(self) -> frozenset[str]:
        keys = {"ineligible" if key == "eligible" else key for key in self.updates}
        return frozenset(key for key in TURN_ORDER if key in keys)

    def add(self, key: str, entry: Entry) -> None:
        if space := SPACE_NAMES.exact(key):
            if (line := read_space(space, entry)) is not None:
                self.add_line(entry, line, space)
        elif key.endswith(" Resources"):
            self.add_update(FACTION_NAMES.find(key.split()[0]), Update.of(entry, entry.amount()))
        elif key == "spaces":
            for name, inner in entry.mapping(_space_key, "Havana: 3 Troops", self.add_sentence).items():
                with inner.checking():
                    self.add(name, inner)
        elif key == "resources":
            for faction, update in read_resources(entry):
                self.add_update(faction, update)
        elif key == "available":
            for pool, update in read_available(entry):
                if self.available.setdefault(pool, update) is not update:
                    update.entry.fault(f"{pool} are repeated; give them once")
        elif key == "moves":
            self.add_moves(entry)
        elif key == "setup":
            self.setup = entry
        elif key in TOTAL_NAMES:
            self.totals[FACTIONS[TOTAL_NAMES.index(key)]] = Update.of(entry, entry.amount())
        elif key != "format":
            self.add_update(key, read_update(key, entry))

    def add_update(self, key: str | Faction, update: Update) -> None:
        if self.updates.setdefault(key, update) is not update:
            what = f"{key} Resources are" if isinstance(key, Faction) else f"{key} is"
            update.entry.fault(f"{what} repeated; give one value")

    def add_sentence(self, entry: Entry) -> None:
        self.add_line(entry, read_line(entry.text()))

    def add_line(self, entry: Entry, line: Line, key: Space | None = None) -> None:
        items: dict[Space, list[Item]] = {} if line or not key else {key: []}
        moves = [said for said in line if isinstance(said, Route)]
        for said in line:
            match said:
                case Located(space, Control() as control):
                    self.controls.append((entry, space, control))
                case Located(space, item):
                    items.setdefault(space, []).append(item)
                case Track(name, amount):
                    self.add_update(
                        name if isinstance(name, Faction) else _TRACKS[name], Update.of(entry, amount)
                    )
        for space, listed in items.items():
            with entry.checking():
                said = said_of(entry, listed, any(space in (move.origin, move.destination) for move in moves))
                earlier = self.spaces.setdefault(space, [])
                if (space is key and space in self.keyed) or (earlier and (said.whole or earlier[0].whole)):
                    first = f" (first on line {earlier[0].entry.line})" * bool(earlier[0].entry.line)
                    raise InputError(f"{space} is repeated{first}; give it once")
                earlier.append(said)
                self.keyed |= {space} if space is key else set()
        self.moves += [(entry, move) for move in moves]

    def add_moves(self, entry: Entry) -> None:
        # "3 Troops, 2 Police Havana -> La Habana" is one route, though its comma may have split a list.
        pending: list[str] = []
        rows = entry.rows()
        for row in rows:
            with row.checking():
                # As "- Havana -> Oriente: 3 Troops" is to YAML.
                text = ", ".join([*pending, row.prose() if row.node.pairs else row.text()])
                pending = []
                if (
                    row is not rows[-1]
                    and not entry.node.dashed
                    and not any(word.role == "SPACE" for word in scan(text))
                ):
                    pending = [text]
                    continue
                line = read_line(text)
                if not all(
                    isinstance(said, Route) or (isinstance(said, Located) and is_change(said.item))
                    for said in line
                ):
                    raise InputError(
                        f"cannot read the move {shown(text)}: write it like `3 Troops Havana -> La Habana`"
                    )
                self.add_line(row, line)

    def apply(self, before: Position, check_turn_order: bool = False) -> Position:
        """A record's turn order is only partly given, so by default it needn't hang together."""
        if self.setup:
            self.setup.fault("only a position starts from the set-up; give what changed")
        for space, said in self.spaces.items():
            if said and said[0].entry.node.is_empty:
                said.pop().entry.fault(f"nothing is said of {space}; write what it holds, or what changed")
        return self.over(before, check_turn_order, trusted=self._is_a_whole_board(before))

    def _is_a_whole_board(self, before: Position) -> bool:
        """As the `after` of `decide --json` is, in which a space with only a level has no pieces."""
        listed = {
            space for space, said in self.spaces.items() if said and said[0].entry.node.pairs is not None
        }
        return self.updates.keys() >= {"us_alliance", "aid", *FACTIONS} and all(
            space in listed or before.spaces[space] == EMPTY for space in SPACES
        )

    def drop_changes(self) -> None:
        """With no earlier board, a change is a fault."""
        for key, update in list(self.updates.items()):
            if update.is_change:
                self.updates.pop(key).entry.fault(f"a sign or an arrow means a change, {_NO_BOARD} the value")
        for said in self.spaces.values():
            for one in said:
                if not one.whole:
                    one.entry.fault(
                        f"a verb, or a negative or signed count, is a change, {_NO_BOARD} what it holds"
                    )
            said[:] = [one for one in said if one.whole]
        while self.moves:
            self.moves.pop()[0].fault(f"a move is a change, {_NO_BOARD} what each space holds")

    def over(self, before: Position, check_turn_order: bool = True, trusted: bool = False) -> Position:
        after = before.evolve(
            **self._fields(before), spaces=set_table(before.spaces, self.spaces, self.moves, trusted)
        )
        # A piece brought from out of reach makes a wrong move, not an impossible board.
        available = {pool: 0 for pool in Pool if before.out_of_reach[pool] and after.available(pool) < 0}
        for pool, update in self.available.items():
            with update.entry.checking():
                available[pool] = update.apply(before.available(pool))
        after = with_available(after, available)
        places: dict[tuple[str, ...], Entry] = {
            ("spaces", space.label): said[-1].entry for space, said in self.spaces.items() if said
        }
        for key, update in self.updates.items():
            places[("resources", key.label) if isinstance(key, Faction) else (key,)] = update.entry
        for fault in faults(after):
            if check_turn_order or fault.path[0] not in TURN_ORDER:
                place = places.get(fault.path)
                (place or self.entry).fault(fault.message, () if place else fault.path)
        if not self.entry.faults:
            self._check_remarks(before, after)
        return after

    def _fields(self, before: Position) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        resources = list(before.resources)
        for key, update in self.updates.items():
            with update.entry.checking():
                if isinstance(key, Faction):
                    resources[key] = update.apply(resources[key])
                elif key == "eligible":
                    fields[key] = update.apply(frozenset(FACTIONS) - before.ineligible)
                else:
                    fields[key] = update.apply(getattr(before, key))
        if (eligible := fields.pop("eligible", None)) is not None:
            # Whoever acts on this card, or has acted or passed, was Eligible for it (2.3.1).
            acted = {fields.get("to_act"), fields.get("first_eligible"), *fields.get("passed", ())}
            if both := eligible & fields.get("ineligible", frozenset()):
                self.updates["eligible"].entry.fault(f"{min(both)} is under `ineligible` too; name it once")
            fields["ineligible"] = (
                fields.get("ineligible", frozenset()) | frozenset(FACTIONS) - eligible - acted
            )
        return fields | {"resources": tuple(resources)}

    def _check_remarks(self, before: Position, after: Position) -> None:
        for entry, space, control in self.controls:
            if (actual := after.control(space)) is not control.faction:
                entry.fault(
                    f"the pieces in {space} make it {control_words(actual)}, not {control} (1.7); "
                    "recount them, or leave Control out"
                )
        for faction, update in self.totals.items():
            with update.entry.checking():
                if (stated := update.apply(before.total(faction))) != after.total(faction):
                    raise InputError(
                        f"the board gives {after.total(faction)}, not {stated} (7.2); recount, or omit it"
                    )


def read_after(entry: Entry) -> After:
    after = After(entry)
    for key, value in entry.mapping(_key, "Havana: +3 Troops", after.add_sentence).items():
        with value.checking():
            after.add(key, value)
    return after


def _space_key(text: str) -> str:
    return SPACE_NAMES.find(space_name(text)).label


@lru_cache(maxsize=256)  # a saved game repeats the same few keys thousands of times
def _key(text: str) -> str:
    """Beside a position's keys, a space or "Govt Resources" is one, as `decide` prints them."""
    folded, name = fold(text), space_name(text)
    if folded.endswith("resources") and (owner := folded.removesuffix("resources")):
        return f"{FACTION_NAMES.find(owner)} Resources"
    if total := next((total for total in TOTAL_NAMES if fold(total) == folded), None):
        return total
    if SPACE_NAMES.exact(name) or (SPACE_NAMES.matches(name) and not _KEYS.matches(text)):
        return _space_key(text)
    return _KEYS_AND_SPACES.find(text)
