"""Writing positions and game records."""

import json
import os
from dataclasses import replace
from typing import Any, Literal

import yaml

from ...graph.spaces import SPACES, Labelled, Space
from ...model.changes import TOTAL_NAMES, changes_by_place, differences
from ...model.errors import InputError
from ...model.pieces import FACTIONS, LEVELS, PIECES, Pool
from ...model.position import Position
from ...model.stack import EMPTY, Stack
from ...solver.referee.cases import TURN_ORDER, Record
from .cases import after_pass, next_cards
from .disk import FilePath, write_atomic
from .fields import FORMAT, PLAYED_FORMAT, SEATING

Format = Literal["yaml", "json"]


def dump(position: Position, path: FilePath, *, force: bool = False) -> None:
    """Save a position, whole or not at all: as JSON if the name ends in .json, or else as YAML."""
    write_atomic(path, dumps(position, format_of(path)), force=force)


def dumps(position: Position, format: Format = "yaml") -> str:
    """A position as the text of a file."""
    return _text(to_data(position), format)


def dumps_record(record: Record, format: Format = "yaml") -> str:
    return _text(record_data(record), format)


def to_data(position: Position) -> dict[str, Any]:
    """A position as plain data, with zeros and empty things left out."""
    always = ("us_alliance", "aid")
    keys = (*SEATING, *TURN_ORDER, *always, "capabilities", "momentum")
    data = {key: _field(position, key) for key in keys if key in always or getattr(position, key)}
    data["resources"] = {faction.label: position.resources[faction] for faction in FACTIONS}
    if any(position.out_of_reach):
        data["available"] = {
            pool.key: position.available(pool) for pool in Pool if position.out_of_reach[pool]
        }
    data["spaces"] = {
        space.label: _space_data(space, stack)
        for space, stack in zip(SPACES, position.spaces, strict=True)
        if stack != EMPTY
    }
    return data


def record_data(record: Record) -> dict[str, Any]:
    """In the oldest format that can hold it, so that earlier releases read what they can."""
    board, entries = record.start, []
    implied = next_cards(board, [replace(turn, next_card=None) for turn in record.turns])
    unforeseen = {
        turn.card for turn, card in zip(record.turns, implied, strict=True) if turn.next_card is not card
    }
    for turn in record.turns:
        stated = {
            "card": turn.card,
            "next_card": turn.card in unforeseen and turn.next_card,
            "faction": turn.faction,
            "pass": turn.passed,
            "did": turn.did,
            **{key: name and str(name) for key, name in turn.declared._asdict().items()},
            "note": turn.note,
        }
        data = {key: _plain(value) for key, value in stated.items() if value}
        only_paid = (
            turn.passed and turn.faction and not differences(after_pass(board, turn.faction), turn.after)
        )
        if turn.turn_order or turn.totals or not only_paid:
            totals = {TOTAL_NAMES[faction]: total for faction, total in turn.totals}
            data["after"] = _after_data(board, turn.after, turn.turn_order) | totals
        entries.append(data)
        board = turn.after
        for interlude in turn.then:
            note = {"note": interlude.note} if interlude.note else {}
            entries.append({interlude.kind: _after_data(board, interlude.after, interlude.keys)} | note)
            board = interlude.after
    number = (
        PLAYED_FORMAT if any(turn.declared or turn.totals or turn.then for turn in record.turns) else FORMAT
    )
    credit = {key: text for key, text in (("source", record.source), ("note", record.note)) if text}
    return {"format": number, **credit, "start": to_data(record.start), "turns": entries}


def keys_changed(before: Position, after: Position) -> frozenset[str]:
    """Of those for the seating and the turn order."""
    return frozenset(key for key in (*SEATING, *TURN_ORDER) if getattr(before, key) != getattr(after, key))


def stated_data(before: Position, after: Position, keys: frozenset[str]) -> dict[str, Any]:
    """What an `after` must say that the board does not show: some `keys`, and what is Available."""
    data = {key: _field(after, key) for key in (*SEATING, *TURN_ORDER) if key in keys}
    if pools := [pool for pool in Pool if before.out_of_reach[pool] != after.out_of_reach[pool]]:
        data["available"] = {pool.key: after.available(pool) for pool in pools}
    return data


def _after_data(before: Position, after: Position, keys: frozenset[str]) -> dict[str, Any]:
    data, cells = stated_data(before, after, keys), differences(before, after)
    for cell in cells:
        if cell.faction:
            data.setdefault("resources", {})[cell.faction.label] = cell.new
        elif not cell.space:
            data[cell.field] = _plain(cell.new)
    if spaces := changes_by_place([cell for cell in cells if cell.space]):
        data["spaces"] = spaces
    return data


def _space_data(space: Space, stack: Stack) -> dict[str, Any]:
    data: dict[str, Any] = {} if space.is_ec else {"support": LEVELS[stack.support]}
    data |= {piece.key: stack[piece] for piece in PIECES}
    data |= {"terror": stack.terror, "sabotage": bool(stack.sabotage)}
    data["cash"] = {carrier.key: stack.cash.count(carrier) for carrier in stack.cash}
    return {key: value for key, value in data.items() if value}


def _field(position: Position, key: str) -> Any:
    return dict(position.rulings) if key == "rulings" else _plain(getattr(position, key))


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset | tuple):
        return [_plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
    return value.label if isinstance(value, Labelled) else value


def format_of(path: FilePath) -> Format:
    return "json" if os.fspath(path).lower().endswith(".json") else "yaml"


def _text(data: dict[str, Any], format: str) -> str:
    if format == "json":
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    if format != "yaml":
        raise InputError(f"unknown format {format!r}: use 'yaml' or 'json'")
    node = yaml.SafeDumper(None, sort_keys=False).represent_data(data)  # pyright: ignore[reportArgumentType]
    _lay_out(node, "start")
    return yaml.serialize(node, allow_unicode=True, width=10_000)


def _lay_out(node: yaml.Node, key: str) -> None:
    """A line for each key, space and turn; all else goes on its key's line."""
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = key not in ("start", "turns", "after", "gift", "adjustment", "spaces")
        for child in node.value:
            if isinstance(child, tuple):
                _lay_out(child[1], child[0].value)
            else:
                _lay_out(child, key)
