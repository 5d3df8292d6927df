"""Garrison (8.8.3), by trying every destination for every cube."""

from cubalibre.graph.spaces import CITIES, ECS, SPACES
from cubalibre.model.pieces import CUBES, DR, M26, POLICE, TROOPS

from .hits import activated, assaulted
from .search import (
    all_carried,
    controls,
    cubes_from_fullest,
    given,
    greatest,
    grouped,
    moved,
    put,
    without_waste,
)


def garrison(search):
    position = search.position
    boards = {position.spaces}
    for step in (_cover_ecs, _hold_cities, _strike):
        boards = {after for board in boards for after in step(search, board)}
    return {(board, 0 if board == position.spaces else int(position.us_alliance)) for board in boards}


def _legal(search, board, origins, destinations):
    """Each plan with its board. No last Police moves, nor a cube that an EC needs."""
    groups = [
        (cube, origin, board[origin][cube] - (cube is POLICE), destinations)
        for origin in origins
        for cube in CUBES
    ]
    boards = {plan: moved(board, plan) for plan in search.plans(groups)}
    return {
        plan: after
        for plan, after in boards.items()
        if all(after[ec].cubes >= min(board[ec].cubes, board[ec].guerrillas) for ec in ECS)
    }


def _as_the_bot_moves(board, plans, goals):
    """No waste; Police before Troops; each cube from the space with most of its type."""
    chosen = set()
    for lean in without_waste(plans, goals):
        most_police = greatest(lean, lambda plan: given(plan, POLICE).total())
        settled = cubes_from_fullest(board, most_police, POLICE)
        for alike in grouped(settled, lambda plan: frozenset(given(plan, POLICE).items())):
            chosen |= cubes_from_fullest(board, alike, TROOPS)
    return all_carried(board, chosen)


def _cover_ecs(search, board):
    after = _legal(search, board, SPACES, [ec for ec in ECS if board[ec].cubes < board[ec].guerrillas])

    def covered(plan):
        return tuple(ec for ec in ECS if after[plan][ec].cubes >= board[ec].guerrillas)

    return _as_the_bot_moves(board, search.best("ECs", after, lambda plan: len(covered(plan))), covered)


def _hold_cities(search, board):
    abandon = search.reads("garrison-donors", "abandon")
    origins = [space for space in SPACES if not space.is_city or controls(board, space) or abandon]
    after = _legal(search, board, origins, CITIES)

    def may_give(plan, city):
        keeps_troop = given(plan, TROOPS)[city] < max(1, board[city].troops)
        return keeps_troop and controls(after[plan], city) == controls(board, city)

    def held(plan):
        return tuple(city for city in CITIES if controls(after[plan], city))

    def filled(plan):
        return tuple((city, cube) for city in CITIES for cube in CUBES if after[plan][city][cube])

    def score(plan):
        pop = sum(city.pop for city in held(plan)) if search.reads("garrison-shortfall", "population") else 0
        return pop, len(held(plan)), len(filled(plan))

    legal = [plan for plan in after if all(may_give(plan, m.origin) for m in plan if m.origin.is_city)]
    best = search.best("Cities", legal, score)
    return _as_the_bot_moves(board, best, lambda plan: (held(plan), filled(plan)))


def _strike(search, board):
    for ec in ECS:
        board = put(board, ec, activated(search.position, board[ec], board[ec].cubes))
    kills = {ec: min(board[ec].cubes, board[ec].m26_active) for ec in ECS}
    return {
        put(board, ec, assaulted(assaulted(board[ec], M26, kills[ec]), DR, board[ec].cubes - kills[ec]))
        for ec in search.best("Assault", [ec for ec in ECS if kills[ec]], kills.get)
    } or {board}
