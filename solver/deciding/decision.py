"""What a bot does in a position: one draw of it, or every outcome with its chance."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, Literal, TypeVar

from ...model.actions import Action
from ...model.cards import Side
from ...model.errors import InputError
from ...model.log import Answer, Relocation
from ...model.pieces import Faction
from ...model.position import Position
from ...model.questions import Answerer, Kind
from ...model.seat import Seat
from ...model.sequence import advance, play
from ...model.turn import Deed, Turn
from ..engines.problem import Engine
from ..search.answerers import Ask, Guided, Replay, option_labelled, option_named, seed_of
from ..search.explorer import Explorer, Path, Sampler
from ..steps.as_data import reasoning
from ..steps.shapes import StepData
from ..work import OutOfWork, allowance, share, spend
from .grounds import grounds
from .seating import new_turn, prepared, seats_for

T = TypeVar("T")
OUTCOME_LIMIT = 10_000
STEPS_PER_OUTCOME = 20  # the work that each unit of a `limit` allows
EXACT_SHARE = 0.85  # of an allowance; the rest is for random draws, if the search has found nothing by then
_TALLY_STEPS, _WORDING_STEPS = 4, 60


@dataclass(frozen=True)
class Decision:
    """One turn, or one Propaganda card. `after` has the turn order advanced."""

    faction: Faction | None
    action: Literal["event", "operation", "pass", "propaganda"]
    event: Side | None
    operation: Action | None
    special_activity: Action | None
    before: Position = field(repr=False)
    after: Position = field(repr=False)
    probability: Fraction | None  # set by `outcomes`
    _account: Callable[[], list[Any]] = field(repr=False, compare=False)

    @cached_property
    def _log(self) -> list[Any]:
        return self._account()

    @property
    def moves(self) -> list[Relocation]:
        """The pieces that move, in order: each has `count`, `piece`, `origin`, `destination` and `cash`."""
        return [entry for entry in self._log if isinstance(entry, Relocation)]

    @property
    def steps(self) -> list[StepData]:
        """The reasoning, as plain data: each diamond, step, tie and die in order."""
        return reasoning(self._log)

    @property
    def why(self) -> str:
        """In one line, why the chart leads to this action. Empty if no chart did."""
        return grounds(self)

    def __str__(self) -> str:
        if self.action == "operation":
            boxes = " with ".join(filter(None, [self.operation, self.special_activity]))
            return f"{self.faction}: {boxes or 'no Special Activity'}"
        if self.action == "event":
            return f"{self.faction}: the Event, {self.before.card} ({self.event})"
        return f"{self.faction}: Pass" if self.faction else "Propaganda"


def log_of(decision: Decision) -> list[Any]:
    """The entries of model.log and solver.steps that the turn left. Not public."""
    return decision._log


def answers_of(decision: Decision, kind: Kind | None = None) -> list[Answer]:
    """Its dice, ties and choices in order, or those of one kind. Not public."""
    return [one for one in decision._log if isinstance(one, Answer) and kind in (None, one.question.kind)]


def decision_of(turn: Turn, account: Callable[[], list[Any]]) -> Decision:
    """Sum up a turn that has been played."""
    deed = turn.deed
    assert deed, "every seat ends its turn with a deed"
    after = advance(turn.position(), turn.faction, deed)
    return Decision(turn.faction, *deed[:4], turn.start, after, None, account)


def played(
    position: Position, answerer: Answerer, engine: str | Engine, seats: Sequence[Seat] | None = None
) -> Decision:
    """Play the turn that is due in a `prepared` position, keeping an account."""
    log: list[Any] = []
    turn = new_turn(position, answerer, engine, seats, log)
    play(turn)
    return decision_of(turn, log.copy)


def _for_a_bot(position: Position, rulings: Mapping[str, str] | None) -> Position:
    position = prepared(position, rulings)
    if position.to_act in position.players:
        raise InputError(
            f"it is the turn of {position.to_act}, a player: name a bot with to_act (--faction), "
            f"or take {position.to_act} out of players to see what its bot would do"
        )
    return position


def decide(
    position: Position,
    *,
    seed: int | str | None = None,
    dice: Iterable[int] = (),
    choose: Iterable[str] = (),
    ask: Ask | None = None,
    operation: str | None = None,
    special: str | None = None,
    rulings: Mapping[str, str] | None = None,
    engine: str | Engine = "cp-sat",
) -> Decision:
    """What the bot does now. The same position and seed always give the same answer.

    With no `seed`, the draw is made from the position itself.

    `dice` are the next rolls. `choose` answers ties and players' choices in order, by label or number.
    After those, `ask` may answer any question with an option's index, or None to leave it to the seed
    or the default. `operation` and `special` skip the diamonds and solve that box.
    """
    position = _for_a_bot(position, rulings)
    answerer = Guided(seed_of(position) if seed is None else seed, position, dice, _listed(choose), ask)
    decision = played(position, answerer, engine, seats_for(position, operation, special))
    if answerer.choices:
        raise InputError(f"no tie or choice is left for {answerer.choices[0]!r} to answer: leave it out")
    if answerer.dice:
        spare = ", ".join(map(str, answerer.dice))
        raise InputError(f"this turn rolls no die for {spare}: leave it out. A tie is set with --choose")
    return decision


def _listed(choose: Iterable[str]) -> list[str]:
    return [choose] if isinstance(choose, str) else list(choose)


@dataclass(frozen=True)
class Outcomes:
    """Each distinct resulting position, likeliest first. If not `complete`, chances are lower bounds.

    `choices` are the players' choices that came up. The chances hold only if they are made so.
    """

    outcomes: tuple[Decision, ...]
    complete: bool
    choices: tuple[Answer, ...] = field(repr=False, compare=False)
    _deeds: dict[Deed, Fraction] = field(repr=False, compare=False)
    _consulted: frozenset[str] = field(repr=False, compare=False)

    def __iter__(self) -> Iterator[Decision]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)

    def __getitem__(self, index: int) -> Decision:
        return self.outcomes[index]


def deeds_of(found: Outcomes) -> dict[Deed, Fraction]:
    """The chance of each action with its spaces, which equal positions would hide. Not public."""
    return found._deeds


def rulings_consulted(found: Outcomes) -> frozenset[str]:
    """The rulings that came up on the way; no other could change the outcomes. Not public."""
    return found._consulted


def account_of(position: Position, path: Path, engine: str | Engine, seats: Sequence[Seat] = ()) -> list[Any]:
    return log_of(played(position, Replay(path), engine, seats))


def outcomes(
    position: Position,
    *,
    choose: Iterable[str] = (),
    operation: str | None = None,
    special: str | None = None,
    rulings: Mapping[str, str] | None = None,
    engine: str | Engine = "hybrid",
    limit: int = OUTCOME_LIMIT,
) -> Outcomes:
    """Every result over all ties and dice, up to `limit` of them. Above its default it allows more work too.

    `choose` answers the players' choices in order, by label or number. The rest take their defaults.
    """
    position = _for_a_bot(position, rulings)
    texts = _listed(choose)
    explorer = Explorer(choosing=[partial(option_named, text=text) for text in texts])
    found = _searched(position, seats_for(position, operation, special), engine, explorer, limit)
    if found.complete and (spare := texts[explorer.most_chosen :]):
        raise InputError(
            f"every tie is listed, and no player's choice is left for {spare[0]!r}: leave it out"
        )
    return found


def outcomes_choosing(position: Position, labels: Iterable[str], limit: int) -> Outcomes:
    """`outcomes`, for choices that may not come up on every branch. Not public."""
    position, choosing = _for_a_bot(position, None), [partial(option_labelled, label) for label in labels]
    return _searched(position, seats_for(position), "hybrid", Explorer(choosing=choosing), limit)


def _searched(
    position: Position, seats: Sequence[Seat], engine: str | Engine, explorer: Explorer, limit: int
) -> Outcomes:
    with allowance(listing_steps(limit)):
        with share(EXACT_SHARE):
            found = _gathered(position, seats, engine, explorer, limit)
        if not found:
            sampler = Sampler(choosing=explorer.choosing)
            return replace(_gathered(position, seats, engine, sampler, limit), complete=False)
    return found


def _gathered(
    position: Position, seats: Sequence[Seat], engine: str | Engine, explorer: Explorer, limit: int
) -> Outcomes:
    turn = new_turn(position, explorer, engine, seats)
    first: dict[Position, Decision] = {}
    chances: dict[Position, Fraction] = {}
    deeds: dict[Any, Fraction] = {}
    complete = True
    try:
        for end in explorer.ends(turn, lambda: play(turn)):
            decision = decision_of(turn, partial(account_of, position, end.path, engine, seats))
            if decision.after not in first and len(first) >= limit:
                complete = False
                break
            first.setdefault(decision.after, decision)
            chances[decision.after] = chances.get(decision.after, 0) + end.chance
            deeds[turn.deed] = deeds.get(turn.deed, 0) + end.chance
            spend(_TALLY_STEPS)
    except OutOfWork:
        complete = False
    likeliest = sorted(first, key=lambda after: -chances[after])
    found = tuple(replace(first[after], probability=chances[after]) for after in likeliest)
    return Outcomes(found, complete, tuple(explorer.choices.values()), deeds, frozenset(turn.consulted))


def listing_steps(limit: int) -> int:
    """The work that a `limit` allows for a list of outcomes. Not public."""
    return max(limit, OUTCOME_LIMIT) * STEPS_PER_OUTCOME


def explained(found: Outcomes, limit: int, tell: Callable[[Decision], T]) -> list[T]:
    """What `tell` makes of the likeliest outcomes, as many as `limit` allows the reasoning of. Not public.

    Each is played again and put into words, which costs far more than finding it did.
    """
    told = []
    with allowance(listing_steps(limit) // 2), suppress(OutOfWork):
        for outcome in found:
            told.append(tell(outcome))
            spend(_WORDING_STEPS + len(str(outcome.steps)) // 40)
    return told
