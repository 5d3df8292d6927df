"""A bot's turn is legal for a player. A 1st Eligible needs none of the exceptions of 8.1."""

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from properties.dealing import examples
from strategies import positions

from cubalibre.app import dumps
from cubalibre.model import Faction
from cubalibre.solver import decide, verify


@pytest.mark.parametrize("faction", Faction, ids=str)
@examples(10)
@given(data=st.data(), cards=st.booleans(), seed=st.integers(0, 1000))
def test_a_bots_turn_is_legal_for_a_player(faction, cards, data, seed):
    before = data.draw(positions(to_act=faction, cards=cards, propaganda_played=0))  # no last card (2.3.9)
    end = decide(before, seed=seed, engine="hybrid")
    note(f"{dumps(before)}{end}")
    # Every seat changes hands, as the other bots' choices in this turn depend on who is a player.
    verdict = verify(before.replace(players=Faction), end.after.replace(players=Faction))
    assert verdict.allowed, verdict.reason
