"""The map on the page: the island's places, and a line of a list shown alone."""

from playwright.sync_api import expect
from serving import CARD_13, OPENING


def shown(user):
    """The tiles that have not faded, and the arrows."""
    return user.page.evaluate("""() => [
        [...document.querySelectorAll('.space:not(.faded *)')].map(tile => tile.dataset.space).sort(),
        [...document.querySelectorAll('.move')].map(arrow => arrow.ariaLabel),
    ]""")


def test_in_ask_a_line_is_shown_alone_at_every_size(user):
    user.open("/")
    user.load(CARD_13)
    user.tap("Decide")
    whole, line = shown(user), "Move 3 Troops from Pinar del Río to Havana"
    for width, height in (1400, 900), (820, 1180), (390, 844):
        user.page.set_viewport_size({"width": width, "height": height})
        expect(user.page.locator(".map.list")).to_have_count(int(width == 390))
        user.tap(line)
        assert shown(user) == [["Havana", "Pinar del Río"], ["From Pinar del Río to Havana"]]
        expect(user.button(line)).to_have_attribute("aria-pressed", "true")
        for name in "Havana", "Pinar del Río":
            expect(user.space(name)).to_be_in_viewport(ratio=0.6)
        user.tap("Show all")
        assert shown(user) == whole and len(whole[0]) == 13
    expect(user.panel.locator(":checked")).to_have_count(0)
    # On a phone the island only leads to a tile.
    user.page.locator('g[data-place="Santiago de Cuba"]').tap()
    expect(user.space("Santiago de Cuba")).to_be_in_viewport()
    expect(user.sheet).to_be_hidden()


def test_in_check_a_correction_is_shown_alone_by_keyboard(user):
    user.open("/#check")
    user.load(CARD_13.parents[1] / "tests" / "cases" / "refused" / "playbook-07-troops-uneven.yaml")
    user.tap("Enter the turn", "Check it")
    line = user.panel.locator(".on-map").first
    line.press("Enter")
    user.wait()
    tiles, _ = shown(user)
    assert tiles and all(name in line.inner_text() for name in tiles)
    expect(line).to_be_focused()
    line.press("Enter")
    user.wait()
    assert len(shown(user)[0]) == 13


def test_in_play_a_province_is_tapped_on_the_island_and_its_line_shown_alone(user, client):
    start = OPENING | {"card": "El Che"}
    client.post("/api/game/new", json={"name": "isle", "players": ["26July"], "start": start})
    user.open("/#play/isle")
    user.click("Rally")
    user.page.locator('g[data-place="Oriente"]').click()
    user.wait()
    user.tap("Place 1 Underground 26July Guerrilla in Oriente")
    assert shown(user) == [["Oriente"], []]
