"""Playing a game's later entries again, after one of them has been changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from ...model.changes import TRACK_NAMES, Cell, differences
from ...model.errors import InputError
from ...model.pieces import CARRIERS, Alliance
from ...model.position import Position
from ...solver.simulation.state import GameState
from ..files.cases import after_pass
from ..views.cells import board_cells, plus
from . import by_hand
from .accounts import Account
from .looking import Entry, entry_of
from .running import Misfit, run, state_at
from .save import Link, Place, Save
from .sitting import allowed_by_hand, answered, finished


@dataclass(frozen=True)
class Amendment:
    """What came of an amendment. `lines` say it in words, and stay in the history."""

    replayed: list[tuple[Entry, Entry]] = field(repr=False)  # each later entry, as it was and as it is
    stopped_at: Entry | None  # the first that no longer fits
    lines: list[str]


class _NoFit(Exception):
    """With the reason, in words."""


def later_than(save: Save, number: int) -> list[int]:
    """The entries that followed one. An earlier amendment is only a note, and is not played again."""
    line = save.line()
    if number not in line:
        raise InputError(f"entry {number} was taken back, so it cannot be amended; history lists the others")
    if save.links[number].kind == "amendment":
        raise InputError(f"entry {number} only tells of an amendment; amend one of the entries before it")
    return [n for n in line[line.index(number) + 1 :] if save.links[n].kind != "amendment"]


def typed_changes(entry: Entry) -> str:
    """What an entry changed, as it would be typed."""
    was, then = entry.before, entry.after
    board = then.evolve(ineligible_next=was.ineligible_next, eligible_next=was.eligible_next)
    return by_hand.typed(was, then if then.card is was.card else board)


def amended(old: Save, new: Save, number: int, engine: str) -> tuple[Save, Amendment]:
    """`new` stands just after what takes the place of entry `number` of `old`. Play the rest on from it."""
    later, replayed, stopped_at = later_than(old, number), [], None
    was = old.links[number]
    now = new.last.summary if new.now.link >= len(old.links) else "nothing"
    lines = [f"It was: {was.summary}", f"It is now: {now}"] if was.kind != "start" else [now]
    for entry in (entry_of(old, n, True) for n in later):
        try:
            new = _again(new, entry, engine)
        except _NoFit as reason:
            stopped_at, left = entry, len(later) - len(replayed)
            lines.append(f"Stopped at entry {entry.number} ({entry.summary}): {reason}")
            lines.append(f"Play on from there. Left out: {_entries(left)}, which undo brings back")
            break
        replayed.append((entry, entry_of(new, new.now.link)))
        if change := _change(*replayed[-1]):
            lines.append(change)
    else:
        lines += [f"Played again, to the end: {_entries(len(later))}"] * bool(later)
    state, account = state_at(new, new.now.link, engine), Account(summary=lines)
    new = finished(new, "amendment", f"Amended entry {number}", state, replaces=old.now, account=account)
    if not stopped_at and _due(state.start) == _due(old.last.position):
        draft = old.now.draft if state.start == old.last.position else None
        new = new.but(now=new.now.but(answers=old.now.answers, draft=draft))
    return new, Amendment(replayed, stopped_at, lines)


def _entries(count: int) -> str:
    return f"{count} later {'entry' if count == 1 else 'entries'}"


def _due(position: Position) -> str:
    if position.game_over:
        return "the game is over"
    return f"{position.to_act} is to act on {position.card}" if position.to_act else f"{position.card} is due"


def _change(was: Entry, now: Entry) -> str:
    if was.summary != now.summary:
        return f"Entry {was.number} was {was.summary}, and is now {now.summary}"
    old, new = (plus(board_cells(one.after), board_cells(one.before), -1) for one in (was, now))
    return f"Entry {was.number} is still {was.summary}, but with another result" if old != new else ""


def _again(save: Save, entry: Entry, engine: str) -> Save:
    """With one more entry, made as an old one was."""
    link, state = save.links[entry.number], state_at(save, save.now.link, engine)
    before, start = save.links[link.parent or 0], state.start
    if (before.position, before.drawn) == (save.last.position, save.last.drawn):
        return _copied(save, link)  # as it was played, whatever today's bots would do
    if link.kind == "adjustment":
        state.drawn += link.drawn - before.drawn
        state.move_on(_adjusted(start, entry))
        return finished(save, link.kind, link.summary, state)
    stage = "turn" if link.kind == "gift" else link.kind
    if start.game_over:
        raise _NoFit("the game is now over by then")
    if state.stage != stage or (stage == "turn" and _due(start) != _due(entry.before)):
        raise _NoFit("a card must now be turned up first" if state.stage == "card" else f"now {_due(start)}")
    if link.by_hand:
        return _entered(save, state, entry, engine)
    try:
        progress = run(state, save.settings, link.answers)
    except Misfit:
        gone = "that card is no longer in the deck" if stage == "card" else "its answers no longer fit"
        raise _NoFit(gone) from None
    if progress.question:
        raise _NoFit(f"it now asks more. {progress.question.prompt}")
    return answered(save, progress)


def _copied(save: Save, link: Link) -> Save:
    """Not by `but`, which would keep the line that the old link has made for the file."""
    copy = Link.model_validate(
        {name: getattr(link, name) for name in Link.model_fields} | {"parent": save.now.link}
    )
    return save.but(links=(*save.links, copy), now=Place(link=len(save.links)))


def _entered(save: Save, state: GameState, entry: Entry, engine: str) -> Save:
    """A turn by hand makes the same changes. If it was allowed, it must be allowed still."""
    start, faction = state.start, state.start.to_act
    cells = differences(entry.before, entry.after)
    board = after_pass(start, faction) if faction and entry.did == "pass" else _shifted(start, cells)
    verdict = by_hand.judge(start, board, entry.did, engine)
    if verdict.allowed and verdict.decision:
        return allowed_by_hand(save, state, verdict.decision)
    if entry.account:
        raise _NoFit(f"it was entered by hand. {' '.join(str(verdict).split())}")
    # What an Event did to Eligibility shows in the old line, though the card may have changed since.
    was, then = entry.before, entry.after
    if len(was.played_cards) == len(then.played_cards):
        barred, spared = then.ineligible_next - was.ineligible_next, then.eligible_next - was.eligible_next
    else:
        unmarked = by_hand.moved_on(was, was, entry.did).ineligible
        barred, spared = then.ineligible - unmarked, unmarked - then.ineligible
    board = board.evolve(
        ineligible_next=board.ineligible_next | barred, eligible_next=board.eligible_next | spared
    )
    state.move_on(by_hand.moved_on(start, board, entry.did))
    return finished(save, "turn", entry.summary, state, by_hand=True, did=entry.did)


def _adjusted(start: Position, entry: Entry) -> Position:
    """It sets what it set. If the amendment has changed that too, only the user can tell which is right."""
    cells = differences(entry.before, entry.after)
    moved = {(cell.place, cell.field) for cell in differences(entry.before, start)}
    clashes = [cell.place for cell in cells if (cell.place, cell.field) in moved]
    others = {
        name: now
        for name in (one.name for one in fields(Position) if one.name not in ("spaces", "resources"))
        if (now := getattr(entry.after, name)) != getattr(entry.before, name)
    }
    was, order = entry.before, others.keys() - set(by_hand.BOARD)
    if order and (by_hand.order_of(start), start.next_card) != (by_hand.order_of(was), was.next_card):
        clashes.append("the cards or the turn order")
    if clashes:
        raise _NoFit(f"the amendment has changed {clashes[0]} too")
    return _checked(_shifted(start, cells), **{k: v for k, v in others.items() if k not in TRACK_NAMES})


def _shifted(start: Position, cells: Sequence[Cell]) -> Position:
    """Another board, changed by as much."""
    spaces, resources, tracks = list(start.spaces), list(start.resources), dict[str, Any]()
    for cell in cells:
        if cell.space is not None:
            stack = spaces[cell.space]
            spaces[cell.space] = stack._replace(**{cell.field: _moved(getattr(stack, cell.field), cell)})
        elif cell.faction is not None:
            resources[cell.faction] = _moved(resources[cell.faction], cell)
        else:
            tracks[cell.field] = _moved(getattr(start, cell.field), cell)
    return _checked(start, spaces=tuple(spaces), resources=tuple(resources), **tracks)


def _moved(value: Any, cell: Cell) -> Any:
    match cell.new:
        case frozenset():
            return value - (cell.old - cell.new) | (cell.new - cell.old)
        case tuple():
            counts = {one: value.count(one) + cell.new.count(one) - cell.old.count(one) for one in CARRIERS}
            return tuple(sorted(one for one, count in counts.items() for _ in range(count)))
        case bool() | Alliance():
            return cell.new
    return value + cell.new - cell.old


def _checked(position: Position, **changes: Any) -> Position:
    try:
        return position.evolve(**changes).replace()
    except InputError as error:
        raise _NoFit(f"its changes no longer make a possible board: {error.faults[0]}") from None
