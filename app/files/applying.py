"""What a file says of a board, and carrying that out on an earlier one."""

from dataclasses import dataclass, field
from typing import Any

from ...graph.spaces import SPACES, Space
from ...model.changes import control_words
from ...model.errors import InputError
from ...model.invariants import faults
from ...model.language import Control, Route
from ...model.language.markers import Cylinder
from ...model.pieces import FACTIONS, Faction, Pool
from ...model.position import Position
from ...model.stack import EMPTY
from ...solver.referee.cases import TURN_ORDER
from .entries import Entry
from .fields import Update, with_available
from .spaces import Said
from .table import set_table

_NO_BOARD = "so it needs an earlier board; add `setup: standard`, or give"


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
    cylinders: list[Cylinder] = field(default_factory=list)
    # These change nothing, and are checked against the board.
    controls: list[tuple[Entry, Space, Control]] = field(default_factory=list)
    totals: dict[Faction, Update] = field(default_factory=dict)

    @property
    def turn_order(self) -> frozenset[str]:
        keys = {"ineligible" if key == "eligible" else key for key in self.updates}
        keys |= {"passed", "ineligible", "first_eligible_did"} if self.cylinders else set()
        return frozenset(key for key in TURN_ORDER if key in keys)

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
        for cylinder in self.cylinders:
            after = cylinder.applied(after)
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
