"""A `bolivia` command's answer, gathered once for both people and scripts."""

import json
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ...bolivia.dice import FACES, Check, Dice, Roll
from ...bolivia.rulings import DEFAULTS, Readings, Ruling
from ...bolivia.units import Unit

TIES_SHOWN = 5
_WIDTH = 100
_LONGEST_FRACTION = 15


def percent(chance: Fraction) -> str:
    """Never rounds a doubt into a certainty."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)


def with_fraction(rounded: str, exact: Fraction) -> str:
    """The fraction goes beside a rounded figure only if it is short enough to read."""
    readable = exact.denominator > 1 and len(str(exact)) <= _LONGEST_FRACTION
    return f"{rounded} ({exact})" if readable else rounded


def likelihood(chance: Fraction) -> str:
    return with_fraction(percent(chance), chance)


def average(value: Fraction) -> str:
    return with_fraction(f"{float(value):.2f}", value)


def faces(check: Check) -> str:
    """The unmodified dice that pass."""
    return {0: "impossible", 1: "1", FACES: "any die"}.get(check.faces, f"1-{check.faces}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(units: Iterable[Unit]) -> str:
    return ", ".join(map(str, units)) or "none"


def names(units: Iterable[Unit]) -> list[str]:
    return [unit.name for unit in units]


def unit_data(unit: Unit) -> dict[str, Any]:
    return {"name": unit.name, "factor": unit.factor, "kind": unit.kind}


def check_data(check: Check) -> dict[str, Any]:
    return {"needed": check.needed, "modifier": check.modifier, "probability": check.chance}


class Report:
    """Paragraphs of text, and `data` for `--json`, where a fraction is written as "1/6"."""

    def __init__(self) -> None:
        self.data: dict[str, Any] = {}
        self._paragraphs: list[str] = []

    def say(self, *lines: str) -> None:
        wrapped = (textwrap.fill(line, _WIDTH, subsequent_indent="    ") for line in lines)
        self._paragraphs.append("\n".join(wrapped))

    def table(self, *rows: Sequence[object]) -> None:
        cells = [[str(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        self._paragraphs.append("\n".join(lines))

    def totals(self, heading: str, odds: Mapping[int, Fraction]) -> list[dict[str, Any]]:
        """Shows the chance of each number of units, and gives the same as data."""
        self.table(
            [heading, "Chance", "Exactly"],
            *([units, percent(chance), chance] for units, chance in odds.items()),
        )
        return [{"units": units, "probability": chance} for units, chance in odds.items()]

    def ties(self, noun: str, others: int, shown: Sequence[str]) -> None:
        if others:
            more = [f"  and {others - len(shown):,} more"] if others > len(shown) else []
            self.say(f"Equally good, {counted(others, 'other ' + noun)}:", *(f"  {s}" for s in shown), *more)

    def assume(self, facts: Sequence[str], rulings: Sequence[Ruling] = (), read: Readings = DEFAULTS) -> None:
        readings = {ruling: read[ruling] for ruling in rulings}
        self.data["assumptions"] = list(facts)
        self.data["rulings"] = {ruling.name: reading for ruling, reading in readings.items()}
        self.say(
            *(f"Assumed: {fact}." for fact in facts),
            *(f"Ruling {r.name}={reading}: {r.readings[reading]}." for r, reading in readings.items()),
        )

    def resolved(self, dice: Dice, outcome: str, data: Mapping[str, Any]) -> None:
        rolls = [entry for entry in dice.log if isinstance(entry, Roll)]
        self.data["resolution"] = {
            **data,
            "seed": dice.seed,
            "rolls": [
                {"for": roll.purpose, "die": roll.die, **check_data(roll.check), "success": roll.passed}
                for roll in rolls
            ],
            "unused_dice": list(dice.unused),
        }
        seed = "" if dice.seed is None else f" (seed {dice.seed})"
        unused = [f"Dice not needed: {', '.join(map(str, dice.unused))}."] if dice.unused else []
        self.say(f"Resolved{seed}:", *(f"  {entry}" for entry in dice.log), outcome, *unused)

    def text(self) -> str:
        return "\n\n".join(self._paragraphs)

    def json(self) -> str:
        return json.dumps(self.data, indent=2, default=Fraction.__str__)
