"""The map: what it says, and that nothing on it overlaps."""

import math
import random
from itertools import combinations, permutations
from xml.etree import ElementTree

import pytest
from strategies import random_position

from cubalibre.app import loads
from cubalibre.app.files import apply_after
from cubalibre.app.views.coast import OUTLINES
from cubalibre.app.views.layout import SITES
from cubalibre.app.views.svg import map_svg
from cubalibre.graph import Space, cuba_map
from cubalibre.model import Piece, Position, Stack
from cubalibre.model.cards import CAPABILITIES, MOMENTUM
from cubalibre.model.log import Relocation

LAYOUTS = pytest.mark.parametrize("layout", ["shores", "list"])
# No real board is so full: every kind of piece, at its widest, in every space.
FULL = Stack(
    15, 15, 2, 15, 15, 2, 15, 15, 2, 6, 6, 2, 2, -1, 20, False, (Piece.TROOPS, Piece.SYNDICATE_ACTIVE)
)
FULL_EC = Stack(15, 15, 0, 15, 15, 0, 15, 15, 0, 6, 6, 0, 0, 0, 0, True, FULL.cash)
WORST = loads("{card: 19, next_card: 36, us_alliance: Embargoed, aid: 49, players: [Syndicate]}").evolve(
    spaces=tuple(FULL_EC if space.is_ec else FULL for space in Space),
    capabilities=frozenset(CAPABILITIES),
    momentum=frozenset(MOMENTUM),
    first_eligible_did="op+special",
)


def classed(svg, name):
    return [node for node in ElementTree.fromstring(svg).iter() if node.get("class") == name]


def texts(node):
    return [inner.text for inner in node.iter() if inner.tag.endswith("}text")]


@LAYOUTS
def test_the_opening_board(layout):
    svg = map_svg(Position.standard(), layout=layout, standalone=False)
    spaces = {node.get("data-space"): node for node in classed(svg, "space")}
    assert list(spaces) == list(cuba_map())
    assert spaces["Havana"].get("aria-label") == (
        "Havana (City, Pop 6): Active Support, Govt Control, 6 Troops, 4 Police, "
        "2 Underground DR Guerrillas, 1 Open Casino"
    )
    assert {"Mountain, Pop 1", "Active Opposition", "26July Control"} <= set(texts(spaces["Sierra Maestra"]))
    assert not classed(svg, "panel")


def test_every_count_is_drawn():
    rng = random.Random(1)
    for _ in range(10):
        position = random_position(rng)
        for node in classed(map_svg(position), "space"):
            stack = position[node.get("data-space")]
            drawn = {
                token.get("data-piece"): texts(token) for token in node.iter() if token.get("data-piece")
            }
            assert drawn.keys() == {piece.key for piece in Piece if stack[piece]}
            assert all(str(stack[piece]) in drawn[piece.key] for piece in Piece if stack[piece])
            assert all(f"${stack.cash.count(piece)}" in drawn[piece.key] for piece in stack.cash)


def test_a_turn_is_marked_and_listed():
    before = Position.standard()
    after = apply_after(before, "3 Troops, 1 Police Havana -> Oriente\nGovt Resources: 13")
    moves = [
        Relocation(3, Piece.TROOPS, Space.HAVANA, Space.ORIENTE),
        Relocation(1, Piece.POLICE, Space.HAVANA, Space.ORIENTE),
    ]
    svg = map_svg(after, before=before, moves=moves, lit=[Space.MATANZAS])
    spaces = classed(svg, "space")
    assert [node.get("data-space") for node in spaces if node.get("data-changed")] == ["Havana", "Oriente"]
    assert [node.get("data-space") for node in spaces if node.get("data-highlight")] == ["Matanzas"]
    assert [texts(arrow) for arrow in classed(svg, "move")] == [["4"]]
    assert {"Move 3 Troops from Havana to Oriente", "Set Govt Resources from 15 to 13"} <= set(
        texts(ElementTree.fromstring(svg))
    )


@LAYOUTS
def test_one_change_is_shown_alone(layout):
    moves = [Relocation(1, Piece.TROOPS, Space.HAVANA, space) for space in (Space.MATANZAS, Space.ORIENTE)]
    for alone, arrows in ([Space.ORIENTE, Space.HAVANA], ["From Oriente to Havana"]), ([Space.ORIENTE], []):
        svg = map_svg(Position.standard(), moves=moves, alone=alone, layout=layout)
        assert [arrow.get("aria-label") for arrow in classed(svg, "move")] == arrows
        faded = {node[0].get("data-space") for node in classed(svg, "faded")} - {None}
        assert faded == {space.label for space in Space if space not in alone}


def test_cuba_lies_from_west_to_east():
    provinces = [SITES[space] for space in Space if space.is_province and space is not Space.SIERRA_MAESTRA]
    assert provinces == sorted(provinces)
    assert min(SITES, key=lambda space: SITES[space].spot[1]) is Space.HAVANA
    assert max(SITES, key=lambda space: SITES[space].spot) is Space.SANTIAGO_DE_CUBA
    assert all(abs(site.spot[0] - site.berth[0]) < 130 for site in SITES.values())


TOUCHED = """() => [...document.querySelectorAll('g[data-place]')].flatMap(mark => {
    const {x, y, width} = mark.getBoundingClientRect(), r = width / 2;
    return [[0, r], [width, r], [r, 0], [r, width]].flatMap(([dx, dy]) =>
        document.elementsFromPoint(x + dx, y + dy).filter(node => node.matches('polygon[data-place]'))
            .map(land => [mark.dataset.place, land.dataset.place]));
})"""
ARROWS = """() => [...document.querySelectorAll('.move')].map(arrow => {
    const shaft = arrow.querySelector('path'), head = arrow.querySelector('polygon').points[0];
    return [shaft.getPointAtLength(0), head].map(({x, y}) => [x, y]);
})"""


def test_spaces_touch_just_where_they_are_adjacent_and_arrows_join_them(chromium):
    trips = list(permutations(Space, 2))
    with chromium.new_page(viewport={"width": 1100, "height": 900}) as page:
        page.set_content(map_svg(Position(), moves=[Relocation(1, Piece.POLICE, *trip) for trip in trips]))
        touching = {frozenset(pair) for pair in page.evaluate(TOUCHED) if pair[0] != pair[1]}
        ends = page.evaluate(ARROWS)
    for one, other in combinations(OUTLINES, 2):
        if set(OUTLINES[one]) & set(OUTLINES[other]):
            touching.add(frozenset((one.label, other.label)))
    assert touching == set(map(frozenset, cuba_map().edges))

    def nearest(point):
        return min(SITES, key=lambda space: math.dist(SITES[space].spot, point))

    assert sorted(tuple(map(nearest, pair)) for pair in ends) == trips


MEASURE = """() => [...document.querySelectorAll('.space, .panel')].map(group =>
    [group.querySelector('rect'), ...group.querySelectorAll('text')].map(node => {
        const box = node.getBoundingClientRect(), slack = node.tagName == 'text' ? box.height / 5 : 0;
        return [box.left, box.top + slack, box.right, box.bottom - slack, node.textContent];
    }))"""


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def test_in_a_browser_nothing_overlaps_or_is_cut_off(chromium):
    with chromium.new_page() as page:
        for layout in "shores", "list":
            page.set_content(map_svg(WORST, before=Position.standard(), layout=layout))
            groups = page.evaluate(MEASURE)
            assert len(groups) == 13 + 6
            assert not [pair for pair in combinations([group[0] for group in groups], 2) if overlap(*pair)]
            for (left, top, right, bottom, _), *words in groups:
                assert not [w for w in words if w[0] < left or w[1] < top or w[2] > right or w[3] > bottom]
                assert not [pair for pair in combinations(words, 2) if overlap(*pair)]
