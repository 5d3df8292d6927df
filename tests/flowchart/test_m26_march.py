"""26July's March (8.7.3), and how any group marches (8.1.2)."""

from functools import partial

from boards import check, route

# With no Guerrilla Available, Infiltrate could only remove a cube, and cubes are left out of account.
march = partial(check, "M26", operation="March", ignore=["troops", "police"], available={"m26_guerrillas": 0})
che = partial(march, capabilities=["El Che"])


def test_one_underground_guerrilla_goes_to_each_ec_free():
    spaces = "Pinar: 2 M26; Las Villas: 2 M26; Sierra: 1 M26, 1 Active M26"
    end = "1 M26 Pinar -> Cigar; 1 M26 Las Villas -> Factory; 1 Underground M26 Sierra -> Sugar"
    march(spaces, end, both=True)


def test_two_origins_for_an_ec_tie_whatever_their_size():
    # Either way, those still free in La Habana then go on to Havana.
    ends = (
        "1 M26 Pinar -> Cigar; 3 M26 La Habana -> Havana",
        "1 M26 La Habana -> Cigar; 2 M26 La Habana -> Havana",
    )
    march("Pinar: 2 M26; La Habana: 4 M26", *ends, pays=1)


def test_the_guerrilla_must_be_underground_on_arrival():
    march("Pinar: 2 M26; Cigar: 2 Police", "1 M26 Pinar -> Cigar")
    march("Pinar: 2 M26; Cigar: 3 Police", "1 M26 Pinar -> La Habana", pays=1)
    march("Pinar: 2 Active M26", "1 M26 Pinar -> La Habana", pays=1)


def test_an_ec_with_an_underground_guerrilla_gets_none():
    march("Pinar: 2 M26; Cigar: 1 M26", "1 M26 Pinar -> La Habana", pays=1)


def test_a_newcomer_frees_the_guerrilla_who_was_there():
    march(
        "Pinar: 2 M26; Cigar: 1 Active M26", "1 M26 Pinar -> Cigar; 1 Active M26 Cigar -> La Habana", pays=1
    )


HELD = "Cigar: 1 M26; Factory: 1 M26; Sugar: 1 M26"  # so step 1 has nothing to do


def test_into_a_govt_space_from_every_adjacent_ec_and_opposition():
    # Neutral Matanzas sends nobody in step 2, and there is no Resource for step 3.
    spaces = f"{HELD}; Las Villas: 1 Police; Factory: 3 M26; Camaguey Province: Passive Opposition, 2 M26"
    end = "2 M26 Factory -> Las Villas; 1 M26 Camaguey Province -> Las Villas"
    march(f"{spaces}; Matanzas: 3 M26", end, purse=1, pays=1, both=True)


def test_a_govt_space_at_support_comes_first():
    spaces = f"{HELD}; Sierra: Active Opposition, 2 M26; Oriente: 1 Police; Santiago: 1 Police"
    march(spaces, "1 M26 Sierra -> Oriente", "1 M26 Sierra -> Santiago", pays=1)
    march(f"{spaces}; Santiago: Passive Support, 1 Police", "1 M26 Sierra -> Santiago", pays=1)


def test_a_space_at_support_needs_govt_control_and_someone_free_to_go():
    spaces = f"{HELD}; Sierra: Active Opposition, 2 M26; Oriente: 1 Police"
    march(f"{spaces}; Santiago: Passive Support, 1 Police, 1 DR", "1 M26 Sierra -> Oriente", pays=1)
    march(f"{spaces}; Pinar: Passive Support, 1 Police", "1 M26 Sierra -> Oriente", pays=1)


def test_step_1_takes_the_guerrilla_that_step_2_would_want():
    march("Sierra: Active Opposition, 2 M26; Santiago: 1 Police", "1 M26 Sierra -> Sugar")


def test_a_group_stops_at_the_size_that_stays_underground():
    def into(city, origin, end):
        spaces = f"{HELD}; Sierra: Active Opposition, {origin}; Santiago: Passive Support, {city}"
        march(spaces, end, purse=1, pays=1)

    into("1 Police", "5 M26", "2 M26 Sierra -> Santiago")
    into("2 Police", "5 M26", "1 M26 Sierra -> Santiago")
    into("1 Police", "2 M26, 3 Active M26", "2 Underground M26 Sierra -> Santiago")
    into("1 Police", "1 M26, 3 Active M26", "1 Underground M26, 1 Active M26 Sierra -> Santiago")
    # Nobody could stay Underground, so all go but the one who must stay, and he is the Underground one.
    into("3 Police", "5 M26", "4 M26 Sierra -> Santiago; Santiago: Activate 4 M26")
    into("3 Police", "1 M26, 3 Active M26", "3 Active M26 Sierra -> Santiago")
    into("1 Police", "4 Active M26", "3 M26 Sierra -> Santiago")


def test_the_underground_go_first_where_they_stay_so():
    march("Matanzas: 2 M26, 2 Active M26", "2 Underground M26, 1 Active M26 Matanzas -> La Habana", pays=1)


def test_each_origin_is_a_group_of_its_own():
    spaces = (
        f"{HELD}; Cigar: 4 M26; Matanzas: Passive Opposition, 4 M26; La Habana: Passive Support, 1 Police"
    )
    march(spaces, "2 M26 Cigar -> La Habana; 2 M26 Matanzas -> La Habana", purse=1, pays=1)


def test_the_largest_free_group_goes_one_step_toward_havana():
    # Havana's own can get no closer.
    march("Santiago: 4 M26; Matanzas: 3 M26; Havana: 6 M26", "3 M26 Santiago -> Sierra", pays=1)
    march(
        "Santiago: 3 M26; Matanzas: 3 M26", "2 M26 Santiago -> Sierra", "2 M26 Matanzas -> La Habana", pays=1
    )


def test_those_who_have_moved_are_not_counted():
    # Sierra Maestra ends step 2 with 4, none free to go; Matanzas has 1.
    spaces = f"{HELD}; Santiago: Passive Opposition, 5 M26; Sierra: 1 Police; Matanzas: 2 M26"
    march(spaces, "4 M26 Santiago -> Sierra; 1 M26 Matanzas -> La Habana", pays=2)


def test_no_latecomer_exposes_the_group_ahead():
    spaces = (
        f"{HELD}; La Habana: Passive Opposition, 6 M26; Havana: Passive Support, 1 Police; Santiago: 2 M26"
    )
    march(spaces, "2 M26 La Habana -> Havana; 1 M26 Santiago -> Sierra", pays=2)


def test_cash_goes_to_a_province_and_stays_off_an_ec():
    march("Matanzas: 3 M26, 1 Cash on M26", "2 M26, 1 Cash on M26 Matanzas -> La Habana", pays=1)
    march("Pinar: 2 M26, 1 Cash on M26", "1 M26 Pinar -> Cigar")


def test_el_che_leads_step_2_first_and_keeps_the_whole_group_underground():
    spaces = "Sierra: Active Opposition, 2 M26, 3 Active M26; Santiago: Passive Support, 3 Police"
    # Any 4 end Underground, so the Active go first. The one left must stay.
    che(spaces, "Sierra: -3 Active M26, -1 Underground M26; Santiago: +4 M26", pays=1, both=True)


def test_el_che_leads_only_the_group_that_gains_most():
    spaces = (
        f"{HELD}; Cigar: 3 M26; Matanzas: Passive Opposition, 4 M26; La Habana: Passive Support, 3 Police"
    )
    che(spaces, "3 M26 Matanzas -> La Habana; Cigar: -2 M26; La Habana: +2 Active M26", pays=1)


def test_el_che_gets_one_guerrilla_onto_a_guarded_ec():
    # Whichever EC he leads to, the other origin's spare goes toward Havana.
    ends = "1 M26 Pinar -> Cigar; 1 M26 Sierra -> Oriente", "1 M26 Sierra -> Sugar; 1 M26 Pinar -> La Habana"
    che("Pinar: 2 M26; Cigar: 3 Police; Sierra: 2 M26; Sugar: 3 Police", *ends, pays=1)
    # He is needed only on Cigar, so both are reached.
    che("Pinar: 2 M26; Cigar: 3 Police; Sierra: 2 M26", "1 M26 Pinar -> Cigar; 1 M26 Sierra -> Sugar")
    che("Pinar: 1 M26, 1 Active M26", "Pinar: -1 Active M26; Cigar: +1 M26")


def test_el_che_leads_step_3_if_nobody_has_moved():
    che("Matanzas: 3 Active M26", "Matanzas: -2 M26; La Habana: +2 M26", pays=1)


def test_a_march_with_nobody_free_goes_on_to_attack():
    assert route("M26", "Pinar: 1 M26, 1 Police", operation="March") == "Attack"


def test_step_2_draws_on_an_ec_even_away_from_havana():
    march(f"{HELD}; Sugar: 3 M26; Sierra: 1 Police", "2 M26 Sugar -> Sierra", pays=1)


def test_an_origin_may_lose_26july_control():
    march("Matanzas: 3 M26, 2 DR", "2 M26 Matanzas -> La Habana", pays=1)


def test_step_3_may_join_step_2s_destination_by_another_road():
    spaces = (
        f"{HELD}; Matanzas: Passive Opposition, 2 M26; La Habana: Passive Support, 3 Police; Pinar: 3 M26"
    )
    march(spaces, "Matanzas: -1 M26; Pinar: -2 M26; La Habana: +3 Active M26", pays=1)


def test_a_govt_space_that_nobody_is_free_to_enter_is_passed_over():
    # Santiago is at Support, but Sierra Maestra's only Guerrilla must stay.
    east = "Santiago: Passive Support, 1 Police; Sierra: Passive Opposition, 1 M26"
    spaces = f"{east}; Matanzas: Passive Opposition, 2 M26; Las Villas: 1 Police"
    march(spaces, "1 M26 Matanzas -> Las Villas", pays=1)


def test_dr_control_of_the_origin_holds_nobody_back():
    march("Matanzas: 3 M26, 4 DR", "2 M26 Matanzas -> La Habana", pays=1)


def test_el_che_leads_a_mixed_group():
    # Two may go and both end Underground, so the Active one is among them.
    spaces = "La Habana: Passive Opposition, 2 M26, 1 Active M26; Havana: 1 Police"
    che(spaces, "La Habana: -1 Underground M26, -1 Active M26; Havana: +2 M26", pays=1)
