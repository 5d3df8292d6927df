"""Hint and Review on the page."""

import json

from last_turn import LAST_TURN, thrown_away
from playwright.sync_api import expect

from cubalibre.app import Game, loads
from cubalibre.model import Faction


def test_a_hint_is_shown_and_played_unless_it_is_stale(user, games):
    games.mkdir(exist_ok=True)
    game = Game.create(games / "Hinted.json", start=loads(LAST_TURN), seed=1)
    user.open("/#play/Hinted")
    user.tap("Hint")
    expect(user.panel.locator(".advice[aria-pressed=true]")).to_contain_text("over 99%")
    game.answer("rally"), game.back()
    user.click("Play this")
    expect(user.page.locator("#side .alert")).to_contain_text("moved on since that hint")
    user.click("Hint", "Play this")
    assert Game.open(games / "Hinted.json").history()[-1].faction is Faction.SYNDICATE

    user.open("/#ask")
    user.paste(json.dumps(LAST_TURN))
    user.tap("Hint")
    expect(user.panel).to_contain_text("Hint for Syndicate")


def test_a_flagged_turn_is_tried_again_before_its_answer_is_seen(user, games):
    games.mkdir(exist_ok=True)
    thrown_away(path := games / "Lost.json")
    saved, answer = path.read_bytes(), user.page.locator(".advice")
    user.open("/#play/Lost")
    user.tap("Review")
    expect(user.sheet.locator("svg.chances")).to_be_visible()
    expect(user.sheet).to_contain_text("Played: Limited Construct in Oriente")
    user.click("Try it again")
    assert answer.count() == 0 and user.marked("changed") == []
    user.click("Pass")
    expect(user.panel).to_contain_text("Well found")
    assert answer.count() == 0
    user.click("Show the answer")
    expect(answer).to_contain_text("wins the game")
    assert path.read_bytes() == saved
