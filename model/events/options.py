"""Lists of options, and small effects, that several cards share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...graph.spaces import SPACES, Space
from ..board import clamp
from ..pieces import CARRIERS, CLOSED_CASINO, GOVT, INSURGENTS, SYNDICATE, UNDERGROUND, Faction, Piece
from ..stack import EMPTY, Stack
from ..turn import Turn
from .choices import Option
from .event import Event

GUERRILLAS = CARRIERS[2:]
REMOVE_GUERRILLAS = "which Guerrillas to remove"


def all_of(stack: Stack, kinds: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple([piece for piece in kinds for _ in range(stack[piece])])


def is_present(stack: Stack, faction: Faction) -> bool:
    """Whether a Faction has a piece, if only a closed Casino (ruling event-closed-casino)."""
    return bool(stack.pieces(faction) or (faction is SYNDICATE and stack.closed_casinos))


def removals(
    turn: Turn, kinds: Sequence[Piece], most: int = 1, spaces: Iterable[Space] = SPACES
) -> list[Option]:
    """Every way to remove from 1 to `most` pieces of some kinds from one space."""
    options: list[Option] = []
    for space in spaces:
        stack, there = turn.spaces[space], ()
        for piece in kinds:
            if count := stack[piece]:
                there += ((piece, most if most < count else count),)
        if there:
            options += _removals(space, there, most)
    return options


@lru_cache(maxsize=1024)
def _removals(space: Space, there: tuple[tuple[Piece, int], ...], most: int) -> tuple[Option, ...]:
    stack, kinds = EMPTY.changed(*there), [piece for piece, _ in there]
    return tuple(Option(space, removes=group) for n in range(most, 0, -1) for group in stack.groups(kinds, n))


def settings(spaces: Iterable[Space], level: int) -> list[Option]:
    return [Option(space, level=level) for space in spaces]


def shifted(turn: Turn, space: Space, toward: int, levels: int = 1) -> Option:
    now = turn.spaces[space].support
    return Option(space, level=now + clamp(toward - now, -levels, levels))


def any_guerrilla(event: Event, factions: Sequence[Faction] = INSURGENTS) -> list[tuple[Piece, ...]]:
    """The ways to place 1 Guerrilla of any of some Factions: with none to be had, only by placing none."""
    pieces = [UNDERGROUND[faction] for faction in event.own_first(factions)]
    return [(piece,) for piece in pieces if event.stock(piece)] or [()]


def remove_two_guerrillas(event: Event) -> None:
    event.remove_some(REMOVE_GUERRILLAS, 2, lambda left: removals(event.turn, GUERRILLAS, left))


def open_a_casino(event: Event) -> None:
    closed = [space for space in SPACES if event.turn.spaces[space].closed_casinos]
    event.do("which Casino to open", [Option(space, flips=(CLOSED_CASINO,)) for space in closed])


def draw_on_aid(turn: Turn, most: int) -> None:
    turn.gain(GOVT, min(most, turn.aid))


def has_guerrillas(turn: Turn, faction: Faction) -> bool:
    return bool(turn.on_map(UNDERGROUND[faction].pool))
