"""Train (3.2.1), and Civic Action, which the Propaganda Round shares (6.3.2)."""

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..errors import Ban, IllegalMove, ban
from ..pieces import ACTIVE_SUPPORT, BASE_PRICE, GOVT, GOVT_BASE, POLICE, TROOPS
from ..turn import Turn
from .selecting import during, reach_bar, resolve, select, select_bar

TRAIN_CUBES = 4
CIVIC_COST = 4


def train_bar(turn: Turn, space: Space) -> Ban | None:
    """Why cubes cannot be placed."""
    if not (space.is_city or turn.spaces[space].govt_bases):
        return ban("Train places cubes only in a City or at a Govt Base", "3.2.1")
    if turn.op.closed:
        return ban("cubes are placed before a Base or Civic Action", "3.2.1")
    return select_bar(turn, space)


def train(turn: Turn, space: Space, troops: int, police: int) -> None:
    during(turn, Action.TRAIN)
    require(train_bar(turn, space))
    if min(troops, police) < 0 or troops + police > TRAIN_CUBES:
        raise IllegalMove("Train places up to 4 cubes in a space (3.2.1)")
    resolve(turn, space)
    turn.place(space, POLICE, police)
    turn.place(space, TROOPS, troops)


def _last_part_bar(turn: Turn, space: Space) -> Ban | None:
    if space.is_ec:
        return ban("Train is for Cities and Provinces", "3.2.1")
    if turn.op.closed:
        return ban("only one space gets a Base or Civic Action", "3.2.1")
    return reach_bar(turn, space)


def base_bar(turn: Turn, space: Space) -> Ban | None:
    if turn.spaces[space].cubes < BASE_PRICE:
        return ban("a Base takes 2 cubes", "3.2.1")
    if not turn.placeable(space, GOVT_BASE):
        return ban("no Govt Base is Available, or there is no room for one", "1.4")
    return _last_part_bar(turn, space)


def build_base(turn: Turn, space: Space, troops: int) -> None:
    """Swap 2 cubes, `troops` of them Troops, for a Base."""
    during(turn, Action.TRAIN)
    require(base_bar(turn, space))
    if not 0 <= troops <= BASE_PRICE:
        raise IllegalMove("a Base takes 2 cubes (3.2.1)")
    if space in turn.op.chosen:  # or else paying for it says where
        turn.announce(Action.TRAIN, space)
    select(turn, space)
    turn.op = turn.op.having(closed=True)
    turn.remove(space, [TROOPS] * troops + [POLICE] * (BASE_PRICE - troops))
    turn.place(space, GOVT_BASE)


def civic_bar(turn: Turn, space: Space) -> Ban | None:
    """Why a space cannot take Civic Action, its price apart."""
    stack = turn.spaces[space]
    if space.is_ec or stack.majority is not GOVT:
        return ban("Civic Action needs Govt Control", "6.3.2")
    if not (stack.troops and stack.police):
        return ban("Civic Action needs both Troops and Police", "6.3.2")
    if not stack.terror and stack.support == ACTIVE_SUPPORT:
        return ban("it is at Active Support with no Terror", "6.3.2")
    return None


def civic_action(turn: Turn, space: Space, purchases: int = 1) -> None:
    """Each purchase lifts a Terror marker or, with none left, shifts a level."""
    turn.announce(Action.CIVIC_ACTION, space)
    for _ in range(purchases):
        require(civic_bar(turn, space))
        turn.pay(GOVT, CIVIC_COST)
        if turn.spaces[space].terror:
            turn.lift_terror(space)
        else:
            turn.shift(space, ACTIVE_SUPPORT)


def train_civic_bar(turn: Turn, space: Space) -> Ban | None:
    return civic_bar(turn, space) or _last_part_bar(turn, space)


def train_civic_action(turn: Turn, space: Space, purchases: int) -> None:
    during(turn, Action.TRAIN)
    require(train_civic_bar(turn, space))
    select(turn, space)
    turn.op = turn.op.having(closed=True)
    civic_action(turn, space, purchases)
