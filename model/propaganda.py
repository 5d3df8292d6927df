"""The Propaganda Round (6.0), and the checked actions that its seats use."""

from collections.abc import Callable
from typing import Literal

from ..graph.spaces import ECS, POPULATED, SPACES, Space
from .actions import Action
from .board import require
from .cards import PROPAGANDA_CARDS, Card
from .errors import Ban, IllegalMove, ban
from .log import Edit, Heading
from .moves import Worded
from .operations.selecting import begin, finish
from .pieces import (
    ACTIVE,
    ACTIVE_OPPOSITION,
    BASE,
    CLOSED_CASINO,
    DR,
    FACTIONS,
    GOVT,
    INSURGENTS,
    M26,
    SYNDICATE,
    Faction,
    Piece,
    Pool,
)
from .redeploy import redeploy
from .stack import SABOTAGE, TERROR
from .tallies import THRESHOLD, Tallies
from .turn import Deed, Turn
from .victory import passing_check

CASH_VALUE = 6
SKIM = 2
AGITATE_COST = 1
AID_CUT = 10
_RESET = (*(ACTIVE[faction] for faction in INSURGENTS), CLOSED_CASINO)
Deposit = Literal["Resources", "Base", "Open a Casino"]


def is_last_campaign(turn: Turn) -> bool:
    """Whether the next Propaganda card, or the one being played, is the fourth."""
    return turn.start.propaganda_played == PROPAGANDA_CARDS - 1


def propaganda_round(turn: Turn) -> None:
    turn.deed = Deed("propaganda")
    if turn.start.previous_was_propaganda:
        turn.announce(Heading.NO_ROUND)
    elif passing := passing_check(turn.position()):
        turn.announce(Heading.VICTORY, None, *passing)
        turn.game_over = "check"
        return
    else:
        _resources_phase(turn)
        _support_phase(turn)
        if not is_last_campaign(turn):
            turn.stage(lambda: redeploy(turn))
            reset(turn)
    if is_last_campaign(turn):
        turn.game_over = "final"


class Source(Worded):
    """What a Faction earns Resources for."""

    AID = "Aid"
    ECON = "the unSabotaged ECs"
    BASES = "its Bases"
    PRESENCE = "the spaces with its pieces"
    CASINOS = "its open Casinos"
    RACKETS = "the Cities and ECs where its Guerrillas outnumber Police"


def earnings(board: Tallies, aid: int) -> tuple[dict[Source, int], ...]:
    """By Faction, once Sabotage has been placed (6.2.1, 6.2.2)."""
    spaces = board.spaces
    rackets = 0
    for space in SPACES:
        stack = spaces[space]
        if not (space.is_province or stack.sabotage) and stack.units(SYNDICATE) > stack.police:
            rackets += space.econ + space.pop
    return (
        {Source.AID: aid, Source.ECON: sum([ec.econ for ec in ECS if not spaces[ec].sabotage])},
        {Source.BASES: board.on_map(Pool.M26_BASES)},
        {Source.PRESENCE: len([stack for stack in spaces if stack.pieces(DR)])},
        {Source.CASINOS: 2 * board.total(SYNDICATE), Source.RACKETS: rackets},
    )


def _resources_phase(turn: Turn) -> None:
    turn.announce(Heading.RESOURCES)
    for ec in ECS:
        stack = turn.spaces[ec]
        if stack.units(M26) + stack.units(DR) > stack.cubes:
            turn.mark(ec)
    for faction, sources in zip(FACTIONS, earnings(turn, turn.aid), strict=True):
        turn.gain(faction, sum(sources.values()))
    _skim(turn)
    holders = _cash_holders(turn)
    for faction in (M26, DR, GOVT, SYNDICATE):
        if faction in holders:
            turn.announce(Heading.CASH, None, faction)
            turn.stage(lambda faction=faction: turn.seats[faction].deposit_cash(turn))
            if faction in (holders := _cash_holders(turn)):
                raise IllegalMove(f"{faction} must cash in every marker (6.2.4)")
    turn.settled(lambda board: [(s.govt_bases, s.m26_bases, s.casinos) for s in board.spaces])


def _cash_holders(turn: Turn) -> list[Faction]:
    return [carrier.faction for stack in turn.spaces for carrier in stack.cash]


def _skim(turn: Turn) -> None:
    for space in POPULATED:
        stack = turn.spaces[space]
        shielded = stack.syndicate_underground and Card.SANTO_TRAFFICANTE_JR in turn.capabilities
        if stack.open_casinos and not shielded and (owner := stack.majority) and owner is not SYNDICATE:
            turn.announce(Action.SKIM, space)
            turn.gain(owner, -turn.gain(SYNDICATE, -SKIM))


def deposits(turn: Turn, space: Space, faction: Faction) -> list[Deposit]:
    """What a Faction's marker can buy in its space (6.2.4)."""
    uses: list[Deposit] = ["Resources"]
    if turn.placeable(space, BASE[faction]):
        uses.append("Base")
    if faction is SYNDICATE and turn.spaces[space].closed_casinos:
        uses.append("Open a Casino")
    return uses


def deposit(turn: Turn, space: Space, carrier: Piece, use: Deposit) -> None:
    faction = carrier.faction
    if use not in deposits(turn, space, faction):
        raise IllegalMove(f"Cash cannot buy that in {space} (6.2.4)")
    turn.drop_cash(space, carrier)
    if use == "Resources":
        turn.gain(faction, CASH_VALUE)
    elif use == "Base":
        turn.place(space, BASE[faction])
    else:
        turn.flip(space, CLOSED_CASINO, 1)


def _support_phase(turn: Turn) -> None:
    if turn.total_support <= THRESHOLD[GOVT]:
        turn.announce(Heading.ALLIANCE_TEST)
        turn.shift_alliance(up=False)
        turn.add_aid(-AID_CUT)
    for faction in (GOVT, M26):
        turn.stage(lambda faction=faction: turn.seats[faction].win_support(turn))
        turn.settled(_levels_and_purse(turn, faction))
    turn.announce(Action.EXPAT_BACKING)
    welcoming = frozenset(space for space in POPULATED if turn.control(space) in (None, DR))
    begin(turn, DR, Action.RALLY, free=True, most=1, only=welcoming)
    turn.stage(lambda: _expat_backing(turn))
    turn.settled(lambda board: [(s.units(DR), s.dr_bases, s.support) for s in board.spaces])


def _levels_and_purse(turn: Turn, faction: Faction) -> Callable[[Tallies], object]:
    stacks = turn.spaces[:]
    return lambda board: (
        board.resources[faction],
        [board.spaces[space].support for space in POPULATED if stacks[space].majority is faction],
    )


def _expat_backing(turn: Turn) -> None:
    turn.seats[DR].win_support(turn)
    finish(turn)


def agitate_bar(turn: Turn, space: Space) -> Ban | None:
    stack = turn.spaces[space]
    if turn.control(space) is not M26:
        return ban("Agitation needs 26July Control", "6.3.3")
    if not stack.terror and stack.support == ACTIVE_OPPOSITION:
        return ban("it is at Active Opposition with no Terror", "6.3.3")
    return None if turn.resources[M26] else ban("26July has no Resources left", "6.3.3")


def agitate(turn: Turn, space: Space, purchases: int = 1) -> None:
    """Each Resource lifts a Terror marker or, with none left, shifts a level."""
    turn.announce(Action.AGITATION, space)
    for _ in range(purchases):
        require(agitate_bar(turn, space))
        turn.pay(M26, AGITATE_COST)
        if turn.spaces[space].terror:
            turn.lift_terror(space)
        else:
            turn.shift(space, ACTIVE_OPPOSITION)


def reset(turn: Turn) -> None:
    turn.announce(Heading.RESET)
    turn.ineligible = turn.ineligible_next = turn.eligible_next = frozenset()
    for card in sorted(turn.momentum):
        turn.tell(Edit.CARD_ENDS, None, card)
    turn.momentum = frozenset()
    for space in SPACES:
        stack = turn.spaces[space]
        if stack.terror or stack.sabotage:
            turn.spaces[space] = stack.changed((TERROR, 0), (SABOTAGE, False))
            turn.tell(Edit.LIFT_SABOTAGE if space.is_ec else Edit.LIFT_ALL_TERROR, space)
        for piece in _RESET if stack.active or stack.closed_casinos else ():
            if stack[piece]:
                turn.flip(space, piece)
