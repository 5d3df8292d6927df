"""Why a diamond or a pick went the way it did, read from its record."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...model.actions import Action
from ...model.log import Heading
from ..flowchart.bot import FORCED
from ..flowchart.chart import arrow
from ..flowchart.charts import CHARTS
from ..flowchart.pact import PACT
from ..steps.records import Diamond, Note, Pick, Ranked, Record, Step

ARROWS = {arrow(chart, name): name for chart in CHARTS for name in chart.boxes}


class Cause(NamedTuple):
    """A sentence about a step. `rule` is the step's own unless a rule of the game was broken."""

    step: Step
    text: str
    rule: str = ""
    details: tuple[str, ...] = ()


def records_in(log: Sequence[Any]) -> list[Record]:
    return [entry for entry in log if isinstance(entry, Record)]


def is_about(record: Record, action: Action | Heading | None) -> bool:
    """Whether a record is one of the steps that carry out an action."""
    step = record.step
    own = step.name if isinstance(step.name, Action) else record.turn.op.name
    return not isinstance(record, Diamond) and action is not None and action in (step.about or (own,))


def answered(diamond: Diamond) -> Cause:
    step, answer = diamond.step, "Yes" if diamond.answer else "No"
    text = step.text if step.text.endswith("?") else f"{step.text}?"
    return Cause(step, f'{step}, "{text}" {answer}: {diamond.cause}.')


def noted(note: Note) -> Cause:
    return Cause(note.step, f"{note.step}: {note.text}")


def turned_from(log: Sequence[Any], action: Action) -> list[Cause]:
    """The diamond that led away from the Event, a Pass or an Operation, then any arrows followed."""
    records = records_in(log)
    diamonds = [r for r in records if isinstance(r, Diamond) and r.step != PACT]
    asking = {about: diamond for diamond in diamonds for about in diamond.step.about}
    notes = [r for r in records if isinstance(r, Note)]
    followed = {ARROWS[note.step]: note for note in notes if note.step in ARROWS}
    if action in followed:
        return [noted(followed[action])]
    event, purse = asking.get(Action.EVENT), asking.get(Action.PASS)
    if event and (event.answer or action == Action.EVENT):
        return [answered(event)]
    if purse and (action == Action.PASS or not purse.answer):
        return [answered(purse)]
    if forced := [note for note in notes if note.step == FORCED]:
        return [noted(forced[0])]
    return [answered(asking.get(action, diamonds[-1])), *map(noted, followed.values())]


def special_passed_over(
    log: Sequence[Any], operation: Action, taken: Action | None, special: Action
) -> Cause:
    """Why an Operation's box never came to a Special Activity that the rules allow with it."""
    start = records_in(log)[0].turn
    assert start.faction is not None
    box = CHARTS[start.faction].boxes[operation]
    step = Step(box.rule, f"{operation}'s Special Activity", "The first that achieves anything")
    order = f"{step} is {', else '.join(box.specials)}"
    if special in box.specials and taken:
        return Cause(step, f"{order}. {taken} achieves something, so {special} is never tried.")
    return Cause(step, f"{order}; the chart gives no {special} here.")


def listing(candidates: Sequence[Any], joint: str = "and", most: int = 4) -> str:
    names = list(dict.fromkeys(map(str, candidates)))
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _entry(pick: Pick, ranked: Ranked) -> str:
    assert ranked.entry is not None
    return f'entry {ranked.entry + 1}, "{pick.priorities.first_of[ranked.entry].name}"'


def _edge(pick: Pick, winner: Ranked, other: Ranked) -> str | None:
    """The first priority on which two candidates differ, with both values."""
    priorities = pick.priorities
    if winner.entry != other.entry:
        theirs = "none" if other.entry is None else f"only {_entry(pick, other)}"
        return f"{winner.candidate} meets {_entry(pick, winner)}, and {other.candidate} meets {theirs}"
    lines = [priorities.first_of[winner.entry or 0]] if priorities.first_of else []
    skip = len(lines)
    for line, high, low in zip(
        [*lines, *priorities.then], winner.scores[skip:], other.scores[skip:], strict=True
    ):
        if high != low:
            values = f"{line.shown(high)} against {line.shown(low)}"
            return f'{winner.candidate} beats {other.candidate} on "{line.name}": {values}'
    return None


def _winner(pick: Pick) -> Ranked:
    return next(ranked for ranked in pick.ranked if ranked.candidate == (pick.chosen or pick.best)[0])


def lost(pick: Pick, candidate: Any) -> Cause:
    """Why a pick did not take one of its candidates."""
    step = pick.step
    if bar := next((reason for other, reason in pick.barred if other == candidate), None):
        return Cause(step, f"{step} passes over {candidate}: {bar}.")
    ranked = next(one for one in pick.ranked if one.candidate == candidate)
    if not pick.best:
        entries = "; ".join(entry.name for entry in pick.priorities.first_of)
        return Cause(step, f"At {step}, {candidate} meets no entry of the list: {entries}.")
    edge = _edge(pick, _winner(pick), ranked)
    return Cause(
        step, f"At {step}, {edge or f'{candidate} ties, but the draw fell to {listing(pick.chosen)}'}."
    )


def edge_of(pick: Pick) -> str:
    """The runner-up of a pick, and the priority that it loses on; empty if nothing lost."""
    rivals = [one for one in pick.ranked if one.entry is not None and one.candidate not in pick.best]
    if not rivals:
        return ""
    winner, rival = _winner(pick), max(rivals, key=lambda one: one.scores)
    lines = [pick.priorities.first_of[winner.entry or 0]] * 2 if pick.priorities.first_of else []
    scores = zip([*lines, *pick.priorities.then], winner.scores, rival.scores, strict=True)
    name = next(line.name for line, high, low in scores if high != low)
    return f'Runner-up: {rival.candidate}, which loses on "{name}".'


def won(pick: Pick, candidate: Any) -> str:
    """What a pick's winner has in its favour, if the step ranks at all."""
    winner = next(one for one in pick.ranked if one.candidate == candidate)
    rivals = [one for one in pick.ranked if one.entry is not None and one.candidate not in pick.best]
    if rivals:
        return _edge(pick, winner, max(rivals, key=lambda one: one.scores)) or ""
    return f"{candidate} meets {_entry(pick, winner)}" if pick.priorities.first_of else ""
