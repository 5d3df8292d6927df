"""The rules' tables of the map, against networkx's search of it."""

import networkx as nx

from cubalibre.graph import Space, cuba_map
from cubalibre.graph.cuba import ADJACENT, DISTANCE_TO_HAVANA, MORGAN_REACH


def test_the_tables_agree_with_the_graph():
    for space in Space:
        steps = nx.shortest_path_length(cuba_map(), space.label)
        assert DISTANCE_TO_HAVANA[space] == steps["Havana"]
        assert ADJACENT[space] == tuple(other for other in Space if steps[other.label] == 1)
        assert MORGAN_REACH[space] == tuple(other for other in Space if steps[other.label] in (1, 2))
