"""Wishes, on the Playbook's boards."""

from fractions import Fraction
from pathlib import Path

import pytest
from boards import TOWNS, board

from cubalibre.app import load_case
from cubalibre.model import InputError
from cubalibre.solver import decide
from cubalibre.solver.explain import why_not

CASES = Path(__file__).parent.parent / "cases" / "allowed"


def asked(name, wish, choose=(), **forced):
    before = load_case(CASES / f"playbook-{name}.yaml").before
    return why_not(decide(before, choose=choose, engine="hybrid", **forced), wish, engine="hybrid", **forced)


@pytest.mark.parametrize(
    ("name", "wish", "verdict", "rule"),
    [
        ("13-govt-garrison", "Garrison in Oriente", "illegal", "3.2.2"),
        ("13-govt-garrison", "Air Strike on DR in Oriente", "illegal", "4.2.2"),
        ("13-govt-garrison", "Rally", "illegal", "3.0"),
        ("13-govt-garrison", "air strike on DR in Camaguey Province", "beaten", "8.8.3"),
        ("13-govt-garrison", "why not Sweep in Oriente?", "beaten", "8.8.2"),
        ("13-govt-garrison", "Event", "beaten", "8.1"),
        ("13-govt-garrison", "Pass", "beaten", "8.1"),
        ("13-govt-garrison", "Air Strike on 26July", "chosen", None),
        ("01-govt-sweep", "Sweep in Oriente", "beaten", "8.8.4"),  # legal, but it would Activate nobody
        ("05-dr-event", "Event in Oriente", "beaten", "8.4.4"),  # room for 1 Base, not 2
        ("07-propaganda", "Civic Action in Havana", "illegal", "6.3.2"),
        ("07-propaganda", "Expat Backing in Oriente", "chosen", None),
    ],
)
def test_verdicts(name, wish, verdict, rule):
    answer = asked(name, wish)
    assert (answer.verdict, answer.rule) == (verdict, rule)


def test_a_tied_allocation_has_its_chance_and_its_plan():
    # The cubes are enough for Havana or for Santiago, and the Playbook rolls for which.
    answer = asked("13-govt-garrison", "Garrison in Santiago", ["Havana"])
    assert (answer.verdict, answer.step, answer.chance) == ("tied", "Garrison 2", Fraction(1, 2))
    assert "Santiago de Cuba +2 Police" in str(answer)
    assert answer.data()["chance"] == "1/2"


def test_a_forced_operation_is_honoured():
    assert asked("13-govt-garrison", "Sweep", operation="Sweep").verdict == "chosen"
    assert asked("13-govt-garrison", "Garrison", operation="Sweep").step == "Forced"


@pytest.mark.parametrize(
    "wish", ["", "Swep in Havana", "Camaguey", "Train on DR", "Pass in Havana", "x " * 99]
)
def test_an_unreadable_wish_shows_the_forms(wish):
    with pytest.raises(InputError, match="Air Strike on DR in Oriente"):
        asked("13-govt-garrison", wish)


def test_a_garrison_that_moves_no_cube_is_still_a_garrison():
    decision = decide(board("Govt", f"{TOWNS}; Cigar: 1 Police, 1 DR"), engine="hybrid")
    assert (decision.operation, decision.moves) == ("Garrison", [])
    assert why_not(decision, "Garrison", engine="hybrid").verdict == "chosen"
