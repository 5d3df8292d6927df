"""A real server on a free loopback port, and a user's hands on its page."""

import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from playwright.sync_api import expect

from cubalibre.app.cli.serve import listen
from cubalibre.app.web.guards import Access
from cubalibre.app.web.server import create_app

CARD_13 = Path(__file__).parents[1] / "examples" / "card-13.yaml"
# Govt, 26July, DR and Syndicate are asked in that order, and then comes a Propaganda Round.
OPENING = {"setup": "standard", "card": "Armored Cars", "next_card": "Propaganda"}
PATIENCE = 30  # seconds, for a busy machine


@contextmanager
def serving(games, token=None):
    """Yields the server's address."""
    server = uvicorn.Server(
        uvicorn.Config(create_app(games, Access(token=token), "hybrid"), log_level="error", ws="none")
    )
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


class User:
    """Each action waits until the page has done what was asked."""

    def __init__(self, page):
        self.page = page
        self.panel, self.sheet = page.locator("#panel"), page.locator("dialog")
        expect.set_options(timeout=1000 * PATIENCE)

    def wait(self):
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
            self.wait()

    def click(self, *names):
        """For moves in a game, where a test's taps come quickly enough to count as double."""
        for name in names:
            self.button(name).click()
            self.wait()

    def space(self, name):
        return self.page.locator(f'[data-space="{name}"]')

    def tap_space(self, name):
        self.space(name).tap()
        self.wait()

    def holds(self, name):
        return self.space(name).get_attribute("aria-label").partition(": ")[2]

    def pick(self, field, value):
        self.panel.get_by_label(field, exact=True).select_option(value)
        self.wait()

    def paste(self, text):
        self.tap("Load")
        self.page.get_by_label("Position or case as text").fill(text)
        self.tap("Load this text")

    def load(self, path):
        self.tap("Load")
        self.page.get_by_label("Position or case file").set_input_files(path)
        expect(self.sheet).to_be_hidden()
        self.wait()

    def marked(self, mark):
        return [space.get_attribute("data-space") for space in self.page.locator(f"[data-{mark}]").all()]
