"""The built site in a subfolder of a plain file server, and a visitor to it."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect
from serving import User

from cubalibre.app.web.api import Reply

ROOT = Path(__file__).parents[1]
SITE = ROOT / "build" / "site"
PATIENCE = 120  # seconds, for Python to start on a busy machine


class Host:
    """It sends Python only while `gate` is set."""

    def __init__(self, folder):
        self.folder = shutil.copytree(SITE, folder / "some" / "folder")
        self.gate = gate = threading.Event()
        gate.set()

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                if "/python-" in self.path:
                    gate.wait()
                super().do_GET()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
        self._server.socket.listen(100)
        self.url = f"http://127.0.0.1:{self._server.server_port}/some/folder/"
        threading.Thread(target=self._server.serve_forever).start()

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()


ASK = """async ([request, body]) => {
    const {api} = await import(new URL("api.js", document.querySelector('script[src$="main.js"]').src));
    return api(request, JSON.parse(body)).then(
        (data) => [200, JSON.stringify(data)],
        ({status, faults}) => [status, JSON.stringify({faults})],
    );
}"""


class Visitor(User):
    def __init__(self, page):
        super().__init__(page)
        expect.set_options(timeout=1000 * PATIENCE)
        self.progress, self.alert = page.locator("#progress"), page.locator("#side .alert")

    def reply(self, request, body):
        """As `Api.reply`, through the page's own worker and storage."""
        return Reply(*self.page.evaluate(ASK, [request, body.decode()]))

    def go(self, mode):
        self.page.get_by_role("link", name=mode, exact=True).click()
        expect(self.page.locator("nav [aria-current]")).to_have_text({"Games": "Play"}.get(mode, mode))
        self.wait()

    def begin(self, name="Game 1"):
        """A game in which people are to act, and Govt is first."""
        start = {"setup": "standard", "card": "Armored Cars", "next_card": "Propaganda"}
        ask(self, "game/new", name=name, players=["Govt", "26July", "DR"], start=start)
        self.page.evaluate("(name) => { location.hash = `#play/${name}` }", name)
        expect(self.panel).to_contain_text("What does Govt do?")
        self.wait()

    def downloaded(self, *names):
        with self.page.expect_download() as download:
            self.tap(*names)
        return download.value

    def wait_until_kept(self):
        expect(self.page.locator("#offline")).to_have_text("It works offline.")


def ask(api, request, **body):
    reply = api.reply(request, json.dumps(body).encode())
    assert reply.status == 200, reply.text
    return json.loads(reply.text)
