"""Recorded play, as `verify` takes it: one turn, or a whole game."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ...model.actions import Action
from ...model.cards import Card
from ...model.errors import InputError
from ...model.names import Names
from ...model.operation import OPERATIONS
from ...model.pieces import Faction
from ...model.position import Did, Position
from ...model.specials.declaring import SPECIALS
from ...model.turn import Deed

# The fields of a position that are compared only where a recorded `after` gives them.
TURN_ORDER = (
    "to_act",
    "card",
    "next_card",
    "first_eligible",
    "first_eligible_did",
    "passed",
    "ineligible",
    "ineligible_next",
    "eligible_next",
    "played_cards",
    "propaganda_played",
    "previous_was_propaganda",
    "game_over",
)
QUEUE = ("card", "first_eligible", "passed", "ineligible", "ineligible_next")  # which decide who is to act
# What a turn can have been, as far as the turn order tells. Any Special Activity will do.
DEEDS = {
    "op+special": Deed("operation", special_activity=Action.TRANSPORT),
    "op": Deed("operation"),
    "event": Deed("event"),
    "pass": Deed("pass"),
}

NOBODY_ACTS = "no one Faction acts on a Propaganda card (6.0), so declare no action"
_OPERATIONS = Names(
    "Operation", {str(n): n for names in (*OPERATIONS, (Action.EVENT, Action.PASS)) for n in names}
)
_SPECIALS = Names[Any](
    "Special Activity",
    {str(name): name for names in (*SPECIALS, [Action.LAUNDER]) for name in names} | {"none": "none"},
    {"none": ["no", "false"]},
)


class Declared(NamedTuple):
    """What a turn is said to be; None where it doesn't say. `operation` may also be the Event, or a Pass."""

    operation: Action | None = None
    special_activity: Action | Literal["none"] | None = None

    def __bool__(self) -> bool:
        return any(self)

    @property
    def special(self) -> Action | None:
        return None if self.special_activity == "none" else self.special_activity

    def adding(self, operation: str | None = None, special_activity: str | None = None) -> "Declared":
        """With more that is said of the turn, as people type it."""
        declared = Declared(
            _OPERATIONS.find(operation) if operation else self.operation,
            _SPECIALS.find(special_activity) if special_activity else self.special_activity,
        )
        if declared.operation in (Action.EVENT, Action.PASS) and declared.special:
            raise InputError("only an Operation has a Special Activity (4.1); leave one of the two out")
        return declared

    def admits(self, operation: Action | None, special: Action | None) -> bool:
        return self.operation in (None, operation) and self.special_activity in (None, special or "none")

    def fits(self, deed: Deed) -> bool:
        kinds = {"event": Action.EVENT, "pass": Action.PASS}
        return self.admits(kinds.get(deed.action, deed.operation), deed.special_activity)

    def __str__(self) -> str:
        operation = {None: "an Operation", Action.EVENT: "the Event", Action.PASS: "a Pass"}
        name, special = operation.get(self.operation, self.operation), self.special_activity
        return (
            f"{name} with {'no Special Activity' if special == 'none' else special}" if special else f"{name}"
        )


UNDECLARED = Declared()


@dataclass(frozen=True)
class Case:
    """One recorded turn. `after` is the whole position; of its turn order, only `turn_order` is compared."""

    before: Position
    after: Position
    turn_order: frozenset[str] = frozenset()
    source: str = ""
    note: str = ""
    declared: Declared = UNDECLARED


@dataclass(frozen=True)
class Interlude:
    """A change between turns. Beside the board and tracks, only the `keys` of `after` mean anything."""

    kind: Literal["gift", "adjustment"]
    after: Position
    keys: frozenset[str] = frozenset()
    note: str = ""


@dataclass(frozen=True)
class RecordedTurn:
    """A turn of a game. A Propaganda card is one turn, with no Faction.

    `after` has the board and tracks as recorded so far. Of its turn order, only the fields named in
    `turn_order` mean anything. `next_card` and `did` are None where the record doesn't tell. `totals`
    are the victory totals that it states, and `then` is what happened before the next turn.
    """

    card: Card
    faction: Faction | None
    after: Position
    passed: bool = False
    next_card: Card | None = None
    did: Did | None = None
    note: str = ""
    turn_order: frozenset[str] = frozenset()
    declared: Declared = UNDECLARED
    totals: tuple[tuple[Faction, int], ...] = ()
    then: tuple[Interlude, ...] = ()

    @property
    def left(self) -> Position:
        """The board that the next turn starts from."""
        return self.then[-1].after if self.then else self.after


@dataclass(frozen=True)
class Record:
    """A recorded game, or a stretch of one."""

    start: Position
    turns: tuple[RecordedTurn, ...]
    source: str = ""
    note: str = ""
