"""What makes each condition of a wish hold, read from a turn's entries and from its last board."""

from typing import NamedTuple

from ...graph.spaces import SPACES
from ...model.actions import Action
from ...model.language.conditions import (
    MANY,
    Condition,
    Controlling,
    Doing,
    Having,
    Result,
    Saving,
    Shifting,
    Span,
    Standing,
    Taking,
    Things,
    Where,
    Wish,
)
from ...model.language.kinds import other_side, pieces_in, turned
from ...model.log import Act, Change, Edit, Heading, Relocation
from ...model.pieces import CLOSED_CASINO, OPEN_CASINO, Piece
from ...model.position import Position
from ...model.tallies import Tallies
from ...model.turn import Deed

# These are announced though nobody may act.
_PHASES = (Action.SKIM, Action.EXPAT_BACKING, Action.REDEPLOY)
_MARKERS = {
    Edit.TERROR: ("place", "terror"),
    Edit.SABOTAGE: ("place", "sabotage"),
    Edit.LIFT_TERROR: ("remove", "terror"),
    Edit.LIFT_ALL_TERROR: ("remove", "terror"),
    Edit.LIFT_SABOTAGE: ("remove", "sabotage"),
}
_EXPOSING = (Action.SWEEP, Action.GARRISON, Action.BRIBE)


class Sight(NamedTuple):
    """The action under way, and how much of each `Doing` has been seen, as far as that can matter."""

    counts: tuple[int, ...]
    heading: Action | None = None


def present(board: Tallies, where: Where, things: Things) -> int:
    stacks = [board.spaces[space] for space in where]
    if things.cash:
        return sum(carrier.key in things.kinds for stack in stacks for carrier in stack.cash)
    return sum(getattr(stack, kind) for stack in stacks for kind in things.kinds)


def span_of(condition: Doing | Having, start: Tallies) -> Span:
    """How many are asked for, with "all" as a number."""
    things, where = condition.things, condition.where
    if not things.span.every:
        return things.span
    if isinstance(condition, Doing) and condition.effect == "flip":
        things = things._replace(kinds=turned(things.kinds))
    if isinstance(condition, Doing) and condition.effect == "move":
        where = condition.origin
    return Span(max(1, present(start, where, things)))


def is_so(result: Result, start: Tallies, board: Tallies) -> bool:
    """Whether a board has a result."""
    match result:
        case Having(where, things):
            low, high, _ = span_of(result, start)
            groups = [where] if where == SPACES or things.span.every else [(space,) for space in where]
            return any(low <= present(board, group, things) <= high for group in groups)
        case Controlling(where, faction):
            fresh = [space for space in where if len(where) == 1 or start.control(space) is not faction]
            return any(board.control(space) is faction for space in fresh)
        case Standing(where, levels):
            return any(board.spaces[space].support in levels for space in where)
        case Shifting(where, toward):
            pairs = [(start.spaces[space].support, board.spaces[space].support) for space in where]
            return any(
                new != old if toward is None else abs(new - toward) < abs(old - toward) for old, new in pairs
            )
        case Saving(faction, span):
            return span.low <= board.resources[faction] <= span.high


class Judge:
    """Follows a turn entry by entry, and says at its end which parts of a wish it grants."""

    def __init__(self, wish: Wish, start: Position) -> None:
        self.wish, self.start = wish, start
        self.spans = {doing: span_of(doing, start) for doing in wish.doings}
        self.first = Sight((0,) * len(self.spans))

    def after(self, sight: Sight, entry: object) -> Sight:
        if isinstance(entry, Act):
            heading = entry.name.part_of if isinstance(entry.name, Heading) else entry.name
            sight = Sight(sight.counts, heading)
        counts = [
            min(count + self._amount(doing, sight, entry), low if high == MANY else high + 1)
            for count, (doing, (low, high, _)) in zip(sight.counts, self.spans.items(), strict=True)
        ]
        return Sight(tuple(counts), sight.heading)

    def grants(self, sight: Sight, board: Tallies, deed: Deed | None) -> list[bool]:
        return [
            all(self.holds(one, sight, board, deed) for one in part.conditions) != part.denied
            for part in self.wish.parts
        ]

    def holds(self, condition: Condition, sight: Sight, board: Tallies, deed: Deed | None) -> bool:
        if isinstance(condition, Taking):
            if condition.side:
                return bool(deed and deed.event == condition.side)
            return bool(deed and (deed.operation if condition is Taking.OPERATION else deed.special_activity))
        if not isinstance(condition, Doing):
            return is_so(condition, self.start, board)
        is_event = condition.action == Action.EVENT
        if is_event and not (deed and deed.action == "event"):
            return False
        # An Event, or a bare space, is also judged by what has changed.
        if not condition.effect and (is_event or (self.start.to_act and not condition.action)):
            changed = any(board.spaces[space] != self.start.spaces[space] for space in condition.where)
            if changed or is_event:
                return changed or condition.where == SPACES
        low, high, _ = self.spans[condition]
        return low <= sight.counts[list(self.spans).index(condition)] <= high

    def held_at_first(self, condition: Condition) -> bool:
        return self.holds(condition, self.first, self.start, None)

    def _amount(self, doing: Doing, sight: Sight, entry: object) -> int:
        heading, action = sight.heading, doing.action
        is_part = (action, heading) == (Action.ATTACK, Action.AMBUSH) or (
            (action, heading) == (Action.EXPAT_BACKING, Action.RALLY) and not self.start.to_act
        )
        if not (is_part or action in (None, Action.EVENT, heading)):
            return 0
        if doing.effect is None:
            if isinstance(entry, Act):
                return entry.name not in _PHASES and (entry.space in doing.where or doing.where == SPACES)
            if isinstance(entry, Relocation):
                return heading == Action.REDEPLOY and entry.destination in doing.where
            is_there = (
                isinstance(entry, Change) and entry.edit is Edit.PUT_CASH and entry.space in doing.where
            )
            return is_there and heading == Action.PROFIT
        if doing.effect == "hit" and heading == Action.KIDNAP and not doing.things.cash:
            # It closes a Casino whoever is its target.
            targets = entry.about if isinstance(entry, Act) and entry.space in doing.where else ()
            return any(piece.faction in targets for piece in pieces_in(doing.things.kinds))
        if isinstance(entry, Relocation):
            fits = entry.origin in doing.origin and entry.destination in doing.where
            if fits and doing.effect in ("move", "bring") and entry.piece.key in doing.things.kinds:
                return entry.cash if doing.things.cash else entry.count
        return (
            _changed(doing, heading, entry) if isinstance(entry, Change) and entry.space in doing.where else 0
        )


def _changed(doing: Doing, heading: Action | None, change: Change) -> int:
    edit, piece, things = change.edit, change.subject, doing.things
    effect = "place" if doing.effect == "bring" else doing.effect
    if edit in _MARKERS:
        return _MARKERS[edit][0] == effect and _MARKERS[edit][1] in things.kinds
    if not isinstance(piece, Piece):
        return 0
    if things.cash:
        fitting = Edit.PUT_CASH if effect == "place" else Edit.TAKE_CASH if effect != "move" else None
        return edit is fitting and piece.key in things.kinds
    if edit is Edit.CLOSE or (edit is Edit.FLIP and piece is CLOSED_CASINO):  # a Casino is removed so (1.4.4)
        piece, effects = CLOSED_CASINO if effect == "flip" else OPEN_CASINO, ("flip", "remove", "hit")
    elif edit is Edit.FLIP and effect == "hit" and heading in _EXPOSING:
        piece, effects = other_side(piece), ("hit",)
    else:
        effects = {Edit.PLACE: ("place",), Edit.REMOVE: ("remove", "hit"), Edit.FLIP: ("flip",)}.get(edit, ())
    return change.amount if effect in effects and piece.key in things.kinds else 0
