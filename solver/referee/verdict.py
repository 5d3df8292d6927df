"""Could a bot following its chart have played this? Was a player's turn legal?"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar, cast

from ...model.cards import Card
from ...model.errors import InputError
from ...model.pieces import Faction
from ...model.position import Position
from ..deciding.decision import Decision
from ..deciding.seating import checked, prepared
from ..engines import engine_named
from ..engines.problem import Engine
from ..rulings import read_rulings
from ..work import SEARCH_LIMIT, SearchLimit, allowance
from .arrivals import End, order_faults, plainest
from .cases import NOBODY_ACTS, UNDECLARED, Case, Interlude, Record
from .findings import Finding, approval, refusal, undecided
from .whole_game import review

T = TypeVar("T")


def place_of(turn: int, card: Card, faction: Faction | None) -> str:
    return f"{card}, {faction} (turn {turn})" if faction else f"{card} (turn {turn})"


class Mistake(NamedTuple):
    """A turn of a game that is refused, or undecided. `turn` counts the record's turns from 1."""

    turn: int
    card: Card
    faction: Faction | None
    verdict: "Verdict"

    def __str__(self) -> str:
        return f"{place_of(self.turn, self.card, self.faction)}: {self.verdict.reason}"


class _Found(Generic[T]):
    """A member of a verdict that is the field of the same name in its `Finding`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, verdict: "Verdict | None", owner: type | None = None) -> T:
        return cast(T, self) if verdict is None else getattr(verdict._finding, self.name)


@dataclass(frozen=True)
class Verdict:
    """`allowed` is None if the search reached its limit and could not tell.

    The explanation is worked out when it is first read, so it can't affect `allowed`.
    """

    allowed: bool | None
    _explain: Callable[[], Finding] = field(repr=False, compare=False)
    mistakes: tuple[Mistake, ...] = ()  # in a game record, in order

    @cached_property
    def _finding(self) -> Finding:
        return self._explain()

    reason = _Found[str]()
    """The verdict's grounds, in a sentence or two."""
    step = _Found[str | None]()
    """The first diamond or step at which a refused turn can no longer be reached, if that is known."""
    rule = _Found[str | None]()
    """The number of the rule that a refused turn breaks."""
    decision = _Found[Decision | None]()
    """The recorded turn, if it is allowed."""
    draws = _Found[tuple[str, ...]]()
    """The ties, dice and choices that lead to an allowed turn."""
    how = _Found[tuple[str, ...]]()
    """The steps of an allowed turn, in order."""
    caveats = _Found[tuple[str, ...]]()
    """The steps that people seldom mean, where no way was found to do without them."""
    guess = _Found[bool]()
    """Whether the reason for a refusal is only the likeliest of several. The refusal itself is sure."""
    nearest = _Found[Decision | None]()
    """For a bot's refused turn, the allowed result found nearest to it."""
    differences = _Found[tuple[str, ...]]()
    """What to change on the recorded board to make it `nearest`."""
    readings = _Found[tuple[str, ...]]()
    """Other readings, each as NAME=READING, under which a refused turn would be allowed."""
    limited = _Found[bool]()
    """Whether the verdict or its explanation stopped at `limit`, so that a higher one could tell more."""

    def __str__(self) -> str:
        return f"{headline(self)}. {self.reason}"


WORDS = {True: "Allowed", False: "Refused", None: "Undecided"}


def headline(verdict: Verdict) -> str:
    return "Allowed, with caveats" if verdict.allowed and verdict.caveats else WORDS[verdict.allowed]


def verdict_data(verdict: Verdict) -> dict[str, Any]:
    """A verdict for JSON. Not public."""
    data = {
        name: getattr(verdict, name) for name in ("allowed", "reason", "step", "rule", "guess", "limited")
    }
    data["nearest"] = verdict.nearest and str(verdict.nearest)
    data |= {
        name: list(getattr(verdict, name)) for name in ("how", "caveats", "differences", "draws", "readings")
    }
    data["mistakes"] = [
        {"turn": turn, "card": str(card), "faction": faction and str(faction), **verdict_data(fault)}
        for turn, card, faction, fault in verdict.mistakes
    ]
    return data


def _verdict(allowed: bool | None, explain: Callable[[], Finding], limit: int) -> Verdict:
    def finding() -> Finding:
        with allowance(limit):
            return explain()

    return Verdict(allowed, finding)


def _judge_case(case: Case, engine: Engine, limit: int) -> Verdict:
    def fits(end: End) -> bool:
        return not order_faults(case, end.after)

    reached = None
    try:
        with allowance(limit) as meter:
            for end in plainest(case, engine, fits):
                if fits(end):
                    return _verdict(True, partial(approval, case, engine, end, fits), limit)
                reached = reached or end
    except SearchLimit as stop:
        return _verdict(None, partial(undecided, stop), limit)
    return _verdict(False, partial(refusal, case, engine, reached, meter.used), limit)


def _judge_record(record: Record, engine: Engine, limit: int) -> Verdict:
    remarks = list(review(record, engine, limit))
    mistakes = tuple(
        Mistake(number, turn.card, turn.faction, _verdict(allowed, explain, limit))
        for number, turn, allowed, explain in remarks
        if not allowed
    )
    refused = sum(mistake.verdict.allowed is False for mistake in mistakes)
    counts = [f"{refused} mistake{'s' * (refused > 1)}"] * bool(refused)
    counts += [f"{len(mistakes) - refused} undecided"] * (len(mistakes) > refused)
    turns = f"{len(record.turns)} turn{'s' * (len(record.turns) != 1)}"
    reason = f"{' and '.join(counts) or 'No mistake'} in {turns}."

    def finding() -> Finding:
        caveats = tuple(
            f"{place_of(number, turn.card, turn.faction)}: {caveat}"
            for number, turn, allowed, explain in remarks
            if allowed
            for caveat in _verdict(allowed, explain, limit).caveats
        )
        limited = any(v.allowed is None and v.limited for *_, v in mistakes)
        return Finding(reason, limited=limited, caveats=caveats)

    return Verdict(False if refused else None if mistakes else True, finding, mistakes)


def _under(record: Record, rulings: Mapping[str, str]) -> Record:
    """The readings given hold throughout, whatever an adjustment sets."""

    def ruled(entry: Interlude) -> Interlude:
        readings = read_rulings([*entry.after.rulings, *rulings.items()])
        return replace(entry, after=entry.after.evolve(rulings=readings))

    turns = tuple(replace(turn, then=tuple(map(ruled, turn.then))) for turn in record.turns)
    return Record(checked(record.start, rulings), turns)


def verify(
    before: Case | Record | Position,
    after: Position | None = None,
    *,
    operation: str | None = None,
    special_activity: str | None = None,
    rulings: Mapping[str, str] | None = None,
    engine: str | Engine = "hybrid",
    limit: int = SEARCH_LIMIT,
) -> Verdict:
    """Judge a case, a game record, or the step from one position to another, whatever its turn order.

    `operation` and `special_activity` declare one turn, as a case can: it is then judged as that alone.
    `limit` bounds the steps of work for each turn. A turn is refused only after a complete search.
    """
    if isinstance(before, Case | Record) == (after is not None):
        raise TypeError("give either a case or a game record, or the positions before and after")
    if isinstance(before, Record):
        if operation or special_activity:
            raise TypeError("a game record declares its actions turn by turn")
        return _judge_record(_under(before, rulings or {}), engine_named(engine), limit)
    case = before if isinstance(before, Case) else Case(before, after or before)
    declared = case.declared.adding(operation, special_activity)
    case = replace(case, before=prepared(case.before, rulings), declared=declared)
    if not case.before.to_act and declared not in (UNDECLARED, (None, "none")):
        raise InputError(NOBODY_ACTS)
    return _judge_case(case, engine_named(engine), limit)
