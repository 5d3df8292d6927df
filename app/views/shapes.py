"""SVG elements, colours, and the symbols for pieces.

Nothing uses a style sheet or an id, so that a page may hold several maps under a strict content policy.
"""

from collections.abc import Iterable
from html import escape

from ...model.pieces import DR, Faction, Piece

Point = tuple[float, float]

INK, PAPER, FAINT = "#1d2430", "#fffdf7", "#59616e"
CHANGED, ARROW, LIT = "#ffe9a8", "#8a1fb4", "#ffc53d"
COLOURS = ("#1f56b3", "#c62828", "#f2c200", "#1d7a3e")  # by Faction

_OCTAGON = "M-4-10h8l6 6v8l-6 6h-8l-6-6v-8z"
_STAR = "M0-8 2-2.7 7.6-2.5 3.2 1 4.7 6.5 0 3.4-4.7 6.5-3.2 1-7.6-2.5-2-2.7z"
_DIAMOND = "M0-11 11 0 0 11-11 0z"


def element(tag: str, *children: str, **attributes: object) -> str:
    """`children` are markup. In an attribute's name `_` stands for `-`, and a last one is dropped."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(_plain(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def _plain(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else str(value)


def text(
    x: float, y: float, words: object, size: float = 14, *, bold: bool = False, **attributes: object
) -> str:
    weight = "bold" if bold else None
    return element("text", escape(str(words)), x=x, y=y, font_size=size, font_weight=weight, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def at(x: float, y: float, *children: str, **attributes: object) -> str:
    return element("g", *children, transform=f"translate({x:g} {y:g})", **attributes)


def points(path: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in path)


def icon(mark: str) -> str:
    """A symbol as a picture of its own."""
    return element(
        "svg", mark, xmlns="http://www.w3.org/2000/svg", viewBox="-12 -12 24 24", aria_hidden="true"
    )


def ink_on(faction: Faction) -> str:
    return INK if faction is DR else "#fff"


def symbol(piece: Piece) -> str:
    """A piece, centred on the origin. Its shape tells its kind and state."""
    fill, ink = COLOURS[piece.faction], ink_on(piece.faction)
    edge = {"stroke": INK, "stroke_width": 1}
    if piece is Piece.POLICE:
        return rect(-9, -9, 18, 18, "#b5d6fa", rx=2, **edge) + _letter("P", INK)
    if piece is Piece.TROOPS:
        return rect(-9, -9, 18, 18, fill, rx=2, **edge) + _letter("T", ink)
    if piece.is_guerrilla:
        star = element("path", d=_STAR, fill=ink) if piece.is_active else ""
        return element("path", d=_OCTAGON, fill=fill, **edge) + star
    if piece is Piece.OPEN_CASINOS:
        return element("path", d=_DIAMOND, fill=fill, **edge) + _letter("C", ink)
    if piece is Piece.CLOSED_CASINOS:
        return element("path", d=_DIAMOND + "M-5-5 5 5M5-5-5 5", fill="#fff", stroke=fill, stroke_width=2)
    return element("circle", r=10, fill=fill, **edge) + _letter("B", ink)


def cash_symbol(count: int) -> str:
    """A banknote, centred on the origin."""
    note = rect(-10, -6, 20, 12, "#fff", rx=2, stroke=INK)
    return note + text(0, 4, f"${count}", 11, bold=True, text_anchor="middle")


def badge(count: object) -> str:
    disc = element("circle", r=10, fill=ARROW, stroke="#fff")
    return disc + text(0, 4.5, count, 13, bold=True, fill="#fff", text_anchor="middle")


def _letter(letter: str, fill: str) -> str:
    return text(0, 4.5, letter, 13, bold=True, fill=fill, text_anchor="middle")
