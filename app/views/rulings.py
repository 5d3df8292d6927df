"""The rulings, for the terminal and for their page of the manual."""

from collections.abc import Iterable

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
