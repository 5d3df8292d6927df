"""What the adviser's estimate is made from: small whole numbers that anyone at the table can see.

Each fact has knots, between which its effect is a straight line. Changing either needs new weights.
"""

from collections.abc import Sequence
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


def space_sums(space: Space, stack: Stack) -> tuple[int, ...]:
    """A space's part of each total that `board_facts` reads."""
    pop, level, owner = space.pop, stack.support, None if space.is_ec else stack.majority
    wooed, stirred = owner is GOVT and stack.troops > 0 < stack.police, owner is M26
    racket = stack.units(SYNDICATE) > stack.police and not stack.sabotage
    return (
        pop * max(0, level),
        pop * max(0, -level) + stack.m26_bases,
        pop * (owner is DR) + stack.dr_bases,
        stack.open_casinos,
        stack.closed_casinos,
        stack.cash_of(SYNDICATE),
        space.is_city and level != ACTIVE_SUPPORT,
        pop * wooed * (ACTIVE_SUPPORT - max(0, level)),
        pop * stirred * (min(0, level) - ACTIVE_OPPOSITION),
        racket * (space.econ + pop * space.is_city),
        stack.open_casinos > 0 and owner not in (None, SYNDICATE),
        space.econ * (not stack.sabotage and stack.units(M26) + stack.units(DR) <= stack.cubes),
        stack.pieces(DR) > 0,
        stack.troops,
        stack.police,
        stack.units(M26),
        stack.units(DR),
        stack.units(SYNDICATE),
        stack.m26_bases + stack.dr_bases,
    )


SUMS = len(space_sums(Space.HAVANA, Stack()))
_PURSE, _POOL = (0, 2, 4, 7, 11, 16, 24, 34, 49), (0, 3, 6, 9, 12, 15)
_MARGIN = (-36, -15, -9, -6, -4, -2, -1, 0, 1, 3, 6, 20)
_AHEAD = (-40, -12, -6, -2, 1, 3, 5, 7, 10, 15, 40)
BOARD_KNOTS: tuple[Knots, ...] = (
    *(_MARGIN,) * 7,
    *(_AHEAD,) * 2,
    *(_PURSE,) * 4,
    *((0, 10, 20, 49), (2, 3, 4), (0, 1, 3), (0, 1, 2, 4), (0, 2, 4, 8, 34), (0, 2, 4, 8, 34)),
    *((0, 8), (0, 13), (0, 8), _POOL, _POOL, _POOL, _POOL, (0, 3, 5, 6), _FLAG),
)


def board_facts(board: Tallies, aid: int, alliance: int, sums: Sequence[int], seat: int) -> tuple[int, ...]:
    support, opposition, held, casinos, closed, cash, cold, wooed, stirred, rackets, skims = sums[:11]
    purse = board.resources[SYNDICATE] - SYNDICATE_RESOURCES
    casinos_over = casinos - THRESHOLD[SYNDICATE]
    margins = [
        support - THRESHOLD[GOVT],
        opposition - THRESHOLD[M26],
        held - THRESHOLD[DR],
        min(casinos_over, purse),
    ]
    income = 2 * casinos + rackets - SKIM * skims
    # Roughly as a Propaganda Round would leave them (6.2, 6.3).
    later = [
        margins[GOVT] + min(wooed, (board.resources[GOVT] + aid) // 3),
        margins[M26] + min(stirred, 2 * board.resources[M26] + 2),
        margins[DR],
        min(
            casinos_over + min(cash, 3 - casinos_over),
            purse + income + CASH_VALUE * (casinos_over > 1) * cash,
        ),
    ]
    facts = (*margins, casinos_over + closed + cash, purse + income, later[SYNDICATE])
    own, own_later = (0, 0) if seat == NOBODY else (margins[seat], later[seat])
    passing = [0 if cold else margins[GOVT], *margins[M26:]]
    if seat != NOBODY:
        del margins[seat], later[seat], passing[seat]
    return (
        *facts,
        own - max(margins),
        own_later - max(later),
        *board.resources,
        *(aid, alliance, cold, cash, wooed, stirred),
        *(sums[11], sums[12], sums[18], *sums[13:18], max(passing) > 0),
    )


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
