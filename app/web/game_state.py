"""A game in progress, as the page is shown it. It never tells the deck or the seed."""

from ...model.errors import InputError
from ..files import to_data
from ..game import Entry, Game, Question, by_hand
from ..game.accounts import Account
from ..game.menus import cost_words
from ..game.table import Chore
from ..views.steps import rolls_in, worded
from .models import Data, scene_of


def state_of(name: str, game: Game) -> Data:
    """`position` is the open turn's start. A player is `choosing` once it has made a choice in that turn."""
    question, begun = game.question, "back" in game.can
    history = game.history()
    entry = next(entry for entry in reversed(history) if entry.kind != "card")
    last = past_of(game, entry)
    # Until the next turn begins, the last one stays drawn, to be copied to the table.
    shows_last = not begun and "redo" not in game.can
    scene = scene_of(game.board, entry.before if shows_last else game.position, question=question)
    # What came of an amendment is read before the table is changed, so it goes at the top.
    amended = last["summary"] if history[-1].kind == "amendment" else []
    return {
        "name": name,
        **table_of(game),
        "position": to_data(game.position),
        "scene": scene | {"moves": last["scene"]["moves"] if shows_last else []},
        "question": question and pending(question),
        "rolls": rolls_in(game.steps),
        "choosing": any(step["kind"] == "choice" for step in game.steps),
        "has_a_move": game.has_a_move,
        "has_a_hint": game.has_a_hint,
        "last": last | {"summary": []} if amended else last,
        "can": sorted(game.can),
        "notice": amended + game.notice + ([] if begun else history[-1].passed_over),
        "result": game.result and str(game.result),
    }


def table_of(game: Game) -> Data:
    """What the real table lacks, and any turn that is being entered from it."""
    to_do = [
        {"title": section.title, "notes": section.notes, "lines": list(map(_chore, section.lines))}
        for section in game.to_do
    ]
    draft = game.draft and by_hand.typed(game.position, game.draft.board)
    return {"revision": game.revision, "to_do": to_do, "unticked": game.unticked, "draft": draft}


def _chore(line: Chore) -> Data:
    return {
        "number": line.number,
        "text": line.text,
        "spaces": list(map(str, line.spaces)),
        "done": line.done,
    }


def pending(question: Question) -> Data:
    chances = question.chances or (None,) * len(question.options)
    costs = map(cost_words, question.costs or (None,) * len(question.options))
    options = [
        {"label": label, "space": space and str(space), "chance": chance, "cost": cost}
        for label, space, chance, cost in zip(question.options, question.spaces, chances, costs, strict=True)
    ]
    faction = question.faction and str(question.faction)
    return {"kind": question.kind, "prompt": question.prompt, "faction": faction, "options": options}


def played_on(trial: Game, answers: list[int]) -> Entry | None:
    """Give a scratch game the answers of one entry, and return that entry if they finish it."""
    entry = None
    for option in answers:
        if entry:
            raise InputError("that is finished before the last of those answers")
        entry = trial.answer(option)
    return entry


def past_of(game: Game, entry: Entry) -> Data:
    """An entry of the history. `by_bot` is whether "why not?" can be asked of it."""
    decision = game.decision(entry.number)
    return (entry.account or Account().model_dump()) | {
        "table": entry.table,
        "title": entry.summary,
        "steps": worded(entry.steps),
        "number": entry.number,
        "by_bot": bool(decision) and entry.faction not in entry.before.players,
        "scene": scene_of(entry.after, entry.before, decision.moves if decision else ()),
    }


def line_of(entry: Entry) -> Data:
    card = str(entry.card) if entry.card and entry.kind == "turn" else None
    return {
        "number": entry.number,
        "card": card,
        "summary": entry.summary,
        "undone": entry.undone,
        "can_amend": not entry.undone and entry.kind != "amendment",
        "passed_over": entry.passed_over,
    }
