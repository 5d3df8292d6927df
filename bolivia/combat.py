"""A combat in one province: who may do what, and the number that each roll needs (7.4-7.6)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .dice import Check
from .errors import Refused
from .rulings import DEFAULTS, MOUNTAIN_AMBUSH, MOUNTAIN_ATTACK, Readings
from .units import Kind, Unit, fold

MAX_DEFENDERS = 8
MAX_ROUNDS = 10


class Choice(StrEnum):
    STAND = "stand"
    AMBUSH = "ambush"
    ESCAPE = "escape"


# One choice for each defender, in the order given. So a unit can't both ambush and escape (7.6).
Plan = tuple[Choice, ...]


class HitOrder(StrEnum):
    WEAKEST = "weakest"
    STRONGEST = "strongest"
    LISTED = "listed"

    def sorted(self, units: Sequence[Unit]) -> list[Unit]:
        """The units in the order that hits remove them. Among equals, one with a name goes last."""
        if self is HitOrder.LISTED:
            return list(units)
        sign = 1 if self is HitOrder.WEAKEST else -1
        return sorted(units, key=lambda unit: (sign * unit.factor, unit.named))


@dataclass(frozen=True)
class Result:
    """Who is removed and who gets away, each in the order given."""

    attackers_lost: tuple[Unit, ...]
    defenders_lost: tuple[Unit, ...]
    escaped: tuple[Unit, ...]


@dataclass(frozen=True)
class Combat:
    attackers: tuple[Unit, ...]
    defenders: tuple[Unit, ...]
    mountains: bool = False
    rounds: int = 1
    hit_first: HitOrder = HitOrder.WEAKEST
    ambush_target: HitOrder = HitOrder.STRONGEST
    readings: Readings = DEFAULTS

    def __post_init__(self) -> None:
        faults = []
        if not (self.attackers and self.defenders):
            faults.append("a combat needs at least one unit on each side")
        if len(self.defenders) > MAX_DEFENDERS:
            faults.append(f"{len(self.defenders)} defenders are past the limit of {MAX_DEFENDERS}")
        attacking = {fold(unit.name) for unit in self.attackers}
        faults += [
            f"both sides have a unit called {unit.name}: give each its own name"
            for unit in self.defenders
            if fold(unit.name) in attacking
        ]
        if faults:
            raise Refused(*faults)

    def bar(self, unit: Unit, choice: Choice) -> str | None:
        """Why this defender may not make this choice, if it may not."""
        if choice is Choice.ESCAPE and unit.kind is Kind.TCG:
            return "TCG units never escape (7.6)"
        if choice is Choice.AMBUSH and unit.kind is not Kind.GUERRILLA:
            return "only guerrillas ambush (7.5)"
        if choice is Choice.AMBUSH and all(enemy.kind is Kind.TCG for enemy in self.attackers):
            return "an ambush needs attacking Special Forces (7.5)"
        return None

    def choices(self, unit: Unit) -> list[Choice]:
        return [choice for choice in Choice if not self.bar(unit, choice)]

    def choosing(self, choice: Choice, plan: Plan) -> list[Unit]:
        return [unit for unit, chosen in zip(self.defenders, plan, strict=True) if chosen is choice]

    def _roll(self, unit: Unit, in_mountains: int) -> Check:
        return Check(unit.factor, in_mountains if self.mountains else 0)

    def attack(self, unit: Unit) -> Check:
        """7.4: +1 in the mountains, for the attackers only."""
        return self._roll(unit, +1)

    def defence(self, unit: Unit) -> Check:
        return self._roll(unit, -1 if self.readings[MOUNTAIN_AMBUSH] == "all-fire" else 0)

    def ambush(self, unit: Unit) -> Check:
        """7.5: the unit's own factor, with -1 in the mountains."""
        return self._roll(unit, -1)

    def ambush_shot(self, unit: Unit) -> Check:
        return self._roll(unit, 0 if self.readings[MOUNTAIN_AMBUSH] == "test" else -1)

    @property
    def escape(self) -> Check:
        """7.6: 1-2, or 1-3 in the mountains, with +1 for each attacker beyond the defenders' number."""
        return Check(3 if self.mountains else 2, max(len(self.attackers) - len(self.defenders), 0))

    def free_shot(self, unit: Unit) -> Check:
        """7.6: an attacker's shot after a failed escape."""
        return self._roll(unit, +1 if self.readings[MOUNTAIN_ATTACK] == "all-fire" else 0)
