"""Govt's Train (8.8.2)."""

from functools import partial

from boards import TOWNS, check, route

train = partial(check, "Govt", operation="Train")
# Transport moves only Troops, so the Police show where Train went.
police = partial(train, ignore=["troops"])

NEEDY = "Havana: 1 Troop, 1 Police, 2 DR; Camaguey City: 2 Troops; Santiago: 2 Police"
# 4 cubes take Control here with none to spare, so there is no Transport.
SIEGE = f"{TOWNS}; Santiago: 3 DR"


def test_no_control_comes_before_no_police_before_no_troops():
    # Havana lacks Control, Camagüey Police and Santiago Troops. Each 2 Resources reach one more.
    police(NEEDY, "Havana: +2 Police", purse=3, pays=2)
    police(NEEDY, "Havana: +2 Police; Camaguey City: +2 Police", purse=4, pays=4)
    police(NEEDY, "Havana: +2 Police; Camaguey City: +2 Police; Santiago: +2 Police", purse=6, pays=6)


def test_later_entries_break_no_tie():
    # Empty Santiago lacks all three and Havana only Control, but both meet the first entry.
    police(
        f"{NEEDY}; Santiago: empty", "Havana: +2 Police", "Santiago: +2 Police", purse=2, pays=2, both=True
    )


def test_a_base_space_gets_cubes_and_another_province_does_not():
    police(f"{TOWNS}; Oriente: 1 Govt Base; Matanzas: 1 Troop", "Oriente: +2 Police", purse=12, pays=2)


def test_at_most_9_resources_go_on_spaces():
    cities = "Havana: +2 Police", "Camaguey City: +2 Police", "Santiago: +2 Police"
    # Reluctant: the three empty Cities cost just 9, and the Base space, which has Control, goes without.
    police("Oriente: 1 Govt Base", "; ".join(cities), us_alliance="Reluctant", purse=12, pays=9)
    # Firm: a fifth space would make 10. Sierra Maestra, which lacks only Troops, is last.
    bases = "Oriente: 1 Govt Base; Sierra: 1 Govt Base, 1 Police"
    police(bases, "; ".join([*cities, "Oriente: +2 Police"]), purse=12, pays=8)
    # Embargoed: any two of the three.
    pairs = [f"{one}; {other}" for one, other in zip(cities, cities[1:] + cities[:1], strict=True)]
    police("", *pairs, us_alliance="Embargoed", purse=12, pays=8)


def test_cubes_alternate_while_both_last():
    small = partial(train, SIEGE, purse=9, pays=2)
    small("Santiago: +2 Troops, +2 Police")
    small("Santiago: +1 Troop, +3 Police", available={"troops": 1, "police": 3})
    small("Santiago: +3 Troops, +1 Police", available={"troops": 9, "police": 1})
    small("Santiago: +4 Troops", available={"police": 0})


def test_the_space_drawn_first_gets_the_scarce_police():
    first, second = "+2 Police, +2 Troops", "+1 Police, +3 Troops"
    ends = f"Havana: {first}; Santiago: {second}", f"Havana: {second}; Santiago: {first}"
    train(f"{SIEGE}; Havana: 3 M26", *ends, available={"police": 3}, purse=9, pays=4)


def test_placing_stops_below_4_available_cubes():
    # 7 cubes fill one of the two Cities; with 3, Train is "none".
    ends = "Havana: +2 Police, +2 Troops", "Santiago: +2 Police, +2 Troops"
    train(f"{SIEGE}; Havana: 3 M26", *ends, available={"police": 4, "troops": 3}, purse=9, pays=2)
    assert route("Govt", f"{SIEGE}; Matanzas: 1 Troop", available={"police": 2, "troops": 1}) == "Garrison"


def test_a_base_takes_troops_first_and_costs_a_space():
    train(f"{TOWNS}; Oriente: 3 Troops, 2 Police", "Oriente: -2 Troops, +1 Govt Base", pays=2)
    train(f"{TOWNS}; Oriente: 1 Troop, 2 Police", "Oriente: -1 Troop, -1 Police, +1 Govt Base", pays=2)
    train(f"{TOWNS}; Oriente: 2 Police", "Oriente: -2 Police, +1 Govt Base", pays=2)


def test_one_base_is_built_where_it_is_legal_and_govt_has_none():
    # Matanzas has 1 cube, Las Villas no room, Sierra Maestra a Base already, and Cigar is an EC.
    barred = "Matanzas: 1 Troop; Las Villas: 2 Troops, 2 DR Bases; Sierra: 1 Govt Base, 1 Troop, 1 Police"
    ends = "Oriente: -2 Troops, +1 Govt Base", "Pinar: -2 Troops, +1 Govt Base"
    train(f"{TOWNS}; {barred}; Cigar: 2 Troops; Oriente: 2 Troops; Pinar: 3 Troops", *ends, pays=2)


def test_the_base_counts_toward_the_9_resources():
    cities = "Havana: +2 Police; Camaguey City: +2 Police; Santiago: +2 Police"
    police("Oriente: 2 Police", cities, us_alliance="Reluctant", purse=20, pays=9)
    police("Oriente: 2 Police", f"{cities}; Oriente: -2 Police, +1 Govt Base", purse=10, pays=8)


def test_civic_action_leaves_9_resources():
    # After the 2 for the space: 12 buys nothing, 13 one shift, 17 two, and Active Support is the end.
    bought = partial(train, SIEGE, also="Santiago: +2 Troops, +2 Police")
    bought("", purse=14, pays=2)
    bought("Santiago: -> Passive Support", purse=15, pays=6)
    bought("Santiago: -> Passive Support", purse=18, pays=6)
    bought("Santiago: -> Active Support", purse=19, pays=10)
    bought("Santiago: -> Active Support", purse=40, pays=10)


def test_civic_action_never_only_lifts_terror():
    bought = partial(train, f"{TOWNS}; Santiago: 3 DR, 1 Terror", also="Santiago: +2 Troops, +2 Police")
    bought("", purse=18, pays=2)
    bought("Santiago: -1 Terror, Passive Support", purse=19, pays=10)


def test_civic_action_takes_the_greatest_pop_weighted_shift():
    # Three purchases: Havana can shift 1 x Pop 6, Santiago 3 x Pop 1.
    spaces = f"{TOWNS}; Havana: Passive Support, 3 M26; Santiago: Passive Opposition, 3 DR"
    cubes = "Havana: +2 Troops, +2 Police; Santiago: +2 Troops, +2 Police"
    train(spaces, "Havana: -> Active Support", also=cubes, purse=25, pays=8)
    # With Pop 1 each, Santiago's 3 levels beat Camagüey's 2.
    spaces = f"{TOWNS}; Camaguey City: 3 M26; Santiago: Passive Opposition, 3 DR"
    cubes = cubes.replace("Havana", "Camaguey City")
    train(spaces, "Santiago: -> Active Support", also=cubes, purse=25, pays=16)


def test_civic_action_needs_govt_control():
    # 4 cubes against 4 Guerrillas. The other Cities have Control, but Train did not select them.
    train(f"{TOWNS}; Santiago: 4 DR", "Santiago: +2 Troops, +2 Police", purse=40, pays=2)


def test_a_base_rules_out_civic_action():
    end = "Santiago: +2 Troops, +2 Police; Oriente: -2 Troops, +1 Govt Base"
    train(f"{SIEGE}; Oriente: 2 Troops", end, purse=40, pays=4)


def test_transport_follows_on_the_board_that_train_left():
    # Santiago's 4 new cubes can spare both Troops, which go to the Province with Police alone.
    end = "Santiago: +2 Police; Matanzas: +2 Troops"
    train(f"{TOWNS}; Santiago: empty; Matanzas: 1 Police", end, purse=9, pays=2)


def test_one_more_space_for_civic_action_counts_toward_the_9_resources():
    # The three Cities, which have nothing to gain, take all 9.
    cities = "Havana: Active Support; Camaguey City: Active Support; Santiago: Active Support"
    reading = {"rulings": {"train-civic-space": "any"}, "only": ["support", "resources"]}
    train(f"{cities}; Oriente: 1 Troop, 1 Police", "", us_alliance="Reluctant", purse=40, pays=9, **reading)
