"""What the brute forces share: listing plans piece by piece, and keeping the best.

A board is a tuple of Stacks. Nothing here or in the models beside it uses the bots' own code.
"""

from collections import Counter, defaultdict
from itertools import chain, combinations_with_replacement, product
from math import prod
from typing import NamedTuple

from cubalibre.graph.spaces import SPACES, Space
from cubalibre.model.pieces import GOVT, Piece

MOST_PLANS = 100_000


class TooBig(Exception):
    """The position has more plans than a brute force should try."""


class Hop(NamedTuple):
    """One piece."""

    piece: Piece
    origin: Space
    destination: Space


class Search:
    """One position's search: how many plans it tried, and the optimum of each step."""

    def __init__(self, position):
        self.position = position
        self.tried = 0
        self.optima = defaultdict(set)  # by step; earlier ties may leave a step with several
        self.had_choice = False  # whether some step had two legal ways to do something

    def reads(self, ruling, alternative):
        return (ruling, alternative) in self.position.rulings

    def every(self, choices):
        """Each way to take one from every list."""
        self.tried += prod(map(len, choices))
        if self.tried > MOST_PLANS:
            raise TooBig
        return product(*choices)

    def plans(self, groups):
        """Each way to move pieces. A group is (piece, origin, how many may go, where they may go)."""
        choices = [
            [
                tuple(Hop(piece, origin, place) for place in places if place != origin)
                for places in combinations_with_replacement({origin, *destinations}, count)
            ]
            for piece, origin, count, destinations in groups
            if count > 0
        ]
        return [tuple(chain(*parts)) for parts in self.every(choices)]

    def best(self, step, candidates, score):
        """The legal candidates that do best at a step. An empty candidate stands for doing nothing."""
        self.had_choice |= sum(map(bool, candidates)) > 1
        found = greatest(candidates, score)
        if found:
            self.optima[step].add(score(found[0]))
        return found


def greatest(candidates, score):
    scored = [(score(candidate), candidate) for candidate in candidates]
    top = max((value for value, _ in scored), default=None)
    return [candidate for value, candidate in scored if value == top]


def drawn_from(tie, space=lambda candidate: candidate):
    """An EC is drawn only when all that tie are ECs (8.2, 8.3)."""
    return greatest(tie, lambda candidate: not space(candidate).is_ec)


def grouped(things, key):
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return list(groups.values())


def without_waste(plans, goals):
    """For each set of goals reached, the plans that move the fewest pieces (8.1.3)."""
    return [greatest(group, lambda plan: -len(plan)) for group in grouped(plans, goals)]


def given(plan, piece=None):
    """How many pieces each origin gives."""
    return Counter(move.origin for move in plan if piece in (None, move.piece))


def from_fullest(plans, gives, holds, taken=None):
    """The plans that take each piece from the space with the most at that moment, of those able to give."""
    taken = taken or Counter()
    able = {origin for plan in plans for origin in gives(plan) - taken}
    if not able:
        return set(plans)
    found = set()
    for origin in drawn_from(greatest(able, lambda origin: holds(origin) - taken[origin])):
        more = taken + Counter([origin])
        found |= from_fullest([plan for plan in plans if gives(plan) >= more], gives, holds, more)
    return found


def cubes_from_fullest(board, plans, cube):
    return from_fullest(plans, lambda plan: given(plan, cube), lambda origin: board[origin][cube])


def controls(board, space, faction=GOVT):
    return not space.is_ec and board[space].lead(faction) > 0


def keeps_control(before, after, spaces=SPACES, faction=GOVT):
    return all(controls(after, space, faction) for space in spaces if controls(before, space, faction))


def put(board, space, stack):
    return (*board[:space], stack, *board[space + 1 :])


def moved(board, plan):
    """The board after a plan, with Cash left where it was."""
    stacks = list(board)
    for piece, origin, destination in plan:
        stacks[origin] = stacks[origin].plus(piece, -1)
        stacks[destination] = stacks[destination].plus(piece)
    return tuple(stacks)


def with_cash(stack, lost=None, gained=()):
    """A stack without the Cash on one kind of piece, and with some more."""
    return stack._replace(
        cash=tuple(sorted([*(piece for piece in stack.cash if piece is not lost), *gained]))
    )


def carried(board, plan):
    """Each board after a plan. Cash goes first to a City or Province, and last to an EC (8.1.2)."""
    rides = []
    for origin in {move.origin for move in plan}:
        for piece in set(board[origin].cash):
            leaving = [move for move in plan if (move.piece, move.origin) == (piece, origin)]
            inland = {move for move in leaving if not move.destination.is_ec}
            if inland or len(leaving) == board[origin][piece]:
                rides.append(inland or set(leaving))
    boards = set()
    for carriers in product(*rides):
        stacks = list(moved(board, plan))
        for piece, origin, _ in carriers:
            stacks[origin] = with_cash(stacks[origin], piece)
        for piece, origin, destination in carriers:
            markers = [piece] * board[origin].cash.count(piece)
            stacks[destination] = with_cash(stacks[destination], gained=markers)
        boards.add(tuple(stacks))
    return boards


def all_carried(board, plans):
    return {after for plan in plans for after in carried(board, plan)}
