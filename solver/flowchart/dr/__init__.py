"""The Directorio's chart (8.6)."""

from ....model.actions import Action
from ....model.pieces import DR
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route
from ..insurgents.rally import Rally
from . import attack, expat_backing, march, subvert, terror

TERROR = Step(
    "8.6.1",
    "Terror?",
    "Is Terror possible at an Active level, or where it could Assassinate a Govt Base?",
    (Action.TERROR,),
)
ATTACK = Step(
    "8.6.4",
    "Attack?",
    "Would the pieces that an Attack can remove give DR Control of a space?",
    (Action.ATTACK,),
)
RALLY = Rally(DR, "8.6.2")


def _route(turn: Turn) -> Route:
    if diamond(turn, TERROR, terror.prospect(turn), "it is possible in no such space"):
        return Route(Action.TERROR)
    if RALLY.diamond(turn):
        return Route(Action.RALLY)
    if diamond(turn, ATTACK, attack.prospect(turn), "in no space would they"):
        return Route(Action.ATTACK)
    return Route(Action.MARCH)


CHART = Chart(
    DR,
    "8.6",
    _route,
    boxes={
        Action.TERROR: Box("8.6.1", terror.terror, (Action.ASSASSINATE,), if_none=Action.RALLY),
        Action.RALLY: Box("8.6.2", RALLY.steps, (Action.SUBVERT,), if_none=Action.MARCH),
        Action.MARCH: Box("8.6.3", march.march, (Action.SUBVERT,), if_none=Action.ATTACK),
        Action.ATTACK: Box(
            "8.6.4",
            attack.ATTACK.attack_others,
            (Action.AMBUSH,),
            if_none=Action.MARCH,
            run=attack.ATTACK.run,
        ),
    },
    specials={
        Action.ASSASSINATE: terror.assassinate,
        Action.SUBVERT: subvert.subvert,
        Action.AMBUSH: attack.ATTACK.ambush,
    },
    win_support=expat_backing.expat_backing,
)
