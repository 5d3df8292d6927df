"""A player's seat: every legal turn, and nothing else, as questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ...graph.spaces import POPULATED, SPACES, Space
from .. import propaganda, sequence
from ..actions import Action
from ..gifts import may_give
from ..launder import launder, launderers
from ..operation import OPERATIONS
from ..operations.selecting import begin, finish
from ..operations.train import CIVIC_COST, civic_action, civic_bar
from ..pieces import DR, GOVT, Faction, Piece
from ..redeploy import Redeployment
from ..trials import tried
from ..turn import Turn
from . import govt
from .extras import OTHER, other
from .menu import DONE, Entry, offer
from .operating import can_operate, operate

if TYPE_CHECKING:
    from ..events.choices import Choice, Option


@dataclass(frozen=True)
class PlayerSeat:
    faction: Faction

    def take_turn(self, turn: Turn) -> None:
        def step() -> bool:
            # Gifts and removals are for a Faction that executes something, so they rule out a Pass.
            untouched = tuple(turn.resources) == turn.start.resources and all(
                now[:-1] == then[:-1] for now, then in zip(turn.spaces, turn.start.spaces, strict=True)
            )
            entries = [Entry(Action.PASS, partial(sequence.pass_turn, faction=self.faction))] * untouched
            entries += self._actions(turn)
            entries.append(Entry(OTHER, partial(other, faction=self.faction, check=self._can_act)))
            offer(turn, self.faction, f"What does {self.faction} do?", entries)
            return turn.deed is None

        turn.repeat(step)

    def _can_act(self, turn: Turn) -> bool:
        return any(self._actions(turn))

    def _actions(self, turn: Turn) -> Iterator[Entry]:
        card, allowed = turn.start.card, sequence.allowance(turn.start)
        if card and allowed.event:
            for side in card.sides:
                label = f"Event, {side}" if len(card.sides) > 1 else Action.EVENT
                yield Entry(label, partial(sequence.play_event, faction=self.faction, side=side))
        most = 1 if allowed.limited else len(SPACES)
        for name, start in self._operations(turn, OPERATIONS[self.faction], most=most):
            yield Entry(f"Limited {name}" if allowed.limited else name, partial(self._operate, start=start))

    def _operations(
        self, turn: Turn, names: Sequence[str], **limits: object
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
        starts = dict(self._operations(turn, names, free=True, most=1)) if markers else {}
        if not starts:
            return
        prompt = "Launder: remove a Cash marker for a free Limited Operation?"
        spot = turn.choose(self.faction, prompt, [None, *markers], lambda s: f"Cash on {s}" if s else "No")
        if not spot:
            return
        owner = spot.piece.faction
        plea = f"Remove the Cash on {spot} for {self.faction} to Launder?"
        if owner is not self.faction and turn.choose(owner, plea, ("No", "Yes")) == "No":
            return
        launder(
            turn, self.faction, spot, turn.choose(self.faction, "Launder for which Operation?", list(starts))
        )
        operate(turn)
        finish(turn)

    def operate(self, turn: Turn) -> None:
        operate(turn, granted=True)

    def choose(self, turn: Turn, choice: "Choice") -> "Option":
        return turn.choose(self.faction, choice.prompt, choice.options)

    def carrier(self, turn: Turn, space: Space, options: Sequence[Piece | None]) -> Piece | None:
        allowed = [piece for piece in options if not piece or may_give(turn, self.faction, piece.faction)]
        prompt = f"A Cash marker is loose in {space}. Who carries it?"
        return turn.choose(self.faction, prompt, allowed, lambda piece: str(piece or "Nobody"))

    def deposit_cash(self, turn: Turn) -> None:
        for space in SPACES:
            for carrier in turn.spaces[space].cash:
                if carrier.faction is self.faction:
                    uses = propaganda.deposits(turn, space, self.faction)
                    use = turn.choose(self.faction, f"What does the Cash on {carrier} in {space} buy?", uses)
                    propaganda.deposit(turn, space, carrier, use)

    def win_support(self, turn: Turn) -> None:
        if self.faction is DR:
            self.operate(turn)
            return
        if self.faction is GOVT:
            name, price, bar, buy = Action.CIVIC_ACTION, CIVIC_COST, civic_bar, civic_action
        else:
            name, price, bar, buy = Action.AGITATION, 1, propaganda.agitate_bar, propaganda.agitate

        def step() -> bool:
            entries = [
                Entry(f"{name} in {space}", partial(buy, space=space), space)
                for space in POPULATED
                if turn.resources[self.faction] >= price and not bar(turn, space)
            ]
            prompt = f"{name}: pay {price} to lift a Terror marker or shift a level?"
            return offer(turn, self.faction, prompt, [Entry(DONE), *entries])

        turn.repeat(step)

    def redeploy(self, turn: Turn, plan: Redeployment) -> None:
        govt.redeploy(turn, plan)
