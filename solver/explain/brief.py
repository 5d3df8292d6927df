"""A turn's reasons in a few lines, fit to post on a forum."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...model.actions import Action
from ...model.changes import describe
from ...model.log import Answer
from ...model.moves import space_of
from ..deciding.decision import Decision, log_of
from ..flowchart.pact import PACT
from ..steps.priorities import WITHIN
from ..steps.records import Allot, Diamond, Pick
from .causes import edge_of, listing
from .margins import Margins, goals_in

LINES, COLUMNS = 15, 80

Point = list[str]  # one point, from its barest wording to its fullest


def brief(decision: Decision, found: Mapping[int, Margins | None], notes: Sequence[str] = ()) -> str:
    """Each step that does something is named. While there is room, it adds reasons, results and details."""
    log = log_of(decision)
    points = [[str(decision)], [decision.why], *_points(log, found), *([note] for note in notes)]
    if changes := describe(decision.before, decision.after):
        points.insert(len(points) - len(notes), ["", "", f"Result: {'. '.join(changes)}."])
    wordings = [
        [textwrap.wrap(text, COLUMNS, subsequent_indent="  ", break_on_hyphens=False) for text in point]
        for point in points
    ]
    taken = [point[0] for point in wordings]
    for fullness in (1, 2, 3):
        for index, point in enumerate(wordings):
            room = max(0, LINES - sum(map(len, taken)))
            if fullness < len(point) and len(point[fullness]) - len(taken[index]) <= room:
                taken[index] = point[fullness]
    return "\n".join(line for lines in taken for line in lines)


def _points(log: Sequence[Any], found: Mapping[int, Margins | None]) -> Iterator[Point]:
    steps: dict[tuple[Any, ...], list[Any]] = {}
    for entry in log:
        if isinstance(entry, Allot) or (isinstance(entry, Pick) and entry.chosen):
            steps.setdefault((type(entry), entry.step), []).append(entry)
        elif isinstance(entry, Diamond) or (isinstance(entry, Answer) and entry.question.kind != "tie"):
            steps[id(entry),] = [entry]
    for records in steps.values():
        match first := records[0]:
            case Pick():
                yield _picked(records)
            case Allot():
                yield _allotted(records, [found[id(record)] for record in records])
            case Answer(question) if question.kind == "die":
                yield [f"Die for {first}."]
            case Answer(question):
                yield ["", f"{question.faction} chooses. {first}."]
            case Diamond(step) if step.about == (Action.EVENT,) and not first.answer:
                yield ["", f"No Event: {first.cause}."]
            case Diamond(step) if step == PACT and first.answer:
                yield [f"It ends the Pact of Caracas ({step.rule})."]


def _listed(candidates: Sequence[Any], most: int = 99) -> str:
    names = list(dict.fromkeys(map(str, candidates)))
    if not any("," in name or ":" in name for name in names):
        return listing(names, most=most)
    if len(names) > most:
        names[most - 1 :] = [f"and {len(names) - most + 1} more"]
    return "; ".join(names)


def _picked(picks: Sequence[Pick]) -> Point:
    last, step = picks[-1], picks[0].step
    chosen = [candidate for pick in picks for candidate in pick.chosen]
    left = [one for one in last.best if one not in chosen]
    if last.priorities.within:  # rivals in the same space meet at a pick of their own
        left = [one for one in left if space_of(one) not in map(space_of, chosen)]
    drawn = f"{'The last was drawn' if len(chosen) > 1 else 'Drawn'} over {_listed(left, 2)}." if left else ""
    reasons = " ".join(filter(None, [drawn, edge_of(last)]))
    if step.text == WITHIN:
        return ["", reasons and f"{WITHIN} ({step.rule}): {reasons}"]
    bare = f"{step}: {_listed(chosen)}{', by a draw' * bool(left)}."
    full = f'{step}, "{step.text}": {_listed(chosen)}. {reasons}'
    reasoned = f"{step}: {_listed(chosen)}. {reasons}"
    return [bare, reasoned, reasoned, full]


def _allotted(allots: Sequence[Allot], margins: Sequence[Margins | None]) -> Point:
    goals = "; ".join(goals_in(allot.allocation, allot.chosen) for allot in allots)
    bare = f"{allots[0].step}: {goals}{', by a draw' * any(len(allot.goal_sets) > 1 for allot in allots)}."
    if bound := next((margin.bound for margin in margins if margin and margin.bound.short), None):
        return [bare, f"{bare} {bound.short}", f"{bare} {bound.text}"]
    return [bare, f"{bare} Proven best."]
