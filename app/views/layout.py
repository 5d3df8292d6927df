"""Where each space lies on the island, and where its tile goes."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ...graph.spaces import SPACES, Space
from .shapes import Point
from .tiles import WIDTH, tile_width

# Tiles along both shores; or, for a phone, listed under a small island.
Layout = Literal["shores", "list"]
MAP_WIDTH = 1000
_GAP = 8


class Site(NamedTuple):
    """A space's spot on the island, and the middle of the edge that its tile turns to the shore."""

    spot: Point
    berth: Point

    @property
    def is_north(self) -> bool:
        return self.berth[1] < self.spot[1]


# A tile grows out to sea, and no two on one shore share any x: so however full, none meets another.
SITES = {
    Space.PINAR_DEL_RIO: Site((112, 100), (88, 200)),
    Space.CIGAR_EC: Site((186, 66), (63, 46)),
    Space.LA_HABANA: Site((289, 52), (252, 152)),
    Space.HAVANA: Site((226, 20), (203, -12)),
    Space.MATANZAS: Site((358, 84), (359, -8)),
    Space.LAS_VILLAS: Site((466, 140), (416, 214)),
    Space.FACTORY_EC: Site((543, 166), (499, 30)),
    Space.CAMAGUEY_PROVINCE: Site((622, 182), (639, 98)),
    Space.CAMAGUEY_CITY: Site((644, 268), (580, 334)),
    Space.ORIENTE: Site((780, 286), (795, 190)),
    Space.SUGAR_CANE_EC: Site((836, 328), (936, 292)),
    Space.SIERRA_MAESTRA: Site((776, 384), (748, 440)),
    Space.SANTIAGO_DE_CUBA: Site((856, 402), (912, 440)),
}


class Plan(NamedTuple):
    width: float
    top: float
    bottom: float
    corners: dict[Space, Point]  # each tile's top left, in the order of reading


def along_shores(heights: Sequence[int]) -> Plan:
    corners = {
        space: (site.berth[0] - tile_width(space) / 2, site.berth[1] - heights[space] * site.is_north)
        for space, site in SITES.items()
    }
    # Room for two Factions in any space, so that the island seldom shifts as pieces come and go.
    top = min(-156, *(y for _, y in corners.values()))
    bottom = max(584, *(y + heights[space] for space, (_, y) in corners.items()))
    return Plan(MAP_WIDTH, top - _GAP, bottom + _GAP, corners)


def listed(heights: Sequence[int], first: Collection[Space]) -> Plan:
    """Three to a row, from west to east, after those that come `first`."""
    order = [*first, *(space for space in SPACES if space not in first)]
    corners: dict[Space, Point] = {}
    y = 250
    for row in (order[start : start + 3] for start in range(0, len(order), 3)):
        for column, space in enumerate(row):
            corners[space] = _GAP + (WIDTH + _GAP) * column + (WIDTH - tile_width(space)) / 2, y
        y += max(heights[space] for space in row) + _GAP + 4
    return Plan(3 * WIDTH + 4 * _GAP, -44, y, corners)
