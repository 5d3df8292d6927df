"""What a file says of a space, in the mapping form or the one-line form, whole or as changes."""

from typing import NamedTuple

from ...graph.spaces import Space
from ...model.errors import AmbiguousName, InputError
from ...model.names import SPACE_NAMES, Names, fold
from ...model.stack import Stack
from .entries import Entry, shown
from .words import CARRIER_KINDS, SEPARATOR, Count, Level, carriers, meanings, one_pool, read_item, read_level

_FIELDS = Names("key", {field: field for field in Stack._fields})
_EMPTY = ("empty", "nothing", "none", "nopieces")


class Said(NamedTuple):
    """What is said of one space: all that it holds if `whole`, or else changes."""

    entry: Entry
    counts: list[Count]
    level: Level | None
    whole: bool


def read_spaces(entry: Entry) -> dict[Space, Said]:
    spaces = entry.mapping(SPACE_NAMES.find, "Havana: 3 Troops, 2 Police")
    return {space: read_space(inner) for space, inner in spaces.items()}


def read_space(entry: Entry) -> Said:
    items = _line_items(entry) if entry.node.pairs is None else _mapping_items(entry)
    counts = [item for item in items if isinstance(item, Count)]
    levels = [item for item in items if isinstance(item, Level)]
    changes = any(item.signed for item in items)
    if len(levels) > 1:
        entry.fault("the level of Support is repeated; give it once")
    if changes and any(not count.signed and count.kinds != {"sabotage"} for count in counts):
        entry.fault("this mixes changes with plain counts; put + or - before every count, or before none")
        counts = []
    return Said(entry, counts, levels[0] if levels else None, not changes)


def _line_items(entry: Entry) -> list[Count | Level]:
    items = []
    for part in [entry] if entry.node.items is None else entry.several():
        with part.checking():
            for text in [] if part.is_nothing else SEPARATOR.split(part.text()):
                with part.checking():
                    if text.strip(" .") and fold(text) not in _EMPTY:
                        items.append(read_item(text.strip(" .")))
    return items


def _field(key: str) -> str:
    kinds = meanings(key)
    if not kinds:
        return _FIELDS.find(key)
    if len(kinds) > 2:
        between = " or ".join(field for field in Stack._fields if field in kinds)
        raise AmbiguousName(f"{shown(key)} is ambiguous: write {between}")
    # Unless a state is named, Guerrillas are Underground and Casinos open.
    return min(one_pool(key, kinds), key=Stack._fields.index)


def _mapping_items(entry: Entry) -> list[Count | Level]:
    items: list[Count | Level] = []
    for field, value in entry.mapping(_field, "troops: 3").items():
        with value.checking():
            if field == "support":
                items.append(read_level(value.text()))
            elif field == "sabotage":
                items.append(Count(frozenset({field}), value.truth()))
            elif field == "cash":
                items += _cash(value)
            else:
                items.append(_count(value, frozenset({field})))
    return items


def _count(value: Entry, kinds: frozenset[str], cash: bool = False) -> Count:
    return Count(kinds, value.number(), value.text().startswith(("+", "-")), cash)


def _cash(entry: Entry) -> list[Count]:
    if entry.node.text is not None and not entry.is_nothing:
        if not entry.text().lstrip("+-").isdigit():
            raise InputError("Cash maps a carrier to its markers; write it like `{syndicate_underground: 1}`")
        return [_count(entry, CARRIER_KINDS, cash=True)]
    counts = []
    for kinds, value in entry.mapping(_carrier_key, "syndicate_underground: 1").items():
        with value.checking():
            counts.append(_count(value, frozenset(kinds.split("/")), cash=True))
    return counts


def _carrier_key(key: str) -> str:
    return "/".join(sorted(carriers(key)))
