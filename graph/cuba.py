"""The map as a networkx graph, and the tables derived from it once. Index a table by `Space`."""

import networkx as nx

from .spaces import SPACES, Space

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
    graph: nx.Graph[str] = nx.Graph(name="Cuba")
    for space in SPACES:
        kind = "Province" if space.is_province else space.terrain
        graph.add_node(space.label, kind=kind, terrain=space.terrain, pop=space.pop, econ=space.econ)
    graph.add_edges_from((one.label, other.label) for one, other in _BORDERS)
    return graph


_STEPS = dict(nx.all_pairs_shortest_path_length(cuba_map()))


def _within(steps: int) -> tuple[tuple[Space, ...], ...]:
    return tuple(
        tuple(other for other in SPACES if 0 < _STEPS[space.label][other.label] <= steps) for space in SPACES
    )


ADJACENT = _within(1)
MORGAN_REACH = _within(2)
DISTANCE_TO_HAVANA = tuple(_STEPS[space.label][Space.HAVANA.label] for space in SPACES)
