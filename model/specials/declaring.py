"""Which Special Activity may go with which Operation (4.1)."""

from ...graph.spaces import Space
from ..board import require
from ..cards import Card
from ..operation import OPERATIONS
from ..pieces import GOVT, SYNDICATE, Alliance
from ..turn import Turn

_FIGHTING = ("Garrison", "Sweep", "Assault")
_BUSINESS = ("Rally", "March", "Construct")

# By Faction: each Special Activity, and the Operations that it goes with.
SPECIALS: tuple[dict[str, tuple[str, ...]], ...] = (
    {"Transport": OPERATIONS[GOVT], "Air Strike": _FIGHTING, "Reprisal": _FIGHTING, "Assault": ("Sweep",)},
    {"Infiltrate": ("Rally", "March"), "Ambush": ("Attack",), "Kidnap": ("Terror",)},
    {"Subvert": ("Rally", "March"), "Ambush": ("Attack",), "Assassinate": ("Terror",)},
    {"Profit": _BUSINESS, "Muscle": _BUSINESS, "Bribe": OPERATIONS[SYNDICATE], "Assassinate": ("Terror",)},
)
BRIBE_COST = 3


def special_bar(turn: Turn, name: str) -> str | None:
    """Why the Operation under way cannot have this Special Activity anywhere."""
    op = turn.op
    if op.name not in SPECIALS[op.faction].get(name, ()):
        return f"{name} does not go with {op.faction}'s {op.name} (4.1)"
    if op.special:
        return "an Operation has one Special Activity (4.1)"
    if op.free or (op.most == 1 and not (op.faction is GOVT and Card.MAP in turn.momentum)):
        return "a Limited or free Operation has no Special Activity (2.3.5)"
    if name == "Air Strike":
        if turn.us_alliance is Alliance.EMBARGOED and Card.GUANTANAMO_BAY not in turn.momentum:
            return "there is no Air Strike while Embargoed (4.2.2)"
    elif name == "Assault":
        if Card.ROLANDO_MASFERRER not in turn.momentum:
            return "only Rolando Masferrer adds an Assault to a Sweep (5.4)"
    elif name == "Bribe":
        if turn.resources[SYNDICATE] < BRIBE_COST:
            return "Bribe costs 3 Resources (4.5.4)"
    elif name == "Assassinate" and op.faction is SYNDICATE and Card.MAFIA_OFFENSIVE not in turn.capabilities:
        return "only Mafia Offensive lets the Syndicate Assassinate (5.3)"
    return None


def declare(turn: Turn, name: str, space: Space | None) -> None:
    """Use up the Operation's Special Activity."""
    require(special_bar(turn, name))
    turn.op = turn.op._replace(special=name, special_space=space)
    turn.announce(name, space)
