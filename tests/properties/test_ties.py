"""An EC is drawn only when all that tie are ECs (8.2, 8.3), and different boards get unrelated dice."""

from itertools import permutations

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from properties.dealing import (
    ACTIVE,
    CITIES,
    CUBES,
    ECS,
    GUERRILLAS,
    POPULATED,
    PROVINCES,
    SPACES,
    UNDERGROUND,
    boards,
    examples,
    laid,
    neighbours,
    piles,
)

from cubalibre.app import dumps
from cubalibre.model import Piece, Position, Stack
from cubalibre.solver import decide, outcomes


def rivals(before, one, other):
    """An EC and another space, if `one` does on the EC what `other` does there, and they are else alike."""
    differing = [space for space in SPACES if one[space] != other[space]]
    if len(differing) != 2 or differing[0] in ECS or differing[1] not in ECS:
        return None
    space, ec = differing
    if any(one[ec][piece] + one[space][piece] != other[ec][piece] + other[space][piece] for piece in Piece):
        return None

    def change(after, where):
        return sum(abs(after[where][piece] - before[where][piece]) for piece in Piece)

    drawn = change(one, ec) > change(other, ec) and change(one, space) < change(other, space)
    return (str(ec), str(space)) if drawn else None


def drawn_from_ties(before, **box):
    note(dumps(before))
    afters = [end.after for end in outcomes(before, engine="hybrid", limit=30, **box)]
    return {found for one, other in permutations(afters, 2) if (found := rivals(before, one, other))}


@st.composite
def twins(draw, *kinds):
    """The same pile of each of some kinds of piece, on an EC and in a Province beside it."""
    ec = draw(st.sampled_from(ECS))
    twin = draw(st.sampled_from(neighbours(ec)))
    heaps = [(draw(st.sampled_from(pieces)), draw(st.integers(1, 3))) for pieces in kinds]
    return [(space, *heap) for heap in heaps for space in (ec, twin)]


TROOPS = [Piece.TROOPS]
HOME_TROOPS = piles(TROOPS, CITIES, (1, 2), (2, 4))
# Each is an action, and boards on which an EC has the same claim as a Province.
CLOSE_CALLS = {
    "Transport's destination": ({"special": "Transport"}, boards("Govt", HOME_TROOPS, twins(ACTIVE))),
    "Garrison's origin": ({"operation": "Garrison", "special": "Air Strike"}, boards("Govt", twins(CUBES))),
    "Sweep's origin": (
        {"operation": "Sweep", "special": "Air Strike"},
        boards(
            "Govt",
            twins(TROOPS),
            piles(GUERRILLAS, PROVINCES, (0, 2)),
            piles(UNDERGROUND[:2], PROVINCES, (3, 5), (1, 1)),
        ),
    ),
    "Assault's space": (
        {"operation": "Assault", "special": "Transport"},
        boards("Govt", twins(TROOPS, ACTIVE), resources=(4, 4)),
    ),
    "Muscle's origin": (
        {"special": "Muscle"},
        boards(
            "Syndicate",
            twins(TROOPS),
            st.just([(PROVINCES[2], Piece.DR_ACTIVE, 2), (PROVINCES[2], Piece.OPEN_CASINOS, 1)]),
        ),
    ),
    "DR's March": ({"operation": "March"}, boards("DR", twins([Piece.DR_ACTIVE]), piles(CUBES, POPULATED))),
    "Assassinate": ({"operation": "Terror"}, boards("DR", twins([Piece.DR_UNDERGROUND], TROOPS))),
}


@pytest.mark.parametrize("call", CLOSE_CALLS)
@examples(15)
@given(data=st.data())
def test_no_action_draws_an_ec_from_a_tie_with_a_city_or_province(call, data):
    box, dealt = CLOSE_CALLS[call]
    assert not drawn_from_ties(data.draw(dealt), **box)


@pytest.mark.parametrize(
    ("faction", "card"),
    [
        ("26July", "Come Comrades!"),
        ("26July", "Pact of Miami"),
        ("DR", "Echeverría"),
        ("DR", "MAP"),
        ("Govt", "BRAC"),
        ("Govt", "The Twelve"),
        ("Govt", "Defections"),
        ("Syndicate", "BRAC"),
    ],
)
@examples(5)
@given(data=st.data())
def test_no_event_draws_an_ec_from_a_tie_with_a_city_or_province(faction, card, data):
    before = data.draw(boards(faction, twins(CUBES, GUERRILLAS), piles(GUERRILLAS + CUBES, count=(0, 2))))
    assert not drawn_from_ties(before.replace(card=card))


@examples(5)
@given(st.lists(st.sampled_from(ECS), min_size=1, unique=True))
def test_ecs_are_drawn_when_nothing_else_ties(ecs):
    spaces = {"Havana": Stack(troops=4)} | {ec: Stack(dr_active=1) for ec in ecs}
    found = outcomes(Position().replace(to_act="Govt", spaces=spaces), special="Transport", engine="hybrid")
    assert sorted(end.moves[0].destination for end in found) == sorted(ecs)
    assert len({end.probability for end in found}) == 1


@examples(3)
@given(piles(CUBES, PROVINCES))
def test_different_boards_get_unrelated_dice_and_one_board_gets_the_same(heaps):
    # The Kidnap in Santiago takes its roll from Govt. 30 fair rolls show under 4 faces 2 times in 10^8.
    start = laid(Position().replace(to_act="26July", spaces={"Santiago": Stack(m26_underground=1)}), heaps)

    def roll(position):
        return position.resources[0] - decide(position, engine="hybrid").after.resources[0]

    by_track = [start.replace(aid=aid) for aid in range(30)]
    by_piece = [laid(start, [(space, Piece.DR_ACTIVE, n)]) for space in PROVINCES for n in range(1, 6)]
    for alike in (by_track, by_piece):
        rolls = [roll(position) for position in alike]
        assert len(set(rolls)) >= 4 and set(rolls) <= {1, 2, 3, 4, 5, 6}, rolls
        assert [roll(position) for position in alike[:5]] == rolls[:5]
