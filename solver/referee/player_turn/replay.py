"""Trying a way to the target on a copy of the turn, and then playing the one that got there."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ....graph.spaces import SPACES
from ....model.errors import IllegalMove
from ....model.pieces import UNITS, Faction
from ....model.position import Position
from ....model.turn import Turn
from ...engines.problem import Engine
from ...search.answerers import Replay
from ...search.explorer import DeadEnd, Explorer, Path
from ...work import SearchLimit, spend
from ..giving import GivingTurn
from .ledger import Ledger, Read, Step
from .pieces import saddle

Play = Callable[[Turn], object]
SOLUTIONS = 6  # of one ledger that are tried before giving up
CARRIERS_TRIED = 400  # branches, over who carries loose Cash, for one solution


def _replay(turn: Turn, play: Play, path: Path) -> None:
    outer, turn.answerer = turn.answerer, Replay(path)
    try:
        play(turn)
    finally:
        turn.answerer = outer


def first_way(turn: Turn, play: Play, explorer: Explorer) -> Play | None:
    """A play with its answers fixed, if any answers take it past every `DeadEnd`."""
    trial = turn.fork(explorer)
    end = next(explorer.ends(trial, lambda: play(trial)), None)
    return partial(_replay, play=play, path=end.path) if end else None


def shift_cash(turn: Turn, faction: Faction, target: Position) -> None:
    """Which of a player's units carries its Cash is up to it at any moment (4.5.2)."""
    for space in SPACES:
        now, wanted, kinds = turn.spaces[space], target.spaces[space], UNITS[faction]
        if now.cash == wanted.cash:
            continue
        alike = now.cash_of(faction) == wanted.cash_of(faction) and all(now[k] == wanted[k] for k in kinds)
        if now.cash and alike:
            saddle(turn, space, kinds[0], wanted.cash.count(kinds[0]))


def settle_up(turn: Turn, target: Position) -> None:
    spend(5)
    for player in sorted(turn.players):
        shift_cash(turn, player, target)
    if isinstance(turn, GivingTurn):
        turn.settle_up()


def arrive(turn: Turn, target: Position) -> None:
    """Drop the branch unless its board is the target's."""
    settle_up(turn, target)
    if tuple(turn.spaces) != target.spaces or tracks(turn) != tracks(target):
        raise DeadEnd


def tracks(board: Turn | Position) -> tuple[object, ...]:
    return tuple(board.resources), board.aid, board.us_alliance, board.capabilities, board.momentum


def _carry_out(turn: Turn, steps: list[Step], read: Read) -> None:
    """A phase's steps, in order of rank. One that can't be taken yet waits for the others."""
    waiting = sorted((step for step in steps if read(step.when) > 0), key=lambda step: read(step.rank))
    while waiting:
        for step in waiting:
            state, told = turn.state(), len(turn.log or ())
            try:
                step.take(turn, read)
            except IllegalMove:
                turn.restore(state)
                turn.foreseen = []
                del (turn.log or [])[told:]
            else:
                waiting = [other for other in waiting if other is not step]
                break
        else:
            raise DeadEnd


def realise(ledger: Ledger, engine: Engine, check: Play) -> Play | None:
    """A solution that the checked actions accept, or None if it is proven that there is no solution."""
    for attempt in range(SOLUTIONS):
        read = ledger.solve(engine)
        if read is None:
            if attempt:
                break
            return None

        def play(turn: Turn, read: Read = read) -> None:
            for steps in ledger.phases:
                _carry_out(turn, steps, read)
            check(turn)

        with suppress(SearchLimit):  # the next solution may do, and if none does that is said below
            if way := first_way(ledger.turn, play, Explorer(all_choices=True, limit=CARRIERS_TRIED)):
                return way
        ledger.rule_out(read)
    raise SearchLimit("its pieces add up to a legal turn")
