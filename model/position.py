"""A position: the board, the cards and the turn order at one moment."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..graph.spaces import SPACES, Space
from .cards import Card
from .errors import InputError
from .invariants import faults
from .names import ALLIANCE_NAMES, LEVEL_NAMES, Names, card_named, faction_named, space_named
from .pieces import Alliance, Faction, Pool
from .stack import EMPTY, Stack
from .tallies import Tallies

Did = Literal["event", "op", "op+special"]
Ending = Literal["check", "final"]

DID_NAMES = Names[Did](
    "1st Eligible action",
    {"event": "event", "op": "op", "op+special": "op+special"},
    {"op": ["operation", "op only", "operation only"], "op+special": ["op+sa", "operation+special activity"]},
)

_STANDARD = {
    Space.PINAR_DEL_RIO: Stack(support=2, open_casinos=1),
    Space.LA_HABANA: Stack(support=1, m26_underground=1, open_casinos=1),
    Space.HAVANA: Stack(support=2, troops=6, police=4, dr_underground=2, open_casinos=1),
    Space.MATANZAS: Stack(support=-1),
    Space.LAS_VILLAS: Stack(troops=3),
    Space.CAMAGUEY_PROVINCE: Stack(support=-1, dr_underground=1),
    Space.CAMAGUEY_CITY: Stack(support=1, troops=1, police=2),
    Space.ORIENTE: Stack(support=-1),
    Space.SIERRA_MAESTRA: Stack(support=-2, m26_underground=2, m26_bases=1),
    Space.SANTIAGO_DE_CUBA: Stack(troops=2, police=2, m26_underground=1),
}


@dataclass(frozen=True)
class Position(Tallies):
    """An immutable, hashable position. `Position()` is an empty map; see `standard` and `replace`."""

    spaces: tuple[Stack, ...] = (EMPTY,) * len(SPACES)  # pyright: ignore[reportIncompatibleVariableOverride]
    resources: tuple[int, ...] = (15, 10, 5, 15)  # pyright: ignore[reportIncompatibleVariableOverride]
    aid: int = 15
    us_alliance: Alliance = Alliance.FIRM
    capabilities: frozenset[Card] = frozenset()
    momentum: frozenset[Card] = frozenset()
    out_of_reach: tuple[int, ...] = (0,) * len(Pool)  # by Pool, for a board only partly given

    players: frozenset[Faction] = frozenset()
    paired: frozenset[Faction] = frozenset()  # the players whose Counterpart the same person holds (1.5)
    sudden_propaganda: bool = False
    rulings: tuple[tuple[str, str], ...] = ()  # sorted (name, reading) pairs

    card: Card | None = None
    next_card: Card | None = None
    played_cards: tuple[Card, ...] = ()
    propaganda_played: int = 0
    previous_was_propaganda: bool = False
    game_over: Ending | None = None  # at a victory check, or after the last Propaganda

    to_act: Faction | None = None
    first_eligible: Faction | None = None  # who has acted on this card
    first_eligible_did: Did | None = None
    passed: frozenset[Faction] = frozenset()
    ineligible: frozenset[Faction] = frozenset()
    ineligible_next: frozenset[Faction] = frozenset()  # by Event, through the next card
    eligible_next: frozenset[Faction] = frozenset()  # by Event, though it has acted

    @classmethod
    def standard(cls) -> "Position":
        """The standard set-up (2.1), with no card dealt and bots in every seat."""
        return cls(spaces=tuple(_STANDARD.get(space, EMPTY) for space in SPACES))

    def __getitem__(self, space: Space | str) -> Stack:
        """What a space holds."""
        return self.spaces[space_named(space)]

    def replace(self, **changes: Any) -> "Position":
        """A checked copy with some fields changed. Names work wherever members do.

        `resources` may map some Factions to amounts. `spaces` may map some spaces to a whole `Stack`,
        or to a mapping of the `Stack` fields to change.
        """
        known = {field.name for field in dataclasses.fields(self)}
        if unknown := sorted(changes.keys() - known):
            raise InputError(*(f"a position has no {name!r}: use one of {sorted(known)}" for name in unknown))
        changed = self.evolve(**{name: self._read(name, value) for name, value in changes.items()})
        if found := faults(changed):
            raise InputError(*map(str, found))
        return changed

    def evolve(self, **changes: Any) -> "Position":
        """An unchecked copy, for the package's own use: much quicker than `replace`."""
        copy = object.__new__(Position)
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy

    def _read(self, name: str, value: Any) -> Any:
        match name:
            case "spaces" if isinstance(value, Mapping):
                given = {space_named(key): _stack(self[key], stack) for key, stack in value.items()}
                return tuple(given.get(space, self.spaces[space]) for space in SPACES)
            case "resources" if isinstance(value, Mapping):
                amounts = {faction_named(key): amount for key, amount in value.items()}
                return tuple(amounts.get(faction, self.resources[faction]) for faction in Faction)
            case "spaces" | "resources" | "out_of_reach":
                return tuple(value)
            case "rulings":
                return tuple(sorted(dict(value).items()))
            case "players" | "paired" | "passed" | "ineligible" | "ineligible_next" | "eligible_next":
                return frozenset(map(faction_named, _several(value)))
            case "capabilities" | "momentum":
                return frozenset(map(card_named, _several(value)))
            case "played_cards":
                return tuple(map(card_named, _several(value)))
            case "us_alliance":
                return ALLIANCE_NAMES.find(value)
            case "to_act" | "first_eligible" if value is not None:
                return faction_named(value)
            case "card" | "next_card" if value is not None:
                return card_named(value)
            case "first_eligible_did" if value is not None:
                return DID_NAMES.find(value)
        return value


def _several(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


def _stack(old: Stack, change: Stack | Mapping[str, Any]) -> Stack:
    if isinstance(change, Stack):
        return change
    if not isinstance(change, Mapping) or change.keys() - set(Stack._fields):
        raise InputError(f"cannot read {change!r} as a space: give a Stack, or a mapping of {Stack._fields}")
    fields = dict(change)
    if isinstance(fields.get("support"), str):
        fields["support"] = LEVEL_NAMES.find(fields["support"])
    if "cash" in fields:
        fields["cash"] = tuple(sorted(fields["cash"]))
    return old._replace(**fields)
