"""What was done on the table, and is entered as what it changed: a turn, or a correction."""

from collections.abc import Mapping
from typing import Any

from ...model.actions import Action
from ...model.cards import PROPAGANDA_CARDS
from ...model.changes import TRACK_NAMES
from ...model.errors import InputError
from ...model.names import Names, fold
from ...model.pieces import FACTIONS
from ...model.position import DID_NAMES, Position
from ...model.sequence import advance
from ...model.turn import Deed
from ...model.victory import passing_check
from ...solver import Case, Decision, Verdict, verify
from ...solver.referee.cases import DEEDS, QUEUE
from ..files import apply_after
from ..files.cases import after_pass
from ..views.acts import lines_between
from .save import Done

Changes = str | Mapping[str, Any] | Position

BOARD = ("spaces", "resources", "out_of_reach", *TRACK_NAMES, "ineligible_next", "eligible_next")
NOT_DUE = "no turn is due now; to correct the board, adjust it"
_PASS = Names[Done]("action", {"pass": "pass"})
WORDS: dict[Done, str] = {
    "pass": Action.PASS,
    "event": "the Event",
    "op": "an Operation",
    "op+special": "an Operation with a Special Activity",
}


def changed(position: Position, changes: Changes) -> Position:
    """The position after changes in the form of a case's `after`; or a whole position, checked."""
    return changes.replace() if isinstance(changes, Position) else apply_after(position, changes)


def order_of(position: Position) -> tuple[object, ...]:
    """All that decides who is to act."""
    return tuple(getattr(position, name) for name in QUEUE)


def corrected(old: Position, changes: Changes) -> Position:
    """The position after an adjustment. If that alters the turn order, who is to act is found again."""
    new = changed(old, changes)
    if new.to_act is old.to_act and order_of(new) != order_of(old):
        new = new.evolve(to_act=None)
    if new == old:
        raise InputError("that changes nothing; give what differs, such as `Havana: +1 Police`")
    return new


def with_board(position: Position, other: Position) -> Position:
    return position.evolve(**{name: getattr(other, name) for name in BOARD})


def entered(before: Position, changes: Changes, did: str | None) -> tuple[Position, Done | None]:
    """The board that a turn left, with the turn order as it was, and what the turn is said to have been."""
    if isinstance(changes, str) and fold(changes) == "pass":
        if not before.to_act:
            raise InputError("nobody can Pass on a Propaganda card (6.0); enter what the Round changed")
        return after_pass(before, before.to_act), "pass"
    after = changed(before, changes) if changes else before
    said = (_PASS.exact(did) or DID_NAMES.find(did)) if did and before.to_act else None
    return with_board(before, after), said


def typed(before: Position, board: Position) -> str:
    """What `entered` would read as a board."""
    lines = lines_between(before, board)
    for key in "ineligible_next", "eligible_next":
        if (factions := getattr(board, key)) != getattr(before, key):
            lines.append(f"{key}: {', '.join(map(str, sorted(factions))) or 'none'}")
    return "\n".join(lines)


def done_in(decision: Decision) -> Done | None:
    if decision.action == "operation":
        return "op+special" if decision.special_activity else "op"
    return None if decision.action == "propaganda" else decision.action


def judge(before: Position, board: Position, did: Done | None, engine: str) -> Verdict:
    verdict = verify(before, board, engine=engine)
    if not did or not verdict.decision or done_in(verdict.decision) == did:
        return verdict
    # One board can come of two kinds of turn, which leave different turn orders.
    order = frozenset({"first_eligible_did", "passed", "ineligible"})
    return verify(Case(before, moved_on(before, board, did), order), engine=engine)


def moved_on(before: Position, board: Position, did: Done | None) -> Position:
    """The turn order after a turn that is taken at the user's word."""
    if before.to_act:
        if not did:
            raise InputError("say what this turn was, for the turn order: pass, event, op or op+special")
        return advance(board, before.to_act, DEEDS[did], settle=False)
    if not before.previous_was_propaganda:
        nobody: frozenset[Any] = frozenset()
        ending = "check" if passing_check(before) else None
        board = board.evolve(
            game_over=ending, ineligible=nobody, ineligible_next=nobody, eligible_next=nobody
        )
    if before.propaganda_played == PROPAGANDA_CARDS - 1:
        board = board.evolve(game_over=board.game_over or "final")
    return advance(board, None, Deed("propaganda"), settle=False)


def left_by(decision: Decision) -> Position:
    """The position after a turn, but not yet past a card on which all are Ineligible.

    The card under that one is turned up first, and may be a Sudden Propaganda (2.3.8).
    """
    after, skipped = decision.after, decision.before.next_card
    if after.card or after.game_over or not skipped:
        return after
    return after.evolve(
        card=skipped,
        played_cards=after.played_cards[:-1],
        ineligible=frozenset(FACTIONS),
        previous_was_propaganda=decision.faction is None,
    )
