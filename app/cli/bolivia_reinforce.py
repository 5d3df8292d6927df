"""`cubalibre bolivia reinforce` (7.1, 7.2)."""

from fractions import Fraction

import click

from ...bolivia.dice import FACES, Dice
from ...bolivia.errors import Refused
from ...bolivia.reinforce import MAX_TURNS, REGIMENT, Arrivals, Recruiting
from .bolivia_options import answers
from .bolivia_report import Report, average, counted, likelihood

_COUNT = click.IntRange(0, 999)


@click.command()
@click.option(
    "--last-turn",
    type=click.Choice(["none", "unit"], case_sensitive=False),
    help="What the guerrillas got last turn.",
)
@click.option("--success", type=click.IntRange(0, FACES), help="The highest die that brings them a unit.")
@click.option("--turns", type=click.IntRange(1, MAX_TURNS), help="Look this many turns ahead.  [default: 1]")
@click.option("--tcg-sites", type=_COUNT, help="How many TCG sites the Bolivians have.")
@click.option("--waiting", type=_COUNT, help="How many Special Forces units are waiting to come in.")
@answers
def reinforce(
    last_turn: str | None,
    success: int | None,
    turns: int | None,
    tcg_sites: int | None,
    waiting: int | None,
    dice: Dice | None,
) -> Report:
    """New guerrillas (7.1) and Special Forces (7.2).

    Give --last-turn for the guerrillas, --tcg-sites for the Bolivians, or both.
    """
    faults = []
    if last_turn is None and (success is not None or turns or dice):
        faults.append("the guerrillas' roll depends on their last turn (7.1): add --last-turn none or unit")
    if success is None and last_turn and (last_turn == "unit" or (turns or 1) > 1):
        faults.append("the base game's roll is needed (7.1): add --success N, the highest die that succeeds")
    if tcg_sites is None and waiting is not None:
        faults.append("Special Forces come in at TCG sites (7.2): add --tcg-sites N")
    if last_turn is None and tcg_sites is None and not faults:
        faults.append("give --last-turn none or unit for the guerrillas, or --tcg-sites N for the Bolivians")
    if faults:
        raise Refused(*faults)
    report = Report()
    if tcg_sites is not None:
        _special_forces(report, tcg_sites, waiting)
    if last_turn:
        _guerrillas(report, Recruiting(last_turn == "unit", success, turns or 1), dice)
    return report


def _special_forces(report: Report, sites: int, waiting: int | None) -> None:
    arrivals = Arrivals(sites, waiting or 0)
    data = report.data["bolivians"] = dict[str, int | None](tcg_sites=sites, limit=arrivals.limit)
    lines = [
        f"Special Forces: at most {REGIMENT} units a site each turn, "
        f"so {arrivals.limit} at {counted(sites, 'TCG site')} (7.2)."
    ]
    if waiting is not None:
        held = waiting - arrivals.entering
        data |= {"entering": arrivals.entering, "held_back": held, "turns_needed": arrivals.turns}
        lines.append(f"Of {waiting} waiting, {arrivals.entering} can come in now and {held} must wait.")
        if held and arrivals.turns:
            lines.append(f"Bringing them all in takes {arrivals.turns} turns.")
    report.say(*lines)


def _guerrillas(report: Report, recruiting: Recruiting, dice: Dice | None) -> None:
    free = not recruiting.got_one_last_turn
    chance = recruiting.chance(recruiting.got_one_last_turn)
    odds = recruiting.odds()
    expected = sum((units * share for units, share in odds.items()), Fraction())
    if free:
        report.say("Guerrillas: 1 free unit this turn, because last turn brought none (7.1).")
    else:
        report.say(f"Guerrillas: roll as usual (7.1). The chance of a unit is {likelihood(chance)}.")
    if recruiting.turns > 1:
        report.say(f"Over {recruiting.turns} turns they get {average(expected)} units on average.")
    report.data["guerrillas"] = {
        "free": free,
        "probability": chance,
        "turns": recruiting.turns,
        "expected_units": expected,
        "results": report.totals("New units", odds),
    }
    if recruiting.success is not None:
        report.assume([f"the base game's roll brings 1 unit on a die of {recruiting.success} or less"])
    if dice:
        arrivals = recruiting.resolve(dice)
        outcome = f"The guerrillas get {counted(sum(arrivals), 'unit')}."
        report.resolved(dice, outcome, {"units": sum(arrivals), "by_turn": [int(got) for got in arrivals]})
