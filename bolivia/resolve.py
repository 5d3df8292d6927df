"""A combat fought out die by die."""

from collections.abc import Callable, Sequence

from .combat import Choice, Combat, HitOrder, Plan, Result
from .dice import Check, Dice
from .rulings import FAILED_ESCAPE
from .units import Unit


def resolve(combat: Combat, plan: Plan, dice: Dice) -> Result:
    """Dice go to the ambushes, the escapes, the free shots, then each round, attackers first."""
    fight = _Fight(combat, dice)
    fight.ambush(combat.choosing(Choice.AMBUSH, plan))
    fight.escape(combat.choosing(Choice.ESCAPE, plan))
    for number in range(1, combat.rounds + 1):
        fight.round(number)
    return Result(
        tuple(unit for unit in combat.attackers if unit not in fight.attackers),
        tuple(unit for unit in combat.defenders if unit not in fight.defenders + fight.escaped),
        tuple(fight.escaped),
    )


class _Fight:
    def __init__(self, combat: Combat, dice: Dice) -> None:
        self.combat = combat
        self.dice = dice
        self.attackers = list(combat.attackers)
        self.defenders = list(combat.defenders)
        self.escaped: list[Unit] = []

    def ambush(self, ambushers: Sequence[Unit]) -> None:
        for unit in ambushers:
            if self.attackers and self.dice.passes(f"{unit} tries to ambush (7.5)", self.combat.ambush(unit)):
                hits = self._fire([unit], "takes a free shot (7.5)", self.combat.ambush_shot)
                self._remove(self.attackers, hits, self.combat.ambush_target)

    def escape(self, runners: Sequence[Unit]) -> None:
        if not self.attackers:
            return
        caught = []
        for unit in runners:
            if self.dice.passes(f"{unit} tries to escape (7.6)", self.combat.escape):
                self.defenders.remove(unit)
                self.escaped.append(unit)
            else:
                caught.append(unit)
        reading = self.combat.readings[FAILED_ESCAPE]
        for unit in caught[:1] if reading == "one-volley" else caught:
            if reading == "at-runner":
                if self._fire(self.attackers, f"takes a free shot at {unit} (7.6)", self.combat.free_shot):
                    self._lose(self.defenders, unit)
            elif self.defenders:
                hits = self._fire(self.attackers, "takes a free shot (7.6)", self.combat.free_shot)
                self._remove(self.defenders, hits, self.combat.hit_first)

    def round(self, number: int) -> None:
        if self.attackers and self.defenders:
            on_defenders = self._fire(self.attackers, f"fires in round {number}", self.combat.attack)
            on_attackers = self._fire(self.defenders, f"fires in round {number}", self.combat.defence)
            self._remove(self.defenders, on_defenders, self.combat.hit_first)
            self._remove(self.attackers, on_attackers, self.combat.hit_first)

    def _fire(self, units: Sequence[Unit], action: str, check: Callable[[Unit], Check]) -> int:
        return sum(self.dice.passes(f"{unit} {action}", check(unit)) for unit in units)

    def _remove(self, side: list[Unit], hits: int, order: HitOrder) -> None:
        for unit in order.sorted(side)[:hits]:
            self._lose(side, unit)

    def _lose(self, side: list[Unit], unit: Unit) -> None:
        side.remove(unit)
        self.dice.log.append(f"{unit} is removed")
