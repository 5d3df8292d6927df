"""The Directorio's chart (8.6)."""

from ....model.pieces import DR
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route
from ..insurgents.rally import Rally
from . import attack, expat_backing, march, subvert, terror

TERROR = Step(
    "8.6.1", "Terror?", "Is Terror possible at an Active level, or where it could Assassinate a Govt Base?"
)
ATTACK = Step("8.6.4", "Attack?", "Would the pieces that an Attack can remove give DR Control of a space?")
RALLY = Rally(DR, "8.6.2")


def _route(turn: Turn) -> Route:
    if diamond(turn, TERROR, terror.prospect(turn), "it is possible in no such space"):
        return Route("Terror")
    if RALLY.diamond(turn):
        return Route("Rally")
    return Route(
        "Attack" if diamond(turn, ATTACK, attack.prospect(turn), "in no space would they") else "March"
    )


CHART = Chart(
    DR,
    "8.6",
    _route,
    boxes={
        "Terror": Box("8.6.1", terror.terror, ("Assassinate",), if_none="Rally"),
        "Rally": Box("8.6.2", RALLY.steps, ("Subvert",), if_none="March"),
        "March": Box("8.6.3", march.march, ("Subvert",), if_none="Attack"),
        "Attack": Box(
            "8.6.4", attack.ATTACK.attack_others, ("Ambush",), if_none="March", run=attack.ATTACK.run
        ),
    },
    specials={"Assassinate": terror.assassinate, "Subvert": subvert.subvert, "Ambush": attack.ATTACK.ambush},
    win_support=expat_backing.expat_backing,
)
