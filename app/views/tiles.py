"""One space of the map, drawn as a tile: name, level, a row of pieces per Faction, and Control."""

from ...graph.spaces import Space
from ...model.changes import control_words
from ...model.pieces import FACTIONS, LEVELS, PIECES, Faction
from ...model.position import Position
from ...model.stack import Stack
from . import facts
from .shapes import (
    ARROW,
    CHANGED,
    COLOURS,
    FAINT,
    INK,
    PAPER,
    SHORT_NAMES,
    at,
    cash_symbol,
    element,
    ink_on,
    rect,
    symbol,
    text,
)

WIDTH = 184
_HEAD, _BAND, _ROW, _PAD = 43, 20, 27, 3

# A tint and a glyph for each terrain.
_TERRAINS = {
    "Forest": ("#b7dab0", "M0-9 6-1H3L8 6H1.5V9H-1.5V6H-8L-3-1H-6z"),
    "Grassland": ("#e3edb4", "M-8 8-9-3-4 5 0-8 3 5 9-4 7 8z"),
    "Mountain": ("#dcc6a6", "M-10 8-3-8 2 1 5-3 10 8z"),
    "City": ("#ddd8ea", "M-9 8V-2H-4V-9H3V0H5V-4H9V8z"),
    "EC": ("#d5d9dc", "M-9 8V-8H-5V0L2-4V0L9-4V8z"),
}
_LEVEL_FILLS = {2: "#173f86", 1: "#d3e2fa", 0: "#efece3", -1: "#fadad5", -2: "#9c1c1c"}


def tile_height(space: Space, stack: Stack, was: Stack) -> int:
    rows = sum(_row_height(faction, stack) for faction in _factions(stack, was))
    return _HEAD + 2 * _PAD + max(rows, _ROW) + (0 if space.is_ec else 2 * _BAND)


def _row_height(faction: Faction, stack: Stack) -> int:
    """Cash hangs below its carrier."""
    return _ROW + (9 if stack.cash_of(faction) else 0)


def tile(space: Space, position: Position, before: Position, x: float, y: float, lit: bool) -> str:
    stack, was = position.spaces[space], before.spaces[space]
    height, changed = tile_height(space, stack, was), stack != was
    parts = [element("title", facts.space_words(position, space))]
    if lit:
        parts.append(
            rect(-6, -6, WIDTH + 12, height + 12, "#ffb300", rx=13, stroke=INK, stroke_dasharray="5 4")
        )
    parts += [rect(0, 0, WIDTH, height, PAPER, rx=8), _head(space, stack)]
    top = _HEAD + _PAD
    if not space.is_ec:
        parts += [
            at(0, _HEAD, _level(stack.support, was.support)),
            at(0, height - _BAND, _control(position, space)),
        ]
        top += _BAND
    for faction in _factions(stack, was):
        parts.append(at(0, top + _ROW / 2, _pieces(faction, stack, was)))
        top += _row_height(faction, stack)
    edge = {"stroke": ARROW if changed else INK, "stroke_width": 4 if changed else 1.5}
    parts.append(rect(0, 0, WIDTH, height, "none", rx=8, class_="outline", **edge))
    return at(
        x,
        y,
        *parts,
        class_="space",
        data_space=space,
        data_changed="true" if changed else None,
        data_highlight="true" if lit else None,
        role="group",
        aria_label=facts.space_words(position, space),
    )


def _factions(stack: Stack, was: Stack) -> list[Faction]:
    present = {piece.faction for piece in PIECES if stack[piece] or was[piece]}
    return [faction for faction in FACTIONS if faction in present]


def _head(space: Space, stack: Stack) -> str:
    tint, glyph = _TERRAINS[space.terrain]
    parts = [
        element("path", d=f"M0 {_HEAD}V8q0-8 8-8H{WIDTH - 8}q8 0 8 8V{_HEAD}z", fill=tint),
        text(8, 19, space, 15, bold=True),
        at(WIDTH - 16, 13, element("path", d=glyph, fill=INK, opacity=0.6)),
        text(8, 36, facts.printed_words(space), 13),
    ]
    if stack.terror or stack.sabotage:
        marker = "Sabotage" if stack.sabotage else f"Terror {stack.terror}"
        parts += [
            rect(WIDTH - 66, 24, 62, 16, INK, rx=8),
            text(WIDTH - 35, 36, marker, 12, bold=True, fill="#fff", text_anchor="middle"),
        ]
    return "".join(parts)


def _level(level: int, was: int) -> str:
    ink = "#fff" if abs(level) == 2 else INK
    peak = "M-5 4H5L0-5z" if level > 0 else "M-5-4H5L0 5z"
    peaks = (at(14 + 12 * step, 10, element("path", d=peak, fill=ink)) for step in range(abs(level)))
    words = text(
        40, 15, LEVELS[level], 14, bold=bool(level), fill=ink, text_decoration=_underline(level != was)
    )
    return rect(0, 0, WIDTH, _BAND, _LEVEL_FILLS[level]) + "".join(peaks) + words


def _control(position: Position, space: Space) -> str:
    faction = position.control(space)
    band = f"M0 0H{WIDTH}V{_BAND - 8}q0 8-8 8H8q-8 0-8-8z"
    fill, ink = (COLOURS[faction], ink_on(faction)) if faction else (_LEVEL_FILLS[0], FAINT)
    words = text(
        WIDTH / 2, 14.5, control_words(faction), 14, bold=bool(faction), fill=ink, text_anchor="middle"
    )
    return element("path", d=band, fill=fill) + words


def _pieces(faction: Faction, stack: Stack, was: Stack) -> str:
    parts = [text(6, 4.5, SHORT_NAMES[faction], 12, bold=True, fill=FAINT)]
    kinds = [piece for piece in PIECES if piece.faction is faction and (stack[piece] or was[piece])]
    step = 36 if len(kinds) == 4 else 48  # only the Syndicate has four kinds, and never ten of one
    for column, piece in enumerate(kinds):
        count, changed = stack.of(piece), stack[piece] != was[piece]
        token = [rect(-12, -12, step - 1, 24, CHANGED, rx=5)] if changed else []
        token += [
            element("g", symbol(piece), opacity=None if count else 0.35),
            text(12, 6.5, count, 18, bold=True, text_decoration=_underline(changed)),
        ]
        if cash := stack.cash.count(piece):
            token.append(at(0, 16, cash_symbol(cash)))
        parts.append(at(48 + column * step, 0, *token, data_piece=piece.key))
    return "".join(parts)


def _underline(changed: bool) -> str | None:
    return "underline" if changed else None
