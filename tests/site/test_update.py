import json

from playwright.sync_api import expect


def publish_another(folder):
    """The same site under new names, as a build after any change to the page would have them."""
    (page,) = folder.glob("page-*")
    version = json.loads((folder / "release.json").read_text("utf-8"))["version"]
    for file in folder / "index.html", folder / "release.json":
        file.write_text(
            file.read_text("utf-8").replace(page.name, "page-new").replace(version, "new"), "utf-8"
        )
    return page.rename(folder / "page-new")


def test_an_update_arrives_whole_and_never_in_mid_turn(user, host):
    def runs_the_new():
        return user.page.locator('script[src^="page-new/"]').count() > 0

    def look():
        with user.page.expect_response("**/release.json"):
            user.page.evaluate("dispatchEvent(new Event('online'))")

    user.open(host.url)
    user.begin()
    user.wait_until_kept()
    script = publish_another(host.folder) / "web" / "static" / "play.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:100])
    with user.page.expect_console_message(lambda said: "No release was fetched" in said.text):
        look()
    expect(user.button("Update")).to_be_hidden()

    script.write_bytes(whole)
    look()
    expect(user.button("Update")).to_be_visible()
    user.click("Pass", "Rally")
    expect(user.button("Update")).to_be_hidden()

    user.open(host.url)  # as from a home screen, which opens Ask
    assert not runs_the_new()
    user.tap("Update")
    expect(user.alert).to_contain_text("Finish or undo the open turn in Game 1")
    user.go("Play")
    user.tap_space("Oriente")
    user.click("Done")
    host.stop()
    with user.page.expect_navigation():
        user.button("Update").tap()
    assert runs_the_new()
    expect(user.panel.locator(".last h2")).to_have_text("26July: Rally")
