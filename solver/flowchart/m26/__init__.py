"""26July's chart (8.7)."""

from ....graph.spaces import SPACES
from ....model.pieces import GOVT, M26
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route
from ..insurgents.attack import ATTACKERS
from ..insurgents.rally import Rally
from . import agitate, attack, infiltrate, march, terror

TERROR = Step("8.7.1", "Terror?", "Could Terror Kidnap, Sabotage or shift a space?")
ATTACK = Step("8.7.4", "Attack?", "Does a space hold 4+ 26July Guerrillas and a Govt piece?")
RALLY = Rally(M26, "8.7.2")


def _route(turn: Turn) -> Route:
    cause, is_none = terror.prospect(turn)
    if diamond(turn, TERROR, cause, "no Underground Guerrilla is placed to do any of these"):
        return Route("Terror", (lambda turn: None) if is_none else None)
    if RALLY.diamond(turn):
        return Route("Rally")
    fronts = (s for s in SPACES if turn.spaces[s].units(M26) >= ATTACKERS and turn.spaces[s].pieces(GOVT))
    cause = next((f"{space} does" for space in fronts), None)
    return Route("Attack" if diamond(turn, ATTACK, cause, "none does") else "March")


CHART = Chart(
    M26,
    "8.7",
    _route,
    boxes={
        "Terror": Box("8.7.1", terror.terror, ("Kidnap",), if_none="Rally"),
        "Rally": Box("8.7.2", RALLY.steps, ("Infiltrate",), if_none="March"),
        "March": Box("8.7.3", march.march, ("Infiltrate",), if_none="Attack"),
        "Attack": Box("8.7.4", attack.ATTACK.attack_others, ("Ambush",), if_none=None, run=attack.run),
    },
    specials={"Kidnap": terror.kidnap, "Infiltrate": infiltrate.infiltrate, "Ambush": attack.ATTACK.ambush},
    win_support=agitate.agitate,
)
