"""The shapes of a player's questions: a menu of things to do, and plans narrowed a question at a time."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...graph.spaces import Space
from ..moves import Counted, Move, Topic, Verb
from ..pieces import Faction, Piece
from ..trials import Act
from ..turn import Turn

Entry = tuple[Move, Act | None]  # a line of a menu; one with nothing to do closes the menu
DONE: Entry = Move(Verb.DONE), None


class Plan(NamedTuple):
    """A whole action, and the answers that lead to it: each a topic, an option, and any facts."""

    answers: tuple[tuple[Any, ...], ...]
    do: Act


def at(verb: Verb, space: Space, act: Callable[..., object], **more: object) -> Entry:
    """The line that does something in a space."""
    return Move(verb, space), partial(act, space=space, **more)


def offer(
    turn: Turn, faction: Faction, topic: Topic, entries: Callable[[], Iterable[Entry]], *facts: object
) -> bool:
    """Carry out the entry picked. False if it closes the menu."""
    menu = turn.listing(lambda: dict(entries()))
    if do := menu[turn.ask_move(faction, topic, list(menu), *facts)]:
        do(turn)
    return do is not None


def work_through(
    turn: Turn,
    faction: Faction,
    topic: Topic,
    entries: Callable[[], Iterable[Entry]],
    facts: Callable[[], Iterable[object]],
) -> None:
    """Offer a menu again and again, until an entry closes it."""
    turn.answerer.work_through(turn, faction, entries, lambda: offer(turn, faction, topic, entries, *facts()))


def idle(faction: Faction, spaces: Sequence[Space], act: Callable[[Turn, Space], object]) -> list[Entry]:
    """One line for all the spaces where nothing would happen: legal (3.1), but seldom meant."""

    def do(turn: Turn) -> None:
        act(turn, turn.ask_player(faction, Topic.IDLE, spaces))

    return [(Move(Verb.IDLE), do)] if spaces else []


def narrow(turn: Turn, faction: Faction, plans: Callable[[], Iterable[Plan]]) -> None:
    """Ask until one plan is left, and carry it out."""
    left, depth = turn.listing(lambda: list(plans())), 0
    while len(left) > 1:
        topic, _, *facts = left[0].answers[depth]
        groups = turn.listing(partial(_by_answer, left, depth))
        left = groups[turn.ask_move(faction, topic, list(groups), *facts)]
        depth += 1
    left[0].do(turn)


def _by_answer(plans: Iterable[Plan], depth: int) -> dict[Any, list[Plan]]:
    groups: dict[Any, list[Plan]] = {}
    for plan in plans:
        groups.setdefault(plan.answers[depth][1], []).append(plan)
    return groups


def cash_choices(turn: Turn, origin: Space, piece: Piece, count: int) -> range:
    """How many markers can go with some movers."""
    stack = turn.spaces[origin]
    held = stack.cash.count(piece) if count else 0
    return range(held if count == stack[piece] else 0, held + 1)


def ask_cash(turn: Turn, faction: Faction, origin: Space, piece: Piece, count: int) -> int:
    choices = cash_choices(turn, origin, piece, count)
    return turn.ask_player(faction, Topic.CASH_ALONG, choices, Counted(count, piece), origin)
