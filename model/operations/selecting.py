"""Beginning an Operation, selecting and paying for its spaces, and ending it (3.1)."""

from functools import cache, lru_cache
from typing import Any

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..operation import NO_OPERATION, OPERATIONS, Operation
from ..pieces import GOVT, REBELS, SYNDICATE, UNITS, Faction, Piece
from ..turn import Turn

CONSTRUCT_COST = DEAREST = 5
_WITH_TERROR = (Action.KIDNAP, Action.ASSASSINATE)


def begin(turn: Turn, faction: Faction, name: Action, **limits: Any) -> None:
    """Start an Operation. `limits` are `Operation` fields; a card's terms may grant any Operation."""
    turn.take_up(_begun(faction, name, **limits))


@lru_cache(maxsize=128)
def _begun(faction: Faction, name: Action, **limits: Any) -> Operation:
    if name not in OPERATIONS[faction] and not limits.get("terms"):
        raise IllegalMove(f"{faction} has no {name} Operation (3.0)")
    if name == Action.CONSTRUCT and limits.get("free"):
        raise IllegalMove("Construct is never free (3.3.5)")
    return Operation(faction, name, **limits)


def finish(turn: Turn) -> Operation:
    """End the Operation, and return what it did."""
    op = turn.op
    if op.special and not op.chosen and not op.closed:
        raise IllegalMove("a Special Activity needs an Operation in at least one space (4.1)")
    if op.special in _WITH_TERROR and op.special_space not in op.chosen:
        raise IllegalMove(f"{op.special} needs Terror in the same space (4.3.3, 4.4.3)")
    turn.op = NO_OPERATION
    return op


def during(turn: Turn, *names: Action) -> None:
    if turn.op.name not in names:
        raise IllegalMove(f"that is part of {' or '.join(names)}, which is not under way (3.1)")


def cost(turn: Turn, space: Space) -> int:
    """What selecting a space would cost now."""
    op = turn.op
    if op.free or space in op.chosen:
        return 0
    if op.faction is GOVT:
        return 0 if op.spent and op.name == Action.GARRISON else int(turn.us_alliance)
    if op.faction is SYNDICATE and op.name == Action.CONSTRUCT:
        return CONSTRUCT_COST
    return 0 if space.is_ec and op.name != Action.ATTACK else 1


def reach_bar(turn: Turn, space: Space) -> Ban | None:
    """Why a space is not, and cannot become, one of the Operation's."""
    op = turn.op
    if space in op.chosen:
        return None
    if op.only is not None and space not in op.only:
        return ban("the card does not allow this space", "5.1")
    if len(op.chosen) >= op.most:
        return ban("the Operation has all the spaces it may select", "2.3.5")
    if op.closed:
        return ban("the Operation has reached its last part", "3.2")
    purse = turn.resources[op.faction]
    if purse >= DEAREST:
        return None
    if cost(turn, space) > purse:
        return ban("too few Resources are left to pay for it", "3.1")
    if op.halts and not purse and not turn.reads("low-resources", "free-ecs"):
        return ban("a bot that has spent its last Resource selects no more spaces, even free ones", "8.1")
    return None


def select_bar(turn: Turn, space: Space) -> Ban | None:
    """Why an effect that a space gets only once cannot happen there."""
    if space in turn.op.resolved:
        return ban("it has been selected already", "3.1")
    return reach_bar(turn, space)


def select(turn: Turn, space: Space) -> None:
    """Make a space one of the Operation's, paying for it unless it is one already."""
    if space not in turn.op.chosen:
        require(reach_bar(turn, space))
        _pay_for(turn, space, turn.op.resolved)


def _pay_for(turn: Turn, space: Space, resolved: frozenset[Space]) -> None:
    op, price = turn.op, cost(turn, space)
    turn.announce(op.name, space)
    if price:
        turn.pay(op.faction, price)
    turn.op = op.having(chosen=op.chosen | {space}, resolved=resolved, spent=op.spent + price)


def resolve(turn: Turn, space: Space) -> None:
    """Select a space that `select_bar` allows, and use up its once-per-space effect."""
    _pay_for(turn, space, turn.op.resolved | {space})


def unmoved(turn: Turn, space: Space, piece: Piece) -> int:
    """How many of a piece have yet to move in this Operation."""
    stack, op = turn.spaces[space], turn.op
    if space not in op.chosen:  # nothing has arrived
        return stack[piece]
    fresh = stack[piece] - op.arrived(space, piece)
    if piece.is_guerrilla:
        # One that a Bribe turned over after it arrived has moved all the same.
        arrivals = sum(op.arrived(space, side) for side in UNITS[piece.faction])
        fresh = min(fresh, stack.units(piece.faction) - arrivals)
    return max(0, fresh)


def move_once(
    turn: Turn,
    origin: Space,
    destination: Space,
    piece: Piece,
    count: int,
    cash: int = 0,
    arrives: Piece | None = None,
) -> None:
    """Select the destination and move pieces that have not moved yet."""
    if count > unmoved(turn, origin, piece):
        raise IllegalMove(f"{origin} has no {piece.counted(count)} that can still move (3.2.3, 3.3.2)")
    select(turn, destination)
    if count:
        turn.move(origin, destination, piece, count, cash=cash, arrives=arrives)
        kind, others = arrives or piece, []
        for leg in turn.op.moved:
            if leg[0] is origin and leg[1] is destination and leg[2] is kind:
                count += leg[3]
            else:
                others.append(leg)
        turn.op = turn.op.having(moved=tuple(sorted([*others, (origin, destination, kind, count)])))


def enemies(turn: Turn, faction: Faction) -> tuple[Faction, ...]:
    """Whose pieces a Faction's Operation or Special Activity may remove."""
    return _enemies(faction, turn.op.targets, faction in REBELS and Card.PACT_OF_CARACAS in turn.capabilities)


@cache
def _enemies(faction: Faction, targets: tuple[Faction, ...], pact: bool) -> tuple[Faction, ...]:
    return tuple(other for other in targets if other is not faction and not (pact and other in REBELS))
