"""Walking a file's tree, and gathering all of its faults with their lines and keys."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from ...model.errors import InputError
from ...model.language import Amount, read_amount, split_list
from ...model.names import SPACE_NAMES, Names, fold, shortens, shown
from .tree import Malformed, Node, Source, parse, parse_lines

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

    def mapping(
        self, find: Callable[[str], T], example: str, sentence: "Callable[[Entry], None] | None" = None
    ) -> "dict[T, Entry]":
        """A mapping's entries, by what `find` makes of each key. A line with no key goes to `sentence`."""
        entries: dict[T, Entry] = {}
        for key, value in self._pairs(example):
            at_key = self.child(key)
            with at_key.checking():
                text = at_key.text()
                if value.is_empty and not accepts(find, text):
                    if not (parted := at_key._loose(find, example, sentence)):
                        continue
                    text, value = parted[0], Node(key.line, parted[1])
                elif sentence and value.text and ("->" in text or ("(" in text and not accepts(find, text))):
                    # "Havana -> Oriente: 3 Troops", or "Havana (AS): 5T"
                    sentence(self.child(Node(key.line, f"{text}: {value.text}")))
                    continue
                thing = find(text)
                if thing in entries:
                    first = f" (first on line {entries[thing].line})" if entries[thing].line else ""
                    raise InputError(f"{thing} is repeated{first}; give it once")
                entries[thing] = self.child(value, str(thing), key.line)
        return entries

    def _pairs(self, example: str) -> list[tuple[Node, Node]]:
        """Keys and values may also come as a list, or as lines of text."""
        node, pairs = self.node, []
        for part in [] if self.is_nothing else [node] if node.items is None else self._capped(node.items):
            if part.text and len(part.text) <= _MAX_LETTERS * 10 and part.text.strip():
                try:
                    part = parse_lines(part.rows or part.text, part.line or 1)
                except Malformed as error:
                    self.child(Node(error.line)).fault(str(error))
                    continue
            if part.pairs is not None:
                pairs += part.pairs
            elif not part.is_empty:
                with (at := self.child(part)).checking():
                    found = at._found() if part.items is not None else shown(at.text())
                    raise InputError(
                        f"expected keys and values, but found {found}; write it like `{example}`"
                    )
        return self._capped(pairs)

    def _loose(
        self, find: Callable[[str], object], example: str, sentence: "Callable[[Entry], None] | None"
    ) -> tuple[str, str] | None:
        """Read a line that has no key, or else give the key and value that it holds."""
        text = self.text()
        try:
            if not sentence:
                raise InputError(f"{shown(text)} is not a key and a value; write it like `{example}`")
            return sentence(self)
        except InputError:
            parted = _parted(find, text)
            # What is said of a space or a track was for the grammar to read.
            if not parted or (sentence and _is_the_grammars(find(parted[0]))):
                raise
            return parted

    def several(self) -> "list[Entry]":
        """A list's entries. One value, or several with commas or "and" between, will do for a list."""
        entries = []
        for item in self.rows():
            with item.checking():
                entries += [item.child(Node(item.line, part)) for part in split_list(item.text())]
        return [entry for entry in self._capped(entries) if not entry.is_nothing]

    def rows(self) -> "list[Entry]":
        """The items of a list, the lines under a key, or else the one value."""
        node = self.node
        if node.pairs is not None and all(value.is_empty for _, value in node.pairs):
            nodes = [key for key, _ in node.pairs]
        else:
            nodes = [node] if node.items is None else node.items
        return [entry for entry in self._capped(list(map(self.child, nodes))) if not entry.is_nothing]

    def _capped(self, entries: list[T]) -> list[T]:
        if len(entries) > _MAX_ITEMS:
            self.fault(f"over {_MAX_ITEMS} items are more than any list here needs; remove the extra")
            return []
        return entries

    def prose(self) -> str:
        """Free text. A list or mapping is run together, since a note may be anything."""
        return _prose(self.node)

    def text(self) -> str:
        if self.node.pairs and len(rows := self.rows()) == 1 and rows[0].node.text:
            return rows[0].text()
        if self.node.comment:
            raise InputError(
                f"its whole value is a comment, {shown(self.node.comment)}; "
                "remove the # to use it, or else remove the key"
            )
        if self.node.text is None:
            raise InputError(f"expected one value, but found {self._found()}; give one, or remove the key")
        if len(self.node.text) > _MAX_LETTERS:
            raise InputError(f"{self._found()} is far too long; check its quotation marks and indentation")
        return unicodedata.normalize("NFKC", self.node.text).translate(_DASHES).strip(" \n“”‘’")

    def amount(self) -> Amount:
        return read_amount(self.text())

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
    known = {key: aliases[key] for key in keys if key in aliases}
    return Names("key", {key: key for key in keys}, known, [shortens])


def has_key(entry: Entry, *keys: str) -> bool:
    return any(fold((key.text or "")[:60]) in keys for key, _ in entry.node.pairs or ())


def accepts(read: Callable[[T], object], given: T) -> bool:
    with suppress(InputError):
        read(given)
        return True
    return False


def _is_the_grammars(key: object) -> bool:
    return bool(SPACE_NAMES.exact(key := str(key))) or key in ("aid", "moves") or key.endswith(" Resources")


def _parted(find: Callable[[str], object], text: str) -> tuple[str, str] | None:
    """The key and value of "card:Coup", "Card Coup" or "Govt to act"."""
    words = text.replace(":", " ", 1).replace("=", " ", 1).split()
    cuts = range(min(4, len(words) - 1), 0, -1)
    key_first = [(words[:cut], words[cut:]) for cut in cuts]
    for key, value in key_first + [(words[-cut:], words[:-cut]) for cut in cuts]:
        if len(key := " ".join(key)) > 2 and key.lower() != "set" and accepts(find, key):
            return key, " ".join(value).removeprefix("It's ").removesuffix("'s").removesuffix(" is")
    return None


def _prose(node: Node, depth: int = 0) -> str:
    if depth > 20:  # aliases can nest further than the text does
        return "..."
    if node.pairs is not None:
        return ", ".join(
            ": ".join(filter(None, (_prose(part, depth + 1) for part in pair))) for pair in node.pairs
        )
    if node.items is not None:
        return ", ".join(_prose(item, depth + 1) for item in node.items)
    return (node.text or "").encode(errors="replace").decode()
