"""An Operation in a ledger: its spaces, their price, and what it has done in earlier phases (3.1)."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.errors import Ban, ban
from ....model.operation import Operation
from ....model.operations.selecting import cost
from ....model.operations.terror import pact_bar
from ....model.pieces import FACTIONS, GOVT, LEVELS, STACKING, TRACK_MAX, Piece, Pool
from ....model.stack import EMPTY, Stack
from ....model.turn import Turn
from .ledger import ODD, SUPPORT, Amount, Flag, Ledger, nothing

Rule = Callable[[Turn, Space], Any]
PACT = Card.PACT_OF_CARACAS


class Draft:
    def __init__(self, ledger: Ledger, op: Operation) -> None:
        self.ledger, self.op, self.faction = ledger, op, op.faction
        self.spaces = [space for space in SPACES if op.only is None or space in op.only]
        self.chosen: dict[Space, Amount] = dict.fromkeys(SPACES, 0)
        self.spent: Amount = 0
        self.arrived: dict[tuple[Space, Piece], Amount] = defaultdict(int)
        self.uses: dict[Hashable, Amount] = defaultdict(int)
        self.ways: list[Flag] = []  # one for each way to take its Special Activity
        self.by_special: list[list[Amount]] = []  # what its Special Activity adds to each cell
        self.with_terror: dict[tuple[Action, Space], Flag] = {}  # a Kidnap or Assassinate, and its space

    # The rules are the model's. One that turns on a space's level or Bases is put to it for every value.

    def trial(self, stack: Stack = EMPTY, *, pact: bool = False) -> Turn:
        """The Operation about to begin, with `stack` in every space, and nothing short."""
        trial = self.ledger.turn.fork()
        trial.op = self.op
        trial.spaces, trial.resources = [stack] * len(SPACES), [TRACK_MAX] * len(FACTIONS)
        trial.out_of_reach = (0,) * len(Pool)
        trial.capabilities = trial.capabilities | {PACT} if pact else trial.capabilities - {PACT}
        return trial

    def _answers(self, rule: Rule, space: Space, cell: int, given: Stack, pact: bool) -> dict[int, Any]:
        values = sorted(LEVELS) if cell == SUPPORT else range(STACKING + 2)  # Sinatra's Casino may be a third
        stacks = {value: given._replace(**{Stack._fields[cell]: value}) for value in values}
        return {value: rule(self.trial(stack, pact=pact), space) for value, stack in stacks.items()}

    def ask(self, rule: Rule, space: Space, cell: int, given: Stack = EMPTY) -> Amount:
        """What a rule gives for a space, as it holds what is `given` and its own `cell`."""
        return self.ledger.table(self.ledger.at(space, cell), self._answers(rule, space, cell, given, False))

    def obey(
        self, bar: Rule, space: Space, cell: int, *when: Flag, given: Stack = EMPTY, pact: bool = False
    ) -> None:
        """Keep to a `..._bar` function, `when` some flags are set."""
        bans = self._answers(bar, space, cell, given, pact)
        if first := next(filter(None, bans.values()), None):
            barred = {value: int(bool(answer)) for value, answer in bans.items()}
            why = ban(f"{first.grounds}, which rules out {space}", *first.rules)
            self.ledger.need(self.ledger.table(self.ledger.at(space, cell), barred) == 0, *when, why=why)

    def shift(self, act: Rule, space: Space, on: Flag, given: Stack, why: Ban, during: Action) -> None:
        """Change a flagged space's level as an action does, `during` an Operation that it goes with."""

        def levels(trial: Turn, space: Space) -> int:
            before = trial.spaces[space].support
            trial.op = Operation(self.faction, during)
            act(trial, space)
            return trial.spaces[space].support - before

        ledger = self.ledger
        change = ledger.count(4, -4)
        ledger.need(change == self.ask(levels, space, SUPPORT, given), on, why=why)
        ledger.need(change == 0, ~on)
        ledger.add(space, SUPPORT, change)
        self.obey(partial(pact_bar, faction=self.faction), space, SUPPORT, on, ledger.pact, pact=True)

    def price(self, space: Space) -> int:
        return cost(self.trial(), space)

    def pay(self, amount: Amount) -> None:
        if not nothing(amount):
            self.spent += amount
            self.ledger.pay(amount)

    def once(self, key: Hashable, why: Ban | None = None) -> Flag:
        """A flag for something that the whole Operation does at most once."""
        flag = self.ledger.flag()
        self.uses[key] += flag
        self.ledger.need(self.uses[key] <= 1, why=why)
        return flag

    def way(self) -> Flag:
        """A flag for one way to take the Special Activity."""
        self.ways.append(flag := self.ledger.flag())
        return flag

    def sites(self, spaces: Iterable[Space]) -> dict[Space, Flag]:
        return {space: self.way() for space in spaces}

    def resolve(self, space: Space) -> Flag:
        """A flag for a space's one effect. An Insurgent pays for it now; Govt paid at the start."""
        flag = self.once(space, ban(f"{space} can be selected only once in a {self.op.name}", "3.1"))
        if self.faction is not GOVT:
            self.chosen[space] += flag
            self.pay(self.price(space) * flag)
        else:
            self.ledger.prices.append(ODD * flag)
        return flag

    def leave(self, space: Space, pieces: tuple[Piece, ...], count: Amount) -> None:
        """Only pieces that have not moved yet may leave."""
        ledger = self.ledger
        arrived = sum(self.arrived[space, piece] for piece in pieces)
        if not nothing(count):
            when = () if nothing(arrived) else (ledger.some(count),)
            name = self.op.name
            why = ban(f"no piece may move twice in a {name}, as it would through {space}", name.rule)
            ledger.need(count <= ledger.at(space, *pieces) - arrived, *when, why=why)

    def close(self, *, may_decline: bool = False) -> None:
        ledger, op = self.ledger, self.op
        count = sum(self.chosen.values())
        ledger.need(count <= op.most, why=ban("a Limited Operation is in one space only", "2.3.5"))
        if op.name != Action.GARRISON and not may_decline:
            ledger.need(count >= 1)
        for (name, space), flag in self.with_terror.items():
            why = ban(f"that Special Activity needs Terror in {space} too", name.rule)
            ledger.need(self.chosen[space] >= 1, flag, why=why)
        ledger.prices.append(ODD * count)
