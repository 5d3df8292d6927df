"""Civic Action (8.8.6) and Redeploy (8.8.7), by trying every purchase and every move."""

from collections import Counter
from itertools import combinations_with_replacement, permutations

from cubalibre.graph.spaces import ECS, POPULATED, PROVINCES, SPACES, Space
from cubalibre.model.pieces import ACTIVE_SUPPORT, GOVT, M26, POLICE, TROOPS

from .search import Hop, all_carried, controls, cubes_from_fullest, keeps_control, moved, put, without_waste

CIVIC_PRICE = 4


def civic_action(search):
    position = search.position
    board = position.spaces
    purse = position.resources[GOVT] - (0 if position.propaganda_played == 3 else 9)
    spaces = [s for s in POPULATED if controls(board, s) and board[s].troops and board[s].police]
    purchases = [
        [(s,) * n for n in range(board[s].terror + ACTIVE_SUPPORT - board[s].support + 1)] for s in spaces
    ]
    plans = [sum(parts, ()) for parts in search.every(purchases)]
    after = {plan: _bought(board, plan) for plan in plans if len(plan) * CIVIC_PRICE <= max(0, purse)}

    def shift(plan, space):
        return after[plan][space].support - board[space].support

    useful = [plan for plan in after if all(shift(plan, space) for space in plan)]
    best = search.best("shift", useful, lambda plan: sum(space.pop * shift(plan, space) for space in spaces))
    return {(after[plan], len(plan) * CIVIC_PRICE) for plan in best}


def _bought(board, plan):
    for space in plan:
        stack = board[space]
        change = {"terror": stack.terror - 1} if stack.terror else {"support": stack.support + 1}
        board = put(board, space, stack._replace(**change))
    return board


def redeploy(search):
    start = search.position.spaces
    held = [space for space in POPULATED if controls(start, space)]
    homes = [space for space in POPULATED if space.is_city or start[space].govt_bases]
    on_ecs = {ec: start[ec].units(M26) for ec in ECS}
    in_provinces = {
        space: start[space].enemies(GOVT) + start[space].closed_casinos + 1
        for space in PROVINCES
        if space in held and space not in homes and start[space].troops
    }
    at_home = {space: 1 for space in homes if space in held}
    partial = search.reads("redeploy-partial", "all")
    still_held = in_provinces if search.reads("redeploy-donors", "held") else {}
    boards = {start}
    for step, wanted, kept, send_all in (
        ("ECs", on_ecs, on_ecs, False),
        ("Provinces", in_provinces, on_ecs | in_provinces, partial),
        ("Cities and Bases", at_home, on_ecs | still_held, False),
    ):
        boards = {after for board in boards for after in _police(search, board, step, wanted, kept, send_all)}
    arrivals = list(at_home) or [Space.HAVANA]
    return {(after, 0) for board in boards for after in _troops(search, board, homes, arrivals)}


def _police(search, board, step, wanted, kept, send_all):
    """Bring the most spaces up to the Police `wanted`, taking none below what is `kept`."""
    short = [space for space in wanted if board[space].police < wanted[space]]
    # A Province keeps only Police that hold it (ruling redeploy-shortfall).
    kept = {s: n for s, n in kept.items() if s.is_ec or send_all or board[s].police >= n}
    groups = [(POLICE, s, board[s].police - max(1, kept.get(s, 0)), short) for s in SPACES]
    boards = {plan: moved(board, plan) for plan in search.plans(groups)}
    legal = [plan for plan in boards if keeps_control(board, boards[plan], {move.origin for move in plan})]

    def goals(plan):
        police = {space: min(boards[plan][space].police, wanted[space]) for space in short}
        met = tuple(space for space in short if police[space] == wanted[space])
        return met, tuple(police.values()) if send_all else ()

    best = search.best(step, legal, lambda plan: (len(goals(plan)[0]), sum(goals(plan)[1])))
    leans = without_waste(best, goals)
    return all_carried(board, [plan for lean in leans for plan in cubes_from_fullest(board, lean, POLICE)])


def _troops(search, board, homes, arrivals):
    """Try every way to stand all the Troops in the Cities and Base spaces."""
    now = Counter({space: board[space].troops for space in SPACES})
    (spreads,) = zip(*search.every([list(combinations_with_replacement(homes, now.total()))]), strict=True)
    after = {}
    for spread in map(Counter, spreads):
        if all(space in arrivals for space in spread - now):
            leaving, arriving = tuple((now - spread).elements()), tuple((spread - now).elements())
            plan = tuple(Hop(TROOPS, *road) for road in zip(leaving, arriving, strict=True))
            if keeps_control(board, result := moved(board, plan), homes):
                after[plan] = result

    def evenness(plan):
        return tuple(sorted(-after[plan][space].troops for space in homes)), -len(plan)

    best = search.best("Troops", after, evenness)
    return all_carried(board, [each for plan in best for each in _pairings(board, plan)])


def _pairings(board, plan):
    """The same Troops leave and arrive, with those that carry Cash going each way that they can."""
    carriers = list({move.origin for move in plan if TROOPS in board[move.origin].cash})
    others = Counter(move.origin for move in plan) - Counter(carriers)
    arriving = Counter(move.destination for move in plan)
    for firsts in set(permutations(arriving.elements(), len(carriers))):
        roads = zip(
            [*carriers, *others.elements()], [*firsts, *(arriving - Counter(firsts)).elements()], strict=True
        )
        yield tuple(Hop(TROOPS, *road) for road in roads)
