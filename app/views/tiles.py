"""One space of the map, drawn as a tile: name, level, a row of pieces per Faction, and Control."""

from ...graph.spaces import Space
from ...model.changes import control_words
from ...model.pieces import FACTIONS, LEVELS, PIECES, Piece
from ...model.position import Position
from ...model.stack import Stack
from . import facts
from .shapes import (
    ARROW,
    CHANGED,
    COLOURS,
    FAINT,
    INK,
    LIT,
    PAPER,
    at,
    cash_symbol,
    element,
    ink_on,
    rect,
    symbol,
    text,
)

WIDTH = 150
_HEAD, _BAND, _ROW, _PAD = 40, 20, 26, 2

HALO = {"stroke": INK, "stroke_dasharray": "5 4"}
_SHORT_NAMES = ("Govt", "26J", "DR", "Syn")
# A tint and a glyph for each terrain.
TERRAINS = {
    "Forest": ("#b7dab0", "M0-9 6-1H3L8 6H1.5V9H-1.5V6H-8L-3-1H-6z"),
    "Grassland": ("#e3edb4", "M-8 8-9-3-4 5 0-8 3 5 9-4 7 8z"),
    "Mountain": ("#dcc6a6", "M-10 8-3-8 2 1 5-3 10 8z"),
    "City": ("#ddd8ea", "M-9 8V-2H-4V-9H3V0H5V-4H9V8z"),
    "EC": ("#d5d9dc", "M-9 8V-8H-5V0L2-4V0L9-4V8z"),
}
_LEVEL_FILLS = {2: "#173f86", 1: "#d3e2fa", 0: "#efece3", -1: "#fadad5", -2: "#9c1c1c"}


def tile_width(space: Space) -> int:
    """An EC holds two kinds of piece for a Faction, not three."""
    return 118 if space.is_ec else WIDTH


def tile_height(space: Space, stack: Stack, was: Stack) -> int:
    rows = sum(_row_height(row, stack) for row in _rows(stack, was))
    return _HEAD + 2 * _PAD + max(rows, _ROW) + (0 if space.is_ec else 2 * _BAND)


def _rows(stack: Stack, was: Stack) -> list[list[Piece]]:
    """Each Faction's kinds of piece, up to three to a row."""
    present = [piece for piece in PIECES if stack[piece] or was[piece]]
    kinds = ([piece for piece in present if piece.faction is faction] for faction in FACTIONS)
    return [own[start : start + 3] for own in kinds for start in range(0, len(own), 3)]


def _row_height(row: list[Piece], stack: Stack) -> int:
    """Cash hangs below its carrier."""
    return _ROW + (10 if any(piece in stack.cash for piece in row) else 0)


def tile(space: Space, position: Position, before: Position, lit: bool) -> str:
    stack, was = position.spaces[space], before.spaces[space]
    width, height, changed = tile_width(space), tile_height(space, stack, was), stack != was
    words = facts.space_words(position, space)
    parts = [element("title", words)]
    if lit:
        parts.append(rect(-5, -5, width + 10, height + 10, LIT, rx=12, **HALO))
    parts += [rect(0, 0, width, height, PAPER, rx=8), _head(space, stack)]
    top = _HEAD + _PAD
    if not space.is_ec:
        parts += [
            at(0, _HEAD, _level(stack.support, stack.support != was.support)),
            at(0, height - _BAND, _control(position, space)),
        ]
        top += _BAND
    for row in _rows(stack, was):
        parts.append(at(0, top + _ROW / 2, _pieces(row, stack, was)))
        top += _row_height(row, stack)
    edge = {"stroke": ARROW if changed else INK, "stroke_width": 3.5 if changed else 1.2}
    parts.append(rect(0, 0, width, height, "none", rx=8, class_="outline", **edge))
    return element(
        "g",
        *parts,
        class_="space",
        data_space=space,
        data_changed="true" if changed else None,
        data_highlight="true" if lit else None,
        role="group",
        aria_label=words,
    )


def _head(space: Space, stack: Stack) -> str:
    # A marker covers the terrain, which the tint still tells.
    width, printed = tile_width(space), f"Pop {space.pop}" if stack.terror else facts.printed_words(space)
    band = f"M0 {_HEAD}V8q0-8 8-8H{width - 8}q8 0 8 8V{_HEAD}z"
    parts = [element("path", d=band, fill=TERRAINS[space.terrain][0]), text(6, 18, space, 14.5, bold=True)]
    if stack.terror or stack.sabotage:
        marker = "Sabotage" if stack.sabotage else f"Terror {stack.terror}"
        parts += [
            rect(width - 67, 22, 64, 16, INK, rx=8),
            text(width - 35, 34, marker, 12, bold=True, fill="#fff", text_anchor="middle"),
        ]
    return "".join(parts) + text(6, 34, printed, 13)


def _level(level: int, changed: bool) -> str:
    style = {"fill": "#fff" if abs(level) == 2 else INK, "text_decoration": _underline(changed)}
    words = text(WIDTH / 2, 15, LEVELS[level], bold=bool(level), text_anchor="middle", **style)
    return rect(0, 0, WIDTH, _BAND, _LEVEL_FILLS[level]) + words


def _control(position: Position, space: Space) -> str:
    faction = position.control(space)
    band = f"M0 0H{WIDTH}V{_BAND - 8}q0 8-8 8H8q-8 0-8-8z"
    fill, ink = (COLOURS[faction], ink_on(faction)) if faction else (_LEVEL_FILLS[0], FAINT)
    words = text(WIDTH / 2, 14.5, control_words(faction), bold=bool(faction), fill=ink, text_anchor="middle")
    return element("path", d=band, fill=fill) + words


def _pieces(row: list[Piece], stack: Stack, was: Stack) -> str:
    parts = [text(4, 4.5, _SHORT_NAMES[row[0].faction], 11, bold=True, fill=FAINT)]
    x = 42
    for piece in row:
        count, changed = stack.of(piece), stack[piece] != was[piece]
        step = 42 if count > 9 else 38
        token = [rect(-11, -12, step - 2, 24, CHANGED, rx=5)] if changed else []
        token += [
            element("g", symbol(piece), opacity=None if count else 0.35),
            text(11, 6.5, count, 18, bold=True, text_decoration=_underline(changed)),
        ]
        if cash := stack.cash.count(piece):
            token.append(at(0, 16, cash_symbol(cash)))
        parts.append(at(x, 0, *token, data_piece=piece.key))
        x += step
    return "".join(parts)


def _underline(changed: bool) -> str | None:
    return "underline" if changed else None
