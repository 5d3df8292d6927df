"""From bytes, however an editor saved them, to text that the YAML parser takes. Lines keep their numbers."""

import re

from charset_normalizer import from_bytes

from ...model.errors import InputError
from .disk import MAX_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\u0085\u2028\u2029\f]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURLY = re.compile(r"(^|[\s:,\[{])(?:[“”„]([^“”„\\]*)[“”]|[‘’]([^‘’\\]*)’)(?=\s*(?:$|[:,\]}#]))")


def clean_text(source: str | bytes) -> str:
    if len(source) > MAX_BYTES:
        raise InputError(
            "it is over 1 MB, too large for any position or game; check that it is the right file"
        )
    text = source if isinstance(source, str) else _decode(source)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"line {line} has the control character {found[0]!r}; save the file as plain text")
    # YAML forbids tabs. Among lines indented with spaces, one stands for a level.
    tab = min(map(len, re.findall(r"(?m)^ {2,8}(?=[^\s#])", text)), default=4)
    return "\n".join(map(_clean_line, text.expandtabs(tab).split("\n")))


def _decode(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None:
        raise InputError("it is not text in UTF-8, UTF-16 or Windows-1252; save it as plain text in UTF-8")
    return str(best)


def _clean_line(line: str) -> str:
    if line.lstrip().startswith(("```", "//")):  # a forum's code fence, or a comment in JSON
        return ""
    if not line.isascii() and '"' not in line and "'" not in line:
        line = _CURLY.sub(lambda found: f'{found[1]}"{found[2] or found[3] or ""}"', line)
    return line
