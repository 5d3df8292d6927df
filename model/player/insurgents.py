"""What an Insurgent player can do next in each Operation (3.3)."""

from collections.abc import Iterator
from functools import partial

from ...graph.spaces import POPULATED, SPACES, Space
from ..moves import Move, Topic, Verb
from ..operation import Term
from ..operations import attack, construct, march, rally, terror
from ..operations.selecting import reach_bar, unmoved
from ..pieces import ACTIVE, BASE, CLOSED_CASINO, UNDERGROUND, UNITS
from ..supply import can_supply, make_available, supply_one
from ..turn import Turn
from .govt import ask_hits
from .menu import Entry, ask_cash, at, idle, offer


def rally_entries(turn: Turn) -> Iterator[Entry]:
    faction = turn.op.faction
    spaces = [space for space in POPULATED if not rally.rally_bar(turn, space)]
    for space in spaces:
        yield at(Verb.RALLY, space, _rally)
    hidden = [space for space in spaces if not turn.spaces[space][ACTIVE[faction]]]
    yield from idle(faction, [space for space in hidden if not rally.hide_bar(turn, space)], rally.hide)


def _rally(turn: Turn, space: Space) -> None:
    faction = turn.op.faction
    entries: list[Entry] = [
        (Move(Verb.RECRUIT, count), partial(_recruit, space=space, count=count))
        for count in range(rally.rally_size(turn, space), 0, -1)
    ]
    if can_supply(turn, space, BASE[faction], rally.base_bar):
        entries.append((Move(Verb.BASE), partial(_build_base, space=space)))
    if turn.spaces[space][ACTIVE[faction]] and not rally.hide_bar(turn, space):
        entries.append((Move(Verb.HIDE), partial(rally.hide, space=space)))
    offer(turn, faction, Topic.RALLY, lambda: entries, space)


def _recruit(turn: Turn, space: Space, count: int) -> None:
    make_available(turn, UNDERGROUND[turn.op.faction], count)
    rally.recruit(turn, space, count)


def _build_base(turn: Turn, space: Space) -> None:
    faction = turn.op.faction
    supply_one(turn, space, BASE[faction], rally.base_bar)
    pairs = turn.spaces[space].groups(UNITS[faction][::-1], 2)
    pair = turn.ask_player(faction, Topic.BASE_GUERRILLAS, pairs, space)
    rally.build_base(turn, space, pair.count(ACTIVE[faction]))


def _origins(turn: Turn, space: Space) -> list[Space]:
    """Where a new group can come from. A group moves whole, so each way is taken once."""
    gone = {origin for origin, destination, _, _ in turn.op.moved if destination is space}
    return [
        origin
        for origin in march.reach(turn, space)
        if turn.spaces[origin].units(turn.op.faction)
        and origin not in gone
        and any(unmoved(turn, origin, piece) for piece in UNITS[turn.op.faction])
    ]


def march_entries(turn: Turn) -> Iterator[Entry]:
    for space in SPACES:
        if not reach_bar(turn, space) and _origins(turn, space):
            yield at(Verb.MARCH, space, _march)


def _march(turn: Turn, space: Space) -> None:
    faction = turn.op.faction
    origin = turn.ask_player(faction, Topic.MARCH_ORIGIN, _origins(turn, space), space)
    hidden, seen = UNITS[faction]
    options = [
        (hidden,) * underground + (seen,) * active
        for active in range(unmoved(turn, origin, seen) + 1)
        for underground in range(unmoved(turn, origin, hidden) + 1)
        if underground or active
    ]
    group = turn.ask_player(faction, Topic.MARCHERS, options, origin, space)
    underground, active = group.count(hidden), group.count(seen)
    cash = ask_cash(turn, faction, origin, hidden, underground), ask_cash(turn, faction, origin, seen, active)
    march.march(turn, origin, space, underground, active, cash)


def attack_entries(turn: Turn) -> Iterator[Entry]:
    for space in SPACES:
        if Term.AMBUSH in turn.op.terms:
            if not attack.ambush_bar(turn, space):
                yield at(Verb.AMBUSH, space, ambush)
        elif not attack.attack_bar(turn, space):
            yield at(Verb.ATTACK, space, _attack)


def ask_reroll(turn: Turn, result: object) -> bool:
    options = Move(Verb.KEEP_ROLL), Move(Verb.REROLL)
    return turn.ask_move(turn.op.faction, Topic.REROLL, options, result).verb is Verb.REROLL


def _attack(turn: Turn, space: Space) -> None:
    attack.attack(turn, space, partial(ask_hits, turn, space), partial(ask_reroll, turn))


def ambush(turn: Turn, space: Space) -> None:
    faction, stay_hidden = turn.op.faction, False
    if Term.EVEN_ACTIVE in turn.op.terms:
        there = [piece for piece in UNITS[faction][::-1] if turn.spaces[space][piece]]
        stay_hidden = bool(there) and turn.ask_player(faction, Topic.AMBUSHER, there, space).is_active
    attack.ambush(turn, space, partial(ask_hits, turn, space), stay_hidden=stay_hidden)


def terror_entries(turn: Turn) -> Iterator[Entry]:
    for space in SPACES:
        if not terror.terror_bar(turn, space):
            yield at(Verb.TERROR, space, terror.terror)


def construct_entries(turn: Turn) -> Iterator[Entry]:
    for space in (space for space in POPULATED if not construct.construct_bar(turn, space)):
        if can_supply(turn, space, CLOSED_CASINO, construct.build_bar):
            yield at(Verb.BUILD_CASINO, space, _build_casino)
        if not construct.open_bar(turn, space):
            yield at(Verb.OPEN_CASINO, space, construct.open_casino)


def _build_casino(turn: Turn, space: Space) -> None:
    supply_one(turn, space, CLOSED_CASINO, construct.build_bar)
    construct.build_casino(turn, space)
