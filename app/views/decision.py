"""A decision and a list of outcomes, for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from rich.console import Group, RenderableType
from rich.text import Text

from ...model.pieces import FACTIONS
from ...model.position import Position
from ...solver.deciding.decision import Decision, Outcomes
from ...solver.deciding.odds import given_words, odds
from . import facts
from .account import Data, answer_data, decision_data
from .acts import lines_between
from .lines import Line, faction_style, section
from .parts import TALLIES

OTHERS_SHOWN = 12
ON_THE_TABLE, NO_CHANGE = "On the table", "Nothing on the table changes."


def board_check(position: Position, assumed: Sequence[str] = ()) -> RenderableType:
    """The totals by which a miscounted board is noticed."""
    totals = [facts.total_words(position, f) + (" (at victory)" * position.at_victory(f)) for f in FACTIONS]
    lines = [
        ", ".join(totals),
        facts.available_words(position),
        *(["Assumed: " + "; ".join(assumed)] if assumed else []),
        *(f"Ruling: {name}={reading}" for name, reading in position.rulings),
    ]
    return Group(*section("Check against your board", lines, first=True), Text())


def decision_view(decision: Decision) -> RenderableType:
    """Without its line of why, which opens the output of `decide`."""
    return account_view(decision_data(decision, steps=False) | {"why": ""})


def account_view(data: Data, *, with_table: bool = True) -> RenderableType:
    """The view of what `decision_data` gives."""
    title = Text(
        data["title"] + (" (forced)" if data["forced"] else ""), f"bold {faction_style(data['faction'])}"
    )
    is_told = any(part["title"] for part in data["table"] if part["title"] != TALLIES)
    return Group(
        title,
        *([Line(data["why"], 2, "dim")] if data["why"] else []),
        *(Line(line, 2) for line in data["summary"] if not is_told),
        *section("Dice", [f"{die['question']}: {die['chosen']}" for die in data["dice"]]),
        *(table_view(data["table"]) if with_table else ()),
        *section("Ties drawn", _answers(data["ties"])),
        *section("Players' choices", _answers(data["choices"])),
        *([Text(), Line(data["next"], 0)] if data["next"] else []),
    )


def table_view(parts: Sequence[Data]) -> Iterator[RenderableType]:
    """The view of what `table_data` gives."""
    if not parts:
        yield from section(ON_THE_TABLE, [NO_CHANGE])
    for part in parts:
        notes = [Line(note, 2, "dim") for note in part["notes"]]
        yield from section(part["title"] or ON_THE_TABLE, [*notes, *(line["text"] for line in part["lines"])])


def _answers(answers: Iterable[Data]) -> Iterator[str | Line]:
    for answer in answers:
        whose = f"{answer['faction']} chooses. " if "faction" in answer else ""
        yield f"{whose}{answer['question']}: {answer['chosen']}" + (
            " (the default)" if answer.get("default") else ""
        )
        others = answer["others"]
        shown = others[:OTHERS_SHOWN] + [f"{len(others) - OTHERS_SHOWN} more"] * (len(others) > OTHERS_SHOWN)
        if all(len(other) < 30 for other in others):
            yield Line("or " + " | ".join(shown), 4, "dim")
        else:
            yield from (Line(f"or {other}", 4, "dim") for other in shown)


def _chance(chance: Fraction, *, given: bool) -> str:
    """What rests on a player's choice is never called certain."""
    if given and chance == 1:
        return f"{'if so chosen':>14}"
    return f"{float(chance):6.1%} {chance!s:>7}"


def outcomes_view(found: Outcomes) -> RenderableType:
    count = f"{len(found)} outcome{'s' * (len(found) != 1)}"
    covered = sum((outcome.probability or 0 for outcome in found), Fraction())
    warning = (
        f"Incomplete: the search stopped at {count}, with {float(covered):.1%} of the chance between them."
    )
    parts: list[RenderableType] = [
        Line(f"{count}, over all ties and dice", 0, "bold")
        if found.complete
        else Line(f"{warning} Each chance below is a lower bound.", 0, "bold red")
    ]
    if given := bool(found.choices):
        parts.append(Line(f"{given_words(found.choices)} Set another with --choose.", 0, "bold"))
        parts += section("Players' choices", _answers(map(answer_data, found.choices)))
    titles = ("Action", "Spaces selected", "Spaces that change", "Control changes")
    for title, chances in zip(titles, odds(found), strict=True):
        parts += section(title, [f"{_chance(c, given=given)}  {name}" for name, c in chances.items()])
    for number, outcome in enumerate(found, 1):
        title = f"{number}. {outcome}, chance {outcome.probability}" + " if so chosen" * given
        parts += section(title, lines_between(outcome.before, outcome.after) or [NO_CHANGE])
    return Group(*parts)
