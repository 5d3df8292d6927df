"""Reading lines, with completion on a terminal and plainly from a script, and printing."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...graph.spaces import Space
from ...model.errors import InputError
from ...model.pieces import Faction
from ..cli.common import console
from ..views.lines import Line, section
from .menus import Menu

LONGEST_LINE = 10_000
ONE_COLUMN = 8


class _Words(Completer):
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not typed.strip().isdecimal():
            found = Menu("", self.words).matches(typed) if typed.strip() else range(len(self.words))
            yield from (Completion(self.words[index], -len(typed)) for index in found)


class Terminal:
    def __init__(self) -> None:
        self.out, self.err = console(), console(stderr=True)
        live = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
        self.session = (
            PromptSession[str](complete_while_typing=False, reserve_space_for_menu=4) if live else None
        )

    def read(self, prompt: str = "> ", words: Sequence[str] = ()) -> str:
        """A line, stripped. Raises EOFError at the end of input."""
        if self.session:
            return self.session.prompt(prompt, completer=_Words(words)).strip()
        self.out.print(prompt, end="")
        self.out.file.flush()
        raw = sys.stdin.buffer.readline() if sys.stdin else b""
        if not raw:
            self.out.print()
            raise EOFError
        text = raw[:LONGEST_LINE].decode("utf-8-sig", errors="replace")
        line = "".join(char if char.isprintable() else " " for char in text).strip()
        if not sys.stdin.isatty():
            self.out.print(line, soft_wrap=True)
        return line

    def show(self, *parts: RenderableType) -> None:
        self.out.print(Group(*parts), crop=False)

    def say(self, text: str, style: str = "", indent: int = 0) -> None:
        self.show(Line(text, indent, style))

    def listing(self, title: str, lines: Iterable[str], otherwise: str = "") -> None:
        if parts := section(title, lines, first=True):
            self.show(*parts)
        elif otherwise:
            self.say(otherwise)

    def complain(self, error: InputError) -> None:
        self.err.print(Group(*(Line(fault, 0, "red") for fault in error.faults)), crop=False)

    def options(self, menu: Menu, notes: Sequence[str] = ()) -> None:
        lines = [menu.line(index) for index in range(len(menu.labels))]
        lines = [f"{line} ({note})" for line, note in zip(lines, notes, strict=True)] if notes else lines
        if self.out.is_terminal and len(lines) > ONE_COLUMN:
            self.show(
                Padding(
                    Columns(map(Text, lines), column_first=True, padding=(0, 3)), (0, 0, 0, 1), expand=False
                )
            )
        else:
            self.show(*(Line(line, 1) for line in lines))

    def choose(self, prompt: str, labels: Sequence[str], default: int | None = None) -> int:
        """A question of the terminal's own. An empty line takes the default, if there is one."""
        menu, text = Menu(prompt, labels), "?"
        while True:
            if not text and default is not None:
                return default
            if text in ("", "?"):
                self.say(prompt, "bold")
                self.options(menu)
            else:
                try:
                    return menu.find(text)
                except InputError as error:
                    self.complain(error)
            text = self.read("> " if default is None else f"[{menu.keys[default]}] > ", labels)

    def read_changes(self, given: str, what: str) -> str:
        """Changes typed after a command, parted by semicolons, or else a line at a time."""
        lines = [given]
        if not given:
            self.say(f"{what} End with an empty line. For example:")
            self.show(*(Line(example, 4, "dim") for example in _EXAMPLES))
            lines = list(iter(lambda: self.read("... ", _PLACES), ""))
        return "\n".join(part.strip() for line in lines for part in line.split(";") if part.strip())


_EXAMPLES = (
    "Oriente: +2 26July Guerrillas, -1 Police, +1 Terror, Passive Opposition",
    "3 Troops Havana -> La Habana",
    "Govt Resources: 9",
)
_PLACES = [
    f"{place}: " for place in (*Space, *(f"{faction} Resources" for faction in Faction), "Aid", "US Alliance")
]
