"""Blaming a misplay that no one overruled step plays out: by the traces that it leaves on the board."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ....graph.spaces import Space
from ....model.actions import OF_THE_ROUND, Action
from ....model.changes import Cell, differences
from ....model.language.conditions import Doing
from ....model.log import Act, Change, Heading, Relocation
from ....model.moves import space_of
from ....model.pieces import BASE, Faction, Piece
from ....model.position import Position
from ....model.questions import Answerer
from ....model.stack import Stack
from ...deciding.decision import Decision, log_of
from ...deciding.seating import new_turn
from ...explain.causes import Cause, is_about, records_in
from ...explain.legality import forbidden
from ...flowchart.charts import CHARTS
from ...steps.records import Pick, Record, Step
from .nearest import QUICK

Trace = Callable[[Stack, Stack, Faction], bool]


def _grows(old: Stack, new: Stack, faction: Faction) -> bool:
    return new.pieces(faction) > old.pieces(faction) or new.of(BASE[faction]) > old.of(BASE[faction])


def _hits(old: Stack, new: Stack, faction: Faction) -> bool:
    return new.enemies(faction) < old.enemies(faction)


def _marks(old: Stack, new: Stack, faction: Faction) -> bool:
    return new.terror > old.terror or new.sabotage > old.sabotage


# How an action shows in a space.
_TRACES: dict[Action, Trace] = {
    **dict.fromkeys((Action.TRAIN, Action.GARRISON, Action.RALLY, Action.MARCH), _grows),
    **dict.fromkeys((Action.ATTACK, Action.AIR_STRIKE, Action.INFILTRATE, Action.ASSASSINATE), _hits),
    **dict.fromkeys((Action.TERROR, Action.REPRISAL), _marks),
    Action.SWEEP: lambda old, new, _: new.active > old.active,
    Action.CONSTRUCT: lambda old, new, _: new.casinos > old.casinos,
    Action.SUBVERT: lambda old, new, _: new.support == 0 != old.support,
    Action.PROFIT: lambda old, new, _: len(new.cash) > len(old.cash),
    Action.CIVIC_ACTION: lambda old, new, _: new.support > old.support,
    Action.AGITATION: lambda old, new, _: new.support < old.support,
    Action.EXPAT_BACKING: lambda old, new, _: _grows(old, new, Faction.DR),
    Action.REDEPLOY: lambda old, new, _: new.cubes > old.cubes,
}
_PHASES: dict[Action | Heading, str] = {
    Heading.RESOURCES: "6.2",
    Heading.CASH: "6.2.4",
    Heading.ALLIANCE_TEST: "6.3.1",
    Heading.RESET: "6.5",
    **{action: action.rule for action in (Action.SKIM, *OF_THE_ROUND)},
}


def unlawful(nearest: Decision, target: Position) -> Cause | None:
    """An action of the turn that the record shows in a space where the game's rules forbid it."""
    before, records = nearest.before, records_in(log_of(nearest))
    boards = [new_turn(before, Answerer(), QUICK), *(record.turn for record in records)]
    faction = nearest.faction
    actions = list(filter(None, [nearest.operation, nearest.special_activity]) if faction else OF_THE_ROUND)
    actions += [Action.CIVIC_ACTION] * (nearest.operation == Action.TRAIN)
    spaces = dict.fromkeys(
        cell.space for cell in differences(nearest.after, target) if cell.space is not None
    )
    for space in spaces:
        shown = [
            action
            for action in actions
            if action in _TRACES
            and all(
                _TRACES[action](board[space], target[space], faction or Faction.GOVT)
                for board in (before, nearest.after)
            )
        ]
        bars = [forbidden(Doing(action, (space,)), boards) for action in shown]
        # Transport and Infiltrate add own pieces too, where their Operation may be barred.
        if shown == [nearest.operation] and _by_special(nearest, target, space):
            continue
        if shown and (bar := bars[0]) and all(bars):
            action = shown[0]
            steps = [record for record in records if is_about(record, action)]
            barring = [
                r.step
                for r in steps
                if isinstance(r, Pick) and any(space_of(c) is space and why == bar for c, why in r.barred)
            ]
            step = next(iter(barring), Step(bar.rule or "3.0", action, ""))
            return Cause(step, f"The record shows {action} in {space}, which is illegal: {bar}.", bar.rule)
    return None


def _by_special(nearest: Decision, target: Position, space: Space) -> bool:
    old, new = nearest.before[space], target[space]
    signs = {Action.TRANSPORT: new.police == old.police, Action.INFILTRATE: new.cubes < old.cubes}
    return bool(nearest.special_activity and signs.get(nearest.special_activity))


def _owned(decision: Decision) -> Iterator[tuple[Step, Change | Relocation]]:
    """Each change and move of a turn, with the step, card or phase that made it."""
    step, record = Step("8.1", Action.PASS, ""), None
    for entry in log_of(decision):
        if isinstance(entry, Record):
            step, record = entry.step, entry
        elif isinstance(entry, Act):
            if decision.faction is None and not (record and is_about(record, entry.name)):
                step = Step(_PHASES[entry.name], entry.title, "") if entry.name in _PHASES else step
            elif entry.name == Action.PASS:
                step = Step("2.3.3", Action.PASS, "")
            elif entry.name is Heading.EVENT:
                step = Step("5.1", str(decision.before.card), "")
        elif isinstance(entry, Change | Relocation):
            yield step, entry


def _touches(entry: Change | Relocation, cell: Cell) -> bool:
    piece = Piece.__members__.get(cell.field.upper())
    if isinstance(entry, Relocation):
        moved = entry.piece.pool is piece.pool if piece else cell.field == "cash" and entry.cash > 0
        return moved and cell.space in (entry.origin, entry.destination)
    if entry.space is not cell.space:
        return False
    if piece:
        return not entry.edit.field and isinstance(entry.subject, Piece) and entry.subject.pool is piece.pool
    return entry.edit.field == cell.field and cell.faction in (None, entry.subject)


def miscounted(nearest: Decision, target: Position) -> tuple[Step | None, str]:
    """The first step whose own changes the record has otherwise; failing that, what no step changes."""
    cells, owned = differences(nearest.after, target), list(_owned(nearest))
    on_map = [cell for cell in cells if cell.space is not None]
    lasts = [
        (max(touching), order, cell)
        for order, cell in enumerate(on_map or cells)
        if (touching := [index for index, (_, entry) in enumerate(owned) if _touches(entry, cell)])
    ]
    if not lasts:
        cell = (on_map or cells)[0]
        text = f"The record differs by {cell}, which no step of the nearest allowed turn accounts for."
        if nearest.event:
            return Step("5.1", str(nearest.before.card), ""), text
        if not (nearest.faction and nearest.operation):
            return None, text
        return Step(CHARTS[nearest.faction].boxes[nearest.operation].rule, nearest.operation, ""), text
    index, _, cell = min(lasts)
    if cell.space is None:
        return _mispriced(nearest, cell, [pair for pair in owned if _touches(pair[1], cell)])
    step = owned[index][0]
    did = "; ".join(str(entry) for owner, entry in owned if owner == step and _touches(entry, cell))
    quoted = f', "{step.text}",' if step.text else ""
    return (step, f"{step}{quoted} comes to: {did}. The record differs from that by {cell}.")


def _mispriced(nearest: Decision, cell: Cell, entries: Sequence[tuple[Step, Any]]) -> tuple[Step, str]:
    sums = ", ".join(
        f"{f'{entry.amount:+}' if entry.amount else entry} at {step.name}" for step, entry in entries
    )
    steps = list(dict.fromkeys(step for step, _ in entries))
    whole = Step("6.2", "Resources", "") if nearest.faction is None else Step("3.1", "Price", "")
    paid = nearest.action == "operation" and cell.faction is nearest.faction
    step = steps[0] if len(steps) == 1 and not paid else whole
    return step, f"{cell.place} should end at {cell.old}, not {cell.new} ({step.rule}): {sums}."
