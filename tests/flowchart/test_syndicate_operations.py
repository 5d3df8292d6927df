"""The Syndicate's diamonds, Rally, March, Construct and Terror (8.5.1-8.5.4)."""

from functools import partial

from boards import GOVT_AHEAD, M26_AHEAD, check, route

# With nobody to Bribe, asking for Bribe leaves the Operation alone.
box = partial(check, "Syndicate", special="Bribe")
rally = partial(box, operation="Rally")
march = partial(box, operation="March")
construct = partial(box, operation="Construct", pays=5)
terror = partial(box, operation="Terror", only=["support"])
syndicate = partial(route, "Syndicate")
LAST = {"propaganda_played": 3}
FULL = "Cigar: 1 Police; Factory: 1 Police; Sugar: 1 Police"  # no EC is empty


def test_rally_if_any_casino_lacks_a_guerrilla_and_one_is_available():
    scout = "Pinar: 1 Syn"
    assert syndicate(f"{scout}; Havana: 1 Casino") == "Rally"
    assert syndicate(f"{scout}; Havana: 1 Closed Casino") == "Rally"
    assert syndicate(f"{scout}; Havana: 1 Casino, 1 Active Syn") == "March"
    assert syndicate(f"{scout}; Havana: 1 Casino", available={"syndicate_guerrillas": 0}) == "March"
    assert syndicate(f"{scout}; Havana: 1 Casino", available={"syndicate_guerrillas": 1}) == "Rally"


def test_march_if_it_would_move_anyone():
    assert syndicate("Pinar: 1 Syn; Cigar: Sabotage") == "March"
    for piece in ("1 Police", "1 Active DR", "1 Syn"):
        assert syndicate(f"Pinar: 1 Syn; Cigar: {piece}") == "Construct"
    assert syndicate("Matanzas: 1 Syn") == "Construct"
    courier = "Havana: 1 Syn, 1 Cash on Syn; Cigar: 1 Police; La Habana: 1 Syn, 1 Closed Casino"
    assert syndicate(courier, **LAST) == "March"
    assert syndicate(courier, propaganda_played=2) == "Construct"


def test_construct_if_available_and_closed_casinos_exceed_the_cash():
    def with_casinos(available, closed):
        cash = "1 Cash on Syn, 1 Cash on Troops"
        spaces = f"Havana: Active Support, 2 Syn, 1 Troop, {cash}, {closed} Closed Casinos"
        return syndicate(spaces, available={"casinos": available})

    assert with_casinos(3, 0) == "Construct"
    assert with_casinos(2, 0) == "Terror"
    assert with_casinos(2, 1) == "Construct"
    assert with_casinos(1, 1) == "Terror"


def test_construct_and_terror_fall_back_on_each_other_and_then_pass():
    assert syndicate("Havana: Active Support, 1 Syn", purse=5) == "Construct"
    assert syndicate("Havana: Active Support, 1 Syn", purse=4) == "Terror"
    assert syndicate("Havana: 1 Syn, 1 Cash on Syn", available={"casinos": 1}) == "Construct"
    assert syndicate("Havana: 1 Syn", purse=4) == "Pass"
    assert syndicate("Havana: 1 Syn", available={"casinos": 0}) == "Pass"


def test_rally_guards_each_casino_with_one_guerrilla():
    spaces = "Havana: Active Support, 2 Casinos; Pinar: 1 Closed Casino; Oriente: 1 Casino, 1 Active Syn"
    rally(spaces, "Havana: +1 Syn; Pinar: +1 Syn", pays=2, both=True)
    rally(spaces, "Havana: +1 Syn", "Pinar: +1 Syn", pays=1, purse=1)
    rally(spaces, "Havana: +1 Syn", "Pinar: +1 Syn", pays=1, available={"syndicate_guerrillas": 1})


def test_rally_then_hides_the_all_active_at_an_open_casino_with_a_cube():
    spaces = "Havana: 1 Casino; Oriente: 1 Casino, 2 Active Syn, 1 Troop"
    others = "Pinar: 1 Closed Casino, 1 Active Syn, 1 Police; Sierra: 1 Casino, 1 Syn, 1 Active Syn, 1 Police"
    rally(f"{spaces}; {others}", "Havana: +1 Syn; Oriente: Hide 2 Syn", pays=2)
    rally(spaces, "Havana: +1 Syn", pays=1, purse=1)


def test_march_puts_one_guerrilla_on_each_empty_ec_even_an_origins_last():
    spaces = "Pinar: 1 Syn, 1 Casino; Las Villas: 3 Syn; Sierra: 1 Syn; Sugar: 1 Troop"
    march(spaces, "1 Syn Pinar -> Cigar; 1 Syn Las Villas -> Factory", both=True)


def test_march_is_from_the_most_guerrillas_then_from_no_open_casino():
    march("Pinar: 2 Active Syn, 1 Casino; La Habana: 1 Syn", "1 Syn Pinar -> Cigar")
    march("Pinar: 1 Syn, 1 Casino; La Habana: 1 Active Syn, 1 Closed Casino", "1 Syn La Habana -> Cigar")
    # Which Guerrilla goes is settled within a space, and ranks no origin.
    march("Pinar: 1 Syn; La Habana: 1 Active Syn", "1 Syn Pinar -> Cigar", "1 Syn La Habana -> Cigar")


def test_the_underground_guerrilla_goes_and_leaves_cash_behind_if_he_can():
    march("Pinar: 1 Syn, 1 Active Syn", "1 Underground Syn Pinar -> Cigar")
    march("Pinar: 2 Syn, 1 Cash on Syn", "1 Syn Pinar -> Cigar")


def test_before_the_last_propaganda_cash_goes_to_closed_casinos():
    spaces = f"{FULL}; Havana: 3 Syn, 2 Cash on Syn; La Habana: 1 Closed Casino"
    march(spaces, "1 Syn, 2 Cash on Syn Havana -> La Habana", pays=1, both=True, **LAST)
    spaces = f"{FULL}; La Habana: 1 Syn, 1 Cash on Syn; Havana: 1 Closed Casino; Matanzas: 1 Closed Casino"
    ends = "1 Syn La Habana -> Havana", "1 Syn La Habana -> Matanzas"
    march(f"{spaces}; Pinar: 1 Casino", *ends, pays=1, **LAST)


def test_cash_stays_at_a_closed_casino_and_before_the_last_campaign():
    spaces = "Sierra: 1 Syn; Havana: 1 Syn, 1 Cash on Syn; La Habana: 1 Closed Casino"
    march(spaces, "1 Syn Sierra -> Sugar", propaganda_played=2)
    march(f"{spaces}; Havana: 1 Syn, 1 Cash on Syn, 1 Closed Casino", "1 Syn Sierra -> Sugar", **LAST)


def test_the_ec_comes_first_and_its_guerrilla_moves_no_further():
    march("Pinar: 1 Syn, 1 Cash on Syn; La Habana: 1 Closed Casino", "1 Syn Pinar -> Cigar", **LAST)


def test_short_of_resources_the_most_couriers_move():
    cash = "1 Syn, 1 Cash on Syn"
    west = f"Havana: {cash}; Matanzas: {cash}; La Habana: 1 Closed Casino"
    spaces = f"{FULL}; {west}; Santiago: {cash}; Sierra: 1 Closed Casino"
    end = "1 Syn Havana -> La Habana; 1 Syn Matanzas -> La Habana"
    march(spaces, end, purse=1, pays=1, **LAST)
    march(spaces, f"{end}; 1 Syn Santiago -> Sierra", purse=2, pays=2, **LAST)


def test_a_courier_turns_active_among_3_cubes_at_support():
    spaces = "Santiago: 1 Syn, 1 Cash on Syn; Sierra: Passive Support, 1 Closed Casino, 3 Police"
    march(spaces, "1 Syn Santiago -> Sierra; Sierra: Activate 1 Syn", pays=1, **LAST)


def test_construct_places_a_closed_casino_under_govt_or_its_own_control():
    spaces = "Havana: 1 Police; Pinar: 1 Syn; Oriente: 1 DR; Sierra: 2 Casinos; Cigar: 1 Police"
    construct(spaces, "Havana: +1 Closed Casino", "Pinar: +1 Closed Casino", both=True)


def test_construct_prefers_a_space_with_a_casino_open_or_closed():
    spaces = "Havana: 1 Police; Pinar: 1 Casino; Oriente: 1 Police, 1 Closed Casino"
    construct(spaces, "Pinar: +1 Closed Casino", "Oriente: +1 Closed Casino")


def test_construct_takes_two_spaces_with_over_35_resources():
    spaces = "Havana: 1 Police; Matanzas: 1 Police; Pinar: 1 Casino"
    second = "Havana: +1 Closed Casino", "Matanzas: +1 Closed Casino"
    construct(spaces, "Pinar: +1 Closed Casino", purse=35)
    construct(spaces, *second, also="Pinar: +1 Closed Casino", purse=36, pays=10)
    construct(spaces, *second, also="Pinar: +1 Closed Casino", purse=49, pays=10)
    construct("Havana: 1 Police; Matanzas: 1 Police", *second, purse=36, available={"casinos": 1})


def test_before_the_last_propaganda_construct_opens_casinos_where_it_has_no_cash():
    shut = "Pinar: 1 Syn, 1 Closed Casino"
    construct(shut, "Pinar: Open 1 Casino", **LAST)
    construct(shut, "Pinar: +1 Closed Casino", propaganda_played=2)
    construct(f"{shut}, 1 Cash on Syn", "Pinar: +1 Closed Casino", **LAST)
    construct(f"{shut}, 3 Troops, 1 Cash on Troops", "Pinar: Open 1 Casino", **LAST)
    two = f"{shut}; Oriente: 1 Police, 2 Closed Casinos"
    construct(two, "Pinar: Open 1 Casino", "Oriente: Open 1 Casino", **LAST)
    construct(two, "Pinar: Open 1 Casino; Oriente: Open 1 Casino", purse=36, pays=10, **LAST)
    end = "Pinar: Open 1 Casino; Havana: +1 Closed Casino"
    construct(f"{shut}; Havana: 1 Police", end, purse=36, pays=10, **LAST)


AGENTS = "Pinar: Passive Support, 1 Syn; Oriente: Passive Opposition, 1 Syn; Matanzas: 1 Syn; Cigar: 1 Syn"


def test_terror_takes_one_space_that_is_not_neutral():
    terror(AGENTS, "Pinar: -> Neutral", "Oriente: -> Neutral", both=True)
    spaces = "Pinar: Active Support, 1 Syn; Oriente: Active Opposition, 1 Syn"
    terror(spaces, "Pinar: -> Passive Support", "Oriente: -> Passive Opposition")


def test_terror_goes_against_a_player_at_victory():
    against_26july = f"{M26_AHEAD}; {AGENTS}; Sierra: Active Opposition, 1 Syn"
    terror(against_26july, "Oriente: -> Neutral", "Sierra: -> Passive Opposition", players=["26July"])
    against_govt = f"{GOVT_AHEAD}; {AGENTS}; Sierra: Active Support, 1 Syn"
    terror(against_govt, "Pinar: -> Neutral", "Sierra: -> Passive Support", players=["Govt"])


def test_a_bot_at_victory_or_a_player_short_of_it_is_no_aim():
    either = "Pinar: -> Neutral", "Oriente: -> Neutral"
    terror(f"{M26_AHEAD}; {AGENTS}", *either)
    terror(f"{GOVT_AHEAD}; {AGENTS}", *either)
    terror(AGENTS, *either, players=["Govt", "26July"])


def test_terror_goes_against_both_players_26july_first():
    # Govt has its Cities' 16 and 3 more. 26July has 4 + 4 + 2 + 2 of Opposition and 4 Bases.
    unrest = "Las Villas: Active Opposition, 2 M26 Bases; Sierra: Active Opposition, 2 M26 Bases"
    unrest += "; Camaguey Province: Active Opposition; Oriente: Active Opposition, 1 Syn"
    spaces = f"{GOVT_AHEAD}; {unrest}; La Habana: Active Support; Pinar: Passive Support, 1 Syn"
    terror(spaces, "Oriente: -> Passive Opposition; Pinar: -> Neutral", players=["Govt", "26July"])
    terror(spaces, "Oriente: -> Passive Opposition", players=["Govt", "26July"], purse=1)


def test_terror_goes_elsewhere_if_it_cannot_reach_the_player():
    terror(f"{M26_AHEAD}; Pinar: Passive Support, 1 Syn", "Pinar: -> Neutral", players=["26July"])


def test_the_pact_does_not_bind_the_syndicate():
    terror("Oriente: Passive Opposition, 1 Syn", "Oriente: -> Neutral", capabilities=["Pact of Caracas"])


def test_only_guerrillas_with_cash_go_to_closed_casinos():
    march("Sierra: 1 Syn; Havana: 1 Syn; La Habana: 1 Closed Casino", "1 Syn Sierra -> Sugar", **LAST)
