"""The shapes that a player's Operation can take, and each shape as a ledger that ends on a given board."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ....graph.spaces import SPACES, Space
from ....model import sequence
from ....model.actions import Action
from ....model.changes import differences
from ....model.errors import Ban, IllegalMove, ban
from ....model.language.clauses import HOSTILE
from ....model.launder import LAUNDERED, launder, launderers
from ....model.operation import OPERATIONS, Operation, Term
from ....model.operations.assault import armored_cars_bar
from ....model.operations.rally import rally_bar
from ....model.operations.selecting import begin, finish
from ....model.pieces import FACTIONS, GOVT, LEVELS, PIECES, REBELS, UNITS, Faction, Pool
from ....model.position import Position
from ....model.propaganda import is_last_campaign
from ....model.specials.declaring import BRIBE_COST, SPECIALS, special_bar
from ....model.turn import Turn
from ..cases import Declared
from . import govt, insurgents
from .draft import PACT, Draft
from .gifts import resources_given
from .ledger import BROKEN, CASH, MARKERS, SUPPORT, UNLIKELY, Amount, Ledger, Read, cells_of, nothing
from .pieces import shed
from .specials import SPECIAL_PHASES

Part = Callable[[Draft], None]

# Each Operation's parts, in order. A Special Activity can interrupt any but Garrison's Activation.
_PARTS: dict[Action, tuple[Part, ...]] = {
    Action.TRAIN: (govt.place_cubes, govt.base_or_civic_action),
    Action.GARRISON: (govt.garrison_moves, govt.patrol, govt.garrison_assault),
    Action.SWEEP: (govt.sweep_moves, govt.sweep_spaces),
    Action.ASSAULT: (govt.armored_cars, govt.assault_spaces),
    Action.RALLY: (insurgents.rally_spaces,),
    Action.MARCH: (insurgents.march_groups,),
    Action.ATTACK: (insurgents.attack_spaces,),
    Action.TERROR: (insurgents.terror_spaces,),
    Action.CONSTRUCT: (insurgents.construct_spaces,),
}

# Each trace that a turn can leave, and the only actions that leave it.
_RAISERS = {Action.TRAIN, Action.RALLY, Action.ATTACK, Action.AMBUSH, Action.INFILTRATE, Action.CONSTRUCT}
_MEDDLERS = {*HOSTILE, Action.GARRISON, Action.REPRISAL, Action.MUSCLE}
_LEFT_BY = {
    "level": {Action.TRAIN, Action.TERROR, Action.REPRISAL, Action.SUBVERT},
    "marker": {Action.TRAIN, Action.TERROR, Action.REPRISAL},
    "enemy": _MEDDLERS,
    "loss off the ECs": _MEDDLERS - {Action.GARRISON, Action.SWEEP},
    "ransom": {Action.KIDNAP},
    "income": {Action.KIDNAP, Action.SUBVERT, Action.PROFIT},
    "recruit": _RAISERS,
    "arrival": _RAISERS | {Action.GARRISON, Action.SWEEP, Action.ASSAULT, Action.MARCH, Action.TRANSPORT},
    "cash": {Action.PROFIT},
    "event": set(),
}
_SELDOM = (Action.TRANSPORT, Action.REPRISAL)  # the slowest of the many shapes that MAP gives a Launder


class Shape(NamedTuple):
    """An Operation, what it Launders for, and a Special Activity that interrupts part `cut` of the last."""

    name: Action
    special: Action | None = None
    cut: int = 0
    laundered: Action | None = None

    def __str__(self) -> str:
        extras = filter(None, [self.laundered and f"a Laundered {self.laundered}", self.special])
        return " with ".join([self.name, *extras])


def traces(before: Position, target: Position, faction: Faction, *, gifts: bool = False) -> set[str]:
    found, givers = set(), before.players if gifts else ()
    given = sum(max(0, before.resources[f] - target.resources[f]) for f in givers if f is not faction)
    for cell in differences(before, target):
        if cell.field in ("support", "terror", "sabotage"):
            found.add("level" if cell.field == "support" else "marker")
        elif cell.space and cell.field != "cash":
            piece = PIECES[before[cell.space]._fields.index(cell.field)]
            if piece.faction is not faction:
                found.add("enemy")
                lost = before[cell.space].enemies(faction) - target[cell.space].enemies(faction)
                if lost > 0 and not cell.space.is_ec:
                    found.add("loss off the ECs")
            elif target[cell.space].units(faction) > before[cell.space].units(faction):
                found.add("arrival")
        elif cell.faction is faction:
            found |= {"income"} if cell.new > cell.old + given else set()
        elif cell.faction:
            found |= set() if cell.faction in givers or (gifts and cell.new > cell.old) else {"ransom"}
        elif cell.field == "aid":
            found.add("ransom")
        elif cell.field == "capabilities":
            found |= set() if ends_pact(before, target, faction) and cell.new < cell.old else {"event"}
        elif not cell.space:
            found.add("event")
    for pool in {piece.pool for piece in PIECES if piece.faction is faction} | {Pool.CASH}:
        if target.on_map(pool) > before.on_map(pool):
            found.add("cash" if pool is Pool.CASH else "recruit")
    return found


def ends_pact(before: Position | Turn, target: Position, faction: Faction) -> bool:
    return faction in REBELS and before.capabilities - target.capabilities == {PACT}


def _parts(turn: Turn, name: Action) -> list[Part]:
    return [part for part in _PARTS[name] if part is not govt.armored_cars or not armored_cars_bar(turn)]


def most_spaces(turn: Turn) -> int:
    return 1 if sequence.allowance(turn.start).limited else len(SPACES)


def special_refusal(turn: Turn, faction: Faction, shape: Shape) -> Ban | None:
    """Why a shape could at no point have its Special Activity."""
    if not shape.special:
        return None
    trial = turn.fork()
    limits: dict[str, Any] = LAUNDERED if shape.laundered else {"most": most_spaces(turn)}
    trial.op = Operation(faction, shape.laundered or shape.name, **limits)
    trial.resources[faction] = BRIBE_COST
    return special_bar(trial, shape.special)


def shapes(
    turn: Turn, faction: Faction, target: Position, *, special: bool, gifts: bool, but: int = 0
) -> list[Shape]:
    """The shapes that could leave all `but` so many of the traces seen. Some may be barred this turn."""
    names, seen = OPERATIONS[faction], traces(turn.start, target, faction, gifts=gifts)
    every = with_special = [
        Shape(name, activity, cut)
        for name in names
        for activity in SPECIALS[faction]
        for cut, part in enumerate(_parts(turn, name))
        if part is not govt.patrol
    ]
    if not special:
        every = [Shape(name) for name in names]
        if target.on_map(Pool.CASH) < turn.on_map(Pool.CASH):
            every += [Shape(a, laundered=b) for a in names for b in names if b != Action.CONSTRUCT]
            by_map = (
                last._replace(name=name, laundered=last.name) for name in names for last in with_special
            )
            every += [shape for shape in by_map if not special_refusal(turn, faction, shape)]
    unmarked = "marker" not in seen and turn.available(Pool.MARKERS) > 0

    def misfits(shape: Shape) -> int:
        # Only a Train could have lifted the Terror that a Reprisal adds.
        unseen = unmarked and shape.special == Action.REPRISAL and shape.name != Action.TRAIN
        return unseen + sum(not _LEFT_BY[t] & {shape.name, shape.special, shape.laundered} for t in seen)

    every.sort(key=lambda s: (bool(s.laundered and s.special), bool(s.laundered) and s.special in _SELDOM))
    return [shape for shape in every if misfits(shape) == but]


def is_declared(shape: Shape, declared: Declared) -> bool:
    if declared.special_activity == Action.LAUNDER:
        return bool(shape.laundered) and declared.admits(shape.name, Action.LAUNDER)
    return declared.admits(shape.name, shape.special)


def operation(
    ledger: Ledger, op: Operation, shape: Shape, between: Callable[[], None], telling: bool = False
) -> Draft:
    """Add an Operation's phases, and `between` after each. The caller closes the draft.

    With `telling`, its Special Activity must have an effect.
    """
    draft = Draft(ledger, op)

    def phase(part: Part) -> None:
        part(draft)
        ledger.commit()
        between()

    def special(draft: Draft, name: Action) -> None:
        cells, purses = [list(row) for row in ledger.cells], list(ledger.resources)
        SPECIAL_PHASES[name](draft)
        draft.by_special = [
            [ledger.after(s, cell) - was for cell, was in enumerate(cells[s])] for s in SPACES
        ]
        if telling:
            changes = [change for row in draft.by_special for change in row]
            changes += [-change for change in changes]
            changes += [(ledger.resources[f] - purses[f]) * (1 if f is op.faction else -1) for f in FACTIONS]
            effects = sum(ledger.some(change) for change in changes if not nothing(change))
            ledger.need(effects >= 1, why=ban(f"the {name} that is declared has no effect", "4.1"))
        ledger.need(sum(draft.ways) >= 1)
        ledger.need(sum(draft.ways) <= 1, why=ban(f"an Operation has one {name}, used once", "4.1"))

    if op.faction is GOVT:
        govt.choose_spaces(draft)
    for index, part in enumerate(_parts(ledger.turn, op.name)):
        phase(part)
        if shape.special and index == shape.cut:
            phase(partial(special, name=shape.special))
            phase(part)
        elif op.most > 1 and part in _FREEING and not shape.special:
            phase(part)
    if op.name in (Action.SWEEP, Action.ASSAULT):
        govt.all_resolved(draft)
    return draft


# Parts in which a piece may be needed for one space, and then be taken off the map for another.
_FREEING = (govt.place_cubes, insurgents.rally_spaces, insurgents.attack_spaces, insurgents.construct_spaces)


def _launder(ledger: Ledger, name: Action) -> None:
    faction = ledger.faction
    paid = {
        (space, owner): ledger.share(ledger.at(space, CASH + owner), 1)
        for space in SPACES
        for owner in sorted(ledger.turn.players | {faction})
    }
    ledger.need(sum(paid.values()) == 1)

    def start(turn: Turn, there: Sequence[tuple[Space, Faction]]) -> None:
        spots = [spot for spot in launderers(turn, faction) if (spot.space, spot.piece.faction) in there]
        if not spots:
            raise IllegalMove("that Cash cannot be Laundered (2.3.6)")
        launder(turn, faction, turn.choose(faction, "Launder which Cash?", spots), name)

    for (space, owner), marker in paid.items():
        ledger.add(space, CASH + owner, -marker)
    ledger.step(1, start, paid)
    ledger.commit()


def _then(ledger: Ledger, do: Callable[[Turn], object]) -> None:
    ledger.step(1, do)
    ledger.commit()


def whole_turn(ledger: Ledger, shape: Shape, target: Position, *, telling: bool = False) -> None:
    """Fill a ledger with a turn of one shape that ends on the target."""
    turn, faction = ledger.turn, ledger.faction
    op = Operation(faction, shape.name, most=most_spaces(turn))
    between = partial(shed, ledger, ends_pact=ends_pact(turn, target, faction))
    _then(ledger, partial(begin, faction=faction, name=op.name, most=op.most))
    resources_given(ledger)
    between()
    draft = operation(ledger, op, Shape(op.name) if shape.laundered else shape, between, telling)
    draft.close()
    _then(ledger, lambda turn: sequence.record_operation(turn, finish(turn)))
    if shape.laundered:
        ledger.need(draft.spent >= 1, why=ban("only an Operation that cost Resources can Launder", "2.3.6"))
        _launder(ledger, shape.laundered)
        between()  # the Cash's carrier is now free to be taken off, and placed (1.4.1)
        free = Operation(faction, shape.laundered, **LAUNDERED)
        operation(ledger, free, shape, between, telling).close()
        _then(ledger, finish)
    resources_given(ledger)
    for space in SPACES:
        for cell, wanted in enumerate(cells_of(target.spaces[space])):
            now = ledger.at(space, cell)
            why = partial(_unexplained, draft, shape, space, cell, now, wanted)
            ledger.ends_as(now, wanted, why, BROKEN // 2)
        for carrier in Counter(turn.spaces[space].cash) - Counter(target[space].cash):
            if carrier.faction not in turn.players:
                shifts = f"a bot shifts only Cash that is about to be removed, and not that in {space}"
                ledger.need(ledger.taken[space, carrier] >= 1, why=ban(shifts, "8.1.2"))
    ledger.need(ledger.aid == target.aid)
    ledger.need(ledger.pact == int(PACT in target.capabilities))
    for other in FACTIONS:
        why = ban(f"{other}'s Resources change in {faction}'s Operation only by a gift or a Kidnap", "4.3.3")
        why = partial(_unpaid, draft, shape, target) if other is faction else why
        ledger.ends_as(ledger.resources[other], target.resources[other], why, UNLIKELY // 2)


def _answerable(draft: Draft, shape: Shape, space: Space, cell: int, read: Read) -> Action:
    """Whether it is the Operation or its Special Activity that a cell left over is likelier to be from."""
    if not shape.special or not draft.by_special:
        return shape.name
    piece = PIECES[cell] if cell < SUPPORT else None
    alike = [other for other in PIECES if other.faction is piece.faction] if piece is not None else [cell]
    if any(read(draft.by_special[space][other]) for other in alike):
        return shape.special
    if piece is None:
        trace = {SUPPORT: "level", MARKERS: "marker"}.get(cell, "cash")
    else:
        trace = "arrival" if piece.faction is draft.faction else "enemy"
    return shape.special if _LEFT_BY[trace] & {shape.name, shape.special} == {shape.special} else shape.name


def _unexplained(
    draft: Draft, shape: Shape, space: Space, cell: int, now: Amount, wanted: int, read: Read
) -> Ban:
    if cell == SUPPORT:
        state = f"at {LEVELS[read(now)]}, not {LEVELS[wanted]}"
    elif cell == MARKERS:
        state = f"with {read(now)} {'Sabotage' if space.is_ec else 'Terror'}, not {wanted}"
    elif cell >= CASH:
        state = f"with {read(now)} {FACTIONS[cell - CASH]} Cash, not {wanted}"
    else:
        state = f"with {PIECES[cell].counted(read(now))}, not {wanted}"
    return ban(
        f"the nearest {shape} leaves {space} {state}", _answerable(draft, shape, space, cell, read).rule
    )


def _unpaid(draft: Draft, shape: Shape, target: Position, read: Read) -> Ban:
    faction = draft.faction
    spaces = ", ".join(str(space) for space, flag in draft.chosen.items() if read(flag))
    where = f" in {spaces}" if spaces else ""
    left = read(draft.ledger.resources[faction])
    leaves = f"leaves {faction} with {left} Resources, not {target.resources[faction]}"
    return ban(f"each space is paid for: {shape}{where} {leaves}", "3.1")


def granted(ledger: Ledger, target: Position, *, must_move: bool) -> None:
    """Fill a ledger with the free Rally or March under way. Only its own Faction's pieces are compared."""
    turn, faction = ledger.turn, ledger.faction
    op, between = turn.op, partial(shed, ledger, ends_pact=ends_pact(turn, target, faction))
    between()
    draft = operation(ledger, op, Shape(op.name), between)
    draft.close(may_decline=not must_move)
    if Term.EVERY_SPACE in op.terms and op.name == Action.RALLY:
        ledger.need(sum(draft.chosen.values()) == min(op.most, sum(not rally_bar(turn, s) for s in SPACES)))
    if op.name == Action.MARCH:
        # The Twelve's Rally follows. It is only planned for here, as it gets a turn of its own.
        marched = len(ledger.phases) - 2
        rally = operation(
            ledger, Operation(faction, Action.RALLY, free=True, most=1), Shape(Action.RALLY), between
        )
        rally.close(may_decline=True)
        for space in SPACES:
            ledger.need(rally.chosen[space] <= draft.chosen[space])
        del ledger.phases[marched:]
    own = [[piece] for piece in PIECES if piece.faction is faction]
    own += [[CASH + holder] for holder in (FACTIONS if ledger.gifts else [faction])]
    if turn.faction is None:
        # Cash is long gone. The Reset will turn Guerrillas over, but the last Round has none (6.3.5).
        own = own[:3] if is_last_campaign(turn) else [list(UNITS[faction]), own[2]]
    for space in SPACES:
        wanted = cells_of(target.spaces[space])
        for cells in own:
            ledger.need(ledger.at(space, *cells) == sum(wanted[cell] for cell in cells))
    if ends_pact(turn, target, faction):
        ledger.prices.append(UNLIKELY * ledger.pact)
