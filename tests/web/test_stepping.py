"""Stepping through a game on the page, and looking up its cards and charts."""

from playwright.sync_api import expect

from cubalibre.app import Game, loads


def test_a_save_is_stepped_through_and_a_step_leads_to_its_chart(user, tmp_path):
    start = loads("setup: standard\ncard: MAP\nSantiago de Cuba: -2 Police")
    game = Game.create(tmp_path / "game.json", seed=3, start=start)
    train = game.answer(0)
    game.enter("Aid: 0", "op", keep=True)
    user.open("/#ask")
    user.load(tmp_path / "game.json")
    expect(user.button("Next turn")).to_be_disabled()
    user.tap("Previous turn")
    expect(user.panel).to_contain_text("Refused.")
    user.tap("Previous turn")
    expect(user.panel.locator("h2")).to_have_text(train.summary)
    assert user.marked("changed")
    user.panel.get_by_text("Reasoning", exact=True).tap()
    user.wait()
    user.panel.get_by_role("button", name="All ").tap()
    user.wait()
    user.button("Look up Train? (8.8.2)").tap()
    expect(user.sheet.locator("[aria-current]")).to_contain_text("Train? (8.8.2)")
    user.sheet.get_by_label("Card", exact=True).select_option("El Che")
    expect(user.sheet).to_contain_text("Govt: Never plays it.")
    user.tap("Done", "Use the position before this turn")
    expect(user.panel.get_by_label("To act", exact=True)).to_have_value("Govt")
    user.tap("Look up a card")
    expect(user.sheet.locator("h2")).to_contain_text(train.card.label)
