"""What the bots would do next."""

import random
from fractions import Fraction

from game.sitting import answer, on_card, solo
from hypothesis import given, settings
from hypothesis import strategies as st
from random_players import pick

from cubalibre.app import Game
from cubalibre.app.game import preview
from cubalibre.app.game.preview_words import CUT_SHORT, preview_data
from cubalibre.model import Faction
from cubalibre.model.changes import distance


def first_plays(game):
    return {one.did: [play.summary for play in one.replies[0].plays] for one in game.preview()}


def test_an_operation_alone_denies_the_next_bot_the_event():
    game = solo(start=on_card("Armored Cars", "MAP"), players=["Govt"])
    event = ["26July: the Event, Armored Cars (unshaded)"]
    plays = first_plays(game)
    assert list(plays) == ["pass", "event", "op", "op+special"]
    assert plays["pass"] == plays["op+special"] == event  # 2.3.4
    assert event[0] not in plays["op"] + plays["event"]
    answer(game, "Train", "Place cubes in Havana", "2 Police")
    plays = first_plays(game)
    assert (list(plays), plays["op+special"]) == (["op", "op+special"], event)
    game.answer("Done")
    assert [game.answer(0).summary] == plays["op"]


def test_it_tells_nothing_of_the_deck_or_the_dice_and_uses_none_up():
    games = [solo(seed=seed) for seed in (1, 2)]
    for game in games:
        game.answer("Pass")
    assert games[0].preview() == games[1].preview()
    plain = solo(seed=1)
    plain.answer("Pass")
    assert games[0].answer(0) == plain.answer(0)


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(preview, "FIRST_STEPS", 1)
    [only] = solo(players=[]).preview()
    assert [reply["notes"] for reply in preview_data(only)["replies"]] == [[CUT_SHORT]]


def is_among(entry, previews):
    """None where no preview claims to know."""
    said = [one for one in previews if one.exact]
    replies = [reply for one in said for reply in one.replies if reply.card is entry.card]
    if not replies or not all(reply.complete and not reply.player_chooses for reply in replies):
        return None
    plays = [play for reply in replies for play in reply.plays if play.summary.startswith(entry.summary)]
    return any(not distance(way.after, entry.after) for play in plays for way in play.results)


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.sampled_from(Faction), st.booleans())
def test_what_a_bot_then_does_is_among_what_preview_said(seed, player, real_dice):
    rng, checked = random.Random(seed), 0
    game = Game.create(players=[player], seed=seed, real_dice=real_dice)
    while (question := game.question) and checked < 3:
        option = pick(rng, question)
        label, is_players = question.options[option], game.position.to_act is player
        # Before a player's last answer, or at any point of a bot's turn.
        if is_players and label not in ("Pass", "Done"):
            game.answer(option)
            continue
        previews = game.preview()[:1]
        for reply in previews[0].replies[:1]:
            assert not reply.complete or 0 < sum(play.chance for play in reply.plays) <= Fraction(1)
        entry = game.answer(option)
        if is_players:
            if not entry or not game.question or game.position.to_act is player:
                continue
            entry = None
        while not entry:
            entry = game.answer(pick(rng, game.question) if game.question.kind == "die" else 0)
        found = is_among(entry, previews)
        assert found is not False
        checked += bool(found)
    assert checked
