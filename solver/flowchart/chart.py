"""The shape that all four charts share: diamonds, boxes, and "if none" arrows (8.1)."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.operations.selecting import begin, cost, finish
from ...model.pieces import Faction
from ...model.specials.declaring import special_bar
from ...model.turn import Turn
from ..steps.records import Step, note

Part = Callable[[Turn], object]


class Box(NamedTuple):
    """An Operation's steps, its Special Activities in order of preference, and its "if none" arrow."""

    rule: str
    steps: Part
    specials: tuple[Action, ...]
    if_none: Action | None
    # For an Operation whose Special Activity does not simply follow it: run(turn, special).
    run: Callable[[Turn, Part], None] | None = None


class Route(NamedTuple):
    """Where the diamonds lead. `run` replaces the box's own when they have settled some ties already."""

    operation: Action
    run: Part | None = None


class Chart(NamedTuple):
    faction: Faction
    rule: str
    diamonds: Callable[[Turn], Route]
    boxes: Mapping[Action, Box]
    specials: Mapping[Action, Part]
    win_support: Part | None = None


def first_special(turn: Turn, chart: Chart, names: Sequence[Action]) -> None:
    """Take the first Special Activity that achieves anything."""
    for name in names:
        if turn.op.special:
            return
        if not (bar := special_bar(turn, name)):
            turn.stage(lambda name=name: chart.specials[name](turn) and None)
        elif turn.log is not None:
            note(turn, Step(chart.rule, name, f"Is {name} allowed?"), f"No: {bar}.", idle=True)


def arrow(chart: Chart, operation: Action) -> Step:
    return Step(chart.boxes[operation].rule, f"{operation}, if none", "The arrow")


def boxes_from(chart: Chart, first: Action) -> list[Action]:
    """The boxes along the "if none" arrows, never one twice."""
    names = [first]
    while (following := chart.boxes[names[-1]].if_none) and following not in names:
        names.append(following)
    return names


def follow(turn: Turn, chart: Chart, route: Route, special: Action | None = None) -> bool:
    """Try boxes along the arrows, and say whether any achieved something."""
    names = boxes_from(chart, route.operation)
    for name in names:
        box = chart.boxes[name]
        specials = (special,) if special else box.specials
        begin(turn, chart.faction, name, halts=name != Action.GARRISON)  # Garrison is paid for once
        if route.run and name == route.operation and not special:
            route.run(turn)
        elif box.run:
            box.run(turn, partial(first_special, chart=chart, names=specials))
        else:
            box.steps(turn)
            if achieved(turn):
                first_special(turn, chart, specials)
        if achieved(turn):
            return True
        finish(turn)
        if turn.log is not None:
            following = Action.PASS if name is names[-1] else box.if_none
            note(turn, arrow(chart, name), f"{name} achieves nothing: {following}.")
    return False


def achieved(turn: Turn) -> bool:
    return bool(turn.op.chosen) or turn.op.closed


def trying(turn: Turn, faction: Faction, operation: Action) -> Turn:
    """A copy with an Operation begun, for a diamond to ask what is legal."""
    trial = turn.fork()
    begin(trial, faction, operation)
    return trial


def affordable(turn: Turn, spaces: Sequence[Space]) -> bool:
    """Whether the Operation can select all of these spaces."""
    op, price = turn.op, 0
    for space in spaces:
        price += cost(turn, space)
    return price <= turn.resources[op.faction] and len(op.chosen.union(spaces)) <= op.most
