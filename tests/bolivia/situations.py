"""Short ways to state a situation, and a brute force that follows every die."""

from collections import defaultdict
from fractions import Fraction

from cubalibre.bolivia.advice import read_choices
from cubalibre.bolivia.combat import Choice, Combat
from cubalibre.bolivia.dice import Dice
from cubalibre.bolivia.rulings import Readings
from cubalibre.bolivia.units import Side, read_units


def bolivians(text):
    return read_units([text], Side.BOLIVIANS)


def guerrillas(text):
    return read_units([text], Side.GUERRILLAS)


def bolivians_attack(attackers, defenders, *rulings, **options):
    return Combat(bolivians(attackers), guerrillas(defenders), readings=Readings(rulings), **options)


def guerrillas_attack(attackers, defenders, *rulings, **options):
    return Combat(guerrillas(attackers), bolivians(defenders), readings=Readings(rulings), **options)


def plan_of(combat, *choices):
    made = read_choices(choices, combat)
    return tuple(made.get(unit, Choice.STAND) for unit in combat.defenders)


class _Scripted(Dice):
    """Passes or fails as scripted. Past the script it takes one way and notes the other for later."""

    def __init__(self, script, pending):
        super().__init__()
        self.script, self.pending = script, pending
        self.taken, self.ways = [], 1

    def passes(self, purpose, check):
        good = sum(die + check.modifier <= check.needed for die in range(1, 7))
        if len(self.taken) < len(self.script):
            passed = self.script[len(self.taken)]
        else:
            passed = good > 0
            if 0 < good < 6:
                self.pending.append([*self.taken, False])
        self.taken.append(passed)
        self.ways *= good if passed else 6 - good
        return passed


def every_roll(play):
    """The chance of each result of `play(dice)`."""
    chances = defaultdict(Fraction)
    pending = [[]]
    while pending:
        dice = _Scripted(pending.pop(), pending)
        result = play(dice)
        chances[result] += Fraction(dice.ways, 6 ** len(dice.taken))
    return dict(chances)


def assert_near(counts, odds):
    """Each result came up within four standard deviations of its exact odds."""
    trials = counts.total()
    assert set(counts) <= set(odds)
    for result, chance in odds.items():
        assert abs(counts[result] - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5 + 1
