"""The Syndicate's Profit, Muscle and Bribe, and Mafia Offensive's Assassinate (8.5.5)."""

from functools import partial

import pytest
from boards import check, special_of

profit = partial(check, "Syndicate", special="Profit")
muscle = partial(check, "Syndicate", special="Muscle")
bribe = partial(check, "Syndicate", special="Bribe", pays=3)
DEN = "1 Casino, 1 Syn"
MAFIA = {"capabilities": ["Mafia Offensive"]}


@pytest.mark.parametrize("operation", ["Rally", "March", "Construct"])
def test_profit_then_muscle_then_bribe(operation):
    spaces = f"Havana: {DEN}, 3 DR; Pinar: 2 Syn; Matanzas: 1 Casino"
    after = partial(special_of, "Syndicate", operation=operation)
    assert after(f"{spaces}; Oriente: 1 Police") == "Profit"
    assert after(f"{spaces}; Oriente: 1 Police", available={"cash": 0}) == "Muscle"
    assert after(spaces, available={"cash": 0}) == "Bribe"
    assert after(f"{spaces}; Havana: {DEN}", available={"cash": 0}) is None


def test_terror_is_followed_by_bribe_if_3_resources_are_left():
    after = partial(special_of, "Syndicate", f"Havana: Passive Support, {DEN}, 3 DR; Oriente: 1 Police")
    assert after(operation="Terror", purse=4) == "Bribe"
    assert after(operation="Terror", purse=3) is None


def test_profit_puts_cash_on_its_own_guerrillas_at_open_casinos():
    others = "Oriente: 1 Casino, 1 Police; Sierra: 1 Closed Casino, 1 Syn"
    profit(f"Havana: 2 Casinos, 1 Active Syn; {others}", "Havana: +1 Cash on Syn")
    profit(f"Havana: {DEN}, 1 Active Syn", "Havana: +1 Cash on Underground Syn")


def test_profit_takes_two_spaces_without_its_cash_and_then_without_enemies():
    spaces = f"Havana: {DEN}, 1 Police; Pinar: {DEN}, 1 Cash on Syn; Oriente: {DEN}"
    profit(spaces, "Havana: +1 Cash on Syn; Oriente: +1 Cash on Syn", both=True)
    profit(spaces, "Oriente: +1 Cash on Syn", available={"cash": 1})
    profit(
        f"{spaces}; Havana: {DEN}, 1 Cash on Syn, 1 DR Base", "Pinar: +1 Cash on Syn; Oriente: +1 Cash on Syn"
    )


def test_another_factions_cash_does_not_put_profit_off():
    spaces = f"Havana: {DEN}, 1 Police, 1 Cash on Police; Pinar: {DEN}, 1 Cash on Syn"
    profit(spaces, "Havana: +1 Cash on Syn", available={"cash": 1})


def test_profit_draws_two_of_three_equal_spaces():
    dens = "Havana", "Pinar", "Oriente"
    ends = ["; ".join(f"{den}: +1 Cash on Syn" for den in dens if den != left) for left in dens]
    profit("; ".join(f"{den}: {DEN}" for den in dens), *ends)


def test_muscle_goes_to_26july_control_then_dr_control():
    spaces = "Santiago: 3 Troops, 3 Police; Oriente: 1 Casino, 2 DR"
    muscle(spaces, "2 Troops Santiago -> Oriente")
    muscle(f"{spaces}; Havana: 1 Casino, 2 M26", "2 Police Santiago -> Havana", both=True)


def test_muscle_needs_an_open_casino_under_rebel_control():
    muscle("Santiago: 3 Troops; Oriente: 1 Casino, 1 DR; Pinar: 1 Closed Casino, 2 M26; Cigar: 2 M26", "")


def test_muscle_passes_over_a_casino_that_no_cube_of_its_type_can_reach():
    spaces = "Santiago: 3 Troops; Oriente: 1 Casino, 2 DR; Havana: 1 Casino, 3 M26, 1 Police"
    muscle(spaces, "2 Troops Santiago -> Oriente")


def test_muscle_draws_on_the_most_cubes_among_spaces_with_the_type():
    # Pinar has most cubes but no Troop, and Oriente is the destination. Santiago has 5 to Matanzas' 4.
    spaces = "Oriente: 1 Casino, 8 DR, 6 Troops; Pinar: 7 Police; Matanzas: 4 Troops"
    muscle(f"{spaces}; Santiago: 2 Troops, 3 Police", "2 Troops Santiago -> Oriente")
    muscle(
        f"{spaces}; Santiago: 1 Troop, 4 Police", "1 Troop Santiago -> Oriente; 1 Troop Matanzas -> Oriente"
    )
    muscle(f"{spaces}; Santiago: 4 Troops", "2 Troops Santiago -> Oriente", "2 Troops Matanzas -> Oriente")


def test_muscle_moves_one_cube_if_that_is_all_there_is():
    muscle("Oriente: 1 Casino, 2 DR; Santiago: 1 Troop", "1 Troop Santiago -> Oriente")


def test_bribe_takes_cash_then_rebels_at_a_casino_then_rebels_at_any_piece():
    spaces = "Pinar: 1 Closed Casino, 2 M26, 1 M26 Base"
    bribe(spaces, "Pinar: -1 M26 Base")
    spaces += "; Havana: 1 Casino, 1 DR"
    bribe(spaces, "Havana: -1 DR", both=True)
    spaces += "; Cigar: 1 Syn, 1 Police, 1 Troop, 1 Cash on Police"
    bribe(spaces, "Cigar: -1 Police, -1 Troop, -1 Cash on Police, +1 Cash on Syn")


def test_bribe_finds_no_other_target():
    spaces = f"Havana: {DEN}, 2 Police, 1 Govt Base; Oriente: 2 M26, 1 DR Base; Pinar: 1 Syn, 3 Troops"
    bribe(f"{spaces}, 1 Cash on Troops", "", pays=0)


def test_bribe_prefers_26july_then_a_base_then_no_ec_then_most_pieces():
    bribe("Pinar: 1 Syn, 1 DR Base; Cigar: 1 Syn, 1 M26", "Cigar: -1 M26")
    bribe("Pinar: 1 Syn, 2 DR; Oriente: 1 Active Syn, 1 DR Base", "Oriente: -1 DR Base")
    bribe("Cigar: 1 Syn, 2 DR; Oriente: 1 Syn, 1 DR", "Oriente: -1 DR")
    bribe("Pinar: 1 Syn, 3 DR; Oriente: 1 Syn, 1 DR", "Pinar: -2 DR")


def test_within_its_space_bribe_takes_26july_first_and_the_underground_first():
    bribe("Havana: 1 Casino, 2 Active M26, 2 DR", "Havana: -2 M26", players=["DR"])
    bribe("Havana: 1 Casino, 1 M26, 1 DR, 1 Active DR", "Havana: -1 M26, -1 Underground DR")
    bribe("Havana: 1 Casino, 1 M26, 3 Active M26", "Havana: -1 Underground M26, -1 Active M26")


def test_the_tie_breakers_do_not_rank_bribes_for_cash():
    spaces = "Sierra: 1 Syn, 1 DR, 1 Cash on DR; Pinar: 1 Syn, 2 M26, 2 Cash on M26"
    ends = "Sierra: -1 DR, -1 Cash on DR, +1 Cash on Syn", "Pinar: -2 M26, -2 Cash on M26, +2 Cash on Syn"
    bribe(spaces, *ends)


def test_within_its_space_bribe_takes_the_most_cash():
    spaces = "Pinar: 1 Syn, 2 M26, 1 Cash on M26, 2 DR, 2 Cash on DR"
    bribe(spaces, "Pinar: -2 DR, -2 Cash on DR, +2 Cash on Syn")


def test_a_bot_hands_its_cash_to_govt_before_the_syndicate():
    # So a Bribe at the Casino is only for the Guerrilla, and the Cash ends on the Police.
    spaces = f"Havana: {DEN}, 1 DR, 1 Cash on DR, 1 Police"
    bribe(spaces, "Havana: -1 DR, -1 Cash on DR, +1 Cash on Police")


def test_lost_cash_goes_to_its_owner_then_to_dr_before_26july():
    spaces = "Havana: 1 Casino, 2 M26, 1 Active M26, 1 Cash on Underground M26, 1 Police"
    bribe(spaces, "Havana: -2 Underground M26, -1 Cash on Underground M26, +1 Cash on Active M26")
    spaces = "Oriente: 1 Troop, 1 Cash on Troops, 1 M26, 1 Active DR"
    end = "Oriente: -1 Troop, +1 M26, -1 Cash on Troops, +1 Cash on DR"
    check("M26", spaces, end, special="Infiltrate")


def test_mafia_offensive_assassinates_in_the_terror_space_whatever_the_police():
    terror = partial(check, "Syndicate", operation="Terror", **MAFIA)
    done = "Pinar: Activate 1 Syn, +1 Terror, Neutral"
    elsewhere = "Havana: 1 Casino, 2 M26"
    spaces = f"Pinar: Passive Support, 1 Syn, 3 Police, 1 DR Base, 2 M26; {elsewhere}"
    terror(spaces, f"{done}; Pinar: -1 M26", pays=1)
    # With no target from the list there, it Bribes.
    terror(f"Pinar: Passive Support, 1 Syn, 1 Govt Base; {elsewhere}", f"{done}; Havana: -2 M26", pays=4)
    spaces = "Pinar: Passive Support, 1 Syn, 1 Police, 1 Cash on Police, 1 M26 Base"
    terror(spaces, f"{done}; Pinar: -1 Police, -1 Cash on Police, +1 Cash on Syn", pays=1)


def test_a_bribe_for_cash_spares_its_own_guerrillas():
    bribe("Pinar: 2 Syn, 1 DR, 1 Cash on DR", "Pinar: -1 DR, -1 Cash on DR, +1 Cash on Syn")


def test_cash_is_no_aim_where_the_syndicate_has_no_guerrilla_to_carry_it():
    spaces = "Havana: 1 Casino, 1 Police, 1 Cash on Police; Pinar: 1 Syn, 1 DR"
    bribe(spaces, "Pinar: -1 DR", players=["Govt"])
