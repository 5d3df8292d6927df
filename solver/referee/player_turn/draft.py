"""An Operation in a ledger: its spaces, their price, and what it has done in earlier phases (3.1)."""

from collections import defaultdict
from collections.abc import Hashable

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.operation import Operation
from ....model.operations.selecting import cost
from ....model.pieces import GOVT, Piece
from .ledger import ODD, Amount, Flag, Ledger, nothing


class Draft:
    def __init__(self, ledger: Ledger, op: Operation) -> None:
        self.ledger, self.op, self.faction = ledger, op, op.faction
        self.spaces = [space for space in SPACES if op.only is None or space in op.only]
        self.chosen: dict[Space, Amount] = dict.fromkeys(SPACES, 0)
        self.spent: Amount = 0
        self.arrived: dict[tuple[Space, Piece], Amount] = defaultdict(int)
        self.uses: dict[Hashable, Amount] = defaultdict(int)
        self.special_spaces: dict[Space, Flag] = {}  # where a Special Activity needs the Operation
        self._priced = ledger.turn.fork()
        self._priced.op = op

    def price(self, space: Space) -> int:
        return cost(self._priced, space)

    def pay(self, amount: Amount) -> None:
        if not nothing(amount):
            self.spent += amount
            self.ledger.pay(amount)

    def once(self, key: Hashable, why: str | None = None) -> Flag:
        """A flag for something that the whole Operation does at most once."""
        flag = self.ledger.flag()
        self.uses[key] += flag
        self.ledger.need(self.uses[key] <= 1, why=why)
        return flag

    def resolve(self, space: Space) -> Flag:
        """A flag for a space's one effect. An Insurgent pays for it now; Govt paid at the start."""
        flag = self.once(space, f"{space} can be selected only once in a {self.op.name} (3.1)")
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
            why = f"no piece may move twice in a {self.op.name}, as it would through {space} (3.2.3, 3.3.2)"
            ledger.need(count <= ledger.at(space, *pieces) - arrived, *when, why=why)

    def close(self, *, may_decline: bool = False) -> None:
        ledger, op = self.ledger, self.op
        count = sum(self.chosen.values())
        ledger.need(count <= op.most, why="a Limited Operation is in one space only (2.3.5)")
        if op.name != Action.GARRISON and not may_decline:
            ledger.need(count >= 1)
        for space, flag in self.special_spaces.items():
            why = f"that Special Activity needs Terror in {space} too (4.3.3, 4.4.3)"
            ledger.need(self.chosen[space] >= 1, flag, why=why)
        ledger.prices.append(ODD * count)
