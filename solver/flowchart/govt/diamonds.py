"""Govt's Momentum checks (8.8.1) and diamonds (8.8)."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import compress
from operator import is_not

from ....graph.spaces import ECS, MOUNTAINS, POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.board import without
from ....model.cards import Card
from ....model.operations.assault import strength
from ....model.operations.sweep import exposed
from ....model.pieces import BASE, DR, GOVT, M26, REBELS, TROOPS, Pool
from ....model.stack import Stack
from ....model.trials import Defaults
from ....model.turn import Turn
from ...engines import engine_named
from ...engines.problem import Problem, Row, Rows
from ...search.explorer import Branch, foresee, prospects, steer
from ...steps.objectives import Objective
from ...steps.records import Step, diamond, is_examined
from ..chart import Part, Route, trying
from .assault import GUERRILLAS, M26_BASES, Front, Plan, carry_out, model, plan, spaces_paid_for
from .budget import SPENDING_CAP
from .specials import offers_base
from .sweep import activate_all, goes_on_after, supply, sweep, sweep_until

ARMORED_CARS = Step(
    "8.8.1",
    "Armored Cars?",
    "Could an Assault with Troops from anywhere remove a 26July Base or 4+ Guerrillas?",
    momentum=Card.ARMORED_CARS,
)
MOSQUERA = Step(
    "8.8.1",
    "Sánchez Mosquera?",
    "Could an Assault remove a 26July Base or 4+ Guerrillas from Mountain spaces?",
    momentum=Card.SANCHEZ_MOSQUERA,
)
MASFERRER = Step(
    "8.8.1",
    "Rolando Masferrer?",
    "Would a Sweep and its free Assault remove a 26July Base or Activate 4+ Guerrillas?",
    momentum=Card.ROLANDO_MASFERRER,
)
TRAIN = Step(
    "8.8.2",
    "Train?",
    "Does a City or a Govt Base space lack Govt Control, Troops or Police?",
    (Action.TRAIN,),
)
GARRISON = Step(
    "8.8.3",
    "Garrison?",
    "On an EC, is a 26July or DR Guerrilla Underground, or do they outnumber cubes?",
    (Action.GARRISON,),
)
ASSAULT = Step(
    "8.8.5",
    "Assault?",
    "Would Assault remove a 26July or DR Base or 3+ Guerrillas, or add Govt Control?",
    (Action.ASSAULT,),
)

ACTIVATED = 4  # the Guerrillas that make Masferrer's Sweep worthwhile
_CRUSHING = ((ARMORED_CARS, SPACES), (MOSQUERA, MOUNTAINS))

Judge = Callable[[Turn, Plan], str | None]
Found = tuple[str | None, Part | None]  # a diamond's cause, and how to play so that it comes true


def route(turn: Turn, special: Part) -> Route:
    """`special` is Assault's Special Activity, with its fallbacks."""
    for step, spaces in _CRUSHING:
        if step.momentum in turn.momentum and diamond(
            turn, step, turn.listing(partial(_could_crush, turn, spaces)), "no Assault removes that much"
        ):
            return Route(Action.ASSAULT)
    lacking, threat = _lacking(turn), _threat(turn)
    worth, run = (None, None) if lacking or threat else turn.listing(lambda: _assault_test(turn, special))
    if Card.ROLANDO_MASFERRER in turn.momentum:
        cause, sweeping = (None, None) if worth else turn.listing(lambda: _masferrer_test(turn))
        if diamond(
            turn, MASFERRER, cause, "the diamonds lead to Assault" if worth else "no Sweep does either"
        ):
            return Route(Action.SWEEP, sweeping)
    if diamond(turn, TRAIN, lacking, "each has Govt Control, Troops and Police"):
        return Route(Action.TRAIN)
    if diamond(turn, GARRISON, threat, "no EC is threatened"):
        return Route(Action.GARRISON)
    if diamond(turn, ASSAULT, worth, "it would do none of these"):
        return Route(Action.ASSAULT, run)
    return Route(Action.SWEEP)


def _lacking(turn: Turn) -> str | None:
    for space in POPULATED:
        stack = turn.spaces[space]
        if space.is_city or stack.govt_bases:
            if stack.majority is not GOVT:
                return f"{space} lacks Govt Control"
            if not (stack.troops and stack.police):
                return f"{space} has no {'Police' if stack.troops else 'Troops'}"
    return None


def _threat(turn: Turn) -> str | None:
    with_dr = not turn.reads("garrison-test", "26july")
    for ec in ECS:
        stack = turn.spaces[ec]
        if stack.m26_underground or (stack.dr_underground and with_dr):
            return f"{ec} has an Underground {M26 if stack.m26_underground else DR} Guerrilla"
        if (guerrillas := stack.units(M26) + stack.units(DR) * with_dr) > stack.cubes:
            return f"on {ec} Guerrillas outnumber cubes {guerrillas} to {stack.cubes}"
    return None


@lru_cache(maxsize=256)
def _worth_of(aim: Objective, front: Front) -> Rows:
    blows = [blow for blow in front.values() if not front.bar(blow)]
    return Rows(dict.fromkeys(Row((), front.uses(blow), (aim.count(front, blow),)) for blow in blows))


def _could_crush(turn: Turn, spaces: Sequence[Space]) -> str | None:
    """Solve the Assault's own model for each of the two tests alone."""
    in_sight = {M26_BASES: 0, GUERRILLAS: 0}
    for space in spaces:
        stack = turn.spaces[space]
        in_sight[M26_BASES] += 0 if stack.m26_underground else stack.m26_bases
        in_sight[GUERRILLAS] += stack.active
    if not (tests := [(aim, n) for aim, n in ((M26_BASES, 1), (GUERRILLAS, 4)) if in_sight[aim] >= n]):
        return None
    trial = trying(turn, GOVT, Action.ASSAULT)
    allocation = model(trial, spaces_paid_for(trial), spaces)
    if allocation is None:
        return None
    bounds = [(limit.low, limit.high) for limit in allocation.limits]
    for aim, needed in tests:
        tables = [_worth_of(aim, front.plain) for front in allocation.slots if isinstance(front, Front)]
        optimum = turn.engine.solve(Problem(tables, bounds))
        if optimum and optimum.scores[0] >= needed:
            return (
                f"it could remove {optimum.scores[0]} Guerrillas"
                if aim is GUERRILLAS
                else "a 26July Base could fall"
            )
    return None


def _worth(start: Sequence[Stack], middle: Turn, blows: Plan) -> str | None:
    """Judge an Assault by the boards before and after its Special Activity, and by its plan."""
    if not blows:
        return None
    before = start if middle.op.special == Action.AIR_STRIKE else middle.spaces
    after = list(middle.spaces)
    for front, blow in blows:
        after[front.space] = without(front.stack, blow.hits).plus(TROOPS, blow.troops)
    changed = [(space, before[space], after[space]) for space in compress(SPACES, map(is_not, before, after))]
    for space, then, now in changed:
        if now.bases < then.bases:
            return f"it would remove a Base in {space}"
    if (removed := sum(then.guerrillas - now.guerrillas for _, then, now in changed)) >= 3:
        return f"it would remove {removed} Guerrillas"
    for space, then, now in changed:
        lacked = not space.is_ec and start[space].majority is not GOVT
        if lacked and now.enemies(GOVT) < now.pieces(GOVT) <= then.enemies(GOVT):
            return f"it would add Govt Control in {space}"
    return None


def _could_be_worth_it(start: Sequence[Stack], middle: Turn) -> bool:
    """False only where `_worth` would find no cause in any plan: a bound, far quicker than solving."""
    cars = Card.ARMORED_CARS in middle.momentum and middle.on_map(Pool.TROOPS)
    before = start if middle.op.special == Action.AIR_STRIKE else middle.spaces
    guerrillas = 0
    for space in SPACES:
        stack, then = middle.spaces[space], before[space]
        if stack is not then:
            guerrillas += then.guerrillas - stack.guerrillas
            if stack.bases < then.bases or start[space].majority is not stack.majority is GOVT:
                return True
        if (cars or stack.cubes) and any(lines := stack.in_the_open):
            force = strength(space, stack, middle.momentum, cars)
            for rebel in REBELS:
                if BASE[rebel] in lines[rebel][:force]:
                    return True
            lacked = not space.is_ec and start[space].majority is not GOVT
            if lacked and stack.lead(GOVT) + cars + min(force, stack.active + stack.open_casinos) > 0:
                return True
            guerrillas += min(force, stack.active)
    return guerrillas >= 3


def _assault_test(turn: Turn, special: Part) -> Found:
    judge = partial(_worth, tuple(turn.spaces))
    if turn.reads("assault-test", "alone"):
        return _first_cause(trying(turn, GOVT, Action.ASSAULT), judge), None
    # A Reprisal may drive off one guard of a Base, but nothing else gives an Assault a target.
    if not any(stack.active or offers_base(turn, stack, stack.majority is GOVT) for stack in turn.spaces):
        return None, None
    causes = []

    def can_pass(middle: Turn, _: object) -> bool:
        causes.append(_first_cause(middle, judge) if _could_be_worth_it(turn.spaces, middle) else None)
        return bool(causes[-1])

    openings = prospects(trying(turn, GOVT, Action.ASSAULT), special, can_pass)
    return next(filter(None, causes), None), partial(_steered, Action.ASSAULT, special, openings, judge)


def _masferrer_test(turn: Turn) -> Found:
    hidden = sum(stack.underground for stack in turn.spaces)

    def judge(middle: Turn, blows: Plan) -> str | None:
        if (activated := hidden - sum(stack.underground for stack in middle.spaces)) >= ACTIVATED:
            return f"it would Activate {activated} Guerrillas"
        falls = middle.op.chosen and any(BASE[M26] in blow.hits for _, blow in blows)
        return "a 26July Base would fall" if falls else None

    judged: dict[object, bool] = {}

    def can_pass(middle: Turn, known: bool | None) -> bool:
        if known is not None or not _base_in_reach(middle):
            return bool(known)
        activate_all(swept := middle.fork())
        # Casinos and Bases are the Assault's first aims, so only their spaces decide whether a Base falls.
        sites = tuple(s if s.bases or s.open_casinos else None for s in swept.spaces)
        if (key := (sites, sum(stack.underground for stack in swept.spaces))) not in judged:
            judged[key] = bool(_first_cause(swept, judge))
        return judged[key]

    trial = trying(turn, GOVT, Action.SWEEP)
    if trial.engine.name == "cp-sat":  # thousands may be tried, and only the Sweep made is a real choice
        trial.engine = engine_named("hybrid")
    openings = prospects(trial, partial(sweep_until, known=_foregone), can_pass)
    if not openings:
        return None, None
    run = partial(_steered, Action.SWEEP, sweep, openings, judge)
    if not is_examined(turn):
        return "some Sweep would", run
    trial.foreseen, trial.answerer = [answer.taken for answer in openings[0].path], Defaults()
    sweep(trial)
    return _first_cause(trial, judge), run


def _foregone(turn: Turn, space: Space) -> bool | None:
    """Whether a Sweep that has drawn a space passes the test, if no later draw can matter.

    Each space Activates a Guerrilla or more, and keeps the cubes that it needs for them.
    """
    arrivals = supply(turn, space)
    activated = exposed(space, turn.spaces[space], arrivals)
    activated += sum(exposed(chosen, turn.spaces[chosen]) for chosen in turn.op.chosen)
    last = min(SPENDING_CAP - turn.op.spent, turn.resources[GOVT]) < 2 * turn.us_alliance
    if activated >= ACTIVATED or (activated + 1 == ACTIVATED and not last and goes_on_after(turn, space)):
        return True
    return False if last and not _base_in_reach(turn, space, arrivals) else None


def _base_in_reach(turn: Turn, last: Space | None = None, arrivals: int = 0) -> bool:
    """False if no 26July Base could fall, once at most so many Troops have come to the Sweep's last space."""
    cars = sum(stack.troops for stack in turn.spaces) if Card.ARMORED_CARS in turn.momentum else 0
    for space, stack in zip(SPACES, turn.spaces, strict=True):
        if stack.m26_bases and (space is last or space in turn.op.chosen or not stack.m26_underground):
            troops = (arrivals if space is last else 0) + max(0, cars - stack.troops)
            if strength(space, stack, turn.momentum, troops) > stack.units(M26):
                return True
    return False


def _first_cause(turn: Turn, judge: Judge) -> str | None:
    return next(filter(None, (judge(turn, end.value) for end, _ in foresee(turn, plan))), None)


def _steered(operation: Action, first: Part, openings: list[Branch], judge: Judge, turn: Turn) -> None:
    """Make only the draws, of a part and of the Assault after it, that pass a test (ruling assault-test)."""
    steer(turn, f"{operation}, among the ties that make it worthwhile", first, openings)
    plans = turn.listing(lambda: prospects(turn, plan, judge))
    if len(plans) == 1 and not plans[0].path and not is_examined(turn):
        carry_out(turn, plans[0].value)
    else:
        carry_out(turn, steer(turn, "Assault, among the ties that make it worthwhile", plan, plans))
