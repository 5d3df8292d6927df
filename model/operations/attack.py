"""Attack (3.3.3) and Ambush (4.3.2, 4.4.2)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress

from ...graph.spaces import Space
from ..actions import Action
from ..board import require
from ..cards import Card
from ..errors import Ban, IllegalMove, ban
from ..log import Edit
from ..operation import Term
from ..pieces import (
    ACTIVE,
    BASE,
    CLOSED_CASINO,
    M26,
    OPEN_CASINO,
    PIECES,
    POLICE,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
    Faction,
    Piece,
)
from ..specials.declaring import declare, special_bar
from ..stack import Stack
from ..supply import make_available
from ..turn import Turn
from .assault import Hits
from .selecting import during, enemies, resolve, select_bar


def _reachable(counts: Sequence[int], targets: Sequence[Faction], bases_first: bool) -> list[Piece]:
    there = [piece for piece in compress(PIECES, counts) if piece.faction in targets]
    if bases_first:
        return [piece for piece in there if piece.is_base] or there
    guarded = [BASE[piece.faction] for piece in there if not piece.is_base]
    if counts[TROOPS] or counts[POLICE]:
        guarded.append(OPEN_CASINO)
    return [piece for piece in there if piece not in guarded]


@lru_cache(maxsize=1024)
def _results(counts: tuple[int, ...], targets: tuple[Faction, ...], bases_first: bool) -> tuple[Hits, ...]:
    """`counts` are the other Factions' pieces in a space, closed Casinos apart."""
    found = set()
    for first in _reachable(counts, targets, bases_first):
        left = [*counts]
        left[first] -= 1
        seconds = _reachable(left, targets, bases_first)
        found.update([(first, second) if first < second else (second, first) for second in seconds])
        # A targeted Faction loses all it can (3.1), but no second Faction need be targeted.
        if first.faction not in [second.faction for second in seconds]:
            found.add((first,))
    return tuple(sorted(found))


def _facing(turn: Turn, space: Space) -> Stack:
    """The space without a borrowed Guerrilla, which is no enemy. It is Active once the Attack is made."""
    stack, lent = turn.spaces[space], turn.op.borrowed
    if lent is None:
        return stack
    return stack.plus(ACTIVE[SYNDICATE] if space in turn.op.resolved else lent, -1)


def attack_results(turn: Turn, space: Space) -> tuple[Hits, ...]:
    """Every set of pieces that a successful Attack may remove."""
    op, counts = turn.op, []
    for count in _facing(turn, space)[:CLOSED_CASINO]:
        counts.append(count if count < 2 else 2)  # no more can be hit
    counts[3 * op.faction : 3 * op.faction + 3] = 0, 0, 0
    return _results(tuple(counts), enemies(turn, op.faction), Term.BASES_FIRST in op.terms)


def attack_bar(turn: Turn, space: Space) -> Ban | None:
    faction, stack = turn.op.faction, _facing(turn, space)
    if not (stack.units(faction) or turn.op.borrowed):
        return ban("Attack needs an own Guerrilla", "3.3.3")
    if not any(map(stack.pieces, enemies(turn, faction))):
        return ban("there is no enemy piece that it may remove", "3.3.3")
    return select_bar(turn, space)


def _hit(turn: Turn, space: Space, aim: Callable[[Sequence[Hits]], Hits], captures: bool) -> None:
    if captures:
        make_available(turn, UNDERGROUND[turn.op.faction], 1)
        turn.place(space, UNDERGROUND[turn.op.faction])
    if results := attack_results(turn, space):
        hits = aim(results)
        if hits not in results:
            raise IllegalMove(f"an Attack in {space} cannot remove just those pieces (3.3.3)")
        # With no attacker but a borrowed Guerrilla, that one takes any Cash.
        faction = turn.op.faction
        turn.remove(space, hits, faction if turn.spaces[space].units(faction) else SYNDICATE)


def has_raul(turn: Turn) -> bool:
    return turn.op.faction is M26 and Card.RAUL in turn.capabilities


def attack(
    turn: Turn, space: Space, aim: Callable[[Sequence[Hits]], Hits], reroll: Callable[[str], bool]
) -> None:
    """`aim` picks the result of a success. Under Raúl, `reroll` is told "capture", "hit" or "miss"."""
    during(turn, Action.ATTACK)
    require(attack_bar(turn, space))
    resolve(turn, space)
    faction = turn.op.faction
    turn.flip(space, UNDERGROUND[faction])
    guerrillas = turn.spaces[space].units(faction)
    if lent := turn.op.borrowed:
        turn.flip(space, lent, int(lent.is_underground))
        guerrillas += 1

    def effect(face: int) -> str:
        return "capture" if face == 1 else "hit" if face <= guerrillas else "miss"

    result = turn.roll(f"Attack in {space}", effect)
    if has_raul(turn) and reroll(result):
        result = turn.roll(f"Attack in {space}, Raúl's second roll", effect)
    if result == "miss":
        turn.tell(Edit.MISS, space)
    else:
        _hit(turn, space, aim, captures=result == "capture")


def ambush_bar(turn: Turn, space: Space) -> Ban | None:
    op = turn.op
    if not turn.spaces[space][UNDERGROUND[op.faction]] and Term.EVEN_ACTIVE not in op.terms:
        return ban("Ambush needs an own Underground Guerrilla", "4.3.2")
    return attack_bar(turn, space) or (None if Term.AMBUSH in op.terms else special_bar(turn, Action.AMBUSH))


def ambush(
    turn: Turn, space: Space, aim: Callable[[Sequence[Hits]], Hits], *, stay_hidden: bool = False
) -> None:
    """With `stay_hidden`, a Guerrilla that is already Active makes the Ambush, where the card allows it."""
    during(turn, Action.ATTACK)
    require(ambush_bar(turn, space))
    resolve(turn, space)
    op, stack = turn.op, turn.spaces[space]
    if Term.AMBUSH in op.terms:
        turn.announce(Action.AMBUSH, space)
    else:
        declare(turn, Action.AMBUSH, space)
    hidden = UNDERGROUND[op.faction]
    spared = stay_hidden and Term.EVEN_ACTIVE in op.terms and stack.units(op.faction) > stack[hidden]
    if stack[hidden] and not spared:
        turn.flip(space, hidden, 1)
    _hit(turn, space, aim, captures=True)
