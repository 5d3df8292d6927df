"""26July's Attack and Ambush (8.7.4), and the order of enemies within a space (8.1.2)."""

from functools import partial

from boards import check, route

attack = partial(check, "M26", operation="Attack", pays=1)
# With 1 Resource there is only the Ambush; this shows what it removes.
ambush = partial(attack, purse=1, ignore=["m26_underground", "m26_active"])


def test_an_ambush_activates_one_places_one_and_removes_two():
    end = "Oriente: +1 Active M26, -1 Police, -1 Troop"
    attack("Oriente: 2 M26, 3 Police, 3 Troops", end, both=True)


def test_an_attack_needs_4_guerrillas_and_a_roll():
    # Pinar's 3 stay out of it. 4 Guerrillas: a 1 also places one, 2-4 hit, and 5-6 miss.
    ends = {"Oriente: -2 Troops, +1 M26": "1/6", "Oriente: -2 Troops": "3/6", "": "2/6"}
    attack("Oriente: 4 Active M26, 3 Troops; Pinar: 3 Active M26, 1 Troop", ends)


def test_raul_rolls_again_only_after_a_miss():
    # A miss twice is 1/9; the rest grow by a third.
    ends = {"Oriente: -2 Troops, +1 M26": "2/9", "Oriente: -2 Troops": "6/9", "": "1/9"}
    attack("Oriente: 4 Active M26, 3 Troops", ends, capabilities=["Raúl"])


def test_there_is_no_ambush_on_an_ec_and_an_attack_there_is_paid_for():
    ends = {"Cigar: -1 Troop, +1 M26": "1/6", "Cigar: -1 Troop": "5/6"}
    attack("Cigar: 6 M26, 1 Troop", ends, also="Cigar: Activate 6 M26")


def test_the_ambush_comes_first_and_every_other_space_follows():
    fronts = "Pinar", "Matanzas", "Las Villas"
    spaces = "Oriente: 1 M26, 1 Troop; " + "; ".join(f"{space}: 4 Active M26, 2 Troops" for space in fronts)
    attack(spaces, "", only=["resources"], pays=4)
    ambush(spaces, "Oriente: -1 Troop")


def test_the_ambush_space_is_not_attacked_again():
    attack("Oriente: 6 M26, 5 Troops", "Oriente: +1 Active M26, -2 Troops")


def test_most_cash_then_most_govt_pieces_then_a_players_control():
    spaces = "Pinar: 1 M26, 1 Troop, 2 Syn; Matanzas: 1 M26, 1 Troop, 4 DR"
    # DR goes from 4 of Matanzas' 6 pieces to 3 of 5, and keeps Control; from 3 of 5 to 2 of 4, it does not.
    ambush(spaces, "Pinar: -1 Troop, -1 Syn", "Matanzas: -1 Troop, -1 DR", players=["DR"])
    spaces += "; Matanzas: 1 M26, 1 Troop, 3 DR"
    ambush(spaces, "Matanzas: -1 Troop, -1 DR", players=["DR"])
    spaces += "; Oriente: 1 M26, 5 Troops"
    ambush(spaces, "Oriente: -2 Troops", players=["DR"])
    spaces += "; Sierra: 2 M26, 1 Syn, 1 Cash on Syn"
    ambush(spaces, "Sierra: -1 Syn, -1 Cash on Syn, +1 Cash on M26")


def test_two_cash_beat_one():
    spaces = "Pinar: 2 M26, 2 Troops, 1 Cash on Troops; Oriente: 2 M26, 1 Syn, 2 Cash on Syn"
    ambush(spaces, "Oriente: -1 Syn, -2 Cash on Syn, +2 Cash on M26")


def test_only_a_players_control_counts():
    spaces = "Pinar: 1 M26, 3 Troops; Oriente: 1 M26, 6 Troops"
    ambush(spaces, "Pinar: -2 Troops", "Oriente: -2 Troops")
    ambush(spaces, "Pinar: -2 Troops", players=["Govt"])


def test_the_guerrilla_that_an_ambush_places_helps_end_control():
    # Pinar's 4 Troops end as 2 against 2, or against 1 if none is Available.
    spaces = "Pinar: 1 M26, 4 Troops; Oriente: 1 M26, 6 Troops"
    ambush(spaces, "Pinar: -2 Troops", players=["Govt"])
    ambush(
        spaces, "Pinar: -2 Troops", "Oriente: -2 Troops", players=["Govt"], available={"m26_guerrillas": 0}
    )


def test_scarce_resources_go_to_the_best_attack():
    spaces = "Pinar: 6 Active M26, 1 Troop; Oriente: 6 Active M26, 2 Troops"
    ambush(spaces, "Oriente: -2 Troops")
    # Govt is left with 6 to 6 in Pinar, and 7 to 6 in Oriente.
    ambush(
        "Pinar: 6 Active M26, 8 Troops; Oriente: 6 Active M26, 9 Police", "Pinar: -2 Troops", players=["Govt"]
    )


def test_the_last_guerrilla_goes_to_the_first_space_that_rolls_a_1():
    # 1 - (5/6)^2 = 11/36, shared equally as the order is drawn.
    spaces = "Pinar: 6 Active M26, 1 Troop; Oriente: 6 Active M26, 1 Troop"
    ends = {"Pinar: +1 M26": "11/72", "Oriente: +1 M26": "11/72", "": "25/36"}
    attack(spaces, ends, only=["m26_underground"], available={"m26_guerrillas": 1})


def test_cash_comes_before_govt_pieces_within_a_space():
    # The Syndicate bot would hand its Cash to a Govt bot's cube, but not to a player's.
    spaces = "Oriente: 2 M26, 3 Troops, 1 Syn, 1 Cash on Syn"
    ambush(spaces, "Oriente: -2 Troops")
    ambush(spaces, "Oriente: -1 Troop, -1 Syn, -1 Cash on Syn, +1 Cash on M26", players=["Govt"])


def test_a_base_falls_once_its_guards_have():
    ambush("Oriente: 1 M26, 1 Police, 1 Govt Base, 2 DR", "Oriente: -1 Police, -1 Govt Base")
    ambush("Oriente: 1 M26, 2 Police, 1 Govt Base", "Oriente: -2 Police")


def test_the_second_piece_is_a_players_then_a_base_then_underground_then_a_tie():
    def second(pieces, *ends, **keys):
        ambush(f"Oriente: 3 M26, 1 Troop, {pieces}", *(f"Oriente: -1 Troop, {end}" for end in ends), **keys)

    second("1 Active Syn, 1 DR Base", "-1 Syn", players=["Syndicate"])
    second("1 Syn, 1 DR Base", "-1 DR Base")
    second("1 DR, 1 Casino", "Close 1 Casino")
    second("1 Syn, 1 Active DR", "-1 Syn")
    second("1 DR, 1 Active DR", "-1 Underground DR")
    second("1 Syn, 1 Active DR", "-1 DR", players=["DR"])
    second("2 Syn, 1 DR", "-1 Syn", "-1 DR")


def test_a_casino_is_guarded_by_any_cube():
    ambush("Oriente: 1 M26, 3 Troops, 1 Casino", "Oriente: -2 Troops", players=["Syndicate"])


def test_the_pact_puts_dr_out_of_reach():
    spaces = "Oriente: 1 M26, 1 Troop, 1 DR, 1 Cash on DR; Pinar: 6 Active M26, 1 DR"
    attack(spaces, "Oriente: -1 Troop, +1 Active M26", capabilities=["Pact of Caracas"])


def test_attack_is_none_unless_it_could_take_cash_or_hit_govt():
    forced = partial(route, "M26", operation="Attack")
    assert forced("Oriente: 4 M26, 2 DR") == "Pass"
    assert forced("Oriente: 1 M26, 2 DR, 1 Cash on DR") == "Attack"
    assert forced("Oriente: 1 M26, 3 DR, 1 Cash on DR") == "Pass"
    assert forced("Oriente: 1 M26, 2 DR; Pinar: 3 Active M26, 1 Troop; Cigar: 3 M26, 1 Troop") == "Pass"


def test_equal_attacks_tie_for_the_last_resource():
    ambush(
        "Pinar: 6 Active M26, 1 Troop; Oriente: 6 Active M26, 1 Troop", "Pinar: -1 Troop", "Oriente: -1 Troop"
    )


def test_the_ambush_hits_any_enemy_unless_the_reading_lists_its_targets():
    spaces = "Pinar: 1 M26, 1 DR; Oriente: 6 Active M26, 1 Troop"
    ambush(spaces, "Pinar: -1 DR")
    ambush(spaces, "Oriente: -1 Troop", rulings={"attack-targets": "listed"})
