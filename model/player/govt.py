"""What a Govt player can do next in each Operation (3.2), and its Redeploy (6.4)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...graph.cuba import ADJACENT
from ...graph.spaces import ECS, POPULATED, PROVINCES, SPACES, Space
from ..actions import Action
from ..operation import Term
from ..operations import assault, garrison, sweep, train
from ..operations.selecting import cost, reach_bar, select, select_bar, unmoved
from ..pieces import ACTIVE_SUPPORT, CUBES, GOVT, GOVT_BASE, INSURGENTS, POLICE, TROOPS, UNDERGROUND, Piece
from ..redeploy import Redeployment
from ..supply import Spot, can_supply, make_available, supply_one
from ..turn import Turn
from .menu import DONE, Entry, ask_cash, idle, labelled, offer

Mover = Callable[[Turn, Space, Space, Piece, int, int], None]


def train_entries(turn: Turn) -> Iterator[Entry]:
    for space in POPULATED:
        if not train.train_bar(turn, space):
            yield Entry(f"Place cubes in {space}", partial(_train, space=space), space)
    for space in POPULATED:
        if turn.spaces[space].cubes > 1 and can_supply(turn, space, GOVT_BASE, train.base_bar):
            yield Entry(f"Build a Base in {space}", partial(_build_base, space=space), space)
    for space in POPULATED:
        if not train.train_civic_bar(turn, space) and _civic_purchases(turn, space):
            yield Entry(f"Civic Action in {space}", partial(_civic_action, space=space), space)
    bare = [space for space in PROVINCES if train.train_bar(turn, space) and space not in turn.op.chosen]
    yield from idle(GOVT, [space for space in bare if not reach_bar(turn, space)], select)


def _train(turn: Turn, space: Space) -> None:
    mixes = [
        (TROOPS,) * troops + (POLICE,) * (cubes - troops)
        for cubes in range(train.TRAIN_CUBES, -1, -1)
        for troops in range(cubes, -1, -1)
    ]
    mix = turn.choose(GOVT, f"Place which cubes in {space}?", mixes, labelled)
    for cube in CUBES:
        make_available(turn, cube, mix.count(cube))
    train.train(turn, space, mix.count(TROOPS), mix.count(POLICE))


def _build_base(turn: Turn, space: Space) -> None:
    supply_one(turn, space, GOVT_BASE, train.base_bar)
    pair = turn.choose(
        GOVT, f"Which cubes become the Base in {space}?", turn.spaces[space].groups(CUBES, 2), labelled
    )
    train.build_base(turn, space, pair.count(TROOPS))


def _civic_purchases(turn: Turn, space: Space) -> range:
    stack = turn.spaces[space]
    affordable = (turn.resources[GOVT] - cost(turn, space)) // train.CIVIC_COST
    return range(1, min(affordable, stack.terror + ACTIVE_SUPPORT - stack.support) + 1)


def _civic_action(turn: Turn, space: Space) -> None:
    prompt = f"Spend how much on Civic Action in {space}?"
    purchases = turn.choose(
        GOVT, prompt, _civic_purchases(turn, space), lambda count: f"{count * train.CIVIC_COST} Resources"
    )
    train.train_civic_action(turn, space, purchases)


def _movers(turn: Turn, space: Space, origins: Sequence[Space], cubes: Sequence[Piece]) -> list[Spot]:
    return [
        Spot(origin, cube)
        for origin in origins
        for cube in cubes
        if origin is not space and unmoved(turn, origin, cube)
    ]


def _bring(turn: Turn, space: Space, movers: Sequence[Spot], move: Mover) -> None:
    origin, cube = turn.choose(GOVT, f"Move which cubes to {space}?", movers)
    counts = range(1, unmoved(turn, origin, cube) + 1)
    count = turn.choose(GOVT, f"How many go from {origin} to {space}?", counts, cube.counted)
    move(turn, origin, space, cube, count, ask_cash(turn, GOVT, origin, cube, count))


def _moves(space: Space, movers: Sequence[Spot], move: Mover) -> Iterator[Entry]:
    if movers:
        yield Entry(f"Move cubes to {space}", partial(_bring, space=space, movers=movers, move=move), space)


def garrison_entries(turn: Turn) -> Iterator[Entry]:
    op = turn.op
    if op.closed:
        for ec in ECS:
            if not garrison.garrison_assault_bar(turn, ec) and len(assault.assault_results(turn, ec)) > 1:
                do = partial(_strike, space=ec, action=garrison.garrison_assault)
                yield Entry(f"Assault in {ec}", do, ec)
    elif op.free or op.spent or turn.resources[GOVT] >= turn.us_alliance:
        yield Entry("Finish moving, and Activate on the ECs", _patrol)
        for space in SPACES:
            if not garrison.garrison_bar(turn, space):
                yield from _moves(space, _movers(turn, space, SPACES, CUBES), garrison.garrison)


def _found(turn: Turn, space: Space) -> tuple[Piece, ...]:
    hidden = [UNDERGROUND[faction] for faction in INSURGENTS]
    options = turn.spaces[space].groups(hidden, sweep.exposed(space, turn.spaces[space]))
    return turn.choose(GOVT, f"Activate which Guerrillas in {space}?", options, labelled)


def _patrol(turn: Turn) -> None:
    garrison.end_moves(turn)
    for ec in ECS:
        sweep.activate(turn, ec, _found(turn, ec))


def _sweep(turn: Turn, space: Space) -> None:
    sweep.sweep(turn, space, _found(turn, space))


def sweep_entries(turn: Turn) -> Iterator[Entry]:
    op = turn.op
    spaces = [space for space in POPULATED if not sweep.sweep_bar(turn, space) and space not in op.resolved]
    may_move = not op.resolved and Term.IN_PLACE not in op.terms
    take, empty = select if may_move else _sweep, []
    for space in spaces:
        if space in op.chosen:
            yield Entry(f"Finish moving, and Activate in {space}", partial(_sweep, space=space), space)
        elif sweep.exposed(space, turn.spaces[space]):
            yield Entry(f"Sweep in {space}", partial(take, space=space), space)
        else:
            empty.append(space)
        if may_move:
            yield from _moves(
                space, _movers(turn, space, ADJACENT[space], sweep.sweepers(turn)), sweep.sweep_in
            )
    yield from idle(GOVT, empty, take)


def ask_hits(turn: Turn, space: Space, results: Sequence[assault.Hits]) -> assault.Hits:
    ranked = sorted(results, key=len, reverse=True)
    return turn.choose(turn.op.faction, f"Remove which pieces in {space}?", ranked, labelled)


def _strike(turn: Turn, space: Space, action: Callable[[Turn, Space, assault.Hits], None]) -> None:
    action(turn, space, ask_hits(turn, space, assault.assault_results(turn, space)))


def assault_entries(turn: Turn) -> Iterator[Entry]:
    take = partial(_strike, action=assault.assault)
    spaces = [space for space in SPACES if not select_bar(turn, space)]
    empty = [space for space in spaces if len(assault.assault_results(turn, space)) == 1]
    for space in spaces:
        if space not in empty:
            yield Entry(f"Assault in {space}", partial(take, space=space), space)
    if not assault.armored_cars_bar(turn):
        for space in SPACES:
            if not reach_bar(turn, space):
                yield from _moves(space, _movers(turn, space, SPACES, sweep.sweepers(turn)), assault.drive_in)
    yield from idle(GOVT, empty, take)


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
        origin, cube = spot
        space = turn.choose(GOVT, f"Redeploy {cube.pool} from {origin} to where?", destinations)
        counts = range(turn.spaces[origin].of(cube), 0, -1)
        count = turn.choose(GOVT, f"How many go from {origin} to {space}?", counts, cube.counted)
        plan.move(turn, origin, space, cube, count, ask_cash(turn, GOVT, origin, cube, count))

    def step() -> bool:
        must, may = [], []
        for spot in (Spot(space, cube) for cube in CUBES for space in SPACES if turn.spaces[space][cube]):
            if destinations := [space for space in plan.destinations(spot.piece) if space is not spot.space]:
                do = partial(send, spot=spot, destinations=destinations)
                entry = Entry(f"Move {spot.piece.pool} from {spot.space}", do, spot.space)
                (must if spot.piece is TROOPS and spot.space in plan.vacate else may).append(entry)
        owed = f" (Troops must leave {', '.join(str(entry.space) for entry in must)})" if must else ""
        return offer(turn, GOVT, f"Redeploy{owed}: what next?", [*(must or [Entry(DONE)]), *may])

    turn.repeat(step)
