"""A bot in a Faction's seat (8.1)."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...graph.spaces import POPULATED, Space
from ...model.actions import Action
from ...model.cards import Card
from ...model.events.choices import Choice, Option
from ...model.operation import NO_OPERATION
from ...model.operations.selecting import begin, finish
from ...model.pact import end_pact
from ...model.pieces import BASE, COUNTERPART, GOVT, REBELS, Faction, Piece
from ...model.redeploy import Redeployment
from ...model.sequence import event_bar, pass_turn, play_event, record_operation
from ...model.specials.declaring import SPECIALS
from ...model.turn import Deed, Turn
from ..steps.records import Step, diamond, note
from . import events
from .cash_deposits import deposit_cash
from .chart import Route, first_special, follow
from .charts import CHARTS
from .govt.redeploy import redeploy
from .within_space import heir

EVENT = Step("8.1", "Event?", "Does it play the Event?")
RESOURCES = Step("8.1", "Resources?", "Can it pay for one City or Province?")
FORCED = Step("8.1", "Forced", "The diamonds were skipped on request")
PACT = Step(
    "8.6.5, 8.7.6", "End the Pact?", "Is the other rebel a player at victory, and has this bot 2+ Bases?"
)

# These happen in their Operation's own spaces, so they can't be solved without it.
_IN_OPERATION_SPACES = (Action.AMBUSH, Action.KIDNAP, Action.ASSASSINATE)


@dataclass(frozen=True)
class Bot:
    """With `operation` or `special`, it skips the Event and the diamonds and solves that box."""

    faction: Faction
    operation: str | None = None
    special: str | None = None

    def take_turn(self, turn: Turn) -> None:
        if self.operation or self.special:
            self._forced(turn)
        elif bar := event_bar(turn.start):
            diamond(turn, EVENT, None, bar)
            self._operate(turn)
        elif side := events.side_to_play(turn, self.faction):
            self._consider_pact(turn)
            play_event(turn, self.faction, side)
        else:
            self._operate(turn)

    def _operate(self, turn: Turn) -> None:
        chart, resources = CHARTS[self.faction], turn.resources[self.faction]
        price = int(turn.us_alliance) if self.faction is GOVT else 1
        purse = f"it has {resources} Resources, and a space costs {price}"
        if diamond(turn, RESOURCES, purse if resources >= price else None, purse):
            self._consider_pact(turn)
            route = Route(self.operation) if self.operation else chart.diamonds(turn)
            if follow(turn, chart, route, self.special):
                record_operation(turn, finish(turn))
                return
        pass_turn(turn, self.faction)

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

    def _consider_pact(self, turn: Turn) -> None:
        if self.faction not in REBELS or Card.PACT_OF_CARACAS not in turn.capabilities:
            return
        other, base = COUNTERPART[self.faction], BASE[self.faction]
        bases = [space for space in POPULATED for _ in range(turn.spaces[space].of(base))]
        count = f"{other} is, and this bot has {len(bases)}"
        at_victory = turn.player_at_victory(other)
        if diamond(
            turn,
            PACT,
            count if at_victory and len(bases) > 1 else None,
            count if at_victory else f"{other} is not",
        ):
            ending = []
            while len(bases) > 2 - len(ending) > 0:
                ending.append(turn.tie("A Base to end the Pact", list(dict.fromkeys(bases))))
                bases.remove(ending[-1])
            end_pact(turn, self.faction, ending or bases)

    def operate(self, turn: Turn) -> None:
        events.operate(turn)

    def choose(self, turn: Turn, choice: Choice) -> Option:
        return events.choose(turn, self.faction, choice)

    def carrier(self, turn: Turn, space: Space, options: Sequence[Piece | None]) -> Piece | None:
        return heir(turn.players, self.faction, [piece for piece in options if piece])

    def deposit_cash(self, turn: Turn) -> None:
        deposit_cash(turn, self.faction)

    def win_support(self, turn: Turn) -> None:
        if part := CHARTS[self.faction].win_support:
            part(turn)

    def redeploy(self, turn: Turn, plan: Redeployment) -> None:
        redeploy(turn, plan)
