"""What Govt's cubes do to the Insurgents in one space."""

from cubalibre.model.pieces import (
    ACTIVE,
    BASE,
    CLOSED_CASINO,
    GOVT,
    INSURGENTS,
    POLICE,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
)

from .search import with_cash


def spaces_afforded(position):
    """Sweep and Assault spend at most 9 Resources (8.8)."""
    return min(9, position.resources[GOVT]) // position.us_alliance


def _pass_cash(stack, gone, heir):
    """Once no piece of a kind is left, its Cash is on another."""
    return stack if stack[gone] else with_cash(stack, gone, [heir] * stack.cash.count(gone))


def activated(position, stack, count):
    """Activate Guerrillas: a player at victory's, 26July's, DR's, the Syndicate's (8.8.4)."""
    for faction in sorted(INSURGENTS, key=lambda faction: not position.player_at_victory(faction)):
        hidden, seen = UNDERGROUND[faction], ACTIVE[faction]
        if flips := min(count, stack[hidden]):
            stack = _pass_cash(stack.plus(hidden, -flips).plus(seen, flips), hidden, seen)
            count -= flips
    return stack


def exposed(stack, faction):
    """The pieces that an Assault can reach, in the order that they fall (3.2.4)."""
    bases = 0 if stack[UNDERGROUND[faction]] else stack[BASE[faction]]
    return [ACTIVE[faction]] * stack[ACTIVE[faction]] + [BASE[faction]] * bases


def assaulted(stack, faction, count):
    """Remove pieces. Cash passes to the owner's other Guerrillas, or else to a cube (4.5.2)."""
    for piece in exposed(stack, faction)[:count]:
        stack = stack.plus(piece, -1)
        if piece is BASE[SYNDICATE]:
            stack = stack.plus(CLOSED_CASINO)
    cube = TROOPS if stack.troops else POLICE  # ruling captured-cash
    return _pass_cash(stack, ACTIVE[faction], UNDERGROUND[faction] if stack[UNDERGROUND[faction]] else cube)
