"""The JSON API."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import httpx
import pytest
from serving import CARD_13, OPENING, serving

from cubalibre.app import Game, load, loads
from cubalibre.app.files import to_data


@pytest.fixture
def post(client):
    def posted(path, **body):
        response = client.post(f"/api/{path}", json=body)
        assert response.is_success, response.text
        return response.json()

    return posted


def test_a_file_in_any_encoding_comes_back_the_same(post):
    content = base64.b64encode(CARD_13.read_text("utf-8").encode("utf-16")).decode()
    position = post("read", content=content)["position"]
    assert loads(post("write", position=position)["text"]) == load(CARD_13)


def test_all_of_a_positions_faults_are_listed(client):
    position = {"crad": 1, "spaces": {"Oriente": {"dr_bases": 3}}}
    faults = client.post("/api/board", json={"position": position}).json()["faults"]
    assert [("did you mean card" in fault, "1.4.2" in fault) for fault in faults] == [
        (True, False),
        (False, True),
    ]


def test_every_outcome_has_its_odds_and_passes_the_check(post):
    position = to_data(load(CARD_13))
    odds = post("odds", position=position)
    assert sum(Fraction(chance["fraction"]) for chance in odds["outcomes"]) == 1
    drawn = post("decide", position=position)
    assert drawn["title"] == "Govt: Garrison with Air Strike"  # as in the Playbook
    assert post("decide", position=position, outcome=odds["index"])["after"] == drawn["after"]
    assert post("verify", position=position, changes=json.dumps(drawn["after"]))["allowed"]


def test_an_answer_sent_many_times_at_once_counts_once(client, post):
    state = post("game/new", name="twice", players=["Govt", "26July"], start=OPENING)
    answer = {"name": "twice", "revision": state["revision"], "option": 0}
    assert state["question"]["options"][0]["label"] == "Pass"
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: client.post("/api/game/answer", json=answer), range(4))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    # Govt's Pass brings 3, and 26July has not passed too (2.3.3).
    assert post("game/state", name="twice")["position"]["resources"] == {
        "Govt": 18,
        "26July": 10,
        "DR": 5,
        "Syndicate": 15,
    }


def test_the_terminal_and_a_new_server_share_a_half_made_turn(post, games):
    post("game/new", name="Año 1958", players=["Govt"], start=OPENING)
    Game.open(games / "Año 1958.json").answer("Train")
    state = post("game/state", name="Año 1958")
    assert state["question"]["prompt"].startswith("Train")
    with serving(games) as url:
        assert httpx.post(f"{url}/api/game/state", json={"name": "Año 1958"}, trust_env=False).json() == state


def test_a_saved_game_is_never_replaced(client, post, games):
    post("game/new", name="kept")
    (games / "damaged.json").write_text("{")
    for name in "kept", "damaged":
        saved = (games / f"{name}.json").read_bytes()
        assert client.post("/api/game/new", json={"name": name}).status_code == 422
        assert (games / f"{name}.json").read_bytes() == saved
    assert "damaged.json" in client.post("/api/game/state", json={"name": "damaged"}).json()["faults"][0]


def test_a_game_is_played_to_its_end(post):
    start = {"setup": "standard", "card": "Propaganda", "propaganda_played": 3}
    state = post("game/new", name="last", players=[], start=start)
    state = post("game/answer", name="last", revision=state["revision"], option=0)
    assert state["question"] is None
    assert "after the last Propaganda" in state["result"]
    assert "The game is over." in post("board", **state["scene"])["notes"]
    assert "card: Propaganda" in post("game/export", name="last", what="record")["text"]
