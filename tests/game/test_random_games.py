"""A share of the games of `benchmarks/random_players.py`, which makes the checks."""

import pytest
from random_players import play_game


@pytest.mark.parametrize("seed", range(2))
def test_random_players_finish_and_resuming_changes_nothing(seed, tmp_path):
    assert len(play_game(seed, tmp_path / "game.json")) > 100
