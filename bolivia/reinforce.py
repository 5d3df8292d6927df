"""Reinforcements: the guerrillas' (7.1) and the Special Forces' (7.2)."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from .dice import Check, Dice
from .errors import Refused

MAX_TURNS = 50
REGIMENT = 3


@dataclass(frozen=True)
class Recruiting:
    """The guerrillas' next `turns` turns. The base game's roll brings one unit on `success` or less."""

    got_one_last_turn: bool
    success: int | None = None
    turns: int = 1

    def _roll(self) -> Check:
        if self.success is None:
            raise Refused(
                "a turn after one with a new unit uses the base game's roll (7.1): "
                "give its success number, the highest die that brings a unit"
            )
        return Check(self.success)

    def chance(self, after_unit: bool) -> Fraction:
        """7.1: a turn that follows one without a unit brings one for free."""
        return self._roll().chance if after_unit else Fraction(1)

    def odds(self) -> dict[int, Fraction]:
        """The chance of each total of new units."""
        states = {(0, self.got_one_last_turn): Fraction(1)}
        for _ in range(self.turns):
            following: dict[tuple[int, bool], Fraction] = defaultdict(Fraction)
            for (units, after_unit), reached in states.items():
                chance = self.chance(after_unit)
                following[units + 1, True] += reached * chance
                following[units, False] += reached * (1 - chance)
            states = {state: reached for state, reached in following.items() if reached}
        totals: dict[int, Fraction] = defaultdict(Fraction)
        for (units, _), reached in sorted(states.items()):
            totals[units] += reached
        return dict(totals)

    def resolve(self, dice: Dice) -> list[bool]:
        """Whether each turn brings a unit."""
        arrivals = [self.got_one_last_turn]
        for turn in range(1, self.turns + 1):
            if arrivals[-1]:
                arrivals.append(dice.passes(f"Turn {turn}, reinforcement (7.1)", self._roll()))
            else:
                dice.log.append(f"Turn {turn}: a free unit, after a turn with none (7.1)")
                arrivals.append(True)
        return arrivals[1:]


@dataclass(frozen=True)
class Arrivals:
    """Special Forces `waiting` to come in at so many TCG `sites`."""

    sites: int
    waiting: int

    @property
    def limit(self) -> int:
        """7.2: one regiment a site each turn."""
        return REGIMENT * self.sites

    @property
    def entering(self) -> int:
        return min(self.waiting, self.limit)

    @property
    def turns(self) -> int | None:
        """How long until all are in, or None if there is nowhere to come in."""
        if not self.sites:
            return None if self.waiting else 0
        return -(-self.waiting // self.limit)
