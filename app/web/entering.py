"""What was typed and tapped over a board. The text holds all of it, written as a case's `after`."""

import json
from dataclasses import replace

from pydantic import Field

from ...model.changes import describe
from ...model.names import fold
from ...model.pieces import Pool
from ...solver import Case
from ...solver.referee.cases import UNDECLARED, Declared
from ..files import apply_after, from_data, to_data
from ..files.after import read_after
from ..files.disk import MAX_BYTES
from ..files.entries import reading
from ..files.writing import keys_changed, stated_data
from ..game.by_hand import with_board
from .house import House
from .models import Data, Sent

_DECLARING = {fold(key): key for key in Declared._fields}


class Typed(Sent):
    position: Data
    changes: str = Field("", max_length=MAX_BYTES)

    def case(self) -> Case:
        """The turn, as `verify` reads it from a file."""
        before, declared, lines = from_data(self.position), UNDECLARED, []
        for line in self.changes.splitlines():
            key, _, name = line.partition(":")
            if key := _DECLARING.get(fold(key)):
                declared = declared.adding(**{key: name.strip()})
            lines.append("" if key else line)  # so that faults keep their line numbers
        if not (changes := "\n".join(lines)).strip():
            return Case(before, before, declared=declared)
        with reading(changes, "") as top:
            said = read_after(top)
            after = said.apply(before)
        return Case(before, after, said.turn_order, declared=declared)


class Changed(Typed):
    """`tapped` is the board that `changes` gave, since changed by tapping."""

    is_turn: bool = False
    tapped: Data | None = None


def change(changed: Changed, _: House) -> Data:
    """The board after some changes, and those as text. A turn's board keeps the turn order before it."""
    case, text = changed.case(), changed.changes
    if changed.tapped is not None:
        case = _with_taps(case, changed.tapped, changed.is_turn)
        text = "\n".join(lines_of(case))
    if changed.is_turn:
        board = with_board(case.before, case.after)
    else:
        board = apply_after(case.before, text) if text.strip() else case.before
    return {"position": to_data(board), "changes": text}


def _with_taps(case: Case, tapped: Data, is_turn: bool) -> Case:
    old = case.after
    # What is Available follows the pieces, unless it was itself tapped.
    pools, was = tapped.get("available"), to_data(old).get("available", {})
    if isinstance(pools, dict):
        pools = {key: count for key, count in pools.items() if count != was.get(key)}
    new = from_data(tapped | {"available": pools or {}})
    out_of_reach = tuple(
        new.out_of_reach[pool]
        if pool.key in (pools or ())
        else min(old.out_of_reach[pool], new.available(pool))
        for pool in Pool
    )
    new = new.evolve(out_of_reach=out_of_reach)
    if not is_turn:
        return Case(case.before, new)
    return replace(case, after=with_board(old, new))


def lines_of(case: Case) -> list[str]:
    """A case's `after`, with all of the turn order that it states or changes."""
    values = stated_data(case.before, case.after, case.turn_order | keys_changed(case.before, case.after))
    stated = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]
    stated += [f"{key}: {name}" for key, name in case.declared._asdict().items() if name]
    return describe(case.before, case.after) + [line.replace('"', "") for line in stated]
