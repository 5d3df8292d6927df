"""26July's chart (8.7)."""

from ....graph.spaces import SPACES
from ....model.actions import Action
from ....model.pieces import GOVT, M26
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route
from ..insurgents.attack import ATTACKERS
from ..insurgents.rally import Rally
from . import agitate, attack, infiltrate, march, terror

TERROR = Step("8.7.1", "Terror?", "Could Terror Kidnap, Sabotage or shift a space?", (Action.TERROR,))
ATTACK = Step(
    "8.7.4", "Attack?", "Does a space hold 4+ 26July Guerrillas and a Govt piece?", (Action.ATTACK,)
)
RALLY = Rally(M26, "8.7.2")


def _route(turn: Turn) -> Route:
    cause, is_none = terror.prospect(turn)
    if diamond(turn, TERROR, cause, "no Underground Guerrilla is placed to do any of these"):
        return Route(Action.TERROR, (lambda turn: None) if is_none else None)
    if RALLY.diamond(turn):
        return Route(Action.RALLY)
    fronts = [s for s in SPACES if turn.spaces[s].units(M26) >= ATTACKERS and turn.spaces[s].pieces(GOVT)]
    fronts = [s for s in fronts if turn.spaces[s].cubes or not turn.reads("attack-test", "cube")]
    cause = next((f"{space} holds {ATTACKERS}+ Guerrillas and a Govt piece" for space in fronts), None)
    return Route(Action.ATTACK if diamond(turn, ATTACK, cause, "none does") else Action.MARCH)


CHART = Chart(
    M26,
    "8.7",
    _route,
    boxes={
        Action.TERROR: Box("8.7.1", terror.terror, (Action.KIDNAP,), if_none=Action.RALLY),
        Action.RALLY: Box("8.7.2", RALLY.steps, (Action.INFILTRATE,), if_none=Action.MARCH),
        Action.MARCH: Box("8.7.3", march.march, (Action.INFILTRATE,), if_none=Action.ATTACK),
        Action.ATTACK: Box(
            "8.7.4", attack.ATTACK.attack_others, (Action.AMBUSH,), if_none=None, run=attack.run
        ),
    },
    specials={
        Action.KIDNAP: terror.kidnap,
        Action.INFILTRATE: infiltrate.infiltrate,
        Action.AMBUSH: attack.ATTACK.ambush,
    },
    win_support=agitate.agitate,
)
