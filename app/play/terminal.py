"""Reading lines, with completion on a terminal and plainly from a script, and printing."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...graph.spaces import Space
from ...model.errors import AmbiguousName, InputError
from ...model.names import printable
from ...model.pieces import Faction
from ..cli.common import console
from ..game.menus import Menu
from ..views.lines import Line, section

LONGEST_LINE = 10_000
ONE_COLUMN = 8
HELP = ("?", "help")
QUIT = ("quit", "exit", "q")


class _Words(Completer):
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not typed.strip().isdecimal():
            found = Menu(self.words).matches(typed) if typed.strip() else range(len(self.words))
            yield from (Completion(self.words[index], -len(typed)) for index in found)


class Terminal:
    def __init__(self) -> None:
        self.out, self.err = console(), console(stderr=True)
        live = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
        self.session = (
            PromptSession[str](complete_while_typing=False, reserve_space_for_menu=4) if live else None
        )
        # It obeys a line if that is a command, and is told the options that the line might mean instead.
        self.aside: Callable[[str, Sequence[str]], bool] = lambda line, labels: False

    def read(self, prompt: str = "> ", words: Sequence[str] = (), draft: str = "") -> str:
        """A line, stripped. Raises EOFError at the end of input, and for `quit`."""
        if self.session:
            text = self.session.prompt(prompt, completer=_Words(words), default=draft)
            line = printable(text.strip().replace("\n", "; "))  # several lines may be pasted at once
        else:
            line = self._read_plainly(prompt)
        if line.lower() in QUIT:
            raise EOFError
        return line

    def _read_plainly(self, prompt: str) -> str:
        self.out.print(prompt, end="")
        self.out.file.flush()
        raw = rest = sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
        while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_LINE)
        if not raw:
            self.out.print()
            raise EOFError
        if rest is not raw:
            raise InputError(f"that line is over {LONGEST_LINE:,} bytes long, and was not used")
        line = printable(raw.decode("utf-8-sig", errors="replace"))
        if not sys.stdin.isatty():
            self.out.print(line, soft_wrap=True)
        return line

    def reply(self, prompt: str, words: Sequence[str], draft: str = "", *, are_options: bool = False) -> str:
        """The answer to a question of the terminal's own, once any commands have been obeyed."""
        while self.aside(line := self.read(prompt, words, draft), words if are_options else ()):
            pass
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
        lines = [menu.line(index, note) for index, note in zip_longest(range(len(menu.labels)), notes)]
        if self.out.is_terminal and len(lines) > ONE_COLUMN:
            columns = Columns(map(Text, lines), column_first=True, padding=(0, 3))
            self.show(Padding(columns, (0, 0, 0, 1), expand=False))
        else:
            self.show(*(Line(line, 1) for line in lines))

    def choose(self, prompt: str, labels: Sequence[str], default: int | None = None) -> int:
        """A question of the terminal's own. An empty line takes the default, if there is one."""
        menu, text = Menu(labels), "?"
        while True:
            if not text and default is not None:
                return default
            if not text or text.lower() in HELP:
                self.say(prompt, "bold")
                self.options(menu)
            else:
                try:
                    return menu.find(text)
                except InputError as error:
                    self.complain(error)
            mark = "> " if default is None else f"[{menu.keys[default]}] > "
            try:
                text = self.reply(mark, labels, are_options=True)
            except AmbiguousName as error:
                self.complain(error)
                text = "?"

    def read_changes(self, given: str, what: str, check: Callable[[str], object], draft: str = "") -> str:
        """Changes typed after a command, parted by semicolons, or else a line at a time.

        Lines that fail the `check` come back to be edited, as a `draft` does.
        """
        if given:
            return "\n".join(parts(given))
        self._explain(what)
        while True:
            changes = "\n".join(self._lines(what, "; ".join(draft.splitlines())))
            try:
                if changes:
                    check(changes)
                return changes
            except InputError as error:
                if not self.session:
                    raise
                self.complain(error)
                draft = changes

    def _explain(self, what: str) -> None:
        self.say(f"{what} End with an empty line, or give up with `back`. For example:")
        self.show(*(Line(example, 4, "dim") for example in _EXAMPLES))

    def _lines(self, what: str, draft: str) -> Iterator[str]:
        while line := self.reply("... ", _PLACES, draft):
            draft = ""
            if line.lower() in HELP:
                self._explain(what)
            else:
                yield from parts(line)


def parts(line: str) -> list[str]:
    return [part.strip() for part in line.split(";") if part.strip()]


_EXAMPLES = (
    "Move 3 Troops from Havana to La Habana",
    "Flip 1 26July Active in Sierra Maestra",
    "Oriente: +2 26July Guerrillas, -1 Police, +1 Terror, Passive Opposition",
    "Govt Resources: 9",
)
_PLACES = [
    f"{place}: " for place in (*Space, *(f"{faction} Resources" for faction in Faction), "Aid", "US Alliance")
]
