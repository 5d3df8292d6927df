"""`cubalibre bolivia combat` (7.4-7.6)."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import click

from ...bolivia.advice import Adviser, read_choices
from ...bolivia.combat import MAX_DEFENDERS, MAX_ROUNDS, Choice, Combat, HitOrder, Plan, Result
from ...bolivia.dice import Dice
from ...bolivia.errors import Refused
from ...bolivia.odds import Odds
from ...bolivia.resolve import resolve
from ...bolivia.rulings import FAILED_ESCAPE, MOUNTAIN_AMBUSH, MOUNTAIN_ATTACK, Readings
from ...bolivia.units import MAX_UNITS, Measure, Side, Unit, fold, unit_named
from .bolivia_options import UNITS_HELP, answers, read_sides, ruling_option, units_option, word_option
from .bolivia_report import (
    TIES_SHOWN,
    Report,
    average,
    check_data,
    counted,
    faces,
    likelihood,
    listed,
    names,
    percent,
    unit_data,
)

_CHE = "che"
_RESULTS_SHOWN = 12
_RULINGS = (FAILED_ESCAPE, MOUNTAIN_ATTACK, MOUNTAIN_AMBUSH)


@click.command(epilog=f"{UNITS_HELP}\n\nThe limit is {MAX_UNITS} attackers and {MAX_DEFENDERS} defenders.")
@units_option(Side.BOLIVIANS, "The Special Forces and TCG units that fight.")
@units_option(Side.GUERRILLAS, "The guerrillas that fight.")
@word_option("--attacker", Side.BOLIVIANS, list(Side), "Who attacks.")
@click.option("--mountains", is_flag=True, help="The province has mountains; otherwise it is clear.")
@word_option(
    "--aim",
    Measure.UNITS,
    [*Measure, _CHE],
    "Seek the best exchange (enemy losses less own) in units or in combat factors; or first Che, "
    "whom the Bolivians want removed.",
)
@click.option(
    "--protect",
    metavar="UNIT",
    help="Put this unit's survival before the exchange. Its enemies then hunt it.",
)
@click.option(
    "--choose",
    metavar="[UNIT=]CHOICE",
    multiple=True,
    help="Fix a defender's choice: stand, ambush or escape. With no unit, that of all who may.",
)
@click.option(
    "--rounds", type=click.IntRange(1, MAX_ROUNDS), default=1, show_default=True, help="Rounds of fire."
)
@word_option("--hit-first", HitOrder.WEAKEST, list(HitOrder), "Which unit a hit removes.")
@word_option("--ambush-target", HitOrder.STRONGEST, list(HitOrder), "Which unit an ambush's hit removes.")
@ruling_option(*_RULINGS)
@click.option("--by-unit", is_flag=True, help="List results by units' names, not their numbers.")
@click.option("--all", "show_all", is_flag=True, help="List every result and tie, as --json does.")
@answers
def combat(
    bolivians: Sequence[str],
    guerrillas: Sequence[str],
    attacker: str,
    mountains: bool,
    aim: str,
    protect: str | None,
    choose: Sequence[str],
    rounds: int,
    hit_first: str,
    ambush_target: str,
    rulings: Sequence[str],
    by_unit: bool,
    show_all: bool,
    dice: Dice | None,
) -> Report:
    """A combat in one province (7.4-7.6).

    Gives each defender's best choice of ambush, escape or stand, and the exact odds of every result.
    """
    sides = read_sides(bolivians, guerrillas)
    attackers, defenders = sides if attacker == Side.BOLIVIANS else reversed(sides)
    orders = HitOrder(hit_first), HitOrder(ambush_target)
    fight = Combat(attackers, defenders, mountains, rounds, *orders, Readings(rulings))
    protected = None if protect is None else _protected(protect, fight)
    if aim == _CHE:
        protected = _che(sides[1], protected)
    made = read_choices(choose, fight)
    adviser = Adviser(fight, Measure.UNITS if aim == _CHE else Measure(aim), protected)
    plan, *ties = adviser.best(made)
    odds = Odds(fight, plan)

    report = Report()
    terrain, where = ("mountains", "the mountains") if mountains else ("clear", "clear terrain")
    report.data |= {"attacker": attacker, "terrain": terrain, "rounds": rounds, "hit_first": hit_first}
    report.say(f"The {'Bolivians' if attacker == Side.BOLIVIANS else attacker} attack in {where}.")
    _choices(report, adviser, plan, made, aim)
    _ties(report, fight, plan, ties, show_all)
    _units(report, fight, plan, odds)
    _results(report, odds, by_unit, show_all)
    _assumptions(report, fight)
    if dice:
        result = resolve(fight, plan, dice)
        outcome = (
            f"Attackers lost: {listed(result.attackers_lost)}. "
            f"Defenders lost: {listed(result.defenders_lost)}. Escaped: {listed(result.escaped)}."
        )
        report.resolved(dice, outcome, _result_data(result))
    return report


def _protected(name: str, fight: Combat) -> Unit:
    """A few letters that fit one defender mean it, whoever attacks."""
    if not any(fold(unit.name) == fold(name) for unit in fight.attackers):
        with suppress(Refused):
            return unit_named(name, fight.defenders, "the defenders")
    return unit_named(name, (*fight.defenders, *fight.attackers), "the units")


def _che(guerrillas: Sequence[Unit], protected: Unit | None) -> Unit:
    found = [unit for unit in guerrillas if _CHE in map(fold, unit.name.split())]
    if len(found) != 1:
        raise Refused("--aim che needs one guerrilla called Che: list him as, say, -g Che:4,2")
    if protected not in (None, found[0]):
        raise Refused("--aim che and --protect name different units: leave one out")
    return found[0]


def _plan_data(fight: Combat, plan: Plan) -> dict[str, Choice]:
    return dict(zip(names(fight.defenders), plan, strict=True))


def _result_data(result: Result) -> dict[str, Any]:
    return {fate: names(units) for fate, units in vars(result).items()}


def _choices(report: Report, adviser: Adviser, plan: Plan, made: Mapping[Unit, Choice], aim: str) -> None:
    fight, protected = adviser.combat, adviser.protect

    def figure(value: Fraction) -> Fraction:
        return 1 - value if aim == _CHE else value

    scores = {
        unit: {choice: figure(value) for choice, value in each.items()}
        for unit, each in adviser.alternatives(plan).items()
    }
    score = figure(adviser.score(plan))
    report.data |= {
        "aim": aim,
        "protect": protected and protected.name,
        "choices": _plan_data(fight, plan),
        "score": score,
        "alternatives": {unit.name: each for unit, each in scores.items()},
    }
    title = "Your choices, and" if len(made) == len(plan) else "Best choices for"
    if protected:
        goal = f"{protected.name}'s {'removal' if aim == _CHE else 'survival'}: {likelihood(score)}"
        if (aim == _CHE) == (protected in fight.defenders) and len(made) < len(plan):
            title = "Only defenders have choices (7.5, 7.6). These are their best against"
    else:
        goal = f"the exchange, attackers' {adviser.aim} lost less defenders': {average(score)}"
    report.say(f"{title} {goal}.", 'Each "If" is that figure when only this unit\'s choice changes.')

    def cell(value: Fraction | None) -> str:
        return "-" if value is None else percent(value) if protected else f"{float(value):+.3f}"

    report.table(
        ["Defender", "Choice", "Works on", *(f"If {choice}" for choice in Choice)],
        *(
            [
                unit,
                f"{chosen} (yours)" if unit in made else chosen,
                {Choice.AMBUSH: faces(fight.ambush(unit)), Choice.ESCAPE: faces(fight.escape)}.get(
                    chosen, "-"
                ),
                *(cell(scores[unit].get(choice)) for choice in Choice),
            ]
            for unit, chosen in zip(fight.defenders, plan, strict=True)
        ),
    )


def _ties(report: Report, fight: Combat, plan: Plan, ties: Sequence[Plan], show_all: bool) -> None:
    report.data |= {"tie_count": len(ties), "ties": [_plan_data(fight, tie) for tie in ties]}
    changes = [
        ", ".join(
            f"{unit.name}={other}"
            for unit, chosen, other in zip(fight.defenders, plan, tie, strict=True)
            if other is not chosen
        )
        for tie in (ties if show_all else ties[:TIES_SHOWN])
    ]
    report.ties("plan", len(ties), [f"the same, but {change}" for change in changes])


def _units(report: Report, fight: Combat, plan: Plan, odds: Odds) -> None:
    rows: list[list[object]] = [["Unit", "Hits on", "Lost", "Escapes"]]
    attackers, defenders = report.data["attackers"], report.data["defenders"] = [], []
    for unit in fight.attackers:
        attackers.append(unit_data(unit) | {"fire": check_data(fight.attack(unit)), "lost": odds.lost[unit]})
        rows.append([unit, faces(fight.attack(unit)), likelihood(odds.lost[unit]), "-"])
    for unit, choice in zip(fight.defenders, plan, strict=True):
        fates = {"lost": odds.lost[unit], "escaped": odds.escaped[unit]}
        checks = {Choice.AMBUSH: fight.ambush(unit), Choice.ESCAPE: fight.escape}
        rolls = {
            str(option): check_data(checks[option]) for option in fight.choices(unit) if option in checks
        }
        defenders.append(unit_data(unit) | {"fire": check_data(fight.defence(unit))} | rolls | fates)
        escapes = likelihood(odds.escaped[unit]) if choice is Choice.ESCAPE else "-"
        rows.append([unit, faces(fight.defence(unit)), likelihood(odds.lost[unit]), escapes])
    report.table(*rows)
    losses = report.data["expected_losses"] = {
        side: {measure: odds.losses(units, measure) for measure in Measure}
        for side, units in (("attackers", fight.attackers), ("defenders", fight.defenders))
    }
    report.say(
        *(
            f"On average the {side} lose {average(lost[Measure.UNITS])} units "
            f"and {average(lost[Measure.FACTORS])} combat factors."
            for side, lost in losses.items()
        )
    )


def _results(report: Report, odds: Odds, by_unit: bool, show_all: bool) -> None:
    if by_unit:
        results = [(_result_data(result), chance) for result, chance in odds.results().items()]
    else:
        results = [(toll._asdict(), chance) for toll, chance in odds.tolls().items()]
    report.data["results"] = [fates | {"probability": chance} for fates, chance in results]
    shown = results if show_all else results[:_RESULTS_SHOWN]
    report.table(
        ["Attackers lost", "Defenders lost", "Escaped", "Chance", "Exactly"],
        *(
            [
                *(", ".join(fate) or "-" if by_unit else fate for fate in fates.values()),
                percent(chance),
                chance,
            ]
            for fates, chance in shown
        ),
    )
    if hidden := len(results) - len(shown):
        rest = Fraction(1) - sum(chance for _, chance in shown)
        report.say(f"And {counted(hidden, 'rarer result')}, {percent(rest)} in all: --all lists them.")


def _assumptions(report: Report, fight: Combat) -> None:
    def queue(order: HitOrder, units: Sequence[Unit]) -> str:
        return ", ".join(names(order.sorted(units)))

    assumptions = [
        "a unit hits on a modified die at or under its combat factor, and a hit removes one unit",
        f"{counted(fight.rounds, 'round')} of simultaneous fire",
        f"hits remove units in the order {queue(fight.hit_first, fight.attackers)} "
        f"and {queue(fight.hit_first, fight.defenders)} ({fight.hit_first} first)",
    ]
    if any(Choice.AMBUSH in fight.choices(unit) for unit in fight.defenders):
        order = fight.ambush_target
        assumptions.append(f"ambushes pick off {queue(order, fight.attackers)} ({order} first)")
    report.assume(assumptions, _RULINGS if fight.mountains else [FAILED_ESCAPE], fight.readings)
