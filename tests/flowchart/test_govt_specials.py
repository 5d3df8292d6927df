"""Govt's Transport, Air Strike and Reprisal (8.8.2-8.8.5)."""

from functools import partial

from boards import DR_AHEAD, SYNDICATE_AHEAD, check, special_of

transport = partial(check, "Govt", special="Transport")
strike = partial(check, "Govt", special="Air Strike")
double = partial(strike, momentum=["Guantánamo Bay"])
reprisal = partial(check, "Govt", special="Reprisal")
before_assault = partial(reprisal, operation="Assault", pays=2)
RICH_PLAYER = {"players": ["Syndicate"], "resources": {"Syndicate": 31}}

POST = "Matanzas: 1 Police"


def test_transport_leaves_the_city_with_most_troops_to_spare_before_the_cap():
    # Havana spares 4 and Santiago 5, though it has fewer Troops. Either could send 3.
    spaces = f"{POST}; Havana: 8 Troops, 3 DR; Santiago: 5 Troops, 1 Police"
    transport(spaces, "3 Troops Santiago -> Matanzas", both=True)


def test_transport_moves_all_that_control_can_spare():
    transport(f"{POST}; Havana: 4 Troops, 1 DR", "2 Troops Havana -> Matanzas")
    transport(f"{POST}; Havana: 1 Troop, 5 Police", "1 Troop Havana -> Matanzas")


def test_transport_needs_a_controlled_city_with_a_troop_to_spare():
    transport(f"{POST}; Havana: 4 Troops, 4 DR; Santiago: 2 Troops, 1 DR; Oriente: 5 Troops, 1 Govt Base", "")


def test_transport_destinations_in_order():
    spaces = "Havana: 4 Troops; Oriente: 3 DR"
    # 3 Troops end DR's Control there, which beats adding Control of an empty space.
    transport(spaces, "3 Troops Havana -> Oriente")
    spaces += "; Cigar: 1 Troop, 1 Active M26, 1 Active Syn"
    transport(spaces, "3 Troops Havana -> Cigar")
    transport(f"{spaces}; {POST}", "3 Troops Havana -> Matanzas")


def test_transport_skips_what_only_nearly_meets_an_entry():
    # Police alone in a City or on an EC; Police with a Troop; as many Troops as Active Guerrillas; 4 DR.
    near = "Santiago: 1 Police; Cigar: 1 Police; Matanzas: 1 Police, 1 Troop; Sugar: 1 Troop, 1 Active DR"
    transport(f"Havana: 4 Troops; {near}; Pinar: 4 DR; Oriente: 3 DR", "3 Troops Havana -> Oriente")


def test_transport_last_adds_control_where_nobody_has_it():
    # Every other City and Province is Govt's, or too strong. Pinar's 2 and 2 outnumber 3 Troops.
    held = "; ".join(
        f"{s}: 1 Troop" for s in ("La Habana", "Las Villas", "Camaguey Province", "Camaguey City")
    )
    spaces = f"Havana: 4 Troops; {held}; Santiago: 4 DR; Sierra: 4 M26; Pinar: 2 DR, 2 M26"
    transport(f"{spaces}; Oriente: 1 DR, 1 M26", "3 Troops Havana -> Oriente", "3 Troops Havana -> Matanzas")
    transport(f"{spaces}; Oriente: 1 Troop; Matanzas: 1 Troop", "")


def test_transport_takes_cash_to_a_province_and_not_to_an_ec():
    city = "Havana: 4 Troops, 1 Cash on Troops"
    transport(f"{city}; {POST}", "3 Troops, 1 Cash on Troops Havana -> Matanzas")
    transport(f"{city}; Cigar: 1 Active DR", "3 Troops Havana -> Cigar")


def test_air_strike_entries_in_order():
    # At each stage the better entry is DR's, and the worse ones 26July's.
    strike("Pinar: 2 Active M26; Sugar: 1 Active DR", "Sugar: -1 DR")
    strike("Pinar: 1 Active M26; Sugar: 2 Active DR, 1 Police", "Sugar: -1 DR")
    strike("Pinar: 1 Active M26, 1 Police; Oriente: 1 DR Base", "Oriente: -1 DR Base", both=True)


def test_air_strike_finds_no_other_target():
    # A City; a guarded Base; not the last Guerrilla; a Syndicate bot's pieces.
    spaces = "Havana: 1 Active DR, 1 Police; Oriente: 1 M26, 1 M26 Base; Pinar: 1 DR, 1 Active DR"
    strike(f"{spaces}; Matanzas: 1 Casino; Cigar: 1 Active Syn, 1 Police", "")


def test_air_strike_takes_26july_before_dr_and_then_a_province():
    strike("Cigar: 1 Active M26; Oriente: 1 Active DR", "Cigar: -1 M26")
    strike("Cigar: 1 Active M26; Oriente: 1 Active M26", "Oriente: -1 M26")
    strike("Pinar: 1 M26 Base; Oriente: 1 M26 Base, 1 DR Base", "Pinar: -1 M26 Base", "Oriente: -1 M26 Base")


def test_air_strike_takes_a_player_at_victory_first():
    spaces = f"{DR_AHEAD}; Cigar: 1 Active DR; Oriente: 1 Active M26"
    strike(spaces, "Cigar: -1 DR", players=["DR"])
    strike(spaces, "Oriente: -1 M26")
    spaces = f"{SYNDICATE_AHEAD}; Matanzas: 1 Casino; Oriente: 1 M26 Base"
    strike(spaces, "Matanzas: Close 1 Casino", **RICH_PLAYER)
    strike(spaces, "Oriente: -1 M26 Base", players=["Syndicate"], resources={"Syndicate": 30})
    # The entry comes before the Faction.
    spaces = f"{SYNDICATE_AHEAD}; Cigar: 1 Active Syn, 1 Police; Oriente: 1 DR Base"
    strike(spaces, "Oriente: -1 DR Base", **RICH_PLAYER)


def test_air_strike_gives_govt_no_cash_that_a_player_lets_go():
    # A bot hands it to Govt's cube; a player's default is to let it go.
    spaces = "Oriente: 1 Active M26, 1 Cash on M26, 1 Police"
    strike(spaces, "Oriente: -1 M26, -1 Cash on M26, +1 Cash on Police")
    strike(spaces, "Oriente: -1 M26, -1 Cash on M26", players=["26July"])


def test_guantanamo_takes_two_pieces_before_any_one():
    double("Pinar: 3 Active DR; Oriente: 1 M26 Base", "Pinar: -2 DR", both=True)
    double("Pinar: 1 Active DR, 1 Active M26; Oriente: 1 M26 Base", "Pinar: -1 DR, -1 M26")
    double("Pinar: 1 Active DR, 1 Active Syn; Oriente: 1 M26 Base", "Oriente: -1 M26 Base")


def test_guantanamo_ranks_pairs_by_the_list():
    double("Pinar: 3 Active M26; Oriente: 2 Active DR", "Oriente: -2 DR")
    double("Pinar: 3 Active M26, 1 Active DR", "Pinar: -1 M26, -1 DR")  # DR's last Guerrilla there
    double("Pinar: 2 Active M26; Oriente: 3 Active DR, 1 Police", "Oriente: -2 DR")
    double("Pinar: 2 Active M26, 1 Police; Oriente: 1 Active DR, 1 DR Base", "Oriente: -1 DR, -1 DR Base")
    double("Oriente: 2 Active M26, 2 Active DR, 1 Police", "Oriente: -2 M26")
    spaces = "Pinar: 1 Active M26, 1 DR Base; Oriente: 1 Active DR, 1 M26 Base"
    double(spaces, "Oriente: -1 DR, -1 M26 Base")


def test_air_strike_then_reprisal_then_transport():
    after_sweep = partial(special_of, "Govt", operation="Sweep")
    spaces = "Havana: 4 Troops, 1 DR"
    assert after_sweep(spaces) == "Transport"
    spaces += "; Matanzas: Passive Opposition, 1 Police"
    assert after_sweep(spaces) == "Reprisal"
    spaces += "; Oriente: 1 M26 Base"
    assert after_sweep(spaces) == "Air Strike"
    assert after_sweep(spaces, us_alliance="Reluctant") == "Air Strike"
    assert after_sweep(spaces, us_alliance="Embargoed") == "Reprisal"
    assert after_sweep(spaces, us_alliance="Embargoed", momentum=["Guantánamo Bay"]) == "Air Strike"
    assert after_sweep("Havana: 2 Police, 1 DR") is None


def test_reprisal_takes_the_highest_pop_at_opposition_under_govt_control():
    # Havana has no Govt Control and Las Villas is Neutral. Matanzas' Active level counts for nothing.
    spaces = "Havana: Passive Opposition; Las Villas: 1 Police; Matanzas: Active Opposition, 2 Police, 1 DR"
    reprisal(f"{spaces}; Oriente: Passive Opposition, 1 Police", "Oriente: +1 Terror, Neutral", both=True)


def test_reprisal_moves_an_underground_guerrilla_to_a_space_not_at_support():
    # Of Sierra Maestra's neighbours, Sugar Cane is an EC.
    spaces = "Sierra: Active Opposition, 3 Police, 1 Active M26, 1 DR"
    moved = partial(reprisal, also="Sierra: +1 Terror, Passive Opposition")
    moved(f"{spaces}; Oriente: Passive Support", "1 DR Sierra -> Santiago")
    moved(f"{spaces}; Oriente: Active Opposition", "1 DR Sierra -> Santiago", "1 DR Sierra -> Oriente")
    ends = [f"1 DR Sierra -> {space}" for space in ("Santiago", "Oriente")]
    moved(f"{spaces}; Oriente: Passive Support; Santiago: Active Support", *ends)


def test_reprisals_tie_breakers_rank_spaces_underground_first():
    city = "Passive Opposition, 2 Police"
    spaces = f"Camaguey City: {city}, 1 Active DR; Santiago: {city}, 1 DR; Sierra: Passive Support"
    reprisal(spaces, "Santiago: +1 Terror, Neutral; 1 DR Santiago -> Sierra")
    end = "Camaguey City: +1 Terror, Neutral; 1 DR Camaguey City -> Camaguey Province"
    reprisal(f"{spaces}; Camaguey City: {city}, 1 DR", end)


def test_reprisal_moves_a_players_guerrilla_but_picks_no_space_for_it():
    city = "Santiago: Passive Opposition, 3 Police"
    moved = partial(reprisal, also="Santiago: +1 Terror, Neutral")
    moved(f"{city}, 1 DR, 1 M26", "1 DR Santiago -> Sierra", "1 M26 Santiago -> Sierra")
    moved(f"{city}, 1 DR, 1 M26", "1 DR Santiago -> Sierra", players=["DR"])
    moved(f"{city}, 1 Active DR, 1 M26", "1 M26 Santiago -> Sierra", players=["DR"])
    spaces = f"{city}, 1 DR; Camaguey City: Passive Opposition, 3 Police, 1 M26"
    reprisal(spaces, "Santiago: -> Neutral", "Camaguey City: -> Neutral", only=["support"], players=["DR"])


GUARDED = "Santiago: 3 Police, 1 M26, 1 M26 Base"
UNREST = "Havana: Active Opposition, 1 Police"
EXPOSED = "Santiago: +1 Terror; 1 M26 Santiago -> Sierra; Santiago: -1 M26 Base"
CALMED = "Havana: +1 Terror, Passive Opposition"


def test_reprisal_exposes_a_base_only_for_an_assault():
    before_assault(f"{GUARDED}; {UNREST}", EXPOSED)
    reprisal(f"{GUARDED}; {UNREST}", CALMED)


def test_reprisal_exposes_no_base_that_would_not_then_fall_or_would_anyway():
    before_assault(f"Santiago: 4 Police, 2 M26, 1 M26 Base; {UNREST}", CALMED)
    before_assault(f"Matanzas: 3 Police, 1 M26, 1 M26 Base; {UNREST}", CALMED)
    spaces = f"Santiago: 3 Police, 1 Active M26, 1 M26 Base; {UNREST}"
    before_assault(spaces, f"{CALMED}; Santiago: -1 M26, -1 M26 Base")


def test_reprisal_shields_no_other_base():
    # Santiago's only neighbour has a Base about to fall. If it can't fall, the Guerrilla may go there.
    spaces = f"{GUARDED}; {UNREST}"
    before_assault(f"{spaces}; Sierra: 2 Troops, 1 M26 Base", f"{CALMED}; Sierra: -1 M26 Base")
    before_assault(f"{spaces}; Sierra: 1 Troop, 1 M26 Base", EXPOSED)
    before_assault(f"{spaces}; Sierra: 2 Troops, 1 DR Base", f"{EXPOSED}; Sierra: -1 DR Base", pays=4)


def test_reprisal_moves_an_active_guerrilla_when_the_assault_is_one_hit_short():
    # 1 Troop in Grassland. The Police give Control and no strength.
    spaces = "Matanzas: 1 Troop, 2 Police, 1 Active DR, 1 DR Base; La Habana: Passive Support"
    before_assault(spaces, "Matanzas: +1 Terror; 1 DR Matanzas -> Las Villas; Matanzas: -1 DR Base")


def test_reprisal_exposes_a_player_at_victory_then_26july_then_dr():
    # DR has 6 + 2 in Havana, its Base in Camagüey, and 2 Pop in Oriente.
    spaces = f"{GUARDED}; Havana: 2 DR Bases; Oriente: 1 DR; Camaguey City: 3 Police, 1 DR, 1 DR Base"
    before_assault(spaces, EXPOSED)
    end = "Camaguey City: +1 Terror; 1 DR Camaguey City -> Camaguey Province; Camaguey City: -1 DR Base"
    before_assault(spaces, end, players=["DR"])


def test_reprisal_exposes_a_casino_only_of_a_player_at_victory():
    spaces = (
        f"{SYNDICATE_AHEAD}; Santiago: 4 Police, 1 Syn, 2 Casinos; Matanzas: Passive Opposition, 1 Police"
    )
    end = "Santiago: +1 Terror; 1 Syn Santiago -> Sierra; Santiago: Close 2 Casinos"
    before_assault(spaces, end, **RICH_PLAYER)
    before_assault(spaces, "Matanzas: +1 Terror, Neutral")


def test_reprisal_counts_the_troops_that_armored_cars_will_bring():
    spaces = "Matanzas: 3 Police, 1 DR, 1 DR Base; La Habana: Passive Support; Cigar: 1 Troop"
    end = "Matanzas: +1 Terror; 1 DR Matanzas -> Las Villas; 1 Troop Cigar -> Matanzas; Matanzas: -1 DR Base"
    before_assault(spaces, end, momentum=["Armored Cars"])


def test_reprisal_exposes_a_dr_base_even_when_dr_is_third_in_the_order():
    # With the Syndicate first. The Troop reaches the Base once the Guerrilla has gone, to either neighbour.
    spaces = f"{SYNDICATE_AHEAD}; Matanzas: 1 Troop, 3 Police, 1 DR, 1 DR Base"
    ends = "1 DR Matanzas -> La Habana", "1 DR Matanzas -> Las Villas"
    before_assault(spaces, *ends, also="Matanzas: +1 Terror, -1 DR Base", **RICH_PLAYER)


def test_reprisal_does_not_count_a_spaces_own_troops_as_armored_cars():
    # The only Troop on the map would still face 2 Guerrillas, so no Base is exposed.
    spaces = "Matanzas: 1 Troop, 5 Police, 3 Active DR, 1 DR Base"
    before_assault(spaces, "Matanzas: -1 DR", momentum=["Armored Cars"])


def test_a_guerrilla_may_go_where_the_base_falls_all_the_same():
    # La Habana's 2 Troops remove the newcomer and the Base, and a Province comes before Cigar EC.
    spaces = "Pinar: 1 Troop, 3 Police, 1 Active DR, 1 DR Base; La Habana: 2 Troops, 1 DR Base"
    before_assault(spaces, "Pinar: +1 Terror, -1 DR, -1 DR Base; La Habana: -1 DR Base", pays=4)


def test_a_second_base_beats_a_guerrilla_of_the_first_target():
    spaces = f"{SYNDICATE_AHEAD}; Oriente: 2 DR Bases; Matanzas: 1 DR Base, 1 Active Syn"
    double(spaces, "Oriente: -2 DR Bases", **RICH_PLAYER)
