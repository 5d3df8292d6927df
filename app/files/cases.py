"""Reading a case or a game record."""

from collections.abc import Sequence
from dataclasses import replace

from ...model.actions import Action
from ...model.cards import Card
from ...model.errors import InputError
from ...model.names import fold
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...model.sequence import pass_turn
from ...model.trials import Defaults
from ...model.turn import Turn
from ...solver.referee.cases import NOBODY_ACTS, UNDECLARED, Case, Declared, Interlude, Record, RecordedTurn
from .after import add_moves, read_after
from .applying import After
from .disk import MAX_SAVE_BYTES, FilePath, file_name, naming, read_bytes
from .entries import Entry, has_key, key_names, reading
from .fields import PLAYED_FORMAT, SEATING, check_format, read_name
from .positions import read_position
from .saves import game_in, save_in
from .tree import Node, Source

_DECLARING = ("operation", "special_activity")
_BETWEEN = ("gift", "adjustment")  # entries that are no turn
_ALIASES = {"note": ["notes"], "operation": ["op", "action"], "special_activity": ["special", "SA"]}
_CASE_KEYS = key_names(("format", "source", "note", "before", "after", "moves", *_DECLARING), _ALIASES)
_RECORD_KEYS = key_names(("format", "source", "note", "start", "turns"), {"note": ["notes"]})
MAX_TURNS = 500  # the longest game has about 200, with every Pass
MAX_ENTRIES = 2500  # gifts and adjustments included; as many as a saved game holds
_TURN_KEYS = key_names(
    ("card", "faction", "after", "moves", "pass", "did", "next_card", "note", *_DECLARING, *_BETWEEN),
    _ALIASES
    | {"faction": ["to_act"], "next_card": ["next"], "pass": ["passed", "passes"], "adjustment": ["adjust"]},
)
# The key of a position that each of a turn's names is read as.
_NAMES = {"card": "card", "next_card": "card", "faction": "to_act", "did": "first_eligible_did"}


def load_case(path: FilePath) -> Case:
    """Read one recorded turn: a `before` position, and what changed `after`."""
    played = load_played(path)
    if not isinstance(played, Case):
        raise InputError(f"{file_name(path)}: this is a game record, not a case; read it with load_record")
    return played


def load_record(path: FilePath) -> Record:
    """Read a recorded game: a `start` position and its `turns`."""
    played = load_played(path)
    if not isinstance(played, Record):
        raise InputError(f"{file_name(path)}: this is a case, not a game record; read it with load_case")
    return played


def load_played(path: FilePath) -> Case | Record:
    """A case or a game record, whichever the file is. A save is read as its record."""
    return loads_played(read_bytes(path, MAX_SAVE_BYTES), file_name(path))


def loads_played(source: Source, name: str = "") -> Case | Record:
    if data := save_in(source):
        game = game_in(data, name)
        with naming(name):
            return game.record()
    with reading(source, name) as top:
        check_format(top, PLAYED_FORMAT)
        keys = [key.text or "" for key, _ in top.node.pairs or ()]
        has_a_board = any(_CASE_KEYS.matches(key) in (["before"], ["after"]) for key in keys)
        if has_a_board and not has_key(top, "turns"):
            played = _case(top)
        elif any(_RECORD_KEYS.matches(key) in (["start"], ["turns"]) for key in keys):
            played = _record(top)
        else:
            raise InputError(
                "this is neither a case, with `before` and `after`, nor a game record, with `start` and "
                "`turns`; if it is a position, give it to `cubalibre decide`"
            )
    return played


def _prose(entries: dict[str, Entry], key: str) -> str:
    return entries[key].prose() if key in entries else ""


def _start(top: Entry, entries: dict[str, Entry], key: str) -> Position:
    if key not in entries:
        top.fault(f"`{key}` is missing; give the position there")
        return Position()
    return read_position(entries[key])[0]


def _after(parent: Entry, entries: dict[str, Entry]) -> After:
    after = read_after(entries.get("after") or parent.child(Node(), "after"))
    if "moves" in entries:
        add_moves(after, entries["moves"])
    return after


def _case(top: Entry) -> Case:
    entries = top.mapping(_CASE_KEYS.find, "before: ...")
    before = _start(top, entries, "before")
    sound = not any(path.startswith("before") for _, path, _ in top.faults) and "before" in entries
    if not entries.keys() & {"after", "moves"}:
        top.fault("`after` is missing; give what changed, or `after: {}` if nothing did")
    after = _after(top, entries)
    # Changes to a misread board would only give false faults.
    expected = after.apply(before) if sound else before
    declared = _declared(entries, before.card is Card.PROPAGANDA)
    return Case(
        before, expected, after.turn_order, _prose(entries, "source"), _prose(entries, "note"), declared
    )


def _declared(entries: dict[str, Entry], is_round: bool) -> Declared:
    declared = UNDECLARED
    for key in _DECLARING:
        if (entry := entries.get(key)) and not entry.node.is_empty:
            with entry.checking():
                declared = declared.adding(**{key: "none" if entry.is_nothing else entry.text()})
                if is_round and declared != (None, "none"):
                    raise InputError(NOBODY_ACTS)
    return declared


def _record(top: Entry) -> Record:
    entries = top.mapping(_RECORD_KEYS.find, "start: ...")
    board = start = _start(top, entries, "start")
    listed = entries.get("turns")
    turns: list[RecordedTurn] = []
    if listed is None or not listed.node.items:
        top.fault("list at least one turn, each like `- {card: Coup, faction: Govt, pass: true}`", ("turns",))
    elif len(listed.node.items) > MAX_ENTRIES or sum(map(_names_a_card, listed.node.items)) > MAX_TURNS:
        listed.fault(f"over {MAX_TURNS} turns are more than any game has; keep one game to a record")
    else:
        out_by = dict.fromkeys(FACTIONS, 0)  # how far each victory total, as last stated, is from the board's
        for node in listed.node.items:
            # An entry between turns has no number of its own, so that faults count turns as `verify` does.
            entry = listed.child(node, str(len(turns) + 1))
            keys = entry.mapping(_TURN_KEYS.find, "{card: Coup, faction: Govt, pass: true}")
            if keys.keys().isdisjoint(_BETWEEN):
                turns.append(_turn(entry, keys, board, out_by))
            elif turns:
                turns[-1] = replace(turns[-1], then=(*turns[-1].then, _interlude(entry, keys, board)))
            else:
                entry.fault("no turn comes before this; make the change in `start`")
            board = turns[-1].left if turns else board
    turns = [
        replace(turn, next_card=card) for turn, card in zip(turns, next_cards(start, turns), strict=True)
    ]
    return Record(start, tuple(turns), _prose(entries, "source"), _prose(entries, "note"))


def _names_a_card(node: Node) -> bool:
    return any(_TURN_KEYS.exact(key.text or "") == "card" for key, _ in node.pairs or ())


def _interlude(entry: Entry, entries: dict[str, Entry], board: Position) -> Interlude:
    kind = "gift" if "gift" in entries else "adjustment"
    if others := sorted(entries.keys() - {kind, "note"}):
        entry.fault(f"`{kind}` is an entry of its own, between turns; start a new one for `{others[0]}`")
    after = read_after(entries[kind])
    keys = after.turn_order | {key for key in SEATING if key in after.updates}
    if keys and kind == "gift":
        entries[kind].fault(f"a gift can't change `{min(keys)}`; make that an `adjustment`")
    return Interlude(kind, board if entry.faults else after.apply(board), keys, _prose(entries, "note"))


def _turn(
    entry: Entry, entries: dict[str, Entry], board: Position, out_by: dict[Faction, int]
) -> RecordedTurn:
    passed = False
    for key in ("after", "did"):
        if key in entries and fold(entries[key].node.text or "") in ("pass", "passed", "passes"):
            passed = bool(entries.pop(key))
    if flag := entries.get("pass"):
        with flag.checking():
            passed |= flag.node.is_empty or flag.truth()
    values = {}
    for key, like in _NAMES.items():
        if key in entries:
            with entries[key].checking():
                values[key] = read_name(like, entries[key])
    card, faction = values.get("card"), values.get("faction")
    declared = _declared(entries, card is Card.PROPAGANDA)
    passed |= declared.operation is Action.PASS
    missing = {key for key in ("card", "faction") if key not in entries or entries[key].is_nothing}
    changed = bool(entries.keys() & {"after", "moves"})
    if "card" in missing:
        entry.fault("`card` is missing; name the card that this turn was played on")
    elif card is Card.PROPAGANDA:
        if faction or passed or values.get("did"):
            entry.fault("no one Faction acts on a Propaganda card (6.0); give only its card and `after`")
    elif card and "faction" in missing:
        entry.fault("`faction` is missing; say whose turn this was")
    elif card and not passed and not changed:
        entry.fault("the turn needs `after` or `pass: true`; write `after: {}` if nothing changed")
    if passed and values.get("did"):
        entry.fault("a Faction that passes does nothing else; remove `pass` or `did`")
    after, totals = _after(entry, entries), {}
    stated, after.totals = after.totals, {}  # one that is wrong is a mistake of the game's, not the file's
    if not entry.faults:  # changes to a misread board would only give false faults
        for owner, update in sorted(stated.items()):
            with update.entry.checking():
                totals[owner] = update.apply(board.total(owner) + out_by[owner])
        only_paid = passed and (not changed or (stated and after == After(after.entry)))
        board = after_pass(board, faction) if only_paid and faction else after.apply(board)
        out_by |= {owner: total - board.total(owner) for owner, total in totals.items()}
    return RecordedTurn(
        card or Card.PROPAGANDA,
        faction,
        board,
        passed,
        values.get("next_card"),
        values.get("did"),
        _prose(entries, "note"),
        after.turn_order,
        declared,
        tuple(totals.items()),
    )


def after_pass(board: Position, faction: Faction) -> Position:
    """The board once a Pass is paid (2.3.3)."""
    pass_turn(turn := Turn(board, faction, (), Defaults()), faction)
    return board.evolve(resources=tuple(turn.resources))


def next_cards(start: Position, turns: Sequence[RecordedTurn]) -> list[Card | None]:
    """The card on show in each turn: as stated for that card, or else the one played next."""
    plays: list[list[RecordedTurn]] = []
    for turn in turns:
        if plays and turn.card is plays[-1][0].card and turn.card is not Card.PROPAGANDA:
            plays[-1].append(turn)
        else:
            plays.append([turn])
    shown: list[Card | None] = []
    for index, play in enumerate(plays):
        told = [turn.next_card for turn in play] + [later[0].card for later in plays[index + 1 : index + 2]]
        if index == 0 and play[0].card is start.card:
            told.append(start.next_card)
        shown += [turn.next_card or next(filter(None, told), None) for turn in play]
    return shown
