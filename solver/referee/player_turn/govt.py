"""Govt's Operations as phases of a ledger (3.2)."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from ....graph.cuba import ADJACENT
from ....graph.spaces import ECS, POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.errors import ban
from ....model.operations import assault, garrison, sweep, train
from ....model.operations.selecting import select
from ....model.pieces import (
    ACTIVE,
    ACTIVE_SUPPORT,
    BASE,
    BASE_PRICE,
    CUBES,
    GOVT,
    GOVT_BASE,
    INSURGENTS,
    POLICE,
    TROOPS,
    UNDERGROUND,
    Piece,
)
from ....model.player.govt import Mover
from ....model.specials.govt import air_strike, air_strike_force
from ....model.stack import Stack
from ....model.turn import Turn
from .draft import Draft
from .ledger import MARKERS, ODD, SUPPORT, UNLIKELY, Amount, Counts, Flag, Ledger, nothing
from .pieces import carry, load, remove


def choose_spaces(draft: Draft) -> None:
    """Govt gains nothing during a turn, so it may as well pay for every space at the start."""
    ledger, name, trial = draft.ledger, draft.op.name, draft.trial()
    if name == Action.GARRISON:
        draft.chosen |= {space: ledger.flag() for space in SPACES if not garrison.garrison_bar(trial, space)}
        draft.pay(draft.price(Space.HAVANA))
    else:
        for space in SPACES if name == Action.ASSAULT else POPULATED:
            draft.chosen[space] = flag = ledger.flag()
            draft.pay(draft.price(space) * flag)
            ledger.step(flag, select, space)
    ledger.commit()


def place_cubes(draft: Draft) -> None:
    ledger = draft.ledger
    for space in POPULATED:
        on, troops, police = draft.resolve(space), ledger.count(), ledger.count()
        ledger.need(on <= draft.chosen[space])
        ledger.need(troops + police == 0, ~on)
        why = ban(f"Train places up to {train.TRAIN_CUBES} cubes in {space}", "3.2.1")
        ledger.need(troops + police <= train.TRAIN_CUBES, why=why)
        draft.obey(train.train_bar, space, GOVT_BASE, on)
        ledger.add(space, TROOPS, troops)
        ledger.add(space, POLICE, police)
        ledger.step(on, train.train, space, troops, police)


def base_or_civic_action(draft: Draft) -> None:
    ledger, only_one = draft.ledger, ban("Train buys a Base or Civic Action in one space only", "3.2.1")
    for space in POPULATED:
        builds, civic = draft.once("last", only_one), draft.once("last", only_one)
        ledger.need(builds + civic <= draft.chosen[space])
        cubes = {cube: ledger.share(ledger.at(space, cube), BASE_PRICE) for cube in CUBES}
        why = ban(f"the Base in {space} takes {BASE_PRICE} cubes", "3.2.1")
        ledger.need(sum(cubes.values()) == BASE_PRICE * builds, why=why)
        ledger.need(ledger[space].room(GOVT_BASE) >= 1, builds)
        remove(ledger, space, cubes)
        ledger.add(space, GOVT_BASE, builds)
        ledger.step(builds, train.build_base, space, cubes[TROOPS])
        _civic_action(ledger, space, civic)


def _civic_action(ledger: Ledger, space: Space, on: Flag) -> None:
    why = ban(f"Civic Action in {space} needs Govt Control, Troops and Police", "6.3.2")
    for amount in (ledger[space].lead(GOVT), ledger[space].troops, ledger[space].police):
        ledger.need(amount >= 1, on, why=why)
    terror = ledger.at(space, MARKERS)
    lifts, shifts = ledger.share(terror), ledger.share(ACTIVE_SUPPORT - ledger.at(space, SUPPORT))
    ledger.only_with(on, lifts + shifts)
    why = ban(f"Civic Action must lift all Terror in {space} before it shifts the level", "6.3.2")
    ledger.need(lifts == terror, ledger.some(shifts), why=why)
    ledger.add(space, MARKERS, -lifts)
    ledger.add(space, SUPPORT, shifts)
    ledger.pay(train.CIVIC_COST * (lifts + shifts))
    ledger.step(on, train.train_civic_action, space, lifts + shifts)


def _move_cubes(
    draft: Draft, ways: Iterable[tuple[Space, Space]], cubes: Iterable[Piece], move: Mover
) -> None:
    ledger = draft.ledger
    leaving: dict[tuple[Space, Piece], Amount] = defaultdict(int)
    arriving: dict[tuple[Space, Piece], Amount] = defaultdict(int)
    for (origin, space), cube in product(ways, cubes):
        if origin is space or nothing(ledger.at(origin, cube)):
            continue
        count = ledger.count(cube.pool.size)
        leaving[origin, cube] += count
        arriving[space, cube] += count
        ledger.prices.append(ODD * count)
        if move is sweep.sweep_in and origin not in ADJACENT[space]:
            why = ban(f"{origin} is not adjacent to {space}, so no Sweep moves so", "3.2.3")
            ledger.need(count == 0, why=why)
        if move is not garrison.garrison and cube not in sweep.sweepers(ledger.turn):
            ledger.need(count == 0, why=ban(f"Police do not move in a {draft.op.name}", "3.2.3"))
        cash = carry(ledger, origin, space, GOVT, count)
        ledger.step(count, _go_on, move, origin, space, cube, count, cash)
    for (space, cube), count in leaving.items():
        draft.leave(space, (cube,), count)
        ledger.add(space, cube, -count)
    for (space, cube), count in arriving.items():
        why = ban(f"{draft.op.name} cannot bring cubes to {space}", draft.op.name.rule)
        is_barred = nothing(chosen := draft.chosen[space])
        ledger.need(count <= cube.pool.size * chosen, why=why if is_barred else None)
        if is_barred:  # a wrong cube is a likelier slip than a wrong kind of space
            ledger.prices.append(UNLIKELY // 2 * ledger.some(count))
        draft.arrived[space, cube] += count
        ledger.add(space, cube, count)


def _go_on(turn: Turn, move: Mover, origin: Space, space: Space, cube: Piece, count: int, cash: int) -> None:
    turn.announce(turn.op.name, space)  # as a Special Activity may have come between
    drive(turn, move, origin, space, cube, count, cash)


def drive(turn: Turn, move: Mover, origin: Space, space: Space, cube: Piece, count: int, cash: int) -> None:
    move(turn, origin, space, cube, count, load(turn, origin, {cube: count}, cash)[cube])


def _destinations(draft: Draft) -> list[Space]:
    return [space for space in SPACES if draft.ledger.lenient or not nothing(draft.chosen[space])]


def garrison_moves(draft: Draft) -> None:
    _move_cubes(draft, [(o, s) for s in _destinations(draft) for o in SPACES], CUBES, garrison.garrison)


def sweep_moves(draft: Draft) -> None:
    ledger = draft.ledger
    ways = [(o, s) for s in _destinations(draft) for o in (SPACES if ledger.lenient else ADJACENT[s])]
    _move_cubes(draft, ways, CUBES if ledger.lenient else sweep.sweepers(ledger.turn), sweep.sweep_in)


def armored_cars(draft: Draft) -> None:
    ways = [(origin, space) for space in SPACES for origin in SPACES]
    _move_cubes(draft, ways, sweep.sweepers(draft.ledger.turn), assault.drive_in)


def _activate(ledger: Ledger, space: Space, on: Flag, action: Callable[..., None]) -> None:
    found = {UNDERGROUND[f]: ledger.share(ledger.at(space, UNDERGROUND[f])) for f in INSURGENTS}
    count, spent = sum(found.values()), ledger.flag()
    force = _by_cubes(ledger, space, partial(sweep.exposed, space))
    rate = "for every 2 cubes, in Forest" if space.is_forest else "per cube"
    why = ban(f"{space} has 1 Guerrilla Activated {rate}", "3.2.2" if space.is_ec else "3.2.3")
    ledger.need(count <= force, why=why)
    seen = ledger[space].active if sweep.may_activate_active(ledger.turn) else 0
    ledger.need(count + seen >= force, spent)
    ledger.need(count == 0, ~on)
    for piece, turned in found.items():
        ledger.need(turned == ledger.at(space, piece), ledger.some(turned), ~spent, why=why)
        ledger.take(space, piece, turned)
        ledger.add(space, ACTIVE[piece.faction], turned)
    ledger.step(on, action, space, found)


def patrol(draft: Draft) -> None:
    ledger = draft.ledger
    ledger.step(1, garrison.end_moves)
    for ec in ECS:
        _activate(ledger, ec, ledger.yes, sweep.activate)


def sweep_spaces(draft: Draft) -> None:
    for space in POPULATED:
        _activate(draft.ledger, space, draft.resolve(space), sweep.sweep)


def all_resolved(draft: Draft) -> None:
    """Every space of a Sweep or an Assault gets its effect."""
    for space in SPACES:
        draft.ledger.need(draft.uses[space] == draft.chosen[space])


def _by_cubes(ledger: Ledger, space: Space, rule: Callable[[Stack], int]) -> Amount:
    """What the cubes in a space achieve, by what the model gives a pair of each kind."""
    pairs = {cube: rule(Stack(m26_underground=2).plus(cube, 2)) for cube in CUBES}
    if any(worth % 2 for worth in pairs.values()):
        return ledger.halved(sum(worth * ledger.at(space, cube) for cube, worth in pairs.items()))
    return sum(worth // 2 * ledger.at(space, cube) for cube, worth in pairs.items())


def hit(ledger: Ledger, space: Space, on: Flag, action: Callable[..., None]) -> Amount:
    """An Assault's or Air Strike's removals. Returns how many they are."""
    if action is air_strike:
        name, rule, force = "an Air Strike", "4.2.2", air_strike_force(ledger.turn)
    else:
        name, rule = "an Assault", "3.2.4"
        force = _by_cubes(ledger, space, lambda stack: assault.strength(space, stack, ledger.turn.momentum))
    hits, spent = Counts(), ledger.flag()
    for faction in INSURGENTS:
        hidden, seen, base = UNDERGROUND[faction], ACTIVE[faction], BASE[faction]
        own = {p: ledger.share(ledger.at(space, p)) for p in (hidden, seen, base)[not ledger.lenient :]}
        if nothing(sum(own.values())):
            continue
        hits |= own
        why = ban(f"{name} cannot remove Underground Guerrillas, as in {space}", rule)
        ledger.need(own.get(hidden, 0) == 0, why=why)
        why = ban(f"{name} cannot hit a {base} in {space} while {faction} has Guerrillas there", rule)
        ledger.need(ledger[space].units(faction) == own[seen], ledger.some(own[base]), why=why)
        why = ban(f"{name} in {space} must remove all that it can of a Faction it targets", "3.1")
        spared = ledger.some(sum(own.values())), ~spent
        ledger.need(own[seen] == ledger.at(space, seen), *spared, why=why)
        bare = ~ledger.some(ledger.at(space, hidden))
        ledger.need(own[base] == ledger.at(space, base), *spared, bare, why=why)
    count = sum(hits.values())
    ledger.need(count == 0, ~on)
    ledger.need(count <= force, why=ban(f"{name} in {space} cannot remove so many pieces", rule))
    ledger.need(count >= force, spent)
    remove(ledger, space, hits, takes=action is not air_strike)
    ledger.step(on, action, space, hits)
    return count


def assault_spaces(draft: Draft) -> None:
    for space in SPACES:
        hit(draft.ledger, space, draft.resolve(space), assault.assault)


def garrison_assault(draft: Draft) -> None:
    ledger = draft.ledger
    for ec in ECS:
        on = draft.once("last", ban("Garrison Assaults on one EC only", "3.2.2"))
        ledger.need(on <= draft.chosen[ec])
        ledger.need(hit(ledger, ec, on, garrison.garrison_assault) >= on)
