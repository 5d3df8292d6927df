"""A save, together with how far its open turn has got."""

from typing import Any, NamedTuple

from ...model.changes import describe, distance
from ...solver.deciding.decision import Decision, log_of
from ...solver.simulation.state import GameState
from ..views.account import decision_data
from ..views.cells import all_cells
from ..views.parts import Part, parts_of, whole
from .accounts import Account, pack
from .by_hand import done_in, left_by
from .looking import entry_of, parts_in
from .running import Misfit, Progress, run, state_at
from .save import Answers, Kind, Link, Place, Save, Stretch, Table
from .table import Chores

ENTRIES_LISTED = 12  # a table further behind is put right in one go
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
    fitted = _fitted(save, engine)
    progress = fitted or progress_of(save, (), engine)
    save = save.but(table=save.table or Table(shows=all_cells(save.now.board or progress.board)))
    if fitted:
        return Sitting(
            save.but(now=save.now.but(board=progress.board if save.now.answers else None)), progress
        )
    restarted = save.but(now=save.now.but(answers=(), board=None), revision=save.revision + 1)
    return Sitting(restarted, progress, (RESTART,))


def finished(save: Save, kind: Kind, summary: str, state: GameState, **details: Any) -> Save:
    """With one more entry, which led to a state."""
    link = Link(
        parent=save.now.link, kind=kind, summary=summary, position=state.start, drawn=state.drawn, **details
    )
    return save.but(links=(*save.links, link), now=Place(link=len(save.links)), redo=())


def answered(save: Save, progress: Progress) -> Save:
    """With the entry that some answers have finished."""
    before, details = save.last.position, details_of(progress.decision) if progress.decision else {}
    if progress.stage == "gift":
        summary = f"Cash is shifted. {'; '.join(describe(before, progress.board))}"
    elif progress.stage == "card":
        summary = f"{progress.taken} is turned up"
    else:
        summary = str(progress.decision or "Deployment")
    return finished(save, progress.stage, summary, progress.state, answers=progress.answers, **details)


def allowed_by_hand(save: Save, state: GameState, decision: Decision) -> Save:
    """With a turn that was played on the table, and found to be allowed."""
    state.move_on(left_by(decision))
    return finished(save, "turn", str(decision), state, by_hand=True, **details_of(decision))


def details_of(decision: Decision) -> dict[str, Any]:
    """What is kept of a turn, so that it need never be played again."""
    data = decision_data(decision)
    parts = tuple(
        Stretch(title=part.title, notes=list(part.notes), change=part.change, moves=list(part.moves or ()))
        for part in parts_of(decision.before, decision.after, log_of(decision))
    )
    account, steps = Account.model_validate(data), pack(data["steps"])
    return {"did": done_in(decision), "account": account, "parts": parts, "steps": steps}


def chores_of(sitting: Sitting) -> Chores:
    """The list for the table, by the last few entries and the open turn."""
    save, progress, _ = sitting
    parts: list[Part] = []
    for number in save.line()[1:][-ENTRIES_LISTED:]:
        entry = entry_of(save, number)
        title = "Adjustment" if entry.kind == "adjustment" else entry.summary
        parts += [part._replace(title=part.title or title) for part in parts_in(entry)]
    start = save.last.position
    if progress.board != start:
        is_turn = progress.stage == "turn"
        begun = parts_of(start, progress.board, progress.log) if is_turn else [whole(start, progress.board)]
        parts += [part._replace(title=part.title or "So far this turn") for part in begun]
    assert save.table, "`resumed` gives every save one"
    return Chores(save.table, progress.board, parts)
