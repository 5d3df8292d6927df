"""Every way to take each Special Activity (4.0), as plans."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

from ...graph.cuba import ADJACENT
from ...graph.spaces import POPULATED, SPACES, Space
from ..actions import Action
from ..cards import Card
from ..moves import Counted, Move, Topic, Verb
from ..operations import assault, attack, terror
from ..operations.selecting import cost
from ..pieces import CARRIERS, M26, OPEN_CASINO, SYNDICATE, TROOPS, UNDERGROUND, Faction, Pool
from ..specials import dr, govt, m26, syndicate
from ..supply import Spot, spots
from ..trials import Act, tried
from ..turn import Turn
from .govt import masferrer_with_cars
from .insurgents import ambush, ask_reroll
from .menu import Plan, cash_choices

Check = Callable[[Turn], bool]


def _transport(turn: Turn) -> Iterator[Plan]:
    for origin in POPULATED:
        if govt.transport_bar(turn, origin):
            continue
        for space in (space for space in SPACES if space is not origin):
            for count in range(min(govt.TRANSPORT_TROOPS, turn.spaces[origin].troops), 0, -1):
                for cash in cash_choices(turn, origin, TROOPS, count):
                    answers = (
                        (Topic.TRANSPORT_ORIGIN, origin),
                        (Topic.TRANSPORT_TO, space, origin),
                        (Topic.TRANSPORT_TROOPS, Counted(count, TROOPS)),
                        (Topic.TRANSPORT_CASH, cash),
                    )
                    do = partial(govt.transport, origin=origin, destination=space, count=count, cash=cash)
                    yield Plan(answers, do)


def _strikes(name: Action, space: Space, results: Sequence[assault.Hits], do: Callable) -> Iterator[Plan]:
    for hits in filter(None, results):
        answers = ((Topic.WHERE, space, name), (Topic.HITS, hits, space))
        yield Plan(answers, partial(do, space=space, hits=hits))


def _air_strike(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        yield from _strikes(Action.AIR_STRIKE, space, govt.air_strike_results(turn, space), govt.air_strike)


def _masferrer(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        if Card.ARMORED_CARS not in turn.momentum:
            results = assault.assault_results(turn, space)
            yield from _strikes(Action.ASSAULT, space, results, govt.masferrer_assault)
        else:
            yield Plan(((Topic.WHERE, space, Action.ASSAULT),), partial(masferrer_with_cars, space=space))


def _reprisal(turn: Turn) -> Iterator[Plan]:
    for space in POPULATED:
        if govt.reprisal_bar(turn, space):
            continue
        there = [piece for piece in CARRIERS if piece.is_guerrilla and turn.spaces[space][piece]]
        for guerrilla, to in [(piece, to) for piece in there for to in ADJACENT[space]] or [(None, None)]:
            answers = (
                (Topic.WHERE, space, Action.REPRISAL),
                (Topic.DRIVEN_OUT, guerrilla, space),
                (Topic.DRIVEN_TO, to),
            )
            yield Plan(answers, partial(govt.reprisal, space=space, guerrilla=guerrilla, destination=to))


def _infiltrate(turn: Turn) -> Iterator[Plan]:
    """Taking a Guerrilla off the map is part of the plan, since it may be the only one that can March."""
    pool = UNDERGROUND[M26].pool
    sources = [None] if turn.available(pool) else [None, *spots(turn, pool)]
    for space in SPACES:
        if m26.infiltrate_bar(turn, space):
            continue
        cube, where = m26.infiltrated(turn, space), (Topic.WHERE, space, Action.INFILTRATE)
        for source in sources:
            answers = (
                where,
                (Topic.INFILTRATE, Move(Verb.REPLACE), cube, space),
                (Topic.TOO_FEW, source or Move(Verb.TAKE_NONE), pool),
            )
            yield Plan(answers, partial(m26.infiltrate, space=space, source=source))
        answers = (where, (Topic.INFILTRATE, Move(Verb.REMOVE), cube, space))
        yield Plan(answers, partial(m26.infiltrate, space=space, replace=False))


def _ambush(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        if not attack.ambush_bar(turn, space):
            yield Plan(((Topic.WHERE, space, Action.AMBUSH),), partial(ambush, space=space))


def _with_terror(turn: Turn, space: Space, special: Act) -> None:
    """If the space's Terror is still to come, it follows at once."""
    special(turn)
    if space not in turn.op.resolved:
        terror.terror(turn, space)


def _kidnap(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        if m26.kidnap_bar(turn, space):
            continue
        for target in m26.kidnap_targets(turn, space):
            ransom = turn.resources[target] and not turn.spaces[space].cash_of(target)
            if ransom or cost(turn, space) <= turn.resources[M26]:

                def kidnap(turn: Turn, space: Space = space, target: Faction = target) -> None:
                    m26.kidnap(turn, space, target, partial(ask_reroll, turn))

                answers = ((Topic.WHERE, space, Action.KIDNAP), (Topic.KIDNAP, target))
                yield Plan(answers, partial(_with_terror, space=space, special=kidnap))


def _subvert(turn: Turn) -> Iterator[Plan]:
    for space in POPULATED:
        if not dr.subvert_bar(turn, space):
            yield Plan(((Topic.WHERE, space, Action.SUBVERT),), partial(dr.subvert, space=space))


def _assassinate(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        if not dr.assassinate_bar(turn, space) and cost(turn, space) <= turn.resources[turn.op.faction]:
            for victim in dr.victims(turn, space):
                special = partial(dr.assassinate, space=space, victim=victim)
                answers = ((Topic.WHERE, space, Action.ASSASSINATE), (Topic.ASSASSINATE, victim, space))
                yield Plan(answers, partial(_with_terror, space=space, special=special))


def _profit(turn: Turn) -> Iterator[Plan]:
    carriers = [
        Spot(space, piece)
        for space in POPULATED
        if not syndicate.profit_bar(turn, space)
        for piece in sorted(CARRIERS, key=lambda piece: piece.faction is not SYNDICATE)
        if turn.spaces[space][piece]
    ]
    for first in carriers:
        others = [spot for spot in carriers if spot.space is not first.space]
        for second in [None, *others] if turn.available(Pool.CASH) > 1 else [None]:
            answers = ((Topic.PROFIT, first), (Topic.PROFIT_SECOND, second or Move(Verb.NOBODY)))
            yield Plan(answers, partial(syndicate.profit, carriers=[first, second] if second else [first]))


def _muscle(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        if syndicate.muscle_bar(turn, space):
            continue
        cube = syndicate.muscle_cube(space)
        origins = [origin for origin in SPACES if origin is not space and turn.spaces[origin][cube]]
        for first in origins:
            for second in [None, *(o for o in origins if o is not first or turn.spaces[o].of(cube) > 1)]:
                answers = (
                    (Topic.WHERE, space, Action.MUSCLE),
                    (Topic.MUSCLE, first, cube, space),
                    (Topic.MUSCLE_SECOND, second or Move(Verb.NO_SECOND)),
                )
                named = [first, second] if second else [first]
                yield Plan(answers, partial(syndicate.muscle, space=space, origins=named))


def _bribe(turn: Turn) -> Iterator[Plan]:
    for space in SPACES:
        for bribery in syndicate.bribe_results(turn.spaces[space]):
            answers = ((Topic.WHERE, space, Action.BRIBE), (Topic.BRIBE, bribery, space))
            yield Plan(answers, partial(syndicate.bribe, space=space, bribery=bribery))


PLANS: dict[Action, Callable[[Turn], Iterator[Plan]]] = {
    Action.TRANSPORT: _transport,
    Action.AIR_STRIKE: _air_strike,
    Action.REPRISAL: _reprisal,
    Action.ASSAULT: _masferrer,
    Action.INFILTRATE: _infiltrate,
    Action.AMBUSH: _ambush,
    Action.KIDNAP: _kidnap,
    Action.SUBVERT: _subvert,
    Action.ASSASSINATE: _assassinate,
    Action.PROFIT: _profit,
    Action.MUSCLE: _muscle,
    Action.BRIBE: _bribe,
}


def _for_sale(turn: Turn, sold: Sequence[Spot]) -> list[Spot]:
    left = [Spot(space, OPEN_CASINO) for space in SPACES for _ in range(turn.spaces[space].open_casinos)]
    left += [Spot(space, p) for space in SPACES for p in turn.spaces[space].cash if p.faction is SYNDICATE]
    for spot in sold:
        left.remove(spot)
    return left


def _sale_works(turn: Turn, sold: Sequence[Spot], check: Check) -> bool:
    return bool(sold) and check(tried(turn, partial(syndicate.cash_out, sold=sold)))


def can_cash_out(turn: Turn, check: Check, sold: Sequence[Spot] = ()) -> bool:
    """Whether a Profit that starts with these sales can pass the check. Two more pay for any space."""
    left = _for_sale(turn, sold)
    more = (extra for count in range(3) for extra in combinations(left, count))
    return any(_sale_works(turn, [*sold, *extra], check) for extra in more)


def cash_out(turn: Turn, check: Check) -> None:
    """Profit's second use, an item at a time: there are too many whole plans to list."""
    sold: list[Spot] = []

    def sales() -> dict[Move, Spot | None]:
        menu: dict[Move, Spot | None] = {Move(Verb.DONE): None} if _sale_works(turn, sold, check) else {}
        for spot in dict.fromkeys(_for_sale(turn, sold)):
            if can_cash_out(turn, check, [*sold, spot]):
                menu[
                    Move(Verb.SELL_CASINO, spot.space) if spot.piece.is_casino else Move(Verb.SELL_CASH, spot)
                ] = spot
        return menu

    while True:
        menu = turn.listing(sales)
        if not (spot := menu[turn.ask_move(SYNDICATE, Topic.PROFIT_SALE, list(menu))]):
            return syndicate.cash_out(turn, sold)
        sold.append(spot)
