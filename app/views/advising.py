"""Advice and a review, for the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from ...model.cards import Card
from ...solver.adviser.wording import percent
from .account import Data
from .lines import Line, faction_style, section
from .review import series

_BARS = "▁▂▃▄▅▆▇█"
_NAME, _FIGURE = 10, 9  # columns, on either side of the bars


def advice_view(data: Data) -> RenderableType:
    """The view of what `advice_data` gives. The notes come last too, where a long list leaves the eye."""
    style, candidates = f"bold {faction_style(data['faction'])}", data["candidates"]
    notes = [Line(note, 0, "bold yellow") for note in data["notes"]]
    parts: list[RenderableType] = [Line(data["title"], 0, style), *notes, Line(data["scale"], 0, "dim")]
    parts += [Line(f"Asked: {data['question']}", 0)] if data.get("question") else []
    for number, one in enumerate(candidates, 1):
        parts += [Text(), Line(f"{number}. {_headline(one)}", 0, style), *_candidate(one, 3)]
    if len(candidates) > 1:
        parts += section("In short", (f"{n}. {_headline(one)}" for n, one in enumerate(candidates, 1)))
        parts += notes
    return Group(*parts)


def _headline(one: Data) -> str:
    return f"{one['title']}: {one['chance_words']}"


def _candidate(one: Data, indent: int) -> Iterator[Line]:
    yield Line(one["reason"], indent)
    yield from (Line(note, indent, "yellow") for note in one["notes"])
    yield from (Line(f"Die for {die['question']}: {die['chosen']}", indent, "yellow") for die in one["dice"])
    if not one["table"]:
        yield Line("Nothing on the table changes.", indent, "dim")
    for part in one["table"]:
        yield Line(part["title"] or "On the table", indent, "bold")
        yield from (Line(note, indent + 2, "dim") for note in part["notes"])
        yield from (Line(line["text"], indent + 2) for line in part["lines"])


def review_view(data: Data, width: int) -> RenderableType:
    """The view of what `review_data` gives."""
    parts: list[RenderableType] = [Line("Each Faction's chance of a win, before each turn", 0, "bold")]
    parts += [*_bars(data, max(10, (width - _NAME - _FIGURE - 1) // 10 * 10)), Text()]
    parts += [Line(data["summary"], 0, "bold"), *(Line(note, 0, "yellow") for note in data["notes"])]
    for slip in data["slips"]:
        parts += [
            Text(),
            Line(f"! {slip['title']}", 0, f"bold {faction_style(slip['faction'])}"),
            Line(f"Played: {slip['played']}. {slip['cost_words']}", 2),
            Line(f"Better: {_headline(slip['better'])}", 2, "bold"),
            *_candidate(slip["better"], 4),
        ]
    unlucky = [
        line for luck in data["bad_luck"] for line in (Line(f"~ {luck['title']}", 0), Line(luck["words"], 2))
    ]
    return Group(*parts, *section("Bad luck, which no choice made", unlucky))


def _bars(data: Data, span: int) -> Iterator[RenderableType]:
    """A column to a turn, in blocks of `span`. Each row ends in its last figure."""
    points = data["points"]
    marks = {point["turn"]: "P" for point in points[:-1] if point["card"] == str(Card.PROPAGANDA)}
    marks |= {luck["turn"] + 1: "~" for luck in data["bad_luck"]}
    marks |= {slip["turn"]: "!" for slip in data["slips"]}
    for first in range(0, len(points), span):
        turns = range(first + 1, min(first + span, len(points)) + 1)
        is_certain = data["finished"] and turns[-1] == len(points)
        yield Text(f"{'Turn':<{_NAME}}{''.join(f'{turn:<10}' for turn in turns[::10])}".rstrip(), "dim")
        for name, chances in series(data).items():
            shown = chances[first : turns[-1]]
            bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in shown)
            figure = f"{shown[-1]:.0%}" if is_certain else percent(shown[-1])
            yield Text.assemble(f"{name:<{_NAME}}", (bars, faction_style(name)), f" {figure}")
        yield Text((" " * _NAME + "".join(marks.get(turn, " ") for turn in turns)).rstrip(), "bold")
    yield Line(
        f"{_BARS[0]} little chance, {_BARS[-1]} sure; P Propaganda, ! costly choice, ~ bad luck", 0, "dim"
    )
