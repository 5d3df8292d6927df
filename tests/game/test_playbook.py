"""Cards 1-13 of the Playbook's example, typed into the real command in a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from cubalibre.app import Game, load_case
from cubalibre.app.game.menus import Menu
from cubalibre.model import Card
from cubalibre.model.changes import describe
from cubalibre.solver import verify

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")

FILES = sorted(Path(__file__).parents[1].glob("cases/[ap]*/playbook-*.yaml"))

# What the 26July player types, by card and acting Faction.
TYPED = {
    (2, "26July"): "rally; sierra; 4; las villas; santiago; matanzas; inf; santiago; replace; done",
    (4, "26July"): "rally; sierra; base; santiago; base; active; las villas; inf; las villas; replace; done",
    (5, "DR"): "villas base and",
    (6, "26July"): "rally; santiago; 4; matanzas; done",
    (7, "None"): "matanzas; las villas; las villas; done",
    (8, "26July"): "event",
    (9, "26July"): "terror; santiago; kidnap; done",
    (11, "26July"): "unshaded; las villas; las villas",
    (13, "26July"): "attack; ambush; pinar; las villas; 2 police; done",
}


def recorded_turns():
    cases = [(int(path.name.split("-")[1]), load_case(path)) for path in FILES]
    return sorted(cases, key=lambda pair: (pair[0], pair[1].before.first_eligible_did is not None))


def lines_for(case, typed, path=()):
    """The lines that end a turn on the recorded board, found by trying each roll and tie."""
    game, entry = Game.create(start=case.before, real_deck=True, real_dice=True, real_ties=True), None
    for index in path:
        entry = game.answer(index)
    if entry:
        return None if typed or describe(entry.after, case.after) else []
    question = game.question
    menu = Menu(question.options, question.moves)
    if question.kind == "choice":
        assert typed, question
        tries, typed = [(typed[0], menu.find(typed[0]))], typed[1:]
    else:
        tries = [("" if question.kind == "go" else str(key), index) for index, key in enumerate(menu.keys)]
    for line, index in tries:
        if (rest := lines_for(case, typed, (*path, index))) is not None:
            return [line, *rest]
    return None


def script():
    turns = recorded_turns()
    lines, shown = [turns[0][1].before.card.label], None
    for number, case in turns:
        if number != shown:
            lines.append(case.before.next_card.label)
            shown = number
        typed = TYPED.get((number, str(case.before.to_act)))
        lines += lines_for(case, typed.split("; ") if typed else [])
    return lines


def run_in_terminal(arguments, lines):
    """Type each line once prompt_toolkit is reading, which it marks by turning bracketed paste on."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", "from cubalibre.app.cli import main; main()", *arguments]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "COLUMNS": "100"}
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    output = b""
    try:
        for prompts, keys in enumerate(lines):
            while output.count(b"\x1b[?2004h") <= prompts:
                assert select.select([ours], [], [], 60)[0], output.decode()
                output += os.read(ours, 1 << 16)
            os.write(ours, keys.encode())
        with suppress(OSError):  # how Linux says that the other end has closed
            while select.select([ours], [], [], 60)[0] and (more := os.read(ours, 1 << 16)):
                output += more
        return process.wait(60), re.sub(r"\x1b\[[0-9;?]*\w", "", output.decode())
    finally:
        process.kill()
        os.close(ours)


def test_cards_1_to_13_end_on_the_recorded_board(tmp_path):
    path = tmp_path / "game.json"
    options = ["--players", "26July", "--deck", "real", "--dice", "real", "--ties", "real"]
    ctrl_d = "\x04"
    status, screen = run_in_terminal(
        ["play", str(path), *options], [*(f"{line}\r" for line in script()), ctrl_d]
    )
    assert status == 0, screen
    game, turns = Game.open(path), recorded_turns()
    played = [entry for entry in game.history() if entry.kind == "turn"]
    assert [entry.faction for entry in played] == [case.before.to_act for _, case in turns]
    assert not describe(game.position, turns[-1][1].after)
    assert game.position.card is Card.COUP
    assert "Govt: Garrison with Air Strike" in screen
    assert verify(game.record()).allowed


def test_ctrl_c_keeps_every_answer_given(tmp_path):
    path = tmp_path / "game.json"
    keys = ["El Che\r", "Coup\r", "rally\r", "orie\x03"]
    status, screen = run_in_terminal(["play", str(path), "--players", "26July", "--deck", "real"], keys)
    assert status == 130
    assert "Traceback" not in screen
    assert Game.open(path).question.prompt.startswith("Rally")
