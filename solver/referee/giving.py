"""A turn in which the players also give and shift, wherever that could lead to a recorded board."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

from ...graph.spaces import SPACES, Space
from ...model.actions import Action
from ...model.gifts import gift_bar, give_resources, pass_cash, takers
from ...model.log import Heading
from ...model.operation import Operation
from ...model.pieces import FACTIONS, TRACK_MAX, Faction, Piece
from ...model.position import Position
from ...model.questions import Answerer
from ...model.turn import State, Turn

AS_IT_IS = "no change"
_GOES = "a piece that goes"


class GivingTurn(Turn):
    """Cash can shift at any time (4.5.2), but when it does matters only before a bot looks at it, or
    pieces leave its space. Resources (1.5.1) likewise matter only before a bot spends, or a track ends.
    So those are the moments at which this asks, and `settle_up` makes what is left to be made.
    """

    target: Position
    executors: frozenset[Faction] = frozenset()  # of an Operation or an Event, so far
    heeding = True  # False in a copy that a bot only looks at, and within a gift

    def state(self) -> State:
        return (*super().state(), self.executors)

    def restore(self, state: State) -> None:
        super().restore(state[:-1])
        self.executors = state[-1]

    def fork(self, answerer: Answerer | None = None) -> Turn:
        copy: Any = super().fork(answerer)
        copy.heeding = self.heeding and answerer is not None
        return copy

    def announce(self, name: Action | Heading, space: Space | None = None, *about: object) -> None:
        super().announce(name, space, *about)
        if self.op.name and space:
            self.executors |= {self.op.faction}
        if name is Action.KIDNAP and space and self.op.faction not in self.players:
            self.offer_cash([space])

    # Cash

    def _players_cash(self, space: Space) -> list[Piece]:
        return [carrier for carrier in self.spaces[space].cash if carrier.faction in self.players]

    def _ask(self, carrier: Piece, space: Space, options: Sequence[Any]) -> Any:
        prompt = f"Who takes the Cash from the {carrier} in {space}?"
        return self.choose(carrier.faction, prompt, [AS_IT_IS, *options]) if self.heeding else AS_IT_IS

    def offer_cash(self, spaces: Sequence[Space] = SPACES) -> None:
        """Let the players give Cash away, before a bot decides something by who holds it."""

        def give() -> None:
            for space in spaces:
                for carrier in self._players_cash(space):
                    others = [
                        p for p in takers(self, space, carrier.faction) if p.faction is not carrier.faction
                    ]
                    if (to := self._ask(carrier, space, others)) != AS_IT_IS:
                        pass_cash(self, space, carrier, to)

        self.stage(give)

    def move(self, origin: Space, destination: Space, piece: Piece, count: int = 1, **how: Any) -> None:
        stack = self.spaces[origin]
        held = stack.cash.count(piece)
        going = held if count == stack[piece] else min(how.get("cash", 0), held)
        unasked = going
        for carrier in self._players_cash(origin) if count else ():
            there = takers(self, origin, carrier.faction)
            goes = carrier is piece and unasked > 0
            unasked -= goes
            stayers = [other for other in there if other is not piece or stack.of(piece) > count]
            # A marker that its owner can keep here can still be given later.
            keepers = [other for other in stayers if other.faction is carrier.faction][:1] or stayers
            to = self._ask(carrier, origin, keepers if goes else [_GOES] * (piece in there))
            if to != AS_IT_IS:
                pass_cash(self, origin, carrier, piece if to == _GOES else to)
                going += 1 if to == _GOES else -1
        super().move(origin, destination, piece, count, cash=going, arrives=how.get("arrives"))

    def loosened(self, space: Space, pieces: Sequence[Piece]) -> list[Piece]:
        loose, actor = [], self.actor
        for carrier in self.spaces[space].cash:
            falling = [piece for piece in takers(self, space, carrier.faction) if piece in pieces]
            if self.spaces[space][carrier] == pieces.count(carrier):
                loose.append(carrier)
            elif falling:
                if (to := self._ask(carrier, space, falling)) != AS_IT_IS:
                    pass_cash(self, space, carrier, to)
                    loose.append(to)
            elif carrier in pieces and actor and actor in self.players and self.heeding:
                prompt = f"Is a bot's Cash on the {carrier} removed in {space}?"
                loose += [carrier] * (self.choose(actor, prompt, [AS_IT_IS, "yes"]) != AS_IT_IS)
        return loose

    def _settle_cash(self, space: Space) -> None:
        held, wanted = self._players_cash(space), list(self.target.spaces[space].cash)
        for carrier in self.spaces[space].cash:
            if carrier.faction not in self.players and carrier in wanted:
                wanted.remove(carrier)
        for heirs in permutations(wanted) if len(wanted) == len(held) else ():
            pairs = list(zip(held, heirs, strict=True))
            if all(to in takers(self, space, carrier.faction) for carrier, to in pairs):
                for carrier, to in pairs:
                    pass_cash(self, space, carrier, to)
                return

    # Resources

    def _deals(self, executors: frozenset[Faction | None]) -> list[tuple[Faction, Faction]]:
        """Who may give to whom."""
        pairs = permutations(FACTIONS, 2)
        return [pair for pair in pairs if executors.intersection(pair) and not gift_bar(self, *pair)]

    def _spare(self, faction: Faction) -> int:
        return self.resources[faction] - self.target.resources[faction]

    def _give(self, giver: Faction, receiver: Faction, amount: int) -> None:
        if amount > 0:
            heeding, self.heeding = self.heeding, False
            give_resources(self, giver, receiver, amount)
            self.heeding = heeding

    def take_up(self, op: Operation) -> None:
        """A bot that has begun an Operation can spend what it is given."""
        super().take_up(op)
        if op.faction in self.players:  # who may always select a space to no effect (ruling empty-space)
            self.executors |= {op.faction}
        elif self.heeding and not op.free:
            givers = [giver for giver in sorted(self.players) if self._spare(giver) > 0]
            if givers:
                amounts = range(sum(map(self._spare, givers)) + 1)
                left = self.choose(
                    givers[0], f"Resources for {op.faction}", amounts, lambda n: str(n or AS_IT_IS)
                )
                for giver in givers:
                    self._give(giver, op.faction, amount := min(left, self._spare(giver)))
                    left -= amount

    def gain(self, faction: Faction, amount: int) -> int:
        """A gift just before an Event's gain or loss can change how much falls off the track."""

        def change(gift: int) -> int:
            now = self.resources[faction] + gift
            return max(-now, min(TRACK_MAX - now, amount))

        in_event = self.heeding and amount and self.deed and self.deed.action == "event"
        if in_event and sum(map(self._spare, FACTIONS)) + change(0):
            gifts: dict[object, tuple[Faction, Faction, int]] = {}
            for giver, receiver in self._deals(frozenset({self.faction})):
                for gift in range(1, min(self.resources[giver], TRACK_MAX - self.resources[receiver]) + 1):
                    changed = change(gift * ((receiver is faction) - (giver is faction)))
                    if changed != change(0):
                        gifts.setdefault((giver, receiver, changed), (giver, receiver, gift))
            options = [None, *gifts.values()]
            if made := self.choose(faction, "A gift first", options, _gift_words):
                self._give(*made)
        return super().gain(faction, amount)

    def _settle_resources(self) -> None:
        passed = self.deed is None or self.deed.action == "pass"
        deals = [] if passed else self._deals(self.executors | {self.faction})
        for giver, receiver in deals:
            self._give(giver, receiver, min(self._spare(giver), -self._spare(receiver)))
        for (giver, middle), (through, receiver) in permutations(deals, 2):
            if middle is through and (amount := min(self._spare(giver), -self._spare(receiver))) > 0:
                first = min(amount, self.resources[middle])  # so that its track has room
                self._give(middle, receiver, first)
                self._give(giver, middle, amount)
                self._give(middle, receiver, amount - first)
        for giver, receiver in deals:
            if self.target.resources[receiver] == TRACK_MAX:  # any excess is lost (1.8)
                self._give(giver, receiver, self._spare(giver))

    def settled(self, aspect: Callable[[Any], object]) -> None:
        """Gifts can still put Resources right, though after an Event's own changes they add none."""

        def after_gifts(board: Any) -> object:
            if board is not self.target:
                board = board.fork()
                board.resources = list(self.target.resources)
            return aspect(board)

        spare = sum(map(self._spare, FACTIONS))
        hope = self.faction is None or spare == 0 or (spare > 0 and TRACK_MAX in self.target.resources)
        super().settled(after_gifts if hope else aspect)

    def settle_up(self) -> None:
        """Make the last gifts and shifts, as far as they bring the board to the target."""
        self._settle_resources()
        for space in SPACES:
            if self.spaces[space].cash != self.target.spaces[space].cash:
                self._settle_cash(space)


def _gift_words(gift: tuple[Faction, Faction, int] | None) -> str:
    return "{} gives {} {}".format(*gift) if gift else AS_IT_IS
