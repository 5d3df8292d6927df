"""Every way that each stage of a combat can go: ambushes, escapes, a round of fire.

A group of units is a bit mask over its side, and chances are whole numbers of ways out of a total that
is fixed for the stage. That is exact, and many times quicker than adding fractions.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from .combat import Choice, Combat, HitOrder, Plan
from .dice import FACES, Check, ways_to_pass
from .rulings import FAILED_ESCAPE
from .units import Unit

Group = int
Survivors = list[tuple[Group, int]]


class Force:
    """One side's units, as groups."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.size = len(units)
        self.everyone: Group = (1 << self.size) - 1
        self._bits = {unit: 1 << index for index, unit in enumerate(units)}
        self.members = cache(self._members)
        self._thinned = cache(self._after_each_hit)

    def group(self, units: Iterable[Unit]) -> Group:
        return sum(self._bits[unit] for unit in units)

    def _members(self, group: Group) -> tuple[Unit, ...]:
        return tuple(unit for unit, bit in self._bits.items() if group & bit)

    def _after_each_hit(self, group: Group, order: HitOrder) -> list[Group]:
        queue = order.sorted(self.members(group))
        return [self.group(queue[hits:]) for hits in range(len(queue) + 1)]

    def faces(self, group: Group, check: Callable[[Unit], Check]) -> tuple[int, ...]:
        return tuple(check(unit).faces for unit in self.members(group))

    def survivors(self, group: Group, order: HitOrder, hits: Sequence[int], total: int) -> Survivors:
        """Who is left and in how many ways out of `total`, given the ways of 0, 1, 2... hits."""
        left = self._thinned(group, order)
        most = len(left) - 1
        scale = total // sum(hits)
        capped = [*hits[:most], sum(hits[most:])]
        return [(rest, ways * scale) for rest, ways in zip(left, capped, strict=False) if ways]


class Stages:
    def __init__(self, combat: Combat) -> None:
        self.combat = combat
        self.attackers = Force(combat.attackers)
        self.defenders = Force(combat.defenders)
        self._ambush_total = FACES ** (2 * self.defenders.size)
        self._volley_total = FACES**self.attackers.size
        self._return_total = FACES**self.defenders.size
        self._escape_total = (FACES * self._volley_total) ** self.defenders.size
        self.rounds_total = (self._volley_total * self._return_total) ** combat.rounds
        self.total = self._ambush_total * self._escape_total * self.rounds_total
        self._attack = cache(lambda group: ways_to_pass(self.attackers.faces(group, combat.attack)))
        self._defence = cache(lambda group: ways_to_pass(self.defenders.faces(group, combat.defence)))
        self._free_shots = cache(lambda group: self.attackers.faces(group, combat.free_shot))
        self._ambush = {
            unit: combat.ambush(unit).faces * combat.ambush_shot(unit).faces for unit in combat.defenders
        }
        self.round = cache(self._round)

    def runners(self, plan: Plan) -> Group:
        return self.defenders.group(self.combat.choosing(Choice.ESCAPE, plan))

    def ambushes(self, plan: Plan) -> Survivors:
        """7.5: the attackers left once each ambusher has rolled to set its ambush and then to hit."""
        each = tuple(self._ambush[unit] for unit in self.combat.choosing(Choice.AMBUSH, plan))
        hits = ways_to_pass(each, FACES**2)
        return self.attackers.survivors(
            self.attackers.everyone, self.combat.ambush_target, hits, self._ambush_total
        )

    def escapes(self, runners: Group, attackers: Group) -> Iterable[tuple[Group, Group, int]]:
        """7.6: who gets away, who is still there to fight after the free shots, and in how many ways."""
        if not attackers:
            return [(0, self.defenders.everyone, self._escape_total)]
        if self.combat.readings[FAILED_ESCAPE] == "at-runner":
            return self._runs(runners, missed=ways_to_pass(self._free_shots(attackers))[0], shots=attackers)
        return self._runs_then_volleys(runners, attackers)

    def _runs(self, runners: Group, missed: int = 1, shots: Group = 0) -> list[tuple[Group, Group, int]]:
        """Each runner gets away, or is shot at by `shots`, who all miss in `missed` ways."""
        volley = FACES ** shots.bit_count()
        away = self.combat.escape.faces
        gets_away, falls, stays = away * volley, (FACES - away) * (volley - missed), (FACES - away) * missed
        scale = self._escape_total // (FACES * volley) ** runners.bit_count()
        runs = [(0, self.defenders.everyone, scale)]
        for unit in self.defenders.members(runners):
            bit = self.defenders.group([unit])
            fates = [fate for fate in ((bit, bit, gets_away), (0, bit, falls), (0, 0, stays)) if fate[2]]
            runs = [
                (escaped | out, present ^ gone, ways * share)
                for escaped, present, ways in runs
                for out, gone, share in fates
            ]
        return runs

    def _runs_then_volleys(self, runners: Group, attackers: Group) -> Iterator[tuple[Group, Group, int]]:
        for escaped, present, ways in self._runs(runners):
            volleys = (runners ^ escaped).bit_count()
            if self.combat.readings[FAILED_ESCAPE] == "one-volley":
                volleys = min(volleys, 1)
            hits = ways_to_pass(self._free_shots(attackers) * volleys)
            for left, share in self.defenders.survivors(present, self.combat.hit_first, hits, ways):
                yield escaped, left, share

    def _round(self, attackers: Group, defenders: Group) -> tuple[Survivors, Survivors]:
        """Each side's survivors of a round. Fire is simultaneous, so the two are independent."""
        order = self.combat.hit_first
        return (
            self.attackers.survivors(attackers, order, self._defence(defenders), self._return_total),
            self.defenders.survivors(defenders, order, self._attack(attackers), self._volley_total),
        )
