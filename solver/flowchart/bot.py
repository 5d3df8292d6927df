"""A bot in a Faction's seat (8.1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.cards import Card
from ...model.events.choices import Choice, Option
from ...model.operation import NO_OPERATION
from ...model.operations.selecting import begin, finish
from ...model.pieces import GOVT, Faction, Piece
from ...model.redeploy import Redeployment
from ...model.sequence import event_bar, pass_turn, record_operation
from ...model.specials.declaring import SPECIALS
from ...model.turn import Deed, Turn
from ..steps.records import Step, diamond, note
from . import events
from .cash_deposits import deposit_cash
from .chart import Route, first_special, follow
from .charts import CHARTS
from .govt.redeploy import redeploy
from .pact import consider_pact
from .within_space import heir

EVENT = Step("8.1", "Event?", "Does it play the Event?", (Action.EVENT,))
RESOURCES = Step("8.1", "Resources?", "Can it pay for one City or Province?", (Action.PASS,))
FORCED = Step("8.1", "Forced", "The diamonds were skipped on request")

# These happen in their Operation's own spaces, so they can't be solved without it.
_IN_OPERATION_SPACES = (Action.AMBUSH, Action.KIDNAP, Action.ASSASSINATE)


@dataclass(frozen=True)
class Bot:
    """With `operation` or `special`, it skips the Event and the diamonds and solves that box."""

    faction: Faction
    operation: Action | None = None
    special: Action | None = None

    def take_turn(self, turn: Turn) -> None:
        if self.operation or self.special:
            self._forced(turn)
        elif bar := event_bar(turn.start):
            diamond(turn, EVENT, None, bar)
            self._operate(turn)
        elif not events.take_event(turn, self.faction):
            self._operate(turn)

    def _operate(self, turn: Turn) -> None:
        resources = turn.resources[self.faction]
        price = int(turn.us_alliance) if self.faction is GOVT else 1
        if turn.log is not None:
            purse = f"it has {resources} Resource{'s' * (resources != 1)}, and a space costs {price}"
            diamond(turn, RESOURCES, purse if resources >= price else None, purse)
        if resources >= price:
            pact = Card.PACT_OF_CARACAS in turn.capabilities
            route = None if pact and turn.reads("pact-ending", "before-diamonds") else self._route(turn)
            if pact:
                consider_pact(turn, self.faction, partial(self._follow, route))
            if self._follow(route, turn):
                record_operation(turn, finish(turn))
                return
        pass_turn(turn, self.faction)

    def _route(self, turn: Turn) -> Route:
        return Route(self.operation) if self.operation else CHARTS[self.faction].diamonds(turn)

    def _follow(self, route: Route | None, turn: Turn) -> bool:
        return follow(turn, CHARTS[self.faction], route or self._route(turn), self.special)

    def _forced(self, turn: Turn) -> None:
        note(turn, FORCED, f"Forced: {' with '.join(filter(None, [self.operation, self.special]))}.")
        if self.operation or not self.special:
            self._operate(turn)
            return
        goes_with = SPECIALS[self.faction][self.special][0]
        if self.special in _IN_OPERATION_SPACES:
            Bot(self.faction, goes_with, self.special)._operate(turn)
            return
        begin(turn, self.faction, goes_with)
        first_special(turn, CHARTS[self.faction], [self.special])
        turn.deed = Deed("operation", special_activity=turn.op.special, special_space=turn.op.special_space)
        turn.op = NO_OPERATION

    def operate(self, turn: Turn) -> None:
        self._before_free_operation(turn)
        events.operate(turn)

    def _before_free_operation(self, turn: Turn) -> None:
        granted = turn.op.name and turn.faction is not self.faction
        if (
            granted
            and Card.PACT_OF_CARACAS in turn.capabilities
            and turn.reads("pact-free-operation", "ends")
        ):
            consider_pact(turn, self.faction)

    def choose(self, turn: Turn, choice: Choice) -> Option:
        return events.choose(turn, self.faction, choice)

    def carrier(self, turn: Turn, space: Space, options: Sequence[Piece | None]) -> Piece | None:
        return heir(turn.players, self.faction, [piece for piece in options if piece])

    def deposit_cash(self, turn: Turn) -> None:
        deposit_cash(turn, self.faction)

    def win_support(self, turn: Turn) -> None:
        if part := CHARTS[self.faction].win_support:
            self._before_free_operation(turn)
            part(turn)

    def redeploy(self, turn: Turn, plan: Redeployment) -> None:
        redeploy(turn, plan)
