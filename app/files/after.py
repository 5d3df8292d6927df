"""Reading what is said of a board: all of a position, or in an `after` only what changed."""

from functools import lru_cache, partial

from ...graph.spaces import SPACES, Space
from ...model.changes import TOTAL_NAMES
from ...model.errors import InputError
from ...model.language import Amount, Control, Item, Line, Located, Route, Track, read_line
from ...model.language.markers import Cylinder, Lasting, Shown, Total, read_marker
from ...model.language.words import scan
from ...model.names import FACTION_NAMES, SPACE_NAMES, fold, shown
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from .applying import After
from .entries import Entry, key_names, reading
from .fields import ALIASES, KEYS, Update, read_available, read_resources, read_update
from .spaces import is_change, read_space, said_of, space_name
from .tree import Node, Source

_KEYS = key_names(("setup", *KEYS, "eligible", "moves"), ALIASES)
_KEYS_AND_SPACES = key_names((*_KEYS.labels, *(space.label for space in SPACES)), ALIASES)
_TRACKS = {"Aid": "aid", "US Alliance": "us_alliance", "Propaganda played": "propaganda_played"}
_ON_ONE_LINE = (*_TRACKS.values(), *(f"{faction} Resources" for faction in FACTIONS))


def apply_after(position: Position, after: Source, name: str = "") -> Position:
    """The position once `after` is carried out: a mapping as in a case, or the same as text."""
    with reading(after, name) as top:
        changed = read_after(top).apply(position, check_turn_order=True)
    return changed


def read_after(entry: Entry) -> After:
    after = After(entry)
    for key, value in entry.mapping(_key, "Havana: +3 Troops", partial(_add_sentence, after)).items():
        with value.checking():
            _add(after, key, value)
    return after


def _add(after: After, key: str, entry: Entry) -> None:
    if space := SPACE_NAMES.exact(key):
        if (line := read_space(space, entry)) is not None:
            _add_line(after, entry, line, space)
    elif key in _ON_ONE_LINE and _names_a_track(entry.node.text or ""):
        _add_line(after, entry, read_line(f"{key}: {entry.text()}"))  # "Aid: 8, US Alliance: Firm"
    elif key.endswith(" Resources"):
        _add_update(after, FACTION_NAMES.find(key.split()[0]), Update.of(entry, entry.amount()))
    elif key == "spaces":
        for name, inner in entry.mapping(
            _space_key, "Havana: 3 Troops", partial(_add_sentence, after)
        ).items():
            with inner.checking():
                _add(after, name, inner)
    elif key == "resources":
        for faction, update in read_resources(entry):
            _add_update(after, faction, update)
    elif key == "available":
        for pool, update in read_available(entry):
            if after.available.setdefault(pool, update) is not update:
                update.entry.fault(f"{pool} are repeated; give them once")
    elif key == "moves":
        add_moves(after, entry)
    elif key == "setup":
        after.setup = entry
    elif key in TOTAL_NAMES:
        after.totals[FACTIONS[TOTAL_NAMES.index(key)]] = Update.of(entry, entry.amount())
    elif key != "format":
        _add_update(after, key, read_update(key, entry))


def _add_update(after: After, key: str | Faction, update: Update, follows: bool = False) -> None:
    """One that `follows` carries on from any earlier one, as in a Propaganda Round told by phase."""
    if follows and (earlier := after.updates.get(key)):
        after.updates[key] = earlier._replace(apply=lambda old: update.apply(earlier.apply(old)))
    elif after.updates.setdefault(key, update) is not update:
        what = f"{key} Resources are" if isinstance(key, Faction) else f"{key} is"
        update.entry.fault(f"{what} repeated; give one value")


def _add_sentence(after: After, entry: Entry) -> None:
    match read_marker(entry.text()):
        case None:
            _add_line(after, entry, read_line(entry.text()))
        case Lasting(key, card, begins):
            signed = entry.child(Node(entry.line, f"{'+' if begins else '-'}{card}"))
            _add_update(after, key, read_update(key, signed), follows=True)
        case Total(faction, number):
            after.totals[faction] = Update.of(entry, Amount(number))
        case Shown(is_next, card):
            _add_update(after, "next_card" if is_next else "card", Update(entry, lambda _: card))
        case Cylinder() as cylinder:
            after.cylinders.append(cylinder)


def _add_line(after: After, entry: Entry, line: Line, key: Space | None = None) -> None:
    items: dict[Space, list[Item]] = {} if line or not key else {key: []}
    moves = [said for said in line if isinstance(said, Route)]
    for said in line:
        match said:
            case Located(space, Control() as control):
                after.controls.append((entry, space, control))
            case Located(space, item):
                items.setdefault(space, []).append(item)
            case Track(name, amount):
                track = name if isinstance(name, Faction) else _TRACKS[name]
                _add_update(after, track, Update.of(entry, amount), follows=amount.old is not None)
    for space, listed in items.items():
        with entry.checking():
            said = said_of(entry, listed, any(space in (move.origin, move.destination) for move in moves))
            earlier = after.spaces.setdefault(space, [])
            if (space is key and space in after.keyed) or (earlier and (said.whole or earlier[0].whole)):
                first = f" (first on line {earlier[0].entry.line})" * bool(earlier[0].entry.line)
                raise InputError(f"{space} is repeated{first}; give it once")
            earlier.append(said)
            after.keyed |= {space} if space is key else set()
    after.moves += [(entry, move) for move in moves]


def add_moves(after: After, entry: Entry) -> None:
    # "3 Troops, 2 Police Havana -> La Habana" is one route, though its comma may have split a list.
    pending: list[str] = []
    rows = entry.rows()
    for row in rows:
        with row.checking():
            # As "- Havana -> Oriente: 3 Troops" is to YAML.
            text = ", ".join([*pending, row.prose() if row.node.pairs else row.text()])
            pending = []
            if (
                row is not rows[-1]
                and not entry.node.dashed
                and not any(word.role == "SPACE" for word in scan(text))
            ):
                pending = [text]
                continue
            line = read_line(text)
            if not all(
                isinstance(said, Route) or (isinstance(said, Located) and is_change(said.item))
                for said in line
            ):
                raise InputError(
                    f"cannot read the move {shown(text)}: write it like `3 Troops Havana -> La Habana`"
                )
            _add_line(after, row, line)


def _names_a_track(text: str) -> bool:
    return len(text) > 4 and any(word.role in ("TRACK", "resources") for word in scan(text[:200]))


def _space_key(text: str) -> str:
    return SPACE_NAMES.find(space_name(text)).label


@lru_cache(maxsize=256)  # a saved game repeats the same few keys thousands of times
def _key(text: str) -> str:
    """Beside a position's keys, a space or "Govt Resources" is one, as `decide` prints them."""
    folded, name = fold(text), space_name(text)
    if folded.endswith("resources") and (owner := folded.removesuffix("resources")):
        return f"{FACTION_NAMES.find(owner)} Resources"
    if faction := FACTION_NAMES.exact(text):
        raise InputError(
            f"{shown(text)} is no key by itself; for its Resources, write `{faction} Resources: 10`"
        )
    if total := next((total for total in TOTAL_NAMES if fold(total) == folded), None):
        return total
    if SPACE_NAMES.exact(name) or (SPACE_NAMES.matches(name) and not _KEYS.matches(text)):
        return _space_key(text)
    return _KEYS_AND_SPACES.find(text)
