"""The workers, and the browser for the tests of the map and of the page."""

import gc
import os
import shutil

import pytest

# By default a tenth of the run goes to looking for cycles among thousands of collected tests.
gc.set_threshold(100_000, 20, 20)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test of the page spends much of its time waiting."""
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) + 1


# Not for the whole session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def chromium():
    # The headless shell starts a page in a fraction of the whole browser's time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        stop = pytest.fail if os.environ.get("CUBALIBRE_REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium, and `chromium` is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
        arguments += ["--disable-gpu", "--disable-software-rasterizer"]  # an emulated GPU is slow
        with playwright.chromium.launch(executable_path=path, args=arguments) as browser:
            yield browser
