"""Govt's Redeploy (8.8.7)."""

from functools import partial

from boards import check

# No DR Guerrilla is Available, so there is no Expat Backing to draw.
redeploy = partial(check, None, available={"dr_guerrillas": 0})
police = partial(redeploy, only=["police"])
troops = partial(redeploy, only=["troops"])


def test_police_equal_the_26july_guerrillas_on_each_ec():
    # The Troop there must leave and is not counted; nor are other Factions' Guerrillas.
    spaces = "Havana: 6 Police; Cigar: 1 M26, 2 Active M26, 1 Police, 1 Troop; Sugar: 2 DR, 1 Syn"
    police(spaces, "2 Police Havana -> Cigar", both=True)


def test_police_hold_a_province_whose_troops_must_leave():
    # Against a Guerrilla and a Casino that Reset will open, that takes 3.
    police(
        "Havana: 6 Police; Oriente: 2 Troops, 1 Police, 1 DR, 1 Closed Casino", "2 Police Havana -> Oriente"
    )
    police("Havana: 6 Police; Oriente: 1 Troop", "1 Police Havana -> Oriente")


def test_no_police_go_to_other_provinces():
    # Not Controlled; no Troops to leave; a Base space with a Police.
    others = "Pinar: 1 Troop, 1 DR; Oriente: 1 Police, 2 Closed Casinos"
    others += "; Sierra: 1 Govt Base, 3 Troops, 1 Police, 2 M26"
    police(f"Havana: 6 Police; {others}", "")


def test_one_police_goes_to_each_controlled_city_or_base_space_with_none():
    spaces = "Havana: 6 Police; Santiago: 3 Troops, 2 DR; Oriente: 1 Govt Base; Camaguey City: 1 Troop, 1 DR"
    police(spaces, "1 Police Havana -> Santiago; 1 Police Havana -> Oriente")


def test_ecs_then_provinces_then_cities():
    spaces = "Cigar: 1 M26; Oriente: 1 Troop; Santiago: 1 Troop"
    police(f"{spaces}; Havana: 2 Police", "1 Police Havana -> Cigar")
    police(f"{spaces}; Havana: 3 Police", "1 Police Havana -> Cigar; 1 Police Havana -> Oriente")


def test_each_police_comes_from_the_largest_stack_at_that_moment():
    ends = "1 Police Havana -> Cigar", "1 Police Pinar -> Cigar"
    police("Cigar: 3 M26; Havana: 5 Police; Pinar: 3 Police", *ends, also="2 Police Havana -> Cigar")


def test_no_space_loses_control_or_its_last_police():
    # Havana, 5 to 3, spares 1, and its closed Casino is not counted. Santiago has only its last.
    spaces = (
        "Cigar: 2 M26; Havana: 5 Police, 3 DR, 1 Closed Casino; Santiago: 1 Police, 4 Troops; Pinar: 2 Police"
    )
    police(spaces, "1 Police Havana -> Cigar; 1 Police Pinar -> Cigar")


def test_a_space_without_control_gives_all_but_its_last():
    police("Cigar: 2 M26; Havana: 3 Police, 3 M26", "2 Police Havana -> Cigar")


def test_an_ec_gives_only_what_it_does_not_need():
    spaces = "Cigar: 4 Police, 3 M26; Pinar: 2 Police; Oriente: 2 Troops, 1 DR"
    police(spaces, "1 Police Cigar -> Oriente; 1 Police Pinar -> Oriente")


def test_short_of_police_it_meets_the_whole_need_of_the_most_spaces():
    end = "1 Police Havana -> Factory; 1 Police Havana -> Sugar"
    police("Havana: 3 Police; Cigar: 2 M26; Factory: 1 M26; Sugar: 1 M26", end)
    police("Havana: 2 Police; Cigar: 2 M26", "")


def test_a_donors_control_is_judged_while_its_troops_are_there():
    # Oriente would still lead 4 to 1, though it won't once the Troops have left.
    police("Oriente: 3 Troops, 2 Police, 1 DR; Santiago: 1 Troop", "1 Police Oriente -> Santiago")


def test_a_province_gives_another_only_the_police_that_it_does_not_need_to_be_held():
    police("Oriente: 3 Troops, 2 Police, 1 DR; Pinar: 1 Troop", "")
    police("Oriente: 3 Troops, 3 Police, 1 DR; Pinar: 1 Troop", "1 Police Oriente -> Pinar")


CITIES = "Havana: 1 Police; Camaguey City: 1 Police; Santiago: 1 Police"


def test_troops_leave_ecs_and_provinces_and_spread_evenly():
    spaces = f"{CITIES}; Cigar: 3 Troops; Pinar: 5 Troops, 1 Police; Oriente: 1 Govt Base, 1 Police"
    even = "; ".join(f"{space}: +2 Troops" for space in ("Havana", "Camaguey City", "Santiago", "Oriente"))
    troops(spaces, f"Cigar: -3 Troops; Pinar: -5 Troops; {even}", both=True)


def test_an_odd_troop_is_a_tie_unless_one_place_saves_a_move():
    ends = [f"1 Troop Cigar -> {city}" for city in ("Havana", "Camaguey City", "Santiago")]
    troops(f"{CITIES}; Cigar: 1 Troop", *ends)
    troops(
        f"{CITIES}; Havana: 7 Troops, 1 Police",
        "2 Troops Havana -> Santiago; 2 Troops Havana -> Camaguey City",
    )


def test_spreading_costs_no_control():
    # Havana, 8 to 5, spares 2.
    spaces = f"{CITIES}; Havana: 7 Troops, 1 Police, 5 M26"
    troops(spaces, "1 Troop Havana -> Santiago; 1 Troop Havana -> Camaguey City")


def test_troops_arrive_only_under_govt_control_but_may_leave_a_city_without_it():
    troops("Havana: 1 Police; Santiago: 1 DR; Cigar: 2 Troops", "2 Troops Cigar -> Havana")
    troops("Havana: 1 Police; Santiago: 4 Troops, 4 M26", "2 Troops Santiago -> Havana")


def test_with_nowhere_under_control_troops_go_to_havana():
    troops("Havana: 5 DR; Cigar: 2 Troops", "2 Troops Cigar -> Havana")


def test_the_last_round_has_no_redeploy():
    redeploy("Havana: 3 Police; Cigar: 2 Troops, 1 M26", "", only=["troops", "police"], propaganda_played=3)


def test_a_province_that_cannot_be_held_gives_to_one_that_can():
    police("Oriente: 6 Troops, 2 Police, 4 M26; Pinar: 1 Troop", "1 Police Oriente -> Pinar")


def test_sending_all_that_can_come_is_a_reading_for_provinces_only():
    police("Havana: 2 Police; Cigar: 2 M26", "", rulings={"redeploy-partial": "all"})


def test_no_troop_arrives_in_a_city_without_govt_control():
    # 4 and 1 would be more even as 3 and 2, but 6.4 lets none into Santiago.
    troops("Havana: 4 Troops, 1 Police; Santiago: 1 Troop, 3 DR", "")
