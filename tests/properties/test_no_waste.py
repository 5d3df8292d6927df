"""Nothing is moved or bought beyond what the goals reached need (8.1.3)."""

from itertools import combinations, product

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from properties.dealing import (
    ACTIVE,
    BASES,
    CASINOS,
    CITIES,
    CUBES,
    ECS,
    GUERRILLAS,
    MAP,
    POPULATED,
    PROVINCES,
    SPACES,
    UNDERGROUND,
    boards,
    count,
    examples,
    govt_lead,
    piles,
    price,
    selected,
)
from strategies import positions

from cubalibre.app import dumps
from cubalibre.model import Faction, Piece, Pool
from cubalibre.solver import outcomes


def ends(before, operation=None, special=None, limit=12):
    note(dumps(before))
    found = outcomes(before, operation=operation, special=special, engine="hybrid", limit=limit)
    return [end for end in found if operation in (None, end.operation)]


def cubes_moved(before, operation):
    """Each end's cubes among the enemies as they were. Air Strike is the activity that moves no cube."""
    for end in ends(before, operation, "Air Strike"):
        note(", ".join(map(str, end.moves)))
        cubes = {
            space: {"troops": end.after[space].troops, "police": end.after[space].police} for space in SPACES
        }
        yield before.replace(spaces=cubes)


@st.composite
def close_cities(draw):
    """Each City is within a cube or two of Control."""
    heaps = []
    for city in CITIES:
        police, troops = (draw(st.sampled_from((1, 2, 2, 3, 0))) for _ in CUBES)
        enemies = max(0, police + troops - draw(st.sampled_from((1, 1, 1, 0, 0, 2, -1))))
        guerrilla = Piece.DR_ACTIVE if city is CITIES[0] else Piece.M26_ACTIVE
        heaps += [(city, Piece.POLICE, police), (city, Piece.TROOPS, troops), (city, guerrilla, enemies)]
    return heaps


def city_goals(stack):
    reached = {"Control": govt_lead(stack) > 0, "Police": stack.police, "Troops": stack.troops}
    return {goal for goal in reached if reached[goal]}


def fewest_for_cities(before, after):
    """The fewest cubes that can give each City the goals that it has in `after` (8.8.3)."""
    spare_police = sum(max(0, before[space].police - 1) for space in PROVINCES + ECS)
    spare_troops = sum(before[space].troops for space in PROVINCES + ECS)

    def changes(city):
        stack, goals = before[city], city_goals(after[city]) | city_goals(before[city])
        least = -2 if govt_lead(stack) > 0 else 0  # only a Govt-Controlled City gives
        for police, troops in product(range(least, 4), repeat=2):
            changed = stack._replace(police=stack.police + police, troops=stack.troops + troops)
            if min(changed.police, changed.troops) >= 0 and city_goals(changed) >= goals:
                yield police, troops, max(0, police) + max(0, troops)

    totals = {(0, 0, 0)}
    for city in CITIES:
        totals = {(p + q, t + u, m + n) for (p, t, m), (q, u, n) in product(totals, changes(city))}
    return min(moves for police, troops, moves in totals if police <= spare_police and troops <= spare_troops)


@examples(80)
@given(boards("Govt", close_cities(), piles(CUBES, PROVINCES + ECS, (1, 2), (2, 3))))
def test_no_garrison_reaches_the_same_goals_in_the_cities_with_fewer_cubes(before):
    # The ECs need nothing here: a cube that they take from a City may rightly be replaced (8.1.3).
    for after in cubes_moved(before, "Garrison"):
        arrived = sum(max(0, after[space][cube] - before[space][cube]) for space in SPACES for cube in CUBES)
        assert arrived == fewest_for_cities(before, after)


@examples(25)
@given(boards("Govt", piles(CUBES, count=(2, 6)), piles(GUERRILLAS, ECS, (1, 4)), piles(GUERRILLAS, CITIES)))
def test_a_garrison_sends_an_ec_just_the_cubes_that_match_its_guerrillas(before):
    for after in cubes_moved(before, "Garrison"):
        for ec in ECS:
            had, has, needs = count(before[ec], CUBES), count(after[ec], CUBES), count(before[ec], GUERRILLAS)
            assert has in (had, needs) if had < needs else needs <= has <= had
        assert all(after[space].police for space in SPACES if before[space].police)


def sweep_goals(space, stack):
    """The Guerrillas Activated (3.2.3), and Control."""
    per_guerrilla = 2 if MAP.nodes[str(space)]["terrain"] == "Forest" else 1
    return min(count(stack, UNDERGROUND), count(stack, CUBES) // per_guerrilla), govt_lead(stack) > 0


@examples(40)
@given(
    boards(
        "Govt",
        piles([Piece.TROOPS, *CUBES], count=(4, 8)),
        piles(UNDERGROUND + GUERRILLAS, POPULATED, (3, 7)),
    ),
    st.sampled_from([[], ["S.I.M."]]),
)
def test_a_sweep_needs_every_cube_that_it_brings(before, momentum):
    for after in cubes_moved(before.replace(momentum=momentum), "Sweep"):
        for space in POPULATED:
            stack = after[space]
            if count(stack, CUBES) > count(before[space], CUBES):
                one_fewer = stack._replace(troops=stack.troops - 1)
                assert sweep_goals(space, one_fewer) != sweep_goals(space, stack), space
            assert govt_lead(stack) > 0 or govt_lead(before[space]) <= 0, space


@examples(40)
@given(
    boards(
        None,
        piles(CUBES, CITIES, (2, 6)),
        piles(CUBES, count=(2, 6)),
        piles([Piece.M26_ACTIVE, Piece.GOVT_BASES, *CASINOS], size=(1, 2)),
    )
)
def test_no_redeploy_reaches_the_same_goals_with_fewer_cubes(before):
    # With DR out of reach and no Cash, nothing else in the Round moves or places a piece.
    unused = [pool.size * (pool in (Pool.DR_GUERRILLAS, Pool.DR_BASES)) for pool in Pool]
    before = before.replace(card="Propaganda", out_of_reach=unused)
    homes = [space for space in POPULATED if space in CITIES or before[space].govt_bases]
    held = [space for space in homes if govt_lead(before[space]) > 0]

    def arrivals(troops):
        return sum(max(0, troops[space] - before[space].troops) for space in homes)

    for end in ends(before):
        after = end.after
        for space in (space for space in SPACES if after[space].police > before[space].police):
            if space in ECS:
                assert after[space].police == before[space].m26_active, space
            elif space in homes:
                assert after[space].police == 1, space
            else:
                assert govt_lead(after[space]) <= 1, space
        # Two spaces that trade their numbers of Troops leave the spread as even.
        troops = {space: after[space].troops for space in homes}
        for pair in combinations(held, 2):
            traded = troops | {one: troops[other] for one, other in (pair, pair[::-1])}
            if all(govt_lead(after[space]._replace(troops=traded[space])) > 0 for space in pair):
                assert arrivals(traded) >= arrivals(troops), pair


def served(end, space):
    """Whether the Operation did in a space what it is for."""
    old, new = end.before[space], end.after[space]
    own = [piece for piece in Piece if piece.faction is end.faction]

    def gained(pieces):
        """Apart from what moved in or out."""
        moves = [move for move in end.moves if move.piece in pieces]
        net = sum(move.count * ((move.destination is space) - (move.origin is space)) for move in moves)
        return count(new, pieces) - count(old, pieces) - net

    hidden = [piece for piece in UNDERGROUND if piece in own]
    match end.operation:
        case "Train":
            return gained(CUBES) > 0 or gained(BASES) > 0
        case "Sweep":
            return gained(UNDERGROUND[:2]) < 0
        case "Assault":
            return gained([*ACTIVE, *BASES, Piece.OPEN_CASINOS]) < 0
        case "Rally":  # a new Base shows in the 2 Guerrillas that it takes, even where the Pact removed one
            return gained(hidden) > 0 or gained([piece for piece in GUERRILLAS if piece in own]) == -2
        case "March":
            return any(move.destination is space and move.piece in own for move in end.moves)
        case "Attack":  # the roll may fail
            return any(old[piece] for piece in Piece if piece not in (*own, Piece.CLOSED_CASINOS))
        case "Terror":
            return gained(hidden) < 0
        case "Construct":
            return gained(CASINOS) > 0 or gained([Piece.OPEN_CASINOS]) > 0
    raise AssertionError(f"{end.operation} selects no space")


OPERATIONS = {
    "Govt": ["Train", "Sweep", "Assault"],
    "26July": ["Rally", "March", "Attack", "Terror"],
    "DR": ["Rally", "March", "Attack", "Terror"],
    "Syndicate": ["Rally", "March", "Construct", "Terror"],
}


@pytest.mark.parametrize("faction", OPERATIONS)
@examples(12)
@given(data=st.data())
def test_no_paid_space_is_idle(faction, data):
    before = data.draw(positions(to_act=faction, density="usual"))
    for end in (end for operation in OPERATIONS[faction] for end in ends(before, operation, limit=2)):
        spaces = selected(end)
        assert spaces or end.operation == "Assault"  # paid for only to carry a Special Activity (8.8.5)
        assert [space for space in spaces if not served(end, space)] == [], end
        bill = sum(price(before, end.operation, space) for space in spaces)
        assert end.faction is not Faction.GOVT or bill <= 9
        if not end.special_activity and end.operation != "Train":  # those have sums of their own
            assert before.resources[end.faction] - end.after.resources[end.faction] == bill
