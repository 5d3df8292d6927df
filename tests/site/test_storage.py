"""Nothing is applied twice, and nothing is lost unsaid."""

from hosting import Visitor, ask
from playwright.sync_api import expect

from cubalibre.app import Game

# The next request has read the storage, and reaches Python only at `release()`.
HOLD = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
        Worker.prototype.postMessage = post;
        window.release = () => this.postMessage(job);
    };
}"""


def summaries(user):
    return [line["summary"] for line in ask(user, "game/history", name="Game 1")[1:]]


def test_a_second_tab_cannot_apply_an_answer_twice(user, host):
    user.open(host.url)
    user.begin()
    other = Visitor(user.page.context.new_page())
    other.open(user.page.url)
    user.click("Pass")
    other.click("Pass")
    expect(other.alert).to_contain_text("nothing was done")
    expect(other.panel).to_contain_text("What does 26July do?")

    other.page.evaluate(HOLD)  # this time both answer at once
    other.button("Rally").click()
    expect(other.button("Cancel")).to_be_visible()
    user.click("Pass")
    other.page.evaluate("release()")
    expect(other.alert).to_contain_text("nothing was done")
    expect(other.panel).to_contain_text("What does DR do?")
    assert summaries(user) == ["Govt: Pass", "26July: Pass"]


def test_full_storage_is_told_and_the_game_can_be_downloaded(user, host):
    tools, origin = user.page.context.new_cdp_session(user.page), host.url.removesuffix("/some/folder/")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    user.open(host.url)
    user.begin()
    user.click("Pass")
    notice = user.page.locator("#unsaved")
    expect(notice).to_contain_text("storage is full")
    expect(user.page.locator("#offline")).to_contain_text("does not work offline")
    assert Game.open(user.downloaded("Download Game 1").path()).history()[-1].summary == "Govt: Pass"

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    user.click("Pass")
    expect(notice).to_be_hidden()
    user.reload()
    assert summaries(user) == ["Govt: Pass", "26July: Pass"]


def test_a_game_is_played_with_all_storage_blocked(user, host):
    user.page.add_init_script("""
        const get = () => { throw new DOMException("denied", "SecurityError") };
        for (const name of ["indexedDB", "localStorage", "caches"])
            Object.defineProperty(window, name, {get});
        Object.defineProperty(navigator, "serviceWorker", {get});
    """)
    user.open(f"{host.url}#play/")
    expect(user.page.locator("#unsaved")).to_contain_text("does not let cubalibre store games")
    user.begin()
    user.click("Pass")
    assert Game.open(user.downloaded("Download Game 1").path()).history()[-1].summary == "Govt: Pass"
