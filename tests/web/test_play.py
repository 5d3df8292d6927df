"""Play on the page: the one list, and the saved games."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from serving import OPENING, PATIENCE

from cubalibre.app import Game
from cubalibre.app.web.api import Api
from cubalibre.app.web.folder import Folder

ENTRY = "Oriente: +1 DR Guerrilla; DR Resources: -1"
# The DR bot's Terror in Havana, whose Population is 6 (3.3.4), ends the card (2.3.7).
TERROR = [
    "Flip 1 DR Guerrilla Active in Havana",
    "Place 1 Terror in Havana",
    "Shift Havana from Active Support to Passive Support",
    "Set DR Resources from 5 to 4",
    "Set Total Support to 10",
]
CARD_ENDS = [
    "Set Govt's cylinder to Ineligible",
    "Set 26July's cylinder to Eligible",
    "Set DR's cylinder to Ineligible",
    "Set the current card to Guantánamo Bay",
]
BACK = [
    "Flip 1 DR Guerrilla Underground in Havana",
    "Remove 1 Terror from Havana",
    "Shift Havana from Passive Support to Active Support",
    "Set DR Resources from 4 to 5",
    "Set Total Support to 16",
    "Set Govt's cylinder to 1st Event",
    "Set 26July's cylinder to Pass",
    "Set DR's cylinder to Eligible",
    "Set the current card to Armored Cars",
    "Set the next card to Guantánamo Bay",
]
TAKEN_BACK = "Remove 1 Underground DR Guerrilla from Oriente"


def left(user):
    return user.panel.locator(".to-do .todo:not(:has(:checked))").all_inner_texts()


def enter(user, text):
    user.click("Enter by hand")
    user.page.get_by_label("Changes").fill(text)


@pytest.fixture
def rows(user, games):
    """Opens a fresh copy of a game in which DR is next, and whose table is in step."""
    games.mkdir(exist_ok=True)
    game = Game.create(players=["26July"], real_deck=True, real_dice=True, seed=1)
    for label in "Armored Cars", "Guantánamo Bay", "Play it", "Pass":
        game.answer(label)
    game.tick()

    def row(name):
        game.save_as(games / f"{name}.json")
        user.open(f"/#play/{name}")
        assert not left(user)

    return row


def test_going_back_lists_all_that_the_table_lacks(user, rows):
    rows("undo")
    user.click("Play it")
    assert left(user) == TERROR + CARD_ENDS
    user.click("All done", "Undo")
    user.reload()
    assert left(user) == BACK
    user.click("Undo")
    assert set(left(user)) == {*BACK, "Set 26July Resources from 11 to 10"} - {
        "Set 26July's cylinder to Pass"
    }
    user.click("Redo", "All done", "Redo", "9 Coup")
    assert left(user) == TERROR + CARD_ENDS

    rows("unticked")
    user.click("Play it", "Undo")
    assert not left(user)
    user.click("I had done them")
    assert left(user) == BACK


def test_a_tick_stays(user, rows):
    rows("tick")
    user.click("Play it")
    first, *rest = left(user)
    box = user.page.get_by_role("checkbox", name=first)
    box.tap()
    user.wait()
    for step in user.reload, lambda: user.click("Adjust", "Cancel"), lambda: user.click("9 Coup"):
        step()
        expect(box).to_be_checked()
        assert left(user) == rest
    box.tap()
    user.wait()
    user.reload()
    assert left(user) == [first, *rest]


def test_the_list_starts_from_a_turn_entered_by_hand(user, rows):
    rows("own")
    enter(user, "\n".join(TERROR))
    user.click("Check it", "Keep it")
    assert left(user) == CARD_ENDS

    rows("nearest")
    enter(user, ENTRY)
    user.click("Cancel")
    assert left(user)[:3] == [TAKEN_BACK, "Set DR Resources from 4 to 5", "Set Oriente to Uncontrolled"]
    user.click("Go on entering")
    field = user.page.get_by_label("Changes")
    assert "Place 1 Underground DR Guerrilla in Oriente" in field.input_value()
    with user.page.expect_response("**/game/draft"):
        field.fill(f"{ENTRY}; Aid: 3")
    user.reload()
    assert "Set Aid from 3 to 15" in left(user)
    user.click("Go on entering")
    assert "Set Aid from 15 to 3" in field.input_value()
    field.fill(ENTRY)
    user.click("Check it", "Take the nearest")
    assert {*TERROR[:3], TAKEN_BACK, *CARD_ENDS} < set(left(user))
    assert not any("DR Resources" in line for line in left(user))  # it has paid already


def test_phases_standings_costs_and_a_card_that_nobody_may_play(user, client):
    start = OPENING | {
        "next_card": "Coup",
        "to_act": "Govt",
        "ineligible_next": ["26July", "DR", "Syndicate"],
    }
    client.post("/api/game/new", json={"name": "out", "players": ["Govt"], "start": start, "seed": 1})
    user.open("/#play/out")
    for words in "not in Camagüey City or Santiago de Cuba", "Resources 15 of 31: 16 short", "from Resources":
        expect(user.page.locator("#strip")).to_contain_text(words)
    user.click("Sweep")
    expect(user.button("Sweep in Havana")).to_have_attribute("data-cost", "costs 2")  # at Firm (3.2)
    user.click("Sweep in Havana", "Done")
    expect(user.panel).to_contain_text("On Coup nobody is Eligible")
    user.click("History")
    expect(user.sheet).to_contain_text("On Coup nobody is Eligible")

    client.post(
        "/api/game/new",
        json={"name": "round", "start": OPENING | {"card": "Propaganda", "next_card": "Coup"}},
    )
    user.open("/#play/round")
    user.click("Play it")
    titles = [title.split(" (")[0] for title in user.panel.locator(".to-do h3").all_inner_texts()]
    assert titles[:5] == ["Victory check", "Resources", "Support", "Redeploy", "Reset"]
    expect(user.panel).to_contain_text("Nobody passes it")
    expect(user.panel).to_contain_text("Govt earns 23: 15 for Aid and 8 for the unSabotaged ECs")


def test_what_to_do_now_comes_first_at_every_size(user, rows):
    rows("sizes")
    user.click("Play it")
    sizes = (390, 844), (820, 1180), (1400, 900)
    for width, height in sizes:
        user.page.set_viewport_size({"width": width, "height": height})
        for seen in user.button("All done"), *user.panel.locator(".todo").all()[:3]:
            expect(seen).to_be_in_viewport(ratio=1)
    user.click("All done")
    for width, height in sizes:
        user.page.set_viewport_size({"width": width, "height": height})
        expect(user.page.get_by_label("Find a card")).to_be_in_viewport(ratio=1)


def test_a_game_is_renamed_deleted_and_restored(user, client, games):
    for name in "Old", "Other":
        client.post("/api/game/new", json={"name": name})
    saved = (games / "Old.json").read_bytes()
    user.open("/#play/")
    user.click("Rename Old")
    for name in "Other", "New":
        user.sheet.get_by_role("textbox").fill(name)
        user.page.keyboard.press("Enter")
        user.wait()
        assert ("already" in user.sheet.text_content()) == (name == "Other")
    user.click("Delete New")
    expect(user.page.get_by_role("link", name="New")).to_have_count(0)
    user.click("Undo", "Delete New")
    user.reload()
    user.page.get_by_text("Deleted games").click()
    user.click("Restore New")
    assert (games / "New.json").read_bytes() == saved and not (games / "Old.json").exists()


def ask(api, request, **body):
    reply = api.reply(request, json.dumps(body).encode())
    assert reply.status == 200, reply.text
    return json.loads(reply.text)


def test_the_current_folders_games_are_listed_too(tmp_path):
    here, data = tmp_path / "games", tmp_path / "data"
    here.mkdir()
    api = Api(Folder(data, {"games/": here, "./": tmp_path}), "hybrid")
    ask(api, "game/new", name="One", players=["DR"])
    Game.create(here / "One.json", players=["Govt"])
    shutil.copy(here / "One.json", tmp_path / "Two.json")
    (tmp_path / "package.json").write_text("{}")
    assert set(ask(api, "games")) == {"One", "games/One", "Two"}
    assert ask(api, "game/state", name="games/One")["position"]["players"] == ["Govt"]
    ask(api, "game/rename", name="games/One", to="Three")
    assert (here / "Three.json").exists() and (data / "One.json").exists()


def test_a_slow_request_holds_up_only_its_own_game(tmp_path, monkeypatch):
    api, begun, freed = Api(Folder(tmp_path), "hybrid"), threading.Event(), threading.Event()
    for name in "slow", "quick":
        ask(api, "game/new", name=name)
    monkeypatch.setattr(Game, "preview", lambda game: begun.set() or [None] * (not freed.wait(PATIENCE)))
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(ask, api, "game/preview", name="slow")
        assert begun.wait(PATIENCE)
        ask(api, "game/state", name="quick")
        assert not slow.done()
        freed.set()


def test_an_earlier_turn_is_amended_by_its_answers_or_by_hand(user, rows):
    def amend():
        user.click("History")
        user.sheet.get_by_label("Show what touched").select_option("26July")
        user.wait()
        user.sheet.get_by_role("button", name="26July: Pass").click()
        user.wait()
        user.click("Amend")

    rows("amend")
    amend()
    user.click("Rally", "Rally in Oriente", "Done", "Amend")
    placed = "Place 1 Underground 26July Guerrilla in Oriente"
    assert placed in left(user)
    expect(user.panel).to_contain_text("It was: 26July: Pass")
    user.click("Undo")
    assert not left(user)
    amend()
    enter(user, "Oriente: +1 26July Guerrilla; 26July Resources: -1")
    user.click("Check it", "Amend")
    assert placed in left(user)
