"""A decision's reasoning in words, which the terminal and the page only lay out."""

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from ...solver.steps.shapes import AllocationStep, Candidate, ChoiceStep, DieStep, PickStep, StepData

TIES_SHOWN = 12


class Said(TypedDict):
    """A line: its stressed `lead`, its `text`, and a list `under` it. A candidate's `tone` is its status."""

    tone: str
    lead: str
    text: str
    under: list[str]


class Worded(TypedDict):
    kind: str
    heading: list[str]  # the chart's name for the step, its rule and its text; or nothing
    lines: list[Said]


def worded(steps: Sequence[StepData]) -> list[Worded]:
    return [
        {
            "kind": step["kind"],
            "heading": [step["name"], step["rule"], step["text"]] if "rule" in step else [],
            "lines": list(_lines(step)),
        }
        for step in steps
    ]


def rolls_in(steps: Sequence[StepData]) -> list[str]:
    return [_roll(step) for step in steps if step["kind"] == "die"]


def choices_in(steps: Sequence[StepData]) -> list[dict[str, Any]]:
    """Where a player had a say."""
    return [
        {"prompt": _prompt(step), "options": step["options"], "taken": step["options"].index(step["chosen"])}
        for step in steps
        if step["kind"] == "choice"
    ]


def _roll(step: DieStep) -> str:
    return f"Die for {step['text']}: {step['chosen']}"


def _prompt(step: ChoiceStep) -> str:
    return f"{step['faction']} chooses. {step['text']}"


def _said(tone: str, text: str, lead: str = "", under: Sequence[str] = ()) -> Said:
    return {"tone": tone, "lead": lead, "text": text, "under": list(under)}


def _lines(step: StepData) -> Iterator[Said]:
    match step["kind"]:
        case "diamond":
            answer = "Yes" if step["answer"] else "No"
            yield _said(answer.lower(), f": {step['cause']}.", answer)
        case "note":
            yield _said("plain", step["note"])
        case "pick":
            yield from _pick(step)
        case "allocation":
            yield from _allocation(step)
        case "tie":
            yield _said("drawn", f"Tie of {len(step['options'])}, drawn: {step['chosen']}")
        case "die":
            yield _said("drawn", _roll(step))
        case "choice":
            yield _said("choice", f"{_prompt(step)}: {step['chosen']}")
    for number, done in enumerate(step["did"]):
        yield _said("action" if step["kind"] == "action" and not number else "did", done)


def _first_difference(winner: Candidate, other: Candidate) -> str | None:
    return next(
        (name for name, value in winner["values"].items() if other["values"].get(name) != value), None
    )


def _pick(step: PickStep) -> Iterator[Said]:
    candidates = step["candidates"]
    if step["first_of"] and candidates:
        entries = (f"{number}. {name}" for number, name in enumerate(step["first_of"], 1))
        yield _said("hint", f"First of: {'; '.join(entries)}")
    ranked = [candidate for candidate in candidates if candidate["status"] != "out"]
    deciding = {"first of", *(_first_difference(ranked[0], one) for one in ranked)}
    for one in ranked:
        values = (
            value if name == "first of" else f"{name}: {value}"
            for name, value in one["values"].items()
            if name in deciding
        )
        yield _said(one["status"], " | ".join(values), one["name"])
    if not ranked:
        yield _said("plain", "No candidate.")
    reasons = {"it meets no entry": [one["name"] for one in candidates if one["status"] == "out"]}
    for barred in step["barred"]:
        reasons.setdefault(barred["reason"], []).append(barred["name"])
    groups = sorted(((names, reason) for reason, names in reasons.items() if names), key=lambda g: len(g[0]))
    for number, (names, reason) in enumerate(groups, 1):
        rest = "any other" if ranked or len(groups) > 1 else "all"
        who = rest if number == len(groups) and len(names) > 4 else ", ".join(names)
        yield _said("out", f"{who}: {reason}")


def _allocation(step: AllocationStep) -> Iterator[Said]:
    aims = [f"{aim['name']}: {aim['value']}" for aim in step["optimum"] if aim.get("decided")]
    yield _said("plain", "Proven best:" if aims else "Proven best.", under=aims)
    for lead, text in ("Bound", step.get("bound")), ("Runner-up", step.get("runner_up")):
        if text:
            yield _said("margin", f": {text}", lead)
    for title, ties in ("sets of goals tie", step["tied_goals"]), ("ways reach the goals", step["tied_ways"]):
        if len(ties) > 1:
            more = [f"and {len(ties) - TIES_SHOWN} more"] if len(ties) > TIES_SHOWN else []
            yield _said("ties", f"{len(ties)} {title}:", under=[*ties[:TIES_SHOWN], *more])
    yield _said("chosen", step["chosen"])
