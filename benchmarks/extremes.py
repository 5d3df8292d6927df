"""Legal boards made to be slow. Pieces spread evenly make the most ties, and piles the largest tables."""

import random
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from strategies import random_position

from cubalibre.graph.spaces import POPULATED, SPACES, Space
from cubalibre.model import Alliance, Card, Pool, Position, Stack
from cubalibre.model.cards import CAPABILITIES, MOMENTUM
from cubalibre.model.invariants import faults
from cubalibre.model.pieces import CARRIERS, FACTIONS, GOVT, PIECES, STACKING, TRACK_MAX
from cubalibre.model.victory import passing_check


def extreme(rng: random.Random) -> Position:
    """A bot to act, with or without an Event on offer, or a Propaganda card."""
    kind = rng.choice(("Govt", "Govt", "Operation", "Operation", "Event", "Event", "Propaganda"))
    while True:
        acting = {"to_act": GOVT} if kind == "Govt" else {}
        board = random_position(rng, density="crowded", cards=kind == "Event", **acting)
        unplayed = {board.card, board.next_card}
        board = board.evolve(
            spaces=_spread(rng) if rng.random() < 0.8 else board.spaces,
            resources=tuple(rng.choice((TRACK_MAX, TRACK_MAX, rng.randint(1, 14))) for _ in FACTIONS),
            capabilities=rng.choice((board.capabilities, frozenset(CAPABILITIES))) - unplayed,
            momentum=rng.choice((board.momentum, frozenset(MOMENTUM))) - unplayed,
            players=rng.choice((frozenset(), board.players, frozenset(FACTIONS) - {board.to_act})),
        )
        if kind == "Propaganda":
            board = board.evolve(card=Card.PROPAGANDA, to_act=None, propaganda_played=rng.randint(0, 3))
        if not faults(board) and not (kind == "Propaganda" and passing_check(board)):
            return board


def _spread(rng: random.Random) -> tuple[Stack, ...]:
    level = rng.randint(-2, 2)
    stacks = [Stack(support=0 if space.is_ec else level) for space in SPACES]
    for pool in list(Pool)[: Pool.CASH]:
        piece = rng.choice([piece for piece in PIECES if piece.pool is pool])
        places = POPULATED if piece.is_base or rng.random() < 0.6 else SPACES
        homes = rng.sample(places, rng.choice((len(places), len(places), len(places), 7, 5, 3, 1)))
        count = rng.choice((pool.size, pool.size, len(homes)) + (0,) * (not piece.is_cube))
        for index in range(min(count, pool.size)):
            stack = stacks[home := homes[index % len(homes)]]
            if not piece.is_base or (stack.casinos if piece.is_casino else stack.bases) < STACKING:
                stacks[home] = stack.plus(piece, 1)
    for _ in range(rng.choice((0, Pool.CASH.size))):
        stacks[space] = _with_cash(rng, stacks[space := rng.choice(SPACES)])
    return tuple(stacks)


def _with_cash(rng: random.Random, stack: Stack) -> Stack:
    carriers = [piece for piece in CARRIERS if stack[piece]]
    return stack._replace(cash=tuple(sorted([*stack.cash, rng.choice(carriers)]))) if carriers else stack


def nudged(rng: random.Random, board: Position) -> Position:
    """A legal board a few changes away."""
    while True:
        other = board
        for _ in range(rng.randint(1, 4)):
            other = _nudge(rng, other)
        if other != board and not faults(other):
            return other


def _nudge(rng: random.Random, board: Position) -> Position:
    spaces, piece, die = list(board.spaces), rng.choice(PIECES), rng.random()

    def change(space: Space, how: Callable[[Stack], Stack]) -> None:
        spaces[space] = how(spaces[space])

    if die < 0.05:
        return board.evolve(us_alliance=rng.choice(list(Alliance)))
    if die < 0.1:
        return board.evolve(momentum=board.momentum ^ {rng.choice(list(MOMENTUM))})
    if die < 0.15:
        return board.evolve(
            resources=tuple(rng.choice((was, rng.randint(1, TRACK_MAX))) for was in board.resources)
        )
    if die < 0.25:
        change(rng.choice(POPULATED), lambda stack: stack._replace(support=rng.randint(-2, 2)))
    elif die < 0.3:
        change(rng.choice(SPACES), lambda stack: _with_cash(rng, stack))
    else:
        if die < 0.85 and (held := [space for space in SPACES if spaces[space][piece]]):
            change(rng.choice(held), lambda stack: stack.plus(piece, -1))
        if die > 0.45:
            change(rng.choice(SPACES), lambda stack: stack.plus(piece, 1))
    return board.evolve(spaces=tuple(spaces))
