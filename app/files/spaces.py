"""What a file says of a space, in the mapping form or the one-line form, whole or as changes."""

from typing import NamedTuple

from ...graph.spaces import Space
from ...model.errors import AmbiguousName, InputError
from ...model.language import Clear, Count, Empty, Flip, Item, Level, Line, Located, Shift, read_line
from ...model.language.kinds import ANY_CARRIER, SABOTAGE, Kinds, carriers, one_pool, usual
from ...model.language.roles import meanings
from ...model.names import LEVEL_NAMES, SPACE_NAMES, Names, fold, shortens, shown
from ...model.stack import Stack
from .entries import Entry

_FIELDS = Names("key", {field: field for field in Stack._fields}, {"support": ["level"]}, [shortens])
_PRINTED = ("forest", "grassland", "mountain", "city", "province", "ec", "pop", "econ", *"1236")


class Said(NamedTuple):
    """What one line or key says of a space: all that it holds if `whole`, or else changes."""

    entry: Entry
    items: list[Item]
    whole: bool

    @property
    def counts(self) -> list[Count]:
        return [item for item in self.items if isinstance(item, Count)]

    @property
    def level(self) -> Level | Shift | None:
        return next((item for item in self.items if isinstance(item, Level | Shift)), None)


def space_name(key: str) -> str:
    """A key without what is printed on the space, as in "Havana (City, Pop 6)"."""
    name, _, printed = key.partition("(")
    is_printed = all(fold(word) in _PRINTED for word in printed.split())
    return name if is_printed and not SPACE_NAMES.matches(key) else key


def is_change(item: Item) -> bool:
    return item.signed if isinstance(item, Count | Level) else isinstance(item, Flip | Clear | Shift)


def said_of(entry: Entry, items: list[Item], has_moves: bool) -> Said:
    changes = has_moves or any(map(is_change, items))
    said = Said(entry, items, not changes)
    plain = [count for count in said.counts if not count.signed and count.kinds != SABOTAGE]
    if sum(isinstance(item, Level | Shift) for item in items) > 1:
        raise InputError("the level of Support is repeated; give it once")
    if changes and (plain or Empty() in items):
        what = shown(str(plain[0] if plain else Empty()))
        raise InputError(f"this mixes changes with {what}; put + or - before every count, or before none")
    if Empty() in items and any(count.is_pieces and count.number for count in plain):
        raise InputError("it is said to be empty and to hold pieces; keep one or the other")
    return said


def read_space(space: Space, entry: Entry) -> Line | None:
    """All that a space's key holds, or None if that has a fault."""
    faults, said = len(entry.faults), []

    def read(row: Entry) -> None:
        said.extend(read_line(row.text(), space))

    node = entry.node
    if node.pairs is None and not any(item.pairs for item in node.items or ()):
        if entry.is_nothing and not node.is_empty:
            said.append(Located(space, Empty()))
        for row in entry.rows():
            with row.checking():
                read(row)
    else:
        for field, value in entry.mapping(_field, "troops: 3", read).items():
            with value.checking():
                said += [Located(space, item) for item in _items(space, field, value)]
    return tuple(said) if len(entry.faults) == faults else None


def _field(key: str) -> str:
    kinds = meanings(key)
    if not kinds:
        return _FIELDS.find(key)
    if len(kinds) > 2:
        between = " or ".join(field for field in Stack._fields if field in kinds)
        raise AmbiguousName(f"{shown(key)} is ambiguous: write {between}")
    return usual(one_pool(key, kinds))


def _items(space: Space, field: str, value: Entry) -> list[Item]:
    if field == "support":
        return [_level(space, value.text())]
    if field == "sabotage":
        return [Count(SABOTAGE, value.truth())]
    if field != "cash":
        return [_count(value, frozenset({field}))]
    if value.node.text is not None and not value.is_nothing:
        if not value.text().lstrip("+-").isdigit():
            raise InputError("Cash maps a carrier to its markers; write it like `{syndicate_underground: 1}`")
        return [_count(value, ANY_CARRIER, cash=True)]
    counts: list[Item] = []
    for kinds, markers in value.mapping(_carrier_key, "syndicate_underground: 1").items():
        with markers.checking():
            counts.append(_count(markers, frozenset(kinds.split("/")), cash=True))
    return counts


def _level(space: Space, text: str) -> Item:
    if len(LEVEL_NAMES.matches(text)) != 1 or not text[0].isalpha():
        match read_line(text, space):
            case [Located(item=Level() | Shift() as level)]:
                return level
    return Level(LEVEL_NAMES.find(text))


def _count(value: Entry, kinds: Kinds, cash: bool = False) -> Count:
    amount = value.amount()
    if amount.old is not None:
        raise InputError(f"write the change as {amount.number - amount.old:+}")
    return Count(kinds, amount.number, amount.signed, cash)


def _carrier_key(key: str) -> str:
    return "/".join(sorted(carriers(key, meanings(key))))
