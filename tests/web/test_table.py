"""The table of requests, with no server."""

import base64
import json
import subprocess
import sys
import tracemalloc
import weakref
from contextlib import nullcontext
from pathlib import Path

import pytest
from last_turn import LAST_TURN

from cubalibre.app import Game
from cubalibre.app.web.api import HANDLERS, MAX_BODY, Api
from cubalibre.app.web.house import GAMES_OPEN

ROOT = Path(__file__).parents[2]
OPENING = {"setup": "standard", "card": "Armored Cars", "next_card": "Propaganda"}


class Key:
    def __init__(self, name):
        self.name, self.data = name, None

    def read(self):
        return self.data

    def swap(self, old, new):
        if self.data not in (None, old):
            return False
        self.data = new
        return True


class Memory(dict):
    def names(self):
        return [name for name, key in self.items() if key.data]

    def storage(self, name, *, new):
        return nullcontext(self.setdefault(name, Key(name)))

    def rename(self, name, new):
        self[new] = self.pop(name)

    def delete(self, name):
        self.bin = {name: self.pop(name)}

    def deleted(self):
        return list(self.bin)

    def restore(self, name):
        self[name] = self.bin.pop(name)


def ask(api, request, status=200, **body):
    reply = api.reply(request, json.dumps(body, separators=(",", ":")).encode())
    assert reply.status == status, reply.text
    return json.loads(reply.text)


def use_every_request(api=None):
    """The site's tests give it a browser."""
    api, used = api or Api(Memory(), "hybrid"), set()

    def post(request, **body):
        used.add(request)
        return ask(api, request, **body)

    assert len(post("catalogue")["spaces"]) == 13
    content = base64.b64encode((ROOT / "examples" / "card-13.yaml").read_bytes()).decode()
    position = post("read", content=content)["position"]
    turn = post("decide", position=position)
    assert turn["title"] == "Govt: Garrison with Air Strike"  # as in the Playbook
    assert "<svg" in post("board", **turn["scene"])["svg"]
    assert "<svg" in post("picture", **turn["scene"])["text"]
    assert post("odds", position=position)["complete"]
    assert post("why-not", position=position, wish="Air Strike on DR")["verdict"] == "beaten"
    offered = post("wishes", position=position, space="Oriente")
    assert "Sweep in Oriente" in offered and "Garrison in Oriente" not in offered  # a Province (3.2.2)
    assert post("readings", position=position)["doubt"] == ""
    played = {"position": position, "changes": json.dumps(turn["after"])}
    assert post("verify", **played)["allowed"]
    for route, sent in ("", {"position": position}), ("verify/", played):
        assert "would take 12 cubes, and 11 can come" in str(post(f"{route}explain", **sent)["steps"])
        assert b"01-garrison-1-ecs-covered.lp" in base64.b64decode(post(f"{route}proof", **sent)["content"])
    assert "aid: 7" in post("write", position=position | {"aid": 7})["text"]
    assert post("change", position=position, changes="aid: 7")["position"]["aid"] == 7

    def play(request, **body):
        return post(f"game/{request}", name="One", **body)

    def change(request, **body):
        return play(request, revision=play("state")["revision"], **body)

    assert len(play("new", start=OPENING, seed=1)["question"]["options"]) == 1
    assert post("games") == ["One"]
    assert play("preview")[0]["replies"][0]["plays"][0]["faction"] == "Govt"
    last = change("answer", option=0)["last"]
    assert play("entry", number=last["number"]) == last
    assert play("why-not", number=last["number"], wish="Pass")["verdict"] == "beaten"
    assert "Rally in Cigar EC" not in play("wishes", number=last["number"], space="Cigar")
    assert play("explain", number=last["number"])["brief"].startswith(last["title"])
    assert play("explain", number=0) is None
    assert b"proof.json" in base64.b64decode(play("proof", number=last["number"])["content"])
    assert change("tick", line=1)["to_do"][0]["lines"][0]["done"]
    start = change("step", to="undo")["position"]
    assert change("draft", changes="Aid: 3")["draft"] == "Set Aid from 15 to 3"
    assert play("check", position=last["scene"]["position"])["allowed"]
    assert change("enter", position=last["scene"]["position"])["last"]["title"] == last["title"]
    assert [line["undone"] for line in play("history")] == [False, True, False]
    assert "Armored Cars" in play("export", what="record")["text"]
    record = base64.b64encode(play("export", what="record")["text"].encode()).decode()
    first, latest = post("read", content=record)["turns"]
    stepped = {"before": first["position"], **first["played"]}
    assert post("turn", **stepped)["turn"]["title"] == last["title"] and latest["played"] is None
    assert post("turn/explain", **stepped)["brief"].startswith(last["title"])
    assert b"proof.json" in base64.b64decode(post("turn/proof", **stepped)["content"])
    assert post("link/read", link=post("link/make", position=position))["position"] == position
    assert post("link/read", link=play("link", number=2))["position"] == last["scene"]["before"]
    assert post("card", name="Coup")["title"] == "#9 Coup"
    assert post("chart", name="DR")["title"] == "The DR bot (8.6)"
    assert change("adjust", position=start | {"aid": 7})["position"]["aid"] == 7
    assert play("retry", number=2, answers=[0])["title"] == last["title"]
    assert play("recheck", number=2, position=last["scene"]["position"])["allowed"]
    assert change("amend", number=2, answers=[0])["last"]["title"] == "Amended entry 2"
    saved = play("download")
    play("delete")
    assert (post("games"), post("games/deleted")) == ([], ["One"])
    play("restore")
    play("rename", to="Two")
    assert post("games") == ["Two"]
    assert post("game/upload", **saved) == {"name": "One"}
    assert post("hint", position=LAST_TURN)["candidates"][0]["chance"] == 1
    post("game/new", name="Last", start=LAST_TURN, seed=1)
    assert post("game/hint", name="Last")["candidates"][0]["plan"]
    # A Pass, since a player's Operation is judged by a solver, which the site loads apart.
    assert post("game/follow", name="Last", revision=0, plan=[0])["last"]["title"] == "Syndicate: Pass"
    assert post("game/review", name="Last")["judged"] == 1
    assert post("review", **post("game/download", name="Last"))["slips"] == []
    assert (
        post("review/try", position=LAST_TURN, played=0, best=1, answers=[0])["judged"]["verdict"] == "found"
    )
    assert used == set(HANDLERS)


def test_every_request_is_answered_with_only_what_a_browser_has():
    script = f"""
import runpy, sys, threading
sys.path.append({str(ROOT / "tests")!r})
blocked = "fastapi starlette uvicorn filelock ortools numpy multiprocessing rich click"
sys.modules.update(dict.fromkeys(blocked.split()))
threading.Thread.start = None
runpy.run_path({__file__!r})["use_every_request"]()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_each_refusal_has_its_status():
    api = Api(Memory(), "hybrid")
    ask(api, "nothing", 404)
    ask(api, "game/state", 404, name="One")
    revision = ask(api, "game/new", name="One")["revision"]
    ask(api, "game/new", 422, name="One")
    ask(api, "game/answer", 409, name="One", option=0, revision=revision + 1)


def test_a_save_goes_out_and_comes_back_beside_the_game_of_that_name(tmp_path):
    api = Api(Memory(), "hybrid")
    ask(api, "game/new", name="One", start=OPENING)
    first = ask(api, "game/download", name="One")
    played = ask(api, "game/answer", name="One", option=0, revision=0)
    (tmp_path / first["name"]).write_bytes(base64.b64decode(first["content"]))
    assert Game.open(tmp_path / "One.json").revision == 0
    assert ask(api, "game/upload", **first) == {"name": "One 2"}
    assert ask(api, "game/state", name="One") == played
    for file, name in (
        (" a%2Fb\n.json", "a/b"),
        (".json", "Game"),
        ("x" * 99, "x" * 60),
        ("x" * 99, "x" * 58 + " 2"),
    ):
        assert ask(api, "game/upload", name=file, content=first["content"]) == {"name": name}
    padded = base64.b64encode(base64.b64decode(first["content"]) + b" " * MAX_BODY).decode()
    assert ask(api, "game/upload", name="Long", content=padded) == {"name": "Long"}
    names = ask(api, "games")
    assert "not a saved game" in ask(api, "game/upload", 422, name="a.yaml", content="YWlkOiA3")["faults"][0]
    assert "8 MB" in ask(api, "game/upload", 413, content="A" * (13 << 20))["faults"][0]
    assert ask(api, "games") == names


@pytest.mark.parametrize("count", [5000, 400_000])
@pytest.mark.parametrize(
    "request_, body",
    [
        ("game/new", lambda n: {"name": "x", "players": [0] * n}),
        ("game/new", lambda n: {"name": "x", "paired": ["x"] * n}),
        ("decide", lambda n: {"position": OPENING, "choices": [-1] * n}),
        ("decide", lambda n: {"position": {"players": [0] * n}}),
        ("board", lambda n: {"position": OPENING, "lit": [0] * n}),
        ("games", lambda n: dict.fromkeys(range(n // 4), 0)),
        ("games", lambda n: {"x" * n: 0}),
    ],
    ids=["players", "paired", "choices", "position", "lit", "keys", "long key"],
)
def test_a_long_list_gets_a_small_refusal(request_, body, count):
    api, sent = Api(Memory(), "hybrid"), json.dumps(body(count), separators=(",", ":")).encode()
    assert len(sent) < MAX_BODY
    tracemalloc.start()
    try:
        reply = api.reply(request_, sent)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert reply.status in (413, 422)
    assert len(reply.text) < 10_000
    assert peak < 2 * MAX_BODY


def test_only_a_few_games_stay_open(monkeypatch):
    api, alive, create = Api(Memory(), "hybrid"), weakref.WeakSet(), Game.create

    def watched(*place, **options):
        alive.add(game := create(*place, **options))
        return game

    monkeypatch.setattr(Game, "create", watched)
    states = [ask(api, "game/new", name=str(number)) for number in range(3 * GAMES_OPEN)]
    assert len(alive) == GAMES_OPEN
    assert ask(api, "game/state", name="0") == states[0]
