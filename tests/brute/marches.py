"""The three Marches (8.5.2, 8.6.3, 8.7.3), by trying every destination for every Guerrilla."""

from typing import NamedTuple

from cubalibre.graph.cuba import ADJACENT, DISTANCE_TO_HAVANA, MORGAN_REACH
from cubalibre.graph.spaces import ECS, POPULATED, SPACES
from cubalibre.model.cards import Card
from cubalibre.model.pieces import ACTIVE, DR, M26, SYNDICATE, UNDERGROUND, UNITS, Faction

from .search import (
    carried,
    controls,
    drawn_from,
    from_fullest,
    given,
    greatest,
    grouped,
    keeps_control,
    moved,
    put,
    with_cash,
)


def _road(move):
    return move.origin, move.destination


class March(NamedTuple):
    """A March so far. Each of `done` names its Guerrilla as it stands after arriving."""

    faction: Faction
    board: tuple
    done: tuple = ()
    el_che: bool = False  # still to be used

    def cost(self, plan=()):
        return len({move.destination for move in (*self.done, *plan) if not move.destination.is_ec})

    def affords(self, plan, resources):
        """Once its last Resource is spent, a bot selects no further space, not even a free EC (8.1)."""
        selects = {move.destination for move in plan} - {move.destination for move in self.done}
        return not selects or (self.cost() < resources and self.cost(plan) <= resources)

    def unmoved(self, piece, space):
        return self.board[space][piece] - sum((m.piece, m.destination) == (piece, space) for m in self.done)

    def groups(self, origins, destinations):
        return [(p, o, self.unmoved(p, o), destinations) for o in origins for p in UNITS[self.faction]]

    def arrivals(self, plan, first=None):
        """The plan with each Guerrilla as it arrives (3.3.2). El Che hides the group on the `first` road."""
        arrived = []
        for move in plan:
            size = sum(_road(other) == _road(move) for other in (*self.done, *plan))
            there = self.board[move.destination]
            if _road(move) == first:
                move = move._replace(piece=UNDERGROUND[self.faction])
            elif (move.destination.is_ec or there.support > 0) and size + there.cubes > 3:
                move = move._replace(piece=ACTIVE[self.faction])
            arrived.append(move)
        return tuple(arrived)

    def exposes(self, plan):
        """Whether the plan would Activate some who arrived Underground on the same road (march-group)."""
        earlier = tuple(m for m in self.done if m.piece.is_underground and _road(m) in map(_road, plan))
        return (
            self._replace(done=(*(m for m in self.done if m not in earlier), *plan)).arrivals(earlier)
            != earlier
        )

    def firsts(self, plan):
        return set(map(_road, plan)) if self.el_che and plan else {None}

    def manner(self, plan, first=None):
        """8.1.2: the most end Underground; then the whole group goes; then Active ones go first."""
        hidden = sum(move.piece.is_underground for move in self.arrivals(plan, first))
        return hidden, len(plan), sum(move.piece.is_active for move in plan)

    def after(self, plan, first=None):
        """Each March that a plan leaves, one group at a time."""
        marches = {self}
        for group in grouped(plan, _road):
            arrived = self.arrivals(group, first)
            marches = {
                March(self.faction, _turned(march.board, board, group, arrived), (*march.done, *arrived))
                for march in marches
                for board in carried(march.board, group)
            }
        return marches


def _turned(before, board, group, arrived):
    """Flip the Guerrillas that arrive in another state, with the Cash that they brought."""
    space = group[0].destination
    stack = board[space]
    for old, new in zip(group, arrived, strict=True):
        stack = stack.plus(old.piece, -1).plus(new.piece)
    becomes = {old.piece: new.piece for old, new in zip(group, arrived, strict=True)}
    brought = [p for p in becomes for _ in range(stack.cash.count(p) - before[space].cash.count(p))]
    return put(
        board, space, with_cash(stack._replace(cash=before[space].cash), gained=map(becomes.get, brought))
    )


def _run(search, faction, steps, el_che=False):
    marches = {March(faction, search.position.spaces, (), el_che)}
    for step in steps:
        marches = {after for march in marches for after in step(search, march) or [march]}
    return {(march.board, march.cost()) for march in marches}


def _legal(search, march, origins, destinations):
    """The plans that move someone, can be paid for, and leave each origin what the chart says."""
    faction = march.faction

    def legal(plan):
        after = moved(march.board, plan)
        return (
            march.affords(plan, search.position.resources[faction])
            and (faction is SYNDICATE or all(after[origin].units(faction) for origin in given(plan)))
            and (faction is not DR or keeps_control(march.board, after, given(plan), DR))
        )

    return [plan for plan in search.plans(march.groups(origins, destinations)) if plan and legal(plan)]


def _made(march, plans):
    """Carry out those of some plans that 8.1.2 prefers."""
    ways = [(plan, first) for plan in plans for first in march.firsts(plan)]
    return {after for way in greatest(ways, lambda way: march.manner(*way)) for after in march.after(*way)}


def _reach(search, march):
    return MORGAN_REACH if march.faction is DR and Card.MORGAN in search.position.capabilities else ADJACENT


def _toward_havana(search, march):
    used = {move.destination for move in march.done} if search.reads("march-destination", "once") else ()
    options = {}
    for origin in SPACES:
        closer = [
            s for s in _reach(search, march)[origin] if DISTANCE_TO_HAVANA[s] < DISTANCE_TO_HAVANA[origin]
        ]
        for nearest in greatest(closer, lambda space: -DISTANCE_TO_HAVANA[space]):
            plans = _legal(search, march, [origin], [nearest]) if nearest not in used else []
            if quiet := [plan for plan in plans if not march.exposes(plan)]:
                options[origin, nearest] = max(map(len, plans)), quiet
    best = drawn_from(search.best("Havana", options, lambda road: options[road][0]), lambda road: road[0])
    return {after for road in best for after in _made(march, options[road][1])}


def m26_march(search):
    el_che = Card.EL_CHE in search.position.capabilities
    steps = (_into_govt_space, _onto_ecs) if el_che else (_onto_ecs, _into_govt_space)
    return _run(search, M26, (*steps, _toward_havana), el_che)


def _onto_ecs(search, march):
    choices = [
        [(), *(plan for plan in _legal(search, march, ADJACENT[ec], [ec]) if len(plan) == 1)]
        for ec in ECS
        if not march.board[ec].m26_underground
    ]
    plans = [sum(parts, ()) for parts in search.every(choices)]
    ways = [
        (plan, first)
        for plan in plans
        for first in march.firsts(plan)
        if plan and all(move.piece.is_underground for move in march.arrivals(plan, first))
    ]
    best = search.best("ECs", ways, lambda way: len(way[0]))
    # 8.1.2 picks the Guerrillas on each road, and never the roads.
    return {
        after
        for alike in grouped(best, lambda way: frozenset(map(_road, way[0])))
        for way in greatest(alike, lambda way: march.manner(*way))
        for after in march.after(*way)
    }


def _into_govt_space(search, march):
    board = march.board
    options = {
        space: _legal(search, march, [s for s in ADJACENT[space] if s.is_ec or board[s].support < 0], [space])
        for space in POPULATED
        if controls(board, space)
    }
    best = search.best("Govt space", [s for s in options if options[s]], lambda s: board[s].support > 0)
    return {after for space in best for after in _made(march, options[space])}


def dr_march(search):
    return _run(search, DR, (_take_control, _toward_havana))


def _take_control(search, march):
    board = march.board
    options = {
        space: [
            plan
            for plan in _legal(search, march, _reach(search, march)[space], [space])
            if moved(board, plan)[space].lead(DR) == 1
        ]
        for space in POPULATED
        if not controls(board, space, DR)
    }
    return {
        after
        for space in search.best("Control", [s for s in options if options[s]], lambda space: space.pop)
        for alike in grouped(
            from_fullest(options[space], given, lambda origin: board[origin].units(DR)),
            lambda plan: frozenset(given(plan).items()),
        )
        for after in _made(march, alike)
    }


def syndicate_march(search):
    steps = [lambda search, march, ec=ec: _onto_empty_ec(search, march, ec) for ec in ECS]
    return _run(search, SYNDICATE, [*steps, _couriers] if search.position.propaganda_played == 3 else steps)


def _onto_empty_ec(search, march, ec):
    board = march.board
    if board[ec].cubes or board[ec].guerrillas:
        return None
    plans = [plan for plan in _legal(search, march, ADJACENT[ec], [ec]) if len(plan) == 1]

    def rank(alike):
        stack = board[alike[0][0].origin]
        return stack.units(SYNDICATE), not stack.open_casinos

    best = search.best(ec.label, grouped(plans, lambda plan: plan[0].origin), rank)
    return {after for alike in best for after in _made(march, alike)}


def _couriers(search, march):
    board = march.board
    groups = [
        (piece, origin, 1, [space for space in ADJACENT[origin] if board[space].closed_casinos])
        for origin in SPACES
        for piece in UNITS[SYNDICATE]
        if piece in board[origin].cash and march.unmoved(piece, origin) and not board[origin].closed_casinos
    ]
    legal = [p for p in search.plans(groups) if march.affords(p, search.position.resources[SYNDICATE])]
    # Every choice of destinations ties (ruling cash-couriers).
    return {after for plan in search.best("Cash", legal, len) for after in march.after(plan)}
