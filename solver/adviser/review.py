"""A finished stretch of a game: each Faction's chances, and the large drops that choices or luck made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from ...model.cards import Card
from ...model.deck import Dealer
from ...model.log import Answer
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...model.turn import Deed
from ...model.victory import is_solo
from ..deciding.decision import log_of
from ..deciding.seating import prepared
from ..engines import engine_named
from ..referee.arrivals import End, plainest
from ..referee.cases import Case
from ..referee.findings import likeliest
from ..work import SEARCH_LIMIT, SearchLimit, allowance, part_of, report, reporting
from .advice import NOT_ALONE, Candidate, candidate, effort_named
from .doubt import gap_error
from .facts import Clock
from .network import shipped
from .planning import Plan, Planner, Style
from .prospects import chances
from .titles import title_of
from .weighing import EFFORTS, Effort, Weighed, Weigher, replied

LARGE_DROP = 0.08
HALVING_DROP = 0.03  # is large too, if it takes half of what chance there was


class Point(NamedTuple):
    """How things stood before a turn, counted from 1; the last point is after the last turn."""

    turn: int
    card: Card | None
    faction: Faction | None
    chances: dict[Faction, float]
    stalemate: float


class Slip(NamedTuple):
    """A choice that cost much. `chance` is what it left before any dice."""

    turn: int
    position: Position
    faction: Faction
    played: str
    chance: float
    better: Candidate

    @property
    def cost(self) -> float:
        return self.better.chance - self.chance


class BadLuck(NamedTuple):
    """A large drop after a player's turn `turn` and before its next, which no choice of its own made."""

    turn: int
    faction: Faction
    expected: float
    chance: float
    cause: str


@dataclass(frozen=True)
class Review:
    points: tuple[Point, ...]
    slips: tuple[Slip, ...]
    bad_luck: tuple[BadLuck, ...]
    judged: int  # how many of the players' turns
    notes: tuple[str, ...]


def _is_large(before: float, after: float) -> bool:
    return before - after >= (HALVING_DROP if after < before / 2 else LARGE_DROP)


def review(
    turns: Sequence[Case], last: Position, *, effort: str = "quick", seed: int = 0, short: bool = False
) -> Review:
    """`last` is the position that the `turns` led to."""
    positions, first_look = [*(prepared(turn.before) for turn in turns), last], effort_named(effort)
    with reporting(lambda done, total: None):
        points = tuple(_point(number, position, short, seed) for number, position in enumerate(positions, 1))
    own = [
        n for n, at in enumerate(positions[:-1]) if at.to_act in at.players or (_lone(at) and not at.to_act)
    ]
    slips, bad_luck, unjudged, judged = [], [], [], 0
    for done, index in enumerate(own):
        start = positions[index]
        faction = start.to_act or min(start.players)
        weigher = Weigher(shipped(), start, faction, short=short, seed=seed)
        with part_of(done, len(own)):
            best = weigher.best(first_look)[0]
        if not any(answered.faction is faction for answered in best.plan.path):
            continue  # a Propaganda card that asked nothing
        with reporting(lambda done, total: None):
            found = _as_played(
                weigher, Case(start, turns[index].after, declared=turns[index].declared), positions[index + 1]
            )
            if not found:
                unjudged.append(str(index + 1))
                continue
            played, rolled = found
            weigher.deal_up_to(played, len(best.ends))
            judged += 1
            slips += _slip(index + 1, weigher, best, played, first_look)
        if start.to_act:
            bad_luck += _bad_luck(index, weigher, played, rolled, positions, points)
    report(1, 1)
    notes = [NOT_ALONE, "Choices in Propaganda Rounds are not judged."] * any(
        at.players and not _lone(at) for at in positions
    )
    if unjudged:
        notes.append(f"Not judged, as `verify` does not allow it or cannot tell: turn {', '.join(unjudged)}.")
    return Review(points, tuple(slips), tuple(bad_luck), judged, tuple(notes))


def chance_left(
    turn: Case, following: Position, *, effort: str = "quick", short: bool = False
) -> float | None:
    """What another try at a flagged turn leaves, on the deals that its `Slip` was weighed on."""
    start = prepared(turn.before)
    weigher = Weigher(shipped(), start, start.to_act or min(start.players), short=short).afresh()
    if not (found := _as_played(weigher, Case(start, turn.after, declared=turn.declared), following)):
        return None
    weigher.deal_up_to(found[0], max(effort_named(effort).rounds[-1][1], EFFORTS["normal"].rounds[-1][1]))
    return found[0].chance


def _lone(position: Position) -> Faction | None:
    return min(position.players) if is_solo(position) and not position.paired else None


def _point(number: int, position: Position, short: bool, seed: int) -> Point:
    clock = Clock(0, 0) if position.game_over else Clock.of(Dealer(position, short=short))
    ends = [chances(shipped(), end, _lone(position), clock) for end in _foreseen(position, short, seed)]
    *wins, stalemate = map(fmean, zip(*ends, strict=True))
    return Point(number, position.card, position.to_act, dict(zip(FACTIONS, wins, strict=True)), stalemate)


def _foreseen(start: Position, short: bool, seed: int) -> list[Position]:
    """A victory check in sight is played out, where the estimate could only guess at it (6.1)."""
    if start.game_over or Card.PROPAGANDA not in (start.card, start.next_card):
        return [start]
    faction, effort = start.to_act or _lone(start) or FACTIONS[0], EFFORTS["quick"]
    weigher = Weigher(shipped(), start, faction, short=short, seed=seed)
    if start.to_act in start.players or (not start.to_act and _lone(start)):
        return weigher.best(effort)[0].ends

    def is_past(at: Position) -> bool:
        return at.to_act in start.players or at.propaganda_played > start.propaganda_played

    return [replied(weigher.table(deal), start, is_past) for deal in range(effort.rounds[-1][1])]


def _as_played(weigher: Weigher, case: Case, following: Position) -> tuple[Weighed, Plan | None] | None:
    """The player's choice and, if it rolled dice, what they made of it."""
    engine, ends = engine_named("hybrid"), []

    def fits(end: End) -> bool:
        """Two actions may leave one board, and only the turn order tells them apart."""
        return (
            following.card is not case.before.card
            or end.after.first_eligible_did == following.first_eligible_did
        )

    with allowance(SEARCH_LIMIT), suppress(SearchLimit):
        for end in plainest(case, engine, fits):
            ends.insert(0 if fits(end) else len(ends), end)
            if fits(end):
                break
    if not ends:
        return None
    with allowance(SEARCH_LIMIT):
        end, decision, _ = likeliest(case, engine, ends[0], fits)
    plan = Plan((), weigher.prospects.promise(end.after), end.deed, end.after)
    if not any(isinstance(entry, Answer) and entry.question.kind == "die" for entry in log_of(decision)):
        return Weighed(plan), None
    # The choice was made before the roll, so it is judged as the best turn of its kind in the same spaces.
    planner = Planner(weigher.start, weigher.prospects, width=EFFORTS["normal"].width)
    alike = [one for one in planner.plans(Style(like=end.deed)) if _is_alike(one.deed, end.deed)]
    return Weighed(max(alike, key=lambda one: one.promise, default=plan)), plan


def _is_alike(one: Deed, other: Deed) -> bool:
    return one[:3] == other[:3]


def _slip(
    number: int, weigher: Weigher, best: Weighed, played: Weighed, first_look: Effort
) -> Iterator[Slip]:
    if not _is_large(best.chance, played.chance):
        return
    # The best of several guesses flatters itself, so a suspect turn is weighed again, on new deals.
    weigher = weigher.afresh()
    best, played = (
        weigher.best(max(first_look, EFFORTS["normal"], key=lambda one: one.deals))[0],
        Weighed(played.plan),
    )
    weigher.deal_up_to(played, len(best.ends))
    if _is_large(best.chance, played.chance) and best.chance - played.chance > gap_error(best, played):
        start, faction = weigher.start, weigher.faction
        title = title_of(played.plan, start, faction, ()) if start.to_act else "The Round as played"
        yield Slip(number, start, faction, title, played.chance, candidate(weigher, best))


def _bad_luck(
    index: int,
    weigher: Weigher,
    played: Weighed,
    rolled: Plan | None,
    positions: Sequence[Position],
    points: Sequence[Point],
) -> Iterator[BadLuck]:
    """Up to the player's next choice of a turn, how much worse things went than its own choice deserved."""
    faction, prospects = weigher.faction, weigher.prospects
    later = [
        n
        for n in range(index + 1, len(positions))
        if positions[n].game_over or positions[n].to_act is faction
    ]
    if not later or not _lone(weigher.start):
        return
    chance = points[later[0]].chances[faction]
    if not _is_large(played.chance, chance):
        return
    worst = max(
        range(index + 1, later[0]),
        key=lambda n: points[n].chances[faction] - points[n + 1].chances[faction],
        default=None,
    )
    if (
        rolled
        and played.chance - prospects.chance(rolled.after, rolled.promise) > (played.chance - chance) / 2
    ):
        cause = "the dice of that turn"
    elif worst is None:
        cause = "the card that was turned up"
    elif at := positions[worst].to_act:
        cause = f"{at}'s turn on {positions[worst].card} (turn {worst + 1})"
    else:
        cause = f"when the Propaganda card came (turn {worst + 1})"
    yield BadLuck(index + 1, faction, played.chance, chance, cause)
