"""The turn that was drawn, set against a wish: what it grants, what forbids the rest, and what beat it."""

from collections.abc import Sequence
from functools import reduce

from ...model.errors import Ban
from ...model.language.conditions import Condition, Doing, Part, Shifting, Standing, Taking, Wish
from ...model.language.kinds import ANY_PIECE
from ...model.pieces import GOVT
from ...model.questions import Answerer
from ...model.sequence import event_bar
from ...model.turn import Deed, Turn
from ..deciding.decision import Decision, log_of
from ..deciding.seating import new_turn
from ..engines.problem import Engine
from .causes import Cause, records_in
from .granting import Judge, present
from .legality import clash, forbidden, result_bar, takes_own_off, without_means
from .losing import Aim, turning_point, why_lacking, why_so
from .means import means, means_toward


class Draw:
    def __init__(self, decision: Decision, wish: Wish, engine: Engine) -> None:
        self.decision, self.wish, self.engine = decision, wish, engine
        self.judge = Judge(wish, decision.before)
        deed = Deed(decision.action, decision.event, decision.operation, decision.special_activity)
        self._end = reduce(self.judge.after, log_of(decision), self.judge.first), decision.after, deed
        self.granted = self.judge.grants(*self._end)
        first = new_turn(decision.before, Answerer(), engine)
        # The board at the start, and before each step.
        self.boards: list[Turn] = [first, *(record.turn for record in records_in(log_of(decision)))]

    def holds(self, condition: Condition) -> bool:
        return self.judge.holds(condition, *self._end)

    def ban(self, parts: Sequence[Part]) -> Ban | None:
        """The rule that forbids one of some parts, or the wish's actions together."""
        lacking = [one for part in parts if not part.denied for one in part.conditions if not self.holds(one)]
        doings = [one for one in self.wish.wanted if isinstance(one, Doing)]
        return next(filter(None, map(self.bar, lacking)), None) or clash(doings, self.boards[0])

    def bar(self, condition: Condition) -> Ban | None:
        start, faction = self.boards[0], self.decision.faction
        if isinstance(condition, Doing) and (condition.action or not condition.effect):
            return forbidden(condition, self.boards)
        if (bar := result_bar(condition, start)) or faction is None or not event_bar(start.start):
            return bar  # an Event may do what nothing else can
        if isinstance(condition, Doing):
            # A Sweep or a Garrison may lay a target open.
            pieces = condition.things.kinds <= ANY_PIECE and present(start, condition.where, condition.things)
            is_prey = faction is GOVT and condition.effect in ("remove", "flip") and pieces
            if is_prey or takes_own_off(condition, faction):
                return None
        elif not isinstance(condition, Standing | Shifting) or self.judge.held_at_first(condition):
            return None
        return without_means(self._ways(condition, False), faction, lambda way: forbidden(way, self.boards))

    def _ways(self, condition: Condition, denied: bool) -> list[Doing]:
        if isinstance(condition, Doing):
            return means(condition, self.decision.faction)
        return [] if isinstance(condition, Taking) else means_toward(condition, denied, self.decision.before)

    def causes(self, part: Part) -> list[Cause]:
        """What kept this draw from granting a part."""
        if part.denied:
            return self._causes(part.conditions[-1], True)
        return [cause for one in part.conditions if not self.holds(one) for cause in self._causes(one, False)]

    def _causes(self, condition: Condition, denied: bool) -> list[Cause]:
        decision, judge = self.decision, self.judge
        if denied and condition is Taking.SPECIAL:
            condition = Doing(decision.special_activity)
            judge = Judge(Wish((Part((condition,)),)), decision.before)
        aim, spoiler = Aim(condition, denied, self.engine), turning_point(decision, judge, condition, denied)
        if isinstance(condition, Doing | Taking):
            if denied:
                return why_so(decision, spoiler, aim)
            if isinstance(condition, Doing) and (condition.action or not condition.effect):
                return why_lacking(decision, aim, [condition])
        elif spoiler or judge.held_at_first(condition) != denied:
            return why_so(decision, spoiler, aim)
        ways = self._ways(condition, denied)
        bars = {way: forbidden(way, self.boards) for way in ways}
        first, *rest = why_lacking(decision, aim, [way for way in ways if not bars[way]])
        if all(bars.values()):
            shut = (f"{way.action} cannot, on this turn's boards: {bar}." for way, bar in bars.items())
            first = first._replace(details=(*first.details, *shut))
        return [first, *rest]
