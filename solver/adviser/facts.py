"""What the adviser's estimate is made from: small whole numbers that anyone at the table can see.

Each fact has knots, between which its effect is a straight line. Changing either needs new weights.
"""

from typing import NamedTuple

from ...graph.spaces import Space
from ...model.cards import CAPABILITIES, EVENTS, MOMENTUM, PROPAGANDA_CARDS, Card
from ...model.deck import Dealer
from ...model.pieces import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, DR, FACTIONS, GOVT, M26, SYNDICATE, Faction
from ...model.position import Position
from ...model.propaganda import CASH_VALUE, SKIM
from ...model.sequence import allowance, waiting
from ...model.stack import Stack
from ...model.tallies import SYNDICATE_RESOURCES, THRESHOLD, Tallies

Knots = tuple[int, ...]
NOBODY = len(FACTIONS)  # the seat of someone who watches four bots
SEATS = NOBODY + 1
_FLAG, _PAIR = (0, 1), (0, 1, 2)
_CUBES, _GUERRILLAS, _LEAD = (0, 1, 2, 3, 4, 6, 15), (0, 1, 2, 3, 5, 15), (-8, -3, -1, 0, 1, 2, 4)

SPACE_KNOTS: tuple[Knots, ...] = (
    *(_CUBES, _CUBES, _PAIR),
    *(_GUERRILLAS, _GUERRILLAS, _PAIR) * 2,
    *((0, 1, 2, 6), (0, 1, 2, 6), (0, 1, 3), (0, 1, 3)),
    *((-2, -1, 0, 1, 2), (0, 1, 2, 5)),
    *((0, 1, 4),) * 4,
    *(_LEAD,) * 3,
    _FLAG,
)


def space_facts(space: Space, stack: Stack) -> tuple[int, ...]:
    return (
        *stack[:13],
        stack.support,
        stack.terror + stack.sabotage,
        *map(stack.cash_of, FACTIONS),
        *(stack.lead(faction) if stack.pieces(faction) else -8 for faction in (GOVT, M26, DR)),
        stack.majority is SYNDICATE and not space.is_ec,
    )


class Sums(NamedTuple):
    """Totals over the map. From `cold` on, those of spaces are weighted by Population."""

    support: int
    opposition: int  # with 26July's Bases
    held: int  # DR's Population and Bases
    open_casinos: int
    closed_casinos: int
    cash: int  # the Syndicate's
    rackets: int
    skims: int
    econ: int
    dr_spaces: int
    troops: int
    police: int
    govt_bases: int
    m26_underground: int
    m26_active: int
    m26_bases: int
    dr_underground: int
    dr_active: int
    dr_bases: int
    syndicate_guerrillas: int
    cold: int  # Cities short of Active Support
    wooed: int  # Support that Civic Action could buy
    stirred: int  # Opposition that Agitation could
    governed: int
    terrorised: int
    m26_poised: int  # where its Terror could shift a level
    dr_poised: int  # where its Terror could shift an Active level
    dr_closing: int  # how near DR is to Control


def space_sums(space: Space, stack: Stack) -> Sums:
    pop, level, owner = space.pop, stack.support, None if space.is_ec else stack.majority
    racket = stack.units(SYNDICATE) > stack.police and not stack.sabotage
    return Sums(
        pop * max(0, level),
        pop * max(0, -level) + stack.m26_bases,
        pop * (owner is DR) + stack.dr_bases,
        stack.open_casinos,
        stack.closed_casinos,
        stack.cash_of(SYNDICATE),
        racket * (space.econ + pop * space.is_city),
        stack.open_casinos > 0 and owner not in (None, SYNDICATE),
        space.econ * (not stack.sabotage and stack.units(M26) + stack.units(DR) <= stack.cubes),
        stack.pieces(DR) > 0,
        *stack[:9],
        stack.units(SYNDICATE),
        pop * (space.is_city and level != ACTIVE_SUPPORT),
        pop * (owner is GOVT and stack.troops > 0 < stack.police) * (ACTIVE_SUPPORT - max(0, level)),
        pop * (owner is M26) * (min(0, level) - ACTIVE_OPPOSITION),
        pop * (owner is GOVT),
        pop * min(3, stack.terror),
        pop * min(3, 2 * stack.m26_underground) * (level > ACTIVE_OPPOSITION),
        pop * (stack.dr_underground > 0 and abs(level) == ACTIVE_SUPPORT),
        pop * (stack.pieces(DR) > 0) * max(0, min(6, stack.lead(DR) + 4)),
    )


SUMS = len(Sums._fields)
_PURSE, _POOL = (0, 2, 4, 7, 11, 16, 24, 34, 49), (0, 3, 6, 9, 12, 15)
_MARGIN = (-36, -15, -9, -6, -4, -2, -1, 0, 1, 3, 6, 20)
_AHEAD = (-40, -12, -6, -2, 1, 3, 5, 7, 10, 15, 40)
BOARD_KNOTS: tuple[Knots, ...] = (
    *(_MARGIN,) * 7,
    *(_AHEAD,) * 2,
    *(_PURSE,) * 4,
    *(
        (0, 10, 20, 49),
        (2, 3, 4),
        _FLAG,
        (0, 1, 3, 8),
        (0, 1, 2, 4),
        (0, 3, 8),
        (0, 3, 10),
        (0, 4, 8),
        (0, 6, 13),
    ),
    *(_POOL, _POOL, _PAIR, *(_POOL, _POOL, (0, 2, 4)) * 2, (0, 3, 5, 6)),
    *((0, 1, 3, 8), (0, 2, 4, 8, 34), (0, 2, 4, 8, 34), (0, 5, 10, 17), (0, 4, 10, 30)),
    *((0, 6, 12, 20, 30, 51), (0, 3, 8, 17), (0, 10, 20, 30, 45, 60, 102)),
)


def board_facts(board: Tallies, aid: int, alliance: int, sums: Sums, seat: int) -> tuple[int, ...]:
    resources, cash = board.resources, sums.cash
    casinos, purse = sums.open_casinos - THRESHOLD[SYNDICATE], resources[SYNDICATE] - SYNDICATE_RESOURCES
    margins = [
        sums.support - THRESHOLD[GOVT],
        sums.opposition - THRESHOLD[M26],
        sums.held - THRESHOLD[DR],
        min(casinos, purse),
    ]
    purse += 2 * sums.open_casinos + sums.rackets - SKIM * sums.skims
    # Roughly as a Propaganda Round would leave them (6.2, 6.3).
    later = [
        margins[GOVT] + min(sums.wooed, (resources[GOVT] + aid) // 3),
        margins[M26] + min(sums.stirred, 2 * resources[M26] + 2),
        margins[DR],
        min(casinos + cash, 3, purse + CASH_VALUE * (casinos > 1) * cash),
    ]
    facts = (*margins, casinos + sums.closed_casinos + cash, purse, later[SYNDICATE])
    passing = [0 if sums.cold else margins[GOVT], *margins[M26:]]
    own = own_later = 0
    if seat != NOBODY:
        own, own_later, _ = margins.pop(seat), later.pop(seat), passing.pop(seat)
    leads = own - max(margins), own_later - max(later)
    return (*facts, *leads, *resources, aid, alliance, max(passing) > 0, *sums[4:])


class Clock(NamedTuple):
    """How far the deck has gone, which `played_cards` may not wholly say."""

    pile: int  # cards to each Propaganda (2.1)
    unlisted: int  # cards that have gone, beyond `played_cards`

    @classmethod
    def of(cls, dealer: Dealer) -> "Clock":
        ways = dealer.chances
        depth = sum(depth * count for depth, count in ways.items()) // sum(ways.values())
        return cls(dealer.pile, depth - len(dealer.start.played_cards))

    def wait(self, position: Position) -> tuple[int, int]:
        """The fewest and the most Event cards before the next Propaganda, the current one included."""
        if position.card is Card.PROPAGANDA:
            return 0, 0
        if position.next_card is Card.PROPAGANDA:
            return 1, 1
        shown = (position.card is not None) + (position.next_card is not None)
        to_pile = self.pile * position.propaganda_played - len(position.played_cards) - self.unlisted
        return max(shown, to_pile), max(shown, to_pile + self.pile - 1)


_WAIT = (0, 1, 2, 3, 5, 9, 14, 26)
TABLE_KNOTS: tuple[Knots, ...] = (
    *((0, 1, 2, 3), _WAIT, _WAIT, _FLAG, _FLAG, _FLAG, _FLAG),
    *((0, 1, 2, 3), _FLAG) * 4,
    *((0, 1, 2, 3), _FLAG, (0, 1, 2, 3, 4)),
    *(_FLAG,) * (SEATS + len(EVENTS)),
)


def table_facts(position: Position, seat: int, clock: Clock) -> tuple[int, ...]:
    """The cards and the turn order."""
    card, allowed = position.card, allowance(position)
    is_event = card is not None and card is not Card.PROPAGANDA
    queue = waiting(position) if is_event else []
    spent = position.ineligible_next | {position.first_eligible} - position.eligible_next
    turns = [(3 - min(2, queue.index(f)) if f in queue else 0, f in spent) for f in FACTIONS]
    place, rests = turns[seat] if seat != NOBODY else (0, False)
    order = position.next_card.order if position.next_card and seat != NOBODY else ()
    mine = card if is_event and place == 3 and allowed.event else None
    return (
        position.propaganda_played,
        *clock.wait(position),
        position.previous_was_propaganda,
        position.first_eligible_did is not None,
        is_event and allowed.event,
        allowed.limited,
        *(fact for pair in turns for fact in pair),
        place,
        rests,
        4 - order.index(Faction(seat)) if order else 0,
        *(seat == one for one in range(SEATS)),
        *(mine is one for one in EVENTS),
    )


def lasting_facts(capabilities: frozenset[Card], momentum: frozenset[Card]) -> tuple[int, ...]:
    return (*(card in capabilities for card in CAPABILITIES), *(card in momentum for card in MOMENTUM))


LASTING_KNOTS: tuple[Knots, ...] = (_FLAG,) * (len(CAPABILITIES) + len(MOMENTUM))
GATES = 4


def gates(position: Position, clock: Clock) -> tuple[float, ...]:
    """How much each of the estimate's views counts: always, early on, near a Round, and near the end."""
    wait = sum(clock.wait(position)) / 2
    later = max(0, PROPAGANDA_CARDS - 1 - position.propaganda_played)
    left = wait + later * clock.pile
    return 1.0, left / 48 - 0.5, 2 / (2 + wait) - 0.3, 4 / (4 + left) - 0.2
