"""What can be typed at any prompt, in place of an answer."""

import os
import random
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from ...model.errors import InputError
from ...model.names import Names
from ...solver import Decision, explanation, proof
from ..files import write_atomic
from ..files.disk import file_name
from ..files.outputs import INSIST, PLAYED, POSITION, kind_of
from ..files.proofs import proof_words, write_proof
from ..files.writing import format_of
from ..game.by_hand import corrected
from ..game.touching import subject_named
from ..views.board import board_text
from ..views.lines import Line
from ..views.reasoning import reasoning_view
from . import screens
from .advising import hint, review
from .amending import amend_entry
from .by_hand import enter_turn
from .looking_up import show_card, show_chart
from .rescue import spare_name

if TYPE_CHECKING:
    from .session import Session

RECENT = 20


class Command(NamedTuple):
    run: Callable[["Session", str], None]
    usage: str
    help: str
    looks: bool = False  # it changes nothing, so it can be used in the middle of another

    def obey(self, session: "Session", text: str) -> None:
        if text and " " not in self.usage:
            raise InputError(f"{self.usage} takes nothing after it")
        self.run(session, text)


def _number(text: str, example: str) -> int:
    if not (text.isdecimal() and len(text) < 9):
        raise InputError(f"{text[:60]!r} is not a number: write, say, `{example}`")
    return int(text)


def _show(session: "Session", text: str) -> None:
    board = session.game.board
    if text and Names("thing to show", {"board": False, "cards": True}).find(text):
        session.terminal.show(screens.cards(board))
    else:
        session.terminal.show(Text(board_text(board).rstrip(), no_wrap=True, overflow="ignore"))


def _why(session: "Session", text: str) -> None:
    game, terminal = session.game, session.terminal
    *words, last = text.split() or [""]
    if last.lower() == "brief" and len(words) < 2 and words != ["not"]:
        decision = _afresh(session, _number(words[0], "why 12 brief") if words else None)
        terminal.out.print(explanation(decision).brief, soft_wrap=True)
        return
    words = text.split()
    number = _number(words.pop(0), "why 12") if words and words[0].isdecimal() else None
    if [word.lower() for word in words] == ["not"]:
        raise InputError("write `why`, `why brief`, `why not March`, or with a number, `why 12 not Havana`")
    if words:
        # "why not March" asks for a March, and "why March?" against one.
        wish = " ".join(words[1:] if words[0].lower() == "not" else ["why", *words])
        answer = game.why_not(wish, number)
        is_own = number is None and game.is_own_wish(wish)
        terminal.say("Your turn" if is_own else game.why(number).summary, "bold")
        terminal.show(*(Line(line, 2) for line in str(answer).splitlines()))
    elif number is None and game.steps and game.position.to_act not in game.position.players:
        terminal.show(Line("This turn so far", 0, "bold"), reasoning_view(game.steps_argued()))
    else:
        entry, decision = game.why(number), game.decision(number)
        steps = explanation(decision).steps if decision else entry.steps
        reasons = reasoning_view(steps) if steps else Line("No reasoning led to this.", 2)
        terminal.show(Line(entry.summary, 0, "bold"), reasons)


def _afresh(session: "Session", number: int | None) -> Decision:
    if not (decision := session.game.decision(number)):
        raise InputError(f"this is no turn that today's bots would play: {session.game.why(number).summary}")
    return decision


def _export_proof(session: "Session", text: str) -> None:
    first, _, rest = text.partition(" ")
    number, folder = (_number(first, "export proof 12 FOLDER"), rest) if first.isdecimal() else (None, text)
    if not (folder := os.path.expanduser(folder.strip().strip("\"'"))):
        raise InputError("name a folder: `export proof FOLDER`, or for an entry, `export proof 12 FOLDER`")
    files = proof(_afresh(session, number))
    try:
        write_proof(files, folder, False, {}, "export proof")
    except InputError as error:  # there is no --force here
        raise InputError(*(fault.replace(INSIST, "name another folder") for fault in error.faults)) from None
    session.terminal.say(proof_words(files, folder))


def _preview(session: "Session", _: str) -> None:
    session.terminal.show(screens.preview_view(session.game.preview()))


def _history(session: "Session", text: str) -> None:
    game, terminal = session.game, session.terminal
    if text.isdecimal():
        terminal.show(screens.entry_view(game.why(_number(text, "history 12"))))
        return
    if text and text.lower() != "all":
        about = subject_named(text)
        if found := game.history(about):
            terminal.show(screens.history_view(found, about))
        else:
            terminal.say(f"Nothing has touched {about} yet.")
        return
    entries = game.history(undone=bool(text))
    if not text and len(entries) > RECENT:
        terminal.say(f"The last {RECENT} entries; `history all` lists every one.", "dim")
        entries = entries[-RECENT:]
    terminal.show(screens.history_view(entries))


def _back(session: "Session", _: str) -> None:
    session.game.back(session.revision)


def _travel(session: "Session", text: str, name: str) -> None:
    game, terminal = session.game, session.terminal
    times = _number(text, f"{name} 3") if text else 1
    was, half_made = game.history(), "back" in game.can
    step = game.undo if name == "undo" else game.redo
    step(session.revision, times=times)
    now = game.history()
    old, new = ({entry.number for entry in line} for line in (was, now))
    if half_made and name == "undo":
        terminal.say("Undone: the half-made turn")
    for entry in reversed(was):
        if entry.number not in new:
            terminal.say(f"Undone: {entry.summary}")
    for entry in now:
        if entry.number not in old:
            terminal.say(f"Redone: {entry.summary}")


def _go_to(session: "Session", text: str) -> None:
    session.game.go_to(_number(text, "goto 12"), session.revision)


def _table(session: "Session", _: str) -> None:
    session.list_chores(again=True)


def _tick(session: "Session", text: str, done: bool) -> None:
    words = [] if text.lower() == "all" else text.replace(",", " ").split()
    session.game.tick([_number(word, "tick 2 3") for word in words] or None, session.revision, done=done)


def _did(session: "Session", _: str) -> None:
    session.game.tick_dropped(session.revision)


def _enter(session: "Session", text: str) -> None:
    if entry := enter_turn(session.game, session.terminal, text):
        session.terminal.show(*(Line(f"{line}.", 0, "bold") for line in entry.passed_over))


def _adjust(session: "Session", text: str) -> None:
    game, terminal = session.game, session.terminal
    if "back" in game.can:
        terminal.say("This corrects the board as the turn began; your answers are then applied again.", "dim")
    if changes := terminal.read_changes(
        text, "Type each correction on a line.", partial(corrected, game.position)
    ):
        terminal.listing(
            "Adjusted, as your table shows already:", game.adjust(changes, session.revision), "Adjusted."
        )
    else:
        terminal.say("Nothing was adjusted.")


def _amend(session: "Session", text: str) -> None:
    word, _, rest = text.partition(" ")
    game, terminal = session.game, session.terminal
    if amendment := amend_entry(game, terminal, _number(word, "amend 3"), rest.strip()):
        terminal.show(Text())
        terminal.listing("Amended. `undo` returns to the game as it was.", amendment.lines)
    else:
        terminal.say("Nothing was amended.")


def _export(session: "Session", text: str) -> None:
    game, terminal = session.game, session.terminal
    word, _, name = text.partition(" ")
    # "p" has always meant the position.
    if len(word) > 1 and "proof".startswith(word.lower()):
        _export_proof(session, name.strip())
        return
    is_record = bool(word) and Names("thing to export", {"position": False, "record": True}).find(word)
    name = name.strip().strip("\"'")
    content = game.export("record" if is_record else "position", format_of(name))
    if "back" in game.can:
        terminal.say("The half-made turn is left out.", "dim")
    if not name:
        terminal.out.print(content, end="", soft_wrap=True)
        return
    path = Path(os.path.expanduser(name))
    if os.path.exists(path):
        if os.path.exists(session.path) and os.path.samefile(path, session.path):
            raise InputError(f"{name} is this game's save file; name another")
        if (held := kind_of(path)) not in (None, PLAYED if is_record else POSITION):
            raise InputError(f"{name} holds {held}, which this would destroy; name another file")
        if not terminal.choose(f"{name} exists. Replace it?", ["No", "Yes"], 0):
            return
    write_atomic(path, content)
    terminal.say(f"Wrote {name}.")


def _save(session: "Session", text: str) -> None:
    if not text and session.game.is_saved():
        session.terminal.say(f"The game is saved in {file_name(session.path)} after every answer.")
        return
    path = os.path.expanduser(text.strip("\"'")) or spare_name(session.path)
    session.game.save_as(path)
    session.path = path
    session.terminal.say(f"The game is saved in {file_name(path)} from now on.")


def _auto(session: "Session", _: str) -> None:
    question = session.game.question
    if not question or question.kind != "go":
        raise InputError("no bot is waiting to play")
    session.unpaused = True


def _random(session: "Session", _: str) -> None:
    question = session.game.question
    if not question or question.kind not in ("die", "tie"):
        raise InputError("no die or tie is waiting")
    weights = [float(Fraction(chance)) for chance in question.chances] or None
    [index] = random.choices(range(len(question.options)), weights)
    session.terminal.say(f"Drawn: {question.options[index]}", "yellow", 2)
    session.answer(question, index)


def _help(session: "Session", text: str) -> None:
    terminal = session.terminal
    terminal.say(
        "Answer with an option's number, its first letters, or those of any of its words. Tab completes. "
        "One line can answer several questions: sweep havana, or 2 police havana -> cigar, "
        "or rally; oriente; done"
    )
    terminal.listing(
        "At any prompt", (f"{command.usage:<31} {command.help}" for command in COMMANDS.values())
    )
    session.present(every_option=True)


def _quit(session: "Session", _: str) -> None:
    raise EOFError


COMMANDS = {
    "show": Command(_show, "show [cards]", "the board, or what the cards do", looks=True),
    "card": Command(show_card, "card [NAME]", "a card, and what each bot does with it", looks=True),
    "chart": Command(show_chart, "chart [FACTION]", "a bot's diamonds and priorities", looks=True),
    "why": Command(_why, "why [N] [brief | not WISH]", "a bot's reasons, or what bars your move", looks=True),
    "preview": Command(_preview, "preview", "the bots' reply to what you could do", looks=True),
    "hint": Command(hint, "hint [quick|deep | play N]", "your best turns from here, or play one of them"),
    "review": Command(review, "review [normal|deep]", "your chances so far, and costly choices", looks=True),
    "history": Command(
        _history, "history [N|all|SPACE|FACTION]", "the game so far; `all` adds what was undone", looks=True
    ),
    "table": Command(_table, "table", "what the real table still lacks", looks=True),
    "tick": Command(partial(_tick, done=True), "tick [N...]", "those lines are done on the table, or all"),
    "untick": Command(partial(_tick, done=False), "untick [N...]", "they are not done after all"),
    "did": Command(_did, "did", "the lines that going back dropped were done"),
    "enter": Command(_enter, "enter [CHANGES | pass]", "give this turn as played on the table"),
    "auto": Command(_auto, "auto", "let the bots play until you are needed"),
    "random": Command(_random, "random", "let the program settle this die or tie"),
    "back": Command(_back, "back", "take back your last answer"),
    "undo": Command(partial(_travel, name="undo"), "undo [N]", "take back this turn, or the last"),
    "redo": Command(partial(_travel, name="redo"), "redo [N]", "reverse an undo"),
    "goto": Command(_go_to, "goto N", "go to just after entry N of the history"),
    "adjust": Command(_adjust, "adjust [CHANGES]", "correct any count, track or card"),
    "amend": Command(_amend, "amend N [CHANGES]", "change entry N, and play the later ones again"),
    "export": Command(
        _export,
        "export [position|record] [FILE]",
        "print it, or write it; also `export proof [N] DIR`",
        looks=True,
    ),
    "save": Command(_save, "save [FILE]", "carry on in a new file"),
    "help": Command(_help, "help, ?", "this list, and the options again"),
    "quit": Command(_quit, "quit", "leave the game"),
}
COMPLETIONS = [
    *COMMANDS,
    "show cards",
    "hint deep",
    "hint play ",
    "why not ",
    "history all",
    "export position ",
    "export record ",
    "export proof ",
    "why brief",
]
