"""Random legal players finish whole games. CUBALIBRE_GAMES=500 runs the full count."""

import os
import random

import pytest

from cubalibre.app import Game
from cubalibre.model import Card, Faction
from cubalibre.model.invariants import faults

GAMES = int(os.environ.get("CUBALIBRE_GAMES", 2))


def options_for(rng, seed):
    """Every other game has players in all four seats."""
    players = rng.sample(list(Faction), rng.randint(1, 3)) if seed % 2 else list(Faction)
    flags = ("variable_deployment", "short", "sudden_propaganda", "real_deck", "real_dice", "real_ties")
    pairs = ({Faction.M26, Faction.DR}, {Faction.GOVT, Faction.SYNDICATE})
    return {"players": players, "one_player": set(players) in pairs, "seed": seed} | {
        flag: rng.random() < 0.4 for flag in flags
    }


def pick(rng, question):
    """Any option, but leaning to the first, which ends a turn."""
    if question.kind == "card":
        return len(question.options) - 1 if rng.random() < 0.1 else rng.randrange(len(question.options))
    return (
        0 if question.options[0] == "Done" and rng.random() < 0.35 else rng.randrange(len(question.options))
    )


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_players_finish_and_resuming_changes_nothing(seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "game.json"
    game = Game.create(path, **options_for(rng, seed))
    while question := game.question:
        assert question.options
        assert len(set(question.options)) == len(question.options) == len(question.spaces)
        game.answer(pick(rng, question), question.revision)
        assert not faults(game.board)
        if rng.random() < 0.01 and game.revision < 300:
            resumed = Game.open(path)
            assert not resumed.notice
            assert (resumed.question, resumed.board) == (game.question, game.board)
            assert resumed.history() == game.history()
            game = resumed
    events = [card for card in game.position.played_cards if card is not Card.PROPAGANDA]
    assert len(events) == len(set(events))
    assert game.result.at_check or game.position.propaganda_played == 4
