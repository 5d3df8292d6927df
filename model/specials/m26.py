"""Infiltrate and Kidnap (4.3). Ambush is with Attack."""

from collections.abc import Callable

from ...graph.cuba import ADJACENT
from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..moves import Topic
from ..operations.attack import has_raul
from ..operations.terror import terror_bar
from ..pieces import GOVT, M26, OPEN_CASINO, POLICE, SYNDICATE, TROOPS, UNDERGROUND, Faction, Piece
from ..supply import Spot, take_off
from ..turn import Turn
from .declaring import declare

RAUL_AID = 2  # for each Resource that a Kidnap takes


def infiltrate_bar(turn: Turn, space: Space) -> Ban | None:
    stack = turn.spaces[space]
    if not stack.cubes:
        return ban("it has no cube", "4.3.1")
    if stack.support > 0:
        return ban("26July cannot Infiltrate at Support", "4.3.1")
    if not (stack.m26_underground or any(turn.spaces[near].m26_underground for near in ADJACENT[space])):
        return ban("no Underground 26July Guerrilla is there or adjacent", "4.3.1")
    return None


def infiltrated(turn: Turn, space: Space) -> Piece:
    """The cube that Infiltrate takes."""
    return POLICE if turn.spaces[space].police else TROOPS


def infiltrate(turn: Turn, space: Space, *, replace: bool = True, source: Spot | None = None) -> None:
    """With no Guerrilla Available, a player may take one from a `source` on the map (1.4.1)."""
    require(infiltrate_bar(turn, space))
    declare(turn, Action.INFILTRATE, space)
    if source:
        take_off(turn, source)
    if replace:
        turn.place(space, UNDERGROUND[M26])
    turn.remove(space, [infiltrated(turn, space)], M26)


def kidnap_targets(turn: Turn, space: Space) -> list[Faction]:
    guantanamo = space is Space.SIERRA_MAESTRA and Card.GUANTANAMO_BAY in turn.capabilities
    govt = [GOVT] if guantanamo or not space.is_province else []
    return [*govt, SYNDICATE] if turn.spaces[space].open_casinos else govt


def terror_space_bar(turn: Turn, space: Space) -> Ban | None:
    """A Special Activity may come first (4.1), so a space whose Terror is still to come will do."""
    if space in turn.op.chosen or not terror_bar(turn, space):
        return None
    # Resources are left out of it: a Kidnap may be what pays for the Terror.
    trial = turn.fork()
    trial.op = turn.op.having(free=True)
    return terror_bar(trial, space)


def kidnap_bar(turn: Turn, space: Space) -> Ban | None:
    stack = turn.spaces[space]
    if not stack.outnumbers_police(M26):
        return ban("26July Guerrillas must outnumber Police to Kidnap", "4.3.3")
    if not kidnap_targets(turn, space):
        return ban("Kidnap needs a City, an EC or an open Casino", "4.3.3")
    return terror_space_bar(turn, space)


def kidnap(turn: Turn, space: Space, target: Faction, reroll: Callable[[int], bool]) -> None:
    """Under Raúl, `reroll` is told the first roll."""
    require(kidnap_bar(turn, space))
    if target not in kidnap_targets(turn, space):
        raise IllegalMove("Kidnap targets Govt in a City or EC, or the Syndicate at an open Casino (4.3.3)")
    declare(turn, Action.KIDNAP, space, target)
    # A bot takes an Active carrier's marker first: its owner would rather keep a hidden one.
    if held := [carrier for carrier in reversed(turn.spaces[space].cash) if carrier.faction is target]:
        picks = list(dict.fromkeys(held)) if M26 in turn.players and target not in turn.players else held[:1]
        turn.drop_cash(space, turn.ask_player(M26, Topic.KIDNAP_CASH, picks))
        turn.stow_cash(space, M26)
    else:
        ransom = turn.roll(f"Kidnap from {target}", int)
        if has_raul(turn) and reroll(ransom):
            ransom = turn.roll(f"Kidnap from {target}, Raúl's second roll", int)
        taken = -turn.gain(target, -ransom)
        turn.gain(M26, taken)
        if Card.RAUL in turn.momentum:
            turn.add_aid(RAUL_AID * taken)
    if turn.spaces[space].open_casinos:
        turn.flip(space, OPEN_CASINO, 1)
