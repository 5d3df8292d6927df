import httpx
import pytest
from serving import PATIENCE, User, serving


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "games"


@pytest.fixture(scope="module")
def url(games):
    with serving(games) as address:
        yield address


@pytest.fixture(scope="module")
def client(url):
    with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as opened:
        yield opened


@pytest.fixture
def user(chromium, url):
    """On a tablet. A script error, a breach of the content policy or a request elsewhere fails the test."""
    faults = []
    with chromium.new_context(
        base_url=url, viewport={"width": 820, "height": 1180}, has_touch=True
    ) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: sent.url.startswith((url, "data:")) or faults.append(sent.url))
        context.on(
            "console",
            lambda said: said.type == "error" and "status of 4" not in said.text and faults.append(said.text),
        )
        yield User(context.new_page())
    assert not faults
