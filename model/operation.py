"""The Operation under way: whose it is, its limits, and what it has done so far (3.1)."""

from enum import StrEnum
from typing import Any, NamedTuple, cast

from ..graph.spaces import SPACES, Space
from .actions import Action
from .pieces import FACTIONS, GOVT, Faction, Piece

# By Faction.
OPERATIONS = (
    (Action.TRAIN, Action.GARRISON, Action.SWEEP, Action.ASSAULT),
    (Action.RALLY, Action.MARCH, Action.ATTACK, Action.TERROR),
    (Action.RALLY, Action.MARCH, Action.ATTACK, Action.TERROR),
    (Action.RALLY, Action.MARCH, Action.CONSTRUCT, Action.TERROR),
)


class Term(StrEnum):
    """A card's change to the free Operation that it grants."""

    ANY_LEVEL = "Rally whatever the level of Support"
    EVERY_SPACE = "every one of its spaces is to be used"
    IN_PLACE = "no pieces move"
    AMBUSH = "the Attack is an Ambush"
    EVEN_ACTIVE = "an Active Guerrilla can Ambush"
    BASES_FIRST = "Bases are removed first"


class Operation(NamedTuple):
    faction: Faction
    name: Action
    free: bool = False
    most: int = len(SPACES)  # how many spaces it may select: 1 if Limited
    only: frozenset[Space] | None = None  # where a card confines it
    targets: tuple[Faction, ...] = FACTIONS  # whom a card lets it hit
    terms: frozenset[Term] = frozenset()
    borrowed: Piece | None = None  # the Syndicate Guerrilla that Mafia Offensive adds to an Attack
    laundered: bool = False
    halts: bool = False  # a bot's: it selects no more spaces once its Resources are gone (8.1)

    chosen: frozenset[Space] = frozenset()  # selected and paid for
    resolved: frozenset[Space] = frozenset()  # where its once-per-space effect is spent
    spent: int = 0
    closed: bool = False  # it has reached its last part, and selects and moves no more
    moved: tuple[tuple[Space, Space, Piece, int], ...] = ()  # origin, destination, as it stands now, count
    first_group: tuple[Space, Space] | None = None  # El Che's
    special: Action | None = None
    special_space: Space | None = None

    def having(self, **changes: Any) -> "Operation":
        """As `_replace`, in half the time."""
        fields = [*self]
        for name in changes:
            fields[_INDEX[name]] = changes[name]
        return tuple.__new__(Operation, fields)

    def arrived(self, space: Space, piece: Piece) -> int:
        """How many pieces of a kind have moved into a space, and so may not move again."""
        arrivals = 0
        for _, to, kind, count in self.moved:
            if to is space and kind is piece:
                arrivals += count
        return arrivals


_INDEX = {name: index for index, name in enumerate(Operation._fields)}
NO_OPERATION = Operation(GOVT, cast(Action, ""))  # the one name that is false
