"""The players' gifts of Resources and Cash as phases of a ledger (1.5.1, 4.5.2)."""

from itertools import permutations, product

from ....graph.spaces import SPACES, Space
from ....model.errors import IllegalMove
from ....model.gifts import gift_bar, give_resources, pass_cash
from ....model.pieces import FACTIONS, TRACK_MAX, UNITS, Faction
from ....model.turn import Turn
from .ledger import CASH, MOST_CASH, ODD, UNLIKELY, Ledger, nothing


def _deals(ledger: Ledger) -> list[tuple[Faction, Faction]]:
    return [pair for pair in permutations(FACTIONS, 2) if not gift_bar(ledger.turn, *pair)]


def resources_given(ledger: Ledger) -> None:
    """One such phase before an Operation and one after it come to all that gifts in between could."""
    if ledger.gifts is None:
        return
    purses = ledger.resources
    for giver, receiver in sorted(_deals(ledger), key=lambda pair: pair[0] is ledger.faction):
        if ledger.faction in (giver, receiver):
            amount = ledger.share(purses[giver], TRACK_MAX)
            purses[giver] -= amount
            purses[receiver] += amount
            if ledger.gifts.resources[receiver] == TRACK_MAX:  # any excess is lost (1.8)
                purses[receiver] = ledger.least(purses[receiver], TRACK_MAX)
            ledger.need(purses[receiver] <= TRACK_MAX)
            ledger.prices.append(ODD * amount)
            ledger.step(amount, give_resources, giver, receiver, amount)
    ledger.commit()


def cash_given(ledger: Ledger) -> None:
    if ledger.gifts is None:
        return
    for (giver, receiver), space in product(_deals(ledger), SPACES):
        if not nothing(ledger[space].units(receiver)):
            cash = ledger.share(ledger.at(space, CASH + giver), MOST_CASH)
            ledger.add(space, CASH + giver, -cash)
            ledger.add(space, CASH + receiver, cash)
            ledger.prices.append(UNLIKELY * cash)
            ledger.step(cash, _pass, space, giver, receiver, cash)
    ledger.commit()


def _pass(turn: Turn, space: Space, giver: Faction, receiver: Faction, cash: int) -> None:
    held = [carrier for carrier in turn.spaces[space].cash if carrier.faction is giver]
    there = [kind for kind in UNITS[receiver] if turn.spaces[space][kind]]
    if len(held) < cash or not there:
        raise IllegalMove(f"{giver} cannot pass {receiver} that Cash in {space} (4.5.2)")
    for carrier in held[:cash]:
        pass_cash(turn, space, carrier, turn.choose(giver, "Who carries the Cash?", there))
