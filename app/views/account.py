"""A decision in the game's own words, as plain data: the JSON of `decide`, and the source of its views."""

from collections.abc import Sequence
from typing import Any

from ...graph.spaces import Space
from ...model.actions import TO_A_SPACE
from ...model.board import with_cash
from ...model.cards import Card
from ...model.changes import cash_on, condition_change, control_changes, describe, victory_changes
from ...model.events import summary
from ...model.log import Act, Answer, Heading, Relocation
from ...model.pieces import FACTIONS
from ...model.position import Position
from ...model.victory import result
from ...solver.deciding.decision import Decision, Outcomes, answers_of, explained, log_of
from ...solver.deciding.odds import odds
from ...solver.flowchart.bot import FORCED
from ...solver.steps.records import Note
from ..files import to_data
from .acts import act_data, roads, tally_acts
from .cells import tally_cells
from .parts import TALLIES, Part, parts_data, parts_of

Data = dict[str, Any]


def decision_data(decision: Decision, *, steps: bool = True) -> Data:
    """`moves` and then `changes` turn the board before into the board after."""
    log, before, after = log_of(decision), decision.before, decision.after
    moves, moved = _table_moves(before, decision.moves)
    ending = result(after)
    data = {
        "faction": decision.faction and str(decision.faction),
        "action": decision.action,
        "event": decision.event,
        "operation": decision.operation,
        "special_activity": decision.special_activity,
        "forced": any(isinstance(entry, Note) and entry.step is FORCED for entry in log),
        "title": str(decision),
        "why": decision.why,
        "summary": _summary(decision, log),
        "moves": moves,
        "changes": describe(moved, after),
        "control": control_changes(before, after),
        "victory": victory_changes(before, after),
        "table": table_data(before, after, parts_of(before, after, log)),
        "dice": list(map(answer_data, answers_of(decision, "die"))),
        "ties": list(map(answer_data, answers_of(decision, "tie"))),
        "choices": list(map(answer_data, answers_of(decision, "choice"))),
        "next": str(ending) if ending else next_words(after),
        "winner": ending and str(ending.winner),
        "steps": decision.steps if steps else [],
        "after": _after_data(before, after),
    }
    return data if decision.probability is None else {"probability": str(decision.probability), **data}


def table_data(before: Position, after: Position, parts: Sequence[Part]) -> list[Data]:
    """A turn in the table's verbs: its parts, and then the markers that follow from them."""
    markers = list(map(act_data, tally_acts(tally_cells(before), tally_cells(after))))
    notes = [line for faction in FACTIONS for line in condition_change(before, after, faction)]
    data = [*parts_data(before, after, parts), {"title": TALLIES, "notes": notes, "lines": markers}]
    return [part for part in data if part["notes"] or part["lines"]]


def outcomes_data(found: Outcomes, limit: int) -> Data:
    chances = {
        name: {key: str(c) for key, c in table.items()} for name, table in odds(found)._asdict().items()
    }
    listed = explained(found, limit, decision_data)
    complete = found.complete and len(listed) == len(found)
    choices = list(map(answer_data, found.choices))
    return {"complete": complete, "choices": choices, "odds": chances, "outcomes": listed}


def _after_data(before: Position, after: Position) -> Data:
    """What has emptied or been cleared is named, so that this also serves as a case's `after`."""
    was, data = to_data(before), to_data(after)
    data |= {key: [] if isinstance(old, list) else None for key, old in was.items() if key not in data}
    spaces = dict.fromkeys(was["spaces"]) | data["spaces"]
    data["spaces"] = {
        space.label: spaces[space.label] or ({} if space.is_ec else {"support": "Neutral"})
        for space in Space
        if space.label in spaces
    }
    return data


def _summary(decision: Decision, log: list[Any]) -> list[str]:
    """Each thing done, with its spaces."""
    card = decision.before.card
    acts = [entry for entry in log if isinstance(entry, Act)]
    lines = []
    if decision.event and card:
        lines.append(summary(card, decision.event))
        acts = [act for act in acts if act.name is not Heading.EVENT]
    places: dict[str, set[Space]] = {}
    for act in acts:
        places.setdefault(act.title, set()).update([act.space] if act.space else [])
    for name, spaces in places.items():
        word = "to" if name in TO_A_SPACE else "in"
        lines.append(f"{name} {word} {', '.join(map(str, sorted(spaces)))}" if spaces else name)
    return [] if decision.action == "pass" else lines


def _table_moves(before: Position, moves: list[Relocation]) -> tuple[list[str], Position]:
    """The moves in table order, each road once, and the board that they alone would leave."""
    spaces, lines = list(before.spaces), []
    for count, piece, origin, destination, cash in roads(moves):
        # A piece that has still to arrive, or to be placed or flipped, can't be picked up: `changes` has it.
        count = min(count, spaces[origin].of(piece))
        held = spaces[origin].cash.count(piece)
        cash = held if count == spaces[origin][piece] else min(cash, held)
        if count:
            spaces[origin] = with_cash(spaces[origin].plus(piece, -count), piece, -cash)
            spaces[destination] = with_cash(spaces[destination].plus(piece, count), piece, cash)
            lines.append(str(Relocation(count, piece, origin, destination)))
            lines += [f"{cash} {cash_on(piece)} {origin} -> {destination}"] if cash else []
    return lines, before.evolve(spaces=tuple(spaces))


def answer_data(answer: Answer) -> Data:
    question = answer.question
    data: Data = {"question": question.prompt, "chosen": answer.label}
    if question.kind != "die":
        data["others"] = [label for index, label in enumerate(question.labels) if index != answer.taken]
    if question.faction:
        data |= {"faction": str(question.faction), "default": answer.taken == 0}
    return data


def next_words(position: Position) -> str:
    """What is due after a turn."""
    if position.card is Card.PROPAGANDA:
        return "Next: the Propaganda card."
    if not (position.card and position.to_act):
        return ""
    place = "2nd" if position.first_eligible_did else "1st"
    return f"Next: {position.to_act}, {place} Eligible on {position.card}."
