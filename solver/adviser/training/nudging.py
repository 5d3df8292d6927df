"""Random changes to a practice game: to its board, and to what the pupil is after.

A pupil learns only from boards that it reaches, and would never find a plan that takes three turns to pay,
such as a Base in Havana. A nudge shows it such a board, one change apart from all else.
A whim leads it there.
"""

import random
from collections.abc import Callable

from ....graph.spaces import POPULATED, SPACES
from ....model.pieces import BASE, FACTIONS, GOVT, SYNDICATE, UNITS, Faction
from ....model.position import Position
from ....model.supply import spots, take_off
from ....model.trials import Defaults
from ....model.turn import Turn
from ...deciding.seating import new_turn
from ..facts import Clock
from ..network import Network
from ..prospects import Prospects

_WHIM_ENDS = 50  # the card by which it has faded


class Whim(Prospects):
    """Overrates a foothold in one space, more often a populous one."""

    def __init__(self, network: Network, faction: Faction, clock: Clock, rng: random.Random) -> None:
        super().__init__(network, faction, clock)
        (self.space,) = rng.choices(POPULATED, [space.pop**2 for space in POPULATED])
        self.pull = rng.uniform(0.05, 0.25)

    def _at(self, table: Position) -> Callable[[Turn | Position], float]:
        judge, faction = super()._at(table), self.faction
        pull = self.pull * min(1, max(0, (_WHIM_ENDS - len(table.played_cards)) / 8))

        def swayed(board: Turn | Position) -> float:
            stack = board.spaces[self.space]
            hold = min(3, stack.units(faction)) / 4 + bool(stack[BASE[faction]])
            return judge(board) + pull * (hold + min(3, stack.lead(faction)) / 8)

        return swayed


def nudged(position: Position, faction: Faction, rng: random.Random) -> Position:
    turn = new_turn(position, Defaults(), "hybrid")
    (space,) = rng.choices(POPULATED, [space.pop for space in POPULATED])
    kind = rng.random()
    if kind < 0.3 and turn.room(space, base := BASE[faction]):
        if not turn.available(base.pool):
            take_off(turn, rng.choice(spots(turn, base.pool)))
        turn.place(space, base)
    if kind < 0.65:
        for _ in range(rng.randint(1, 8 if faction is GOVT else 4)):
            units = [
                (s, unit) for s in SPACES for unit in UNITS[faction] for _ in range(turn.spaces[s].of(unit))
            ]
            if units := [(origin, unit) for origin, unit in units if origin is not space]:
                origin, unit = rng.choice(units)
                turn.move(origin, space, unit)
    elif kind < 0.8:
        turn.gain(faction, rng.randint(-3, 6) * (3 if faction in (GOVT, SYNDICATE) else 1))
    elif kind < 0.9:
        turn.shift(space, rng.choice((-2, 2)))
    elif pieces := spots(turn, BASE[rng.choice(FACTIONS)].pool):
        take_off(turn, rng.choice(pieces))
    return turn.position()
