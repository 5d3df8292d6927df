"""Govt's Momentum checks (8.8.1), diamonds and arrows (8.8)."""

from functools import partial

import pytest
from boards import TOWNS, check, route, special_of

# A Sweep is always to be had in Havana, so a "no" at the last diamond shows.
QUIET = f"{TOWNS}; Havana: 1 Troop, 1 Police, 1 DR"
UNTRAINED = f"{QUIET}; Camaguey City: 1 Troop"


def govt(spaces="", base=QUIET, **keys):
    return route("Govt", f"{base}; {spaces}", **keys)


@pytest.mark.parametrize(
    ("spaces", "operation"),
    [
        ("", "Sweep"),
        ("Santiago: 1 Troop, 1 Police, 2 Active Syn, 1 Casino", "Train"),
        ("Santiago: 1 Troop, 1 Police, 2 Casinos", "Train"),
        ("Santiago: 1 Troop, 1 Police, 2 Closed Casinos", "Sweep"),
        ("Santiago: 1 Troop", "Train"),
        ("Santiago: 1 Police", "Train"),
        ("Oriente: 1 Govt Base, 1 Troop", "Train"),
        ("Oriente: 1 Govt Base, 1 Police", "Train"),
        ("Oriente: 1 Govt Base, 1 Troop, 1 Police, 3 Syn", "Train"),
        ("Oriente: 1 Govt Base, 1 Troop, 1 Police, 2 Syn", "Sweep"),
        ("Oriente: 1 Troop, 3 Syn; Pinar: 2 Police", "Sweep"),
        ("Santiago: 1 Troop; Cigar: 1 M26", "Train"),
    ],
)
def test_train_if_a_city_or_base_space_lacks_control_troops_or_police(spaces, operation):
    assert govt(spaces) == operation


@pytest.mark.parametrize(
    ("ec", "operation"),
    [
        ("3 Police, 1 M26", "Garrison"),
        ("3 Police, 1 DR", "Garrison"),
        ("1 Police, 1 Active M26, 1 Active DR", "Garrison"),
        ("1 Police, 1 Troop, 1 Active M26, 1 Active DR", "Sweep"),
        ("2 Syn", "Sweep"),
        ("4 Police, 3 Active M26, 1 M26", "Garrison"),
    ],
)
def test_garrison_if_rebels_on_an_ec_are_underground_or_outnumber_cubes(ec, operation):
    assert govt(f"Sugar: {ec}") == operation


@pytest.mark.parametrize(
    ("city", "operation"),
    [
        ("1 Troop, 1 Police, 1 M26 Base", "Assault"),
        ("1 Troop, 1 Police, 1 DR Base", "Assault"),
        ("1 Troop, 3 Police, 1 DR Base, 2 DR", "Sweep"),
        ("1 Troop, 3 Police, 1 Active M26, 1 Active DR, 1 Active Syn", "Assault"),
        ("1 Troop, 2 Police, 2 Active M26", "Sweep"),
    ],
)
def test_assault_if_it_removes_a_base_or_3_guerrillas(city, operation):
    # Air Strike cannot reach a City, and it has no Troop to spare.
    assert govt(f"Santiago: {city}") == operation


def test_assault_if_it_adds_control():
    # Air Strike takes 1 of the 3, and the Assault 1 more: 2 cubes then face 1. Against 4 it is 2 to 2.
    assert govt("Oriente: 1 Troop, 1 Police, 3 Active DR") == "Assault"
    assert govt("Oriente: 1 Troop, 1 Police, 4 Active DR") == "Sweep"
    # An EC has no Control to add.
    assert govt("Sugar: 1 Troop, 1 Active Syn") == "Sweep"


def test_an_air_strikes_removals_count():
    two = "Santiago: 1 Troop, 2 Police, 2 Active M26"
    assert govt(f"{two}; Oriente: 1 Active DR") == "Assault"
    assert govt("Santiago: 1 Troop, 1 Police, 1 Active M26; Oriente: 1 DR Base") == "Assault"


def test_the_assault_must_remove_something_itself():
    assert govt("Oriente: 1 DR Base") == "Sweep"


def test_control_that_transport_adds_by_itself_does_not_count():
    # 3 Troops take Oriente from 1 Guerrilla before the Assault removes it. Against 3, they need it.
    garrison = "Santiago: 4 Troops, 1 Police"
    assert govt(f"{garrison}; Oriente: 1 Active Syn") == "Sweep"
    assert govt(f"{garrison}; Oriente: 1 Active Syn, 2 Syn") == "Assault"


def test_control_won_back_after_govts_own_reprisal_is_not_added():
    # The Guerrilla sent out of Santiago costs Govt Sierra Maestra, and the Assault only undoes that.
    spaces = "Santiago: Passive Opposition, 1 Troop, 1 Police, 1 Active Syn; Sierra: 2 Troops, 1 Casino"
    assert govt(spaces) == "Sweep"


def test_only_the_ties_that_make_the_assault_worthwhile_are_drawn():
    # Air Strike ties between the two. Only in Oriente does it let the Troop reach the Base.
    spaces = f"{QUIET}; Oriente: 1 Troop, 1 Active DR, 1 DR Base; Pinar: 1 Police, 3 Active DR"
    check("Govt", spaces, "Oriente: -1 DR, -1 DR Base", pays=2, both=True)


def test_the_assault_is_judged_within_govts_means():
    spaces = "Santiago: 1 Troop, 2 Police, 2 Active M26; Camaguey City: 1 Troop, 1 Police, 1 Active M26"
    assert govt(spaces, purse=4) == "Assault"
    assert govt(spaces, purse=3) == "Sweep"


def test_the_arrows_run_train_garrison_sweep_assault_pass():
    # With no cubes Available, Train is "none".
    arrow = partial(route, "Govt", available={"troops": 0, "police": 0})
    assert arrow("Havana: 1 Police, 1 DR; Oriente: 1 Troop") == "Garrison"
    assert arrow("Havana: 1 Police, 1 DR") == "Sweep"
    assert arrow("Havana: 1 Police, 1 Active DR") == "Assault"
    assert arrow("Havana: 1 Police") == "Pass"


def test_armored_cars_assaults_before_all_for_a_26july_base_or_4_guerrillas():
    cars = partial(govt, base=UNTRAINED, momentum=["Armored Cars"])
    assert cars("Cigar: 1 Troop; Oriente: 1 M26 Base") == "Assault"
    assert cars("Cigar: 1 Troop; Oriente: 1 DR Base") == "Train"
    assert cars("Cigar: 4 Troops; Oriente: 2 Active DR; Matanzas: 2 Active Syn") == "Assault"
    assert cars("Cigar: 3 Troops; Oriente: 4 Active DR") == "Train"
    # Pinar must keep a Troop for Control.
    assert cars("Pinar: 4 Troops; Oriente: 4 Active DR") == "Train"
    assert govt("Cigar: 4 Troops; Oriente: 4 Active DR", base=UNTRAINED) == "Train"


def test_armored_cars_asks_what_an_assault_could_do_and_not_what_it_would():
    # Its own aims would send the Troops to the two DR Bases.
    spaces = "Cigar: 2 Troops; Oriente: 1 M26 Base, 1 Active M26; Matanzas: 2 DR Bases"
    assert govt(spaces, base=UNTRAINED, momentum=["Armored Cars"]) == "Assault"


def test_mosquera_assaults_for_a_26july_base_or_4_guerrillas_in_the_mountains():
    mosquera = partial(govt, base=UNTRAINED, momentum=["Sánchez Mosquera"])
    assert mosquera("Sierra: 1 Police, 1 M26 Base") == "Assault"
    assert mosquera("Sierra: 1 Police, 1 DR Base") == "Train"
    assert mosquera("Oriente: 1 Troop, 1 M26 Base") == "Train"
    assert mosquera("Sierra: 2 Police, 2 Active DR; Las Villas: 2 Troops, 2 Active M26") == "Assault"
    assert mosquera("Sierra: 3 Police, 3 Active DR; Oriente: 2 Troops, 2 Active M26") == "Train"
    assert mosquera("Sierra: 2 Police, 2 Active DR; Las Villas: 2 Troops, 2 Active M26", purse=3) == "Train"


MASFERRER = {"momentum": ["Rolando Masferrer"]}


def test_masferrer_sweeps_if_4_guerrillas_would_be_activated():
    # Havana's 1, with 3 or 2 in Matanzas.
    assert govt("Matanzas: 3 Police, 2 M26, 1 Syn", base=UNTRAINED, **MASFERRER) == "Sweep"
    assert govt("Matanzas: 2 Police, 3 M26", base=UNTRAINED, **MASFERRER) == "Train"


def test_masferrer_sweeps_if_a_26july_base_would_fall_to_the_free_assault():
    spaces = f"{UNTRAINED}; Matanzas: 2 Troops, 1 M26, 1 M26 Base"
    check(
        "Govt", spaces, "Havana: Activate 1 DR; Matanzas: -1 M26, -1 M26 Base", pays=4, both=True, **MASFERRER
    )
    assert govt("Matanzas: 2 Troops, 1 DR, 1 DR Base", base=UNTRAINED, **MASFERRER) == "Train"
    assert route("Govt", "Sierra: 1 Police, 1 M26", **MASFERRER) == "Train"  # no Assault could follow


def test_masferrers_assault_is_in_one_space_by_assaults_priorities():
    spaces = f"{UNTRAINED}; Matanzas: 3 Troops, 3 DR; Sugar: 1 Police, 1 Active M26"
    check("Govt", spaces, "Havana: Activate 1 DR; Matanzas: -3 DR", pays=4, **MASFERRER)


def test_masferrer_gives_way_to_an_assault_that_the_diamonds_lead_to():
    spaces = "Matanzas: 3 Police, 3 M26; Santiago: 1 Troop, 1 Police, 1 DR Base"
    assert govt(spaces, **MASFERRER) == "Assault"
    assert govt(spaces, base=UNTRAINED, **MASFERRER) == "Sweep"


def test_masferrer_takes_the_tie_that_passes_its_test():
    # It can pay for one space, and only in Matanzas does a Base fall.
    spaces = "Matanzas: 2 Troops, 1 M26, 1 M26 Base; Santiago: 1 Police, 1 DR"
    check("Govt", spaces, "Matanzas: -1 M26, -1 M26 Base", purse=2, pays=2, **MASFERRER)


def test_a_sweep_that_fails_masferrers_test_has_its_usual_special_activity():
    assert special_of("Govt", f"{QUIET}; Oriente: 1 Active DR", **MASFERRER) == "Air Strike"


def test_armored_cars_comes_before_masferrer():
    spaces = "Matanzas: 3 Police, 3 M26; Cigar: 1 Troop; Oriente: 1 M26 Base"
    assert govt(spaces, base=UNTRAINED, momentum=["Armored Cars", "Rolando Masferrer"]) == "Assault"


BOTH = {"momentum": ["Armored Cars", "Rolando Masferrer"]}


def test_armored_cars_brings_troops_to_masferrers_assault():
    spaces = f"{UNTRAINED}; Matanzas: 2 Troops, 1 Police, 3 DR; Sugar: 3 Troops"
    end = "Havana: Activate 1 DR; Matanzas: -3 DR, +1 Troop; Sugar: -1 Troop"
    check("Govt", spaces, end, pays=4, **BOTH)


def test_armored_cars_spares_the_troops_that_masferrers_sweep_needed():
    # Sierra Maestra's Troop, which Controls nothing, has Activated a Guerrilla there.
    spaces = f"{UNTRAINED}; Matanzas: 2 Troops, 1 Police, 3 DR; Sierra: 1 Troop, 2 DR"
    end = "Havana: Activate 1 DR; Sierra: Activate 1 DR; Matanzas: -3 DR, +1 Active DR"
    check("Govt", spaces, end, pays=6, **BOTH)


def test_masferrers_test_counts_the_troops_that_armored_cars_brings():
    spaces = f"{UNTRAINED}; Matanzas: 1 Police, 1 M26, 1 M26 Base; Sugar: 2 Troops"
    end = "Havana: Activate 1 DR; Matanzas: -1 M26, -1 M26 Base, +2 Troops; Sugar: -2 Troops"
    check("Govt", spaces, end, pays=4, **BOTH)


def test_masferrer_comes_before_garrison_even_where_an_assault_would_be_worthwhile():
    spaces = "Matanzas: 3 Police, 3 M26; Santiago: 1 Troop, 1 Police, 1 DR Base; Sugar: 1 DR"
    assert govt(spaces, **MASFERRER) == "Sweep"


def test_masferrer_needs_a_space_to_sweep():
    assert govt("Camaguey City: 1 Troop; Matanzas: 1 Troop, 1 M26 Base", base=TOWNS, **MASFERRER) == "Train"
