"""The page, in Chromium, as a player would use it."""

import zipfile
from itertools import combinations

import pytest
from playwright.sync_api import expect
from serving import CARD_13, OPENING, User

from cubalibre.app import load

CASES = CARD_13.parents[1] / "tests" / "cases"


def test_a_position_is_built_by_tapping_and_decided(user):
    user.open("/")
    user.tap("Load", "Empty map")
    user.tap_space("Oriente")
    oriente = user.panel.get_by_role("region", name="Oriente")
    for name in "Passive Support", "More Underground 26July Guerrillas", "2 26July Bases", "1 DR Bases":
        oriente.get_by_role("button", name=name, exact=True).tap()
    user.tap("Done")
    expect(user.page.locator("#side").get_by_role("alert")).to_contain_text("a space holds 2 (1.4.2)")
    user.tap("Undo", "Done", "Tracks")
    user.sheet.get_by_label("26July Resources", exact=True).fill("0")
    user.page.keyboard.press("Tab")
    user.tap("Done")
    user.pick("To act", "26July")
    user.reload()
    assert user.holds("Oriente").endswith(
        "Support, 26July Control, 1 Underground 26July Guerrilla, 2 26July Bases"
    )
    user.tap("Decide")
    # With no card and no Resources the bot can only Pass, for 1 (2.3.3).
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("26July: Pass")
    expect(user.panel).to_contain_text("Set 26July Resources from 0 to 1")


def test_a_move_is_drawn_explained_and_questioned(user):
    user.open("/")
    user.load(CARD_13)
    with user.page.expect_download() as download:
        user.tap("Download")
    assert load(download.value.path()) == load(CARD_13)
    user.tap("Decide")
    # The Playbook's turn: cubes go to Havana, and the Air Strike falls on Pinar del Río.
    expect(user.panel).to_contain_text("Govt: Garrison with Air Strike")
    expect(user.page.get_by_role("img", name="La Habana -> Havana")).to_have_count(1)
    assert {"Havana", "Pinar del Río"} <= set(user.marked("changed"))
    user.tap_space("Oriente")  # its two Bases are guarded by an Underground Guerrilla
    expect(user.sheet).to_contain_text("no Active Guerrilla or unguarded Base (4.2.2)")
    user.tap("Transport in Oriente")
    expect(user.sheet).to_contain_text("so Transport is never tried")
    user.tap("Done", "Ties and odds")
    first = user.panel.locator(".todos").first.inner_text()
    user.tap("Next outcome")
    expect(user.panel.locator(".flipper")).to_contain_text("Chance 1/")
    assert user.panel.locator(".todos").first.inner_text() != first
    user.panel.get_by_text("Reasoning").tap()
    user.tap("Next step")
    expect(user.panel.locator(".steps > li")).to_have_count(2)
    user.panel.get_by_text("In brief").tap()
    expect(user.panel.locator(".brief")).to_contain_text("Garrison 2 (8.8.3)")
    with user.page.expect_download() as download:
        user.tap("Download the proof")
    assert b'"optimum": 2' in zipfile.ZipFile(download.value.path()).read("proof/proof.json")
    user.tap("Edit", "Rulings")
    user.sheet.locator("[aria-pressed=false]").first.tap()
    expect(user.page.locator("#notes")).to_contain_text("Rulings: ")


def test_a_wrong_turn_is_refused_with_the_nearest_allowed(user):
    user.open("/#check")
    user.load(CASES / "allowed" / "playbook-01-govt-sweep.yaml")
    user.tap("Enter the turn", "Check it")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Allowed")
    user.tap("Edit")
    user.tap_space("Oriente")
    user.tap("More Police", "Done")
    user.reload()
    user.tap("Check it")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Refused")
    expect(user.panel.locator(".todo")).to_have_text(["Remove 1 Police from Oriente"])
    user.tap("Show the nearest")
    assert "Police" not in user.holds("Oriente")


def test_a_turn_with_caveats_is_checked_as_what_was_meant(user):
    user.open("/#check")
    user.load(CASES / "rules" / "reasons" / "march-too-far-passes-as-rally.yaml")
    user.tap("Enter the turn", "Check it")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Allowed, with caveats")
    expect(user.panel).to_contain_text("off the map by its own choice")
    user.tap("March")
    expect(user.panel).to_contain_text("Not legal as March: Camagüey Province is too far from Matanzas")


def test_a_game_has_turns_propaganda_undo_and_reload(user):
    user.open("/")
    user.paste("{setup: standard, card: El Che, next_card: Propaganda}")  # 26July, then Govt
    user.page.get_by_role("link", name="Play").tap()
    user.page.get_by_label("Start from the position in Ask").check()
    user.click("Start the game", "Rally")
    # 26July may Rally in any City or Province without Support (3.3.1).
    assert user.marked("highlight") == [
        *("Matanzas", "Las Villas", "Camagüey Province", "Oriente", "Sierra Maestra", "Santiago de Cuba")
    ]
    user.tap_space("Havana")
    user.tap("Rally in Havana")
    expect(user.sheet).to_contain_text("26July cannot Rally at Support (3.3.1)")
    user.sheet.get_by_role("button", name="Done").tap()
    user.tap_space("Oriente")
    user.reload()
    assert user.holds("Oriente").endswith("1 Underground 26July Guerrilla")
    expect(user.panel).to_contain_text("Set 26July Resources from 10 to 9")
    user.click("Done", "Play it")
    expect(user.panel.locator(".last h2")).to_contain_text("Govt: ")
    before_the_round = user.page.locator("#strip").inner_text()
    user.click("Play it")
    while user.button("Back").is_enabled():  # the player declines Agitation
        user.click("Done")
    expect(user.panel.locator(".last h2")).to_have_text("Propaganda")
    # Total Support is 18 or less, so the Alliance drops (6.3.1).
    expect(user.page.locator(".tracks")).to_contain_text("Reluctant")
    user.click("All done", "Undo")
    expect(user.panel).to_contain_text("Set US Alliance from Reluctant to Firm")
    assert user.page.locator("#strip").inner_text() == before_the_round
    user.click("Redo", "History")
    user.sheet.get_by_role("button", name="26July: Rally").tap()
    expect(user.panel).to_contain_text("Place 1 Underground 26July Guerrilla in Oriente")


def test_neither_a_double_tap_nor_a_second_tab_answers_twice(user, client):
    client.post("/api/game/new", json={"name": "four", "players": ["Govt", "26July", "DR"], "start": OPENING})
    other = User(user.page.context.new_page())
    for tab in other, user:
        tab.open("/#play/four")
    user.button("Pass").dblclick(delay=60)
    user.wait()
    other.click("Pass")
    expect(other.page.locator("#side").get_by_role("alert")).to_contain_text("nothing was done")
    expect(other.panel).to_contain_text("What does 26July do?")
    assert [
        line["summary"] for line in client.post("/api/game/history", json={"name": "four"}).json()[1:]
    ] == ["Govt: Pass"]


def test_a_game_is_adjusted_and_a_turn_entered_by_hand(user, client):
    client.post("/api/game/new", json={"name": "hand", "players": ["Govt"], "start": OPENING})
    user.open("/#play/hand")
    user.click("Adjust")
    user.tap_space("Matanzas")
    user.tap("More Police", "Done", "Save")
    assert user.holds("Matanzas").endswith("1 Police")
    user.click("Enter by hand")
    user.page.get_by_label("Changes").fill("Havana: +4 Police\nGovt Resources: -2")  # Train, at Firm (3.2.1)
    user.click("Check it", "Keep it")
    expect(user.panel.locator(".last h2")).to_have_text("Govt: Train")
    assert "8 Police" in user.holds("Havana")


def test_a_player_leaves_a_faction_untargeted_and_shifts_cash_while_a_bot_waits(user, client):
    havana = "+1 Syndicate Guerrilla, +1 Cash on Police"
    start = {"setup": "standard", "card": "Coup", "spaces": {"Havana": havana}}
    client.post("/api/game/new", json={"name": "spare", "players": ["Govt"], "start": start})
    user.open("/#play/spare")
    user.click("Sweep", "Sweep in Havana", "Leave a Faction untargeted", "2 Underground DR Guerrillas")
    user.click("Done", "No", "First shift or give Govt's Cash", "Troop")
    assert "2 Active DR Guerrillas, 1 Underground Syndicate Guerrilla" in user.holds("Havana")
    assert user.holds("Havana").endswith("1 Cash on Troops")
    expect(user.button("Play it")).to_be_visible()


def test_the_keyboard_is_enough_and_text_stays_text(user):
    user.open("/")
    user.space("Pinar del Río").focus()
    for key in "Tab", "Enter", "Tab", "Tab", "Tab", "Enter":  # Cigar EC; 0, 1 and 2 Troops
        user.page.keyboard.press(key)
        user.wait()
    assert user.holds("Cigar EC") == "2 Troops"
    user.tap("Done")
    user.button("Tracks").press("Enter")
    user.wait()
    user.page.keyboard.press("Escape")
    expect(user.button("Tracks")).to_be_focused()
    user.paste("'<img src=x>': 1")
    expect(user.sheet.get_by_role("alert")).to_contain_text("<img src=x>")


MEASURE = """() => [...document.querySelectorAll(':is(header, #strip, #panel) :is(a, button, select)')]
    .filter(node => node.checkVisibility()).map(node => {
        const {left, top, right, bottom} = node.getBoundingClientRect();
        const spills = node.scrollWidth > node.clientWidth, part = node.closest('header, #strip, #panel').id;
        return {left, top, right, bottom, spills, part, name: node.innerText};
    })"""


@pytest.mark.parametrize("size", [(390, 844), (820, 1180), (1400, 900)], ids=str)
def test_controls_fit_and_the_map_is_readable(user, size):
    user.page.set_viewport_size({"width": size[0], "height": size[1]})
    user.open("/")
    user.load(CARD_13)
    controls = user.page.evaluate(MEASURE)
    assert len(controls) > 15
    for box in controls:
        assert 0 <= box["left"] < box["right"] <= size[0] and box["bottom"] - box["top"] >= 44, box
        assert not box["spills"], box
    for a, b in combinations(controls, 2):
        apart = a["right"] <= b["left"] + 1 or b["right"] <= a["left"] + 1 or a["bottom"] <= b["top"] + 1
        assert apart or a["part"] != b["part"], (a, b)
    # A tile is drawn 150 wide, with words of 14.
    assert 14 * user.space("Havana").bounding_box()["width"] / 150 >= 11
