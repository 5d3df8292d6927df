"""Moving and losing pieces in a ledger, with the Cash that they carry (1.4.1, 4.5.2)."""

from collections.abc import Mapping, Sequence

from ....graph.spaces import SPACES, Space
from ....model.errors import IllegalMove, ban
from ....model.gifts import may_give
from ....model.pact import end_pact
from ....model.pieces import BASE, CLOSED_CASINO, FACTIONS, OPEN_CASINO, PIECES, UNITS, Faction, Piece
from ....model.supply import Spot, close_own, take_off
from ....model.turn import Turn
from ...flowchart.within_space import HEIRS
from .gifts import cash_given
from .ledger import CASH, MOST_CASH, ODD, UNLIKELY, Amount, Ledger, nothing


def carry(ledger: Ledger, origin: Space, destination: Space, faction: Faction, movers: Amount) -> Amount:
    """The Cash that goes with some movers. It may have come to their origin with another group (4.5.2)."""
    cash = ledger.share(ledger.total(CASH + faction), MOST_CASH)
    if not nothing(cash):
        ledger.need(cash <= MOST_CASH * movers)
        ledger.send(origin, destination, CASH + faction, cash)
        ledger.prices.append(ODD * cash)
    return cash


def saddle(turn: Turn, space: Space, piece: Piece, count: int) -> None:
    """Shift a Faction's markers between its two kinds of unit until `piece` has `count` of them."""
    other = next(kind for kind in UNITS[piece.faction] if kind is not piece)
    surplus = turn.spaces[space].cash.count(piece) - count
    for _ in range(abs(surplus)):
        turn.shift_cash(space, *((piece, other) if surplus > 0 else (other, piece)))


def load(turn: Turn, space: Space, movers: Mapping[Piece, int], cash: int) -> dict[Piece, int]:
    """Put `cash` of a player's markers on its movers and the rest on who stays. Returns each kind's load."""
    stack, piece = turn.spaces[space], next(iter(movers))
    kinds = UNITS[piece.faction]
    going = [kind for kind in kinds if movers.get(kind)]
    staying = [kind for kind in kinds if stack.of(kind) > movers.get(kind, 0)]
    rest = stack.cash_of(piece.faction) - cash
    if rest < 0 or (rest and not staying):
        raise IllegalMove(f"that Cash cannot be left in {space} (4.5.2)")
    loads = dict.fromkeys(kinds, 0)
    if cash or rest:
        carrier = max(going, key=stack.cash.count)
        loads[carrier] = cash
        keeper = max(staying, key=stack.cash.count) if rest else None
        saddle(turn, space, carrier, cash + rest * (keeper is carrier))
    return loads


def remove(
    ledger: Ledger, space: Space, losses: Mapping[Piece, Amount], *, takes: bool = False, anyone: bool = False
) -> None:
    """Remove pieces or close Casinos. The remover `takes` any Cash let go, perhaps for `anyone`'s piece."""
    turn, taker = ledger.turn, ledger.faction
    for piece, count in losses.items():
        ledger.take(space, piece, count)
        if piece is OPEN_CASINO:
            ledger.add(space, CLOSED_CASINO, count)
    for owner in FACTIONS:
        fallen = sum(losses.get(kind, 0) for kind in UNITS[owner])
        loose = 0 if nothing(fallen) else ledger.share(ledger.at(space, CASH + owner), MOST_CASH)
        if nothing(loose):
            continue
        ledger.need(loose <= MOST_CASH * fallen)
        ledger.add(space, CASH + owner, -loose)
        ledger.prices.append(UNLIKELY // 4 * loose)
        heirs = {heir: ledger.count(MOST_CASH) for heir in FACTIONS if heir is not owner}
        there = {faction: ledger.some(ledger.after(space, *UNITS[faction])) for faction in FACTIONS}
        ledger.need(sum(heirs.values()) <= loose)
        if takes and not anyone:
            why = ban(f"Cash removed in {space} goes to {taker}", "4.5.2")
            ledger.need(sum(heirs.values()) == loose, there[taker], why=why)
        why = ban(f"{owner}'s Cash in {space} passes to its own piece, else to another bot's", "8.1.2")
        if owner in turn.players:
            willing = [heir for heir in heirs if may_give(turn, owner, heir)]
            why = ban(f"one player's two Factions may not pass each other Cash, as in {space}", "1.5")
        else:
            willing, unless = [heir for heir in HEIRS if heir in heirs and heir not in turn.players], []
            ledger.need(loose == 0, there[owner], why=why)
            for heir in willing:
                ledger.need(heirs[heir] == loose, there[heir], *unless, why=why)
                unless.append(~there[heir])
        for heir, cash in heirs.items():
            ledger.add(space, CASH + heir, cash)
            ledger.need(anyone or heir in willing or (takes and heir is taker) or cash == 0, why=why)
        if owner is taker:
            ledger.step(loose, _let_go, space, owner, loose, heirs, rank=-2)


def _let_go(turn: Turn, space: Space, owner: Faction, loose: int, takers: Sequence[Faction]) -> None:
    """The player's markers ride on a piece that it removes: they pass to others, or are lost."""
    for index in range(loose):
        stack = turn.spaces[space]
        turn.drop_cash(space, next((p for p in stack.cash if p.faction is owner), UNITS[owner][0]))
        if index < len(takers):
            there = [kind for kind in UNITS[takers[index]] if stack[kind]]
            if not there or not may_give(turn, owner, takers[index]):
                raise IllegalMove(f"{takers[index]} cannot be given that Cash (1.5, 4.5.2)")
            turn.add_cash(space, turn.choose(owner, "Who carries the Cash?", there))


def shed(ledger: Ledger, *, ends_pact: bool = False) -> None:
    """After gifts of Cash, a phase in which the player takes own pieces off, and closes own Casinos."""
    cash_given(ledger)
    faction, bases = ledger.faction, {}
    # Early is likelier than late, as that is when it frees pieces to be placed.
    price = ODD * (3 + len(ledger.phases) // 2)
    for space in SPACES:
        gone = {p: ledger.share(ledger.at(space, p)) for p in PIECES if p.faction is faction}
        remove(ledger, space, {piece: gone[piece] for piece in UNITS[faction]})
        for piece, count in gone.items():
            if piece.is_base:
                ledger.add(space, piece, -count)
            ledger.step(count, take_off_down_to, Spot(space, piece), ledger.after(space, piece))
        closing = ledger.share(ledger.at(space, OPEN_CASINO)) if OPEN_CASINO in gone else 0
        remove(ledger, space, {OPEN_CASINO: closing})
        ledger.step(closing, close_own, space, closing, rank=1)
        ledger.prices.append(price * (sum(gone.values()) + closing))
        if ledger.plenty:  # as a slip, a broken rule is about as likely as giving up pieces for nothing
            needless = sum(count for piece, count in gone.items() if piece.pool in ledger.plenty)
            ledger.prices.append(3 * UNLIKELY * (needless + closing))
        if ends_pact:
            bases[space] = pair = ledger.share(ledger.at(space, BASE[faction]))
            ledger.add(space, BASE[faction], -pair)
    if ends_pact:
        ends, lasts = ledger.flag(), ledger.flag()
        ledger.need(sum(bases.values()) == 2 * ends)
        ledger.need(lasts == ledger.pact - ends)
        ledger.pact = lasts
        ledger.step(ends, end_pact, faction, bases)
    ledger.commit()


def take_off_down_to(turn: Turn, spot: Spot, left: int) -> None:
    """Some may have gone already, when an Attack wanted a Guerrilla and none was Available."""
    for _ in range(turn.spaces[spot.space].of(spot.piece) - left):
        take_off(turn, spot)
