"""What a player may do on the side: give, shift Cash, and take its own pieces off (1.4.1, 1.5.1, 4.5.2)."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations

from ...graph.spaces import SPACES
from ..cards import Card
from ..gifts import may_give
from ..pact import end_pact
from ..pieces import BASE, CARRIERS, FACTIONS, OPEN_CASINO, PIECES, REBELS, SYNDICATE, TRACK_MAX, Faction
from ..supply import Spot, take_off
from ..trials import tried
from ..turn import Turn
from .menu import Entry, Plan, narrow, offer

OTHER = "Other..."


def _own(turn: Turn, faction: Faction) -> list[Spot]:
    kinds = [piece for piece in PIECES if piece.faction is faction]
    return [Spot(space, piece) for space in SPACES for piece in kinds if turn.spaces[space][piece]]


def _removals(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for spot in _own(turn, faction):
        yield Plan((("Take which piece off the map?", spot),), partial(take_off, spot=spot))


def _closures(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for space in SPACES:
        if faction is SYNDICATE and turn.spaces[space].open_casinos:
            do = partial(Turn.flip, space=space, piece=OPEN_CASINO, count=1)
            yield Plan((("Close a Casino where?", space),), do)


def _pact_endings(turn: Turn, faction: Faction) -> Iterator[Plan]:
    if faction in REBELS and Card.PACT_OF_CARACAS in turn.capabilities:
        bases = [space for space in SPACES for _ in range(turn.spaces[space].of(BASE[faction]))]
        pairs = dict.fromkeys(combinations(bases, 2))
        for pair in sorted({*pairs, *(pair[::-1] for pair in pairs)}):
            answers = (("Remove a Base where?", pair[0]), ("Remove a second Base where?", pair[1]))
            yield Plan(answers, partial(end_pact, faction=faction, bases=pair))


def _transfer(turn: Turn, giver: Faction, receiver: Faction, amount: int) -> None:
    turn.announce(f"{giver} gives {receiver} Resources")
    turn.pay(giver, amount)
    turn.gain(receiver, amount)


def _resources(amount: int) -> str:
    return f"{amount} Resource{'s' * (amount != 1)}"


def _gifts(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for other in FACTIONS:
        if other is not faction and may_give(turn, faction, other):
            for amount in range(1, turn.resources[faction] + 1):
                answers = (
                    ("Give Resources to whom?", other),
                    (f"Give {other} how many?", _resources(amount)),
                )
                yield Plan(answers, partial(_transfer, giver=faction, receiver=other, amount=amount))


def _donations(turn: Turn, giver: Faction, receiver: Faction, prompt: str) -> Iterator[Plan]:
    if may_give(turn, giver, receiver):
        for amount in range(1, min(turn.resources[giver], TRACK_MAX - turn.resources[receiver]) + 1):
            do = partial(_transfer, giver=giver, receiver=receiver, amount=amount)
            yield Plan(((prompt, _resources(amount)),), do)


def _shifts(turn: Turn, faction: Faction) -> Iterator[Plan]:
    for space in SPACES:
        stack = turn.spaces[space]
        for carrier in dict.fromkeys(piece for piece in stack.cash if piece.faction is faction):
            for to in CARRIERS:
                if to is not carrier and stack[to] and may_give(turn, faction, to.faction):
                    answers = (("Take the Cash from whom?", Spot(space, carrier)), ("Pass it to whom?", to))
                    yield Plan(answers, partial(Turn.shift_cash, space=space, carrier=carrier, to=to))


_EXTRAS = {
    "Take an own piece off the map": _removals,
    "Close an own Casino": _closures,
    "End the Pact of Caracas": _pact_endings,
    "Give Resources": _gifts,
    "Shift or give Cash": _shifts,
}


def other(turn: Turn, faction: Faction, check: Callable[[Turn], bool]) -> None:
    """The "Other..." menu. `check` says whether the turn can still be completed from a board."""

    def entry(label: str, owner: Faction, plans: Iterator[Plan], decline: list[Plan]) -> list[Entry]:
        kept = (plan for plan in plans if check(tried(turn, plan.do)))
        first = next(kept, None)
        return (
            [Entry(label, partial(narrow, faction=owner, plans=chain(decline, [first], kept)))]
            if first
            else []
        )

    entries = [Entry("Back")]
    for label, plans in _EXTRAS.items():
        entries += entry(label, faction, plans(turn, faction), [])
    for giver in sorted(turn.players - {faction}):
        prompt = f"Give {faction} how many Resources?"
        gifts = _donations(turn, giver, faction, prompt)
        entries += entry(f"Ask {giver} for Resources", giver, gifts, [_refusal(prompt)])
        shifts = _shifts(turn, giver)
        entries += entry(f"Ask {giver} to shift Cash", giver, shifts, [_refusal("Take the Cash from whom?")])
    offer(turn, faction, "Do what on the side?", entries)


def _refusal(prompt: str) -> Plan:
    return Plan(((prompt, "Refuse"),), lambda turn: None)
