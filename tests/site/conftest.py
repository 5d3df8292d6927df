import pytest
from hosting import Host, Visitor


@pytest.fixture
def user(chromium, host):
    """On a tablet. A script error, a breach of the content policy or a request elsewhere fails the test."""
    faults = []
    ours = (host.url, "data:", "blob:")
    with chromium.new_context(viewport={"width": 820, "height": 1180}, has_touch=True) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        unreachable = ("Failed to load resource", "Failed to find a valid digest", "Fetch API cannot load")
        context.on(
            "console",
            lambda said: (
                said.type != "error" or said.text.startswith(unreachable) or faults.append(said.text)
            ),
        )
        yield Visitor(context.new_page())
    assert not faults


@pytest.fixture
def host(tmp_path):
    yield (started := Host(tmp_path))
    started.stop()
