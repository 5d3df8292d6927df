"""Assault (8.8.5), by trying every move of Troops, every set of spaces and every share of the hits."""

from itertools import combinations, product
from typing import NamedTuple

from cubalibre.graph.spaces import SPACES
from cubalibre.model.cards import Card
from cubalibre.model.pieces import ACTIVE, DR, INSURGENTS, M26, SYNDICATE, TROOPS

from .hits import assaulted, exposed, spaces_afforded
from .search import carried, controls, greatest, grouped, keeps_control, moved, put, without_waste
from .sweep import origins_used_up


class Plan(NamedTuple):
    moves: tuple
    hits: tuple  # (space, pieces removed of each Insurgent Faction)

    def __bool__(self):
        return bool(self.hits)


def assault(search):
    position = search.position
    board = position.spaces
    targets = [space for space in SPACES if any(exposed(board[space], faction) for faction in INSURGENTS)]
    plans = [
        Plan(moves, hits)
        for count in range(spaces_afforded(position) + 1)
        for spaces in combinations(targets, count)
        for moves, after in _armored_cars(search, spaces)
        for hits in search.every([_shares(position, space, after[space]) for space in spaces])
    ]
    scores = {hits: _score(position, _struck(board, hits)) for hits in {plan.hits for plan in plans}}
    best = search.best("Assault", plans, lambda plan: scores[plan.hits])
    best = greatest(best, lambda plan: -sum(space.is_ec for space, _ in plan.hits))  # 8.2, 8.3
    return {
        (_struck(after, hits[moves]), len(hits[moves]) * position.us_alliance)
        for hits in map(dict, grouped(best, lambda plan: _aims(position, plan.hits)))
        for moves in _for_control(board, hits)
        for after in carried(board, moves)
    }


def _aims(position, hits):
    """The hits without the Casinos that only spare strength closes: no Troop comes for those."""
    if position.player_at_victory(SYNDICATE):
        return hits
    return tuple((s, (m26, dr, min(n, position.spaces[s].syndicate_active))) for s, (m26, dr, n) in hits)


def _armored_cars(search, spaces):
    """Each way to bring Troops from other spaces that costs no Govt Control."""
    board = search.position.spaces
    origins = SPACES if Card.ARMORED_CARS in search.position.momentum else ()
    for moves in search.plans([(TROOPS, origin, board[origin].troops, spaces) for origin in origins]):
        after = moved(board, moves)
        if keeps_control(board, after, {move.origin for move in moves}):
            yield moves, after


def _for_control(board, hits):
    """Of the moves that reach the same aims, those that then Control the most Assault spaces."""

    def held(moves):
        after = _struck(moved(board, moves), hits[moves])
        return tuple(space for space, _ in hits[moves] if controls(after, space))

    best = greatest(hits, lambda moves: len(held(moves)))
    drawn = [moves for lean in without_waste(best, held) for moves in origins_used_up(lean)]

    def cash_inland(moves):
        """Cash goes first to a City or Province (8.1.2)."""
        return len({m.origin for m in moves if TROOPS in board[m.origin].cash and not m.destination.is_ec})

    alike = grouped(drawn, lambda moves: moved(board, moves))
    return [moves for pairings in alike for moves in greatest(pairings, cash_inland)]


def _strength(position, space, stack):
    as_city = (
        space.is_city or space.is_ec or (space.is_mountain and Card.SANCHEZ_MOSQUERA in position.momentum)
    )
    cubes = stack.cubes if as_city or Card.SIM in position.momentum else stack.troops
    return cubes // 2 if space.is_mountain and not as_city else cubes


def _shares(position, space, stack):
    """Each way to share a space's hits among Factions, with something removed."""
    strength = _strength(position, space, stack)
    reach = [len(exposed(stack, faction)) for faction in INSURGENTS]
    if not (stack.syndicate_active or position.player_at_victory(SYNDICATE)):
        reach[-1] = 0  # Casinos alone are no aim
    return [
        (space, share)
        for share in product(*(range(most + 1) for most in reach))
        # A targeted Faction loses all that the Assault can manage.
        if 0 < sum(share) == min(strength, sum(most for most, n in zip(reach, share, strict=True) if n))
    ]


def _struck(board, hits):
    for space, share in hits:
        for faction, count in zip(INSURGENTS, share, strict=True):
            board = put(board, space, assaulted(board[space], faction, count))
    return board


def _score(position, board):
    changed = [(old, new) for old, new in zip(position.spaces, board, strict=True) if old is not new]

    def lost(count):
        return sum(count(old) - count(new) for old, new in changed)

    cash = {faction: lost(lambda stack, f=faction: stack.cash_of(f)) for faction in INSURGENTS}
    guerrillas = {faction: lost(lambda stack, f=faction: stack[ACTIVE[f]]) for faction in INSURGENTS}
    return (
        lost(lambda stack: stack.open_casinos) if position.player_at_victory(SYNDICATE) else 0,
        (lost(lambda stack: stack.bases), lost(lambda stack: stack.m26_bases)),
        (sum(cash.values()), cash[M26], cash[DR]),
        (sum(guerrillas.values()), guerrillas[M26], guerrillas[DR]),
    )
