"""Recorded play, as `verify` takes it: one turn, or a whole game."""

from dataclasses import dataclass

from ...model.cards import Card
from ...model.pieces import Faction
from ...model.position import Did, Position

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


@dataclass(frozen=True)
class Case:
    """One recorded turn. `after` is the whole position; of its turn order, only `turn_order` is compared."""

    before: Position
    after: Position
    turn_order: frozenset[str] = frozenset()
    source: str = ""
    note: str = ""


@dataclass(frozen=True)
class RecordedTurn:
    """A turn of a game. A Propaganda card is one turn, with no Faction.

    `after` has the board and tracks as recorded so far. Of its turn order, only the fields named in
    `turn_order` mean anything. `next_card` and `did` are None where the record doesn't tell.
    """

    card: Card
    faction: Faction | None
    after: Position
    passed: bool = False
    next_card: Card | None = None
    did: Did | None = None
    note: str = ""
    turn_order: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Record:
    """A recorded game, or a stretch of one."""

    start: Position
    turns: tuple[RecordedTurn, ...]
    source: str = ""
    note: str = ""
