"""The defenders' best choices, found by valuing every plan exactly."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain, combinations_with_replacement, groupby, product

from .combat import Choice, Combat, Plan
from .errors import Refused, quoted
from .stages import Force, Group, Stages
from .units import Measure, Unit, fold, unit_named


def read_choices(texts: Sequence[str], combat: Combat) -> dict[Unit, Choice]:
    """Choices that the player has made: `Che=escape`, or a bare `ambush` for all the rest that may."""
    made: dict[Unit | None, Choice] = {}
    faults: list[str] = []
    for text in map(str.strip, ",".join(texts).split(",") if texts else []):
        try:
            unit, choice = _choice(text, combat)
        except Refused as refusal:
            faults += refusal.faults
            continue
        if made.setdefault(unit, choice) is not choice:
            who = unit.name if unit else "a unit"
            faults.append(f"{who} can't both {made[unit]} and {choice}: each makes one choice (7.6)")
    if faults:
        raise Refused(*faults)
    general = made.get(None)
    rest = {unit: general for unit in combat.defenders if general and not combat.bar(unit, general)}
    return rest | {unit: choice for unit, choice in made.items() if unit}


def _choice(text: str, combat: Combat) -> tuple[Unit | None, Choice]:
    name, _, word = text.replace(":", "=").rpartition("=")
    if fold(word) not in list(Choice):
        raise Refused(f"can't read the choice {quoted(text)}: write UNIT={'|'.join(Choice)}")
    choice = Choice(fold(word))
    unit = unit_named(name, combat.defenders, "the defenders") if name else None
    bars = [combat.bar(each, choice) for each in ([unit] if unit else combat.defenders)]
    if all(bars):
        raise Refused(f"{unit.name + ' may not' if unit else 'no defender may'} {choice}: {bars[0]}")
    return unit, choice


class _Value:
    """What a plan leaves the defender on average: the worth of their own survivors less the enemy's."""

    def __init__(self, stages: Stages, worth: Callable[[Unit], int]) -> None:
        def worth_of(force: Force) -> Callable[[Group], int]:
            return cache(lambda group: sum(map(worth, force.members(group))))

        self._stages = stages
        self._ours, self._theirs = worth_of(stages.defenders), worth_of(stages.attackers)
        self.at_start = self._ours(stages.defenders.everyone) - self._theirs(stages.attackers.everyone)
        self._before_rounds = cache(self._rounds)
        self._before_escapes = cache(self._escapes)

    def __call__(self, plan: Plan) -> Fraction:
        runners = self._stages.runners(plan)
        total = sum(ways * self._before_escapes(runners, left) for left, ways in self._stages.ambushes(plan))
        return Fraction(total, self._stages.total)

    def _escapes(self, runners: Group, attackers: Group) -> int:
        rounds = self._stages.combat.rounds
        safe = fighting = 0
        for escaped, present, ways in self._stages.escapes(runners, attackers):
            safe += ways * self._ours(escaped)
            fighting += ways * self._before_rounds(rounds, attackers, present)
        return safe * self._stages.rounds_total + fighting

    def _rounds(self, rounds: int, attackers: Group, defenders: Group) -> int:
        if not rounds:
            return self._ours(defenders) - self._theirs(attackers)
        attackers_left, defenders_left = self._stages.round(attackers, defenders)
        later = self._before_rounds
        return sum(
            ways * sum([share * later(rounds - 1, attacking, left) for left, share in defenders_left])
            for attacking, ways in attackers_left
        )


class Adviser:
    """Ranks plans by the survival of `protect` if given, then by the exchange in `aim`, then in the other
    measure. The exchange is the attackers' expected losses less the defenders'.

    The defenders make every choice. So if `protect` is an attacker, they do their best to remove it.
    """

    def __init__(self, combat: Combat, aim: Measure = Measure.UNITS, protect: Unit | None = None) -> None:
        self.combat = combat
        self.aim = aim
        self.protect = protect
        stages = Stages(combat)
        self._levels = [_Value(stages, aim.of), _Value(stages, aim.other.of)]
        if protect:
            self._levels.insert(0, _Value(stages, lambda unit: int(unit == protect)))

    def score(self, plan: Plan) -> Fraction:
        """The chance that the protected unit survives, or else the exchange."""
        value = self._levels[0]
        return abs(value(plan)) if self.protect else value(plan) - value.at_start

    def alternatives(self, plan: Plan) -> dict[Unit, dict[Choice, Fraction]]:
        """The score of each choice of each unit, while the others keep to the plan."""
        return {
            unit: {
                choice: self.score((*plan[:index], choice, *plan[index + 1 :]))
                for choice in self.combat.choices(unit)
            }
            for index, unit in enumerate(self.combat.defenders)
        }

    def best(self, made: Mapping[Unit, Choice]) -> list[Plan]:
        """Every best plan that keeps the choices already `made`. Those that stand most come first."""
        plans = list(self._plans(made))
        for value in self._levels:
            if len(plans) > 1:
                values = [value(plan) for plan in plans]
                top = max(values)
                plans = [plan for plan, worth in zip(plans, values, strict=True) if worth == top]
        return sorted(plans, key=lambda plan: -plan.count(Choice.STAND))

    def _plans(self, made: Mapping[Unit, Choice]) -> Iterator[Plan]:
        """Every plan, but for those that only swap the choices of like units listed side by side."""

        def likeness(unit: Unit) -> object:
            special = unit.named or unit in made or unit == self.protect
            return unit if special else (unit.kind, unit.factor)

        runs = [list(units) for _, units in groupby(self.combat.defenders, likeness)]
        options = [[made[run[0]]] if run[0] in made else self.combat.choices(run[0]) for run in runs]
        for parts in product(*map(combinations_with_replacement, options, map(len, runs))):
            yield tuple(chain(*parts))
