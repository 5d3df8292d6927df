"""A turn's log as plain data, for JSON, the terminal and the web page alike."""

from collections.abc import Callable, Sequence
from typing import Any

from ...model.log import Act, Answer, Change, Relocation
from .priorities import Priorities
from .records import Allot, Diamond, Note, Pick, Ranked, Record
from .shapes import AllocationStep, Answered, Candidate, PickStep, Ruled, StepData, TieStep


def reasoning(log: Sequence[Any], allotted: Callable[[Allot], StepData] | None = None) -> list[StepData]:
    """One entry for each diamond, step, arrow, tie, choice and die. `did` lists what followed from it."""
    entries: list[StepData] = []
    for entry in log:
        if isinstance(entry, Act | Change | Relocation):
            if not entries or (isinstance(entry, Act) and not entry.space):
                entries.append({"kind": "action", "did": []})
            entries[-1]["did"].append(str(entry))
        elif isinstance(entry, Answer):
            entries.append(answer_data(entry))
        elif allotted and isinstance(entry, Allot):
            entries.append(allotted(entry))
        elif not (isinstance(entry, Pick) and _only_ends_a_step(entry)):
            entries.append(record_data(entry))
    return entries


def _only_ends_a_step(pick: Pick) -> bool:
    return pick.again and not pick.best


def answer_data(answer: Answer) -> StepData:
    question = answer.question
    data: Answered = {"text": question.prompt, "chosen": answer.label, "did": []}
    if question.kind == "die":
        return {"kind": "die", **data}
    if question.kind == "choice":
        faction, default = str(question.faction), answer.taken == 0
        return {"kind": "choice", **data, "options": question.labels, "faction": faction, "default": default}
    tie: TieStep = {"kind": "tie", **data, "options": question.labels}
    if question.weights:
        tie["chances"] = [str(weight) for weight in question.weights]
    return tie


def record_data(record: Record) -> StepData:
    data: Ruled = {"rule": record.step.rule, "name": record.step.name, "text": record.step.text, "did": []}
    match record:
        case Diamond():
            return {"kind": "diamond", **data, "answer": record.answer, "cause": record.cause}
        case Note():
            return {"kind": "note", **data, "note": record.text}
        case Pick():
            return _pick_data(record, data)
        case Allot():
            return _allot_data(record, data)
    raise TypeError(f"a log holds no {type(record).__name__}")


def entry_met(priorities: Priorities, ranked: Ranked) -> str:
    """The "first of" entry that a candidate meets, in words."""
    if ranked.entry is None:
        return "none"
    value = ranked.scores[1]
    amount = "" if isinstance(value, bool) else f": {priorities.first_of[ranked.entry].shown(value)}"
    return f"{ranked.entry + 1}. {priorities.first_of[ranked.entry].name}{amount}"


def _pick_data(pick: Pick, data: Ruled) -> PickStep:
    priorities = pick.priorities
    candidates: list[Candidate] = []
    for ranked in sorted(pick.ranked, key=lambda one: (one.entry is not None, one.scores), reverse=True):
        values = {"first of": entry_met(priorities, ranked)} if priorities.first_of else {}
        scores = ranked.scores[2:] if priorities.first_of else ranked.scores
        values |= {line.name: line.shown(score) for line, score in zip(priorities.then, scores, strict=False)}
        name = ranked.candidate
        status = "chosen" if name in pick.chosen else "tied" if name in pick.best else "beaten"
        candidates.append(
            {"name": str(name), "values": values, "status": "out" if ranked.entry is None else status}
        )
    return {
        "kind": "pick",
        **data,
        "first_of": [priority.name for priority in priorities.first_of],
        "then": [priority.name for priority in priorities.then],
        "candidates": candidates,
        "barred": [{"name": str(candidate), "reason": reason} for candidate, reason in pick.barred],
    }


def _allot_data(allot: Allot, data: Ruled) -> AllocationStep:
    allocation = allot.allocation
    return {
        "kind": "allocation",
        **data,
        "optimum": [
            {"name": objective.name, "value": objective.shown(allocation.plan(allot.chosen))}
            for objective in allocation.objectives
        ],
        "chosen": allocation.text(allot.chosen),
        "tied_goals": [allocation.goals_text(goals) for goals in allot.goal_sets],
        "tied_ways": [allocation.text(way) for way in allot.ways],
    }
