"""The rulings, for the terminal and for their page of the manual."""

import json
from collections.abc import Iterable
from pathlib import Path

from rich.console import Group, RenderableType

from ...solver.rulings import RULINGS
from ...solver.rulings.ruling import Ruling
from .lines import Line, section

_INTRODUCTION = """\
# Rulings

<!-- Written by `cubalibre rulings --markdown` from solver/rulings/. Change it there. -->

The printed rules leave some points open. Each ruling below settles one. The defaults are this project's
readings (model-labelled), not GMT's, except where the evidence says so.

Switch a ruling with `--ruling NAME=READING`, or in a position with `rulings: {NAME: READING}`.
`decide --explain` names the rulings that would change a decision, and `verify` says when a refused turn
would be allowed under another reading.
"""
_CENSUS = """\
## Which rulings matter

Each other reading was tried on every turn of {games:,} bot-only games ({turns:,} turns, seed {seed}),
with the same draws. A game in which it changed a turn was then played out under that reading. Any change
redraws much of what follows, so a new winner shows that a ruling is felt, and not whom it favours:
[`simulate --compare`](simulate.md) measures that. `python benchmarks/census.py` makes this table.

| Reading | Turns changed | Games with such a turn | Games with another winner |
|---|---|---|---|"""


def _census_lines() -> list[str]:
    census = json.loads(Path(__file__).with_name("census.json").read_text(encoding="utf-8"))
    felt = {switch: counts for switch, counts in census["readings"].items() if counts["turns"]}
    lines = [_CENSUS.format_map(census)]
    for switch, counts in sorted(felt.items(), key=lambda pair: (-pair[1]["winners"], -pair[1]["games"])):
        shares = (f"{counts[name]:,} ({counts[name] / census['games']:.1%})" for name in ("games", "winners"))
        lines.append(f"| `{switch}` | {counts['turns']:,} | {' | '.join(shares)} |")
    unfelt = ", ".join(f"`{switch}`" for switch in census["readings"] if switch not in felt)
    return [*lines, f"\nThese changed no turn, most of them because they need a player: {unfelt}.\n"]


def rulings_view(rulings: Iterable[Ruling]) -> RenderableType:
    parts = []
    for ruling in sorted(rulings, key=lambda ruling: not ruling.alternatives):
        if ruling.alternatives:
            lines = [
                f"{name}{' (default)' * (name == ruling.default)}: {text}"
                for name, text in ruling.readings.items()
            ]
        else:
            lines = [ruling.readings[ruling.default]]
        parts += section(
            ruling.name, [*lines, Line(f"Evidence: {ruling.evidence}", 2, "dim")], first=not parts
        )
    return Group(*parts)


def rulings_page() -> str:
    lines = [
        _INTRODUCTION,
        *_census_lines(),
        "## With an alternative\n",
        "| Ruling | Default | Alternative | Evidence |",
        "|---|---|---|---|",
    ]
    for ruling in RULINGS.values():
        default, *others = (f"`{name}`: {text}" for name, text in ruling.readings.items())
        if others:
            lines.append(f"| `{ruling.name}` | {default} | {' '.join(others)} | {ruling.evidence} |")
    lines += ["\n## Settled\n", "| Ruling | Reading | Evidence |", "|---|---|---|"]
    for ruling in RULINGS.values():
        if not ruling.alternatives:
            lines.append(f"| `{ruling.name}` | {ruling.readings[ruling.default]} | {ruling.evidence} |")
    return "\n".join(lines) + "\n"
