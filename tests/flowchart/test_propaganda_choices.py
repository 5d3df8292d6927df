"""Cash deposits (8.1.2), Civic Action (8.8.6), Agitation (8.7.5) and Expat Backing (8.6.2)."""

from functools import partial

from boards import check

LAST = {"propaganda_played": 3}
# No DR Guerrilla is Available, so there is no Expat Backing to draw.
in_round = partial(check, None, available={"dr_guerrillas": 0})
deposit = partial(in_round, only=["govt_bases", "m26_bases", "dr_bases", "open_casinos", "closed_casinos"])
levels = partial(in_round, only=["support"])
expat = partial(check, None, only=["dr_underground", "dr_active", "dr_bases"], **LAST)
HELD = "1 Troop, 1 Police"


def test_cash_buys_a_base_wherever_it_can():
    deposit("Oriente: 1 M26, 2 Cash on M26", "Oriente: +2 M26 Bases", both=True)
    deposit("Havana: 1 DR, 1 Cash on DR; Pinar: 1 Syn, 1 Cash on Syn", "Havana: +1 DR Base; Pinar: +1 Casino")


def test_cash_that_cannot_is_worth_6():
    # One marker is on an EC, and one finds Oriente full. The Base that the third buys comes after income.
    spaces = "Cigar: 1 M26, 1 Cash on M26; Oriente: 1 M26, 2 Cash on M26, 1 DR Base, 2 Police"
    in_round(spaces, "M26: +12", only=["26July Resources"])


def test_govt_buys_one_base_a_province_and_none_in_a_city():
    deposit("Oriente: 1 Troop, 2 Cash on Troops; Havana: 1 Police, 1 Cash on Police", "Oriente: +1 Govt Base")
    deposit("Oriente: 1 Troop, 1 Cash on Troops, 1 Govt Base", "")


def test_the_last_base_goes_to_a_drawn_space():
    spaces = "Oriente: 1 M26, 1 Cash on M26; Pinar: 1 M26, 1 Cash on M26"
    ends = "Oriente: +1 M26 Base", "Pinar: +1 M26 Base"
    deposit(spaces, *ends, available={"dr_guerrillas": 0, "m26_bases": 1})


def test_26july_takes_the_last_room_before_dr_and_dr_before_govt():
    cash = "1 DR, 1 Cash on DR, 1 Troop, 1 Cash on Troops"
    deposit(f"Oriente: 1 DR Base, {cash}, 1 M26, 1 Cash on M26", "Oriente: +1 M26 Base")
    deposit(f"Oriente: 1 M26 Base, {cash}", "Oriente: +1 DR Base")


def test_the_syndicate_opens_casinos_first_only_in_the_last_round():
    spaces = "Pinar: 1 Syn, 1 Cash on Syn, 1 Closed Casino"
    deposit(spaces, "Pinar: Open 1 Casino", **LAST)
    deposit(spaces.replace("1 Cash", "2 Cash"), "Pinar: Open 1 Casino; Pinar: +1 Casino", **LAST)
    # Earlier it builds a second, and Reset opens the first.
    deposit(spaces, "Pinar: Open 1 Casino; Pinar: +1 Casino", propaganda_played=2)
    in_round(spaces.replace("1 Closed", "2 Closed"), "Syndicate: +6", only=["Syndicate Resources"])


def civic(spaces, *ends, purse, left, **keys):
    """Govt has `purse` once the ECs have paid their 8."""
    only = ["support", "Govt Resources"]
    in_round(spaces, *ends, also=f"Govt: {left}", only=only, aid=0, resources={"Govt": purse - 8}, **keys)


def test_civic_action_leaves_9_resources():
    civic(f"Havana: {HELD}", "", purse=12, left=12)
    civic(f"Havana: {HELD}", "Havana: -> Passive Support", purse=13, left=9)
    civic(f"Havana: {HELD}", "Havana: -> Active Support", purse=40, left=32)


def test_in_the_last_round_civic_action_spends_all():
    spaces = f"Havana: Active Opposition, {HELD}"
    civic(spaces, "Havana: -> Passive Support", purse=12, left=0, **LAST)
    civic(spaces, "Havana: -> Neutral", purse=11, left=3, **LAST)


def test_civic_action_finds_the_greatest_total_and_not_the_cheapest_shift():
    # 3 purchases: 6 in Havana after its 2 Terror, against 2 + 2 + 1 elsewhere. With 2, Havana gives nothing.
    spaces = f"Havana: {HELD}, 2 Terror; Oriente: {HELD}; Pinar: {HELD}"
    civic(spaces, "Havana: -> Passive Support", purse=21, left=9, both=True)
    civic(spaces, "Oriente: -> Active Support", purse=17, left=9)


def test_civic_action_buys_nothing_that_leads_to_no_shift():
    spaces = f"Havana: Active Support, {HELD}, 1 Terror; Oriente: {HELD}, 2 Terror"
    civic(spaces, "", purse=17, left=17)


def test_equal_civic_actions_tie_however_dear():
    # Oriente's one shift of 2 takes both purchases, as do Pinar's two of 1.
    ends = "Oriente: -> Passive Support", "Pinar: -> Active Support"
    civic(f"Oriente: {HELD}, 1 Terror; Pinar: {HELD}", *ends, purse=17, left=9)


def test_civic_action_needs_control_troops_and_police():
    civic(f"Havana: {HELD}, 2 Syn; Oriente: 2 Troops; Pinar: 2 Police", "", purse=40, left=40)


def agitate(spaces, *ends, purse, left=0):
    only = ["support", "26July Resources"]
    in_round(spaces, *ends, also=f"M26: {left}", only=only, resources={"26July": purse})


def test_agitation_takes_the_highest_pop_then_support_then_fewest_terror():
    spaces = "Pinar: 1 M26; Matanzas: 1 M26, 1 Terror"
    agitate(spaces, "Pinar: -> Active Opposition", purse=2)
    spaces += "; Sierra: Passive Support, 1 M26, 1 Terror"
    agitate(spaces, "Sierra: -> Neutral", purse=2)
    agitate(
        f"{spaces}; Oriente: Passive Opposition, 1 M26, 1 Terror", "Oriente: -> Active Opposition", purse=2
    )


def test_agitation_finishes_one_space_before_the_next():
    ends = [
        f"{a}: -> Active Opposition; {b}: -> Passive Opposition"
        for a, b in (("Pinar", "Sierra"), ("Sierra", "Pinar"))
    ]
    agitate("Pinar: 1 M26; Sierra: 1 M26", *ends, purse=3)
    agitate(
        "Pinar: 1 M26; Sierra: 1 M26",
        "Pinar: -> Active Opposition; Sierra: -> Active Opposition",
        purse=5,
        left=1,
    )


def test_agitation_skips_a_space_where_it_can_afford_no_shift():
    spaces = (
        "Havana: 1 M26, 2 Terror; Oriente: Active Opposition, 1 M26, 1 Terror; Las Villas: 1 M26, 1 Troop"
    )
    agitate(f"{spaces}; Pinar: Passive Opposition, 1 M26", "Pinar: -> Active Opposition", purse=2, left=1)
    agitate(spaces, "Havana: -> Passive Opposition", purse=3)


def test_the_pact_does_not_stop_agitation():
    levels(
        "Pinar: Passive Opposition, 1 M26", "Pinar: -> Active Opposition", capabilities=["Pact of Caracas"]
    )


def taken(*but):
    """Every City and Province but these is another Faction's."""
    spaces = ["Pinar", "La Habana", "Havana", "Matanzas", "Las Villas", "Camaguey Province", "Camaguey City"]
    return "; ".join(f"{s}: 1 Police" for s in (*spaces, "Oriente", "Sierra", "Santiago") if s not in but)


def test_expat_backing_adds_control_of_the_most_pop():
    expat("Pinar: 3 DR", "Havana: +1 DR", both=True)
    expat("Havana: 1 DR", "Oriente: +1 DR", "Las Villas: +1 DR")
    expat("Havana: Active Support; Oriente: Active Opposition", "Las Villas: +1 DR")


def test_expat_backing_counts_the_guerrillas_that_a_base_brings():
    # 1 against 3 that are nobody's Control: Oriente's Base brings the 3 needed, if they are Available.
    spaces = f"{taken('Pinar')}; Oriente: 1 DR Base, 2 Police, 1 M26"
    expat(spaces, "Oriente: +3 DR")
    expat(spaces, "Pinar: +1 DR", available={"dr_guerrillas": 2})


def test_expat_backing_then_builds_a_base_and_last_places_guerrillas_anywhere():
    spaces = f"{taken()}; Pinar: 1 Police, 1 M26; Oriente: 2 DR, 1 Active DR"
    expat(spaces, "Oriente: -1 Active DR, -1 Underground DR, +1 DR Base")
    expat(f"{spaces}; Oriente: 1 DR Base", "Oriente: +3 DR", "Pinar: +1 DR")
    expat(taken(), "")


def test_expat_backing_takes_control_with_a_guerrilla_where_a_base_could_go_too():
    # 3 against 3 in Oriente, the only Pop above 1 that Govt doesn't Control.
    expat("Oriente: 3 DR, 3 Police; Havana: 1 Police; Las Villas: 1 Police", "Oriente: +1 DR")


def test_expat_backing_keeps_out_of_another_factions_space():
    # The Base would bring 7 Guerrillas to Havana, but Govt Controls it (6.3.4).
    expat("Havana: 2 Police, 1 DR Base; Las Villas: 1 Police", "Oriente: +1 DR")
