"""Close calls in 8.1.2, 8.4.4 and the charts' Event instructions, with the chance of each result."""

from functools import partial

from boards import check, route

from cubalibre.graph import Space

defections = partial(check, "M26", card="Defections", also="Oriente: +2 M26")
mafia = partial(check, card="Mafia Offensive")
miami = partial(check, "M26", card="Pact of Miami", only=["dr_underground"])


def test_momentum_keeps_only_govt_from_the_event():
    for faction in ("M26", "DR", "Syndicate"):
        assert route(faction, card="Herbert Matthews", momentum=["S.I.M."]) == "Event"


def test_active_guerrillas_tie_with_cubes_where_no_enemy_is_underground():
    # 26July's own Underground Guerrilla is no enemy.
    defections("Oriente: 1 M26, 2 Police, 2 Active DR", "Oriente: -2 Police", "Oriente: -2 DR")


def test_two_pieces_of_a_bot_come_before_one_of_a_player():
    # The player's Underground Guerrilla doesn't rank the bots' pieces either.
    spaces = "Oriente: 1 M26, 2 Police, 2 Active DR, 1 Syn"
    defections(spaces, "Oriente: -2 Police", "Oriente: -2 DR", players=["Syndicate"])


def test_a_players_guerrillas_are_placed_in_one_space_too():
    ends = [f"{space}: +2 DR" for space in Space if not space.is_ec]
    check("M26", "", *ends, card="Echeverría", players=["DR"], only=["dr_underground"])


def test_govt_places_no_second_base_in_a_province():
    end = "Oriente: +1 Police, +1 Troop"
    check("Govt", "Oriente: 1 Govt Base", end, card="Sierra Maestra Manifesto", only=["Oriente"])


def test_another_bot_may_give_govt_a_second_base_in_a_province():
    ends = "Las Villas: +1 Govt Base", "Sierra: +1 Govt Base"
    pools = {"m26_bases": 0, "dr_bases": 0}
    check("M26", "Las Villas: 1 Govt Base", *ends, card="Escopeteros", available=pools, only=["govt_bases"])


def test_a_shift_is_worth_the_same_from_any_level():
    # One level of Pop 1 in either City; Havana can go no further.
    spaces = "Havana: Active Opposition; Camaguey City: Active Support"
    ends = "Camaguey City: -> Passive Support", "Santiago: -> Passive Opposition"
    for reading in ("signed", "absolute"):
        check("M26", spaces, *ends, card="Fangio", rulings={"event-shift": reading})
    # One level of Pop 2, against one of Pop 1 in Sierra Maestra.
    check("Govt", "Las Villas: Active Opposition", "Las Villas: -> Passive Opposition", card="Escopeteros")


def test_armored_cars_marches_toward_havana_where_that_meets_govt():
    # Santiago's larger group would meet no Govt piece in Sierra Maestra.
    spaces = "Matanzas: 2 M26; La Habana: 1 Police, 1 Syn; Santiago: 4 M26"
    check("M26", spaces, "Matanzas: -1 M26", card="Armored Cars", only=["Matanzas", "Santiago de Cuba"])


def test_armored_cars_takes_no_step_sideways_to_meet_govt():
    # Cigar EC is as far from Havana as Pinar del Río is.
    check("DR", "Pinar: 3 DR; Cigar: 1 Police", "", card="Armored Cars", only=["Cigar EC"])


def test_mafia_terror_follows_the_chart_and_then_the_greatest_shift():
    spaces = "Havana: Passive Support, 1 Syn; Pinar: Active Support, 1 Syn"
    mafia("M26", spaces, "Havana: +1 Terror", only=["terror"])
    mafia("DR", spaces, "Pinar: +1 Terror", only=["terror"])  # Active Support first (8.6.1)


def test_mafia_attack_is_the_executors_and_activates_an_underground_guerrilla():
    # With the borrowed one there are 6, who cannot miss.
    spaces = "Oriente: 5 Active M26, 1 Syn, 1 Active Syn, 2 Troops"
    mafia("M26", spaces, "Oriente: Activate 1 Syn, -2 Troops", ignore=["m26_underground"])


def test_pact_of_miami_counts_both_removals():
    # Both in Las Villas win Pop 2; one each in Oriente and Pinar del Río win 2 + 1.
    spaces = "Las Villas: 1 M26, 2 DR; Oriente: 1 M26, 1 DR; Pinar: 1 M26, 1 DR"
    miami(spaces, "Oriente: -1 DR; Pinar: -1 DR")


def test_pact_of_miami_starts_where_it_gains_control_and_finishes_there():
    miami("Oriente: 2 M26, 2 DR; Pinar: 1 DR", "Oriente: -2 DR")


def test_lansky_needs_anothers_cash_beside_an_own_piece():
    assert route("M26", "Pinar: 1 M26; Oriente: 1 DR, 1 Syn, 1 Cash on Syn", card="Meyer Lansky") != "Event"


def test_lansky_counts_only_the_cash_that_changes_hands():
    # 26July would end with 2 in either space, but gains 1 in Pinar del Río and 2 in Oriente.
    spaces = "Pinar: 1 M26, 1 Cash on M26, 1 Syn, 1 Cash on Syn; Oriente: 1 M26, 1 Syn, 2 Cash on Syn"
    check("M26", spaces, "Oriente: -2 Cash on Syn, +2 Cash on M26", card="Meyer Lansky")


def test_lansky_never_moves_one_stray_casino_to_another():
    # Havana has room for one of them.
    spaces = "Pinar: 1 Casino, 2 DR; Matanzas: 1 Casino, 2 DR; Havana: 1 Casino"
    ends = "Pinar: -1 Casino", "Matanzas: -1 Casino"
    check("Syndicate", spaces, *ends, also="Havana: +1 Casino", card="Meyer Lansky")


def test_rebel_air_force_draws_the_payer_if_the_player_has_nothing():
    keys = {"players": ["26July"], "resources": {"26July": 0, "DR": 1}}
    check("Govt", "", "", "DR: -1; Syndicate: +1", card="Rebel Air Force", **keys)


def test_the_syndicate_plays_menoyo_if_no_guerrilla_at_all_can_take_the_place():
    pools = {"m26_guerrillas": 0, "syndicate_guerrillas": 0}
    check("Syndicate", "Pinar: 1 DR", "Pinar: -1 DR", card="Eloy Gutiérrez Menoyo", available=pools)


def test_loeches_needs_just_2_dr_guerrillas_available():
    play = partial(route, "DR", "Havana: 1 Police", card="Rodríguez Loeches")
    assert play(available={"dr_guerrillas": 2}) == "Event"
    assert play(available={"dr_guerrillas": 1}) != "Event"


def test_mafia_attack_needs_just_one_space_with_4_guerrillas():
    # Oriente has 3 and the borrowed one; Sierra Maestra has the borrowed one alone.
    spaces = "Oriente: 3 Active M26, 1 Syn, 1 Troop; Sierra: 1 Syn, 1 Troop"
    assert route("M26", spaces, card="Mafia Offensive") == "Event"


def test_llanos_casino_goes_where_opposition_is_lost():
    # Each City would get one Casino, so 8.4.4's last line decides.
    end = "Camaguey City: +1 Casino, -> Neutral"
    check("Syndicate", "Camaguey City: Passive Opposition", end, card="Llano")


def test_fangio_opens_two_casinos_before_it_gives_any_cash():
    spaces = "Pinar: 1 Closed Casino; Matanzas: 1 Closed Casino; La Habana: 1 Casino, 1 Syn"
    check("Syndicate", spaces, "Pinar: Open 1 Casino; Matanzas: Open 1 Casino", card="Fangio")


def test_a_removal_counts_even_where_no_piece_can_take_its_place():
    # One Guerrilla is Available, so either space gets 1, but Camagüey City loses 2.
    spaces = "Camaguey City: 2 DR, 1 Syn; Sierra: 1 M26, 1 Syn"
    pools = {"syndicate_guerrillas": 1}
    check("Syndicate", spaces, "Camaguey City: -2 DR, +1 Syn", card="Defections", available=pools)


def test_fat_butcher_hits_a_player_and_uses_both_removals():
    end = "Pinar: -1 M26, -1 DR, +1 Active Syn"
    check("Syndicate", "Pinar: 1 M26, 1 DR, 1 Syn", end, card="Fat Butcher", players=["26July"])


def test_cantillo_sweeps_where_it_changes_something():
    # A Troop removes nothing in a Mountain, and Activates nobody in a Forest.
    spaces = "Las Villas: 1 Troop, 1 M26; Oriente: 1 Troop, 1 M26"
    check("Govt", spaces, "Las Villas: Activate 1 M26", card="Eulogio Cantillo")
