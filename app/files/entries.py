"""Walking a file's tree, and gathering all of its faults with their lines and keys."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from ...model.errors import InputError
from ...model.names import Names, fold
from .tree import Node, Source, parse

T = TypeVar("T")

_MAX_FAULTS = 100
_MAX_LETTERS = 2000
_MAX_ITEMS = 200
_NOTHING = ("", "none", "nobody", "null", "nil")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_TRUE = ("true", "yes", "y", "on", "1")
_FALSE = ("false", "no", "n", "off", "0")


class _TooManyFaults(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    """A value of a file, at `path`. Methods that return one value raise `InputError`: use `checking`."""

    node: Node
    path: tuple[str, ...]
    line: int
    faults: list[tuple[int, str, str]]
    lines: dict[tuple[str, ...], int]

    def child(self, node: Node, key: str | None = None, line: int = 0) -> "Entry":
        path = self.path if key is None else (*self.path, key)
        line = line or node.line or self.line
        self.lines.setdefault(path, line)
        return Entry(node, path, line, self.faults, self.lines)

    def fault(self, message: str, below: tuple[str, ...] = ()) -> None:
        """Note a fault here, or at the keys `below` here."""
        path = (*self.path, *below)
        known = (self.lines.get(path[:length]) for length in range(len(path), len(self.path), -1))
        self.faults.append((next(filter(None, known), self.line), ".".join(path), message))
        if len(self.faults) >= _MAX_FAULTS:
            raise _TooManyFaults

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Note any `InputError` as a fault here, and carry on."""
        try:
            yield
        except InputError as error:
            for message in error.faults:
                self.fault(message)

    @property
    def is_nothing(self) -> bool:
        text = self.node.text
        return self.node.is_empty or (text is not None and text.strip(" -").casefold() in _NOTHING)

    def mapping(self, find: Callable[[str], T], example: str) -> "dict[T, Entry]":
        """A mapping's entries, by what `find` makes of each key."""
        if self.node.pairs is None and not self.is_nothing and self.node.items != []:
            self.fault(f"expected keys and values, but found {self._found()}; write it like `{example}`")
        entries: dict[T, Entry] = {}
        for key, value in self.node.pairs or ():
            at_key = self.child(key)
            with at_key.checking():
                text = at_key.text()
                if value.is_empty and re.search(r":\S|^[+-]?\d+ ", text):
                    fix = f"write it like `{example}`, with a space after the colon"
                    raise InputError(f"{shown(text)} is not a key and a value; {fix}")
                thing = find(text)
                if thing in entries:
                    first = f" (first on line {entries[thing].line})" if entries[thing].line else ""
                    raise InputError(f"{thing} is repeated{first}; give it once")
                entries[thing] = self.child(value, str(thing), key.line)
        return entries

    def several(self) -> "list[Entry]":
        """A list's entries. One value, or several with commas between, will do for a list."""
        if self.node.items is not None:
            entries = [self.child(item) for item in self.node.items]
        elif self.node.text is not None:
            parts = re.split(r"[,;\n]|\band\b", self.node.text, maxsplit=_MAX_ITEMS)
            entries = [self.child(Node(self.line, part)) for part in parts]
        else:
            entries = [self]
        if len(entries) > _MAX_ITEMS:
            self.fault(f"over {_MAX_ITEMS} items are more than any list here needs; remove the extra")
            return []
        return [entry for entry in entries if not entry.is_nothing]

    def prose(self) -> str:
        """Free text. A list or mapping is run together, since a note may be anything."""
        return _prose(self.node)

    def text(self) -> str:
        if self.node.text is None:
            raise InputError(f"expected one value, but found {self._found()}; give one, or remove the key")
        if len(self.node.text) > _MAX_LETTERS:
            raise InputError(f"{self._found()} is far too long; check its quotation marks and indentation")
        return unicodedata.normalize("NFKC", self.node.text).translate(_DASHES).strip(" \n“”‘’")

    def number(self) -> int:
        return whole_number(self.text())

    def truth(self) -> bool:
        text = self.text()
        if text.casefold() not in (*_TRUE, *_FALSE):
            raise InputError(f"{shown(text)} is neither true nor false; write one of those")
        return text.casefold() in _TRUE

    def _found(self) -> str:
        if self.node.text is not None:
            return shown(self.node.text)
        return "nothing" if self.node.is_empty else "a list" if self.node.pairs is None else "keys and values"


@contextmanager
def reading(source: Source, name: str = "") -> Iterator[Entry]:
    """The top of a file. On leaving, one `InputError` lists every fault that was noted."""
    faults: list[tuple[int, str, str]] = []
    more = []
    try:
        yield Entry(parse(source), (), 0, faults, {})
    except InputError as error:
        faults += [(getattr(error, "line", 0), "", message) for message in error.faults]
    except _TooManyFaults:
        more = [f"stopped after {_MAX_FAULTS} faults; check that this is the right file"]
    messages = []
    for line, path, message in sorted(dict.fromkeys(faults), key=lambda fault: fault[0]):
        place = ", ".join(filter(None, (name, f"line {line}" if line else "", path)))
        messages.append(f"{place}: {message}" if place else message)
    if messages:
        raise InputError(*messages, *more)


def key_names(keys: tuple[str, ...], aliases: dict[str, list[str]]) -> Names[str]:
    return Names("key", {key: key for key in keys}, {key: aliases[key] for key in keys if key in aliases})


def has_key(entry: Entry, *keys: str) -> bool:
    return any(fold((key.text or "")[:60]) in keys for key, _ in entry.node.pairs or ())


def whole_number(text: str) -> int:
    if found := re.fullmatch(r"([+-]?) ?([0-9]{1,9})(?:\.0{1,2})?", text.strip()):
        return int(found[1] + found[2])
    raise InputError(f"{shown(text)} is not a whole number; write one in digits, such as 3")


def shown(text: str) -> str:
    """A user's text, safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def _prose(node: Node, depth: int = 0) -> str:
    if depth > 20:  # aliases can nest further than the text does
        return "..."
    if node.pairs is not None:
        return ", ".join(f"{_prose(key, depth + 1)}: {_prose(value, depth + 1)}" for key, value in node.pairs)
    if node.items is not None:
        return ", ".join(_prose(item, depth + 1) for item in node.items)
    return (node.text or "").encode(errors="replace").decode()
