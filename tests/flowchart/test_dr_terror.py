"""DR's Terror and Assassinate (8.6.1)."""

from functools import partial

from boards import check

terror = partial(check, "DR", operation="Terror")
where = partial(terror, only=["terror", "sabotage"])
# What is Assassinated, whatever the Terror.
victim = partial(terror, ignore=["terror", "support", "resources", "dr_underground", "dr_active"])
PACT = {"capabilities": ["Pact of Caracas"]}
SUPPORT = "Active Support, 2 DR"


def test_terror_shifts_both_active_levels_toward_neutral():
    spaces = f"Pinar: {SUPPORT}; Oriente: Active Opposition, 1 DR; Sierra: Passive Support, 1 DR; Cigar: 1 DR"
    done = "Activate 1 DR, +1 Terror"
    terror(spaces, f"Pinar: {done}, Passive Support; Oriente: {done}, Passive Opposition", pays=2, both=True)


def test_support_then_opposition_then_one_assassination():
    spaces = (
        f"Pinar: {SUPPORT}; Havana: {SUPPORT}; Oriente: Active Opposition, 1 DR; Sierra: 1 DR, 1 Govt Base"
    )
    where(spaces, "Pinar: +1 Terror", "Havana: +1 Terror", purse=1)
    both = "Pinar: +1 Terror; Havana: +1 Terror"
    where(spaces, both, purse=2)
    where(spaces, f"{both}; Oriente: +1 Terror", purse=3)
    where(spaces, f"{both}; Oriente: +1 Terror; Sierra: +1 Terror", purse=4)


def test_the_other_space_has_a_govt_base_then_a_players_base_then_any_target():
    spaces = "Matanzas: 1 DR, 1 Troop; Oriente: 1 DR, 1 M26 Base; Santiago: 1 DR, 1 Police; Havana: 1 DR"
    where(spaces, "Matanzas: +1 Terror", "Oriente: +1 Terror")
    where(spaces, "Oriente: +1 Terror", players=["26July"])
    where(f"{spaces}; Sierra: 1 DR, 1 Govt Base", "Sierra: +1 Terror", players=["26July"])
    where(f"{spaces}; Pinar: 1 DR, 1 Casino", "Pinar: +1 Terror", players=["Syndicate"])
    where(f"{spaces}; Pinar: 1 DR, 1 Casino, 1 Syn", "Pinar: +1 Terror", players=["Syndicate"])
    # A player's Guerrilla, or its closed Casino, is no Base.
    spaces = "Matanzas: 1 DR, 1 Troop; Pinar: 1 DR, 1 Syn, 1 Closed Casino"
    where(spaces, "Matanzas: +1 Terror", "Pinar: +1 Terror", players=["Syndicate"])


def test_it_stops_before_a_free_ec_once_it_runs_dry():
    spaces = f"Pinar: {SUPPORT}; Cigar: 1 DR, 1 Troop"
    where(spaces, "Pinar: +1 Terror", purse=1)
    where(spaces, "Pinar: +1 Terror; Cigar: +Sabotage", purse=2)


def test_the_pact_bars_opposition_and_26julys_pieces():
    spaces = f"Pinar: {SUPPORT}, 1 M26 Base; Oriente: Active Opposition, 1 DR; Matanzas: 1 DR, 1 M26"
    spaces += "; Sierra: Passive Opposition, 1 DR, 1 Govt Base"
    terror(spaces, "Pinar: Activate 1 DR, +1 Terror, Passive Support", pays=1, **PACT)


def test_assassinate_takes_a_base_then_cash_then_any_piece():
    spaces = f"Pinar: {SUPPORT}, 2 Troops"
    victim(spaces, "Pinar: -1 Troop")
    spaces += f"; Matanzas: {SUPPORT}, 1 Syn, 1 Cash on Syn"
    victim(spaces, "Matanzas: -1 Syn, -1 Cash on Syn, +1 Cash on DR")
    victim(f"{spaces}; Oriente: {SUPPORT}, 3 M26, 1 M26 Base", "Oriente: -1 M26 Base", both=True)
    victim(f"{spaces}; Oriente: {SUPPORT}, 1 Troop, 1 Casino", "Oriente: Close 1 Casino")


def test_assassinate_takes_govts_then_a_players():
    spaces = f"Pinar: {SUPPORT}, 1 Casino; Oriente: {SUPPORT}, 1 M26 Base"
    victim(spaces, "Pinar: Close 1 Casino", "Oriente: -1 M26 Base")
    victim(spaces, "Oriente: -1 M26 Base", players=["26July"])
    victim(f"{spaces}; Sierra: {SUPPORT}, 1 Govt Base", "Sierra: -1 Govt Base", players=["26July"])


def test_assassinate_needs_more_guerrillas_than_police():
    victim(f"Pinar: {SUPPORT}, 2 Police, 1 Govt Base", "")


def test_within_a_space_police_and_the_underground_go_first():
    victim(f"Pinar: {SUPPORT}, 1 Police, 3 Troops", "Pinar: -1 Police")
    victim(f"Pinar: {SUPPORT}, 1 Active M26, 1 Syn", "Pinar: -1 Syn")
    victim(f"Pinar: {SUPPORT}, 2 M26, 1 Active M26, 1 Syn", "Pinar: -1 Syn", "Pinar: -1 Underground M26")


def test_that_order_never_ranks_spaces():
    victim(
        f"Pinar: {SUPPORT}, 1 Police; Oriente: {SUPPORT}, 1 Troop", "Pinar: -1 Police", "Oriente: -1 Troop"
    )
    # The space is drawn first, and then the Faction.
    ends = {"Pinar: -1 M26": "1/2", "Oriente: -1 M26": "1/4", "Oriente: -1 Syn": "1/4"}
    victim(f"Pinar: {SUPPORT}, 1 Active M26; Oriente: {SUPPORT}, 1 M26, 1 Syn", ends)
