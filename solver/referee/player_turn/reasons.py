"""Which rule a player's recorded turn most likely broke."""

from contextlib import suppress
from functools import partial
from itertools import product

from ....model import sequence
from ....model.cards import Side
from ....model.changes import describe, differences, distance
from ....model.errors import Ban, ban
from ....model.pieces import FACTIONS, Faction
from ....model.position import Position
from ....model.trials import Defaults
from ....model.turn import Turn
from ...engines.problem import Engine
from ...search.explorer import Explorer
from ...work import OutOfWork, SearchLimit, share, spend
from .events import take_away
from .ledger import BROKEN, UNLIKELY, Ledger
from .shapes import Shape, shapes, special_refusal, traces, whole_turn
from .witness import WitnessSeat

EFFORT = 0.25  # for each shape: a likely reason will do
MOST_BROKEN = 3  # a reading that breaks more rules than this explains nothing

Reading = tuple[int, str, str]  # how far-fetched it is, what it says, and the rule


def _as_operation(turn: Turn, faction: Faction, shape: Shape, target: Position, best: int) -> Reading | None:
    refusal = special_refusal(turn, faction, shape)
    base = (BROKEN + UNLIKELY) * bool(refusal) + UNLIKELY * bool(shape.special or shape.laundered)
    if base + BROKEN * (not refusal) >= best:
        return None
    ledger = Ledger(
        turn, faction, lenient=True, gifts=target if _may_hold_a_gift(turn.start, target) else None
    )
    whole_turn(ledger, shape, target)
    ledger.need(sum(ledger.prices) + base < best)
    with suppress(SearchLimit):
        if read := ledger.solve(turn.engine, EFFORT):
            broken = [
                why if isinstance(why, Ban) else why(read) for why, on in ledger.rules.items() if read(on)
            ]
            if reasons := [refusal, *broken] if refusal else broken:
                return read(sum(ledger.prices)) + base, "; and ".join(reasons), reasons[-1].rule
    return None


def _gap(one: Position, other: Position) -> int:
    tracks = zip((one.aid, *one.resources), (other.aid, *other.resources), strict=True)
    return distance(one, other) + sum(abs(a - b) for a, b in tracks)


def _as_event(before: Position, faction: Faction, target: Position, engine: Engine) -> list[Reading]:
    """Each side's nearest result, if it is nearer than doing nothing. Anyone may choose anything."""
    card, readings = before.card, []
    start = before.evolve(first_eligible_did=None)
    for side in card.sides if card else ():
        explorer = Explorer(all_choices=True)
        seats = [WitnessSeat(f, target, engine) for f in FACTIONS]
        turn = Turn(start, faction, seats, explorer)

        def play(turn: Turn = turn, side: Side = side) -> None:
            sequence.play_event(turn, faction, side)
            take_away(turn, faction, target)

        ends = []
        with suppress(SearchLimit), share(0.2):
            ends = [turn.position() for _ in explorer.ends(turn, play)]
        idle = Turn(start, faction, seats, Defaults())
        take_away(idle, faction, target)
        nearest = min(ends, key=partial(_gap, target), default=None)
        if nearest is None or _gap(nearest, target) >= _gap(idle.position(), target):
            continue
        if missed := describe(nearest, target):
            text = f"an Event does what its card says (5.1), and the nearest result of {card}, {side}, "
            readings.append(
                (BROKEN * len(differences(nearest, target)), f"{text}differs by {'; '.join(missed)}", "5.1")
            )
        elif bar := sequence.event_bar(before):
            readings.append((0, bar, bar.rule))
    return readings


def why_illegal(before: Position, faction: Faction, target: Position, engine: Engine) -> tuple[str, str]:
    """For a player's turn that was refused: the likeliest broken rule in words, and its number."""
    turn = Turn(before, faction, (), Defaults(), engine=engine)
    if distance(before, target) == 0:
        return "nothing changed, but a Faction that does nothing Passes, and gains Resources (2.3.3)", "2.3.3"
    best = min(_as_event(before, faction, target, engine), default=None)
    if not best or best[0] > BROKEN * (MOST_BROKEN + 1):
        none = _no_such_turn(before, faction, target)
        _, text, rule = best or (0, none, none.rule)
        best = (BROKEN * (MOST_BROKEN + 1), text, rule)
    with suppress(OutOfWork):
        for but, special in product((0, 1), (False, True)):
            for shape in shapes(turn, faction, target, special=special, gifts=True, but=but):
                spend(1)
                best = _as_operation(turn, faction, shape, target, best[0]) or best
    return best[1], best[2]


def _no_such_turn(before: Position, faction: Faction, target: Position) -> Ban:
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
