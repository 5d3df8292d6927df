"""Sweep (3.2.3), and the Activation that Garrison shares."""

from collections.abc import Sequence
from functools import lru_cache

from ...graph.cuba import ADJACENT
from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..log import Edit
from ..operation import Term
from ..pieces import CUBES, GOVT, TROOPS, UNDERGROUND, Piece
from ..stack import Stack
from ..turn import Turn
from .selecting import during, move_once, reach_bar, resolve, select_bar


def sweepers(turn: Turn) -> tuple[Piece, ...]:
    """The cubes that count as Troops for Sweep and Assault."""
    return CUBES if Card.SIM in turn.momentum else (TROOPS,)


def sweep_bar(turn: Turn, space: Space) -> Ban | None:
    return ban("Sweep is for Cities and Provinces", "3.2.3") if space.is_ec else reach_bar(turn, space)


def sweep_in(turn: Turn, origin: Space, space: Space, cube: Piece, count: int, cash: int = 0) -> None:
    during(turn, Action.SWEEP)
    require(sweep_bar(turn, space))
    if Term.IN_PLACE in turn.op.terms or turn.op.resolved:
        raise IllegalMove("no more cubes may move in this Sweep (3.2.3)")
    if origin not in ADJACENT[space] or cube not in sweepers(turn):
        raise IllegalMove("Sweep moves Troops from adjacent spaces (3.2.3)")
    move_once(turn, origin, space, cube, count, cash)


def _reach(space: Space, cubes: int) -> int:
    return cubes // 2 if space.is_forest else cubes


def exposed(space: Space, stack: Stack, extra_cubes: int = 0) -> int:
    """How many Guerrillas the cubes in a space Activate."""
    hidden, found = stack.underground, _reach(space, stack.cubes + extra_cubes)
    return found if found < hidden else hidden


def activations(space: Space, stack: Stack, *, on_active: bool = False) -> Sequence[tuple[Piece, ...]]:
    """Every legal set of Guerrillas to Activate, the largest first and nothing last.

    A Faction may be left untargeted, but of those targeted the cubes find all that they can (3.1).
    With `on_active`, an Activation may be spent on a Guerrilla that is Active already (1.4.3).
    """
    most = exposed(space, stack)
    least = min(most, _reach(space, stack.cubes) - stack.active) if on_active else most
    return _activations(stack.m26_underground, stack.dr_underground, stack.syndicate_underground, least, most)


@lru_cache(maxsize=512)
def _activations(m26: int, dr: int, syndicate: int, least: int, most: int) -> tuple[tuple[Piece, ...], ...]:
    stack = Stack(m26_underground=m26, dr_underground=dr, syndicate_underground=syndicate)
    return tuple(
        group
        for size in range(most, -1, -1)
        for group in stack.groups(UNDERGROUND[1:], size)
        if size >= least or all(group.count(piece) == stack[piece] for piece in group)
    )


def legal_activations(turn: Turn, space: Space) -> Sequence[tuple[Piece, ...]]:
    return activations(space, turn.spaces[space], on_active=may_activate_active(turn))


def may_activate_active(turn: Turn) -> bool:
    return GOVT in turn.players and turn.reads("activate-active", "counts")


def activate(turn: Turn, space: Space, guerrillas: Sequence[Piece]) -> None:
    if guerrillas and tuple(sorted(guerrillas)) not in legal_activations(turn, space):
        raise IllegalMove("cubes Activate 1 Guerrilla each, or 1 for every 2 in Forest (3.2.3)")
    if turn.log is not None and len(guerrillas) < exposed(space, turn.spaces[space]):
        turn.tell(Edit.SPARE, space)
    for piece in dict.fromkeys(guerrillas):
        turn.flip(space, piece, guerrillas.count(piece))


def sweep(turn: Turn, space: Space, guerrillas: Sequence[Piece]) -> None:
    """Finish a space, once all cubes have moved."""
    during(turn, Action.SWEEP)
    require(sweep_bar(turn, space) or select_bar(turn, space))
    resolve(turn, space)
    activate(turn, space, guerrillas)
