"""A decision's reasoning, laid out for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.text import Text

from ...solver.steps.shapes import StepData
from .lines import Line
from .steps import Worded, worded

_STATUSES = {"chosen": "green", "tied": "yellow", "beaten": "", "out": "dim"}
_STYLES = {
    "yes": "bold green",
    "no": "bold red",
    "drawn": "yellow",
    "choice": "magenta",
    "hint": "dim",
    "margin": "bold",
}


def reasoning_view(steps: Sequence[StepData]) -> Group:
    """The view of `Decision.steps`."""
    return Group(Line("Why", 0, "bold"), *(line for step in worded(steps) for line in _lines(step)))


def _lines(step: Worded) -> Iterator[Line]:
    if step["heading"]:
        name, rule, text = step["heading"]
        yield Line(Text.assemble((name, "bold"), (f" ({rule}) ", "cyan"), text), 2)
    width = max((len(said["lead"]) for said in step["lines"] if said["tone"] in _STATUSES), default=0)
    for said in step["lines"]:
        tone, lead, text = said["tone"], said["lead"], said["text"]
        if tone in _STATUSES:
            yield Line(f"{tone:<7}{lead and lead.ljust(width + 2)}{text}", 6, _STATUSES[tone])
        elif tone in ("action", "did"):
            yield Line(text, 2, "bold") if tone == "action" else Line(f"> {text}", 6, "blue")
        else:
            style = _STYLES.get(tone, "")
            yield Line(Text.assemble((lead, style), text), 6) if lead else Line(text, 6, style)
        yield from (Line(item, 8, "yellow" if tone == "ties" else "") for item in said["under"])
