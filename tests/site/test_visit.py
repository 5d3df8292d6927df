"""The site, as a player would use it. Python takes seconds to start, so each test goes a long way."""

import gzip
import json
import zipfile

from hosting import ROOT, SITE, ask
from playwright.sync_api import expect
from serving import CARD_13

from cubalibre.app import Game

CASES = ROOT / "tests" / "cases"
# As soon as the work reports progress. From outside the page, a tap could come too late on a fast machine.
CANCEL = """() => new MutationObserver((_, watch) => {
    const cancel = document.querySelector("#progress progress[value] + button:not([hidden])");
    if (cancel) cancel.click(), watch.disconnect();
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def test_a_first_visit_and_then_no_network(user, host):
    host.gate.clear()
    user.open(host.url)
    assert "6 Troops" in user.holds("Havana")  # the standard set-up, with no Python yet
    expect(user.progress).to_contain_text("Loading")
    user.button("Decide").tap()
    host.gate.set()
    expect(user.panel).to_contain_text("Govt: Sweep with Air Strike")
    expect(user.progress).to_be_hidden()

    user.tap("Edit")
    user.load(CARD_13)
    user.tap("Decide")
    expect(user.panel).to_contain_text("Govt: Garrison with Air Strike")  # as in the Playbook
    user.tap_space("Oriente")
    expect(user.sheet).to_contain_text("no Active Guerrilla or unguarded Base (4.2.2)")
    user.tap("Transport in Oriente", "Share this answer")
    link = user.sheet.get_by_label("Link").input_value()
    user.tap("Done")
    user.panel.get_by_text("Reasoning").tap()
    expect(user.panel).to_contain_text("hybrid engine")
    assert b'"optimum": 2' in zipfile.ZipFile(user.downloaded("Download the proof").path()).read(
        "proof/proof.json"
    )

    user.begin()
    user.click("Pass", "Rally")
    user.wait_until_kept()
    host.stop()
    user.page.context.new_cdp_session(user.page).send("Network.clearBrowserCache")
    user.page.context.set_offline(True)
    user.page.reload()
    expect(user.page.locator(".stand-in")).to_be_visible()
    user.space("Oriente").tap()  # while Python starts
    expect(user.panel).to_contain_text("Set 26July Resources from 10 to 9")
    user.wait()
    assert user.holds("Oriente").endswith("1 Underground 26July Guerrilla")
    user.click("Done")
    expect(user.panel.locator(".last h2")).to_have_text("26July: Rally")

    user.go("Check")  # a player's turn, for which HiGHS has not been needed until now
    user.load(CASES / "player" / "playbook-13-26july-attack.yaml")
    user.tap("Enter the turn", "Check it")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Allowed")

    own = user.page.evaluate("localStorage.cubalibre")
    assert link.startswith(f"{host.url}#share/")
    user.open(link)
    expect(user.sheet).to_contain_text("so Transport is never tried")
    expect(user.panel).to_contain_text("Govt: Garrison with Air Strike")
    assert (user.page.evaluate("localStorage.cubalibre"), ask(user, "games")) == (own, ["Game 1"])


def test_a_failed_download_is_told_and_long_work_can_be_cancelled(user, host):
    (pack,) = host.folder.glob("libraries-*")
    whole = pack.read_bytes()
    pack.unlink()
    user.open(host.url)
    expect(user.alert).to_contain_text("could not be downloaded")
    pack.write_bytes(whole)
    user.load(ROOT / "benchmarks" / "worst_cases" / "terror-everywhere.yaml")
    user.tap("Decide")
    title = user.panel.get_by_role("heading", level=2).inner_text()
    user.page.evaluate(CANCEL)
    user.tap("Ties and odds")
    expect(user.alert).to_contain_text("Cancelled.")
    expect(user.panel.locator(".flipper")).to_have_count(0)
    user.tap("Edit", "Decide")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text(title)


def test_a_save_goes_between_the_site_and_the_terminal(user, host, tmp_path):
    game = Game.create(
        file := tmp_path / "From home.json", players=["Govt", "26July", "DR", "Syndicate"], seed=1
    )
    game.answer("Pass")
    user.page.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (window.hasAsked = true)"
    )
    user.open(f"{host.url}index.html#play/")
    user.page.get_by_label("Save file").set_input_files(file)
    expect(user.panel).to_contain_text(game.question.prompt)
    user.wait()
    assert user.page.evaluate("window.hasAsked")
    user.click("Pass")
    download = user.downloaded("Download", "The saved game")
    game.answer("Pass")
    assert download.suggested_filename == "From home.json"
    assert Game.open(download.path()).position == game.position
    user.tap("Done")
    user.go("Games")
    user.click("Delete From home")
    user.begin("From home")
    ask(user, "game/rename", name="From home", to="New")
    ask(user, "game/restore", name="From home")
    assert (ask(user, "games"), ask(user, "games/deleted")) == (["From home", "New"], [])
    assert ask(user, "game/state", name="From home")["revision"] == game.revision

    tools = user.page.context.new_cdp_session(user.page)
    manifest = tools.send("Page.getAppManifest")
    assert not manifest["errors"]
    for icon in json.loads(manifest["data"])["icons"]:
        width = int.from_bytes((SITE / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    with user.page.expect_popup() as popup:
        user.page.get_by_role("link", name="Licences").click()
    for words in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "HiGHS", "pydantic_core", "PyYAML":
        expect(popup.value.locator("body")).to_contain_text(words, ignore_case=True)


def test_all_of_it_is_at_most_10_mb_compressed():
    files = [file.read_bytes() for file in SITE.rglob("*") if file.is_file()]
    assert sum(min(len(file), len(gzip.compress(file, 6))) for file in files) <= 10_000_000
