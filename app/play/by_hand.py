"""Entering a turn that was played on the table: the verdict, and what to do about it."""

from ...model.actions import Action
from ...model.errors import InputError
from ...model.names import fold
from ...model.operation import OPERATIONS
from ...model.position import Position
from ...solver import Verdict
from ..game import Entry, Game
from ..game.by_hand import NOT_DUE, WORDS, done_in, entered, typed
from ..game.save import Done
from .terminal import Terminal

KEEP = "Keep it"
RELABEL = "Keep it, but as another kind of turn"
NEAREST = "Take the nearest allowed result"
BOTS = "Take the bot's own turn"
RETYPE = "Type the changes again"
DECLARE = "Check it as the action that was meant"
DROP = "Drop it"


def enter_turn(game: Game, terminal: Terminal, given: str, draft: str = "") -> Entry | None:
    """Returns the turn if it is finished."""
    before, revision = game.position, game.revision
    if "enter" not in game.can:
        raise InputError(NOT_DUE)
    who = f"{before.to_act}'s turn" if before.to_act else "the Propaganda card"

    def read(changes: str) -> tuple[Position, Done | None]:
        return entered(before, "" if fold(changes) == "nothing" else changes, None)

    if not (draft or given) and (kept := game.draft):
        draft = "pass" if kept.did == "pass" else typed(before, kept.board)
        if not terminal.session:  # a script can't edit lines
            terminal.listing("You had entered:", draft.splitlines())
    what = f"Type all that {who} changed, a line each, or `pass`, or `nothing`."
    changes = terminal.read_changes(given, what, read, draft)
    if not changes:
        terminal.say("Nothing was entered.")
        return None
    board, did = read(changes)
    game.keep_draft(board, did, revision)
    revision = game.revision
    while True:
        verdict = game.check(board, did)
        tell(terminal, verdict)
        nearest = verdict.nearest
        if nearest:
            terminal.listing(
                f"To reach the nearest allowed result ({nearest}):", typed(board, nearest.after).splitlines()
            )
        if verdict.readings:
            terminal.say(f"It is allowed under another ruling: {', '.join(verdict.readings)}.")
        is_bots = before.to_act not in before.players
        offered = {
            KEEP: True,
            NEAREST: nearest,
            BOTS: is_bots,
            RELABEL: verdict.allowed and before.to_act,
            RETYPE: True,
            DROP: True,
            DECLARE: before.to_act in before.players and (verdict.caveats or verdict.guess),
        }
        labels = [label for label, on in offered.items() if on]
        default = 0 if verdict.allowed and not verdict.caveats else None
        while (taken := labels[terminal.choose("What now?", labels, default)]) == DECLARE and before.to_act:
            names = [*OPERATIONS[before.to_act], Action.EVENT]
            name = names[terminal.choose("What was meant?", names)]
            tell(terminal, game.check(board, operation=name))
        if taken != RELABEL:
            break
        did = ask_kind(terminal, before)
    if taken == KEEP:
        if not verdict.allowed and before.to_act:
            did = did or ask_kind(terminal, before)
        entry = game.enter(board, did, keep=True, revision=revision)
        terminal.say(f"Entered. {entry.summary}.")
        return entry
    if taken == NEAREST and nearest:
        entry = game.enter(nearest.after, done_in(nearest), on_table=False, revision=revision)
        terminal.say(f"Entered. {entry.summary}.")
        return entry
    if taken == RETYPE:
        return enter_turn(game, terminal, "", changes)
    question = game.question
    entry = game.answer(0, revision) if taken == BOTS and question and question.kind == "go" else None
    if entry:
        terminal.say(entry.summary, "bold")
    return entry


def tell(terminal: Terminal, verdict: Verdict) -> None:
    style = "bold yellow" if verdict.caveats else "bold green" if verdict.allowed else "bold red"
    terminal.say(str(verdict), style)
    for caveat in verdict.caveats:
        terminal.say(f"Caveat: {caveat}", style)
    for number, step in enumerate(verdict.how, 1):
        terminal.say(f"{number}. {step}", indent=2)


def ask_kind(terminal: Terminal, before: Position) -> Done:
    labels = [words[0].upper() + words[1:] for words in WORDS.values()]
    return list(WORDS)[
        terminal.choose(f"What did {before.to_act} take? The turn order depends on it.", labels)
    ]
