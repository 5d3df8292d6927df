"""Searching a turn's ties, dice and choices for a recorded board."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...model.changes import distance
from ...model.pieces import FACTIONS
from ...model.position import Position
from ...model.questions import Answerer
from ...model.seat import Seat
from ...model.sequence import advance, play
from ...model.turn import Deed, State, Turn
from ..deciding.decision import Decision, decision_of
from ..deciding.seating import BOTS
from ..engines.problem import Engine
from ..search.answerers import Replay
from ..search.explorer import Explorer, Path
from ..work import SearchLimit, share, spend
from .cases import Case
from .giving import GivingTurn
from .player_turn.witness import WitnessSeat


class End(NamedTuple):
    """One way for a turn to go. `after` has the turn order advanced."""

    path: Path
    deed: Deed
    after: Position
    gifts: bool  # whether it was found only once the players could give and shift


def witnesses(case: Case, engine: Engine, thorough: bool = False) -> list[Seat]:
    """The bots, and for each player a seat that tries only what could lead to the recorded board."""
    witness = partial(
        WitnessSeat, target=case.after, engine=engine, declared=case.declared, thorough=thorough
    )
    return [witness(bot.faction) if bot.faction in case.before.players else bot for bot in BOTS]


def closeness_to(target: Position) -> Callable[[State], int]:
    def closeness(state: State) -> int:
        spend(1)
        return distance(target.evolve(spaces=state[0], resources=state[1]), target)

    return closeness


def _turn(case: Case, seats: list[Seat], answerer: Answerer, engine: Engine, gifts: bool) -> Turn:
    turn = (GivingTurn if gifts else Turn)(case.before, case.before.to_act, seats, answerer, None, engine)
    if isinstance(turn, GivingTurn):
        turn.target = case.after
    return turn


def _play(turn: Turn) -> None:
    if isinstance(turn, GivingTurn) and turn.faction not in turn.players:
        turn.offer_cash()
    play(turn)
    if isinstance(turn, GivingTurn):
        turn.settle_up()


def arrivals(
    case: Case,
    engine: Engine,
    *,
    gifts: bool = False,
    consulted: set[str] | None = None,
    thorough: bool = False,
) -> Iterator[End]:
    """Every end that has the recorded board, whatever its turn order. It may raise `SearchLimit`.

    The rulings that come up on the way are added to `consulted`. `thorough` is a `WitnessSeat`'s.
    """
    target = case.after
    explorer = Explorer(all_choices=True, target=target, closeness=closeness_to(target))
    turn = _turn(case, witnesses(case, engine, thorough), explorer, engine, gifts)
    turn.consulted = set() if consulted is None else consulted
    for end in explorer.ends(turn, lambda: _play(turn)):
        spend(2)
        if not turn.deed or distance(turn.position(), target):
            continue
        if turn.faction in turn.players or case.declared.fits(turn.deed):  # a witness tries nothing else
            yield End(end.path, turn.deed, advance(turn.position(), turn.faction, turn.deed), gifts)


def _hints_at_a_gift(case: Case) -> bool:
    before, after = case.before, case.after
    purses = any(before.resources[f] != after.resources[f] for f in FACTIONS if f is not before.to_act)
    cash = [stack.cash for stack in before.spaces] != [stack.cash for stack in after.spaces]
    return bool(before.players) and (purses or cash)


def plainest(case: Case, engine: Engine, fits: Callable[[End], bool]) -> Iterator[End]:
    """The `arrivals` with no gift and then, unless one of them fits, those with gifts."""
    found = False
    try:
        with share(0.6 if _hints_at_a_gift(case) else 1):
            for end in arrivals(case, engine):
                found = found or fits(end)
                yield end
    except SearchLimit:
        if found or not _hints_at_a_gift(case):  # or else the wider search decides
            raise
    if case.before.players and not found:
        yield from arrivals(case, engine, gifts=True)


def retraced(case: Case, engine: Engine, end: End) -> Decision:
    """An end played again, keeping an account."""
    turn = _turn(case, witnesses(case, engine), Replay(end.path), engine, end.gifts)
    turn.log = log = []
    _play(turn)
    return decision_of(turn, log.copy)


def order_faults(case: Case, after: Position) -> list[str]:
    """The keys of the turn order that a case gives otherwise. A card not yet turned up can be any."""
    unseen = [name for name in ("card", "next_card") if getattr(after, name) is None and not after.game_over]
    return [
        name
        for name in sorted(case.turn_order.difference(unseen))
        if getattr(after, name) != getattr(case.after, name)
    ]
