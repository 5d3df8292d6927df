"""A save, together with how far its open turn has got."""

from typing import Any, NamedTuple

from ...model.changes import describe, distance
from ...model.position import Position
from ...solver.deciding.decision import Decision
from ..views.account import decision_data
from .accounts import Account, pack
from .by_hand import done_in
from .dealing import dealt, needs_card
from .running import Misfit, Progress, Stage, run
from .save import Answers, Kind, Link, Place, Save

RESTART = "The answers given so far no longer fit this turn, so it starts again."


class State(NamedTuple):
    save: Save
    progress: Progress
    notice: tuple[str, ...] = ()


def stage_of(save: Save) -> Stage:
    if save.settings.variable_deployment and all(save.links[n].kind != "deployment" for n in save.line()):
        return "deployment"
    return "card" if needs_card(save.last.position) else "turn"


def progress_of(save: Save, answers: Answers, engine: str) -> Progress:
    position = save.last.position
    if position.game_over:
        return Progress(position)
    return run(position, stage_of(save), save.settings, answers, engine)


def _fitted(save: Save, engine: str) -> Progress | None:
    """The open turn, if its answers lead where they did before."""
    try:
        progress = progress_of(save, save.now.answers, engine)
    except Misfit:
        return None
    moved = save.now.board and distance(save.now.board, progress.board)
    return None if save.now.answers and (moved or not progress.question) else progress


def resumed(save: Save, engine: str) -> State:
    """Only the open turn is played again. If its answers no longer fit, it restarts."""
    if progress := _fitted(save, engine):
        return State(save.but(now=save.now.but(board=progress.board if save.now.answers else None)), progress)
    progress = progress_of(save, (), engine)
    restore = describe(save.now.board or progress.board, progress.board)
    notice = (f"{RESTART} Put the table back:", *restore) if restore else (RESTART,)
    return State(save.but(now=Place(link=save.now.link), revision=save.revision + 1), progress, notice)


def finished(save: Save, kind: Kind, summary: str, position: Position, **details: Any) -> Save:
    """With one more entry, and the program's cards dealt after it."""
    drawn = save.last.drawn
    if kind == "deployment" or stage_of(save) != "deployment":
        position, drawn = dealt(position, save.settings.deck, drawn)
    link = Link(parent=save.now.link, kind=kind, summary=summary, position=position, drawn=drawn, **details)
    return save.but(links=(*save.links, link), now=Place(link=len(save.links)), redo=())


def details_of(decision: Decision) -> dict[str, Any]:
    """What is kept of a turn, so that it need never be played again."""
    data = decision_data(decision)
    return {"did": done_in(decision), "account": Account.model_validate(data), "steps": pack(data["steps"])}
