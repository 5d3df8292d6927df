"""What a record holds beside its turns: gifts, adjustments, and the victory totals that it states."""

from collections.abc import Iterator

from ...model.changes import TOTAL_NAMES, describe
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...model.trials import Defaults
from .cases import QUEUE, Interlude, RecordedTurn
from .findings import Finding
from .giving import GivingTurn

_BOARD = ("spaces", "resources", "out_of_reach", "aid", "us_alliance", "capabilities", "momentum")


def carried_over(state: Position, interlude: Interlude) -> Position:
    """The position once an entry is taken at its word."""
    after = interlude.after
    if interlude.keys.intersection(QUEUE):
        state = state.evolve(to_act=None)
    return state.evolve(**{name: getattr(after, name) for name in (*_BOARD, *interlude.keys)})


def gift_fault(before: Position, after: Position) -> Finding | None:
    """Between turns nobody executes anything, so only Cash can change hands (1.5.1, 4.5.2)."""
    turn = GivingTurn(before, None, (), Defaults())
    turn.target = after
    turn.settle_up()
    if missed := describe(turn.position(), after):
        rule = "between turns a player can only shift its own Cash, within a space (1.5.1, 4.5.2)"
        return Finding(
            f"The gift after this turn is not legal: {rule}. It has {'; '.join(missed)}.", "Gift", "4.5.2"
        )
    return None


class Totals:
    """Follows the stated victory totals. One that stays out by the same amount is one mistake."""

    def __init__(self) -> None:
        self.out_by = dict.fromkeys(FACTIONS, 0)
        self.last_stated: dict[Faction, int] = {}

    def faults(self, number: int, turn: RecordedTurn) -> Iterator[Finding]:
        for faction, stated in turn.totals:
            counted, last = turn.after.total(faction), self.last_stated.get(faction, 0)
            was_out, self.out_by[faction] = self.out_by[faction], stated - counted
            self.last_stated[faction] = number
            if stated - counted not in (0, was_out):
                reason = (
                    f"The record has {TOTAL_NAMES[faction]} at {stated}, but its board gives {counted} (7.2)."
                )
                if last + 1 < number:
                    reason += f" The slip is in turns {last + 1} to {number}, as none before this states it."
                yield Finding(reason, "Victory totals", "7.2")
