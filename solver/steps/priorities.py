"""Picking from a list by a chart's priorities (8.1.3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import inf
from operator import attrgetter, itemgetter, or_
from typing import Any, NamedTuple, TypeVar

from ...graph.spaces import ECS, SPACES, Space
from ...model.moves import space_of
from ...model.pieces import Piece
from ...model.turn import Turn
from ..work import spend
from .records import Overruling, Pick, Ranked, Step, is_examined

T = TypeVar("T")
Bar = Callable[[Turn, T], str | None]
_ECS = frozenset(ECS)
WITHIN = "Within the space"
EC_UNDRAWN = "it ties with a City or Province, and an EC is drawn only when all that tie are ECs (8.2)"


class Priority(NamedTuple):
    """One line of a chart. A greater value is better, and a yes beats a no."""

    name: str
    value: Callable[[Turn, Any], int]
    show: Callable[[int], str] | None = None

    def leaders(self, turn: Turn, candidates: Iterable[T]) -> tuple[int, list[T]]:
        """The greatest value, and the candidates that have it."""
        measure, top, leading = self.value, 0, []
        for candidate in candidates:
            value = measure(turn, candidate)
            if value > top or not leading:
                top, leading = value, [candidate]
            elif value == top:
                leading.append(candidate)
        return top, leading

    def shown(self, value: int) -> str:
        if self.show:
            return self.show(value)
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def fewest(name: str, value: Callable[[Turn, Any], int]) -> Priority:
    return Priority(name, lambda turn, candidate: -value(turn, candidate), lambda score: str(-score))


@dataclass(slots=True)
class Priorities:
    """A step that picks from a list.

    A candidate must meet an entry of `first_of`, if there are any, with a value above 0. The earliest
    entry met wins, then its value, then the tie-breakers in `then`. Spaces still level are drawn,
    an EC only if all of them are ECs (8.2). Only after that does `within` rank the drawn space's
    candidates, since 8.1.2 never ranks spaces.
    """

    step: Step
    first_of: tuple[Priority, ...] = ()
    then: tuple[Priority, ...] = ()
    within: tuple[Priority, ...] = ()

    def rank(self, turn: Turn, candidate: Any) -> Ranked:
        if not (self.first_of or self.then):
            return Ranked(candidate, 0, ())
        entry, lead = 0, ()
        for entry, priority in enumerate(self.first_of):
            if (value := priority.value(turn, candidate)) > 0:
                lead = (-entry, value)
                break
        else:
            if self.first_of:
                return Ranked(candidate, None, ())
        return Ranked(candidate, entry, (*lead, *[priority.value(turn, candidate) for priority in self.then]))

    def narrow(self, turn: Turn, level: list[T]) -> list[T]:
        """Those that `rank` puts first, found by measuring no more than decides it."""
        for priority in self.first_of:
            top, leading = priority.leaders(turn, level)
            if top > 0:
                level = leading
                break
        else:
            if self.first_of:
                return []
        for priority in self.then:
            if len(level) == 1:
                break
            _, level = priority.leaders(turn, level)
        return level


def holding(*kinds: Piece | str) -> Callable[[Turn], Sequence[Space]]:
    """Candidates for a step whose bar rules out each space with none of some pieces, or of a `Stack` fact.

    Those spaces are listed only if someone will ask why they were passed over.
    """
    first, *others = [attrgetter(kind) if isinstance(kind, str) else itemgetter(int(kind)) for kind in kinds]

    def spaces(turn: Turn) -> Sequence[Space]:
        if is_examined(turn):
            return SPACES
        held = map(first, turn.spaces)
        for count in others:
            held = map(or_, held, map(count, turn.spaces))
        return list(compress(SPACES, held))

    return spaces


def drawable(tied: list[T]) -> list[T]:
    """Those of a tie that can be drawn: an EC only if no City or Province is in it (8.2)."""
    if len(tied) < 2:
        return tied
    spaces = tied if type(tied[0]) is Space else list(map(space_of, tied))
    if _ECS.isdisjoint(spaces) or _ECS.issuperset(filter(None, spaces)):
        return tied
    return [one for one, space in zip(tied, spaces, strict=True) if space not in _ECS]


def _legal(turn: Turn, candidates: Iterable[T], bar: Bar[T] | None) -> list[T]:
    legal = [one for one in candidates if not bar(turn, one)] if bar else list(candidates)
    spend(1 + len(legal) // 2)
    return legal


def _foremost(turn: Turn, priorities: Priorities, legal: list[T]) -> list[T]:
    """`best`, where no record is kept."""
    if not legal or (len(legal) == 1 and not priorities.first_of):
        return legal
    if turn.engine.ranks_lists and (priorities.first_of or priorities.then):
        return drawable(_top(turn, [priorities.rank(turn, candidate) for candidate in legal]))
    return drawable(priorities.narrow(turn, legal) if priorities.first_of or priorities.then else legal)


def best(turn: Turn, priorities: Priorities, candidates: Iterable[T], bar: Bar[T] | None = None) -> list[T]:
    """The candidates that tie for first, with a record of why."""
    if not is_examined(turn):
        return _foremost(turn, priorities, _legal(turn, candidates, bar))
    if isinstance(lapse := turn.engine, Overruling) and lapse.overrules(priorities.step):
        return lapse.top(turn, priorities, list(candidates), bar)
    if turn.log is None:
        return _foremost(turn, priorities, _legal(turn, candidates, bar))
    return _recorded(turn, turn.log, priorities, candidates, bar)


def _recorded(
    turn: Turn, log: list[Any], priorities: Priorities, candidates: Iterable[T], bar: Bar[T] | None
) -> list[T]:
    verdicts = [(candidate, bar and bar(turn, candidate)) for candidate in candidates]
    ranked = [priorities.rank(turn, candidate) for candidate, reason in verdicts if not reason]
    level = _top(turn, ranked)
    top = drawable(level)
    barred = [(candidate, reason) for candidate, reason in verdicts if reason]
    if undrawn := [candidate for candidate in level if candidate not in top]:
        barred += [(candidate, EC_UNDRAWN) for candidate in undrawn]
        ranked = [one for one in ranked if one.candidate not in undrawn]
    log.append(Pick(priorities.step, turn.fork(), priorities, ranked, barred, top))
    return top


def _spaces_of(top: list[Any]) -> list[Any]:
    return top if not top or type(top[0]) is Space else list(dict.fromkeys(map(space_of, top)))


def _in(space: Space, candidates: list[T]) -> list[T]:
    return [candidate for candidate in candidates if space_of(candidate) is space]


def _top(turn: Turn, ranked: list[Ranked]) -> list[Any]:
    ranked = [one for one in ranked if one.entry is not None]
    if len(ranked) > 1 and ranked[0].scores:
        return [ranked[index].candidate for index in turn.engine.best([one.scores for one in ranked])]
    return [one.candidate for one in ranked]


def pick(turn: Turn, priorities: Priorities, candidates: Iterable[T], bar: Bar[T] | None = None) -> T | None:
    """The best candidate, with ties drawn: first among spaces, then within the space (8.2)."""
    top = best(turn, priorities, candidates, bar)
    if not top:
        return None
    record = turn.log[-1] if turn.log else None
    if len(top) == 1 and not record:
        return top[0]
    if len(top) > 1:
        spaces = _spaces_of(top)
        if len(spaces) > 1 and None not in spaces:
            space = turn.tie(priorities.step.name, spaces)
            top = [top[spaces.index(space)]] if len(spaces) == len(top) else _in(space, top)
    if len(top) > 1 and priorities.within:
        inside = Step("8.1.2", priorities.step.name, WITHIN)
        chosen = pick(turn, Priorities(inside, then=priorities.within), top)
    else:
        chosen = turn.tie(priorities.step.name, top)
    if record:
        record.chosen = [chosen]
    return chosen


def each(
    turn: Turn,
    priorities: Priorities,
    candidates: Sequence[T] | Callable[[Turn], Sequence[T]],
    bar: Bar[T],
    act: Callable[[Turn, Space], object],
    all_fit: Callable[[Turn, Sequence[Space]], bool] | None = None,
    *,
    once: bool = False,
    opens_more: bool = False,
) -> None:
    """Pick a space by its best candidate and finish it, then the next (8.2), until `bar` leaves none.

    `all_fit` says when all the spaces that tie get done in full whatever their order. Nothing is drawn then.
    Unless a space that is finished `opens_more`, the step ends once every legal candidate has been taken.
    """
    mark, examined = len(turn.log or ()), is_examined(turn)
    goes_on = opens_more or turn.answerer.searches  # a search lists its ends by the round in which they end

    def one_more() -> bool:
        listed = candidates(turn) if callable(candidates) else candidates
        if examined:
            top, left = best(turn, priorities, listed, bar), inf
        elif legal := _legal(turn, listed, bar):
            top, left = _foremost(turn, priorities, legal), inf if goes_on else len(legal)
        else:
            return False
        record = turn.log[-1] if turn.log else None
        spaces: list[Any] = _spaces_of(top)
        if len(spaces) > 1 and not (all_fit and all_fit(turn, spaces)):
            spaces = [turn.tie(priorities.step.name, spaces)]
        if record:
            record.chosen = [candidate for candidate in top if space_of(candidate) in spaces]
            record.again = record is not (turn.log or [])[mark]
        for space in spaces:
            act(turn, space)
        return 0 < len(spaces) < left and not once

    turn.repeat(one_more)
