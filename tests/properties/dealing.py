"""Small boards that Hypothesis can shrink piece by piece, and the settings that the properties share.

The properties see only what a user does: the boards before and after, the action's name, its moves and the
spaces that it selected. They use public names alone, so that they can be run against any release.
"""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from cubalibre.graph import Space, cuba_map
from cubalibre.model import Alliance, Faction, Piece, Position, Stack

MAP = cuba_map()
ECS, CITIES, PROVINCES = (
    [space for space in Space if MAP.nodes[str(space)]["kind"] == kind] for kind in ("EC", "City", "Province")
)
POPULATED = CITIES + PROVINCES
SPACES = POPULATED + ECS

CUBES = [Piece.POLICE, Piece.TROOPS]
UNDERGROUND = [Piece.M26_UNDERGROUND, Piece.DR_UNDERGROUND, Piece.SYNDICATE_UNDERGROUND]
ACTIVE = [Piece.M26_ACTIVE, Piece.DR_ACTIVE, Piece.SYNDICATE_ACTIVE]
GUERRILLAS = UNDERGROUND + ACTIVE
BASES = [Piece.GOVT_BASES, Piece.M26_BASES, Piece.DR_BASES]
CASINOS = [Piece.OPEN_CASINOS, Piece.CLOSED_CASINOS]


def examples(count):
    """Seeded settings. CUBALIBRE_THOROUGH=50 tries 50 times as many boards."""
    return settings(
        max_examples=count * int(os.environ.get("CUBALIBRE_THOROUGH", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )


def piles(pieces, spaces=SPACES, count=(0, 4), size=(1, 3)):
    """Some (space, piece, how many). `count` and `size` are each a least and a most."""
    pile = st.tuples(st.sampled_from(spaces), st.sampled_from(pieces), st.integers(*size))
    return st.lists(pile, min_size=count[0], max_size=count[1])


def laid(position, heaps):
    """A position with these piles added, as far as the pools and stacking allow."""
    for space, piece, count in heaps:
        stack = position[space]
        count = min(count, position.available(piece.pool))
        for sharing in (BASES, CASINOS):
            if piece in sharing:
                count = 0 if space in ECS else min(count, 2 - sum(stack[each] for each in sharing))
        position = position.replace(spaces={space: {piece.name.lower(): stack[piece] + count}})
    return position


@st.composite
def boards(draw, faction, *heaps, resources=(15, 15)):
    """`faction`'s turn, with random levels and US Alliance, and what each strategy in `heaps` gives."""
    position = Position().replace(
        to_act=faction,
        resources={faction or Faction.GOVT: draw(st.integers(*resources))},
        us_alliance=draw(st.sampled_from(list(Alliance))),
        spaces={space: Stack(support=draw(st.sampled_from((0, 1, -1, 2, -2)))) for space in POPULATED},
    )
    return laid(position, [pile for each in heaps for pile in draw(each)])


def neighbours(space):
    return [other for other in SPACES if MAP.has_edge(str(space), str(other))]


def count(stack, pieces):
    return sum(stack[piece] for piece in pieces)


def govt_lead(stack):
    """Above 0, Govt has Control (1.7)."""
    own = count(stack, [*CUBES, Piece.GOVT_BASES])
    return own - count(stack, [*GUERRILLAS, Piece.M26_BASES, Piece.DR_BASES, Piece.OPEN_CASINOS])


def selected(decision):
    """The Operation's spaces, in the order that the turn's account names them."""
    headings = {f"{decision.operation} in {space}": space for space in SPACES}
    lines = (line for step in decision.steps for line in step["did"])
    return list(dict.fromkeys(headings[line] for line in lines if line in headings))


def price(position, operation, space):
    """What one space of an Operation costs (3.2, 3.3)."""
    if position.to_act is Faction.GOVT:
        return {"Firm": 2, "Reluctant": 3, "Embargoed": 4}[str(position.us_alliance)]
    if operation == "Construct":
        return 5
    return 0 if space in ECS and operation in ("March", "Terror") else 1
