"""26July's Terror and Kidnap (8.7.1)."""

from functools import partial

from boards import check

terror = partial(check, "M26", operation="Terror")
# Where Terror went, whatever the Kidnap.
where = partial(terror, only=["terror", "sabotage"])
PACT = {"capabilities": ["Pact of Caracas"]}
CALM = "Active Opposition, 1 M26"  # Terror here is only ever for a Kidnap


def ransoms(victim, most=6):
    return [f"{victim}: -{min(roll, most)}; M26: +{min(roll, most)}" for roll in range(1, 7)]


def test_terror_activates_marks_and_shifts_toward_active_opposition():
    spaces = "Pinar: Active Support, 2 M26; Matanzas: 1 M26; Oriente: Passive Opposition, 1 M26"
    done = "Activate 1 M26, +1 Terror"
    end = f"Pinar: {done}, Passive Support; Matanzas: {done}, Passive Opposition"
    idle = f"Sierra: {CALM}; La Habana: 3 Active M26"
    terror(f"{spaces}; {idle}", f"{end}; Oriente: {done}, Active Opposition", pays=3, both=True)


def test_the_kidnap_space_is_an_ec_then_a_city_then_a_casino():
    spaces = f"Pinar: {CALM}, 1 Casino"
    where(spaces, "Pinar: +1 Terror")
    spaces += f"; Santiago: {CALM}"
    where(spaces, "Santiago: +1 Terror")
    # A Sabotaged EC will do, and takes no second marker.
    terror(f"{spaces}; Cigar: 1 M26, Sabotage", "Cigar: Activate 1 M26", ignore=["resources"])


def test_the_kidnap_space_needs_more_guerrillas_than_police():
    other = f"Pinar: {CALM}, 1 Casino"
    where(f"{other}; Santiago: {CALM}, 1 Police", "Pinar: +1 Terror")
    where(f"{other}; Santiago: {CALM}, 1 Active M26, 1 Police, 5 Troops", "Santiago: +1 Terror")


def test_the_kidnap_space_needs_something_to_take():
    spaces = f"Pinar: {CALM}, 1 Casino; Santiago: {CALM}, 1 Troop"
    where(spaces, "Pinar: +1 Terror", resources={"Govt": 0})
    where(f"{spaces}, 1 Cash on Troops", "Santiago: +1 Terror", resources={"Govt": 0})
    spaces = f"Pinar: {CALM}, 1 Casino; Oriente: {CALM}, 1 Closed Casino; Matanzas: 1 M26"
    where(spaces, "Matanzas: +1 Terror", resources={"Syndicate": 0})
    where(spaces, "Matanzas: +1 Terror; Pinar: +1 Terror")


def test_guantanamo_makes_sierra_maestra_a_city_for_kidnap():
    spaces = f"Pinar: {CALM}, 1 Casino; Sierra: {CALM}"
    where(spaces, "Pinar: +1 Terror")
    end = "Sierra: Activate 1 M26, +1 Terror"
    terror(spaces, *ransoms("Govt"), also=end, pays=1, capabilities=["Guantánamo Bay"])


def test_every_unsabotaged_ec_is_free():
    spaces = "Cigar: 1 M26, 1 Police; Factory: 1 M26, 1 Police; Sugar: 1 M26, 1 Police, Sabotage"
    terror(spaces, "Cigar: Activate 1 M26, +Sabotage; Factory: Activate 1 M26, +Sabotage")


def test_resources_go_to_the_kidnap_then_support_or_neutral_then_opposition():
    spaces = (
        f"Santiago: {CALM}; Pinar: Active Support, 1 M26; Matanzas: 1 M26; Oriente: Passive Opposition, 1 M26"
    )
    first = partial(where, spaces, also="Santiago: +1 Terror")
    # The ransom comes too late to pay for more.
    first("", purse=1)
    first("Pinar: +1 Terror", "Matanzas: +1 Terror", purse=2)
    first("Pinar: +1 Terror; Matanzas: +1 Terror", purse=3)
    first("Pinar: +1 Terror; Matanzas: +1 Terror; Oriente: +1 Terror", purse=4)


def test_it_stops_before_a_free_ec_once_it_runs_dry():
    spaces = f"Santiago: {CALM}; Cigar: 1 M26, 1 Police"
    where(spaces, "Santiago: +1 Terror", purse=1)
    where(spaces, "Santiago: +1 Terror; Cigar: +Sabotage", purse=2)


def test_a_kidnap_stays_on_the_ec_picked_for_it():
    # In Havana it would close the Casino.
    check("M26", "Cigar: 1 M26; Havana: 1 M26, 1 Casino", "", only=["open_casinos"], both=True)


def test_the_last_marker_goes_to_an_ec_or_to_the_space_drawn_first():
    spaces = "Pinar: 1 M26; Matanzas: Passive Support, 1 M26"
    where(spaces, "Pinar: +1 Terror", "Matanzas: +1 Terror", available={"markers": 1})
    where(f"{spaces}; Cigar: 1 M26, 1 Police", "Cigar: +Sabotage", available={"markers": 1})


def test_with_no_markers_it_still_shifts_but_leaves_the_ecs():
    end = "Pinar: Activate 1 M26, Passive Opposition"
    terror("Pinar: 1 M26; Cigar: 1 M26, 1 Police", end, pays=1, available={"markers": 0})


def test_the_pact_bars_passive_opposition_even_for_a_kidnap():
    spaces = "Santiago: Passive Opposition, 1 M26; Oriente: Passive Opposition, 1 M26; Matanzas: 1 M26"
    where(spaces, "Matanzas: +1 Terror", **PACT)
    where(f"{spaces}; Havana: {CALM}", "Matanzas: +1 Terror; Havana: +1 Terror", **PACT)


def test_kidnap_takes_cash_first_in_any_terror_space():
    # Step 1 picks the EC, but Pinar is a Terror space too. The Cash goes on the Underground Guerrilla.
    spaces = "Cigar: 1 M26; Pinar: 2 M26, 1 Casino, 1 Syn, 1 Cash on Syn"
    end = "Cigar: Activate 1 M26, +Sabotage; Pinar: Activate 1 M26, +1 Terror, Passive Opposition"
    terror(spaces, f"{end}; Pinar: Close 1 Casino, -1 Cash on Syn, +1 Cash on Underground M26", pays=1)


def test_kidnap_cannot_take_the_cash_of_a_faction_that_is_no_target():
    # In a Province only the Syndicate is a target.
    spaces = f"Pinar: {CALM}, 1 Casino, 1 Troop, 1 Cash on Troops"
    terror(spaces, *ransoms("Syndicate"), also="Pinar: Activate 1 M26, +1 Terror, Close 1 Casino", pays=1)


def test_kidnap_takes_govts_resources_before_the_syndicates():
    kidnap = partial(terror, f"Havana: {CALM}, 2 Casinos", pays=1)
    end = "Havana: Activate 1 M26, +1 Terror, Close 1 Casino"
    kidnap(*ransoms("Govt"), also=end, both=True)
    kidnap(*ransoms("Govt", most=1), also=end, resources={"Govt": 1})
    kidnap(*ransoms("Syndicate"), also=end, resources={"Govt": 0})
    kidnap(*ransoms("Syndicate", most=1), also=end, resources={"Govt": 0, "Syndicate": 1})


def test_with_nothing_to_take_there_is_no_kidnap():
    end = "Havana: Activate 1 M26, +1 Terror, Passive Opposition"
    terror("Havana: 1 M26, 1 Casino", end, pays=1, resources={"Govt": 0, "Syndicate": 0})


def test_raul_rolls_a_1_or_2_again():
    # 1 and 2 each come only on the second roll, 2/6 x 1/6. The others have 1/6 more.
    chances = dict(zip(ransoms("Govt"), ["1/18"] * 2 + ["4/18"] * 4, strict=True))
    terror("Cigar: 1 M26", chances, only=["resources"], capabilities=["Raúl"])


def test_rauls_momentum_adds_twice_the_ransom_to_aid():
    # Govt has only 2.
    ends = {"aid: +2": "1/6", "aid: +4": "5/6"}
    terror("Cigar: 1 M26", ends, only=["aid"], momentum=["Raúl"], resources={"Govt": 2})


def test_the_kidnap_space_is_picked_before_the_other_ecs():
    # Step 1 takes the EC. Had step 2 taken it first, step 1 would add Havana.
    where(f"Cigar: 1 M26; Havana: {CALM}", "Cigar: +1 Sabotage")
