"""The save file: old ones open, bad ones are left alone, and nothing is lost or overwritten."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from game.sitting import Kept, answer, left, solo
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rich.console import Console

from cubalibre.app import Game
from cubalibre.app.game import GameChanged
from cubalibre.app.game.accounts import pack
from cubalibre.app.game.save import MAX_BYTES, MAX_LINKS
from cubalibre.app.play.screens import entry_view
from cubalibre.app.views.reasoning import reasoning_view
from cubalibre.model import Card, InputError
from cubalibre.model.changes import describe
from cubalibre.model.moves import Topic, Verb
from cubalibre.solver.simulation import state

FORMAT_1 = Path(__file__).with_name("format-1.json")  # never to be regenerated
FORMAT_2 = FORMAT_1.with_name("format-2.json")  # nor is this
# Written by 1.0.0, each with the question that it was waiting on there and what its turn had changed.
MID_TURN = json.loads(FORMAT_1.with_name("format-1-mid-turn.json").read_bytes())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def rewrite(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    path.write_text(json.dumps(data))


def test_a_save_of_format_1_opens_and_plays_on(path):
    shutil.copy(FORMAT_1, path)
    game = Game.open(path)
    entries = game.history(undone=True)
    assert {entry.kind for entry in entries} == {"start", "deployment", "turn", "adjustment"}
    assert any(entry.undone for entry in entries)
    assert any(entry.by_hand for entry in entries)
    assert len({step["kind"] for entry in entries for step in entry.steps}) == 8
    assert any(entry.card is Card.PROPAGANDA for entry in entries)
    screen = Console(record=True, width=200)
    for entry in entries:
        screen.print(entry_view(entry), reasoning_view(entry.steps))
    assert "(8.1)" in screen.export_text()
    assert not game.notice and not game.to_do
    assert describe(game.position, game.board)[0] == "Oriente: +1 Underground 26July Guerrilla"
    while game.question:
        game.answer(0)
    assert Game.open(path).result == game.result


@pytest.mark.parametrize("name", MID_TURN)
def test_format_1_opens_at_the_question_where_it_stopped(path, name, monkeypatch):
    written = MID_TURN[name]
    path.write_text(written["save"], encoding="utf-8")
    for topic in Topic:
        monkeypatch.setattr(topic, "words", "Reworded")
    game = Game.open(path)
    assert not game.notice and not game.to_do
    assert (game.question.kind, game.question.options[0]) == (written["kind"], written["first"])
    assert describe(game.position, game.board) == written["changed"]
    if "redo" in game.can:
        game.redo()
        assert not game.notice
    game.answer(0)
    assert json.loads(path.read_bytes())["format"] == 2
    assert (Game.open(path).question, Game.open(path).board) == (game.question, game.board)


def test_a_format_1_entry_that_cannot_be_played_again_is_kept_whole(path):
    shutil.copy(FORMAT_1, path)
    before = Game.open(path).history(undone=True)
    strange = [["A tie that is gone", "Atlantis"], ["And another", "Oriente"]]
    rewrite(path, lambda data: [link.update(answers=strange) for link in data["links"]])
    game = Game.open(path)
    assert game.history(undone=True) == before
    game.answer(0)
    links = json.loads(path.read_bytes())["links"]
    assert [link["answers"] for link in links[: len(before)]] == [strange] * len(before)


def test_a_save_of_format_2_opens_whole_though_every_word_has_changed(path, monkeypatch):
    shutil.copy(FORMAT_2, path)
    for number, member in enumerate([*Topic, *Verb]):
        monkeypatch.setattr(member, "words", f"Text {number} {{}}" if member in Verb else "Reworded")
    game = Game.open(path)
    kinds = {entry.kind for entry in game.history(undone=True)}
    assert kinds == {"start", "card", "turn", "gift", "adjustment", "amendment"}
    assert not game.notice
    assert describe(game.position, game.board)[0] == "Oriente: +1 Underground DR Guerrilla"
    # The table shows a Rally in Matanzas that was entered by hand.
    assert game.draft.board["Matanzas"].dr_underground == 1
    lines = {line.text: line.done for section in game.to_do for line in section.lines}
    assert lines["Move 1 Underground DR Guerrilla from Matanzas to Oriente"] is False
    assert lines["Set DR Resources from 5 to 4"] is True
    game.undo(times=2)
    assert game.history()[-1].summary == "Adjusted Aid: 15 -> 3"  # the line that the amendment replaced


def test_many_undos_are_one_change_and_a_save_past_its_limit_is_refused_unread(path):
    game = solo(path)
    for aid in range(12):
        game.adjust(f"Aid: {aid}")
    assert (game.undo(times=10**8), game.revision) == (["Aid: 11 -> 15"], 13)
    assert game.redo(times=3) == ["Aid: 15 -> 2"]
    assert game.redo(times=10**8) == ["Aid: 2 -> 11"]
    rewrite(path, lambda data: data.update(links=["never looked at"] * (MAX_LINKS + 1)))
    with pytest.raises(InputError, match=r"2,501 entries.* at most 2,500"):
        Game.open(path)


def test_finished_turns_are_not_played_again(path, monkeypatch):
    game = solo(path)
    answer(game, "Pass", 0)
    monkeypatch.setattr(state, "play", None)
    resumed = Game.open(path)
    assert resumed.history() == game.history()
    assert resumed.why().steps == game.why().steps != []


def test_a_turn_that_todays_bot_would_not_play_stands(path):
    answer(solo(path), "Pass", 0)
    rewrite(path, lambda data: data["links"][-1]["position"].update(aid=1))
    game = Game.open(path)
    assert game.position.aid == 1
    with pytest.raises(InputError, match="would not have played"):
        game.why_not("Assault")


@pytest.mark.parametrize(
    "change",
    [
        lambda now: now["answers"][1].__setitem__(1, "rally atlantis"),
        lambda now: now["answers"][1].__setitem__(0, "march_origin"),
        lambda now: now["answers"][1].__setitem__(1, "rally matanzas"),  # it fits, but not the table
        lambda now: now["answers"].append([now["answers"][1][0], "done"]),
    ],
)
def test_answers_that_no_longer_fit_restart_the_turn(path, change):
    answer(solo(path), "Rally", "Oriente")
    Game.open(path).tick()
    rewrite(path, lambda data: change(data["now"]))
    saved, game = path.read_bytes(), Game.open(path)
    assert game.notice
    assert left(game)[:2] == [
        "Remove 1 Underground 26July Guerrilla from Oriente",
        "Set 26July Resources from 9 to 10",
    ]
    assert game.board == game.position
    assert path.read_bytes() == saved
    game.answer("Pass")
    assert not game.notice


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.replace(b'"format":2', b'"format":3'), "newer"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data.replace(b'"aid":15', b'"aid":99'), "damaged"),
        (lambda data: data.replace(b"The game starts", b"\\u001b[2J"), "damaged"),
        (lambda data: data.replace(b'"parent":null', b'"parent":0'), "damaged"),
        (lambda data: b"", "not a saved game"),
        (lambda data: b"to_act: Govt", "--from"),
        (lambda data: b"[" * 100_000, "not a saved game"),
        (lambda data: data + b" " * MAX_BYTES, "too large"),
    ],
)
def test_a_bad_file_is_named_and_left_untouched(path, spoil, message):
    game = solo(path)
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    for use in (lambda: Game.open(path), lambda: game.answer("Pass")):
        with pytest.raises(InputError, match=f"game.json.*{message}"):
            use()
    with pytest.raises(InputError, match="exists"):
        solo(path)
    assert path.read_bytes() == spoiled


def test_reasoning_that_unpacks_to_a_huge_size_is_refused(path):
    solo(path)
    rewrite(
        path, lambda data: data["links"][0].update(steps=pack([{"kind": "action", "did": ["x" * (3 << 20)]}]))
    )
    with pytest.raises(InputError, match="too long"):
        Game.open(path)


FIXTURES = st.sampled_from([FORMAT_1, FORMAT_2])
JUNK = st.sampled_from(
    [None, True, -1, 0, 1, 3, 10**30, 1.5, "", "Propaganda", "turn", "DR", "\0", [], [[]], {}]
)


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=False), JUNK, st.sampled_from(["replace", "delete", "byte"]), FIXTURES)
def test_any_damage_gives_an_input_error_or_a_game_that_works(path, rng, junk, how, fixture):
    data = json.loads(fixture.read_bytes())
    data.update(links=data["links"][:4], redo=[])
    data["now"]["link"] = 3
    parent, key = data, rng.choice([*data, "links", "links"])
    while isinstance(child := parent[key], dict | list) and child and rng.random() < 0.85:
        parent, key = child, rng.choice(list(child) if isinstance(child, dict) else range(len(child)))
    if how == "replace":
        parent[key] = junk
    elif how == "delete":
        del parent[key]
    text = bytearray(json.dumps(data).encode())
    if how == "byte":
        text[rng.randrange(len(text))] = rng.randrange(256)
    path.write_bytes(text)
    try:
        game = Game.open(path)
    except InputError:
        assert path.read_bytes() == text
    else:
        assert all(entry_view(entry) for entry in game.history(undone=True))
        assert game.question or game.result
        assert all(left(game))


def test_a_second_program_sees_the_change_and_never_overwrites_it(path):
    first, second = solo(path), Game.open(path)
    first.answer("Rally")
    with pytest.raises(GameChanged):
        second.answer("Pass")
    assert second.question == first.question == Game.open(path).question
    second.answer("Oriente")
    assert first.refresh()
    assert first.board == second.board


def test_a_change_saved_while_an_answer_is_worked_out_is_not_overwritten(path, monkeypatch):
    first, second = solo(path), Game.open(path)
    first.answer("Rally")
    monkeypatch.setattr(second, "refresh", lambda: False)
    with pytest.raises(GameChanged):
        second.answer("Pass")
    assert Game.open(path).question == first.question


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("mishap", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_ctrl_c_loses_only_the_answer_being_saved(path, monkeypatch, call, mishap):
    game = solo(path)
    game.answer("Rally")
    asked = game.question

    def fail(*arguments):
        raise mishap

    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        with pytest.raises((InputError, KeyboardInterrupt)):
            game.answer("Oriente")
    assert game.question == Game.open(path).question == asked
    assert not list(path.parent.glob("*.tmp"))
    game.answer("Oriente")


@pytest.mark.parametrize(("call", "kept"), [("fsync", 0), ("replace", 0), ("unlink", 1)])
def test_a_process_killed_while_saving_leaves_a_whole_file_and_no_lock(path, call, kept):
    solo(path)
    program = (
        "import os, sys; from cubalibre.app import Game; game = Game.open(sys.argv[1]);"
        f"os.{call} = lambda *arguments: os._exit(9); game.answer('Rally')"
    )
    assert subprocess.run([sys.executable, "-c", program, path], check=False).returncode == 9
    game = Game.open(path)
    assert game.revision == kept
    game.answer(0)


def test_a_game_is_kept_in_any_storage_that_it_is_given():
    kept = Kept()
    first, second = solo(kept), Game.open(kept)
    first.answer("Rally")
    with pytest.raises(GameChanged):
        second.answer("Pass")
    assert Game.open(kept).question == first.question
    with pytest.raises(InputError, match="my game: this file exists already"):
        solo(kept)


def test_a_save_is_read_under_its_lock(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    solo(path)
    monkeypatch.setattr("cubalibre.app.game.save_file.LOCK_WAIT", 0)
    with FileLock(tmp_path / ".game.json.lock"), pytest.raises(InputError, match="another program"):
        Game.open(path)
