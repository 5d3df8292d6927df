"""A space given whole over an earlier board, where a change may have been meant."""

from collections.abc import Iterable
from dataclasses import replace

from ...graph.spaces import Space
from ...model.changes import contents
from ...model.language import Count, Empty, Flip, Level
from ...model.language.kinds import TWO_SIDED, kinds_of, other_side, pieces_in
from ...model.pieces import LEVELS, NEUTRAL, PIECES, Piece
from ...model.stack import Stack
from .spaces import Said


def doubt(space: Space, was: Stack, said: Said) -> str | None:
    """Why the line can't be taken at its word, with the line for each meaning; or None."""
    doubts = (check(space, was, said) for check in (_dash_or_minus, _flip_meant, _pieces_lost, _level_lost))
    return next(filter(None, doubts), None)


def _dash_or_minus(space: Space, was: Stack, said: Said) -> str | None:
    counts = said.counts
    could_leave = any(was.cash if count.cash else _held(was, count) for count in counts)
    if not (said.entry.node.dashed and counts == said.items and could_leave):
        return None
    taken = _line(space, (replace(count, number=-count.number, signed=True) for count in counts))
    return (
        f"`- {counts[0]}` is an item of a YAML list, and `-{counts[0]}` a change. To take them off, "
        f"write {taken}; to give all that the space holds, put it on one line, with its level"
    )


def _flip_meant(space: Space, was: Stack, said: Said) -> str | None:
    pieces = [count for count in said.counts if count.is_pieces]
    if said.level or not pieces or any(len(c.kinds) > 1 or not c.kinds <= TWO_SIDED for c in pieces):
        return None
    turned = {other_side(pieces_in(count.kinds)[0]): count.number for count in pieces}
    loses_more = was.support or any(was.of(piece) > turned.get(piece, 0) for piece in _unnamed(was, said))
    if not loses_more or any(not 0 < number <= was.of(piece) for piece, number in turned.items()):
        return None
    flips = [Flip(kinds_of([piece]), number) for piece, number in turned.items()]
    markers = [replace(count, signed=True) for count in said.counts if not count.is_pieces]
    return (
        f"with no sign, this gives all that the space holds, but it has {_pieces(was)}. "
        f"To turn pieces over, write {_line(space, [*flips, *markers])}; to add them, {_added(space, said)}; "
        "or else give its level and all that it holds"
    )


def _pieces_lost(space: Space, was: Stack, said: Said) -> str | None:
    if not _unnamed(was, said) or Empty() in said.items or _names_pieces(said):
        return None
    level = said.level if isinstance(said.level, Level) else None
    kept: list[object] = (
        [Level(level.new, True, None if level.new == was.support else was.support)] if level else []
    )
    kept += [replace(c, number=c.number - _held(was, c) or c.number, signed=True) for c in said.counts]
    gone = [*([] if space.is_ec else [level or Level(was.support)]), *(c for c in said.counts if c.number)]
    keep = f"write {_line(space, kept)}" if kept else "remove the line"
    return (
        f"it holds {_pieces(was)}, and this names no piece that stays. To keep its pieces, {keep}; "
        f"if all of them are gone, write {_line(space, [*gone, 'no pieces' if said.counts else Empty()])}"
    )


def _level_lost(space: Space, was: Stack, said: Said) -> str | None:
    if said.level or not was.support:
        return None
    same, neutral = (_line(space, [LEVELS[level], *said.items]) for level in (was.support, NEUTRAL))
    words = f"it is at {LEVELS[was.support]}, and this names no level. To keep it, write {same}; or {neutral}"
    if lost := ", ".join(piece.counted(was.of(piece)) for piece in _unnamed(was, said)):
        words += f". Both take off {lost}"
    return words + f". To add to what is there, write {_added(space, said)}" * any(
        c.number for c in said.counts
    )


def _line(space: Space, items: Iterable[object]) -> str:
    return f"`{space}: {', '.join(map(str, items))}`"


def _added(space: Space, said: Said) -> str:
    return _line(space, (replace(count, signed=True) for count in said.counts if count.number))


def _names_pieces(said: Said) -> bool:
    return any(count.is_pieces and count.number for count in said.counts)


def _unnamed(was: Stack, said: Said) -> list[Piece]:
    named = {key for count in said.counts if count.is_pieces for key in count.kinds}
    return [piece for piece in PIECES if was[piece] and piece.key not in named]


def _pieces(stack: Stack) -> str:
    return ", ".join(contents(stack._replace(cash=(), terror=0, sabotage=False)))


def _held(stack: Stack, count: Count) -> int:
    return 0 if count.cash else sum(getattr(stack, field) for field in count.kinds)
