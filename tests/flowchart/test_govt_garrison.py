"""Govt's Garrison (8.8.3)."""

from functools import partial
from itertools import permutations

from boards import DR_AHEAD, SYNDICATE_AHEAD, TOWNS, check, route, special_of

# No space here is at Opposition, so asking for Reprisal leaves the Operation alone.
garrison = partial(check, "Govt", operation="Garrison", special="Reprisal", pays=2)


def test_ecs_get_police_up_to_the_guerrillas_of_all_factions():
    # 3 Guerrillas less the 1 Troop there.
    spaces = f"{TOWNS}; Cigar: 1 Troop, 1 Active DR, 2 Active Syn; Oriente: 5 Police, 5 Troops"
    garrison(spaces, "2 Police Oriente -> Cigar", both=True)


def test_each_police_comes_from_the_largest_stack_at_that_moment():
    # 5 and 3: two from Oriente level them, and the third is a tie.
    ends = "1 Police Oriente -> Cigar", "1 Police Matanzas -> Cigar"
    spaces = f"{TOWNS}; Cigar: 3 Active DR; Oriente: 5 Police; Matanzas: 3 Police"
    garrison(spaces, *ends, also="2 Police Oriente -> Cigar", both=True)


def test_troops_go_once_only_last_police_are_left():
    # One Police can move. Then Las Villas' 4 Troops give two before Matanzas' 2 would.
    spaces = f"{TOWNS}; Cigar: 3 Active DR; Oriente: 2 Police; Las Villas: 4 Troops; Matanzas: 2 Troops"
    garrison(spaces, "1 Police Oriente -> Cigar; 2 Troops Las Villas -> Cigar")


def test_an_ec_is_covered_even_at_the_cost_of_control():
    # Havana, 3 to 2, gives its spare Police, and nothing is left to win it back with.
    garrison(f"{TOWNS}; Havana: 1 Troop, 2 Police, 2 DR; Cigar: 1 Active DR", "1 Police Havana -> Cigar")


def test_a_city_gives_an_ec_its_last_troop():
    garrison("Havana: 1 Troop, 1 Police; Cigar: 1 Active DR", "1 Troop Havana -> Cigar")


def test_an_ec_gives_only_what_it_does_not_need():
    # Factory's 4 Police face 3 Guerrillas, so it gives 1 and the smaller stack gives the other.
    spaces = f"{TOWNS}; Cigar: 2 Active DR; Factory: 4 Police, 3 Active DR; Oriente: 2 Police"
    garrison(spaces, "1 Police Factory -> Cigar; 1 Police Oriente -> Cigar")


def test_short_of_cubes_it_covers_the_most_ecs():
    ecs = "Cigar: 2 Active DR; Factory: 1 Active DR; Sugar: 1 Active DR"
    garrison(f"{ecs}; Oriente: 2 Troops", "1 Troop Oriente -> Factory; 1 Troop Oriente -> Sugar")


def test_equally_many_ecs_tie_however_dear():
    # Cigar takes both Troops, or Factory one.
    spaces = "Cigar: 2 Active DR; Factory: 1 Active DR; Oriente: 2 Troops"
    ends = "2 Troops Oriente -> Cigar", "1 Troop Oriente -> Factory"
    garrison(spaces, *ends, only=["Cigar EC", "Factory EC"])


def test_no_cube_goes_to_an_ec_that_cannot_be_covered():
    # 3 Troops in all can't match 5 Guerrillas, so Oriente's is still there for Santiago.
    spaces = f"{TOWNS}; Santiago: 1 Police; Cigar: 5 Active DR; Oriente: 1 Troop"
    garrison(spaces, "1 Troop Oriente -> Santiago")


def test_a_city_gets_just_enough_police_for_control():
    # 2 cubes against 4 need 3 more. A Province gives freely, and loses its own Control.
    spaces = f"{TOWNS}; Santiago: 1 Troop, 1 Police, 4 DR; Oriente: 4 Police, 3 Troops, 6 M26"
    garrison(spaces, "3 Police Oriente -> Santiago", both=True)


def test_a_gap_takes_its_own_cube_which_counts_toward_control():
    donor = "Oriente: 6 Police, 3 Troops"
    garrison(f"{TOWNS}; Santiago: 2 DR; {donor}", "2 Police, 1 Troop Oriente -> Santiago")
    garrison(f"{TOWNS}; Santiago: empty; {donor}", "1 Police, 1 Troop Oriente -> Santiago")
    garrison(f"{TOWNS}; Santiago: 2 Police; {donor}", "1 Troop Oriente -> Santiago")
    garrison(f"{TOWNS}; Santiago: 2 Troops; {donor}", "1 Police Oriente -> Santiago")


def test_control_comes_before_gaps():
    # Two Police can move: both take Havana, though they could fill two gaps.
    spaces = "Havana: 1 Troop, 1 Police, 3 DR; Camaguey City: 1 Troop; Santiago: 1 Troop; Oriente: 3 Police"
    garrison(spaces, "2 Police Oriente -> Havana")


def test_the_most_cities_come_before_population():
    short = "1 Troop, 1 Police, 2 DR"
    spaces = f"Havana: 1 Troop, 1 Police, 3 DR; Camaguey City: {short}; Santiago: {short}; Oriente: 3 Police"
    garrison(spaces, "1 Police Oriente -> Santiago; 1 Police Oriente -> Camaguey City")


def test_a_gap_is_filled_where_control_is_out_of_reach():
    garrison(f"{TOWNS}; Santiago: 1 Police, 6 DR; Oriente: 2 Troops", "1 Troop Oriente -> Santiago")


def test_which_city_gets_the_police_is_a_tie():
    short = "1 Troop, 1 Police, 2 DR"
    ends = "Havana: +1 Police; Santiago: +1 Troop", "Havana: +1 Troop; Santiago: +1 Police"
    spaces = f"{TOWNS}; Havana: {short}; Santiago: {short}; Oriente: 2 Police, 3 Troops"
    garrison(spaces, *ends, also="Oriente: -1 Police, -1 Troop")


def test_a_controlled_city_gives_while_it_keeps_control():
    # Havana, 6 to 4, spares 1 Police. Santiago's second cube is Oriente's Troop.
    spaces = f"{TOWNS}; Havana: 1 Troop, 5 Police, 4 M26; Santiago: 1 Troop, 1 Police, 3 DR; Oriente: 1 Troop"
    garrison(spaces, "1 Police Havana -> Santiago; 1 Troop Oriente -> Santiago")


def test_a_city_keeps_its_last_troop_and_police():
    # Havana's second Troop can go, and no other cube: Santiago gets its gap filled but not Control.
    spaces = f"{TOWNS}; Havana: 2 Troops, 1 Police; Santiago: 1 Police, 2 DR"
    garrison(spaces, "1 Troop Havana -> Santiago")


def test_an_ec_gives_a_city_its_surplus():
    # Santiago needs 2. Factory keeps 3 Police for its 3 Guerrillas.
    spaces = f"{TOWNS}; Santiago: 1 Troop, 1 Police, 3 DR; Factory: 4 Police, 3 Active DR; Oriente: 1 Troop"
    garrison(spaces, "1 Police Factory -> Santiago; 1 Troop Oriente -> Santiago")


def test_ecs_come_before_cities():
    spaces = f"{TOWNS}; Santiago: 1 Troop, 1 Police, 2 DR; Cigar: 1 Active DR; Oriente: 2 Police"
    garrison(spaces, "1 Police Oriente -> Cigar")


def test_cash_goes_to_a_city_and_stays_off_an_ec():
    donor = "Oriente: 3 Police, 1 Cash on Police"
    garrison(f"{TOWNS}; Cigar: 1 Active DR; {donor}", "1 Police Oriente -> Cigar")
    end = "1 Police, 1 Cash on Police Oriente -> Santiago"
    garrison(f"{TOWNS}; Santiago: 1 Troop; {donor}", end)


def test_cash_must_follow_the_last_cube_of_its_kind():
    garrison("Cigar: 1 Active DR; Oriente: 1 Troop, 1 Cash on Troops", "1 Troop Oriente -> Cigar")


def test_activation_goes_26july_then_dr_then_the_syndicate():
    # No cube can move. An Activated 26July Guerrilla then falls to the Assault.
    garrison("Cigar: 1 Police, 1 DR, 1 Syn", "Cigar: Activate 1 DR")
    garrison("Cigar: 1 Police, 1 M26, 1 DR", "Cigar: -1 M26")
    garrison("Cigar: 1 Police, 1 Syn; Sugar: 1 Police, 1 DR", "Cigar: Activate 1 Syn; Sugar: Activate 1 DR")


def test_a_player_at_victory_is_activated_first():
    spaces = f"{DR_AHEAD}; Cigar: 1 Police, 1 M26, 1 DR"
    garrison(spaces, "Cigar: Activate 1 DR", players=["DR"])
    garrison(spaces, "Cigar: -1 M26")
    spaces = f"{SYNDICATE_AHEAD}; Cigar: 1 Police, 1 M26, 1 Syn"
    garrison(spaces, "Cigar: Activate 1 Syn", players=["Syndicate"], resources={"Syndicate": 31})
    garrison(spaces, "Cigar: -1 M26", players=["Syndicate"], resources={"Syndicate": 30})


def test_the_assault_is_where_most_26july_guerrillas_go():
    # Sugar Cane has more of them, but only 1 cube; no cube is free to cover it.
    garrison("Cigar: 2 Troops, 2 Active M26; Sugar: 1 Police, 3 Active M26", "Cigar: -2 M26")
    spaces = f"{TOWNS}; Cigar: 3 Troops, 1 Active M26; Sugar: 2 Troops, 2 Active M26"
    garrison(spaces, "Sugar: -2 M26")


def test_spare_strength_hits_dr_and_not_the_syndicate():
    spaces = f"{TOWNS}; Cigar: 4 Troops, 1 Active M26, 1 Active DR, 1 Active Syn"
    garrison(spaces, "Cigar: -1 M26, -1 DR")
    garrison("Cigar: 2 Troops, 1 Active M26, 2 Active DR", "Cigar: -1 M26, -1 DR")


def test_garrison_that_does_nothing_goes_on_to_sweep():
    quiet = f"{TOWNS}; Cigar: 1 Police, 1 Active DR; Matanzas: 1 Police, 1 DR"
    assert route("Govt", quiet, operation="Garrison") == "Sweep"


def test_air_strike_follows():
    assert special_of("Govt", "Cigar: 1 Police, 1 DR", operation="Garrison") == "Air Strike"


def test_it_is_paid_for_once():
    spaces = f"{TOWNS}; Cigar: 1 Active DR; Sugar: 1 Active DR; Oriente: 3 Police"
    end = "1 Police Oriente -> Cigar; 1 Police Oriente -> Sugar"
    garrison(spaces, end, us_alliance="Embargoed", purse=4, pays=4)


def test_guerrillas_whom_no_cube_can_reach_are_no_garrison():
    assert route("Govt", "Cigar: 1 Active M26; Havana: 1 Police, 1 DR", operation="Garrison") == "Sweep"


def test_one_city_is_not_given_up_for_another():
    # Havana, 4 to 3, has none to spare. Only the Activation is left.
    cities = f"{TOWNS}; Havana: 1 Troop, 3 Police, 3 M26; Santiago: 1 Troop, 1 Police, 2 DR"
    garrison(f"{cities}; Cigar: 1 Police, 1 Syn", "Cigar: Activate 1 Syn")


def test_a_police_relieves_the_only_troop_that_could_fill_a_gap():
    # Havana, 3 to 2, can give its second Troop only if a cube takes his place.
    spaces = f"{TOWNS}; Havana: 2 Troops, 1 Police, 2 M26; Santiago: 1 Police; Oriente: 4 Police"
    garrison(spaces, "1 Troop Havana -> Santiago; 1 Police Oriente -> Havana")
    garrison(f"{spaces}; Pinar: 1 Troop", "1 Troop Pinar -> Santiago")


def test_a_city_with_no_troop_to_keep_still_gives_police():
    # No Troop is free for Havana's gap, but its 3 Police can spare the 1 that wins Santiago.
    garrison(f"{TOWNS}; Havana: 3 Police; Santiago: 1 Troop, 1 Police, 2 DR", "1 Police Havana -> Santiago")


def test_a_city_held_by_a_base_alone_gets_both_cubes():
    spaces = f"{TOWNS}; Santiago: 1 Govt Base; Oriente: 3 Police, 3 Troops"
    garrison(spaces, "1 Police, 1 Troop Oriente -> Santiago")


def test_a_police_gap_decides_between_two_cities():
    # The one Police that can move wins either City, and fills a gap only in Santiago.
    spaces = f"{TOWNS}; Havana: 1 Troop, 1 Police, 2 DR; Santiago: 1 Troop, 1 DR; Oriente: 2 Police"
    garrison(spaces, "1 Police Oriente -> Santiago")


def test_an_ec_has_no_gaps():
    # The one Police that can move covers either EC; that Factory has none yet counts for nothing.
    spaces = "Cigar: 1 Police, 2 Active DR; Factory: 1 Active DR; Oriente: 2 Police"
    garrison(spaces, "1 Police Oriente -> Cigar", "1 Police Oriente -> Factory")


def test_an_ec_does_not_trade_its_troop_for_a_police():
    spaces = f"{TOWNS}; Cigar: 1 Troop, 2 Active DR; Factory: 1 Active DR; Oriente: 5 Police"
    garrison(spaces, "1 Police Oriente -> Cigar; 1 Police Oriente -> Factory")


def test_abandon_takes_nothing_from_a_city_that_gains_control():
    # One Police wins Santiago, so its second Troop may not go to fill Camagüey's gap.
    spaces = f"{TOWNS}; Santiago: 2 Troops, 1 Police, 3 DR; Camaguey City: 1 Police; Oriente: 4 Police"
    garrison(spaces, "1 Police Oriente -> Santiago", rulings={"garrison-donors": "abandon"})


def test_abandon_leaves_a_police_and_a_troop():
    # Havana needs 3, and lost Santiago has only 2 above its last Police and Troop.
    cities = f"{TOWNS}; Havana: 1 Troop, 1 Police, 4 DR; Santiago: 2 Troops, 2 Police, 9 M26"
    spaces = f"{cities}; Cigar: 1 Police, 1 Syn"
    garrison(spaces, "Cigar: Activate 1 Syn", rulings={"garrison-donors": "abandon"})


def test_by_population_havana_outweighs_two_cities():
    # Two Police win Havana's 6, or 1 + 1.
    short = "1 Troop, 1 Police, 2 DR"
    spaces = f"Havana: 1 Troop, 1 Police, 3 DR; Camaguey City: {short}; Santiago: {short}; Oriente: 3 Police"
    garrison(spaces, "2 Police Oriente -> Havana", rulings={"garrison-shortfall": "population"})


def test_cash_that_must_go_to_an_ec_goes_to_either():
    spaces = "Cigar: 1 Active DR; Sugar: 1 Active DR; Oriente: 2 Troops, 1 Cash on Troops"
    ends = [
        f"1 Troop, 1 Cash on Troops Oriente -> {rich}; 1 Troop Oriente -> {poor}"
        for rich, poor in permutations(["Cigar", "Sugar"])
    ]
    garrison(spaces, *ends)


def test_the_cube_with_cash_counts_among_those_given_and_those_needed():
    # Santiago needs 2, and each Province can give 1.
    spaces = f"{TOWNS}; Santiago: 1 Troop, 1 Police, 3 DR; Pinar: 2 Police, 1 Cash on Police"
    end = "1 Police, 1 Cash on Police Pinar -> Santiago; 1 Police Oriente -> Santiago"
    garrison(f"{spaces}; Oriente: 2 Police", end)
    # Two Cities need 1 each, and either may get the Cash.
    spaces = f"{TOWNS}; Havana: 1 Troop; Santiago: 1 Troop; Oriente: 3 Police, 1 Cash on Police"
    ends = [
        f"1 Police, 1 Cash on Police Oriente -> {rich}; 1 Police Oriente -> {poor}"
        for rich, poor in permutations(["Havana", "Santiago"])
    ]
    garrison(spaces, *ends)


def test_a_city_that_gives_a_police_takes_only_the_troop_that_it_lacks():
    spaces = "Pinar: 4 Troops; Havana: 3 Police; Camaguey City: 1 Troop; Santiago: 1 Troop, 1 Police"
    garrison(spaces, "1 Troop Pinar -> Havana; 1 Police Havana -> Camaguey City")
    # The same where it has Control with no cube to spare.
    garrison(
        f"{spaces}; Havana: 2 Police, 1 DR Base", "1 Troop Pinar -> Havana; 1 Police Havana -> Camaguey City"
    )
