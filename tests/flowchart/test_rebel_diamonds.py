"""The diamonds and arrows of 26July (8.7) and DR (8.6)."""

import pytest
from boards import route

PACT = {"capabilities": ["Pact of Caracas"]}
BROKE = {"resources": {"Govt": 0, "Syndicate": 0}}


def m26(spaces="", available=5, bases=None, **keys):
    """Matanzas' Active Guerrillas can always March."""
    pools = {"m26_guerrillas": available} | ({} if bases is None else {"m26_bases": bases})
    return route("M26", f"Matanzas: 2 Active M26; {spaces}", available=pools, **keys)


def dr(spaces="", available=5, **keys):
    return route("DR", f"Matanzas: 2 Active DR; {spaces}", available={"dr_guerrillas": available}, **keys)


@pytest.mark.parametrize(
    ("spaces", "keys", "operation"),
    [
        ("Oriente: Active Support, 1 M26", {}, "Terror"),
        ("Oriente: 1 M26", PACT, "Terror"),
        ("Oriente: Passive Opposition, 1 M26", {}, "Terror"),
        ("Oriente: Active Opposition, 1 M26", {}, "March"),
        ("Cigar: 1 M26, 1 Police", {}, "Terror"),
        ("Cigar: 1 M26, 1 Police, Sabotage", {}, "March"),
        ("Cigar: 1 M26, Sabotage", {}, "Terror"),
        ("Cigar: 1 M26, Sabotage", BROKE, "March"),
        ("Santiago: Active Opposition, 1 M26", PACT, "Terror"),
        ("Oriente: Active Opposition, 1 M26, 1 Casino", {}, "Terror"),
        ("Sierra: Active Opposition, 1 M26", {"capabilities": ["Guantánamo Bay"]}, "Terror"),
        # Only the Pact is in the way, so it Rallies though the Rally diamond would say no.
        ("Oriente: Passive Opposition, 1 M26", PACT, "Rally"),
        ("Santiago: Passive Opposition, 1 M26", PACT, "Rally"),
        ("Oriente: Passive Opposition, 1 M26; Sierra: 1 M26", PACT, "Terror"),
    ],
)
def test_26july_uses_terror_if_it_could_kidnap_sabotage_or_shift(spaces, keys, operation):
    assert m26(spaces, **keys) == operation


def test_terror_comes_before_rally():
    assert m26("Oriente: 3 M26", available=6) == "Terror"
    assert dr("Oriente: Active Support, 1 DR", available=6) == "Terror"


@pytest.mark.parametrize(("bot", "rebel"), [(m26, "M26"), (dr, "DR")])
def test_rally_with_6_available_or_a_base_to_place(bot, rebel):
    assert bot(available=6) == "Rally"
    assert bot(available=5) == "March"
    assert bot(f"Oriente: 3 Active {rebel}", available=0) == "Rally"
    assert bot(f"Oriente: Active Support, 3 Active {rebel}") == "March"
    assert bot(f"Cigar: 3 Active {rebel}") == "March"
    assert bot(f"Oriente: 3 Active {rebel}, 2 {rebel} Bases") == "March"


@pytest.mark.parametrize(("bot", "rebel"), [(m26, "M26"), (dr, "DR")])
def test_a_base_that_going_underground_would_forestall_is_no_reason_to_rally(bot, rebel):
    hiding = f"Santiago: 3 Active {rebel}, 1 {rebel} Base, 1 Police"
    assert bot(hiding) == "March"
    assert bot(f"{hiding}; Oriente: 3 Active {rebel}", purse=1) == "March"
    assert bot(f"{hiding}; Oriente: 3 Active {rebel}", purse=2) == "Rally"


def test_26july_attacks_with_4_guerrillas_beside_a_govt_piece():
    assert m26("Oriente: 4 Active M26, 1 Police", bases=0) == "Attack"
    assert m26("Oriente: Active Opposition, 2 M26, 2 Active M26, 1 Govt Base", bases=0) == "Attack"
    assert m26("Cigar: 4 Active M26, 1 Troop") == "Attack"
    assert m26("Oriente: 3 Active M26, 1 Police", bases=0) == "March"
    assert m26("Oriente: 4 Active M26, 1 DR, 1 Cash on DR", bases=0) == "March"
    assert m26("Oriente: 4 Active M26, 1 Police") == "Rally"


def test_26julys_arrows_run_terror_rally_march_attack_pass():
    def arrow(spaces, available):
        return route("M26", spaces, operation="Terror", available={"m26_guerrillas": available})

    assert arrow("Oriente: 2 Active M26", 1) == "Rally"
    assert arrow("Oriente: 2 Active M26", 0) == "March"
    assert arrow("Oriente: Active Opposition, 1 M26, 1 Troop", 0) == "Attack"
    assert arrow("Oriente: Active Opposition, 1 M26", 0) == "Pass"


@pytest.mark.parametrize(
    ("spaces", "keys", "operation"),
    [
        ("Oriente: Active Support, 1 DR", PACT, "Terror"),
        ("Oriente: Active Opposition, 1 DR", {}, "Terror"),
        ("Oriente: Active Opposition, 1 DR", PACT, "March"),
        ("Oriente: Active Support, 1 Active DR", {}, "March"),
        ("Oriente: Passive Support, 1 DR; Pinar: Passive Opposition, 1 DR; Cigar: 1 DR", {}, "March"),
        ("Oriente: 1 DR, 1 Govt Base, 4 Troops", {}, "Terror"),
        ("Oriente: 1 DR, 1 Govt Base, 4 Troops, 1 Police", {}, "March"),
        ("Oriente: 1 DR, 1 Active DR, 1 Govt Base, 4 Troops, 1 Police", {}, "Terror"),
        ("Oriente: Passive Opposition, 1 DR, 1 Govt Base, 4 Troops", PACT, "March"),
        ("Oriente: 1 DR, 1 M26 Base, 4 Troops", {"players": ["26July"]}, "March"),
    ],
)
def test_dr_uses_terror_at_an_active_level_or_a_govt_base(spaces, keys, operation):
    assert dr(spaces, **keys) == operation


@pytest.mark.parametrize(
    ("spaces", "keys", "operation"),
    [
        ("Oriente: 1 DR, 1 Troop", {}, "Attack"),
        ("Oriente: 1 DR, 2 Troops", {}, "Attack"),
        # 1 against 1 is no Control, and the Guerrilla that Ambush would place is not counted.
        ("Oriente: 1 DR, 3 Troops", {}, "March"),
        ("Oriente: 1 DR, 1 DR Base, 3 Troops", {}, "Attack"),
        ("Oriente: 2 DR, 1 Troop", {}, "March"),
        ("Cigar: 1 DR, 1 Troop", {}, "March"),
        ("Oriente: 1 DR, 2 Casinos", {}, "Attack"),
        ("Oriente: 1 DR, 1 M26, 1 Troop", {}, "Attack"),
        ("Oriente: 1 DR, 1 M26, 1 Troop", PACT, "March"),
        ("Oriente: 2 DR, 1 M26, 1 Troop", PACT, "Attack"),
        # The diamond says yes, but 1 Active Guerrilla can neither Ambush nor Attack.
        ("Oriente: 1 Active DR, 1 Troop", {}, "March"),
        ("Oriente: 1 Active DR, 1 Troop; Pinar: 1 DR, 5 Troops", {}, "Attack"),
    ],
)
def test_dr_attacks_if_the_removals_would_give_it_control(spaces, keys, operation):
    assert dr(spaces, **keys) == operation


def test_dr_does_not_attack_where_it_has_only_a_base():
    # It Controls Oriente already, and can't Rally there.
    assert dr("Pinar: 1 DR Base, 1 M26; Oriente: Active Support, 5 Active DR, 1 Syn") == "March"


def test_dr_rallies_before_it_attacks():
    assert dr("Oriente: 1 DR, 1 Troop", available=6) == "Rally"


def test_drs_arrows_run_terror_rally_march_attack_pass():
    def arrow(spaces, available, operation="Terror"):
        return route("DR", spaces, operation=operation, available={"dr_guerrillas": available})

    assert arrow("Oriente: 2 Active DR", 1) == "Rally"
    assert arrow("Oriente: 2 Active DR", 0) == "March"
    assert arrow("Oriente: 1 DR, 5 Police", 0) == "Attack"
    assert arrow("Oriente: 1 DR", 0) == "Pass"
    assert arrow("Oriente: 1 DR", 1, "Attack") == "Pass"
