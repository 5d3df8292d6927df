"""Govt's Sweep (8.8.4), and S.I.M. (8.8.1)."""

from functools import partial

from boards import DR_AHEAD, SYNDICATE_AHEAD, check, route, special_of

# No space here is at Opposition, so asking for Reprisal leaves the Operation alone.
sweep = partial(check, "Govt", operation="Sweep", special="Reprisal", pays=2)
sim = partial(sweep, momentum=["S.I.M."])

# Each of these can be Swept. Only Santiago needs a Troop brought; Sierra Maestra can spare just that one.
SUPPORT = "Camaguey City: Passive Support, 1 Police, 1 DR"
HAVANA = "Havana: 1 Police, 1 DR"
CUBES = "Las Villas: 1 Police, 1 DR"
BARE = "Santiago: 1 DR; Sierra: 2 Troops"
TO_BARE = "1 Troop Sierra -> Santiago; Santiago: Activate 1 DR"


def test_support_then_havana_then_cubes():
    spaces = f"{SUPPORT}; {HAVANA}; {CUBES}; {BARE}"
    steps = ["Camaguey City: Activate 1 DR", "Havana: Activate 1 DR", "Las Villas: Activate 1 DR", TO_BARE]
    for count in range(1, 5):
        sweep(spaces, "; ".join(steps[:count]), purse=2 * count, pays=2 * count)


def test_havana_without_cubes_beats_another_space_with_them():
    end = "1 Troop La Habana -> Havana; Havana: Activate 1 DR"
    sweep(f"Havana: 1 DR; La Habana: 2 Troops; {CUBES}", end, purse=2)


def test_active_and_passive_support_tie():
    ends = "Camaguey City: Activate 1 DR", "Santiago: Activate 1 M26"
    sweep(f"{SUPPORT}; Santiago: Active Support, 1 Police, 1 M26", *ends, purse=2)


def test_at_most_9_resources():
    spaces = f"{SUPPORT}; {HAVANA}; {CUBES}; {BARE}"
    two = "Camaguey City: Activate 1 DR; Havana: Activate 1 DR"
    sweep(spaces, f"{two}; Las Villas: Activate 1 DR", us_alliance="Reluctant", pays=9)
    sweep(spaces, two, us_alliance="Embargoed", pays=8)
    four = f"{two}; Las Villas: Activate 1 DR; Matanzas: Activate 1 DR"
    sweep(f"{spaces}; Matanzas: 1 Police, 1 DR", four, pays=8)


def test_spaces_that_tie_stop_at_the_cap_too():
    towns = "Camaguey City", "Santiago", "Matanzas"
    ends = ["; ".join(f"{town}: Activate 1 DR" for town in towns if town != left) for left in towns]
    sweep("; ".join(f"{town}: 1 Police, 1 DR" for town in towns), *ends, us_alliance="Embargoed", pays=8)


def test_a_space_needs_an_underground_rebel_who_can_be_activated():
    # Not for the Syndicate, an Active Guerrilla, an EC, or 1 cube in Forest.
    others = "Havana: 1 Police, 1 Syn; Santiago: 1 Police, 1 Active DR; Cigar: 1 Police, 1 DR"
    sweep(f"{others}; Oriente: 1 Police, 1 M26; {CUBES}", "Las Villas: Activate 1 DR")


def test_troops_come_to_activate_all_and_then_for_control():
    # 3 Guerrillas take 3 Troops, and Control a fourth.
    end = "4 Troops La Habana -> Havana; Havana: Activate 2 DR, Activate 1 Syn"
    sweep("Havana: 2 DR, 1 Syn; La Habana: 6 Troops", end, both=True)


def test_forest_takes_two_cubes_a_guerrilla():
    sweep("Pinar: 2 DR; Cigar: 6 Troops", "4 Troops Cigar -> Pinar; Pinar: Activate 2 DR")
    # A third Troop would Activate no more, and Control is out of reach.
    sweep("Pinar: 3 DR; Cigar: 3 Troops", "2 Troops Cigar -> Pinar; Pinar: Activate 1 DR")


def test_no_troop_comes_that_is_not_needed():
    sweep("Havana: 2 Police, 1 DR; La Habana: 6 Troops", "Havana: Activate 1 DR")


def test_no_origin_loses_control():
    # La Habana, 4 to 1, spares 2. Without Control, at 4 to 4, it gives all.
    end = "2 Troops La Habana -> Havana; Havana: Activate 2 DR"
    sweep("Havana: 5 DR; La Habana: 4 Troops, 1 Active M26", end)
    end = "4 Troops La Habana -> Havana; Havana: Activate 4 DR"
    sweep("Havana: 5 DR; La Habana: 4 Troops, 4 Active M26", end)


def test_an_origin_keeps_the_troops_for_its_own_sweep():
    # La Habana, at Support, is first, and has no Control to keep. Its 2 hidden Guerrillas hold 2 Troops.
    spaces = "Havana: 3 DR; La Habana: Passive Support, 3 Troops, 2 M26, 2 Active M26"
    sweep(spaces, "1 Troop La Habana -> Havana; Havana: Activate 1 DR; La Habana: Activate 2 M26", pays=4)
    # In Forest 1 Guerrilla holds 2 of the 3.
    spaces = "Camaguey City: 3 DR; Camaguey Province: Passive Support, 3 Troops, 1 M26, 3 Active M26"
    end = "1 Troop Camaguey Province -> Camaguey City; Camaguey City: Activate 1 DR"
    sweep(spaces, f"{end}; Camaguey Province: Activate 1 M26", pays=4)


def test_no_troop_moves_twice():
    # Both Troops that reach La Habana stay there, so Havana cannot be Swept.
    spaces = "Havana: 1 DR; La Habana: Passive Support, 1 M26; Cigar: 2 Troops"
    sweep(spaces, "2 Troops Cigar -> La Habana; La Habana: Activate 1 M26")


def test_one_origin_is_used_up_before_another():
    # Oriente needs 4. One origin gives its spare 3 and the other 1; never 2 and 2.
    ends = "Sierra: -3 Troops; Camaguey Province: -1 Troop", "Sierra: -1 Troop; Camaguey Province: -3 Troops"
    spaces = "Oriente: 2 DR; Sierra: 4 Troops; Camaguey Province: 4 Troops"
    sweep(spaces, *ends, also="Oriente: +4 Troops, Activate 2 DR", both=True)


def test_an_ec_is_the_last_origin_drawn():
    spaces = "Pinar: 2 DR; Cigar: 3 Troops; La Habana: 4 Troops"
    sweep(spaces, "Cigar: -1 Troop; La Habana: -3 Troops; Pinar: +4 Troops, Activate 2 DR", both=True)


def test_origins_are_drawn_and_not_boards():
    # La Habana needs 2, from the spare 1 of Havana and of Pinar, and Matanzas' 2, which is first 1 time in 3.
    # Each small origin is first 1 time in 3, and either other one then follows.
    spaces = "La Habana: 1 DR; Havana: 2 Troops; Pinar: 2 Troops; Matanzas: 3 Troops"
    ends = {
        "Matanzas: -2 Troops": "1/3",
        "Havana: -1 Troop; Pinar: -1 Troop": "1/3",
        "Havana: -1 Troop; Matanzas: -1 Troop": "1/6",
        "Pinar: -1 Troop; Matanzas: -1 Troop": "1/6",
    }
    sweep(spaces, ends, also="La Habana: +2 Troops, Activate 1 DR")


def test_the_space_drawn_first_gets_a_shared_origin():
    ends = [f"2 Troops Cigar -> {space}; {space}: Activate 1 DR" for space in ("Pinar", "La Habana")]
    sweep("Pinar: 1 DR; La Habana: 1 DR; Cigar: 2 Troops", *ends, purse=2)
    # If Pinar is first its Troops are spent. If La Habana is, it takes both for Control.
    sweep("Pinar: 1 DR; La Habana: 1 DR; Cigar: 2 Troops", *ends)


def test_activation_goes_26july_then_dr_then_the_syndicate():
    sweep("Santiago: 1 Police, 1 M26, 1 DR, 1 Syn", "Santiago: Activate 1 M26")
    sweep("Santiago: 2 Police, 1 M26, 1 DR, 1 Syn", "Santiago: Activate 1 M26, Activate 1 DR")


def test_a_player_at_victory_is_activated_first():
    spaces = f"{DR_AHEAD}; Santiago: 1 Police, 1 M26, 1 DR"
    sweep(spaces, "Santiago: Activate 1 DR", players=["DR"])
    sweep(spaces, "Santiago: Activate 1 M26")


def test_a_space_is_not_swept_if_the_syndicate_would_take_all_its_cubes():
    spaces = f"{SYNDICATE_AHEAD}; Matanzas: 1 Police, 1 Syn, 1 DR; {CUBES}"
    sweep(spaces, "Las Villas: Activate 1 DR", players=["Syndicate"], resources={"Syndicate": 31})


def test_cash_goes_with_the_troops():
    end = "2 Troops, 1 Cash on Troops La Habana -> Havana; Havana: Activate 1 DR"
    sweep("Havana: 1 DR; La Habana: 4 Troops, 1 Cash on Troops", end)


def test_police_move_only_under_sim():
    spaces = f"Havana: 1 DR; La Habana: 4 Police; {CUBES}"
    sweep(spaces, "Las Villas: Activate 1 DR", purse=2)
    sim(spaces, "2 Police La Habana -> Havana; Havana: Activate 1 DR", purse=2)


def test_sim_prefers_a_space_with_no_cubes():
    sim(f"{CUBES}; {BARE}", TO_BARE, purse=2)
    sim(f"{HAVANA}; {BARE}", "Havana: Activate 1 DR", purse=2)


def test_sim_moves_half_police_rounded_up():
    donor = "La Habana: 5 Troops, 5 Police"
    sim(f"Havana: 2 DR; {donor}", "2 Police, 1 Troop La Habana -> Havana; Havana: Activate 2 DR", both=True)
    sim(f"Havana: 3 DR; {donor}", "2 Police, 2 Troops La Habana -> Havana; Havana: Activate 3 DR")
    end = "1 Police, 3 Troops La Habana -> Havana; Havana: Activate 3 DR"
    sim("Havana: 3 DR; La Habana: 5 Troops, 1 Police", end)


def test_air_strike_follows_and_an_empty_sweep_goes_on_to_assault():
    assert special_of("Govt", CUBES, operation="Sweep") == "Air Strike"
    assert route("Govt", "Havana: 1 Police, 1 Active DR", operation="Sweep") == "Assault"


def test_sim_draws_on_two_origins_to_keep_the_halves():
    end = "2 Police Cigar -> La Habana; 2 Troops Pinar -> La Habana; La Habana: Activate 3 DR"
    sim("La Habana: 3 DR; Cigar: 4 Police; Pinar: 5 Troops", end)


def test_no_troop_comes_where_the_cubes_suffice_and_control_is_out_of_reach():
    # Control would take 4 more, and 1 can come.
    sweep("Havana: 2 Police, 1 DR, 4 Active DR; La Habana: 2 Troops", "Havana: Activate 1 DR")


def test_sim_draws_an_origin_and_uses_it_up():
    # 2 Police and 2 Troops must come. Pinar del Río, drawn first, gives both its cubes. Matanzas, drawn
    # first, gives the 3 that it can spare, and which kind it keeps back is a tie.
    spaces = "Pinar: 1 Troop, 1 Police, 2 Casinos; La Habana: 4 DR, 1 Casino"
    spaces += "; Matanzas: 3 Troops, 2 Police, 1 M26 Base"
    ends = {
        "Pinar: -1 Troop, -1 Police; Matanzas: -1 Troop, -1 Police": "1/2",
        "Pinar: -1 Police; Matanzas: -2 Troops, -1 Police": "1/4",
        "Pinar: -1 Troop; Matanzas: -1 Troop, -2 Police": "1/4",
    }
    sim(spaces, ends, also="La Habana: +2 Troops, +2 Police, Activate 4 DR")


def test_two_spaces_that_need_each_others_troop_are_drawn():
    # La Habana is apart, and is always Swept. Of the other two, the first drawn takes the other's Troop.
    spaces = "La Habana: 1 Police, 1 M26; Camaguey Province: 1 Troop, 1 M26; Camaguey City: 1 Troop, 1 DR"
    ends = (
        "1 Troop Camaguey Province -> Camaguey City; Camaguey City: Activate 1 DR",
        "1 Troop Camaguey City -> Camaguey Province; Camaguey Province: Activate 1 M26",
    )
    sweep(spaces, *ends, also="La Habana: Activate 1 M26", pays=4)


def test_the_chances_of_three_origins_for_two_troops():
    # Havana spares both, if drawn first. After either other origin's one, the second is drawn from two.
    spaces = "La Habana: 1 DR; Pinar: 2 Troops; Matanzas: 2 Troops; Havana: 3 Troops"
    ends = {
        "Havana: -2 Troops": "1/3",
        "Pinar: -1 Troop; Matanzas: -1 Troop": "1/3",
        "Pinar: -1 Troop; Havana: -1 Troop": "1/6",
        "Matanzas: -1 Troop; Havana: -1 Troop": "1/6",
    }
    sweep(spaces, ends, also="La Habana: +2 Troops, Activate 1 DR")
