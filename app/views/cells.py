"""What a table shows, cell by cell.

It is no `Position`: the markers can lag behind the pieces, and a list half ticked can leave any counts.
"""

from collections.abc import Mapping
from functools import lru_cache

from ...graph.spaces import POPULATED, SPACES, Space
from ...model.cards import Card
from ...model.language.markers import LASTING, Box, box_of
from ...model.pieces import CARRIERS, FACTIONS, LEVELS, PIECES, Alliance, Faction, Piece
from ...model.position import Position

Cells = Mapping[str, int]  # one that is left out is 0
MARKER = "marker/"
CARD, NEXT_CARD = f"{MARKER}card", f"{MARKER}next_card"
_ANY_COUNT = range(1000)


@lru_cache(maxsize=1024, typed=True)
def cell(*parts: str | Space | Piece | Faction | Card) -> str:
    """As in "havana/troops". Saves keep these names."""
    return "/".join(part if isinstance(part, str) else part.name.lower() for part in parts)


_COUNTS = [[cell(space, key) for key in (*PIECES, "support", "terror", "sabotage")] for space in SPACES]
# What each cell may hold.
_VALUES = {
    **{name: _ANY_COUNT for names in _COUNTS for name in names},
    **{cell(space, "cash", piece): _ANY_COUNT for space in SPACES for piece in CARRIERS},
    **{cell(space, "support"): LEVELS for space in SPACES},
    **{cell(track, f): _ANY_COUNT for track in ("resources", "marker/victory") for f in FACTIONS},
    **{cell(field, card): range(2) for field, cards in LASTING.items() for card in cards},
    **{cell("marker/control", space): range(len(FACTIONS) + 1) for space in POPULATED},
    **{cell("marker/cylinder", faction): range(len(Box)) for faction in FACTIONS},
    **dict.fromkeys((CARD, NEXT_CARD), (0, *Card)),
    "aid": _ANY_COUNT,
    "us_alliance": tuple(Alliance),
}


def is_sound(cells: Cells) -> bool:
    return "us_alliance" in cells and all(value in _VALUES.get(name, ()) for name, value in cells.items())


def _filled(cells: Cells) -> Cells:
    return {name: int(value) for name, value in cells.items() if value}


def board_cells(position: Position) -> Cells:
    """The spaces and tracks."""
    cells = {"aid": position.aid, "us_alliance": position.us_alliance}
    cells |= {cell("resources", faction): position.resources[faction] for faction in FACTIONS}
    cells |= {cell(field, card): 1 for field in LASTING for card in getattr(position, field)}
    for space, stack in zip(SPACES, position.spaces, strict=True):
        cells |= zip(_COUNTS[space], stack[:-1], strict=True)
        cells |= {cell(space, "cash", carrier): stack.cash.count(carrier) for carrier in stack.cash}
    return _filled(cells)


def tally_cells(position: Position) -> Cells:
    """The Control and victory markers, which follow from the board."""
    owners = {space: position.control(space) for space in POPULATED}
    control = {cell("marker/control", s): owner + 1 for s, owner in owners.items() if owner is not None}
    return _filled(control | {cell("marker/victory", f): position.total(f) for f in FACTIONS})


def order_cells(position: Position) -> Cells:
    """The cards on show, and the cylinders."""
    cylinders = {cell("marker/cylinder", faction): box_of(position, faction) for faction in FACTIONS}
    return _filled({CARD: position.card or 0, NEXT_CARD: position.next_card or 0, **cylinders})


def all_cells(position: Position) -> Cells:
    return {**board_cells(position), **tally_cells(position), **order_cells(position)}


def plus(cells: Cells, change: Cells, times: int = 1) -> Cells:
    return _filled({name: cells.get(name, 0) + times * change.get(name, 0) for name in {**cells, **change}})
