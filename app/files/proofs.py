"""Writing a proof's files to a folder. They replace an earlier proof, and nothing else."""

import os
from collections.abc import Mapping
from pathlib import Path

from ...model.errors import InputError
from .disk import file_name, read_bytes, write_atomic, writing
from .outputs import LP_FILE, PROOF, check_outputs, kind_of

INDEX = "proof.json"
Outputs = Mapping[str, tuple[str | None, str]]


def check_proof_folder(folder: str, force: bool, others: Outputs, option: str = "--proof") -> None:
    """Refuse now what can be known before the turn is. `others` are the command's other outputs."""
    if folder in ("", "-") or "\0" in folder or (os.path.lexists(folder) and not os.path.isdir(folder)):
        raise InputError(f"{option} {folder!r}: give the name of a folder, new or old")
    # A new folder needs what a new file does.
    first = os.path.join(folder, INDEX) if os.path.isdir(folder) else os.path.normpath(folder)
    check_outputs({**others, option: (first, PROOF)}, force)


def write_proof(
    files: Mapping[str, str], folder: str, force: bool, others: Outputs, option: str = "--proof"
) -> None:
    """Every file is checked before any is written. Those of an earlier proof there are then removed."""
    check_proof_folder(folder, force, others, option)
    place = Path(folder)
    with writing(folder):
        place.mkdir(exist_ok=True)
        listed = read_bytes(place / INDEX) if kind_of(place / INDEX) == PROOF else b""
        old = [
            p for p in place.glob("*.lp") if os.fsencode(f'"{p.name}"') in listed and kind_of(p) == LP_FILE
        ]
    for name in sorted({*files, *(path.name for path in old)} - {INDEX}):
        check_outputs({**others, option: (str(place / name), LP_FILE)}, force)
    for name, text in files.items():
        write_atomic(place / name, text, force=force)
    for path in old:
        if path.name not in files:
            with writing(path, force=force):
                path.unlink()


def proof_words(files: Mapping[str, str], folder: str) -> str:
    where = file_name(os.path.join(folder, INDEX))
    if not (count := len(files) - 1):
        return f"This turn only picks from lists, so {where} names no LP file."
    return f"Wrote {count} LP file{'s' * (count != 1)}, listed in {where}."
