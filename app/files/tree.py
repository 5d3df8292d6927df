"""YAML, JSON or Python data as a tree that knows its line numbers.

Scalars stay as typed, so that YAML's own guesses (`no`, `010`, `1:30`) never come into it. The tree is
built from the parser's events, which lets it stop at once at excessive nesting or aliasing.
"""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from ...model.errors import InputError
from .disk import MAX_BYTES
from .outline import with_card_numbers, with_loose_lines
from .text import clean_text

Source = str | bytes | Mapping[str, Any]

_MAX_DEPTH = 16
_MAX_NODES = 100_000
_TOO_DEEP = "nested too deeply for any position or game; check the brackets"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Between brackets, PyYAML's Python loader stops at a ? and its C loader does not. So neither sees one.
_QUESTION = re.compile(r"^ *+(?:- ++)*+\?(?= |$)|(\?)", re.MULTILINE)
_HIDDEN = "\ue03f"
_NULLS = ("", "~", "null", "Null", "NULL")
_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "seq", "map")}


@dataclass(frozen=True)
class Node:
    """A scalar has `text`, a list `items`, a mapping `pairs`, and an empty value none. Line 0 is unknown."""

    line: int = 0
    text: str | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    comment: str = ""  # what stands where the value should
    dashed: bool = False  # a list with a dash before each item
    rows: str = ""  # a scalar's lines, which YAML runs together in `text`

    @property
    def is_empty(self) -> bool:
        return self.text is None and self.items is None and self.pairs is None and not self.comment


class Malformed(InputError):
    """Text that is not YAML or JSON."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any repeated key kept."""


def parse(source: Source) -> Node:
    if not isinstance(source, str | bytes):
        return _Builder().from_data(source)
    text = with_card_numbers(clean_text(source))
    with suppress(yaml.YAMLError):
        return _Builder().from_text(text)
    try:
        # A little JSON, such as an escaped emoji, is not YAML.
        data = json.loads(text, object_pairs_hook=_Pairs)
    except (ValueError, RecursionError):
        return parse_lines(text, 1)
    return _Builder().from_data(data)


def parse_lines(text: str, first_line: int) -> Node:
    """Keys and values with other lines among them. Each of those is a key with no value."""
    text = with_loose_lines(textwrap.dedent(text))
    try:
        return _Builder(first_line).from_text(text)
    except yaml.YAMLError as error:
        malformed = _malformed(error, text)
        raise Malformed(str(malformed), malformed.line + first_line - 1) from None


def _malformed(error: yaml.YAMLError, text: str) -> Malformed:
    problem, context = getattr(error, "problem", None) or "unreadable", getattr(error, "context", None) or ""
    unclosed = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
    lines = text.rstrip().split("\n")
    line = min(mark.line + 1, len(lines)) if mark else 0
    if "nesting" in problem:
        return Malformed(_TOO_DEEP, line)
    if "flow" in context:
        fix = "close each { and [ that opens here, with commas between its items"
    elif "quoted" in context:
        fix = "close the quotation marks that open here"
    elif "simple key" in context or any(re.match(r" *\w+:\S", near) for near in lines[line - 2 : line]):
        fix = "write `key: value`, with a space after the colon, here and on the line above"
    else:
        fix = "indent it with spaces like its neighbours, and put text that holds a colon in quotation marks"
    return Malformed(f"not valid YAML or JSON ({problem}); {fix}", line)


class _Builder:
    def __init__(self, first_line: int = 1) -> None:
        self._first_line = first_line
        self._lines: list[str] = []
        self._last_end: Any = None  # of the last scalar
        self._nodes = self._letters = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}

    def _spend(self, depth: int, line: int, nodes: int, letters: int = 0) -> None:
        self._nodes += nodes
        self._letters += letters
        if depth > _MAX_DEPTH:
            raise Malformed(_TOO_DEEP, line)
        if self._nodes > _MAX_NODES or self._letters > 2 * MAX_BYTES:
            raise Malformed("too many values or aliases for any position or game; check the file", line)

    def from_data(self, data: object, depth: int = 0) -> Node:
        self._spend(depth, 0, 1, len(data) if isinstance(data, str) else 0)
        if isinstance(data, Mapping | _Pairs):
            pairs = data.items() if isinstance(data, Mapping) else data
            return Node(
                pairs=[(self.from_data(k, depth + 1), self.from_data(v, depth + 1)) for k, v in pairs]
            )
        if isinstance(data, list | tuple | set | frozenset):
            return Node(items=[self.from_data(item, depth + 1) for item in data])
        if isinstance(data, int) and data.bit_length() > 64:
            raise Malformed("a number is far too large; check the counts")
        return Node() if data is None else Node(text=str(data))

    def from_text(self, text: str) -> Node:
        self._lines = text.split("\n")
        events = yaml.parse(_QUESTION.sub(lambda found: _HIDDEN if found[1] else found[0], text), _LOADER)
        documents = [
            self._node(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if not document.is_empty]
        if len(documents) > 1:
            raise Malformed("a second document starts here; keep one to a file", documents[1].line)
        return documents[0] if documents else Node()

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        line = event.start_mark.line + self._first_line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Malformed("this alias has no finished anchor above it; write the value out", line)
            node, nodes, letters = self._anchors[event.anchor]
            self._spend(depth, line, nodes, letters)
            return node
        if event.tag and event.tag not in _TAGS:
            raise Malformed(f"the tag {event.tag[:60]!r} means nothing here; remove it", line)
        nodes, letters = self._nodes, self._letters
        self._spend(depth, line, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        else:
            inner = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                inner.append(self._node(child, events, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Node(line, items=inner, dashed=not event.flow_style)
            else:
                node = Node(line, pairs=_merged(inner))
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes, self._letters - letters
        return node

    def _scalar(self, event: Any, line: int) -> Node:
        text, start, end = event.value.replace(_HIDDEN, "?"), event.start_mark, event.end_mark
        key_end, self._last_end = self._last_end or start, end
        if event.style:
            return Node(line + (event.style in "|>"), text)
        if not text:  # between brackets, the two loaders place an empty value differently
            after_key = self._rest(key_end)
            rest = after_key[1:].strip() if after_key.startswith(":") else self._rest(start)
            if not rest and after_key == ":" and self._is_over_a_comment(key_end.line):
                rest = self._lines[key_end.line + 1].strip()
            return Node(comment=rest if rest.startswith("#") else "")
        if end.line > start.line:
            first, *others, last = self._lines[start.line : end.line + 1]
            rows = [first[start.column :], *others, last[: end.column]]
            return Node(line, text, rows="\n".join(row.strip() for row in rows))
        return Node(line, None if text in _NULLS else text)

    def _is_over_a_comment(self, line: int) -> bool:
        key, below = [*self._lines[line : line + 2], ""][:2]
        return below.lstrip().startswith("#") and below.index("#") > len(key) - len(key.lstrip(" -"))

    def _rest(self, mark: Any) -> str:
        return "".join(self._lines[mark.line : mark.line + 1])[mark.column : mark.column + 200].strip()


def _merged(inner: list[Node]) -> list[tuple[Node, Node]]:
    """A mapping's pairs, with those that YAML's `<<` brings in."""
    pairs, borrowed = [], []
    for key, value in zip(inner[::2], inner[1::2], strict=True):
        sources = value.items or [value]
        if key.text == "<<" and all(source.pairs is not None for source in sources):
            borrowed += [pair for source in sources for pair in source.pairs or ()]
        else:
            pairs.append((key, value))
    taken = {key.text for key, _ in pairs}
    for key, value in borrowed:
        if key.text not in taken:
            taken.add(key.text)
            pairs.append((key, value))
    return pairs
