"""Indented lines and titled sections for the terminal."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.segment import Segment
from rich.text import Text

from .looking_up import Row

_COLOURS = {"Govt": "blue", "26July": "red", "DR": "yellow", "Syndicate": "green"}


def faction_style(faction: object) -> str:
    return _COLOURS.get(str(faction), "magenta")


class Line(NamedTuple):
    """It wraps with a hanging indent on a terminal. In a pipe it stays whole, so that it can be read back."""

    text: str | Text
    indent: int
    style: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        text = Text(self.text, self.style) if isinstance(self.text, str) else self.text
        rows = (
            text.wrap(console, max(20, options.max_width - self.indent - 2))
            if console.is_terminal
            else [text]
        )
        for number, row in enumerate(rows):
            row.rstrip()
            yield Segment(" " * (self.indent + 2 * bool(number)))
            yield from Segment.apply_style(row.render(console), console.get_style(row.style or "none"))
            yield Segment.line()


def section(title: str, lines: Iterable[str | Line], *, first: bool = False) -> list[RenderableType]:
    """A title and its lines; nothing if there are none."""
    body = [Line(line, 2) if isinstance(line, str) else line for line in lines]
    return [*([] if first else [Text()]), Line(title, 0, "bold"), *body] if body else []


def rows_view(rows: Iterable[Row]) -> Group:
    """A card or a chart."""
    lines: list[RenderableType] = []
    for row in rows:
        lines += [Text()] * (row.kind == "heading" and bool(lines))
        gap = " " * bool(row.lead and row.text)
        lines.append(Line(Text.assemble((row.lead, "bold"), gap, row.text), 2 * row.depth))
    return Group(*lines)
