"""The island: its Provinces, a mark for each space, and arrows between the marks."""

import math
from collections.abc import Collection

from ...graph.spaces import Space
from ...model.pieces import Faction
from .coast import OUTLINES
from .layout import SITES
from .shapes import ARROW, COLOURS, INK, LIT, PAPER, Point, at, badge, element, ink_on, points, rect, text
from .tiles import HALO, TERRAINS, tile_width


def land(lit: Collection[Space]) -> str:
    shallows = (element("polygon", points=points(outline)) for outline in OUTLINES.values())
    provinces = (
        element(
            "polygon", points=points(edge), fill=LIT if s in lit else TERRAINS[s.terrain][0], data_place=s
        )
        for s, edge in OUTLINES.items()
    )
    under = element("g", *shallows, stroke="#e4f2f7", stroke_width=26)
    return element("g", under, *provinces, stroke="#6f6447", stroke_width=1.5, stroke_linejoin="round")


def leader(space: Space, named: bool) -> str:
    """A line from a space to its tile, or to its name if the tile is elsewhere."""
    site, reach = SITES[space], tile_width(space) / 2 - 16
    spot, (x, y) = site
    end = min(max(spot[0], x - reach), x + reach), y
    lines = space.label.rsplit(" ", len(space.label) > 10) if named else []
    y += 22 - 27 * len(lines) * site.is_north
    name = (text(min(x, 920), y + 27 * row, line, 27, text_anchor="middle") for row, line in enumerate(lines))
    return element("polyline", points=points([spot, end]), stroke=INK, stroke_width=1.5) + "".join(name)


def mark(space: Space, control: Faction | None, lit: bool, size: float) -> str:
    """A space's terrain, on the colour of its Control. A City has a ring, and an EC is square."""
    fill, ink = (COLOURS[control], ink_on(control)) if control else (PAPER, INK)
    return element(
        "g",
        element("circle", r=26, fill=LIT, **HALO) if lit and not space.is_province else "",
        element("circle", r=20, fill=TERRAINS["City"][0], stroke=INK) if space.is_city else "",
        rect(-14, -14, 28, 28, fill, rx=3 if space.is_ec else 14, stroke=INK),
        element("path", d=TERRAINS[space.terrain][1], fill=ink, transform="translate(0 -1) scale(.85)"),
        transform=f"translate({points([SITES[space].spot])}) scale({size})",
        data_place=space,
    )


def _toward(start: Point, end: Point, length: float, left: float = 0) -> Point:
    run = math.dist(start, end)
    x, y = (end[0] - start[0]) / run, (end[1] - start[1]) / run
    return start[0] + length * x + left * y, start[1] + length * y - left * x


def arrow(origin: Space, destination: Space, size: float, words: str, count: int = 0, rank: int = 0) -> str:
    """An arc, with `count` near its tail: further along for each `rank` of arrow from the same space."""
    start, end = SITES[origin].spot, SITES[destination].spot
    run = math.dist(start, end)
    # A hop swings left, so as to have a shaft. A long way bows north, as the island does, and more so going
    # east, to clear the way back.
    bow = 90 * size - 0.55 * run if run < 125 else run * (0.22 if start < end else -0.17)
    bend = _toward(start, end, run / 2, bow)
    tail = _toward(start, bend, (22 if origin.is_city else 16) * size)
    tip = _toward(end, bend, (22 if destination.is_city else 16) * size)
    head = points([tip, *(_toward(tip, bend, 17 * size, side * size) for side in (8, -8))])
    shaft = {"d": f"M{points([tail])}Q{points([bend, _toward(tip, bend, 14 * size)])}", "fill": "none"}
    t = min(0.6, (10 + 24 * rank) / run)
    x, y = ((1 - t) ** 2 * tail[i] + 2 * t * (1 - t) * bend[i] + t**2 * tip[i] for i in (0, 1))
    return element(
        "g",
        element("path", stroke="#fff", stroke_width=6.5 * size, **shaft),
        element("polygon", points=head, fill=ARROW, stroke="#fff"),
        element("path", stroke=ARROW, stroke_width=4 * size, **shaft),
        at(x, y, badge(count)) if count else "",
        class_="move",
        role="img",
        aria_label=words,
        pointer_events="none",
    )
