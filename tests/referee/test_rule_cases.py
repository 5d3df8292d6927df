"""Turns that hang on one rule, or on one reading of it, get their verdicts."""

from pathlib import Path

import pytest

from cubalibre.app import load_case, load_record
from cubalibre.solver import verify

RULES = Path(__file__).parents[1] / "cases" / "rules"
FILES = sorted([*RULES.glob("allowed/*.yaml"), *RULES.glob("refused/*.yaml")])

# Whether each is allowed by default, and the reading, if any, that turns that round.
READINGS = {
    "26july-could-build": (False, "rally-test=could"),
    "armored-cars-cantillo": (True, None),
    "armored-cars-coup": (True, None),
    "armored-cars-masferrer": (True, None),
    "assassinate-troop-over-police": (True, None),
    "bribe-smaller-stack": (False, "bribe-size=tie"),
    "cantillo-most-player-pieces": (True, None),
    "dr-march-one-origin": (False, "march-origins=largest-first"),
    "echeverria-second-eligible": (False, "echeverria-second=at-once"),
    "expat-ends-pact": (False, "pact-free-operation=ends"),
    "mafia-granted-bot-operates": (True, None),
    "mafia-terror-26july-lesser-space": (False, None),
    "manifesto-one-piece": (False, "manifesto-pieces=up-to-two"),
    "map-with-laundered-limop": (True, None),
    "morgan-exposed-on-the-way": (False, None),
    "morgan-hidden-on-the-way": (True, None),
    "morgan-one-step": (False, "morgan-advance=any-closer"),
    "redeploy-optional-to-havana": (False, "redeploy-havana=any"),
    "redeploy-troops-hold-after-reset": (False, "redeploy-control=after-reset"),
    "sweep-counts-active-guerrilla": (False, "activate-active=counts"),
    "syndicate-terror-helps-leader": (True, "syndicate-terror=no-leader"),
}


@pytest.mark.parametrize("engine", ["cp-sat", "hybrid"])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_file_gets_its_folders_verdict(file, engine):
    assert verify(load_case(file), engine=engine).allowed is (file.parent.name == "allowed")


@pytest.mark.parametrize("file", sorted(RULES.glob("readings/*.yaml")), ids=lambda file: file.stem)
def test_an_open_point_goes_by_its_ruling(file):
    allowed, other = READINGS[file.stem]
    played = (load_record if "\nturns:" in file.read_text(encoding="utf-8") else load_case)(file)
    assert verify(played, engine="hybrid").allowed is allowed
    if other:
        assert verify(played, rulings=dict([other.split("=")]), engine="hybrid").allowed is not allowed


def test_turismo_as_the_card_has_it():
    spared = load_case(RULES / "refused" / "turismo-spares-opposition.yaml")
    assert verify(spared, rulings={"turismo": "support-only"}).allowed is True
