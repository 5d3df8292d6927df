"""The Syndicate's chart (8.5)."""

from ....graph.spaces import POPULATED
from ....model.pieces import SYNDICATE, Pool
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route, trying
from . import construct, march, rally, specials, terror

RALLY = Step("8.5.1", "Rally?", "Is any Casino without a Syndicate Guerrilla, and one Available?")
MARCH = Step("8.5.2", "March?", "Would March move anyone?")
CONSTRUCT = Step("8.5.3", "Construct?", "Are Available plus closed Casinos more than the Cash on the map?")
_BUSINESS = ("Profit", "Muscle", "Bribe")


def _route(turn: Turn) -> Route:
    bare = next((space for space in POPULATED if rally.is_unguarded(turn, space)), None)
    cause = f"the one in {bare} is" if bare and turn.available(Pool.SYNDICATE_GUERRILLAS) else None
    if diamond(turn, RALLY, cause, "no Guerrilla is Available" if bare else "every Casino has one"):
        return Route("Rally")
    if diamond(turn, MARCH, march.prospect(trying(turn, SYNDICATE, "March")), "its steps have nowhere to go"):
        return Route("March")
    casinos = turn.available(Pool.CASINOS) + sum(stack.closed_casinos for stack in turn.spaces)
    cash = turn.on_map(Pool.CASH)
    count = f"{casinos} against {cash}"
    return Route(
        "Construct" if diamond(turn, CONSTRUCT, count if casinos > cash else None, count) else "Terror"
    )


CHART = Chart(
    SYNDICATE,
    "8.5",
    _route,
    boxes={
        "Rally": Box("8.5.1", rally.rally, _BUSINESS, if_none=None),
        "March": Box("8.5.2", march.march, _BUSINESS, if_none=None),
        "Construct": Box("8.5.3", construct.construct, _BUSINESS, if_none="Terror"),
        "Terror": Box("8.5.4", terror.terror, ("Assassinate", "Bribe"), if_none="Construct"),
    },
    specials={
        "Profit": specials.profit,
        "Muscle": specials.muscle,
        "Bribe": specials.bribe,
        "Assassinate": specials.assassinate,
    },
)
