"""Assault (3.2.4)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..log import Heading
from ..pieces import GOVT, INSURGENTS, Faction, Piece
from ..stack import Stack
from ..turn import Turn
from .selecting import during, move_once, reach_bar, resolve, select_bar
from .sweep import sweepers

Hits = tuple[Piece, ...]


def strength(space: Space, stack: Stack, momentum: frozenset[Card], arrivals: int = 0) -> int:
    """How many pieces an Assault can remove, once so many more Troops are there."""
    if space.is_province and not (space.is_mountain and Card.SANCHEZ_MOSQUERA in momentum):
        troops = arrivals + (stack.cubes if Card.SIM in momentum else stack.troops)
        return troops // 2 if space.is_mountain else troops
    return stack.cubes + arrivals


def ways_to_hit(stack: Stack, force: int, targets: tuple[Faction, ...] = INSURGENTS) -> tuple[Hits, ...]:
    """Every legal result, nothing included. A targeted Faction loses all that the force can take (3.1)."""
    return _ways_to_hit(stack.in_the_open, min(force, sum(map(len, stack.in_the_open))), targets)


@lru_cache(maxsize=1024)
def _ways_to_hit(exposed: tuple[Hits, ...], force: int, targets: tuple[Faction, ...]) -> tuple[Hits, ...]:
    lines = [exposed[faction] for faction in INSURGENTS if faction in targets and exposed[faction]]
    if len(lines) < 2:
        return ((), lines[0][:force]) if lines and force else ((),)
    return tuple(
        sum((line[:count] for line, count in zip(lines, counts, strict=True)), ())
        for counts in product(*(range(min(force, len(line)) + 1) for line in lines))
        if sum(counts) == force
        or (sum(counts) < force and all(n in (0, len(line)) for line, n in zip(lines, counts, strict=True)))
    )


def assault_results(turn: Turn, space: Space) -> tuple[Hits, ...]:
    stack = turn.spaces[space]
    return ways_to_hit(stack, strength(space, stack, turn.momentum), turn.op.targets)


def strike(turn: Turn, space: Space, hits: Sequence[Piece]) -> None:
    """The effect of an Assault, whichever action it is part of."""
    if tuple(sorted(hits)) not in assault_results(turn, space):
        raise IllegalMove(f"an Assault in {space} cannot remove just those pieces (3.2.4)")
    turn.remove(space, hits, GOVT)


def assault(turn: Turn, space: Space, hits: Sequence[Piece]) -> None:
    during(turn, Action.ASSAULT)
    require(select_bar(turn, space))
    resolve(turn, space)
    strike(turn, space, hits)


def idle_assault(turn: Turn) -> None:
    """Pay for one space where nothing is removed, since a Special Activity needs an Operation (4.1)."""
    during(turn, Action.ASSAULT)
    turn.announce(Heading.IDLE_ASSAULT)
    turn.pay(GOVT, turn.us_alliance)
    turn.op = turn.op.having(closed=True, spent=turn.op.spent + turn.us_alliance)


def armored_cars_bar(turn: Turn) -> Ban | None:
    if Card.ARMORED_CARS not in turn.momentum:
        return ban("only Armored Cars lets Troops move for an Assault", "5.4")
    return ban("Troops move before the Assault", "5.4") if turn.op.resolved else None


def drive_in(turn: Turn, origin: Space, space: Space, cube: Piece, count: int, cash: int = 0) -> None:
    """Armored Cars: bring Troops from anywhere to an Assault space."""
    during(turn, Action.ASSAULT)
    require(armored_cars_bar(turn) or reach_bar(turn, space))
    if cube not in sweepers(turn):
        raise IllegalMove("Armored Cars moves Troops (5.4)")
    move_once(turn, origin, space, cube, count, cash)
