"""The review of a game, from its moments."""

from collections.abc import Sequence
from typing import Any

from ...model.errors import InputError
from ...solver.adviser.review import Review, review
from ..views.review import review_data
from .opening import Moment


def reviewed(moments: Sequence[Moment], effort: str, seed: int = 0) -> tuple[Review, dict[str, Any]]:
    """The review, and its data."""
    last, turns = moments[-1], [moment.played for moment in moments if moment.played]
    if not last.turn:
        raise InputError(
            "this is one position or turn, not a game; give a save or a game record, or use advise"
        )
    if not turns:
        raise InputError("no turn has been played yet, so there is nothing to review")
    found = review(turns, last.position, effort=effort, seed=seed, short=last.short)
    return found, review_data(found, bool(last.position.game_over))
