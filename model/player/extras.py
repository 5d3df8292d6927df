"""What a player may do on the side: give, shift Cash, and take its own pieces off (1.4.1, 1.5.1, 4.5.2)."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from ...graph.spaces import SPACES
from ..cards import Card
from ..gifts import give_resources, may_give, pass_cash
from ..moves import Move, Topic, Verb
from ..pact import end_pact
from ..pieces import BASE, CARRIERS, FACTIONS, OPEN_CASINO, PIECES, REBELS, SYNDICATE, TRACK_MAX, Faction
from ..supply import Spot, take_off
from ..trials import tried
from ..turn import Turn
from .menu import Entry, Plan, narrow, offer

Plans = Callable[[Turn, Faction], Iterator[Plan]]


def _own(turn: Turn, faction: Faction) -> list[Spot]:
    kinds = [piece for piece in PIECES if piece.faction is faction]
    return [Spot(space, piece) for space in SPACES for piece in kinds if turn.spaces[space][piece]]


def _removals(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for spot in _own(turn, faction):
        yield Plan(((Topic.TAKE_OFF, spot),), partial(take_off, spot=spot))


def _closures(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for space in SPACES:
        if faction is SYNDICATE and turn.spaces[space].open_casinos:
            do = partial(Turn.flip, space=space, piece=OPEN_CASINO, count=1)
            yield Plan(((Topic.CLOSE_CASINO, space),), do)


def _pact_endings(turn: Turn, faction: Faction) -> Iterator[Plan]:
    if faction in REBELS and Card.PACT_OF_CARACAS in turn.capabilities:
        bases = [space for space in SPACES for _ in range(turn.spaces[space].of(BASE[faction]))]
        pairs = dict.fromkeys(combinations(bases, 2))
        for pair in sorted({*pairs, *(pair[::-1] for pair in pairs)}):
            answers = ((Topic.PACT_BASE, pair[0]), (Topic.PACT_SECOND, pair[1]))
            yield Plan(answers, partial(end_pact, faction=faction, bases=pair))


def _gifts(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for other in FACTIONS:
        if other is not faction and may_give(turn, faction, other):
            for amount in range(1, turn.resources[faction] + 1):
                answers = ((Topic.GIVE_TO, other), (Topic.GIVE, amount, other))
                yield Plan(answers, partial(give_resources, giver=faction, receiver=other, amount=amount))


def _donations(turn: Turn, giver: Faction, receiver: Faction) -> Iterator[Plan]:
    if may_give(turn, giver, receiver):
        for amount in range(1, min(turn.resources[giver], TRACK_MAX - turn.resources[receiver]) + 1):
            do = partial(give_resources, giver=giver, receiver=receiver, amount=amount)
            yield Plan(((Topic.DONATE, amount, receiver),), do)


def cash_shifts(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for space in SPACES:
        stack = turn.spaces[space]
        for carrier in dict.fromkeys(piece for piece in stack.cash if piece.faction is faction):
            for to in CARRIERS:
                if to is not carrier and stack[to] and may_give(turn, faction, to.faction):
                    answers = ((Topic.CASH_FROM, Spot(space, carrier)), (Topic.CASH_TO, to))
                    yield Plan(answers, partial(pass_cash, space=space, carrier=carrier, to=to))


_EXTRAS: dict[Verb, Plans] = {
    Verb.TAKE_OFF: _removals,
    Verb.CLOSE_CASINO: _closures,
    Verb.END_PACT: _pact_endings,
    Verb.GIVE: _gifts,
    Verb.SHIFT_CASH: cash_shifts,
}


def other(turn: Turn, faction: Faction, check: Callable[[Turn], bool]) -> None:
    """The "Other..." menu. `check` says whether the turn can still be completed from a board."""

    def entry(move: Move, owner: Faction, plans: Plans, *decline: Plan) -> Iterator[Entry]:
        def kept(turn: Turn) -> Iterator[Plan]:
            return (plan for plan in plans(turn, owner) if check(tried(turn, plan.do)))

        if any(kept(turn)):
            yield move, lambda turn: narrow(turn, owner, lambda: [*decline, *kept(turn)])

    def menu() -> Iterator[Entry]:
        yield Move(Verb.BACK), None
        for verb, plans in _EXTRAS.items():
            yield from entry(Move(verb), faction, plans)
        for giver in sorted(turn.players - {faction}):
            gifts = partial(_donations, receiver=faction)
            yield from entry(Move(Verb.ASK_RESOURCES, giver), giver, gifts, _refusal(Topic.DONATE, faction))
            yield from entry(Move(Verb.ASK_SHIFT, giver), giver, cash_shifts, _refusal(Topic.CASH_FROM))

    offer(turn, faction, Topic.OTHER, menu)


def _refusal(topic: Topic, *facts: object) -> Plan:
    return Plan(((topic, Move(Verb.REFUSE), *facts),), lambda turn: None)
