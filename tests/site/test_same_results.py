"""The browser against CPython, each behind the same table of requests."""

import base64
import random
import runpy

from hosting import ROOT, ask

from cubalibre.app.web.api import Api
from cubalibre.app.web.folder import Folder

CASES = sorted((ROOT / "tests" / "cases").rglob("*.yaml"))
SEATS = [[], [], ["26July"]]


def read(api, content):
    return ask(api, "read", content=base64.b64encode(content).decode())


def verdicts(api, file):
    """Without its reason, since HiGHS and CP-SAT may take different readings that are equally likely."""
    found = read(api, file.read_bytes())
    if "turns" in found:
        turns = [ask(api, "turn", before=turn["position"], **turn["played"]) for turn in found["turns"][:-1]]
    else:
        turns = [ask(api, "verify", position=found["position"], changes="\n".join(found["changes"]))]
    return [(turn["allowed"], turn["word"], turn["rule"], turn["readings"]) for turn in turns]


def test_every_recorded_case_has_the_same_verdict(user, host, tmp_path):
    user.open(host.url)
    here = Api(Folder(tmp_path), "hybrid")
    assert len(CASES) >= 89
    found = {file: verdicts(user, file) for file in CASES}
    assert found == {file: verdicts(here, file) for file in CASES}
    for file, turns in found.items():
        if file.parent.name in ("allowed", "player", "refused"):
            assert turns[0][0] is (file.parent.name != "refused"), file


def record(api, seed):
    """Players choose at random."""
    name, rng = f"Seed {seed}", random.Random(seed)
    state = ask(api, "game/new", name=name, seed=seed, players=SEATS[seed])
    while question := state["question"]:
        option = rng.randrange(len(question["options"]))
        state = ask(api, "game/answer", name=name, option=option, revision=state["revision"])
    return state["result"], ask(api, "game/export", name=name, what="record")


def test_every_request_is_answered_and_seeded_games_are_the_same(user, host, tmp_path):
    user.open(host.url)
    runpy.run_path(str(ROOT / "tests" / "web" / "test_table.py"))["use_every_request"](user)
    text = "setup: standard\nspaces:\n  Pinar del Río: +3 Troops # Camagüey\n"
    for encoding in "utf-8-sig", "utf-16", "utf-32", "cp1252":
        assert read(user, text.encode(encoding)) == read(user, text.encode())
    here = Api(Folder(tmp_path), "hybrid")
    for seed in range(len(SEATS)):
        assert record(user, seed) == record(here, seed)
