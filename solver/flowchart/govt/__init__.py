"""The Government's chart (8.8)."""

from ....model.actions import Action
from ....model.pieces import GOVT
from ....model.turn import Turn
from ..chart import Box, Chart, Part, first_special
from . import assault, civic_action, diamonds, garrison, specials, sweep, train

_STRIKES = (Action.AIR_STRIKE, Action.REPRISAL, Action.TRANSPORT)


def _special_then_assault(turn: Turn, special: Part) -> None:
    special(turn)
    assault.assault(turn)


CHART: Chart = Chart(
    GOVT,
    "8.8",
    lambda turn: diamonds.route(turn, lambda turn: first_special(turn, CHART, _STRIKES)),
    boxes={
        Action.TRAIN: Box("8.8.2", train.train, (Action.TRANSPORT,), if_none=Action.GARRISON),
        Action.GARRISON: Box("8.8.3", garrison.garrison, _STRIKES, if_none=Action.SWEEP),
        Action.SWEEP: Box("8.8.4", sweep.sweep, _STRIKES, if_none=Action.ASSAULT),
        Action.ASSAULT: Box("8.8.5", assault.assault, _STRIKES, if_none=None, run=_special_then_assault),
    },
    specials={
        Action.TRANSPORT: specials.transport,
        Action.AIR_STRIKE: specials.air_strike,
        Action.REPRISAL: specials.reprisal,
        Action.ASSAULT: assault.assault,
    },
    win_support=civic_action.civic_action,
)
