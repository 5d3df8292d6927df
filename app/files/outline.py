"""Lines that people type and YAML would refuse or drop, rewritten as YAML. Lines keep their numbers."""

import json
import re
from collections.abc import Iterator

from ...model.names import fold

_QUOTED = r'"(?:[^"\\]|\\.)*+"?|(?<![\w.])\'[^\']*+\'?'
_KEY = r"(?:\"[^\"]*\"|'[^']*'|[^\s\"'#{\[][^:#]*+):(?= |$)"
_LINE = re.compile(rf"(?P<lead> *+(?:- ++)*+)(?:(?P<key>{_KEY}) *)?(?P<value>.*)")
_HASH = re.compile(rf"{_QUOTED}|(?P<key>\w[\w .-]{{0,30}}+)[\"']?:(?= |#|$)|(?P<hash>#\d?)")
_BRACKET = re.compile(rf"{_QUOTED}| #.*|([\[{{])|([\]}}])")
_ONE_CARD = ("car", "cur", "nex")
_CARDS = ("cap", "mom", "played", "cardsplayed")
# What `decide` prints around the lines that change the table.
_PHASES = ("Victory check (6.1)", "Resources (6.2)", "Support (6.3)", "Redeploy (6.4)", "Reset (6.5)")
_CHANGES = ("On the table", "Move", "Change", "Then change", *_PHASES)  # 1.0.0 printed the three in between
_REMARKS = re.compile(
    r"Check against your board|Dice|Control and victory|Ties drawn|Players' choices|Eligibility|Propaganda"
    r"|(?:Govt|26July|DR|Syndicate): (?:the Event, |[A-Z][a-z]+(?: with .*| Strike)?(?: \(forced\))?$).*"
    r"|(?:(?:Govt|26July|DR|Syndicate) (?:takes|plays the Event|Passes)|A Propaganda card is up)\b.*"
    r"|Next: .*\.|\w+ comes first .*"
)
_NO_CHANGE = re.compile(r"Nothing on the table changes\.|\w+ (?:now|no longer) meets its victory condition")


def with_card_numbers(text: str) -> str:
    """Where a card belongs, #13 is no comment. It gets a wide #, which is read as the plain one."""
    lines, key, indent, value = text.split("\n"), "", 0, ""  # `value` is the start of the key's value so far
    for number, line in enumerate(lines):
        letters, start = list(line), 0
        for found in _HASH.finditer(line):
            if found["key"]:
                key, indent, value, start = fold(found["key"]), _indent(line), "", found.end()
            elif found["hash"]:
                value, start = (value + line[start : found.start()]).strip()[-20:], len(line)
                is_its_own = found.start() > _indent(line) or _indent(line) > indent
                takes_it = key.startswith(_CARDS) or (key.startswith(_ONE_CARD) and not value)
                if found["hash"] == "#" or not (is_its_own and takes_it) or value.endswith(("]", "}")):
                    break
                letters[found.start()], start = "＃", found.start()
        lines[number], value = "".join(letters), (value + line[start:]).strip()[-20:]
    return "\n".join(lines)


def with_loose_lines(text: str) -> str:
    """A line with no key becomes a key with no value, and a plain value is put in quotation marks."""
    lines = list(_without_remarks(text.split("\n")))
    number = 0
    while number < len(lines):
        lead, key, value = _parts(lines[number])
        first, number = number, number + 1
        if not value or value.startswith(("#", "---", "? ", "%")) or value == "-":
            continue
        indent = len(lead) if key else len(lead.rstrip(" -")) + len(lead) - len(lead.lstrip())
        if re.match(r"[\"'{\[&!]|\*\w|[|>][-+\d]* *(?:#|$)", value):
            depth = _depth(value)
            while number < len(lines) and (depth > 0 or _is_under(lines[number], indent)):
                depth += _depth(lines[number]) * (value[0] not in "|>")
                number += 1
            continue
        words = [_uncommented(value)]
        while number < len(lines) and _carries_on(words[-1], lines[number], indent):
            words.append(_uncommented(lines[number].strip()))
            lines[number], number = "", number + 1
        quoted = json.dumps(" ".join(words), ensure_ascii=False)
        if key:
            plain = key[:-1].strip("*_ ")  # a forum's bold
            lines[first] = f"{lead}{plain}: {words[0] if words[0] in ('~', 'null') else quoted}"
        else:
            lines[first] = f"{lead}{quoted}" if "-" in lead else f"{lead}? {quoted}"
    return "\n".join(lines)


def _parts(line: str) -> tuple[str, str, str]:
    found = _LINE.fullmatch(line.rstrip())
    assert found, "each part of the pattern may be empty"
    return found["lead"], found["key"] or "", found["value"]


def _uncommented(value: str) -> str:
    return value.partition(" #")[0].strip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_under(line: str, indent: int) -> bool:
    return not line.strip() or _indent(line) > indent


def _depth(line: str) -> int:
    return sum(bool(found[1]) - bool(found[2]) for found in _BRACKET.finditer(line))


def _carries_on(last: str, line: str, indent: int) -> bool:
    """A forum drops indentation, so a comma at the end carries a line on too."""
    lead, key, value = _parts(line)
    if key or not value or value.startswith("#") or ("-" in lead and _indent(line) <= indent):
        return False
    return _indent(line) > indent or last.endswith(",")


def _without_remarks(lines: list[str]) -> Iterator[str]:
    """Of what `decide` prints, only the moves and changes, no longer indented under their headings."""
    if not any(line.strip() in _CHANGES for line in lines):
        yield from ("" if _NO_CHANGE.fullmatch(line.strip()) else line for line in lines)
        return
    heading, indent = "", 0
    for line in lines:
        words = line.strip()
        if words in _CHANGES or (_REMARKS.fullmatch(words) and not (heading and _indent(line) > indent)):
            heading, indent = words, _indent(line)
            yield ""
        elif heading and words and _indent(line) > indent:
            is_change = heading in _CHANGES and not _NO_CHANGE.fullmatch(words)
            is_change &= not (heading in _PHASES and words.endswith("."))  # what a phase came to
            yield " " * max(indent, _indent(line) - 2) + words if is_change else ""
        else:
            heading = "" if words else heading
            yield "" if _NO_CHANGE.fullmatch(words) else line
