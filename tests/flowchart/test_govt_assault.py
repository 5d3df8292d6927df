"""Govt's Assault (8.8.5), and the Momentum that alters it (8.8.1)."""

from functools import partial

from boards import SYNDICATE_AHEAD, check

# No City here has Troops to spare, so asking for Transport leaves the Operation alone.
assault = partial(check, "Govt", operation="Assault", special="Transport", pays=2)
one_space = partial(assault, purse=2)
cars = partial(assault, momentum=["Armored Cars"])
RICH_PLAYER = {"players": ["Syndicate"], "resources": {"Syndicate": 31}}


def test_strength_by_terrain():
    force = "3 Troops, 2 Police, 6 Active DR"
    assault(f"Matanzas: {force}", "Matanzas: -3 DR")
    assault(f"Oriente: {force}", "Oriente: -3 DR")
    assault(f"Las Villas: {force}", "Las Villas: -1 DR")
    assault(f"Havana: {force}", "Havana: -5 DR")
    assault(f"Cigar: {force}", "Cigar: -5 DR")


def test_sim_and_mosquera_add_strength():
    force = "3 Troops, 2 Police, 6 Active DR"
    assault(f"Matanzas: {force}", "Matanzas: -5 DR", momentum=["S.I.M."])
    assault(f"Las Villas: {force}", "Las Villas: -2 DR", momentum=["S.I.M."])
    assault(f"Las Villas: {force}", "Las Villas: -5 DR", momentum=["Sánchez Mosquera"])
    assault(f"Matanzas: {force}", "Matanzas: -3 DR", momentum=["Sánchez Mosquera"])


def test_casinos_come_first_only_for_a_syndicate_player_at_victory():
    spaces = f"{SYNDICATE_AHEAD}; Matanzas: 1 Troop, 1 Casino; Oriente: 2 Troops, 2 M26 Bases"
    one_space(spaces, "Matanzas: Close 1 Casino", both=True, **RICH_PLAYER)
    one_space(spaces, "Oriente: -2 M26 Bases", resources={"Syndicate": 31})
    one_space(spaces, "Oriente: -2 M26 Bases", players=["Syndicate"], resources={"Syndicate": 30})


def test_most_bases_then_26julys():
    one_space("Matanzas: 2 Troops, 2 DR Bases; Oriente: 1 Troop, 1 M26 Base", "Matanzas: -2 DR Bases")
    spaces = "Matanzas: 4 Troops, 1 DR Base, 3 Active DR, 1 Cash on DR; Oriente: 1 Troop, 1 M26 Base"
    one_space(spaces, "Oriente: -1 M26 Base")


def test_a_base_before_cash_and_cash_before_guerrillas():
    cash, many = "Pinar: 1 Troop, 1 Active Syn, 1 Cash on Syn", "Oriente: 4 Troops, 4 Active M26"
    one_space(f"Matanzas: 1 Troop, 1 DR Base; {cash}; {many}", "Matanzas: -1 DR Base")
    one_space(f"{cash}; {many}", "Pinar: -1 Syn, -1 Cash on Syn, +1 Cash on Troops")


def test_most_cash_then_26julys_then_drs():
    def held(space, faction, cash=1):
        return f"{space}: 1 Troop, 1 Active {faction}, {cash} Cash on {faction}"

    def taken(space, faction, cash=1):
        return f"{space}: -1 {faction}, -{cash} Cash on {faction}, +{cash} Cash on Troops"

    one_space(f"{held('Pinar', 'Syn', 2)}; {held('Oriente', 'M26')}", taken("Pinar", "Syn", 2))
    # Matanzas would lose more Guerrillas too, but whose Cash it is comes first.
    more = "Matanzas: 2 Troops, 2 Active {0}, 1 Cash on {0}"
    one_space(f"{more.format('DR')}; {held('Oriente', 'M26')}", taken("Oriente", "M26"))
    one_space(f"{more.format('Syn')}; {held('Oriente', 'DR')}", taken("Oriente", "DR"))


def test_cash_is_not_taken_while_its_owner_has_a_carrier_left():
    spaces = "Pinar: 1 Troop, 1 DR, 1 Active DR, 1 Cash on Active DR; Oriente: 2 Troops, 2 Active Syn"
    one_space(spaces, "Oriente: -2 Syn")


def test_most_guerrillas_then_26julys_then_drs():
    one_space("Pinar: 3 Troops, 3 Active Syn; Oriente: 2 Troops, 2 Active M26", "Pinar: -3 Syn")
    spaces = "Pinar: 2 Troops, 2 Active DR; Oriente: 2 Troops, 1 Active M26, 1 Active Syn"
    one_space(spaces, "Oriente: -1 M26, -1 Syn")
    one_space("Pinar: 2 Troops, 2 Active DR; Oriente: 2 Troops, 2 Active Syn", "Pinar: -2 DR")


def test_targets_within_a_space_follow_the_same_aims():
    # 2 hits reach DR's Base; 26July's Guerrillas would only count as Guerrillas.
    assault("Oriente: 2 Troops, 2 Active M26, 1 Active DR, 1 DR Base", "Oriente: -1 DR, -1 DR Base")
    assault("Oriente: 3 Troops, 2 Active M26, 2 Active DR, 2 Active Syn", "Oriente: -2 M26, -1 DR")


def test_an_underground_guerrilla_guards_its_base():
    assault("Oriente: 5 Troops, 1 M26, 1 Active M26, 1 M26 Base", "Oriente: -1 Active M26")


def test_spare_strength_closes_casinos_only_once_the_syndicate_is_targeted():
    assault("Oriente: 2 Troops, 1 Active Syn, 2 Casinos", "Oriente: -1 Syn, Close 1 Casino")
    assault("Oriente: 3 Troops, 1 Active DR, 2 Casinos; Pinar: 1 Troop, 1 Casino", "Oriente: -1 DR")


def test_at_most_9_resources_buy_the_best_spaces():
    sizes = {"Pinar": 5, "La Habana": 4, "Matanzas": 3, "Oriente": 2, "Cigar": 1}
    spaces = "; ".join(f"{space}: {n} Troops, {n} Active DR" for space, n in sizes.items())
    hits = [f"{space}: -{n} DR" for space, n in sizes.items()]
    assault(spaces, "; ".join(hits[:4]), pays=8, both=True)
    assault(spaces, "; ".join(hits[:3]), us_alliance="Reluctant", pays=9)
    assault(spaces, "; ".join(hits[:2]), us_alliance="Embargoed", pays=8)
    assault(spaces, "; ".join(hits[:2]), purse=5, pays=4)


def test_equal_spaces_tie():
    one_space("Pinar: 1 Troop, 1 Active DR; Oriente: 4 Troops, 1 Active DR", "Pinar: -1 DR", "Oriente: -1 DR")


def test_the_special_activity_comes_first():
    # Air Strike takes the guard, and the single Troop the Base.
    assault("Oriente: 1 Troop, 1 Active M26, 1 M26 Base", "Oriente: -1 M26, -1 M26 Base", special=None)
    # Transport brings the Troops that do it.
    end = "3 Troops Havana -> Oriente; Oriente: -3 DR"
    assault("Havana: 4 Troops; Oriente: 3 Active DR", end, special=None, us_alliance="Embargoed", pays=4)


def test_one_space_is_paid_for_if_only_the_special_activity_removes_anything():
    assault("Oriente: 1 Troop, 1 Active M26", "Oriente: -1 M26", special=None)


def test_with_nothing_to_do_it_passes():
    assault("Oriente: 3 Troops, 1 M26", "", special=None, pays=-3)


def test_armored_cars_brings_troops_for_the_aims_and_then_for_control():
    # 2 Troops remove both Active Guerrillas, and a third outnumbers the 2 left.
    cars("Oriente: 2 Active DR; Cigar: 6 Troops", "2 Troops Cigar -> Oriente; Oriente: -2 DR")
    end = "3 Troops Cigar -> Oriente; Oriente: -2 Active DR"
    cars("Oriente: 2 Active DR, 2 DR; Cigar: 6 Troops", end, both=True)
    # Control over 5 would take 6, so none come for it.
    cars("Oriente: 2 Active DR, 5 DR; Cigar: 5 Troops", "2 Troops Cigar -> Oriente; Oriente: -2 Active DR")


def test_armored_cars_brings_two_troops_a_piece_to_a_mountain():
    end = "4 Troops Cigar -> Sierra; Sierra: -1 M26, -1 M26 Base"
    cars("Sierra: 1 Active M26, 1 M26 Base; Cigar: 7 Troops", end)


def test_armored_cars_costs_no_origin_its_control():
    # Pinar, 4 to 1, spares 2.
    cars("Oriente: 5 Active DR; Pinar: 4 Troops, 1 M26", "2 Troops Pinar -> Oriente; Oriente: -2 DR")


def test_armored_cars_sends_scarce_troops_to_the_best_aim():
    spaces = "Oriente: 3 Active M26; Matanzas: 1 Active DR, 1 DR Base; Cigar: 2 Troops"
    cars(spaces, "2 Troops Cigar -> Matanzas; Matanzas: -1 DR, -1 DR Base")


def test_armored_cars_uses_up_one_origin_before_another():
    ends = "Cigar: -3 Troops; Factory: -1 Troop", "Cigar: -1 Troop; Factory: -3 Troops"
    cars("Oriente: 4 Active DR; Cigar: 3 Troops; Factory: 3 Troops", *ends, also="Oriente: +4 Troops, -4 DR")


def test_armored_cars_brings_no_troop_just_to_close_a_casino():
    # The Guerrilla takes 1 Troop, and Control is there already: 1 Troop and 2 Police to 2 Casinos.
    spaces = "Oriente: 2 Police, 1 Active Syn, 2 Casinos; Cigar: 4 Troops"
    cars(spaces, "1 Troop Cigar -> Oriente; Oriente: -1 Syn")
    # Without the Police, Control takes a second Troop, whose spare strength closes one: 2 to 1.
    end = "2 Troops Cigar -> Oriente; Oriente: -1 Syn, Close 1 Casino"
    cars("Oriente: 1 Active Syn, 2 Casinos; Cigar: 4 Troops", end)


def test_armored_cars_brings_no_troops_to_outnumber_those_on_an_ec():
    cars("Cigar: 1 Active DR, 2 DR; Sugar: 6 Troops", "1 Troop Sugar -> Cigar; Cigar: -1 Active DR")
