"""DR's Attack and Ambush (8.6.4)."""

from functools import partial

from boards import GOVT_AHEAD, M26_AHEAD, check

attack = partial(check, "DR", operation="Attack", pays=1)
removes = partial(attack, ignore=["dr_underground", "dr_active"])
ambush = partial(removes, purse=1)


def test_dr_ambushes_even_on_an_ec():
    attack("Cigar: 1 DR, 2 Police, 2 Troops", "Cigar: +1 Active DR, -1 Police, -1 Troop", both=True)


def test_an_attack_needs_4_guerrillas_and_raul_is_not_drs():
    ends = {"Oriente: -1 M26, +1 DR": "1/6", "Oriente: -1 M26": "3/6", "": "2/6"}
    attack("Oriente: 4 Active DR, 1 M26; Pinar: 3 Active DR, 1 Troop", ends, capabilities=["Raúl"])


def test_at_most_3_spaces_with_the_ambush():
    fronts = "Pinar: 4 Active DR, 1 Troop; Matanzas: 4 Active DR, 1 Troop; Sierra: 4 Active DR, 1 Troop"
    attack(fronts, "", only=["resources"], pays=3)
    attack(f"{fronts}; Oriente: 1 DR, 1 Troop", "", only=["resources"], pays=3)


def test_the_attack_left_out_is_the_worst():
    fronts = "Pinar: 4 Active DR, 1 Troop; Matanzas: 4 Active DR, 1 Troop; Sierra: 4 Active DR, 1 M26"
    attack(f"{fronts}; Oriente: 1 DR, 1 M26", "Oriente: -1 M26", only=["m26_underground"])


def test_cash_then_a_player_at_victory_then_govt_then_the_syndicate():
    spaces = f"{M26_AHEAD}; Pinar: 2 DR, 2 M26; Matanzas: 2 DR, 1 Syn"
    ambush(spaces, "Matanzas: -1 Syn")
    spaces += "; Matanzas: 2 DR, 2 Syn; Oriente: 2 DR, 1 Troop"
    ambush(spaces, "Oriente: -1 Troop")
    ambush(spaces, "Pinar: -2 M26", players=["26July"])
    spaces += "; Sierra: 2 DR, 1 Syn, 1 Cash on Syn"
    ambush(spaces, "Sierra: -1 Syn, -1 Cash on Syn, +1 Cash on DR", players=["26July"])


def test_a_player_short_of_victory_ranks_no_space():
    ambush("Pinar: 1 DR, 2 M26; Matanzas: 1 DR, 1 Syn", "Matanzas: -1 Syn", players=["26July"])


def test_targets_within_a_space_follow_the_same_order():
    spaces = f"{M26_AHEAD}; Pinar: 1 DR, 1 Troop, 1 M26, 2 Active Syn"
    ambush(spaces, "Pinar: -1 Troop, -1 Syn")
    ambush(spaces, "Pinar: -1 Troop, -1 M26", players=["26July"])
    ambush(f"{GOVT_AHEAD}; Pinar: 1 DR, 3 Troops, 1 M26", "Pinar: -2 Troops", players=["Govt", "26July"])


def test_the_pact_puts_26july_out_of_reach():
    spaces = f"{M26_AHEAD}; Pinar: 1 DR, 2 M26, 1 Syn"
    ambush(spaces, "Pinar: -1 Syn", players=["26July"], capabilities=["Pact of Caracas"])


def test_a_players_attacked_cash_is_taken_though_a_bot_is_there():
    spaces = "Pinar: 2 DR, 2 Syn, 1 Cash on Syn, 3 Troops"
    ambush(spaces, "Pinar: -2 Syn, -1 Cash on Syn, +1 Cash on DR", players=["Syndicate"])
    ambush(spaces, "Pinar: -2 Troops")
