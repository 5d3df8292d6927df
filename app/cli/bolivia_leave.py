"""`cubalibre bolivia leave` (7.3)."""

from collections.abc import Sequence
from itertools import islice

import click

from ...bolivia.dice import Dice
from ...bolivia.leave import BestOrders, Departure, Order
from ...bolivia.rulings import TRY_MODIFIER, Readings
from ...bolivia.units import MAX_UNITS, Measure, Side
from .bolivia_options import UNITS_HELP, answers, read_sides, ruling_option, units_option, word_option
from .bolivia_report import (
    TIES_SHOWN,
    Report,
    average,
    check_data,
    faces,
    likelihood,
    listed,
    names,
    unit_data,
)

_AIMS = {Measure.UNITS: "units", Measure.FACTORS: "combat factors"}


@click.command(epilog=UNITS_HELP)
@units_option(Side.BOLIVIANS, f"The Special Forces that want to leave, at most {MAX_UNITS}.")
@units_option(Side.GUERRILLAS, "The guerrillas in the province being left, or none.")
@click.option("--into-free-province", is_flag=True, help="They go to a province with no guerrillas.")
@word_option("--aim", Measure.UNITS, list(Measure), "Get out the most units, or the most combat factors.")
@click.option("--keep-order", is_flag=True, help="Try in the order typed, not the best one.")
@ruling_option(TRY_MODIFIER)
@answers
def leave(
    bolivians: Sequence[str],
    guerrillas: Sequence[str],
    into_free_province: bool,
    aim: str,
    keep_order: bool,
    rulings: Sequence[str],
    dice: Dice | None,
) -> Report:
    """Special Forces leave a province with guerrillas (7.3).

    Gives each unit's chance to get out, and the order of tries that is best on average.
    """
    units, enemies = read_sides(bolivians, guerrillas)
    departure = Departure(units, enemies, into_free_province, Readings(rulings))
    measure = Measure(aim)
    advising = departure.restricted and not keep_order
    best = BestOrders(departure, measure) if advising else [units]
    order, *ties = islice(best, 1 + TIES_SHOWN)
    checks = departure.checks(order)
    report = Report()
    report.data |= {
        "roll_needed": departure.restricted,
        "aim": aim if advising else None,
        "order": [unit_data(unit) | check_data(check) for unit, check in checks.items()],
        "expected_units": departure.expected(order, Measure.UNITS),
        "expected_factors": departure.expected(order, Measure.FACTORS),
        "tie_count": len(best) - 1,
        "ties": [names(tie) for tie in ties],
    }
    if departure.restricted:
        title = f"Best order for the most {_AIMS[measure]} out" if advising else "In the order typed"
        _tries(report, departure, order, title)
        report.ties("order", len(best) - 1, [", ".join(names(tie)) for tie in ties])
    else:
        province = "entered" if into_free_province else "left"
        report.say(f"No roll is needed: the province {province} has no guerrillas (7.3).")
    report.data["results"] = report.totals("Units out", departure.odds(order))
    if departure.restricted:
        assumed = "the province entered holds guerrillas too, and each unit tries once"
        report.assume([assumed], [TRY_MODIFIER], departure.readings)
    if dice:
        out = departure.resolve(order, dice)
        staying = [unit for unit in order if unit not in out]
        outcome = f"Out: {listed(out)}. Staying: {listed(staying)}."
        report.resolved(dice, outcome, {"out": names(out), "staying": names(staying)})
    return report


def _tries(report: Report, departure: Departure, order: Order, title: str) -> None:
    report.say(f"{title}, past {departure.strongest}, the strongest guerrilla (7.3):")
    report.table(
        ["Try", "Unit", "Needs", "Modifier", "Out on", "Chance"],
        *(
            [number, unit, check.needed, check.modifier, faces(check), likelihood(check.chance)]
            for number, (unit, check) in enumerate(departure.checks(order).items(), 1)
        ),
    )
    totals = (f"{average(departure.expected(order, measure))} {noun}" for measure, noun in _AIMS.items())
    report.say(f"On average {' and '.join(totals)} get out.")
