"""Govt's Momentum checks (8.8.1) and diamonds (8.8)."""

from collections.abc import Callable, Sequence
from functools import partial

from ...graph.spaces import ECS, MOUNTAINS, POPULATED, SPACES, Space
from ...model.cards import Card
from ...model.pieces import DR, GOVT, M26, Pool
from ...model.stack import Stack
from ...model.turn import Turn
from ..allocation import legal_table
from ..chart import Part, Route, trying
from ..engines.problem import Problem, Row
from ..explore import foresee, prospects, steer
from ..steps import Step, diamond
from .assault import AIMS, assault, free_assault, model, spaces_paid_for
from .sweep import sweep

ARMORED_CARS = Step(
    "8.8.1",
    "Armored Cars?",
    "Could an Assault with Troops from anywhere remove a 26July Base or 4+ Guerrillas?",
)
MOSQUERA = Step(
    "8.8.1",
    "Sánchez Mosquera?",
    "Could an Assault remove a 26July Base or 4+ Guerrillas from Mountain spaces?",
)
MASFERRER = Step(
    "8.8.1",
    "Rolando Masferrer?",
    "Would a Sweep and its free Assault remove a 26July Base or Activate 4+ Guerrillas?",
)
TRAIN = Step("8.8.2", "Train?", "Does a City or a Govt Base space lack Govt Control, Troops or Police?")
GARRISON = Step(
    "8.8.3", "Garrison?", "On an EC, is a 26July or DR Guerrilla Underground, or do they outnumber cubes?"
)
ASSAULT = Step(
    "8.8.5", "Assault?", "Would Assault remove a 26July or DR Base or 3+ Guerrillas, or add Govt Control?"
)

Found = tuple[str | None, Part | None]  # a diamond's cause, and how to play so that it comes true


def route(turn: Turn, special: Part) -> Route:
    """`special` is Assault's Special Activity, with its fallbacks."""
    for card, step, spaces in (
        (Card.ARMORED_CARS, ARMORED_CARS, SPACES),
        (Card.SANCHEZ_MOSQUERA, MOSQUERA, MOUNTAINS),
    ):
        if card in turn.momentum and diamond(
            turn, step, _could_crush(turn, spaces), "no Assault removes that much"
        ):
            return Route("Assault")
    lacking, threat = _lacking(turn), _threat(turn)
    worth, run = (None, None) if lacking or threat else _assault_test(turn, special)
    if Card.ROLANDO_MASFERRER in turn.momentum:
        cause, sweeping = (None, None) if worth else _masferrer_test(turn)
        if diamond(
            turn, MASFERRER, cause, "the diamonds lead to Assault" if worth else "no Sweep does either"
        ):
            return Route("Sweep", sweeping)
    if diamond(turn, TRAIN, lacking, "each has Govt Control, Troops and Police"):
        return Route("Train")
    if diamond(turn, GARRISON, threat, "no EC is threatened"):
        return Route("Garrison")
    if diamond(turn, ASSAULT, worth, "it would do none of these"):
        return Route("Assault", run)
    return Route("Sweep")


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
            return f"on {ec} they outnumber cubes {guerrillas} to {stack.cubes}"
    return None


def _could_crush(turn: Turn, spaces: Sequence[Space]) -> str | None:
    """Solve the Assault's own model for each of the two tests alone."""
    trial = trying(turn, GOVT, "Assault")
    allocation = model(trial, spaces_paid_for(trial), spaces)
    if allocation is None:
        return None
    bounds = [(limit.low, limit.high) for limit in allocation.limits]
    for aim, needed in (("26July Bases removed", 1), ("Guerrillas removed", 4)):
        index = 1 + AIMS.index(aim)
        tables = [
            tuple(dict.fromkeys(Row((), row.uses, (row.scores[index],)) for row in legal_table(slot).rows))
            for slot in allocation.slots
        ]
        optimum = turn.engine.solve(Problem(tables, bounds))
        if optimum and optimum.scores[0] >= needed:
            return f"{aim} at best: {optimum.scores[0]}"
    return None


def _worth(start: Sequence[Stack], middle: Sequence[Stack], end: Turn) -> str | None:
    """Judge an Assault by the boards before its Special Activity, after it, and at the end."""
    if all(then.enemies(GOVT) == now.enemies(GOVT) for then, now in zip(middle, end.spaces, strict=True)):
        return None
    before = start if end.op.special == "Air Strike" else middle
    pairs = list(zip(SPACES, before, end.spaces, strict=True))
    for space, then, now in pairs:
        if now.bases < then.bases:
            return f"it would remove a Base in {space}"
    if (removed := sum(then.guerrillas - now.guerrillas for _, then, now in pairs)) >= 3:
        return f"it would remove {removed} Guerrillas"
    for space, then, now in pairs:
        if not space.is_ec and now.enemies(GOVT) < now.pieces(GOVT) <= then.enemies(GOVT):
            return f"it would add Govt Control in {space}"
    return None


def _assault_test(turn: Turn, special: Part) -> Found:
    start = tuple(turn.spaces)

    def judge(middle: Turn) -> Callable[[Turn], str | None]:
        return partial(_worth, start, tuple(middle.spaces))

    if turn.reads("assault-test", "alone"):
        trial = trying(turn, GOVT, "Assault")
        return _first_cause(trial, assault, judge(trial)), None
    return _two_part_test(turn, "Assault", special, assault, judge)


def _masferrer_test(turn: Turn) -> Found:
    bases, hidden = turn.on_map(Pool.M26_BASES), sum(stack.underground for stack in turn.spaces)

    def judge(middle: Turn) -> Callable[[Turn], str | None]:
        activated = hidden - sum(stack.underground for stack in middle.spaces)
        if activated >= 4:
            return lambda end: f"it would Activate {activated} Guerrillas"
        return lambda end: (
            "a 26July Base would fall" if end.op.chosen and end.on_map(Pool.M26_BASES) < bases else None
        )

    return _two_part_test(turn, "Sweep", sweep, free_assault, judge)


def _first_cause(turn: Turn, part: Part, test: Callable[[Turn], str | None]) -> str | None:
    return next(filter(None, (test(end) for _, end in foresee(turn, part))), None)


def _two_part_test(
    turn: Turn,
    operation: str,
    first: Part,
    second: Part,
    judge: Callable[[Turn], Callable[[Turn], str | None]],
) -> Found:
    """Whether some draws of two parts pass a test. If so, only such draws are made (ruling assault-test)."""
    trial = trying(turn, GOVT, operation)
    causes = []

    def can_pass(middle: Turn) -> bool:
        causes.append(_first_cause(middle, second, judge(middle)))
        return bool(causes[-1])

    openings = prospects(trial, first, can_pass)

    def run(turn: Turn) -> None:
        steer(turn, f"{operation}, among the ties that make it worthwhile", first, openings)
        steer(
            turn,
            "Assault, among the ties that make it worthwhile",
            second,
            prospects(turn, second, judge(turn)),
        )

    return next(filter(None, causes), None), run
