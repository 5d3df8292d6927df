"""Searching a turn's ties, dice and choices for a recorded board."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...model.changes import distance
from ...model.position import Position
from ...model.seat import Seat
from ...model.sequence import advance, play
from ...model.turn import Deed, State
from ..deciding.seating import BOTS, new_turn
from ..engines.problem import Engine
from ..search.explorer import Explorer, Path
from .cases import Case
from .player_turn import witness_seat


class End(NamedTuple):
    """One way for a turn to go. `after` has the turn order advanced."""

    path: Path
    deed: Deed
    after: Position


def witnesses(case: Case) -> list[Seat]:
    """The bots, and for each player a seat that tries only what could lead to the recorded board."""
    players = case.before.players
    return [witness_seat(bot.faction, case.after) if bot.faction in players else bot for bot in BOTS]


def closeness_to(target: Position) -> Callable[[State], int]:
    return lambda state: distance(target.evolve(spaces=state[0], resources=state[1]), target)


def arrivals(case: Case, seats: Sequence[Seat], engine: str | Engine, limit: int) -> Iterator[End]:
    """Every end that has the recorded board, whatever its turn order. It may raise `SearchLimit`."""
    target = case.after
    explorer = Explorer(all_choices=True, target=target, closeness=closeness_to(target), limit=limit)
    turn = new_turn(case.before, explorer, engine, seats)
    for end in explorer.ends(turn, lambda: play(turn)):
        if turn.deed and not distance(turn.position(), target):
            yield End(end.path, turn.deed, advance(turn.position(), turn.faction, turn.deed))


def order_faults(case: Case, after: Position) -> list[str]:
    """The keys of the turn order that a case gives otherwise. A card not yet turned up can be any."""
    unseen = [name for name in ("card", "next_card") if getattr(after, name) is None and not after.game_over]
    return [
        name
        for name in sorted(case.turn_order.difference(unseen))
        if getattr(after, name) != getattr(case.after, name)
    ]
