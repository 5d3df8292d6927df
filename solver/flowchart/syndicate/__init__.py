"""The Syndicate's chart (8.5)."""

from functools import partial

from ....graph.spaces import POPULATED
from ....model.actions import Action
from ....model.pieces import SYNDICATE, Pool
from ....model.turn import Turn
from ...steps.records import Step, diamond
from ..chart import Box, Chart, Route
from . import construct, march, rally, specials, terror

RALLY = Step(
    "8.5.1", "Rally?", "Is any Casino without a Syndicate Guerrilla, and one Available?", (Action.RALLY,)
)
MARCH = Step("8.5.2", "March?", "Would March move anyone?", (Action.MARCH,))
CONSTRUCT = Step(
    "8.5.3",
    "Construct?",
    "Are Available plus closed Casinos more than the Cash on the map?",
    (Action.CONSTRUCT,),
)
_BUSINESS = (Action.PROFIT, Action.MUSCLE, Action.BRIBE)


def _route(turn: Turn) -> Route:
    bare = next(filter(partial(rally.is_unguarded, turn), POPULATED), None)
    cause = (
        f"the Casino in {bare.label} has no Guerrilla"
        if bare and turn.available(Pool.SYNDICATE_GUERRILLAS)
        else None
    )
    if diamond(turn, RALLY, cause, "no Guerrilla is Available" if bare else "every Casino has one"):
        return Route(Action.RALLY)
    if diamond(turn, MARCH, march.prospect(turn), "its steps have nowhere to go"):
        return Route(Action.MARCH)
    casinos = turn.available(Pool.CASINOS) + sum([stack.closed_casinos for stack in turn.spaces])
    cash = turn.on_map(Pool.CASH)
    count = f"Available and closed Casinos are {casinos}, against {cash} Cash"
    if diamond(turn, CONSTRUCT, count if casinos > cash else None, count):
        return Route(Action.CONSTRUCT)
    return Route(Action.TERROR)


CHART = Chart(
    SYNDICATE,
    "8.5",
    _route,
    boxes={
        Action.RALLY: Box("8.5.1", rally.rally, _BUSINESS, if_none=None),
        Action.MARCH: Box("8.5.2", march.march, _BUSINESS, if_none=None),
        Action.CONSTRUCT: Box("8.5.3", construct.construct, _BUSINESS, if_none=Action.TERROR),
        Action.TERROR: Box(
            "8.5.4", terror.terror, (Action.ASSASSINATE, Action.BRIBE), if_none=Action.CONSTRUCT
        ),
    },
    specials={
        Action.PROFIT: specials.profit,
        Action.MUSCLE: specials.muscle,
        Action.BRIBE: specials.bribe,
        Action.ASSASSINATE: specials.assassinate,
    },
)
