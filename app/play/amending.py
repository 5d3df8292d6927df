"""Giving an earlier entry anew, by its answers or by what it changed."""

from ...model.errors import InputError
from ...model.names import fold
from ..game import Amendment, Game
from ..game.amending import typed_changes
from ..game.by_hand import changed, entered
from ..game.menus import Menu
from . import screens
from .by_hand import ask_kind, tell
from .terminal import Terminal, parts

ANSWER, TYPE = "Answer its questions again", "Type what it changed"


def amend_entry(game: Game, terminal: Terminal, number: int, given: str) -> Amendment | None:
    """`given` is the changes, or for a card its name. Returns None if the user gave up."""
    revision, trial, entry = game.revision, game.before(number), game.why(number)
    terminal.say(f"Amending entry {number}: {entry.summary}", "bold")
    is_played = entry.kind in ("turn", "gift")
    if entry.kind in ("card", "deployment") or (
        is_played and not given and not terminal.choose("How?", [ANSWER, TYPE])
    ):
        return game.amend(number, answers=_answers(trial, terminal, given), revision=revision)

    def read(changes: str) -> str:
        return "" if fold(changes) == "nothing" else changes

    def check(changes: str) -> object:
        if entry.kind == "turn":
            return entered(trial.position, read(changes), None)
        return read(changes) and changed(trial.position, changes)

    draft = typed_changes(entry)
    if not (given or terminal.session):  # a script can't edit lines
        terminal.listing("It changed:", draft.splitlines())
    what = "Type all that it should have changed, a line each, or `nothing`."
    if not (changes := terminal.read_changes(given, what, check, draft)):
        return None
    changes, did = read(changes), None
    if entry.kind == "turn":
        verdict = trial.check(changes)
        tell(terminal, verdict)
        if not verdict.allowed:
            if not terminal.choose("What now?", ["Drop it", "Keep it anyway"], 0):
                return None
            did = ask_kind(terminal, trial.position) if entry.faction else None
    return game.amend(number, changes, did, keep=True, revision=revision)


def _answers(trial: Game, terminal: Terminal, given: str) -> list[int]:
    """Play one entry on a copy of the game."""
    taken, ahead = [], parts(given)
    while question := trial.question:
        if question.kind == "go" and len(question.options) == 1:
            ahead.insert(0, question.options[0])
        elif not ahead:
            terminal.say(("Roll a die for " if question.kind == "die" else "") + question.prompt, "bold")
            if question.kind not in ("card", "die"):
                terminal.options(Menu(question.options, question.moves), question.chances)
            ahead = parts(terminal.reply("amend > ", question.options, are_options=question.kind != "card"))
            continue
        try:
            answers = trial.answers_in(ahead.pop(0))
        except InputError as error:
            terminal.complain(error)
            ahead = []
            continue
        for _, label in answers:
            assert trial.question, "`answers_in` stops at the end of the entry"
            taken.append(trial.question.options.index(label))
            if entry := trial.answer(taken[-1]):
                if ahead:
                    raise InputError(
                        f"Nothing was amended, as it was finished before: {'; '.join(ahead)[:60]}"
                    )
                terminal.show(screens.entry_view(entry, with_table=False))
                return taken
    return taken
