"""The shapes of a player's questions: a menu of things to do, and plans narrowed a question at a time."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...graph.spaces import Space
from ..pieces import Faction, Piece, listed
from ..trials import Act
from ..turn import Turn

DONE = "Done"
IDLE = "Select a space to no effect"


class Entry(NamedTuple):
    """A line of a menu. One with nothing to `do` closes the menu."""

    label: str
    do: Act | None = None
    space: Space | None = None

    def __str__(self) -> str:
        return self.label


class Plan(NamedTuple):
    """A whole action, and the answers that lead to it: a (prompt, option) pair for each question."""

    answers: tuple[tuple[str, object], ...]
    do: Act


def offer(turn: Turn, faction: Faction, prompt: str, entries: Sequence[Entry]) -> bool:
    """Carry out the entry picked. False if it closes the menu."""
    entry = turn.choose(faction, prompt, entries)
    if entry.do:
        entry.do(turn)
    return entry.do is not None


def idle(faction: Faction, spaces: Sequence[Space], act: Callable[[Turn, Space], object]) -> list[Entry]:
    """One line for all the spaces where nothing would happen: legal (3.1), but seldom meant."""

    def do(turn: Turn) -> None:
        act(turn, turn.choose(faction, "Select which space, to no effect?", spaces))

    return [Entry(IDLE, do)] if spaces else []


def narrow(turn: Turn, faction: Faction, plans: Iterable[Plan]) -> None:
    """Ask until one plan is left, and carry it out."""
    left, depth = list(plans), 0
    while len(left) > 1:
        options = {str(plan.answers[depth][1]): plan.answers[depth][1] for plan in left}
        picked = str(turn.choose(faction, left[0].answers[depth][0], list(options.values())))
        left = [plan for plan in left if str(plan.answers[depth][1]) == picked]
        depth += 1
    left[0].do(turn)


def labelled(pieces: Sequence[Piece]) -> str:
    """Some pieces as a line of a menu."""
    return listed(pieces, ", ") if pieces else "Nothing"


def cash_choices(turn: Turn, origin: Space, piece: Piece, count: int) -> range:
    """How many markers can go with some movers."""
    stack = turn.spaces[origin]
    held = stack.cash.count(piece) if count else 0
    return range(held if count == stack[piece] else 0, held + 1)


def ask_cash(turn: Turn, faction: Faction, origin: Space, piece: Piece, count: int) -> int:
    prompt = f"How much Cash goes with the {piece.counted(count)} from {origin}?"
    return turn.choose(faction, prompt, cash_choices(turn, origin, piece, count), "{} Cash".format)
