"""`GameState`: a game that is listed, stepped, copied and pickled."""

import pickle
import random
import runpy
from pathlib import Path

import pytest
from game.sitting import Kept, on_card
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cubalibre.app import Game
from cubalibre.graph import Space
from cubalibre.model import Card, Faction, InputError, Move, Verb
from cubalibre.solver import GameState, simulate

RALLY = Move(Verb.OPERATION, "Rally")


def seen(state):
    return state.position, state.to_move, state.legal_moves(), state.result


def played_on(state, seed, steps):
    rng = random.Random(seed)
    for _ in range(steps):
        if moves := state.legal_moves():
            state.apply(rng.choice(moves))
    return state


def by_label(state, *labels):
    for label in labels:
        state.apply(next(move for move in state.legal_moves() if move.label == label))
    return state


def test_a_move_is_a_value_that_gives_its_label_and_space():
    state = GameState.new(["26July"], start=on_card())
    state.apply(RALLY)
    move = Move(Verb.RALLY, Space.ORIENTE)
    assert (str(move), move.space, state.to_move) == ("Rally in Oriente", Space.ORIENTE, Faction.M26)
    assert pickle.loads(pickle.dumps(move)) in set(state.legal_moves())
    state.apply(move)
    assert (state.position["Oriente"].m26_underground, state.position.resources[Faction.M26]) == (1, 9)


@pytest.mark.parametrize("move", [Move(Verb.RALLY, Space.HAVANA), RALLY, "Rally in Oriente", 0, None])
def test_an_illegal_move_changes_nothing(move):
    state = by_label(GameState.new(["26July"], start=on_card()), "Rally")
    before = seen(state)
    with pytest.raises(InputError, match="not a legal move"):
        state.apply(move)
    assert seen(state) == before


def test_with_no_players_a_new_game_is_played_to_its_end():
    state = GameState.new(start=on_card(propaganda_played=3))
    assert state.result and (state.to_move, state.legal_moves()) == (None, [])


def test_a_redealt_copy_knows_nothing_of_the_deck_or_the_dice():
    one, other = (
        by_label(GameState.new(["26July"], start=on_card(), seed=seed), "Attack") for seed in (1, 2)
    )
    assert seen(played_on(one.copy(), 0, 15)) != seen(played_on(other.copy(), 0, 15))
    assert seen(played_on(one.redealt(7), 0, 15)) == seen(played_on(other.redealt(7), 0, 15))
    # 1 Guerrilla hits on a 1 alone, and is then asked which cubes to remove (3.3.3).
    rolled = [by_label(one.redealt(seed), "Attack in Santiago de Cuba") for seed in range(120)]
    hits = [state for state in rolled if state.legal_moves()[0].verb is Verb.PIECES]
    assert 8 < len(hits) < 35
    # A die that has been rolled stays.
    assert all(seen(pickle.loads(pickle.dumps(hits[0].redealt(seed)))) == seen(hits[0]) for seed in range(9))


def test_a_redealt_deck_holds_the_cards_that_have_not_been_seen():
    state = played_on(GameState.new(["DR"], seed=3, short=True), 0, 25)
    position = state.position
    shown = [*position.played_cards, position.card, position.next_card]
    decks = {state.redealt(seed).table.deck for seed in range(10)}
    assert len(decks) == 10
    for cards in ([*shown, *deck] for deck in decks):
        assert (len(cards), len(set(cards))) == (44, 41)
        assert [place // 11 for place, card in enumerate(cards) if card is Card.PROPAGANDA] == [0, 1, 2, 3]


def test_simulate_plays_the_short_game():
    # Piles of 10 Events: with 8 played and 2 on show, the first is used up.
    start = on_card(played_cards=list(Card)[20:28])
    for game in simulate(2, start=start, short=True):
        assert game.error is None and len({turn.card for turn in game.turns}) <= 40 - 8
    with pytest.raises(InputError, match="each 11 cards"):
        simulate(1, start=on_card(played_cards=list(Card)[20:29]), short=True)


def test_the_example_player_finishes_its_game(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "look_ahead.py"), run_name="__main__")
    assert "For the player that is a" in capsys.readouterr().out


class Stepping(RuleBasedStateMachine):
    """`game` works each turn out afresh from its saved answers, so it shares no shortcut with `state`."""

    @initialize(players=st.sets(st.sampled_from(Faction), min_size=1), seed=st.integers(0, 999))
    def begin(self, players, seed):
        self.state, self.kept = GameState.new(players, seed=seed, short=True), Kept()
        self.game = Game.create(self.kept, players=players, seed=seed, short=True)
        self.left_behind = []
        self.let_bots_play()

    def let_bots_play(self):
        while self.game.question and self.game.question.kind == "go":
            self.game.answer(0)

    @precondition(lambda self: self.state.result is None)
    @rule(seed=st.integers(0, 999), steps=st.integers(1, 12))
    def step(self, seed, steps):
        rng = random.Random(seed)
        for _ in range(steps):
            if moves := self.state.legal_moves():
                index = rng.randrange(len(moves))
                self.state.apply(moves[index])
                self.game.answer(index)
                self.let_bots_play()

    @rule(seed=st.integers(0, 999), anew=st.booleans())
    def play_on_a_copy(self, seed, anew):
        played_on(self.state.redealt(seed) if anew else self.state.copy(), seed, 5)

    @rule()
    def go_on_with_a_copy(self):
        self.left_behind.append((self.state, seen(self.state)))
        self.state = self.state.copy()

    @rule()
    def pickled(self):
        self.state = pickle.loads(pickle.dumps(self.state))

    @rule()
    def reopened(self):
        self.game = Game.open(self.kept)
        assert not self.game.notice

    @invariant()
    def all_agree(self):
        state, question = self.state, self.game.question
        assert (state.position, state.result) == (self.game.board, self.game.result)
        assert [move.label for move in state.legal_moves()] == list(question.options if question else ())
        assert all(seen(old) == then for old, then in self.left_behind)


TestStepping = Stepping.TestCase
TestStepping.settings = settings(
    derandomize=True,
    max_examples=10,
    stateful_step_count=25,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
