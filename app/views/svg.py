"""Our own schematic map of Cuba, as SVG."""

import math
from collections.abc import Iterable, Sequence
from typing import Protocol

from ...graph.cuba import ADJACENT
from ...graph.spaces import SPACES, Space
from ...model.changes import control_changes, describe, move_words, victory_changes
from ...model.errors import InputError
from ...model.names import space_named
from ...model.pieces import Piece
from ...model.position import Position
from . import facts, panels
from .layout import LAYOUTS, Layout, Plan, Point, plan, routes, smooth
from .shapes import ARROW, INK, at, count_badge, element, rect
from .tiles import tile, tile_height

_SEA, _SHALLOWS, _LAND, _BORDER = "#cfe6f0", "#e2f1f6", "#f1e5c3", "#6f5b3a"
_MARGIN = 8

# The coast on the wide map, clockwise from the western cape.
_COAST = (
    *((-6, 505), (40, 400), (14, 280), (50, 130), (200, 60), (350, 20), (500, 60), (640, 70), (720, 130)),
    *((850, 140), (930, 250), (1010, 330), (1090, 400), (1220, 410), (1330, 480), (1330, 620), (1392, 740)),
    *((1330, 850), (1150, 850), (1040, 875), (870, 860), (935, 800), (760, 815), (690, 720), (700, 590)),
    *((600, 545), (480, 540), (455, 470), (330, 480), (230, 460), (140, 520), (70, 500)),
)
# The same on the compact map, in hundredths of its width and height.
_CURLED_COAST = (
    *((-2, 60), (3, 40), (0, 20), (8, 5), (28, 3), (40, 0), (56, 5), (72, 2), (90, 6), (100, 20), (97, 40)),
    *((100, 58), (97, 76), (101, 94), (84, 99), (64, 97), (42, 100), (17, 97), (27, 82), (46, 77), (50, 66)),
    *((44, 55), (32, 59), (20, 54), (10, 59)),
)


class Trip(Protocol):
    @property
    def count(self) -> int: ...
    @property
    def piece(self) -> Piece: ...
    @property
    def origin(self) -> Space: ...
    @property
    def destination(self) -> Space: ...


def map_svg(
    position: Position,
    *,
    before: Position | None = None,
    moves: Iterable[Trip] = (),
    highlight: Iterable[Space | str] = (),
    standalone: bool = True,
    layout: Layout = "wide",
) -> str:
    """The map, with what differs from `before` marked, `moves` as arrows, and a halo round `highlight`.

    `standalone` adds the cards, the tracks, the turn in words and a legend. Each space is a
    `<g class="space" data-space="NAME">`, whose frame is its `.outline`.
    The "compact" layout suits a tablet, and "tall" a phone.
    """
    if layout not in LAYOUTS:
        raise InputError(f"unknown layout {layout!r}: use {' or '.join(LAYOUTS)}")
    was, moves, lit = before or position, list(moves), set(map(space_named, highlight))
    places = plan(layout, [tile_height(s, position.spaces[s], was.spaces[s]) for s in SPACES])
    parts = [_island(places, layout), _borders(places)]
    parts += [tile(s, position, was, *places.boxes[s][:2], s in lit) for s in SPACES]
    parts += _arrows(places, moves)
    height = places.height
    if standalone:
        beside, height = _panels(places, layout, position, before, moves)
        parts += beside
    return element(
        "svg",
        element("title", "Map of Cuba"),
        rect(0, 0, places.width, height, _SEA),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {places.width} {height}",
        width=places.width if standalone else None,
        height=height if standalone else None,
        class_=f"map {layout}",
        role="group",
        aria_label="Map of Cuba",
        font_family="Arial, Helvetica, 'Liberation Sans', sans-serif",
        fill=INK,
    )


def _island(places: Plan, layout: Layout) -> str:
    coast: Sequence[Point] = _COAST
    if layout == "tall":
        # Stood on end and straightened, so that it lies under the chain of Provinces.
        coast = [(262 - (y - 0.36 * x) * 0.5, 10 + x * (places.height - 20) / 1390) for x, y in _COAST]
    elif layout == "compact":
        coast = [(x * places.width / 100, y * places.height / 100) for x, y in _CURLED_COAST]
    outline = smooth(coast)
    shallows = element("path", d=outline, fill="none", stroke=_SHALLOWS, stroke_width=22)
    return shallows + element("path", d=outline, fill=_LAND, stroke="#c9b685", stroke_width=2)


def _borders(places: Plan) -> str:
    lines = (
        element("polyline", points=_points([places.boxes[one].centre, places.boxes[other].centre]))
        for one in SPACES
        for other in ADJACENT[one]
        if one < other
    )
    return element("g", *lines, class_="borders", stroke=_BORDER, stroke_width=5, aria_hidden="true")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _words(move: Trip) -> str:
    return move_words(move.count, move.piece, move.origin, move.destination)


def _arrows(places: Plan, moves: list[Trip]) -> list[str]:
    trips: dict[tuple[Space, Space], list[Trip]] = {}
    for move in moves:
        if move.count and move.origin is not move.destination:
            trips.setdefault((move.origin, move.destination), []).append(move)
    return [
        _arrow(path, made) for path, made in zip(routes(places, list(trips)), trips.values(), strict=True)
    ]


def _toward(start: Point, end: Point, length: float, aside: float = 0) -> Point:
    run = math.dist(start, end)
    x, y = (end[0] - start[0]) / run, (end[1] - start[1]) / run
    return start[0] + length * x - aside * y, start[1] + length * y + aside * x


def _arrow(path: list[Point], moves: list[Trip]) -> str:
    tip, last = path[-1], path[-2]
    shaft = _points([*path[:-1], _toward(tip, last, 12)])
    head = _points([tip, _toward(tip, last, 16, 9), _toward(tip, last, 16, -9)])
    words = "; ".join(map(_words, moves))
    line = {"points": shaft, "fill": "none", "stroke_linejoin": "round"}
    return element(
        "g",
        element("polyline", stroke="#fff", stroke_width=8, **line),
        element("polygon", points=head, fill=ARROW, stroke="#fff"),
        element("polyline", stroke=ARROW, stroke_width=4.5, **line),
        at(*_toward(path[0], path[1], 9), count_badge(sum(move.count for move in moves))),
        class_="move",
        role="img",
        aria_label=words,
        pointer_events="none",
    )


def _panels(
    places: Plan, layout: Layout, position: Position, before: Position | None, moves: list[Trip]
) -> tuple[list[str], float]:
    """The panels in their places, and the height of the whole picture."""
    cards, tracks = panels.cards_panel(position), panels.tracks_panel(position)
    below = []
    if moves:
        below.append(panels.words_panel("Moves", map(_words, moves)))
    if before:
        changes = describe(before, position) + control_changes(before, position)
        changes += victory_changes(before, position)
        title = "Changes, moves included" if moves else "Changes"
        below.append(panels.words_panel(title, changes or ["None"]))
    below.append(panels.words_panel("In play", facts.notes(position)))
    below.append(panels.legend_panel(bool(before or moves)))
    columns: dict[int, float]  # the left edge of each, and how far down it is filled
    if layout == "wide":  # two panels fit in the open sea
        placed = [at(940, 28, cards.markup), at(28, 626, tracks.markup)]
        columns = dict.fromkeys((28, 484, 940), places.height + _MARGIN)
    else:
        placed, below = [], [cards, tracks, *below]
        columns = dict.fromkeys(range(_MARGIN, int(places.width) - panels.WIDTH, 456), places.height)
    for panel in below:
        x = min(columns, key=columns.__getitem__)
        placed.append(at(x, columns[x], panel.markup))
        columns[x] += panel.height + 2 * _MARGIN
    return placed, max(columns.values())
