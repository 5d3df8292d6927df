"""What the real table shows, cell by cell.

It is no `Position`: the markers can lag behind the pieces, and a list half ticked can leave any counts.
"""

from collections.abc import Mapping

from ...graph.spaces import POPULATED, SPACES
from ...model.pieces import CARRIERS, FACTIONS
from ...model.position import Position

Cells = Mapping[str, int]  # one that is left out is 0
MARKER = "marker/"


def board_cells(position: Position) -> Cells:
    """The spaces and tracks, which are what a turn entered by hand gives."""
    cells = {"aid": position.aid, "us_alliance": position.us_alliance}
    cells |= {f"resources/{faction.name}": position.resources[faction] for faction in FACTIONS}
    cells |= {f"lasting/{card.name}": 1 for card in position.capabilities | position.momentum}
    for space, stack in zip(SPACES, position.spaces, strict=True):
        counts = stack._asdict() | {f"cash/{piece.key}": stack.cash.count(piece) for piece in CARRIERS}
        cells |= {f"{space.name}/{name}": count for name, count in counts.items() if name != "cash"}
    return {name.lower(): int(count) for name, count in cells.items() if count}


def all_cells(position: Position) -> Cells:
    """Those, and the markers that follow from them, the cards on show and the cylinders."""
    markers = {"card": position.card, "next_card": position.next_card}
    markers |= {f"control/{s.name}/{owner.name}": 1 for s in POPULATED if (owner := position.control(s))}
    for faction in FACTIONS:
        markers |= {
            f"victory/{faction.name}": position.total(faction),
            f"acted/{faction.name}": faction is position.first_eligible,
            f"passed/{faction.name}": faction in position.passed,
            f"ineligible/{faction.name}": faction in position.ineligible | position.ineligible_next,
        }
    return {**board_cells(position), **{MARKER + name.lower(): int(n) for name, n in markers.items() if n}}


def lacking(table: Cells, position: Position) -> dict[str, tuple[int, int]]:
    """Each cell in which a table differs from a position: what it shows, and what it should."""
    due = all_cells(position)
    pairs = ((name, (table.get(name, 0), due.get(name, 0))) for name in sorted({*table, *due}))
    return {name: pair for name, pair in pairs if pair[0] != pair[1]}


def with_pieces(table: Cells, board: Position) -> Cells:
    return {**{name: count for name, count in table.items() if name.startswith(MARKER)}, **board_cells(board)}
