"""A rough score for a board, which training is paid on the way so that it need not wait for a game's end.

The numbers are guesses at what pieces and Resources are worth in victory points. They count for less and less
as training goes on, and the advice never uses them.
"""

import math

from ....graph.spaces import POPULATED
from ....model.pieces import BASE, DR, FACTIONS, GOVT, M26, SYNDICATE, Faction
from ....model.position import Position
from ....model.tallies import SYNDICATE_RESOURCES, THRESHOLD
from ..facts import NOBODY, Sums
from ..prospects import logistic

_LAST_CARD = 48  # about where a game ends, and nothing counts but the margins


def standing(position: Position, sums: Sums, seat: int) -> list[float]:
    """A seat's worth, and then each Faction's margin in eighths."""
    purse = [
        min(amount, enough) + amount / 4
        for amount, enough in zip(position.resources, (24, 8, 8, 0), strict=True)
    ]
    govt = (
        0.1 * (sums.troops + sums.police + purse[GOVT])
        + 0.6 * sums.govt_bases
        + 0.25 * (sums.governed + sums.wooed)
    )
    govt -= 0.2 * sums.terrorised + 0.1 * sums.m26_poised + 0.3 * sums.dr_poised + 0.15 * sums.opposition
    m26 = (
        0.25 * (sums.m26_underground + purse[M26] + sums.stirred)
        + 0.12 * sums.m26_active
        + 0.4 * sums.m26_bases
    )
    m26 += 0.18 * sums.m26_poised - 0.25 * sums.support
    dr = (
        0.2 * (sums.dr_underground + purse[DR])
        + 0.12 * sums.dr_active
        + 0.4 * sums.dr_bases
        + 0.06 * sums.dr_closing
    )
    m26, dr = m26 + _footholds(position, M26), dr + _footholds(position, DR)
    syndicate = 0.8 * sums.closed_casinos + 0.1 * (sums.syndicate_guerrillas + purse[SYNDICATE] - sums.skims)
    to_come = 0 if position.game_over else max(0, min(1, (_LAST_CARD - len(position.played_cards)) / 10))
    short = max(0, SYNDICATE_RESOURCES + 3 - position.resources[SYNDICATE])
    casinos = (
        min(10, sums.open_casinos + 0.7 * sums.cash) - THRESHOLD[SYNDICATE] - (0.4 - 0.3 * to_come) * short
    )
    margins = [
        position.margin(GOVT) + to_come * (govt - 4),
        position.margin(M26) + to_come * (m26 - 3),
        position.margin(DR) + to_come * (dr - 5),
        casinos + to_come * (syndicate - 1),
    ]
    # Every rival counts a little, since any of them may be the one to beat.
    rival = 2.5 * math.log(sum(math.exp(margin / 2.5) for one, margin in enumerate(margins) if one != seat))
    rival += 3 * any(position.at_victory(one) for one in FACTIONS if one != seat) * (to_come > 0)
    return [0.0 if seat == NOBODY else logistic((margins[seat] - rival - 3) / 7), *(m / 8 for m in margins)]


def _footholds(position: Position, faction: Faction) -> float:
    """A Rally at a Base places more, the more people live there (3.3.1)."""
    stacks = [(space.pop, position.spaces[space]) for space in POPULATED]
    return sum(
        pop * (0.2 * bool(stack[BASE[faction]]) + 0.06 * min(3, stack.units(faction)))
        for pop, stack in stacks
    )
