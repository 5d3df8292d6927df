"""DR's March (8.6.3)."""

from functools import partial

from boards import check

# Subvert changes only levels and Resources.
march = partial(check, "DR", operation="March", ignore=["support", "resources"])
# Step 1 alone: a single Resource pays for no second destination, and the ruling keeps step 2 from the first.
control = partial(march, purse=1, rulings={"march-destination": "once"})
morgan = partial(march, capabilities=["Morgan"])


def test_it_takes_the_highest_pop_with_just_enough():
    control("La Habana: 6 DR; Havana: 2 Police", "3 DR La Habana -> Havana", both=True)
    control("La Habana: 6 DR; Havana: 4 Police, 1 DR Base, 1 Closed Casino", "4 DR La Habana -> Havana")


def test_a_space_out_of_reach_or_held_already_is_passed_over():
    ends = "1 DR La Habana -> Pinar", "1 DR La Habana -> Matanzas"
    control("La Habana: 3 DR; Havana: 2 Police", *ends)
    control("La Habana: 3 DR; Havana: 1 DR", *ends)


def test_no_origin_loses_control():
    # La Habana, 5 to 2, spares 2. At 5 to 5 it has no Control to lose, and spares 4.
    sides = "Pinar: 5 M26; Matanzas: 5 M26"
    control(f"{sides}; La Habana: 5 DR, 2 Troops; Havana: 1 Police", "2 DR La Habana -> Havana")
    control("Pinar: 5 M26; La Habana: 5 DR, 2 Troops; Havana: 2 Police", "1 DR La Habana -> Matanzas")
    control(f"{sides}; La Habana: 5 DR, 5 Troops; Havana: 3 Police", "4 DR La Habana -> Havana")


def test_no_origin_loses_its_last_guerrilla_even_with_bases_or_on_an_ec():
    control("Pinar: 5 M26; La Habana: 2 DR, 2 DR Bases; Havana: 1 Police", "1 DR La Habana -> Matanzas")
    control("Cigar: 3 DR, 2 Troops; Pinar: 1 Police; La Habana: 2 Police", "2 DR Cigar -> Pinar")


def test_each_guerrilla_comes_from_the_largest_stack_at_that_moment():
    # Oriente takes 3: two bring 5 level with 3, and the third is a tie.
    spaces = "Oriente: 2 Police; Las Villas: 9 Police; Camaguey Province: 5 DR; Sierra: 3 DR"
    ends = "1 DR Camaguey Province -> Oriente", "1 DR Sierra -> Oriente"
    control(spaces, *ends, also="2 DR Camaguey Province -> Oriente", both=True)


def test_an_ec_that_ties_as_an_origin_gives_nothing():
    control("Las Villas: 2 Police; Matanzas: 5 DR; Factory: 3 DR", "3 DR Matanzas -> Las Villas", both=True)


def test_control_comes_even_if_the_group_turns_active():
    spaces = "La Habana: 3 DR, 2 Active DR; Havana: Passive Support, 2 Police"
    # Nobody stays Underground, so the Active go first.
    control(spaces, "La Habana: -2 Active DR, -1 Underground DR; Havana: +3 Active DR")


def test_the_underground_go_first_where_they_stay_so():
    spaces = "La Habana: 3 DR, 2 Active DR; Havana: Passive Support, 1 Police"
    control(spaces, "2 Underground DR La Habana -> Havana")


def test_then_the_largest_free_group_goes_toward_havana():
    # After step 1, La Habana has 2 free and Santiago 3.
    march("La Habana: 4 DR; Santiago: 4 DR", "1 DR La Habana -> Havana; 3 DR Santiago -> Sierra")
    # Santiago's 4 must keep 3 for Control, so Camagüey's 2 go.
    spaces = "La Habana: 2 DR; Santiago: 4 DR, 2 Police; Camaguey City: 3 DR"
    march(spaces, "1 DR La Habana -> Havana; 2 DR Camaguey City -> Camaguey Province")


def test_the_space_just_taken_keeps_its_control():
    # Las Villas' 2 old Guerrillas have not moved, but 3 to 2 spares none.
    march("Las Villas: 2 DR, 2 Police; Factory: 2 DR; Matanzas: 9 M26", "1 DR Factory -> Las Villas")


def test_each_destination_costs_1():
    check(
        "DR",
        "Havana: 1 Police; La Habana: 3 DR, 3 M26",
        "2 DR La Habana -> Havana",
        operation="March",
        pays=1,
    )


def test_morgan_reaches_two_spaces_for_control():
    morgan("Matanzas: 2 DR", "1 DR Matanzas -> Havana")
    march("Matanzas: 2 DR", "1 DR Matanzas -> Las Villas")


def test_morgan_goes_as_near_to_havana_as_he_reaches():
    spaces = "Santiago: 3 DR; Sierra: 2 M26; Oriente: 2 M26"
    morgan(spaces, "2 DR Santiago -> Oriente")
    march(spaces, "2 DR Santiago -> Sierra")


def test_active_guerrillas_count_toward_the_largest_origin():
    # Las Villas is the only Pop 2 to be had, and Matanzas has 4 to Camagüey's 3.
    spaces = "Matanzas: 4 Active DR; Camaguey Province: 3 DR; Oriente: 9 Police"
    control(spaces, "1 Active DR Matanzas -> Las Villas")
