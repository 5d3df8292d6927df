"""A game in progress, as the page is shown it. It never tells the deck or the seed."""

from ...model.changes import describe
from ..files import to_data
from ..game import Entry, Game, Question
from ..game.accounts import Account
from ..views.steps import rolls_in, worded
from .models import Data, scene_of


def state_of(name: str, game: Game, table: list[str] | None = None) -> Data:
    """`position` is the open turn's start, and `so_far` what it has changed.

    `table` says how to change the table after going back or adjusting.
    """
    question, begun = game.question, "back" in game.can
    entry = next(entry for entry in reversed(game.history()) if entry.kind != "card")
    last, lit = past_of(game, entry), [s for s in (question.spaces if question else ()) if s is not None]
    # Until the next turn begins, the last one stays drawn, to be copied to the table.
    shows_last = not begun and table is None
    scene = scene_of(game.board, entry.before if shows_last else game.position, lit=lit)
    return {
        "name": name,
        "revision": game.revision,
        "position": to_data(game.position),
        "scene": scene | {"moves": last["scene"]["moves"] if shows_last else []},
        "question": question and _pending(question),
        "so_far": rolls_in(game.steps) + describe(game.position, game.board),
        "last": last,
        "can": sorted(game.can),
        "notice": game.notice,
        "result": game.result and str(game.result),
        "table": table,
    }


def _pending(question: Question) -> Data:
    chances = question.chances or (None,) * len(question.options)
    options = [
        {"label": label, "space": space and str(space), "chance": chance}
        for label, space, chance in zip(question.options, question.spaces, chances, strict=True)
    ]
    faction = question.faction and str(question.faction)
    return {"kind": question.kind, "prompt": question.prompt, "faction": faction, "options": options}


def past_of(game: Game, entry: Entry) -> Data:
    """An entry of the history. `by_bot` is whether "why not?" can be asked of it."""
    decision = game.decision(entry.number)
    return (entry.account or Account(changes=entry.changes).model_dump()) | {
        "title": entry.summary,
        "steps": worded(entry.steps),
        "number": entry.number,
        "by_bot": bool(decision) and entry.faction not in entry.before.players,
        "scene": scene_of(entry.after, entry.before, decision.moves if decision else ()),
    }


def line_of(entry: Entry) -> Data:
    card = str(entry.card) if entry.card and entry.kind == "turn" else None
    return {"number": entry.number, "card": card, "summary": entry.summary, "undone": entry.undone}
