"""Which rule a player's recorded turn most likely broke."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ....graph.spaces import SPACES, Space
from ....model import sequence
from ....model.actions import Action
from ....model.cards import Side
from ....model.changes import describe, differences, distance
from ....model.errors import Ban, ban
from ....model.events import summary
from ....model.pieces import FACTIONS, GOVT, SYNDICATE, Faction, Pool
from ....model.position import Position
from ....model.trials import Defaults
from ....model.turn import Turn
from ...engines.problem import Engine
from ...search.explorer import Explorer
from ...work import OutOfWork, SearchLimit, share, spend
from ..cases import UNDECLARED, Declared
from .events import find_event, take_away
from .ledger import BROKEN, UNLIKELY, Ledger
from .shapes import Shape, is_declared, shapes, special_refusal, traces, whole_turn
from .witness import WitnessSeat

EFFORT = 0.25  # for each shape: a likely reason will do
MOST_BROKEN = 3  # a reading that breaks more rules than this explains nothing
RIVAL = 2 * UNLIKELY  # a reading within this of the likeliest may as well be what happened
_EACH_KIND = (Space.HAVANA, Space.LA_HABANA, Space.ORIENTE, Space.SIERRA_MAESTRA, Space.CIGAR_EC)


class Reading(NamedTuple):
    """`price` is how far-fetched it is. One that is `exact` gives the very board by breaking one rule."""

    price: int
    text: str
    rule: str
    exact: bool = False


def _as_operation(
    turn: Turn, faction: Faction, shape: Shape, target: Position, declared: Declared, most: int
) -> Reading | None:
    refusal = special_refusal(turn, faction, shape)
    base = UNLIKELY * bool(shape.special or shape.laundered)
    if refusal:
        # People forget the Embargo or the Limit more readily than what goes with what.
        by_a_card = (faction, shape.special) in ((GOVT, Action.ASSAULT), (SYNDICATE, Action.ASSASSINATE))
        if by_a_card and refusal.rule == "4.1" and not declared.special_activity:
            return None  # it would be wrong twice over
        base = BROKEN + UNLIKELY if refusal.rule.startswith(("4.1", "5")) else BROKEN - UNLIKELY
    if base + BROKEN * (not refusal) >= most:
        return None
    gifts = target if _may_hold_a_gift(turn.start, target) else None
    ledger = Ledger(turn, faction, lenient=base + BROKEN < most, gifts=gifts)
    ledger.plenty = {pool for pool in Pool if target.available(pool)}
    whole_turn(ledger, shape, target, telling=bool(declared.special_activity))
    ledger.need(sum(ledger.prices) + base < most)
    with suppress(SearchLimit):
        if read := ledger.solve(turn.engine, EFFORT):
            whys = [why for why, on in ledger.rules.items() if read(on)]
            # A rule that is named says more than a count that is left over.
            reasons = [refusal] if refusal else []
            reasons += [why for why in whys if isinstance(why, Ban)]
            named = len(reasons)
            reasons += [why(read) for why in whys if not isinstance(why, Ban)]
            if reasons:
                exact = len(reasons) == 1 and bool(named or reasons[0].rule == "3.1")
                return Reading(
                    read(sum(ledger.prices)) + base, "; and ".join(reasons), reasons[0].rule, exact
                )
    return None


def _gap(one: Position, other: Position) -> int:
    tracks = zip((one.aid, *one.resources), (other.aid, *other.resources), strict=True)
    return distance(one, other) + sum(abs(a - b) for a, b in tracks)


def _as_event(
    before: Position, faction: Faction, side: Side, target: Position, engine: Engine
) -> Iterator[Reading]:
    """The side's nearest result, if it is nearer than doing nothing. Anyone may choose anything."""
    start, explorer = before.evolve(first_eligible_did=None), Explorer(all_choices=True)
    seats = [WitnessSeat(f, target, engine) for f in FACTIONS]
    turn, ends = Turn(start, faction, seats, explorer), []

    def play() -> None:
        sequence.play_event(turn, faction, side)
        take_away(turn, faction, target)

    with suppress(SearchLimit), share(0.2):
        for _ in explorer.ends(turn, play):
            ends.append(turn.position())
    idle = Turn(start, faction, seats, Defaults())
    take_away(idle, faction, target)
    nearest = min(ends, key=partial(_gap, target), default=None)
    if nearest is None or nearest == idle.position():
        return
    unpaid = target.resources[faction] >= before.resources[faction]  # as few Operations are
    if _gap(nearest, target) >= _gap(idle.position(), target) + unpaid:
        return
    bar = sequence.event_bar(before)
    if missed := describe(nearest, target):
        text = f"an Event does what its card says (5.1), and the nearest result of {before.card}, {side}, "
        price = BROKEN // 2 * (1 + len(differences(nearest, target))) + BROKEN * bool(bar)
        yield Reading(price, f"{text}differs by {'; '.join(missed)}", "5.1")
    elif bar:
        yield Reading(0, bar, bar.rule, exact=True)


def _swapped(position: Position, one: Space, other: Space) -> Position:
    spaces = list(position.spaces)
    spaces[one], spaces[other] = spaces[other], spaces[one]
    return position.evolve(spaces=tuple(spaces))


def _as_event_elsewhere(
    before: Position, faction: Faction, side: Side, target: Position, engine: Engine
) -> Iterator[Reading]:
    """A side that changes one space as recorded, if only that space were of another kind."""
    changed = [space for space in SPACES if before[space] != target[space]]
    if len(changed) != 1 or not before.card or sequence.event_bar(before):
        return
    space = changed[0]
    for other in _EACH_KIND:
        if other is space or (other.is_ec and before[space].support):
            continue
        start, end = (_swapped(position, space, other) for position in (before, target))
        turn = Turn(
            start, faction, [WitnessSeat(f, end, engine) for f in FACTIONS], Defaults(), engine=engine
        )
        with suppress(SearchLimit), share(0.05):
            if find_event(turn, faction, side, end):
                kind = "an EC" if space.is_ec else "a City" if space.is_city else "that Province"
                card = f'{before.card}, {side}, "{summary(before.card, side)}",'
                text = (
                    f"the Event, {card} can't do this in {kind}: {space} is not a space that it allows (5.1)"
                )
                yield Reading(BROKEN - UNLIKELY, text, "5.1", exact=True)
                return


def why_illegal(
    before: Position, faction: Faction, target: Position, engine: Engine, declared: Declared
) -> list[Reading]:
    """For a player's turn that was refused: the likeliest broken rule, then any other that is as likely."""
    turn = Turn(before, faction, (), Defaults(), engine=engine)
    if declared.operation == Action.PASS or (distance(before, target) == 0 and not declared):
        text = "a Faction that Passes gains 1 Resource, or Govt 3, and changes nothing else (2.3.3)"
        return [Reading(0, text, "2.3.3", exact=True)]
    if declared.operation == Action.EVENT and (bar := sequence.event_bar(before)):
        return [Reading(0, bar, bar.rule, exact=True)]
    readings: list[Reading] = []
    for side in before.card.sides if before.card and declared.admits(Action.EVENT, None) else ():
        readings += _as_event(before, faction, side, target, engine)
        readings += _as_event_elsewhere(before, faction, side, target, engine)

    def ceiling() -> int:
        return min([BROKEN * (MOST_BROKEN + 1), *(reading.price + RIVAL for reading in readings)])

    with suppress(OutOfWork):
        # Most slips break one rule, and a search that may break no more is much the quicker.
        for but, most in ((0, 2 * BROKEN), (0, None), (1, None), *[(2, None)] * bool(declared)):
            if not most and ceiling() <= 2 * BROKEN:
                break
            for special in (False, True):
                for shape in shapes(turn, faction, target, special=special, gifts=True, but=but):
                    spend(1)
                    if is_declared(shape, declared):
                        limit = min(ceiling(), most or ceiling())
                        readings += filter(
                            None, [_as_operation(turn, faction, shape, target, declared, limit)]
                        )
    if not readings:
        none = _no_such_turn(before, faction, target, declared)
        return [Reading(0, none, none.rule)]
    best, *rest = sorted(readings, key=lambda reading: reading.price)
    rivals = [one for one in rest if one.price < best.price + RIVAL and one.rule != best.rule]
    return [best, *rivals[:1]]


def forbidden_special(
    before: Position, operation: Action | None, target: Position, engine: Engine
) -> Reading | None:
    """For a bot's turn: a Special Activity that the rules bar, and that would give this very board."""
    faction = before.to_act
    if faction is None or operation is None:
        return None
    start = before.evolve(players=before.players | {faction}, first_eligible_did=None, next_card=None)
    turn = Turn(start, faction, (), Defaults(), engine=engine)
    for shape in shapes(turn, faction, target, special=True, gifts=False):
        barred = shape.name is operation and special_refusal(turn, faction, shape)
        if barred and (
            reading := _as_operation(turn, faction, shape, target, UNDECLARED, 2 * BROKEN - UNLIKELY)
        ):
            return reading._replace(text=f"The record shows {shape}, but {reading.text}")
    return None


def _no_such_turn(before: Position, faction: Faction, target: Position, declared: Declared) -> Ban:
    if declared:
        rule = "5.1" if declared.operation == Action.EVENT else "3.1"
        return ban(f"no way to play {declared} comes near these changes", rule)
    if target.resources[faction] >= before.resources[faction] and not sequence.event_bar(before):
        return ban(f"nothing is paid, as for the Event, but no side of {before.card} does this", "5.1")
    if "event" in traces(before, target, faction):
        return ban(
            "only an Event changes the US Alliance, Capabilities or Momentum, and this card's cannot", "5.1"
        )
    return ban(
        f"no one Operation of {faction}'s, with one Special Activity, makes all these changes", "3.1", "4.1"
    )


def _may_hold_a_gift(before: Position, target: Position) -> bool:
    """Whether a Faction other than the one to act could have been given, or could have given (1.5.1)."""

    def holdings(position: Position, faction: Faction) -> tuple[int, int]:
        return position.resources[faction], sum(stack.cash_of(faction) for stack in position.spaces)

    return any(
        new > old or (new < old and faction in before.players)
        for faction in FACTIONS
        if faction is not before.to_act
        for old, new in zip(holdings(before, faction), holdings(target, faction), strict=True)
    )
