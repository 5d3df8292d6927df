"""A decision's reasoning, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from .account import Data
from .lines import Line

TIES_SHOWN = 12
_STATUS = {"chosen": "green", "tied": "yellow", "beaten": "", "out": "dim"}


def reasoning_view(steps: Sequence[Data]) -> RenderableType:
    """The view of `Decision.steps`."""
    return Group(Line("Why", 0, "bold"), *(line for step in steps for line in _lines(step)))


def _lines(step: Data) -> Iterator[Line]:
    if "rule" in step:
        yield Line(Text.assemble((step["name"], "bold"), (f" ({step['rule']}) ", "cyan"), step["text"]), 2)
    match step["kind"]:
        case "diamond":
            answer = ("Yes", "bold green") if step["answer"] else ("No", "bold red")
            yield Line(Text.assemble(answer, f": {step['cause']}."), 6)
        case "note":
            yield Line(step["note"], 6)
        case "pick":
            yield from _pick(step)
        case "allocation":
            yield from _allocation(step)
        case "tie":
            yield Line(f"Tie of {len(step['options'])}, drawn: {step['chosen']}", 6, "yellow")
        case "die":
            yield Line(f"Die for {step['text']}: {step['chosen']}", 6, "yellow")
        case "choice":
            yield Line(f"{step['faction']} chooses. {step['text']}: {step['chosen']}", 6, "magenta")
    for number, done in enumerate(step["did"]):
        is_heading = step["kind"] == "action" and not number
        yield Line(done, 2, "bold") if is_heading else Line(f"> {done}", 6, "blue")


def _pick(step: Data) -> Iterator[Line]:
    candidates = step["candidates"]
    if step["first_of"] and candidates:
        yield Line(
            "First of: " + "; ".join(f"{n}. {name}" for n, name in enumerate(step["first_of"], 1)), 6, "dim"
        )
    ranked = [candidate for candidate in candidates if candidate["status"] != "out"]
    width = max((len(candidate["name"]) for candidate in ranked), default=0)
    for candidate in ranked:
        values = (
            value if name == "first of" else f"{name}: {value}" for name, value in candidate["values"].items()
        )
        text = f"{candidate['status']:<7}{candidate['name']:<{width}}  {' | '.join(values)}"
        yield Line(text, 6, _STATUS[candidate["status"]])
    if not ranked:
        yield Line("No candidate.", 6)
    reasons = {"it meets no entry": [one["name"] for one in candidates if one["status"] == "out"]}
    for barred in step["barred"]:
        reasons.setdefault(barred["reason"], []).append(barred["name"])
    groups = sorted(((names, reason) for reason, names in reasons.items() if names), key=lambda g: len(g[0]))
    for number, (names, reason) in enumerate(groups, 1):
        rest = "any other" if ranked or len(groups) > 1 else "all"
        who = rest if number == len(groups) and len(names) > 4 else ", ".join(names)
        yield Line(f"out    {who}: {reason}", 6, "dim")


def _allocation(step: Data) -> Iterator[Line]:
    if step["optimum"]:
        yield Line("Proven best:", 6)
        yield from (Line(f"{aim['name']}: {aim['value']}", 8) for aim in step["optimum"])
    for title, ties in (
        ("sets of goals tie", step["tied_goals"]),
        ("ways reach the goals", step["tied_ways"]),
    ):
        if len(ties) > 1:
            yield Line(f"{len(ties)} {title}:", 6)
            yield from (Line(tie, 8, "yellow") for tie in ties[:TIES_SHOWN])
            if len(ties) > TIES_SHOWN:
                yield Line(f"and {len(ties) - TIES_SHOWN} more, which --json lists", 8, "dim")
    yield Line(f"chosen {step['chosen']}", 6, "green")
