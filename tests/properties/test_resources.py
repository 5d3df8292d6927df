"""A bot that runs out of Resources stops, and still takes its Special Activity (8.1)."""

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from properties.dealing import (
    CITIES,
    CUBES,
    ECS,
    GUERRILLAS,
    POPULATED,
    PROVINCES,
    boards,
    examples,
    piles,
    price,
    selected,
)

from cubalibre.app import dumps
from cubalibre.graph import Space
from cubalibre.model import Piece
from cubalibre.solver import decide

HIDDEN = {"26July": [Piece.M26_UNDERGROUND], "DR": [Piece.DR_UNDERGROUND]}
REBEL_BOXES = [(faction, operation) for faction in HIDDEN for operation in ("Terror", "March")]


@st.composite
def rebel_boards(draw, faction, resources):
    own = HIDDEN[faction]
    inland = (
        piles(own, POPULATED, (1, 3), (2, 3)),
        piles(own, CITIES, (0, 1)),
        piles(CUBES, POPULATED, (2, 6), (1, 1)),
    )
    # Police bar a Kidnap, and Troops invite an Assassinate: either leaves the EC to a later step.
    guard = Piece.POLICE if faction == "26July" else Piece.TROOPS
    ecs = draw(st.lists(st.sampled_from(ECS), min_size=1, max_size=2, unique=True))
    on_ecs = st.just([(ec, piece, 1) for ec in ecs for piece in (*own, guard)])
    # A Govt space beside Opposition draws a March, which El Che pays for before it turns to the ECs.
    front = st.just([(Space.MATANZAS, Piece.POLICE, 3), (Space.LAS_VILLAS, own[0], 3)])
    position = draw(boards(faction, on_ecs, front, *inland, resources=resources))
    capabilities = draw(st.sampled_from([["El Che"], ["El Che", "Morgan"], []]))
    position = position.replace(spaces={"Las Villas": {"support": -1}}, capabilities=capabilities)
    note(dumps(position))
    return position


def first_draws(position, operation):
    return decide(position, operation=operation, engine="hybrid", ask=lambda question: 0)


@pytest.mark.parametrize(("faction", "operation"), REBEL_BOXES)
@examples(15)
@given(data=st.data())
def test_no_space_is_selected_after_the_last_resource_is_spent(faction, operation, data):
    before = data.draw(rebel_boards(faction, (1, 2)))
    end = first_draws(before, operation)
    left = before.resources[before.to_act]
    for space in selected(end):
        assert left > 0, f"{end.operation} goes on to {space}"
        left -= price(before, end.operation, space)


@pytest.mark.parametrize(("faction", "operation"), REBEL_BOXES)
@examples(8)
@given(data=st.data())
def test_a_bot_with_just_enough_resources_does_all_that_a_rich_one_does(faction, operation, data):
    before = data.draw(rebel_boards(faction, (20, 20)))
    rich = first_draws(before, operation)
    prices = [price(before, rich.operation, space) for space in selected(rich)]
    enough = sum(prices) if prices and prices[-1] else sum(prices) + 1  # a free EC needs 1 in hand
    poor = first_draws(before.replace(resources={faction: enough}), operation)
    assert (poor.after.spaces, poor.special_activity) == (rich.after.spaces, rich.special_activity)


@examples(10)
@given(boards("Govt", piles(CUBES, PROVINCES, (2, 4), (2, 4)), piles(GUERRILLAS, ECS + CITIES)))
def test_a_garrison_that_takes_the_last_resource_goes_on(before):
    note(dumps(before))
    enough = before.replace(resources={"Govt": price(before, "Garrison", Space.HAVANA)})
    rich, poor = (first_draws(position, "Garrison") for position in (before, enough))
    if rich.operation == "Garrison":
        assert (poor.after.spaces, poor.special_activity) == (rich.after.spaces, rich.special_activity)
