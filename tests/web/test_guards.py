"""Who is turned away, and that the server keeps to its folder."""

import httpx
import pytest
from serving import serving

from cubalibre.app import Game
from cubalibre.app.web.api import MAX_BODY

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("host", ["other.example", "localhost.example", "127.0.0.1@x", "127.0.0.2", ""])
def test_a_foreign_host_is_refused(client, host):
    assert client.post("/api/games", json={}, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("host", ["localhost:8026", "LOCALHOST", "[::1]:8026"])
def test_loopback_has_several_names(client, host):
    assert client.post("/api/games", json={}, headers={"Host": host}).status_code == 200


def test_only_the_servers_own_page_may_call_it(client, url, games):
    for origin in "http://other.example", "null", "http://127.0.0.1:1", url.replace("http", "https"):
        assert client.post("/api/game/new", json={"name": "x"}, headers={"Origin": origin}).status_code == 403
    assert not (games / "x.json").exists()
    assert client.post("/api/game/new", json={"name": "x"}, headers={"Origin": url}).status_code == 200


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_has_a_cap(client, chunked):
    def post(size):
        body = b'{"position": {"aid": 1}}'.ljust(size)
        return client.post(
            "/api/write", content=iter([body[:99], body[99:]]) if chunked else body, headers=JSON
        )

    assert post(MAX_BODY).status_code == 200
    assert post(MAX_BODY + 1).status_code == 413


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/games", "/nothing"])
def test_every_response_has_the_content_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_token_guards_everything(tmp_path):
    with serving(tmp_path, "sesame") as url, httpx.Client(base_url=url, trust_env=False) as client:
        for path in "/", "/static/main.js", "/api/games", "/?token=wrong", "/?token=é":
            assert client.get(path).status_code == 401
        assert (
            client.post("/api/games", json={}, headers={"Authorization": "Bearer sesame"}).status_code == 200
        )
        assert client.get("/?token=sesame", headers={"Host": "other.example"}).status_code == 403
        welcome = client.get("/?token=sesame")
        assert (welcome.status_code, welcome.headers["Location"]) == (303, "/")
        assert "HttpOnly" in welcome.headers["Set-Cookie"]
        assert client.post("/api/games", json={}).status_code == 200


@pytest.mark.parametrize(
    "name", ["Che's war #2", "26/7: ¿qué?", "../out", "a\\b", ".hidden", "NUL", "<b>", "50% %2F", "🎲" * 60]
)
def test_a_game_has_any_name_and_that_is_no_path(client, games, name):
    before = set(games.parent.rglob("*"))
    assert client.post("/api/game/new", json={"name": name}).json()["name"] == name
    assert name in client.post("/api/games", json={}).json()
    (file,) = set(games.parent.rglob("*.json")) - before
    assert file.parent == games and file.stem != "NUL" and not set(file.name) & set('<>:"\\|?*')


@pytest.mark.parametrize("name", ["", " ", "a\n", "a\0", "x" * 61])
def test_what_cannot_name_a_game(client, games, name):
    before = set(games.parent.rglob("*"))
    response = client.post("/api/game/new", json={"name": name})
    assert response.status_code == 422
    assert "cannot name a game" in response.json()["faults"][0]
    assert set(games.parent.rglob("*")) == before


def test_a_link_out_of_the_folder_is_not_followed(client, games, tmp_path):
    Game.create(tmp_path / "outside.json")
    games.mkdir(exist_ok=True)
    (games / "link.json").symlink_to(tmp_path / "outside.json")
    (games / "dangling.json").symlink_to(tmp_path / "new.json")
    assert "link" not in client.post("/api/games", json={}).json()
    assert client.post("/api/game/state", json={"name": "link"}).status_code == 422
    assert client.post("/api/game/new", json={"name": "dangling"}).status_code == 422
    assert not (tmp_path / "new.json").exists()
    assert client.get("/static/%2e%2e/guards.py").status_code == 404


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b"\xff", b'{"position": {"\\ud800": 1}}', b'{"position": {"aid": NaN}}', b"[" * 9000],
    ids=["cut", "list", "binary", "surrogate", "nan", "deep"],
)
def test_a_bad_body_is_told_in_words(client, body):
    response = client.post("/api/decide", content=body, headers=JSON)
    assert response.status_code in (413, 422)
    assert response.json()["faults"]
