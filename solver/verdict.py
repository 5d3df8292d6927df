"""Could a bot following its chart have played this? Was a player's turn legal?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..model.changes import distance
from ..model.position import Position
from ..model.seat import Seat
from ..model.sequence import advance, play
from ..model.turn import State
from .answers import Replay
from .cases import Case
from .decision import Decision, played
from .engines.problem import Engine
from .explore import Explorer, Path, SearchLimit
from .legal import witness_seat
from .table import BOTS, new_turn, prepared

SEARCH_LIMIT = 200_000


@dataclass(frozen=True)
class Verdict:
    """`allowed` is None if the search reached its limit and could not tell."""

    allowed: bool | None
    reason: str
    decision: Decision | None = field(default=None, repr=False)  # the recorded turn, if it is allowed


def witnesses(case: Case) -> list[Seat]:
    players = case.before.players
    return [witness_seat(bot.faction, case.after) if bot.faction in players else bot for bot in BOTS]


def find(case: Case, seats: Sequence[Seat], engine: str | Engine, limit: int) -> Path | None:
    """Answers that lead to the recorded board. None is a proof that there are none."""
    before, target = case.before, case.after

    def closeness(state: State) -> int:
        return distance(target.evolve(spaces=state[0], resources=state[1]), target)

    explorer = Explorer(all_choices=True, target=target, closeness=closeness, limit=limit)
    turn = new_turn(before, explorer, engine, seats)
    for end in explorer.ends(turn, lambda: play(turn)):
        if turn.deed and not distance(turn.position(), target):
            after = advance(turn.position(), turn.faction, turn.deed)
            if all(getattr(after, name) == getattr(target, name) for name in case.turn_order):
                return end.path
    return None


def verify(
    before: Case | Position,
    after: Position | None = None,
    *,
    rulings: Mapping[str, str] | None = None,
    engine: str | Engine = "cp-sat",
    limit: int = SEARCH_LIMIT,
) -> Verdict:
    """Judge a case, or the step from one position to another, whose turn order is then not compared."""
    if isinstance(before, Case) == (after is not None):
        raise TypeError("give either a case, or the positions before and after")
    case = before if isinstance(before, Case) else Case(before, after or before)
    case = Case(prepared(case.before, rulings), case.after, case.turn_order)
    seats = witnesses(case)
    try:
        path = find(case, seats, engine, limit)
    except SearchLimit as stop:
        return Verdict(None, f"Undecided: {stop}.")
    if path is None:
        return Verdict(False, "No draw of ties and dice leads to this board.")
    decision = played(case.before, Replay(path), engine, seats)
    return Verdict(True, str(decision), decision)
