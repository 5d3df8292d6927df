"""The island: its Provinces, a mark for each space, and arrows between the marks."""

import math
from collections.abc import Collection

from ...graph.spaces import PROVINCES, Space
from ...model.position import Position
from .coast import OUTLINES
from .layout import MAP_WIDTH, SITES
from .shapes import (
    ARROW,
    COLOURS,
    INK,
    LIT,
    PAPER,
    Point,
    at,
    count_badge,
    element,
    ink_on,
    points,
    rect,
    text,
)
from .tiles import TERRAINS, tile_width

_SHALLOWS, _SHORE = "#e4f2f7", "#6f6447"


def _scaled(point: Point, scale: float) -> Point:
    return point[0] * scale, point[1] * scale


def land(scale: float, lit: Collection[Space]) -> str:
    shapes = {space: points(_scaled(point, scale) for point in OUTLINES[space]) for space in PROVINCES}
    shallows = (element("polygon", points=shape) for shape in shapes.values())
    provinces = (
        element("polygon", points=shape, fill=LIT if s in lit else TERRAINS[s.terrain][0], data_place=s)
        for s, shape in shapes.items()
    )
    return element(
        "g",
        element("g", *shallows, stroke=_SHALLOWS, stroke_width=26 * scale),
        element("g", *provinces, stroke=_SHORE, stroke_width=1.5 * scale**0.5),
        stroke_linejoin="round",
        aria_hidden="true",
    )


def leaders(scale: float, named: bool) -> str:
    """A line from each space to its tile, or to its name where the tiles are elsewhere."""
    parts = []
    for space, site in SITES.items():
        spot, (x, y) = (_scaled(point, scale) for point in site)
        reach = (tile_width(space) / 2 - 16) * scale
        end = min(max(spot[0], x - reach), x + reach), y
        parts.append(element("polyline", points=points([spot, end]), stroke=INK, stroke_width=1.5 * scale))
        if named:
            lines = space.label.rsplit(" ", 1) if len(space.label) > 10 else [space.label]
            x, y = min(x, MAP_WIDTH * scale - 38), y + 11 - 13 * len(lines) * site.is_north
            parts += [text(x, y + 13 * row, line, 13, text_anchor="middle") for row, line in enumerate(lines)]
    return element("g", *parts, aria_hidden="true")


def marks(position: Position, scale: float, lit: Collection[Space]) -> str:
    """Each space's terrain, on the colour of its Control."""
    placed = (
        at(*_scaled(site.spot, scale), _mark(position, space, scale**0.6, space in lit), data_place=space)
        for space, site in SITES.items()
    )
    return element("g", *placed, aria_hidden="true")


def _mark(position: Position, space: Space, size: float, lit: bool) -> str:
    faction = position.control(space)
    fill, ink = (COLOURS[faction], ink_on(faction)) if faction else (LIT if lit else PAPER, INK)
    if space.is_ec:
        shape = rect(-13, -13, 26, 26, fill, rx=3, stroke=INK, stroke_width=1.5)
    else:
        shape = element("circle", r=14, fill=fill, stroke=PAPER if faction else INK, stroke_width=1.5)
    if space.is_city:
        tint = LIT if lit else TERRAINS["City"][0]
        shape = element("circle", r=20, fill=tint, stroke=INK, stroke_width=1.5) + shape
    glyph = element("path", d=TERRAINS[space.terrain][1], fill=ink, transform="translate(0 -1) scale(.85)")
    return element("g", shape, glyph, transform=f"scale({size:.2f})")


def _toward(start: Point, end: Point, length: float, left: float = 0) -> Point:
    run = math.dist(start, end)
    x, y = (end[0] - start[0]) / run, (end[1] - start[1]) / run
    return start[0] + length * x + left * y, start[1] + length * y - left * x


def arrow(origin: Space, destination: Space, scale: float, words: str, count: int = 0, rank: int = 0) -> str:
    """An arc that bows to the north, as the island does: more when it runs east, to clear the way back.

    `count` rides near the tail, further along for each `rank` of arrow from the same space.
    """
    start, end = (_scaled(SITES[space].spot, scale) for space in (origin, destination))
    run, size = math.dist(start, end), scale**0.6
    bow = max(0.17 * run, 100 * size - 0.7 * run)  # a short hop goes round, so as to have a shaft
    bend = _toward(start, end, run / 2, 1.3 * bow if start < end else -bow)
    tail, tip = (
        _toward(spot, bend, (22 if space.is_city else 16) * size)
        for spot, space in ((start, origin), (end, destination))
    )
    head = points([tip, _toward(tip, bend, 17 * size, 8 * size), _toward(tip, bend, 17 * size, -8 * size)])
    shaft = f"M{points([tail])}Q{points([bend, _toward(tip, bend, 14 * size)])}"
    t = min(0.6, (10 + 24 * rank) / run)
    x, y = (
        (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in zip(tail, bend, tip, strict=True)
    )
    return element(
        "g",
        element("path", d=shaft, fill="none", stroke="#fff", stroke_width=6 * size),
        element("polygon", points=head, fill=ARROW, stroke="#fff"),
        element("path", d=shaft, fill="none", stroke=ARROW, stroke_width=3.5 * size),
        at(x, y, count_badge(count)) if count else "",
        class_="move",
        role="img",
        aria_label=words,
        pointer_events="none",
    )
