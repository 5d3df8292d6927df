"""Which entries of the history touched a space or a Faction."""

from ...graph.spaces import Space
from ...model.changes import Cell, changes_by_place, differences
from ...model.errors import InputError
from ...model.names import FACTION_NAMES, SPACE_NAMES, shown
from ...model.pieces import GOVT, PIECES, Faction
from .looking import Entry

Subject = Space | Faction
_OWNERS = {piece.key: piece.faction for piece in PIECES} | {"aid": GOVT, "us_alliance": GOVT}


def subject_named(text: Subject | str) -> Subject:
    if isinstance(text, Space | Faction):
        return text
    names = SPACE_NAMES, FACTION_NAMES
    whole = [one for each in names if (one := each.exact(text)) is not None]
    found = whole or [one for each in names for one in each.matches(text)]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{shown(text)} is ambiguous: write {' or '.join(map(str, found))}")
    close = " or ".join(label for each in names for label in each.nearest(text))
    hint = f"did you mean {close}?" if close else "name one, such as Havana or Govt"
    raise InputError(f"{shown(text)} is no space or Faction: {hint}")


def changes_to(subject: Subject, entry: Entry) -> list[str]:
    """What an entry changed in a space, or of a Faction's pieces, Cash and tracks."""
    cells = [cell for cell in differences(entry.before, entry.after) if _is_about(subject, cell)]
    return [f"{place}: {change}" for place, change in changes_by_place(cells).items()]


def touches(subject: Subject, entry: Entry) -> bool:
    return entry.faction is subject or bool(changes_to(subject, entry))


def _is_about(subject: Subject, cell: Cell) -> bool:
    if cell.field == "cash" and isinstance(subject, Faction):
        return any(one.faction is subject and cell.old.count(one) != cell.new.count(one) for one in PIECES)
    return any(subject is one for one in (cell.space, cell.faction, _OWNERS.get(cell.field)))
