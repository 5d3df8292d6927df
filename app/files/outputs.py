"""Whether a file may be replaced: only by one of its own kind, unless the user insists."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from ...model.errors import InputError
from .cases import loads_played
from .disk import FilePath, file_name, is_read_only, read_bytes
from .entries import accepts
from .positions import position_in
from .saves import save_in

INSIST = "name another file, or add --force to replace it"


# In the order in which they are tried.
_KINDS: dict[str, Callable[[bytes], bool]] = {
    "a saved game": lambda data: bool(save_in(data)),
    "a proof's list of files": lambda data: b'"format": "cubalibre proof"' in data[:200],
    "a proof's LP file": lambda data: data.startswith(b"\\ cubalibre proof"),
    "a PNG picture": lambda data: data.startswith(b"\x89PNG"),
    "a PDF file": lambda data: data.startswith(b"%PDF"),
    "an SVG picture": lambda data: data.startswith((b"<svg", b"<?xml")) and b"<svg" in data[:1000],
    "a study's table": lambda data: data.startswith(b"seed,game,"),
    "the adviser's weights": lambda data: data.startswith(b'{"base":['),
    "a position": partial(accepts, position_in),
    "a case or game record": partial(accepts, loads_played),
}
SAVE, PROOF, LP_FILE, PNG, PDF, SVG, SHEET, WEIGHTS, POSITION, PLAYED = _KINDS


def kind_of(path: FilePath) -> str | None:
    """What a file holds, in words, or None if there is nothing in it to lose."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return None
    data = read_bytes(path)
    return next((kind for kind, fits in _KINDS.items() if fits(data)), "something else")


def check_outputs(outputs: Mapping[str, tuple[str | None, str]], force: bool) -> None:
    """Refuse now what would fail or destroy later. `outputs` gives each option's file and its kind."""
    if faults := list(_faults(outputs, force)):
        raise InputError(*faults)


def _faults(outputs: Mapping[str, tuple[str | None, str]], force: bool) -> Iterator[str]:
    taken: dict[str, str] = {}
    for option, (path, kind) in outputs.items():
        if path is None:
            continue
        place = f"{option} {file_name(path)}"
        if path in ("", "-") or "\0" in path or os.path.isdir(path) or path.endswith(("/", os.sep)):
            yield f"{option} {path!r}: give a file's name"
            continue
        target = os.path.realpath(path)
        is_device, folder = os.path.exists(path) and not os.path.isfile(path), os.path.dirname(target)
        # Many disks take no notice of case.
        if (other := taken.setdefault(target.casefold(), option)) != option and not is_device:
            yield f"{place}: {other} names that file too; give each a name of its own"
        elif not (is_device or (os.path.isdir(folder) and os.access(folder, os.W_OK))):
            yield f"{place}: cannot be written; check that its folder exists and may be written to"
        elif not force and is_read_only(path):
            yield f"{place}: that file is read-only; {INSIST}"
        elif not force and (held := kind_of(path)) not in (None, kind):
            yield f"{place}: that file holds {held}, not {kind}; {INSIST}"
