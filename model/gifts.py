"""What players may give and shift, as checked actions: Resources (1.5.1) and Cash (4.5.2)."""

from ..graph.spaces import Space
from .board import require
from .cards import Card
from .errors import Ban, IllegalMove, ban
from .log import Heading
from .moves import Counted, Move, Topic, Verb
from .pieces import CARRIERS, COUNTERPART, REBELS, Faction, Piece
from .turn import Turn


def may_give(turn: Turn, giver: Faction, receiver: Faction) -> bool:
    """One player's two Factions may not deal with each other, but for the rebels under the Pact (1.5)."""
    if giver not in turn.start.paired or receiver is not COUNTERPART[giver]:
        return True
    return giver in REBELS and Card.PACT_OF_CARACAS in turn.capabilities


def gift_bar(turn: Turn, giver: Faction, receiver: Faction) -> Ban | None:
    if giver not in turn.players:
        return ban("a bot gives nothing away, and shifts only Cash that is about to be removed", "8.1.2")
    return None if may_give(turn, giver, receiver) else ban("one player's two Factions may not deal", "1.5")


def give_resources(turn: Turn, giver: Faction, receiver: Faction, amount: int) -> None:
    """For the caller to offer only while one of the two executes something (1.5.1)."""
    require(gift_bar(turn, giver, receiver))
    if amount < 1 or giver is receiver:
        raise IllegalMove("a gift is of 1 or more Resources, to another Faction (1.5.1)")
    turn.announce(Heading.GIFT, None, giver, receiver)
    turn.pay(giver, amount)
    turn.gain(receiver, amount)


def takers(turn: Turn, space: Space, owner: Faction) -> list[Piece]:
    """The pieces in a space that a Faction could pass its Cash to by choice, its own first."""
    there = [p for p in CARRIERS if turn.spaces[space][p] and not gift_bar(turn, owner, p.faction)]
    return sorted(there, key=lambda piece: piece.faction is not owner)


def pass_cash(turn: Turn, space: Space, carrier: Piece, to: Piece) -> None:
    """A player shifts a marker within its space, which it may do at any time."""
    require(gift_bar(turn, carrier.faction, to.faction))
    if to is not carrier:
        turn.shift_cash(space, carrier, to)


def drive_off(
    turn: Turn, origin: Space, destination: Space, piece: Piece, count: int, *, carrier_first: bool = False
) -> None:
    """Move another Faction's pieces. Whoever acts picks which; a player may shift its Cash first."""
    stack, owner = turn.spaces[origin], piece.faction
    if owner not in turn.players:
        cash = stack.cash.count(piece) if carrier_first else turn.pick_cash(origin, piece, count)
    else:
        others = [other for other in takers(turn, origin, owner) if other is not piece]
        options = [*[piece] * (stack.of(piece) > count), Move(Verb.CASH_GOES), *others]
        cash = 0
        for _ in range(stack.cash.count(piece)):
            keeper = turn.ask_player(
                owner, Topic.KEEP_CASH, options, Counted(count, piece), origin, destination
            )
            if keeper is None:
                cash += 1
            else:
                pass_cash(turn, origin, piece, keeper)
    turn.move(origin, destination, piece, count, cash=cash)
