"""Sweep (8.8.4), by trying every set of adjacent cubes for every space, one space at a time."""

from cubalibre.graph.cuba import ADJACENT
from cubalibre.graph.spaces import POPULATED, Space
from cubalibre.model.cards import Card
from cubalibre.model.pieces import CUBES, GOVT, POLICE, TROOPS

from .hits import activated, spaces_afforded
from .search import all_carried, controls, drawn_from, given, greatest, keeps_control, moved, put


def sweep(search):
    return _go_on(search, search.position.spaces, (), ())


def _swept(search, board, space):
    stack = board[space]
    return activated(search.position, stack, stack.cubes // 2 if space.is_forest else stack.cubes)


def _found(search, board, space):
    return board[space].underground - _swept(search, board, space).underground


def _finds_rebel(search, board, space):
    before, after = board[space], _swept(search, board, space)
    return after.m26_active + after.dr_active > before.m26_active + before.dr_active


def _go_on(search, board, picked, done):
    """Every end, given the spaces picked and the moves made so far."""
    position = search.position
    sim = Card.SIM in position.momentum
    options = {}
    for space in POPULATED if len(picked) < spaces_afforded(position) else ():
        if space not in picked and board[space].underground:
            plans = _legal(search, board, space, picked, done)
            if any(_finds_rebel(search, moved(board, plan), space) for plan in plans):
                options[space] = plans
    if not options:
        for space in picked:
            board = put(board, space, _swept(search, board, space))
        return {(board, len(picked) * position.us_alliance)}

    def rank(space):
        return board[space].support > 0, space is Space.HAVANA, bool(board[space].cubes) != sim

    return {
        end
        for space in search.best("space", options, rank)
        for plan in _chosen(search, board, space, options[space])
        for after in all_carried(board, [plan])
        for end in _go_on(search, after, (*picked, space), done + plan)
    }


def _legal(search, board, space, picked, done):
    """No cube moves twice. No origin loses Govt Control, nor cubes that its own Sweep needs."""
    movers = CUBES if Card.SIM in search.position.momentum else (TROOPS,)
    arrived = [(move.piece, move.destination) for move in done]
    groups = [
        (cube, origin, board[origin][cube] - arrived.count((cube, origin)), [space])
        for origin in ADJACENT[space]
        for cube in movers
    ]

    def legal(after):
        return keeps_control(board, after, ADJACENT[space]) and all(
            _found(search, after, other) == _found(search, board, other) for other in picked
        )

    return [plan for plan in search.plans(groups) if legal(moved(board, plan))]


def _chosen(search, board, space, plans):
    def score(plan):
        after = moved(board, plan)
        toward_control = min(1, after[space].lead(GOVT)) if search.reads("sweep-partial", "all") else 0
        return _found(search, after, space), controls(after, space), toward_control, -len(plan)

    best = search.best("cubes", plans, score)
    # S.I.M.: half of the movers, rounded up, are Police.
    best = greatest(best, lambda plan: -abs(given(plan, POLICE).total() - (len(plan) + 1) // 2))
    return origins_used_up(best)


def origins_used_up(plans):
    """Of equal plans, those that draw an origin and take all that it can give before drawing another."""

    def draw(plans, origins):
        if len({frozenset(given(plan).items()) for plan in plans}) == 1:
            return set(plans)
        return {
            plan
            for origin in drawn_from(origins)
            for plan in draw(greatest(plans, lambda plan, o=origin: given(plan)[o]), origins - {origin})
        }

    return draw(plans, {move.origin for plan in plans for move in plan})
