"""The Rally of 26July (8.7.2) and DR (8.6.2), with Infiltrate and Subvert."""

from functools import partial

import pytest
from boards import M26_AHEAD, check, special_of

each_rebel = pytest.mark.parametrize("rebel", ["M26", "DR"])
OTHERS = (
    "Pinar",
    "La Habana",
    "Havana",
    "Matanzas",
    "Las Villas",
    "Camaguey Province",
    "Camaguey City",
    "Sierra",
)
LIFE = {"capabilities": ["The Guerrilla Life"]}

infiltrate = partial(check, "M26", special="Infiltrate")
subvert = partial(check, "DR", special="Subvert")


def rally(rebel, spaces, *ends, guerrillas=None, bases=None, **keys):
    """X stands for the rebel. Only its own pieces are compared; `guerrillas` and `bases` are Available."""
    pools = {f"{rebel}_guerrillas": guerrillas, f"{rebel}_bases": bases}
    check(
        rebel,
        spaces.replace("X", rebel),
        *(end.replace("X", rebel) for end in ends),
        operation="Rally",
        only=[f"{rebel.lower()}_{kind}" for kind in ("underground", "active", "bases")],
        available={pool: count for pool, count in pools.items() if count is not None},
        **keys,
    )


@each_rebel
def test_the_steps_in_order(rebel):
    spaces = "Pinar: 2 X; Santiago: 1 X Base; Oriente: 3 X"
    rally(rebel, spaces, "Oriente: -2 X, +1 X Base", purse=1)
    size = 4 if rebel == "M26" else 2
    end = f"Oriente: -2 X, +1 X Base; Santiago: +{size} X"
    rally(rebel, spaces, end, purse=2)
    rally(rebel, spaces, f"{end}; Pinar: +1 X", purse=3)
    rally(rebel, spaces, *(f"{end}; Pinar: +1 X; {other}: +1 X" for other in OTHERS[1:]), purse=9, both=True)


@each_rebel
def test_going_underground_comes_first(rebel):
    spaces = "Santiago: 2 Active X, 1 X Base, 1 Police; Pinar: 3 X"
    rally(rebel, spaces, "Santiago: Hide 2 X", purse=1, guerrillas=0)


@each_rebel
@pytest.mark.parametrize(
    "space",
    ["1 Active X, 1 X, 1 X Base, 1 Police", "2 Active X, 1 X Base, 1 Govt Base", "2 Active X, 1 Troop"],
)
def test_going_underground_needs_all_active_a_cube_and_a_base(rebel, space):
    # The Base in Pinar is built instead.
    check(
        rebel,
        f"Santiago: {space}; Pinar: 3 X".replace("X", rebel),
        f"Pinar: +1 {rebel} Base",
        operation="Rally",
        only=[f"{rebel.lower()}_bases", f"{rebel.lower()}_active"],
        purse=1,
    )


@each_rebel
def test_a_base_needs_3_guerrillas_and_takes_active_ones_first(rebel):
    rally(rebel, "Oriente: 2 X", "Oriente: +1 X", purse=1)
    rally(rebel, "Oriente: 2 X, 1 Active X", "Oriente: -1 Active X, -1 Underground X, +1 X Base", purse=1)
    rally(rebel, "Oriente: 1 X, 3 Active X", "Oriente: -2 Active X, +1 X Base", purse=1)


@each_rebel
def test_a_base_needs_room_and_one_available(rebel):
    rally(rebel, "Oriente: 3 X, 2 Govt Bases", "Oriente: +1 X", purse=1)
    rally(rebel, "Oriente: 3 X, 1 X Base, 2 Casinos", "Oriente: -2 X, +1 X Base", purse=1)
    rally(rebel, "Oriente: 3 X", "Oriente: +1 X", purse=1, bases=0)


@each_rebel
def test_every_such_space_gets_a_base_while_they_last(rebel):
    spaces = "Oriente: 3 X; Pinar: 4 X"
    rally(rebel, spaces, "Oriente: -2 X, +1 X Base; Pinar: -2 X, +1 X Base", purse=2)
    ends = "Oriente: -2 X, +1 X Base; Pinar: +1 X", "Pinar: -2 X, +1 X Base; Oriente: +1 X"
    rally(rebel, spaces, *ends, purse=2, bases=1)


def test_the_most_guerrillas_allowed_at_a_base():
    # Bases + Pop, doubled for 26July.
    rally("M26", "Oriente: 2 X Bases", "Oriente: +8 X", purse=1)
    rally("DR", "Oriente: 2 X Bases", "Oriente: +4 X", purse=1)


def test_the_base_drawn_first_gets_its_fill_of_scarce_guerrillas():
    ends = "Oriente: +5 X", "Pinar: +4 X; Oriente: +1 X"
    rally("M26", "Oriente: 1 X Base; Pinar: 1 X Base", *ends, guerrillas=5)
    rally("DR", "Oriente: 1 X; Pinar: 1 X", "Oriente: +1 X", "Pinar: +1 X", guerrillas=1)


def test_no_space_is_paid_for_once_the_guerrillas_run_out():
    check("M26", "Oriente: 1 M26 Base; Pinar: 1 M26", "Oriente: +3 M26", pays=1, operation="Rally", **pool(3))


def pool(count):
    return {"available": {"m26_guerrillas": count}}


def test_26july_rallies_nowhere_at_support():
    spaces = "Santiago: Passive Support, 3 X, 1 X Base; Oriente: Active Opposition"
    rally("M26", spaces, *(f"{other}: +1 X" for other in (*OTHERS, "Oriente")))


def test_dr_rallies_nowhere_at_an_active_level():
    spaces = "Santiago: Active Support, 3 X; Oriente: Active Opposition, 3 X; Pinar: Passive Support"
    rally("DR", spaces, *(f"{other}: +1 X" for other in OTHERS))


def test_the_guerrilla_life_places_where_it_hides_and_hides_where_it_places():
    # The 4 placed in Santiago are all there are, so Infiltrate adds none.
    spaces = "Santiago: 2 Active X, 1 X Base, 1 Police"
    rally("M26", spaces, "Santiago: Hide 2 X; Santiago: +4 X", purse=1, guerrillas=4, **LIFE)
    rally("M26", spaces, "Santiago: Hide 2 X", purse=1, guerrillas=0, **LIFE)
    rally("M26", "Oriente: 2 Active X", "Oriente: Hide 2 X; Oriente: +1 X", purse=1, **LIFE)
    rally("M26", "Oriente: 3 Active X", "Oriente: -3 Active X, +1 X, +1 X Base", purse=1, **LIFE)


def test_the_guerrilla_life_is_26julys_alone():
    rally("DR", "Santiago: 2 Active X, 1 X Base, 1 Police", "Santiago: Hide 2 X", purse=1, **LIFE)


def test_infiltrate_follows_rally_and_march():
    for operation in ("Rally", "March"):
        assert special_of("M26", "Havana: 1 Police, 1 M26; Pinar: 2 M26", operation=operation) == "Infiltrate"
        assert special_of("M26", "Pinar: 2 M26", operation=operation) is None


def test_infiltrate_prefers_an_ec_then_cash_then_a_last_police():
    spaces = "La Habana: 1 M26, 2 Police; Matanzas: 1 Police, 2 Troops"
    infiltrate(spaces, "Matanzas: -1 Police, +1 M26", both=True)
    spaces += "; Pinar: 1 Troop, 1 Cash on Troops"
    infiltrate(spaces, "Pinar: -1 Troop, +1 M26, -1 Cash on Troops, +1 Cash on M26")
    infiltrate(f"{spaces}; Cigar: 2 Troops", "Cigar: -1 Troop, +1 M26")


def test_infiltrate_ties_between_troops_and_police_that_are_not_the_last():
    ends = "La Habana: -1 Police, +1 M26", "Matanzas: -1 Troop, +1 M26"
    infiltrate("La Habana: 1 M26, 2 Police, 1 Troop; Matanzas: 1 Troop", *ends)


def test_infiltrate_takes_no_cash_that_another_carrier_would_get():
    last = "La Habana: 1 M26, 1 Police"
    infiltrate(f"{last}; Pinar: 2 Troops, 1 Cash on Troops", "La Habana: -1 Police, +1 M26")
    # A Govt bot would hand it to a DR bot but not to a DR player. A Govt player hands it to nobody.
    spaces = f"{last}; Pinar: 1 Troop, 1 Cash on Troops, 1 DR"
    infiltrate(spaces, "La Habana: -1 Police, +1 M26")
    for player in ("DR", "Govt"):
        infiltrate(spaces, "Pinar: -1 Troop, +1 M26, -1 Cash on Troops, +1 Cash on M26", players=[player])


def test_infiltrate_only_removes_if_no_guerrilla_is_available():
    # Nobody would be in Pinar to take the Cash.
    spaces = "La Habana: 1 M26, 1 Police; Pinar: 1 Troop, 1 Cash on Troops"
    infiltrate(spaces, "La Habana: -1 Police", **pool(0))


def test_infiltrate_needs_an_underground_guerrilla_near_and_no_support():
    infiltrate("La Habana: Passive Support, 1 M26, 1 Police; Las Villas: 1 Police, 1 Active M26", "")


def test_subvert_takes_the_most_support_then_the_highest_pop_then_neutral():
    spaces = "Pinar: 1 DR; Oriente: Passive Opposition, 1 DR"
    subvert(spaces, "Oriente: -> Neutral", pays=-2, both=True)
    spaces += "; Las Villas: 1 DR"
    subvert(spaces, "", pays=-2)
    spaces += "; Matanzas: Passive Support, 1 DR"
    subvert(spaces, "Matanzas: -> Neutral", pays=-1)
    # Active Support at Pop 1 equals Passive Support at Pop 2.
    spaces += "; Sierra: Active Support, 1 DR; Oriente: Passive Support, 1 DR"
    subvert(spaces, "Sierra: -> Neutral; DR: +1", "Oriente: -> Neutral; DR: +2")


def test_subvert_removes_the_most_opposition_only_with_26july_at_victory():
    spaces = "Pinar: Passive Opposition, 1 DR; Sierra: Active Opposition, 1 DR; Oriente: Active Support, 1 DR"
    subvert(f"{M26_AHEAD}; {spaces}", "Sierra: -> Neutral", pays=-1)
    # Havana's 12 and these 3 make just 15.
    subvert(f"Havana: Active Opposition; {spaces}", "Oriente: -> Neutral", pays=-2)
    spaces = f"{M26_AHEAD}; Las Villas: Active Opposition, 1 DR; Sierra: Active Opposition, 1 DR"
    subvert(spaces, "Las Villas: -> Neutral", pays=-2)
    subvert(f"{M26_AHEAD}; Pinar: Passive Support, 1 DR; Oriente: 1 DR", "Pinar: -> Neutral", pays=-1)


def test_the_pact_bars_subvert_at_opposition():
    spaces = f"{M26_AHEAD}; Oriente: Passive Opposition, 1 DR; Pinar: 1 DR"
    subvert(spaces, "", pays=-1, capabilities=["Pact of Caracas"])


def test_subvert_follows_rally_and_march_in_a_controlled_province_only():
    assert special_of("DR", "Pinar: 2 DR", operation="March") == "Subvert"
    assert special_of("DR", "Pinar: 1 DR", operation="Rally") == "Subvert"
    assert special_of("DR", "Havana: 1 DR; Pinar: 1 DR, 2 Police", operation="Rally", purse=2) is None


@each_rebel
def test_a_base_with_no_guerrilla_to_hide_gets_guerrillas(rebel):
    rally(rebel, "Santiago: 1 X Base, 1 Police", "Santiago: +2 X", purse=1, guerrillas=2)


@each_rebel
def test_equal_spaces_tie_for_the_last_resource(rebel):
    rally(rebel, "Oriente: 3 X; Pinar: 3 X", "Oriente: -2 X, +1 X Base", "Pinar: -2 X, +1 X Base", purse=1)
    rally(rebel, "Oriente: 1 X; Pinar: 2 X", "Oriente: +1 X", "Pinar: +1 X", purse=1)
