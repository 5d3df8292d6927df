"""The map: as a networkx graph, and as the tables that the rules use. Index a table by `Space`."""

from typing import TYPE_CHECKING

from .spaces import SPACES, Space

if TYPE_CHECKING:
    import networkx as nx

_BORDERS = (
    (Space.PINAR_DEL_RIO, Space.CIGAR_EC),
    (Space.PINAR_DEL_RIO, Space.LA_HABANA),
    (Space.CIGAR_EC, Space.LA_HABANA),
    (Space.LA_HABANA, Space.HAVANA),
    (Space.LA_HABANA, Space.MATANZAS),
    (Space.MATANZAS, Space.LAS_VILLAS),
    (Space.LAS_VILLAS, Space.FACTORY_EC),
    (Space.LAS_VILLAS, Space.CAMAGUEY_PROVINCE),
    (Space.FACTORY_EC, Space.CAMAGUEY_PROVINCE),
    (Space.CAMAGUEY_PROVINCE, Space.CAMAGUEY_CITY),
    (Space.CAMAGUEY_PROVINCE, Space.ORIENTE),
    (Space.ORIENTE, Space.SUGAR_CANE_EC),
    (Space.ORIENTE, Space.SIERRA_MAESTRA),
    (Space.SUGAR_CANE_EC, Space.SIERRA_MAESTRA),
    (Space.SIERRA_MAESTRA, Space.SANTIAGO_DE_CUBA),
)


def cuba_map() -> "nx.Graph[str]":
    """A new graph of the map. Nodes are space names, with `kind`, `terrain`, `pop` and `econ`."""
    import networkx as nx  # it takes longer to import than all of the game

    graph: nx.Graph[str] = nx.Graph(name="Cuba")
    for space in SPACES:
        kind = "Province" if space.is_province else space.terrain
        graph.add_node(space.label, kind=kind, terrain=space.terrain, pop=space.pop, econ=space.econ)
    graph.add_edges_from((one.label, other.label) for one, other in _BORDERS)
    return graph


def _steps_from(start: Space) -> list[int]:
    steps, reached = {start: 0}, [start]
    for space in reached:
        for one, other in (*_BORDERS, *(border[::-1] for border in _BORDERS)):
            if one is space and other not in steps:
                steps[other] = steps[space] + 1
                reached.append(other)
    return [steps[space] for space in SPACES]


_STEPS = [_steps_from(space) for space in SPACES]


def _within(steps: int) -> tuple[tuple[Space, ...], ...]:
    return tuple(tuple(other for other in SPACES if 0 < row[other] <= steps) for row in _STEPS)


ADJACENT = _within(1)
MORGAN_REACH = _within(2)
DISTANCE_TO_HAVANA = tuple(_STEPS[Space.HAVANA])
