"""The Government's chart (8.8)."""

from ....model.pieces import GOVT
from ....model.turn import Turn
from ..chart import Box, Chart, Part, first_special
from . import assault, civic_action, diamonds, garrison, specials, sweep, train

_STRIKES = ("Air Strike", "Reprisal", "Transport")


def _special_then_assault(turn: Turn, special: Part) -> None:
    special(turn)
    assault.assault(turn)


CHART: Chart = Chart(
    GOVT,
    "8.8",
    lambda turn: diamonds.route(turn, lambda turn: first_special(turn, CHART, _STRIKES)),
    boxes={
        "Train": Box("8.8.2", train.train, ("Transport",), if_none="Garrison"),
        "Garrison": Box("8.8.3", garrison.garrison, _STRIKES, if_none="Sweep"),
        "Sweep": Box("8.8.4", sweep.sweep, _STRIKES, if_none="Assault"),
        "Assault": Box("8.8.5", assault.assault, _STRIKES, if_none=None, run=_special_then_assault),
    },
    specials={
        "Transport": specials.transport,
        "Air Strike": specials.air_strike,
        "Reprisal": specials.reprisal,
        "Assault": assault.assault,
    },
    win_support=civic_action.civic_action,
)
