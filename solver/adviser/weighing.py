"""Choosing among plans, by dealing the unseen cards many ways and letting the bots reply."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...model.deck import Dealer
from ...model.moves import Move, Topic, Verb
from ...model.pieces import Faction
from ...model.position import Position
from ...model.questions import Answerer, Question
from ...model.turn import Turn
from ..deciding.seating import BOTS, new_turn
from ..search.answerers import Seeded
from ..simulation.state import GameState, Table, played_out
from ..work import spend
from .facts import Clock
from .network import Network
from .planning import Answered, Plan, Planner, Style
from .prospects import Prospects, logistic

_MENUS = (Topic.OPERATION, Topic.SUPPORT, Topic.REDEPLOY)
_STEPS_PER_TURN = 20


class Effort(NamedTuple):
    styles: tuple[Style, ...]
    rounds: tuple[tuple[int, int], ...]  # how many plans are still in, and how many deals each has had by then
    width: int = 2


class _Following(Seeded):
    """Keeps to a plan as far as the dice allow."""

    def __init__(self, seed: str, position: Position, path: Sequence[Answered], given: int) -> None:
        super().__init__(seed, position)
        self.given = [answered.taken for answered in reversed(path[:given])]
        self.left = [answered for answered in path[given:] if answered.kind == "choice"]

    def answer(self, turn: Turn, question: Question) -> int:
        if self.given:
            return self.given.pop()
        if question.kind != "choice":
            return super().answer(turn, question)
        in_menu = question.topic in _MENUS
        for place, planned in enumerate(self.left if in_menu else self.left[:1]):
            if planned.topic in (question.topic, None if in_menu else question.topic) and planned.option in question.options:
                del self.left[: place + 1]
                return question.options.index(planned.option)
        return 0


class _Bots(Seeded):
    def rewinder(self) -> Callable[[], None]:
        return partial(setattr, self, "draws", self.draws)


@dataclass
class Weighed:
    """A plan, with the position that each deal led to and its promise."""

    plan: Plan
    ends: list[Position] = field(default_factory=list)
    promises: list[float] = field(default_factory=list)

    @property
    def worth(self) -> float:
        return (sum(map(logistic, self.promises)) + PRIOR * logistic(self.plan.promise)) / (len(self.promises) + PRIOR)

PRIOR = 1.0

class Weigher:
    """It is given only what the table shows. Its own deals and dice come from `seed`."""

    def __init__(self, network: Network, start: Position, faction: Faction, given: Sequence[int] = (), *, short: bool = False, seed: int | str = 0) -> None:
        self.start, self.faction, self.given, self.seed = start, faction, given, seed
        self.dealer = Dealer(start, short=short)
        self.prospects = Prospects(network, faction, Clock.of(self.dealer))
        self._tables: list[Table] = []

    def plans(self, effort: Effort, only: Callable[[Move], bool] = lambda move: True) -> list[Plan]:
        """Distinct plans: the best of each action first, and then the rest."""
        planner = Planner(self.start, self.prospects, self.given, effort.width)
        found = planner.plans(effort.styles[0], only)
        for style in effort.styles[1:]:
            found += planner.plans(style, lambda move: move.verb is Verb.OPERATION or (move.verb is Verb.LIMITED and style.specials))
        distinct: dict[Position, Plan] = {}
        for plan in sorted(found, key=lambda plan: -plan.promise):
            distinct.setdefault(plan.after, plan)
        seen: dict[object, int] = {}

        def novelty(plan: Plan) -> float:
            kind = plan.deed[:4]
            seen[kind] = seen.get(kind, -1) + 1
            return plan.promise - 0.1 * seen[kind]

        return sorted(distinct.values(), key=novelty, reverse=True)

    def weighed(self, plans: Sequence[Plan], effort: Effort) -> list[Weighed]:
        """Best first. Those that fall behind get no more deals."""
        running, fallen = [Weighed(plan) for plan in plans], []
        for number, (keep, deals) in enumerate(effort.rounds):
            running, fallen = running[:keep], running[keep:] * bool(number) + fallen
            for one in running:
                self.deal(one, deals)
            running.sort(key=lambda one: -one.worth)
        return running + fallen

    def deal(self, one: Weighed, deals: int) -> None:
        for number in range(len(one.ends), deals):
            end = self._replied(one.plan, self._table(number))
            one.ends.append(end)
            one.promises.append(self.prospects.promise(end))

    def _table(self, number: int) -> Table:
        """Every plan meets the same deals, so that their difference is not the deck's."""
        while len(self._tables) <= number:
            key = f"adviser/{self.seed}/{len(self.start.played_cards)}/{len(self._tables)}"
            self._tables.append(Table(key, self.dealer.deal(random.Random(key))[1], self.dealer.short, "hybrid"))
        return self._tables[number]

    def _replied(self, plan: Plan, table: Table) -> Position:
        """The position at the Faction's next turn. Till then charts make every choice, its own included."""
        after = plan.after
        if any(answered.kind != "choice" for answered in plan.path[len(self.given) :]):
            following = _Following(str(table.seed), self.start, plan.path, len(self.given))
            after = played_out(new_turn(self.start, following, table.engine))
        state = GameState(table, after)
        state.move_on(after)
        while not state.start.game_over and state.start.to_act is not self.faction:
            spend(_STEPS_PER_TURN)
            state.play_on(_Bots(table.seed, state.start), seats=BOTS)
        return state.start
