"""An allowed turn says how it went, a declared one is judged as that, and a reason leads to the slip."""

import json
from pathlib import Path

import pytest
from boards import board, changed
from click.testing import CliRunner
from slips import trials

from cubalibre.app import load_case
from cubalibre.app.cli import cli
from cubalibre.app.files import loads_played
from cubalibre.model import InputError
from cubalibre.solver import decide, verify

CASES = Path(__file__).parents[1] / "cases"
REASONS = CASES / "rules" / "reasons"
TOO_FAR = REASONS / "march-too-far-passes-as-rally.yaml"
SWEEP = CASES / "allowed" / "playbook-01-govt-sweep.yaml"  # with an Air Strike


def judged(faction, spaces, after, more="", before=""):
    start = f"players: [Govt, 26July, DR, Syndicate], to_act: {faction}, spaces: {{{spaces}}}, {before}"
    return verify(loads_played(f"before: {{{start}}}\nafter: {{{after}}}\n{more}"))


def declaring(path, keys):
    return verify(loads_played(f"{path.read_text(encoding='utf-8')}\n{keys}"))


def test_a_launder_is_among_the_steps():
    verdict = verify(load_case(REASONS / "launder-unnamed.yaml"))
    titles = [step.partition(":")[0] for step in verdict.how]
    assert (titles, verdict.caveats) == (["Sweep in Oriente", "Launder", "Free Assault in Oriente"], ())
    assert "Launder" in verdict.reason


def test_the_carrier_of_laundered_cash_can_be_taken_off_for_the_free_operation():
    # All 15 are on the map, so Havana's 6 new ones are the 3 of Matanzas and 3 of Las Villas (1.4.1).
    spaces = "Havana: 6 Police, 6 Active DR, 1 DR Base; Matanzas: 3 DR, 1 DR Cash; Las Villas: 6 DR"
    before = board("DR", spaces, players=["DR"], resources={"DR": 1})
    changes = "Matanzas: -1 DR Cash, -3 DR; Las Villas: -3 DR; Havana: -2 Police, +6 DR; DR: -1"
    verdict = verify(before, changed(before, changes))
    assert verdict.allowed and "Launder" in verdict.reason


def test_a_loophole_is_shown_as_plainly_as_the_verdict():
    text = CliRunner().invoke(cli, ["verify", str(TOO_FAR)]).stdout
    assert ": allowed, with caveats" in text
    (case,) = json.loads(CliRunner().invoke(cli, ["verify", str(TOO_FAR), "--json"]).stdout)["cases"]
    taken_off, idle = case["caveats"]
    assert "Matanzas off the map" in taken_off and "no effect" in idle and len(case["how"]) == 3


def test_a_piece_taken_off_for_want_of_any_other_is_no_caveat():
    verdict = verify(load_case(CASES / "player" / "playbook-11-26july-event.yaml"))
    assert "off the map" in verdict.how[0] and not verdict.caveats


def test_the_plainest_way_is_preferred():
    # A Rally would need the Guerrilla in Matanzas taken off, and is tried first.
    verdict = judged("DR", "Matanzas: 1 DR", "moves: [1 DR Matanzas -> Las Villas], DR Resources: -1")
    assert (verdict.decision.operation, verdict.caveats) == ("March", ())


@pytest.mark.parametrize(
    ("faction", "spaces", "after", "words"),
    [
        ("Govt", "", "Govt Resources: -2", "no effect"),
        ("DR", "", "Oriente: +1 DR, DR Resources: -3, Govt Resources: +2", "DR gives Govt 2 Resources"),
    ],
)
def test_caveats(faction, spaces, after, words):
    (caveat,) = judged(faction, spaces, after).caveats
    assert words in caveat


def test_a_sweep_that_spares_a_guerrilla_is_a_caveat():
    after = "moves: [2 Troops Havana -> La Habana], Govt Resources: -2"
    verdict = judged("Govt", "Havana: 2 Troops, La Habana: 1 DR", after, "operation: Sweep\nspecial: none")
    assert verdict.caveats == (
        "Govt leaves Guerrillas in La Habana Underground that it could Activate (3.1).",
    )


def test_a_declared_operation_is_judged_alone():
    verdict = verify(load_case(TOO_FAR), operation="march")
    assert (verdict.allowed, verdict.rule) == (False, "3.3.2")
    assert declaring(TOO_FAR, "operation: Rally\nspecial_activity: none").allowed


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("operation: Sweep\nspecial_activity: Air Strike", None),
        ("operation: Train", "the chart leads to Sweep"),
        ("operation: Event", "the chart leads to Sweep"),
        ("special_activity: none", "a bot takes one whenever it can"),
        ("special_activity: Transport", "Transport is never tried"),
        ("operation: Rally", "Govt has no Rally"),
    ],
)
def test_a_bots_turn_may_be_declared(keys, words):
    verdict = declaring(SWEEP, keys)
    assert verdict.allowed is (not words)
    assert not words or words in verdict.reason


def test_a_declared_special_activity_must_have_an_effect():
    # To turn one Guerrilla up and the other down would account for the 3 Resources.
    flips = (
        "Syndicate",
        "Oriente: '1 DR, 1 Active DR', Havana: 1 Police",
        "Syndicate Resources: -8, Havana: +1 Closed Casino",
    )
    assert judged(*flips).caveats == ("The Bribe has no effect (4.1).",)
    assert judged(*flips, "special_activity: Bribe").allowed is False
    strike = "Govt", "Havana: '1 Police, 1 DR'", "Havana: flip 1 DR, Govt Resources: -2"
    assert judged(*strike, "special_activity: Assault", "momentum: [Rolando Masferrer]").allowed is False
    assert judged(*strike, "special_activity: none", "momentum: [Rolando Masferrer]").allowed


@pytest.mark.parametrize(
    ("keys", "words"),
    [("operation: Swep", "Sweep"), ("operation: Event\nspecial_activity: Bribe", "only an Operation")],
)
def test_a_declaration_that_cannot_be_read(keys, words):
    with pytest.raises(InputError, match=words):
        declaring(SWEEP, keys)


@pytest.mark.parametrize(
    ("name", "rule", "words"),
    [
        ("air-strike-embargoed", "4.2.2", "no Air Strike while Embargoed"),
        ("claimed-win", "8.9", "a lone player never wins at a victory check"),
        ("event-on-an-ec", "5.1", "can't do this in an EC"),
        ("no-casino-available", "5.1.1", "no Casino is Available"),
        ("scores-for-a-reason", "8.5.2", "most Syndicate Guerrillas"),
        ("rally-stops-early", "8.7.2", "Oriente, which the record leaves out"),
    ],
)
def test_the_reason_leads_to_the_slip(name, rule, words):
    verdict = verify(load_case(REASONS / f"{name}.yaml"))
    assert (verdict.allowed, verdict.rule) == (False, rule)
    assert words in verdict.reason
    # With 1 Troop in a Mountain, the first could as well be an Assault that removes too many.
    assert verdict.guess is ("guess" in verdict.reason) is (name == "air-strike-embargoed")


def test_a_pick_of_targets_that_is_overruled_does_not_crash():
    assert [*trials(1188)][-1].verdict.reason


def test_a_share_of_the_seeded_slips():
    found = [[*trials(number)][-1] for number in range(0, 10, 2)]
    assert sum(trial.is_right for trial in found) >= 4


def test_a_base_is_told_in_its_own_space_though_that_was_paid_for_earlier():
    before = board("Govt", "Havana: 1 Police; Santiago: 3 Troops", players=["Govt"], card="Coup")
    after = changed(
        before, "Havana: +2 Police; Santiago: -3 Troops; Oriente: +1 Troop, +1 Govt Base; Govt: -4"
    )
    verdict = verify(before, after)
    assert (verdict.allowed, verdict.caveats) == (True, ())
    assert "Train in Oriente: pay 2; remove 2 Troops; place 1 Govt Base" in verdict.how


def test_an_attack_that_fails_was_still_meant():
    before = board("DR", "Havana: 2 Active DR, 1 Police", players=["DR"], card="Morgan")
    verdict = verify(before, changed(before, "DR: -1"))
    assert (verdict.decision.operation, verdict.caveats) == ("Attack", ())


@pytest.mark.parametrize("used", ["-2 Underground DR", "-1 Underground DR, -1 Active DR", "-2 Active DR"])
def test_the_last_expat_backing_may_build_with_any_two_guerrillas(used):
    before = board(None, "Oriente: 2 DR, 2 Active DR", players=["DR"], propaganda_played=3)
    untouched = decide(before, engine="hybrid").after
    assert verify(before, changed(untouched, f"Oriente: {used}, +1 DR Base")).allowed


@pytest.mark.parametrize(
    "placed", ["Havana: +2 M26; La Habana: +1 M26", "Cigar EC: +1 M26; Havana: +1 M26; Pinar: +1 M26"]
)
def test_an_event_that_takes_guerrillas_from_the_map_is_found_within_the_limit(placed):
    few = "; ".join(f"{space}: 1 M26" for space in ("Pinar", "Matanzas", "Las Villas", "Oriente", "Santiago"))
    before = board("26July", f"{few}; Sierra Maestra: 10 M26", players=["26July"], card="Come Comrades!")
    verdict = verify(before, changed(before, f"Sierra Maestra: -3 M26; {placed}"))
    assert (verdict.allowed, verdict.caveats) == (True, ())


def test_lanskys_moving_of_many_casinos_is_found_within_the_limit():
    spaces = "Pinar: 1 Closed Casino; La Habana: 2 Casinos; Havana: 2 Casinos; Las Villas: 1 Closed Casino"
    spaces += "; Camaguey City: 1 Casino; Santiago: 2 Casinos"
    before = board("Syndicate", spaces, players=["Syndicate"], card="Meyer Lansky")
    gone = "La Habana: -1 Casino; Havana: -2 Casinos; Camaguey City: -1 Casino; Santiago: -2 Casinos"
    come = "Las Villas: +1 Casino; Camaguey Province: +2 Casinos; Oriente: +2 Casinos"
    opened = "Pinar: Open 1 Casino; Las Villas: Open 1 Casino"
    assert verify(before, changed(before, f"{gone}; {come}; Sierra Maestra: +1 Casino; {opened}")).allowed
