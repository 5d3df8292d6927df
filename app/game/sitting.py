"""A save, together with how far its open turn has got."""

from typing import Any, NamedTuple

from ...model.changes import describe, distance
from ...solver.deciding.decision import Decision
from ...solver.simulation.state import GameState
from ..views.account import decision_data
from .accounts import Account, pack
from .by_hand import done_in
from .running import Misfit, Progress, run, state_at
from .save import Answers, Kind, Link, Place, Save

RESTART = "The answers given so far no longer fit this turn, so it starts again."


class Sitting(NamedTuple):
    save: Save
    progress: Progress
    notice: tuple[str, ...] = ()


def progress_of(save: Save, answers: Answers, engine: str) -> Progress:
    return run(state_at(save, save.now.link, engine), save.settings, answers)


def _fitted(save: Save, engine: str) -> Progress | None:
    """The open turn, if its answers lead where they did before."""
    try:
        progress = progress_of(save, save.now.answers, engine)
    except Misfit:
        return None
    moved = save.now.board and distance(save.now.board, progress.board)
    return None if save.now.answers and (moved or not progress.question) else progress


def resumed(save: Save, engine: str) -> Sitting:
    """Only the open turn is played again. If its answers no longer fit, it restarts."""
    if progress := _fitted(save, engine):
        return Sitting(
            save.but(now=save.now.but(board=progress.board if save.now.answers else None)), progress
        )
    progress = progress_of(save, (), engine)
    restore = describe(save.now.board or progress.board, progress.board)
    notice = (f"{RESTART} Put the table back:", *restore) if restore else (RESTART,)
    return Sitting(
        save.but(now=save.now.but(answers=(), board=None), revision=save.revision + 1), progress, notice
    )


def finished(save: Save, kind: Kind, summary: str, state: GameState, **details: Any) -> Save:
    """With one more entry, which led to a state."""
    link = Link(
        parent=save.now.link, kind=kind, summary=summary, position=state.start, drawn=state.drawn, **details
    )
    return save.but(links=(*save.links, link), now=Place(link=len(save.links)), redo=())


def details_of(decision: Decision) -> dict[str, Any]:
    """What is kept of a turn, so that it need never be played again."""
    data = decision_data(decision)
    return {"did": done_in(decision), "account": Account.model_validate(data), "steps": pack(data["steps"])}
