"""The exact odds of a combat in which the defenders have made their choices."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar

from .combat import Combat, Plan, Result
from .stages import Force, Group, Stages
from .units import Measure, Unit

Key = TypeVar("Key", bound=Hashable)


class Toll(NamedTuple):
    """A result by numbers of units."""

    attackers_lost: int
    defenders_lost: int
    escaped: int


class Odds:
    """`lost` and `escaped` give each unit's chance of that fate."""

    def __init__(self, combat: Combat, plan: Plan) -> None:
        self._stages = stages = Stages(combat)
        attackers, defenders = stages.attackers, stages.defenders
        rounds = cache(self._rounds)
        self._ways: dict[tuple[Group, Group, Group], int] = defaultdict(int)
        for attacking, ambush_ways in stages.ambushes(plan):
            for escaped, present, escape_ways in stages.escapes(stages.runners(plan), attacking):
                reached = ambush_ways * escape_ways
                for (attackers_left, defenders_left), ways in rounds(attacking, present).items():
                    fallen = defenders.everyone ^ escaped ^ defenders_left
                    self._ways[attackers.everyone ^ attackers_left, fallen, escaped] += reached * ways
        self.lost = self._each(attackers, lambda lost, _, __: lost)
        self.lost |= self._each(defenders, lambda _, lost, __: lost)
        self.escaped = self._each(defenders, lambda _, __, escaped: escaped)

    def _rounds(self, attackers: Group, defenders: Group) -> dict[tuple[Group, Group], int]:
        states = {(attackers, defenders): 1}
        for _ in range(self._stages.combat.rounds):
            following: dict[tuple[Group, Group], int] = defaultdict(int)
            for state, reached in states.items():
                attackers_left, defenders_left = self._stages.round(*state)
                for attacking, ways in attackers_left:
                    for defending, other_ways in defenders_left:
                        following[attacking, defending] += reached * (ways * other_ways)
            states = following
        return states

    def _by(self, key: Callable[[Group, Group, Group], Key]) -> dict[Key, Fraction]:
        """The chance of each value of `key`, likeliest first."""
        ways: dict[Key, int] = defaultdict(int)
        for groups, count in self._ways.items():
            ways[key(*groups)] += count
        ranked = sorted(ways.items(), key=lambda item: -item[1])
        return {value: Fraction(count, self._stages.total) for value, count in ranked}

    def _each(self, force: Force, key: Callable[[Group, Group, Group], Group]) -> dict[Unit, Fraction]:
        chances = dict.fromkeys(force.members(force.everyone), Fraction())
        for group, chance in self._by(key).items():
            for unit in force.members(group):
                chances[unit] += chance
        return chances

    def tolls(self) -> dict[Toll, Fraction]:
        return self._by(lambda *groups: Toll(*(group.bit_count() for group in groups)))

    def results(self) -> dict[Result, Fraction]:
        attackers, defenders = self._stages.attackers.members, self._stages.defenders.members
        return self._by(lambda hit, lost, away: Result(attackers(hit), defenders(lost), defenders(away)))

    def losses(self, units: tuple[Unit, ...], measure: Measure) -> Fraction:
        """What these units lose on average."""
        return sum((measure.of(unit) * self.lost[unit] for unit in units), Fraction())
