"""The Syndicate's Terror (8.5.4)."""

from ....model.pieces import GOVT, M26
from ....model.turn import Turn
from ...steps.priorities import Priorities
from ...steps.records import Step
from ..insurgents.terror import at_levels, terrorise

AGAINST_26JULY = Priorities(
    Step("8.5.4", "Terror 1", "26July is a player at victory: one space at Opposition")
)
AGAINST_GOVT = Priorities(Step("8.5.4", "Terror 2", "Govt is a player at victory: one space at Support"))
ANYWHERE = Priorities(Step("8.5.4", "Terror 3", "One City or Province that is not Neutral"))


def terror(turn: Turn) -> None:
    leaders = [faction for faction in (M26, GOVT) if turn.player_at_victory(faction)]
    if M26 in leaders:
        terrorise(turn, AGAINST_26JULY, at_levels("Opposition", -1, -2), once=True)
    if GOVT in leaders:
        terrorise(turn, AGAINST_GOVT, at_levels("Support", 1, 2), once=True)
    if not turn.op.chosen and not (leaders and turn.reads("syndicate-terror", "no-leader")):
        terrorise(turn, ANYWHERE, at_levels("Support or Opposition", -2, -1, 1, 2), once=True)
