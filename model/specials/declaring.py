"""Which Special Activity may go with which Operation (4.1)."""

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, ban
from ..operation import OPERATIONS
from ..pieces import GOVT, SYNDICATE, Alliance
from ..turn import Turn

_FIGHTING = (Action.GARRISON, Action.SWEEP, Action.ASSAULT)
_BUSINESS = (Action.RALLY, Action.MARCH, Action.CONSTRUCT)

# By Faction: each Special Activity, and the Operations that it goes with.
SPECIALS: tuple[dict[Action, tuple[Action, ...]], ...] = (
    {
        Action.TRANSPORT: OPERATIONS[GOVT],
        Action.AIR_STRIKE: _FIGHTING,
        Action.REPRISAL: _FIGHTING,
        Action.ASSAULT: (Action.SWEEP,),
    },
    {
        Action.INFILTRATE: (Action.RALLY, Action.MARCH),
        Action.AMBUSH: (Action.ATTACK,),
        Action.KIDNAP: (Action.TERROR,),
    },
    {
        Action.SUBVERT: (Action.RALLY, Action.MARCH),
        Action.AMBUSH: (Action.ATTACK,),
        Action.ASSASSINATE: (Action.TERROR,),
    },
    {
        Action.PROFIT: _BUSINESS,
        Action.MUSCLE: _BUSINESS,
        Action.BRIBE: OPERATIONS[SYNDICATE],
        Action.ASSASSINATE: (Action.TERROR,),
    },
)
BRIBE_COST = 3


def special_bar(turn: Turn, name: Action) -> Ban | None:
    """Why the Operation under way cannot have this Special Activity anywhere."""
    op = turn.op
    if op.name not in SPECIALS[op.faction].get(name, ()):
        return ban(f"{name} does not go with {op.faction}'s {op.name}", "4.1")
    if op.special:
        return ban("an Operation has one Special Activity", "4.1")
    if (op.free and not op.laundered) or (
        op.most == 1 and not (op.faction is GOVT and Card.MAP in turn.momentum)
    ):
        return ban("a Limited or free Operation has no Special Activity", "2.3.5")
    if op.faction is GOVT:
        embargoed = turn.us_alliance is Alliance.EMBARGOED
        if embargoed and name == Action.AIR_STRIKE and Card.GUANTANAMO_BAY not in turn.momentum:
            return ban("there is no Air Strike while Embargoed", "4.2.2")
        if name == Action.ASSAULT and Card.ROLANDO_MASFERRER not in turn.momentum:
            return ban("only Rolando Masferrer adds an Assault to a Sweep", "5.4")
    elif op.faction is SYNDICATE:
        if turn.resources[SYNDICATE] < BRIBE_COST and name == Action.BRIBE:
            return ban("Bribe costs 3 Resources", "4.5.4")
        if name == Action.ASSASSINATE and Card.MAFIA_OFFENSIVE not in turn.capabilities:
            return ban("only Mafia Offensive lets the Syndicate Assassinate", "5.3")
    return None


def declare(turn: Turn, name: Action, space: Space | None, *about: object) -> None:
    """Use up the Operation's Special Activity."""
    require(special_bar(turn, name))
    turn.op = turn.op.having(special=name, special_space=space)
    turn.announce(name, space, *about)
