"""Choosing among plans, by dealing the unseen cards many ways and letting the bots reply."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from ...model.deck import Dealer
from ...model.moves import Move, Topic
from ...model.pieces import Faction
from ...model.position import Position
from ...model.questions import Answerer, Question
from ...model.turn import Turn
from ..deciding.decision import Decision, played
from ..deciding.seating import BOTS, new_turn
from ..referee.how import caveats
from ..search.answerers import Seeded
from ..simulation.state import GameState, Table, played_out
from ..work import report
from .facts import Clock
from .network import Network
from .planning import Answered, Plan, Planner, Style
from .prospects import Prospects, logistic

_MENUS = (Topic.OPERATION, Topic.SUPPORT, Topic.REDEPLOY)
_FACES = (2, 3, 0, 5, 1, 4)  # by index: the first die shows each in turn, which spares it the noise of a draw
_SAMENESS = 0.1  # of promise


class Effort(NamedTuple):
    styles: tuple[Style, ...]
    rounds: tuple[
        tuple[int, int], ...
    ]  # how many plans are still in, and how many deals each has had by then
    width: int  # how many favourite options stand for the rest

    @property
    def deals(self) -> int:
        return sum(keep * (deals - before) for (_, before), (keep, deals) in pairwise([(0, 0), *self.rounds]))


def _styles(detours: int) -> tuple[Style, ...]:
    return tuple(Style(specials, detour) for detour in range(detours) for specials in (True, False))


EFFORTS = {
    "quick": Effort(_styles(2)[:3], ((8, 2), (5, 5), (3, 12)), width=2),
    "normal": Effort(_styles(6), ((32, 6), (14, 18), (7, 40), (3, 90)), width=5),
    "deep": Effort(_styles(16), ((120, 16), (50, 60), (20, 180), (8, 480), (3, 1098)), width=50),
}
_ONWARD = Effort((Style(),), ((2, 6),), width=2)


class _Following(Seeded):
    """Keeps to a plan as far as the dice allow."""

    def __init__(
        self, seed: str, position: Position, path: Sequence[Answered], given: int, face: int | None = None
    ) -> None:
        super().__init__(seed, position)
        self.face = face
        self.given = [answered.taken for answered in reversed(path[:given])]
        self.left = [answered for answered in path[given:] if answered.kind == "choice"]

    def answer(self, turn: Turn, question: Question) -> int:
        if self.given:
            return self.given.pop()
        if question.kind == "die" and self.face is not None:
            face, self.face = self.face, None
            return face
        if question.kind != "choice":
            return super().answer(turn, question)
        in_menu = question.topic in _MENUS
        for place, planned in enumerate(self.left if in_menu else self.left[:1]):
            if (
                planned.topic in (question.topic, None if in_menu else question.topic)
                and planned.option in question.options
            ):
                del self.left[: place + 1]
                return question.options.index(planned.option)
        return 0


class _Idle(Answerer):
    def __init__(self, given: Sequence[int]) -> None:
        self.given = iter(given)

    def answer(self, turn: Turn, question: Question) -> int:
        return next(self.given, 0)


class _Bots(Seeded):
    def rewinder(self) -> Callable[[], None]:
        return partial(setattr, self, "draws", self.draws)


@dataclass
class Weighed:
    """A plan, with the position that each deal led to, and that position's promise and chance."""

    plan: Plan
    ends: list[Position] = field(default_factory=list)
    promises: list[float] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    @property
    def worth(self) -> float:
        """The plan's own promise counts as one more deal, which steadies the first few."""
        return fmean(map(logistic, [self.plan.promise, *self.promises]))


def differ(one: Plan, other: Plan) -> bool:
    """Whether a player would call them two turns, and not two ways to make one."""
    if one.deed[:4] != other.deed[:4]:
        return True
    spaces = zip(one.after.spaces, other.after.spaces, strict=True)
    return sum(a != b for a, b in spaces) > len(one.deed.spaces | other.deed.spaces) // 2


class Weigher:
    """It is given only what the table shows. Its own deals and dice come from `seed`."""

    def __init__(
        self,
        network: Network,
        start: Position,
        faction: Faction,
        given: Sequence[int] = (),
        *,
        short: bool = False,
        seed: int | str = 0,
    ) -> None:
        self.start, self.faction, self.given, self.seed = start, faction, given, seed
        self.dealer = Dealer(start, short=short)
        self.prospects = Prospects(network, faction, Clock.of(self.dealer))
        self._tables: list[Table] = []

    def plans(self, effort: Effort, only: Callable[[Move], bool] = lambda move: True) -> list[Plan]:
        """Distinct plans, the most promising first, but with each action's best moved up."""
        planner = Planner(self.start, self.prospects, self.given, effort.width)
        found = planner.plans(effort.styles[0], only)
        for style in effort.styles[1:]:
            found += planner.plans(style)
        distinct: dict[Position, Plan] = {}
        for plan in sorted(found, key=lambda plan: -plan.promise):
            distinct.setdefault(plan.after, plan)
        alike = Counter[object]()

        def novelty(plan: Plan) -> float:
            alike[plan.deed[:4]] += 1
            return plan.promise - _SAMENESS * math.log(alike[plan.deed[:4]])

        return sorted(distinct.values(), key=novelty, reverse=True)

    def best(self, effort: Effort) -> list[Weighed]:
        """The few best turns that really differ, best first. Those that fall behind get no more deals."""
        plans = self.plans(effort)
        plain = list(islice(filter(self._is_plain, plans), effort.rounds[0][0]))
        ranked, dealt = [Weighed(plan) for plan in plain or plans[:1]], 0
        for keep, deals in effort.rounds:
            if deals == effort.rounds[-1][1]:
                ranked = _differing(ranked, keep)
            for one in ranked[:keep]:
                for _ in range(len(one.ends), deals):
                    report(min(dealt := dealt + 1, effort.deals - 1), effort.deals)
                    self.deal(one)
            ranked[:keep] = sorted(ranked[:keep], key=lambda one: -one.worth)
        report(effort.deals, effort.deals)
        return sorted(ranked, key=lambda one: -round(one.chance, 3))

    def choice(self, effort: Effort) -> Plan:
        """The rest of a turn that a die has upset needs less thought than its start did."""
        is_begun = self.given and self.start.to_act is self.faction
        return self.best(_ONWARD if is_begun else effort)[0].plan

    def afresh(self) -> "Weigher":
        """One with other deals."""
        short = self.dealer.short
        return Weigher(
            self.prospects.network,
            self.start,
            self.faction,
            self.given,
            short=short,
            seed=f"{self.seed}/again",
        )

    def deal_up_to(self, one: Weighed, deals: int) -> None:
        while len(one.ends) < deals:
            self.deal(one)

    def decision(self, plan: Plan) -> Decision:
        return played(self.start, _Following("", self.start, plan.path, len(plan.path)), "hybrid")

    def by_default(self) -> Position:
        """Where the turn ends if every answer from here is the first."""
        return played_out(new_turn(self.start, _Idle(self.given), "hybrid"))

    def _is_plain(self, plan: Plan) -> bool:
        """Whether it needs no step that people seldom mean."""
        return not caveats(self.decision(plan), gifts=False)

    def deal(self, one: Weighed) -> None:
        end = self._replied(one.plan, len(one.ends))
        one.ends.append(end)
        one.promises.append(promise := self.prospects.promise(end))
        one.chances.append(self.prospects.chance(end, promise))

    def table(self, number: int) -> Table:
        """Every plan meets the same deals, so that their difference is not the deck's."""
        while len(self._tables) <= number:
            key = f"adviser/{self.seed}/{len(self.start.played_cards)}/{len(self._tables)}"
            self._tables.append(
                Table(key, self.dealer.deal(random.Random(key))[1], self.dealer.short, "hybrid")
            )
        return self._tables[number]

    def _replied(self, plan: Plan, number: int) -> Position:
        """The position at the Faction's next turn. Till then charts make every choice, its own included."""
        after, table = plan.after, self.table(number)
        if any(answered.kind != "choice" for answered in plan.path[len(self.given) :]):
            face = _FACES[number % len(_FACES)]
            following = _Following(str(table.seed), self.start, plan.path, len(self.given), face)
            after = played_out(new_turn(self.start, following, table.engine))
        return replied(table, after, lambda at: at.to_act is self.faction)


def replied(table: Table, after: Position, until: Callable[[Position], bool]) -> Position:
    """Let the charts play on, `until` the start of some turn or Round."""
    state = GameState(table, after)
    state.move_on(after)
    while not state.start.game_over and not until(state.start):
        state.play_on(_Bots(table.seed, state.start), seats=BOTS)
    return state.start


def _differing(ranked: Sequence[Weighed], most: int) -> list[Weighed]:
    kept: list[Weighed] = []
    for one in ranked:
        if len(kept) < most and all(differ(one.plan, other.plan) for other in kept):
            kept.append(one)
    return kept
