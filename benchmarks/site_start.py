"""The built site's size, and the CPU time that Chromium takes to its first answer. It needs Linux.

make site && python benchmarks/site_start.py [--runs 3]
"""

import argparse
import gzip
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright

SITE = Path(__file__).parents[1] / "build" / "site"
# Playwright's own waiting would be counted too.
UNTIL = """(words) => new Promise((done) => {
    const main = document.querySelector("main");
    const look = () => main.textContent.includes(words) && done();
    new MutationObserver(look).observe(main, {childList: true, subtree: true});
    look();
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def cpu() -> tuple[float, float]:
    """Of all the browser's processes, and of the worker's thread alone."""
    whole = worker = 0.0
    for process in psutil.Process().children(recursive=True):
        if "chrom" in process.name():
            whole += sum(process.cpu_times()[:2])
            for thread in process.threads():
                if Path(f"/proc/{thread.id}/comm").read_text("utf-8").startswith("DedicatedWorker"):
                    worker += thread.user_time + thread.system_time
    return whole, worker


def visit(page: Page, url: str) -> tuple[float, float, float]:
    start, _ = cpu()
    page.goto(url)
    page.evaluate(UNTIL, "Ask a bot")
    board, _ = cpu()
    page.evaluate("document.querySelector('#panel .primary').click()")
    page.evaluate(UNTIL, "Carry on from here")
    answer, worker = cpu()
    page.evaluate(UNTIL, "It works offline.")
    page.get_by_role("button", name="Edit").click()
    page.evaluate(UNTIL, "Ask a bot")
    return board - start, answer - start, worker


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    files = {file.name: file.read_bytes() for file in SITE.rglob("*.bin")}
    print(*(f"{name.partition('-')[0]} {len(data) / 1e6:.2f} MB" for name, data in files.items()), sep=", ")
    rest = [file.read_bytes() for file in SITE.rglob("*") if file.is_file() and file.name not in files]
    plain, gzipped = sum(map(len, rest)), sum(len(gzip.compress(file)) for file in rest)
    print(f"the rest {plain / 1e6:.2f} MB, or {gzipped / 1e6:.2f} gzipped")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(SITE)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    times: dict[str, list[tuple[float, float, float]]] = {"first visit": [], "later visit": []}
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-gpu", "--disable-software-rasterizer"]
        for _ in range(runs):
            path = shutil.which("chromium-headless-shell")
            with playwright.chromium.launch(executable_path=path, args=arguments) as browser:
                context = browser.new_context(viewport={"width": 820, "height": 1180})
                for found in times.values():
                    with context.new_page() as page:
                        page.wait_for_timeout(2000)  # for the last page's process to end
                        found.append(visit(page, f"http://127.0.0.1:{server.server_port}/"))
    for name, found in times.items():
        board, answer, worker = map(median, zip(*found, strict=True))
        print(f"{name}: board {board:.1f} s, answer {answer:.1f} s, of which the worker {worker:.1f} s")


if __name__ == "__main__":
    main()
