"""A player's seat: every legal turn, and nothing else, as questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ...graph.spaces import POPULATED, SPACES, Space
from .. import propaganda, sequence
from ..actions import Action
from ..gifts import may_give
from ..launder import LAUNDERED, launder, launderers
from ..moves import Move, Topic, Verb
from ..operation import OPERATIONS
from ..operations.selecting import begin, finish
from ..operations.train import CIVIC_COST, civic_action, civic_bar
from ..pieces import DR, GOVT, Faction, Piece
from ..propaganda import AGITATE_COST, agitate, agitate_bar
from ..redeploy import Redeployment
from ..trials import tried
from ..turn import Turn
from . import govt
from .extras import other
from .menu import DONE, Entry, at, offer, work_through
from .operating import can_operate, operate

if TYPE_CHECKING:
    from ..events.choices import Choice, Option

_SIDES = {"unshaded": Verb.EVENT_UNSHADED, "shaded": Verb.EVENT_SHADED}
_DEPOSITS = {"Resources": Verb.BUY_RESOURCES, "Base": Verb.BUY_BASE, "Open a Casino": Verb.BUY_OPENING}


@dataclass(frozen=True)
class PlayerSeat:
    faction: Faction

    def take_turn(self, turn: Turn) -> None:
        def menu() -> Iterator[Entry]:
            # Gifts and removals are for a Faction that executes something, so they rule out a Pass.
            untouched = tuple(turn.resources) == turn.start.resources and all(
                now[:-1] == then[:-1] for now, then in zip(turn.spaces, turn.start.spaces, strict=True)
            )
            if untouched:
                yield Move(Verb.PASS), partial(sequence.pass_turn, faction=self.faction)
            yield from self._actions(turn)
            yield Move(Verb.OTHER), partial(other, faction=self.faction, check=self._can_act)

        def step() -> bool:
            offer(turn, self.faction, Topic.TURN, menu, self.faction)
            return turn.deed is None

        turn.repeat(step)

    def _can_act(self, turn: Turn) -> bool:
        return any(self._actions(turn))

    def _actions(self, turn: Turn) -> Iterator[Entry]:
        card, allowed = turn.start.card, sequence.allowance(turn.start)
        if card and allowed.event:
            for side in card.sides:
                verb = _SIDES[side] if len(card.sides) > 1 else Verb.EVENT
                yield Move(verb), partial(sequence.play_event, faction=self.faction, side=side)
        most = 1 if allowed.limited else len(SPACES)
        for name, start in self._operations(turn, OPERATIONS[self.faction], most=most):
            yield (
                Move(Verb.LIMITED if allowed.limited else Verb.OPERATION, name),
                partial(self._operate, start=start),
            )

    def _operations(
        self, turn: Turn, names: Sequence[Action], **limits: object
    ) -> Iterator[tuple[str, Callable[[Turn], None]]]:
        for name in names:
            start = partial(begin, faction=self.faction, name=name, **limits)
            if can_operate(tried(turn, start)):
                yield name, start

    def _operate(self, turn: Turn, start: Callable[[Turn], None]) -> None:
        start(turn)
        operate(turn)
        op = finish(turn)
        sequence.record_operation(turn, op)
        if op.spent and not op.special:
            self._launder(turn)

    def _launder(self, turn: Turn) -> None:
        markers = launderers(turn, self.faction)
        names = [name for name in OPERATIONS[self.faction] if name != Action.CONSTRUCT]
        starts = dict(self._operations(turn, names, **LAUNDERED)) if markers else {}
        if not starts:
            return
        options = [Move(Verb.NO), *(Move(Verb.LAUNDER, spot) for spot in markers)]
        if not (spot := turn.ask_player(self.faction, Topic.LAUNDER, options)):
            return
        owner, replies = spot.piece.faction, (Move(Verb.NO), Move(Verb.YES))
        if (
            owner is not self.faction
            and turn.ask_move(owner, Topic.LEND_CASH, replies, spot, self.faction).verb is Verb.NO
        ):
            return
        launder(turn, self.faction, spot, turn.ask_player(self.faction, Topic.LAUNDERED, list(starts)))
        operate(turn)
        finish(turn)

    def operate(self, turn: Turn) -> None:
        operate(turn, granted=True)

    def choose(self, turn: Turn, choice: "Choice") -> "Option":
        return turn.ask_player(self.faction, Topic.EVENT, choice.options, choice.prompt)

    def carrier(self, turn: Turn, space: Space, options: Sequence[Piece | None]) -> Piece | None:
        allowed = [piece for piece in options if not piece or may_give(turn, self.faction, piece.faction)]
        return turn.ask_player(
            self.faction, Topic.LOOSE_CASH, [p or Move(Verb.NOBODY) for p in allowed], space
        )

    def deposit_cash(self, turn: Turn) -> None:
        for space in SPACES:
            for carrier in turn.spaces[space].cash:
                if carrier.faction is self.faction:
                    uses = propaganda.deposits(turn, space, self.faction)
                    moves = [Move(_DEPOSITS[use]) for use in uses]
                    move = turn.ask_move(self.faction, Topic.DEPOSIT, moves, carrier, space)
                    propaganda.deposit(turn, space, carrier, uses[moves.index(move)])

    def win_support(self, turn: Turn) -> None:
        if self.faction is DR:
            self.operate(turn)
            return
        if self.faction is GOVT:
            name, price, bar, buy = Action.CIVIC_ACTION, CIVIC_COST, civic_bar, civic_action
        else:
            name, price, bar, buy = Action.AGITATION, AGITATE_COST, agitate_bar, agitate

        verb = Verb.CIVIC_ACTION if self.faction is GOVT else Verb.AGITATE

        def menu() -> list[Entry]:
            spaces = POPULATED if turn.resources[self.faction] >= price else ()
            return [DONE, *(at(verb, space, buy) for space in spaces if not bar(turn, space))]

        work_through(turn, self.faction, Topic.SUPPORT, menu, lambda: [name, price])

    def redeploy(self, turn: Turn, plan: Redeployment) -> None:
        govt.redeploy(turn, plan)
