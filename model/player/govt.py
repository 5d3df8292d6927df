"""What a Govt player can do next in each Operation (3.2), and its Redeploy (6.4)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...graph.cuba import ADJACENT
from ...graph.spaces import ECS, POPULATED, PROVINCES, SPACES, Space
from ..actions import Action
from ..moves import Counted, Move, Topic, Verb
from ..operation import Term
from ..operations import assault, garrison, sweep, train
from ..operations.selecting import cost, reach_bar, select, select_bar, unmoved
from ..pieces import ACTIVE_SUPPORT, CUBES, GOVT, GOVT_BASE, POLICE, TROOPS, Piece
from ..redeploy import Redeployment
from ..specials.govt import masferrer_assault, masferrer_drive_in
from ..supply import Spot, can_supply, make_available, supply_one
from ..turn import Turn
from .menu import DONE, Entry, ask_cash, at, idle, work_through

Mover = Callable[[Turn, Space, Space, Piece, int, int], None]


def train_entries(turn: Turn) -> Iterator[Entry]:
    for space in POPULATED:
        if not train.train_bar(turn, space):
            yield at(Verb.PLACE_CUBES, space, _train)
    for space in POPULATED:
        if turn.spaces[space].cubes > 1 and can_supply(turn, space, GOVT_BASE, train.base_bar):
            yield at(Verb.BUILD_BASE, space, _build_base)
    for space in POPULATED:
        if not train.train_civic_bar(turn, space) and _civic_purchases(turn, space):
            yield at(Verb.CIVIC_ACTION, space, _civic_action)
    bare = [space for space in PROVINCES if train.train_bar(turn, space) and space not in turn.op.chosen]
    yield from idle(GOVT, [space for space in bare if not reach_bar(turn, space)], select)


def _train(turn: Turn, space: Space) -> None:
    mixes = [
        (TROOPS,) * troops + (POLICE,) * (cubes - troops)
        for cubes in range(train.TRAIN_CUBES, -1, -1)
        for troops in range(cubes, -1, -1)
    ]
    mix = turn.ask_player(GOVT, Topic.TRAIN_CUBES, mixes, space)
    for cube in CUBES:
        make_available(turn, cube, mix.count(cube))
    train.train(turn, space, mix.count(TROOPS), mix.count(POLICE))


def _build_base(turn: Turn, space: Space) -> None:
    supply_one(turn, space, GOVT_BASE, train.base_bar)
    pair = turn.ask_player(GOVT, Topic.BASE_CUBES, turn.spaces[space].groups(CUBES, 2), space)
    train.build_base(turn, space, pair.count(TROOPS))


def _civic_purchases(turn: Turn, space: Space) -> range:
    stack = turn.spaces[space]
    affordable = (turn.resources[GOVT] - cost(turn, space)) // train.CIVIC_COST
    return range(1, min(affordable, stack.terror + ACTIVE_SUPPORT - stack.support) + 1)


def _civic_action(turn: Turn, space: Space) -> None:
    prices = [count * train.CIVIC_COST for count in _civic_purchases(turn, space)]
    spent = turn.ask_player(GOVT, Topic.CIVIC_SPEND, prices, space)
    train.train_civic_action(turn, space, spent // train.CIVIC_COST)


def _movers(turn: Turn, space: Space, origins: Sequence[Space], cubes: Sequence[Piece]) -> list[Spot]:
    return [
        Spot(origin, cube)
        for origin in origins
        for cube in cubes
        if origin is not space and unmoved(turn, origin, cube)
    ]


def _send(turn: Turn, spot: Spot, space: Space, counts: range, move: Mover) -> None:
    origin, cube = spot
    count = turn.ask_player(GOVT, Topic.HOW_MANY, [Counted(n, cube) for n in counts], origin, space).number
    move(turn, origin, space, cube, count, ask_cash(turn, GOVT, origin, cube, count))


def _bring(turn: Turn, space: Space, movers: Sequence[Spot], move: Mover) -> None:
    spot = turn.ask_player(GOVT, Topic.MOVERS, movers, space)
    _send(turn, spot, space, range(1, unmoved(turn, *spot) + 1), move)


def _moves(space: Space, movers: Sequence[Spot], move: Mover) -> Iterator[Entry]:
    if movers:
        yield at(Verb.MOVE_CUBES, space, _bring, movers=movers, move=move)


def garrison_entries(turn: Turn) -> Iterator[Entry]:
    op = turn.op
    if op.closed:
        for ec in ECS:
            if not garrison.garrison_assault_bar(turn, ec) and len(assault.assault_results(turn, ec)) > 1:
                yield at(Verb.ASSAULT, ec, _strike, action=garrison.garrison_assault)
    elif op.free or op.spent or turn.resources[GOVT] >= turn.us_alliance:
        yield Move(Verb.PATROL), _patrol
        for space in SPACES:
            if not garrison.garrison_bar(turn, space):
                yield from _moves(space, _movers(turn, space, SPACES, CUBES), garrison.garrison)
        if any(sweep.exposed(ec, turn.spaces[ec]) for ec in ECS):
            yield Move(Verb.SPARE), partial(_patrol, sparing=True)


def _found(turn: Turn, space: Space, sparing: bool) -> tuple[Piece, ...]:
    """A Faction may go untargeted (3.1). That is seldom wanted, so it is offered only on request."""
    options = sweep.legal_activations(turn, space)
    options = [group for group in options if sparing or len(group) == len(options[0])]
    return turn.ask_player(GOVT, Topic.ACTIVATE, options, space)


def _patrol(turn: Turn, sparing: bool = False) -> None:
    garrison.end_moves(turn)
    for ec in ECS:
        sweep.activate(turn, ec, _found(turn, ec, sparing))


def _sweep(turn: Turn, space: Space, sparing: bool = False) -> None:
    sweep.sweep(turn, space, _found(turn, space, sparing))


def _sweep_sparing(turn: Turn, spaces: Sequence[Space]) -> None:
    _sweep(turn, turn.ask_player(GOVT, Topic.SPARE, spaces), sparing=True)


def sweep_entries(turn: Turn) -> Iterator[Entry]:
    op = turn.op
    spaces = [space for space in POPULATED if not sweep.sweep_bar(turn, space) and space not in op.resolved]
    may_move = not op.resolved and Term.IN_PLACE not in op.terms
    take, empty = select if may_move else _sweep, []
    for space in spaces:
        if space in op.chosen:
            yield at(Verb.ACTIVATE, space, _sweep)
        elif sweep.exposed(space, turn.spaces[space]):
            yield at(Verb.SWEEP, space, take)
        else:
            empty.append(space)
        if may_move:
            yield from _moves(
                space, _movers(turn, space, ADJACENT[space], sweep.sweepers(turn)), sweep.sweep_in
            )
    ready = [space for space in spaces if space in op.chosen or not may_move]
    if ready := [space for space in ready if sweep.exposed(space, turn.spaces[space])]:
        yield Move(Verb.SPARE), partial(_sweep_sparing, spaces=ready)
    yield from idle(GOVT, empty, take)


def ask_hits(turn: Turn, space: Space, results: Sequence[assault.Hits]) -> assault.Hits:
    ranked = sorted(results, key=len, reverse=True)
    return turn.ask_player(turn.op.faction, Topic.HITS, ranked, space)


def _strike(turn: Turn, space: Space, action: Callable[[Turn, Space, assault.Hits], None]) -> None:
    action(turn, space, ask_hits(turn, space, assault.assault_results(turn, space)))


def assault_entries(turn: Turn) -> Iterator[Entry]:
    take = partial(_strike, action=assault.assault)
    spaces = [space for space in SPACES if not select_bar(turn, space)]
    empty = [space for space in spaces if len(assault.assault_results(turn, space)) == 1]
    for space in spaces:
        if space not in empty:
            yield at(Verb.ASSAULT, space, take)
    if not assault.armored_cars_bar(turn):
        for space in SPACES:
            if not reach_bar(turn, space):
                yield from _moves(space, _movers(turn, space, SPACES, sweep.sweepers(turn)), assault.drive_in)
    yield from idle(GOVT, empty, take)


def masferrer_with_cars(turn: Turn, space: Space) -> None:
    """Rolando Masferrer's Assault, to which Armored Cars may first bring any Troops."""

    def bring(turn: Turn, space: Space, spots: Sequence[Spot]) -> None:
        spot = turn.ask_player(GOVT, Topic.MOVERS, spots, space)
        _send(turn, spot, space, range(1, turn.spaces[spot.space].of(spot.piece) + 1), masferrer_drive_in)

    def menu() -> Iterator[Entry]:
        yield Move(Verb.ASSAULT, space), None
        spots = [Spot(o, cube) for o in SPACES for cube in sweep.sweepers(turn) if turn.spaces[o][cube]]
        if spots := [spot for spot in spots if spot.space is not space]:
            yield at(Verb.MOVE_CUBES, space, bring, spots=spots)

    work_through(turn, GOVT, Topic.OPERATION, menu, lambda: ["Free Assault"])
    _strike(turn, space, masferrer_assault)


def wind_up(turn: Turn) -> None:
    """Carry out what the spaces selected are still owed."""
    op = turn.op
    for space in sorted(op.chosen - op.resolved):
        if op.name == Action.SWEEP:
            _sweep(turn, space)
        elif op.name == Action.ASSAULT:
            _strike(turn, space, assault.assault)


def redeploy(turn: Turn, plan: Redeployment) -> None:
    def send(turn: Turn, spot: Spot, destinations: Sequence[Space]) -> None:
        space = turn.ask_player(GOVT, Topic.REDEPLOY_TO, destinations, spot.piece.pool, spot.space)
        _send(turn, spot, space, range(turn.spaces[spot.space].of(spot.piece), 0, -1), plan.move)

    def menu() -> list[Entry]:
        must, may = [], []
        for spot in (Spot(space, cube) for cube in CUBES for space in SPACES if turn.spaces[space][cube]):
            if destinations := [
                space for space in plan.destinations(spot.piece, spot.space) if space is not spot.space
            ]:
                entry = Move(Verb.REDEPLOY, spot), partial(send, spot=spot, destinations=destinations)
                (must if spot.piece is TROOPS and spot.space in plan.vacate else may).append(entry)
        return [*(must or [DONE]), *may]

    def facts() -> list[str]:
        owed = ", ".join(str(space) for space in plan.vacate if turn.spaces[space].troops)
        return [owed and f" (Troops must leave {owed})"]

    work_through(turn, GOVT, Topic.REDEPLOY, menu, facts)
