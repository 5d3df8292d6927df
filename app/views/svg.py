"""Our own map of Cuba, as SVG."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...graph.spaces import SPACES, Space
from ...model.log import Relocation
from ...model.position import Position
from . import facts, island, panels
from .account import table_data
from .layout import MAP_WIDTH, Layout, along_shores, listed
from .parts import whole
from .shapes import INK, at, element, rect
from .tiles import tile, tile_height

_SEA = "#cfe6f0"
_MARGIN = 8


def map_svg(
    position: Position,
    *,
    before: Position | None = None,
    moves: Iterable[Relocation] = (),
    lit: Sequence[Space] = (),
    alone: Sequence[Space] = (),
    standalone: bool = True,
    layout: Layout = "shores",
) -> str:
    """The map, with what differs from `before` marked, `moves` as arrows, and a halo round `lit` spaces.

    `alone` is the space of one change, or a move's origin and destination: all else fades.
    `standalone` adds the cards, the tracks, the turn in words and a legend. Each tile is a
    `<g class="space" data-space="NAME">`, whose frame is its `.outline`; on the island it is `data-place`.
    """
    was, moves, alone = before or position, list(moves), list(dict.fromkeys(alone))
    heights = [tile_height(s, position.spaces[s], was.spaces[s]) for s in SPACES]
    small = layout == "list"
    plan = listed(heights, alone) if small else along_shores(heights)
    size = 1.35 if small else 1  # of marks and arrows, which shrink less than the land

    def faded(space: Space, markup: str) -> str:
        return element("g", markup, class_="faded") if alone and space not in alone else markup

    def on_island(*parts: str, hidden: str | None = "true") -> str:
        return element("g", *parts, transform=f"scale({plan.width / MAP_WIDTH})", aria_hidden=hidden)

    arrows = [] if alone else _arrows(moves, size)
    if len(alone) == 2:
        arrows = [island.arrow(alone[0], alone[1], size, f"From {alone[0]} to {alone[1]}")]
    parts = [
        on_island(island.land(lit), *(faded(s, island.leader(s, small)) for s in SPACES)),
        *(at(*xy, faded(s, tile(s, position, was, s in lit))) for s, xy in plan.corners.items()),
        on_island(*(faded(s, island.mark(s, position.control(s), s in lit, size)) for s in SPACES)),
    ]
    # One arrow flies over the marks. Several pass under, to leave them readable.
    parts.insert(len(parts) - (not alone), on_island(*arrows, hidden=None))
    bottom = plan.bottom
    if standalone:
        below, bottom = _panels(position, before, moves, bottom)
        parts += below
    height = bottom - plan.top
    return element(
        "svg",
        element("title", "Map of Cuba"),
        rect(0, plan.top, plan.width, height, _SEA),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 {plan.top} {plan.width} {height}",
        width=plan.width if standalone else None,
        height=height if standalone else None,
        class_=f"map {layout}",
        role="group",
        aria_label="Map of Cuba",
        font_family="Arial, Helvetica, 'Liberation Sans', sans-serif",
        fill=INK,
    )


def _arrows(moves: list[Relocation], size: float) -> list[str]:
    trips: dict[tuple[Space, Space], list[Relocation]] = {}
    for move in moves:
        if move.count and move.origin is not move.destination:
            trips.setdefault((move.origin, move.destination), []).append(move)
    arrows, ranks = [], Counter[Space]()
    # The shortest first, for it has the least room for its count; and then it is drawn on top.
    for (origin, destination), made in sorted(trips.items(), key=lambda trip: abs(trip[0][0] - trip[0][1])):
        count = sum(move.count for move in made) if size == 1 else 0  # a small island has no room
        words = "; ".join(map(str, made))
        arrows.append(island.arrow(origin, destination, size, words, count, ranks[origin]))
        ranks[origin] += 1
    return arrows[::-1]


def _panels(
    position: Position, before: Position | None, moves: list[Relocation], top: float
) -> tuple[list[str], float]:
    """The panels in two columns from `top` down, and where they end."""
    below = [panels.cards_panel(position), panels.tracks_panel(position)]
    for part in (
        table_data(before, position, [whole(before, position)._replace(moves=tuple(moves))]) if before else ()
    ):
        lines = [line["text"] for line in part["lines"]] + part["notes"]
        below.append(panels.words_panel(part["title"] or "On the table", lines))
    below.append(panels.words_panel("In play", facts.notes(position)))
    below.append(panels.legend_panel(bool(before or moves)))
    placed, columns = [], dict.fromkeys((_MARGIN, MAP_WIDTH - _MARGIN - panels.WIDTH), top + _MARGIN)
    for panel in below:
        x = min(columns, key=columns.__getitem__)
        placed.append(at(x, columns[x], panel.markup))
        columns[x] += panel.height + _MARGIN
    return placed, max(columns.values())
