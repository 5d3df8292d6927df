"""A game in progress, as the page is shown it. It never tells the deck or the seed."""

from typing import Any

from pydantic import BaseModel

from ...model.changes import describe
from ..files import to_data
from ..game import Entry, Game, Question
from ..game.running import QuestionKind
from .models import Account, PositionData, Scene, scene_of


class Option(BaseModel):
    label: str
    space: str | None
    chance: str | None


class Pending(BaseModel):
    kind: QuestionKind
    prompt: str
    faction: str | None
    options: list[Option]


class Line(BaseModel):
    number: int
    card: str | None
    summary: str
    undone: bool


class Past(Account):
    """An entry of the history. `by_bot` is whether "why not?" can be asked of it."""

    number: int
    by_bot: bool
    scene: Scene


class GameState(BaseModel):
    """`position` is the open turn's start, and `so_far` what it has changed. Send `revision` with a change.

    `table` says how to change the table after going back or adjusting.
    """

    name: str
    revision: int
    position: PositionData
    scene: Scene
    question: Pending | None
    so_far: list[str]
    last: Past
    can: list[str]
    notice: list[str]
    result: str | None
    table: list[str] | None


def state_of(name: str, game: Game, table: list[str] | None = None) -> GameState:
    question, begun = game.question, "back" in game.can
    entry = next(entry for entry in reversed(game.history()) if entry.kind != "card")
    last, lit = past_of(game, entry), [s for s in (question.spaces if question else ()) if s is not None]
    # Until the next turn begins, the last one stays drawn, to be copied to the table.
    shows_last = not begun and table is None
    scene = scene_of(game.board, entry.before if shows_last else game.position, lit=lit)
    scene.moves = last.scene.moves if shows_last else []
    rolls = [f"Die for {step['text']}: {step['chosen']}" for step in game.steps if step["kind"] == "die"]
    return GameState(
        name=name,
        revision=game.revision,
        position=to_data(game.position),
        scene=scene,
        question=question and _pending(question),
        so_far=rolls + describe(game.position, game.board),
        last=last,
        can=sorted(game.can),
        notice=game.notice,
        result=game.result and str(game.result),
        table=table,
    )


def _pending(question: Question) -> Pending:
    chances = question.chances or (None,) * len(question.options)
    options = [
        Option(label=label, space=str(space) if space else None, chance=chance)
        for label, space, chance in zip(question.options, question.spaces, chances, strict=True)
    ]
    faction = str(question.faction) if question.faction else None
    return Pending(kind=question.kind, prompt=question.prompt, faction=faction, options=options)


def past_of(game: Game, entry: Entry) -> Past:
    decision = game.decision(entry.number)
    account: dict[str, Any] = entry.account or {"changes": entry.changes}
    account |= {"title": entry.summary, "steps": entry.steps}
    return Past(
        **account,
        number=entry.number,
        by_bot=bool(decision) and entry.faction not in entry.before.players,
        scene=scene_of(entry.after, entry.before, decision.moves if decision else ()),
    )


def line_of(entry: Entry) -> Line:
    card = str(entry.card) if entry.card and entry.kind == "turn" else None
    return Line(number=entry.number, card=card, summary=entry.summary, undone=entry.undone)
