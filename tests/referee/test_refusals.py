"""A refusal names the step, and says what the case's note says."""

from pathlib import Path

import pytest

from cubalibre.app import load_case
from cubalibre.model import Faction
from cubalibre.solver import Case, decide, verify
from cubalibre.solver.referee.blame.lapses import Lapse

CASES = Path(__file__).parent.parent / "cases"
REFUSED = {
    "01-air-strike-on-dr": ("Air Strike", "8.8.3", "then 26July, then DR"),
    "01-sweep-too-many-troops": ("Sweep 2", "8.8.4", "La Habana +4 Troops: no more Troops come"),
    "03-rally-at-active-support": ("Rally 3b", "3.3.1", "DR cannot Rally at Active Support"),
    "03-transport-to-oriente": ("Transport", "8.8.2", "3 Troops to Oriente meets none"),
    "05-one-base-only": ("Sierra Maestra Manifesto", "8.4.4", "Havana: place 2 DR Bases beats Oriente"),
    "07-civic-action-short": ("Civic Action", "8.8.6", "it has 3, where the best has 4"),
    "07-troops-uneven": (
        "Redeploy 2",
        "8.8.7",
        "4 in Camagüey City, where the best has 3 in Camagüey Province",
    ),
    "08-terror-against-pact": ("Terror 2", "5.3", "the Pact of Caracas bars DR"),
    "10-march-one-ec": ("March 1", "8.5.2", "it misses: Factory EC"),
    "11-civic-action-no-shift": ("Train 3", "8.8.2", "never pays only to lift Terror"),
    "12-march-empties-origin": ("March 2", "8.6.3", "its last DR Guerrilla"),
    "13-garrison-last-police": ("Garrison 2", "8.8.3", "last Police never moves"),
    "13-garrison-no-control": ("Garrison 2", "8.8.3", "it misses: Havana gets Control"),
}


def case(name):
    return load_case(next(CASES.glob(f"*/playbook-{name}.yaml")))


@pytest.mark.parametrize("file", sorted(CASES.glob("refused/*.yaml")), ids=lambda file: file.stem)
def test_the_reason_is_the_note(file):
    step, rule, words = REFUSED[file.stem.removeprefix("playbook-")]
    verdict = verify(load_case(file))
    assert (verdict.step, verdict.rule) == (step, rule)
    assert words in verdict.reason
    assert verify(verdict.nearest.before, verdict.nearest.after).allowed


def test_the_differences_lead_to_the_nearest_result():
    assert verify(case("01-sweep-too-many-troops")).differences == ("La Habana: -1 Troop", "Havana: +1 Troop")


@pytest.mark.parametrize(
    ("name", "forced", "step"),
    [
        ("01-dr-event", {"operation": "Rally"}, "Event?"),
        ("03-govt-train", {"operation": "Sweep"}, "Train?"),
        ("01-govt-sweep", {"operation": "Sweep", "special": "Transport"}, "Sweep's Special Activity"),
    ],
)
def test_a_wrong_box_blames_what_led_elsewhere(name, forced, step):
    before = case(name).before
    assert verify(before, decide(before, seed=0, engine="hybrid", **forced).after).step == step


def test_a_missing_air_strike():
    played = case("13-govt-garrison")
    after = played.after.replace(spaces={"Pinar del Río": {"m26_active": 1}})
    assert verify(played.before, after).step == "Air Strike"


def test_a_wrong_price():
    played = case("13-govt-garrison")
    verdict = verify(played.before, played.after.replace(resources={"Govt": 11}))
    assert verdict.step == "Price"
    assert "should end at 10, not 11" in verdict.reason  # Garrison costs 3 of 13 while Reluctant


@pytest.mark.parametrize("name", ["12-dr-march", "01-govt-sweep", "07-propaganda"])
@pytest.mark.parametrize("space", ["Havana", "Matanzas", "Las Villas", "Oriente"])
def test_a_stray_marker_is_pointed_out(name, space):
    # Every step is then tried with that space, barred or not, and none may crash or go on for ever.
    played = case(name)
    after = played.after.replace(spaces={space: {"terror": played.after[space].terror + 1}})
    verdict = verify(played.before, after)
    assert verdict.differences == (f"{space}: -1 Terror",)
    assert space in verdict.reason


def test_a_wrong_turn_order():
    played = case("01-dr-event")
    wrong = Case(
        played.before, played.after.evolve(first_eligible=Faction.M26), frozenset({"first_eligible"})
    )
    assert verify(wrong).differences == ("first_eligible should be DR, not 26July",)


def test_another_reading_is_named():
    # By population Havana always gets the cubes, so giving them to Santiago needs the default reading.
    before = case("13-govt-garrison").before
    santiago = decide(before, choose=["Santiago"], engine="hybrid").after
    verdict = verify(before, santiago, rulings={"garrison-shortfall": "population"})
    assert (verdict.allowed, verdict.readings) == (False, ("garrison-shortfall=tie",))


def test_an_allowed_turn_lists_its_draws():
    assert verify(case("09-26july-terror")).draws == ("Die, Kidnap from Govt: 5",)


def test_a_search_cut_short_refuses_nothing():
    assert verify(case("01-air-strike-on-dr"), limit=2).allowed is None


def test_a_fault_in_an_overruled_step_is_not_passed_over(monkeypatch):
    monkeypatch.setattr(Lapse, "top", lambda *_: {}["a fault"])
    with pytest.raises(KeyError, match="a fault"):
        str(verify(case("01-air-strike-on-dr")))
