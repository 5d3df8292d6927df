"""Where the spaces go, and how an arrow gets from one to another without crossing a third."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Literal, NamedTuple, get_args

from ...graph.spaces import SPACES, Space
from .tiles import WIDTH

# The island on its side; curled up for a tablet; and on end for a phone.
Layout = Literal["wide", "compact", "tall"]
LAYOUTS = get_args(Layout)
Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, start: Point, end: Point) -> bool:
        """Whether a straight line passes through the box."""
        enter, leave = 0.0, 1.0
        for axis in 0, 1:
            low, high, run = self[axis] - start[axis], self[axis + 2] - start[axis], end[axis] - start[axis]
            if run:
                enter, leave = max(enter, min(low / run, high / run)), min(leave, max(low / run, high / run))
            if enter >= leave or (not run and not low < 0 < high):
                return False
        return True


class Plan(NamedTuple):
    width: float
    height: float
    boxes: list[Box]  # by Space


# Each space's column and row in each of LAYOUTS.
_PLACES = {
    Space.PINAR_DEL_RIO: ((0, 1.1), (0, 1), (0, 0)),
    Space.CIGAR_EC: ((0, 0.1), (0, 0), (1, 0)),
    Space.LA_HABANA: ((1, 1), (1, 1), (0, 1)),
    Space.HAVANA: ((1, 0), (1, 0), (1, 1)),
    Space.MATANZAS: ((2, 0.35), (2, 0), (0, 2)),
    Space.LAS_VILLAS: ((2, 1.35), (2, 1), (0, 3)),
    Space.FACTORY_EC: ((3, 0.55), (3, 0), (1, 3)),
    Space.CAMAGUEY_PROVINCE: ((3, 1.5), (3, 1), (0, 4)),
    Space.CAMAGUEY_CITY: ((3, 2.5), (2, 2), (1, 4)),
    Space.ORIENTE: ((4, 1.7), (3, 2), (0, 5)),
    Space.SUGAR_CANE_EC: ((5, 1.7), (3, 3), (1, 5)),
    Space.SIERRA_MAESTRA: ((4, 2.7), (2, 3), (0, 6)),
    Space.SANTIAGO_DE_CUBA: ((5, 2.7), (1, 3), (1, 6)),
}
_GAP = 44
_STUB = 18  # an arrow leaves and arrives square on for this far


def plan(layout: Layout, heights: Sequence[int]) -> Plan:
    """The wide map keeps its shape; the others are only as long as their tiles need."""
    places = [_PLACES[space][LAYOUTS.index(layout)] for space in SPACES]
    if layout == "wide":
        width, height = 1380, 890
        centres = [(120 + 228 * x, 122 + 236 * y) for x, y in places]
    else:
        rows = {y: max(heights[s] for s in SPACES if places[s][1] == y) + _GAP for _, y in places}
        width, height = WIDTH + 16 + (WIDTH + _GAP) * max(x for x, _ in places), sum(rows.values())
        centres = [
            (8 + WIDTH / 2 + (WIDTH + _GAP) * x, sum(rows[row] for row in range(int(y))) + rows[y] / 2)
            for x, y in places
        ]
    boxes = [
        Box(x - WIDTH / 2, y - tall / 2, x + WIDTH / 2, y + tall / 2)
        for (x, y), tall in zip(centres, heights, strict=True)
    ]
    return Plan(width, height, boxes)


def routes(plan: Plan, trips: Sequence[tuple[Space, Space]]) -> list[list[Point]]:
    """For each trip, the shortest way round the tiles. Arrows keep to their own ports and lanes."""
    walls = [box.grown(7) for box in plan.boxes]
    used: Counter[Point] = Counter()
    found = []
    for index, (origin, destination) in enumerate(trips):
        import networkx as nx  # slow to import, and most boards have no arrow

        graph: nx.Graph[Point | str] = nx.Graph()
        lane = (22, 12, 32)[index % 3]
        points = [
            (x, y)
            for left, top, right, bottom in (box.grown(lane) for box in plan.boxes)
            for x in (left, right)
            for y in (top, bottom)
        ]
        for end, space in ("start", origin), ("end", destination):
            for port, stub in _ports(plan.boxes[space]):
                graph.add_edge(end, port, weight=500 * used[port])
                graph.add_edge(port, stub, weight=_STUB + 500 * used[stub])
                points.append(stub)
        inside = [(x, y) for x, y in points if 10 <= x <= plan.width - 10 and 4 <= y <= plan.height - 4]
        for one, other in combinations(inside, 2):
            length = math.dist(one, other)
            if length < 330 and not any(wall.meets(one, other) for wall in walls):
                graph.add_edge(one, other, weight=length + 15)
        path = [
            step for step in nx.shortest_path(graph, "start", "end", "weight") if not isinstance(step, str)
        ]
        used.update(path)
        found.append(path)
    return found


def _ports(box: Box) -> Iterator[tuple[Point, Point]]:
    """Points on a tile's edge, each with its stub. The middles are left to the lines of adjacency."""
    x, y = box.centre
    for shift in -66, -33, 33, 66:
        yield (x + shift, box.top), (x + shift, box.top - _STUB)
        yield (x + shift, box.bottom), (x + shift, box.bottom + _STUB)
    for shift in -48, -24, 24, 48:
        if box.top + 8 < y + shift < box.bottom - 8:
            yield (box.left, y + shift), (box.left - _STUB, y + shift)
            yield (box.right, y + shift), (box.right + _STUB, y + shift)


def smooth(points: Sequence[Point]) -> str:
    """A closed SVG path that rounds off a polygon's corners."""
    sides = list(pairwise([*points, *points[:2]]))
    middles = [f"{(a[0] + b[0]) / 2:.0f} {(a[1] + b[1]) / 2:.0f}" for a, b in sides]
    curves = (
        f"Q{x:.0f} {y:.0f} {middle}" for ((x, y), _), middle in zip(sides[1:], middles[1:], strict=True)
    )
    return f"M{middles[0]}{''.join(curves)}z"
