"""A bot's chart as data, read off the steps that it runs. A step that is added to a chart appears here."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import chain
from typing import Any

from ...model.actions import Action
from ...model.names import faction_named
from ...model.pieces import REBELS, Faction
from ..steps.objectives import Objective
from ..steps.priorities import Priorities
from ..steps.records import Step
from . import bot, cash_deposits, dr, govt, m26, pact, syndicate
from .charts import CHARTS
from .dr import march as dr_march
from .events import deciding, outline
from .govt import assault, budget, civic_action, diamonds, garrison, redeploy, specials, sweep
from .insurgents import groups, scouts
from .insurgents.attack import Attack
from .insurgents.rally import Rally
from .m26 import march as m26_march
from .syndicate import construct
from .syndicate import march as syndicate_march
from .syndicate import specials as business

Data = dict[str, Any]
Part = Step | Priorities

# An allocation is built for the board in hand, so its objectives are named here, under the default
# readings. tests/flowchart/test_outline.py holds all of this against the logs of whole games.
_SOURCES = tuple(chain(*garrison.SOURCES))
_POLICE = (redeploy.SERVED, *redeploy.POLICE_SOURCES)
OBJECTIVES: dict[Step, tuple[Objective, ...]] = {
    garrison.COVER_ECS: (garrison.COVERED, *_SOURCES),
    garrison.HOLD_CITIES: (garrison.CONTROLLED, garrison.GAPS, *_SOURCES),
    sweep.BRING: (*sweep.GOALS[:2], sweep.HALF_POLICE, sweep.FROM_ECS),
    assault.ASSAULT: (assault.CASINOS, *assault.AIMS, assault.CONTROL),
    civic_action.CIVIC_ACTION: (civic_action.SHIFT,),
    **dict.fromkeys((redeploy.TO_ECS, redeploy.TO_PROVINCES, redeploy.TO_TOWNS), _POLICE),
    redeploy.SPREAD: redeploy.EVEN,
    m26_march.TO_ECS: (scouts.REACHED, scouts.EL_CHE, *scouts.STEALTH),
    m26_march.INTO_GOVT_SPACE.step: groups.AIMS,
    m26_march.advance.step: groups.AIMS,
    dr_march.FOR_CONTROL.step: (*dr_march.ONE_BY_ONE, *dr_march.STEALTH),
    dr_march.advance.step: groups.AIMS,
    syndicate_march.TO_ECS: (scouts.REACHED, *scouts.SYNDICATE_ORIGINS, *scouts.STEALTH),
    syndicate_march.TO_CASINOS: syndicate_march.AIMS,
}
_MOMENTUM_ROUTES = {
    diamonds.ARMORED_CARS: Action.ASSAULT,
    diamonds.MOSQUERA: Action.ASSAULT,
    diamonds.MASFERRER: Action.SWEEP,
}
# What the code around a diamond, step or objective adds to it.
_PROVISOS: list[tuple[object, str]] = [
    (pact.PACT, "with Pact of Caracas"),
    (diamonds.ARMORED_CARS, "with that Momentum"),
    (diamonds.MOSQUERA, "with that Momentum"),
    (diamonds.MASFERRER, "with that Momentum, unless the diamonds below lead to Assault; yes takes both"),
    (sweep.SPACE_SIM, "with S.I.M., in place of the step above"),
    (specials.GUANTANAMO_STRIKE, "with Guantánamo Bay, in place of the step above"),
    (assault.BRING, "with that Momentum"),
    (assault.CASINOS, "if the Syndicate is a player at victory"),
    (assault.CONTROL, "with Armored Cars"),
    (scouts.EL_CHE, "with El Che"),
    (m26_march.TO_ECS, "with El Che, after March 2"),
    (construct.BUILD, f"one space in all, or two with over {construct.RICH} Resources"),
    (syndicate.terror.ANYWHERE, "only if steps 1 and 2 select no space"),
    (business.ASSASSINATE, "with Mafia Offensive"),
]


def proviso(part: object) -> str | None:
    return next((words for one, words in _PROVISOS if one is part), None)


def step_of(part: Part) -> Step:
    return part.step if isinstance(part, Priorities) else part


def is_diamond(part: Part) -> bool:
    return step_of(part).name.endswith("?")


def _parts_in(value: object) -> Iterator[Part]:
    if isinstance(value, Step | Priorities):
        yield value
    elif isinstance(value, Attack | Rally | groups.Advance):
        for inner in vars(value).values():
            yield from _parts_in(inner)


@cache
def parts_of(faction: Faction) -> tuple[Part, ...]:
    """Every diamond and step that a chart's modules define, in their order there."""
    package = (govt, m26, dr, syndicate)[faction]
    names = [module.name for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")]
    values = [value for module in (package, *map(import_module, names)) for value in vars(module).values()]
    parts = [part for value in values for part in _parts_in(value) if part is not business.BRIBE_ANY_SIZE]
    ranked = {part.step for part in parts if isinstance(part, Priorities)}
    return tuple(part for part in parts if isinstance(part, Priorities) or part not in ranked)


def opening_diamonds(faction: Faction) -> list[Step]:
    """Those that every chart has (8.1), and the rebels' for the Pact."""
    return [deciding.EVENT, bot.RESOURCES, *[pact.PACT] * (faction in REBELS)]


def _steps_by_action(faction: Faction) -> dict[Action, list[Data]]:
    """A step belongs to the action that it is named for or is about, or else with the step before it."""
    grouped: dict[Action, list[Data]] = {}
    action = Action.PASS
    for part in parts_of(faction):
        if not is_diamond(part):
            step = step_of(part)
            action = next(chain((one for one in Action if step.name.startswith(one)), step.about), action)
            grouped.setdefault(action, []).append(_step_data(part))
    return grouped


def _heading(part: Part) -> Data:
    step = step_of(part)
    return {"rule": step.rule, "name": str(step.name), "text": step.text, "proviso": proviso(part)}


def _step_data(part: Part) -> Data:
    lists = {key: [line.name for line in getattr(part, key, ())] for key in ("first_of", "then", "within")}
    objectives = [{"name": one.name, "proviso": proviso(one)} for one in OBJECTIVES.get(step_of(part), ())]
    return _heading(part) | lists | {"objectives": objectives}


def _diamonds(faction: Faction) -> list[Data]:
    event, resources, *others = opening_diamonds(faction)
    own = sorted((step_of(part) for part in parts_of(faction) if is_diamond(part)), key=lambda one: one.rule)
    routes = [_MOMENTUM_ROUTES.get(step) or step.about[0] for step in own]
    (last,) = set(CHARTS[faction].boxes).difference(*(step.about for step in own))
    arrows = [(event, Action.EVENT, None), (resources, None, Action.PASS)]
    arrows += [(step, "End it, and go on", None) for step in others]
    arrows += [
        (step, route, last if step is own[-1] else None) for step, route in zip(own, routes, strict=True)
    ]
    return [_heading(step) | {"yes": yes and str(yes), "no": no and str(no)} for step, yes, no in arrows]


def chart_of(faction: Faction | str) -> Data:
    """A bot's diamonds, boxes and Event instructions, as `cubalibre chart --json` gives them."""
    faction = faction_named(faction)
    chart, steps = CHARTS[faction], _steps_by_action(faction)
    boxes = [
        {
            "name": str(name),
            "rule": box.rule,
            "steps": steps.pop(name),
            "special_activities": list(map(str, box.specials)),
            "special_first": box.run is not None,
            "if_none": str(box.if_none or Action.PASS),
        }
        for name, box in chart.boxes.items()
    ]
    activities = [{"name": str(name), "steps": steps.pop(name)} for name in chart.specials if name in steps]
    deposits = [
        _step_data(part)
        for use, part in cash_deposits.STEPS.items()
        if use != "Open a Casino" or faction is Faction.SYNDICATE
    ]
    limits = {
        Faction.GOVT: [f"It spends at most {budget.SPENDING_CAP} Resources on an Operation's spaces."],
        Faction.DR: [f"It Attacks in at most {dr.attack.ATTACK.most} spaces."],
    }
    return {
        "faction": str(faction),
        "rule": chart.rule,
        "limits": limits.get(faction, []),
        "diamonds": _diamonds(faction),
        "operations": boxes,
        "special_activities": activities,
        "propaganda": [*deposits, *chain(*steps.values())],
        "events": outline.events_of(faction),
    }
