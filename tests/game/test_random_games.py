"""A share of the games of `benchmarks/random_players.py`, which makes the checks."""

import random

import pytest
from random_players import options_for, pick, play_game

from cubalibre.app import Game, load_record
from cubalibre.solver import verify


@pytest.mark.parametrize("seed", range(2))
def test_random_players_finish_and_resuming_changes_nothing(seed, tmp_path):
    assert len(play_game(seed, tmp_path / "game.json")) > 100


def test_verify_allows_the_exported_record_of_players_and_bots(tmp_path):
    rng, path = random.Random(1), tmp_path / "record.yaml"
    game = Game.create(**options_for(rng, 1))
    while question := game.question:
        game.answer(pick(rng, question))
    path.write_text(game.export("record"), encoding="utf-8")
    assert verify(load_record(path), engine="hybrid").allowed
