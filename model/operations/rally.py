"""Rally (3.3.1)."""

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..operation import Term
from ..pieces import ACTIVE, BASE, BASE_PRICE, DR, M26, SYNDICATE, UNDERGROUND
from ..turn import Turn
from .selecting import during, resolve, select_bar


def rally_bar(turn: Turn, space: Space) -> Ban | None:
    if space.is_ec:
        return ban("Rally is for Cities and Provinces", "3.3.1")
    op, support = turn.op, turn.spaces[space].support
    if not (op.terms and Term.ANY_LEVEL in op.terms):
        if op.faction is M26 and support > 0:
            return ban("26July cannot Rally at Support", "3.3.1")
        if op.faction is DR and abs(support) == 2:
            return ban("DR cannot Rally at Active Support or Active Opposition", "3.3.1")
    return select_bar(turn, space)


def rally_size(turn: Turn, space: Space) -> int:
    """The most Guerrillas that the Rally may place in a space."""
    faction = turn.op.faction
    bases = turn.spaces[space].of(BASE[faction])
    if not bases or faction is SYNDICATE:
        return 1
    return (bases + space.pop) * (2 if faction is M26 else 1)


def has_guerrilla_life(turn: Turn) -> bool:
    return turn.op.faction is M26 and Card.THE_GUERRILLA_LIFE in turn.capabilities


def _open(turn: Turn, space: Space, bar: str | None) -> None:
    during(turn, Action.RALLY)
    require(bar)
    resolve(turn, space)


def _close(turn: Turn, space: Space) -> None:
    if has_guerrilla_life(turn):
        turn.flip(space, ACTIVE[M26])


def recruit(turn: Turn, space: Space, count: int) -> None:
    """Place Guerrillas, as far as any are Available."""
    if not 0 <= count <= rally_size(turn, space):
        raise IllegalMove(f"Rally places up to {rally_size(turn, space)} in {space} (3.3.1)")
    _open(turn, space, rally_bar(turn, space))
    turn.place(space, UNDERGROUND[turn.op.faction], count)
    _close(turn, space)


def base_bar(turn: Turn, space: Space) -> Ban | None:
    faction = turn.op.faction
    if faction is SYNDICATE:
        return ban("the Syndicate gets Casinos by Construct", "3.3.5")
    if turn.spaces[space].units(faction) < BASE_PRICE:
        return ban("a Base takes 2 Guerrillas", "3.3.1")
    if bar := rally_bar(turn, space):
        return bar
    if not turn.placeable(space, BASE[faction]):
        return ban("no Base is Available, or there is no room", "1.4")
    return None


def build_base(turn: Turn, space: Space, active: int) -> None:
    """Swap 2 Guerrillas, `active` of them Active, for a Base."""
    if not 0 <= active <= BASE_PRICE:
        raise IllegalMove("a Base takes 2 Guerrillas (3.3.1)")
    _open(turn, space, base_bar(turn, space))
    faction = turn.op.faction
    turn.remove(space, [ACTIVE[faction]] * active + [UNDERGROUND[faction]] * (BASE_PRICE - active))
    turn.place(space, BASE[faction])
    _close(turn, space)


def hide_bar(turn: Turn, space: Space) -> Ban | None:
    if not turn.spaces[space][BASE[turn.op.faction]]:
        return ban("going Underground needs an own Base or open Casino", "3.3.1")
    return rally_bar(turn, space)


def hide(turn: Turn, space: Space) -> None:
    """Turn all own Guerrillas Underground."""
    _open(turn, space, hide_bar(turn, space))
    turn.flip(space, ACTIVE[turn.op.faction])
