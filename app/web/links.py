"""The fragment of a shared link, `#share/1/LETTERS`. It is a released format: see docs/links.md."""

import json
import re
import string
import zlib
from typing import Annotated
from urllib.parse import unquote

from pydantic import ConfigDict, Field, ValidationError

from ...model.errors import InputError
from .link_words import WORDS
from .models import Data, Sent

VERSION = 1
MAX_LETTERS = 8000
MAX_UNPACKED = 100_000  # bytes
# Forums read _ and - as markup, and leave them off the end of a link.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_FRAGMENT = re.compile(r"#share/([0-9]{1,6})/(.*)", re.DOTALL)

_DAMAGED = "this link is damaged or cut off; copy the whole of it, or ask for it again"
_TOO_BIG = "this link holds more than any that cubalibre makes, so it was not opened"

Face = Annotated[int, Field(ge=1, le=6)]


class Shared(Sent):
    """A position: alone, with the `result` of a bot's turn and its draws, or with a `turn` to check."""

    model_config = ConfigDict(str_max_length=MAX_UNPACKED)

    position: Data
    result: Data | None = None
    choices: list[str] = Field(default=[], max_length=500)
    rolls: list[Face | None] = Field(default=[], max_length=100)
    dice: list[Face] = Field(default=[], max_length=100)
    ties: list[tuple[str, str]] = Field(default=[], max_length=500)
    draw: int = Field(default=0, ge=0, le=1_000_000)
    why_not: str = Field(default="", max_length=300)
    turn: str | None = None


def fragment_of(shared: Shared) -> str:
    data = shared.model_dump(exclude_defaults=True)
    unpacked = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    packer = zlib.compressobj(9, zdict=WORDS)
    packed = packer.compress(unpacked) + packer.flush()
    if len(unpacked) > MAX_UNPACKED or len(packed) > MAX_LETTERS * 0.74:  # a letter holds 0.744 bytes
        raise InputError("this is too much for a link; shorten what was typed, or download the position")
    number, letters = int.from_bytes(packed), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        letters.append(_DIGITS[digit])
    return f"#share/{VERSION}/{''.join(reversed(letters))}"


def shared_in(link: str) -> Shared:
    """`link` is a whole link or its fragment."""
    if len(link) > 4 * MAX_LETTERS:
        raise InputError(_TOO_BIG)
    if not (found := _FRAGMENT.search(unquote(link))) or not int(found[1]):
        raise InputError(_DAMAGED)
    if int(found[1]) > VERSION:
        raise InputError(f"this link was made by a newer cubalibre (link version {found[1]}); update yours")
    # Mail and forums break long lines, and a sentence adds its full stop. The checksum vouches for the rest.
    letters = re.sub(f"[^{_DIGITS}]", "", found[2])
    try:
        return Shared.model_validate_json(_unpacked(letters))
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        where = ".".join(map(str, fault["loc"]))[:60] or "its text"
        raise InputError(f"this link is not one that cubalibre made ({where}: {fault['msg']})") from None


def _unpacked(letters: str) -> bytes:
    if len(letters) > MAX_LETTERS:
        raise InputError(_TOO_BIG)
    number = 0
    for letter in letters:
        number = number * len(_DIGITS) + _DIGITS.index(letter)
    unpacker = zlib.decompressobj(zdict=WORDS)
    try:
        unpacked = unpacker.decompress(number.to_bytes((number.bit_length() + 7) // 8), MAX_UNPACKED + 1)
    except zlib.error:
        raise InputError(_DAMAGED) from None
    if len(unpacked) > MAX_UNPACKED:
        raise InputError(_TOO_BIG)
    if not unpacker.eof or unpacker.unused_data:
        raise InputError(_DAMAGED)
    return unpacked
