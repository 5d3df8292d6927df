"""What some words could mean, as a set of a `Stack`'s fields. Each further word narrows it."""

from collections.abc import Iterable

from ..errors import AmbiguousName, InputError
from ..names import shown
from ..pieces import CARRIERS, FACTIONS, M26, PIECES, Piece, Pool
from ..stack import Stack

Kinds = frozenset[str]


def kinds_of(pieces: Iterable[Piece]) -> Kinds:
    return frozenset(piece.key for piece in pieces)


ANY_PIECE = kinds_of(PIECES)
IN_PLAY = ANY_PIECE - {"closed_casinos"}  # a closed Casino counts for nothing, and is no target (1.4.4)
ANY_CARRIER = kinds_of(CARRIERS)
GUERRILLAS = kinds_of(piece for piece in PIECES if piece.is_guerrilla)
OF_FACTION = [kinds_of(piece for piece in PIECES if piece.faction is faction) for faction in FACTIONS]
OF_POOL = [kinds_of(piece for piece in PIECES if piece.pool is pool) for pool in Pool]
CASH, TERROR, SABOTAGE = frozenset({"cash"}), frozenset({"terror"}), frozenset({"sabotage"})
STATES = {
    "Underground": kinds_of(piece for piece in PIECES if piece.is_underground),
    "Active": kinds_of(piece for piece in PIECES if piece.is_active),
    "Open": kinds_of([Piece.OPEN_CASINOS]),
    "Closed": kinds_of([Piece.CLOSED_CASINOS]),
}
TWO_SIDED = GUERRILLAS | OF_POOL[Pool.CASINOS]


def pieces_in(kinds: Kinds) -> list[Piece]:
    return [piece for piece in PIECES if piece.key in kinds]


def other_side(piece: Piece) -> Piece:
    """A Guerrilla or Casino, turned over."""
    return next(other for other in PIECES if other.pool is piece.pool and other is not piece)


def turned(kinds: Kinds) -> Kinds:
    return kinds_of(map(other_side, pieces_in(kinds)))


def state_of(kinds: Kinds) -> str:
    """The state that they are all in, if there is one."""
    return next((state for state, of_state in STATES.items() if kinds <= of_state), "")


def narrowing(kinds: Kinds) -> list[str]:
    """The words for any state and Faction that they all share."""
    factions = (faction.label for faction in FACTIONS if kinds <= OF_FACTION[faction])
    return [*filter(None, [state_of(kinds)]), *factions]


def usual(kinds: Kinds) -> str:
    """Unless a state is named, Guerrillas are Underground and Casinos open."""
    return min(kinds, key=Stack._fields.index)


def either(kinds: Kinds) -> str:
    names = [piece.label for piece in pieces_in(kinds)]
    return " or ".join(names + sorted(kind.title() for kind in kinds - ANY_PIECE))


def units(kinds: Kinds) -> Kinds:
    """An Insurgent Faction's name alone means its Guerrillas."""
    return kinds & GUERRILLAS if kinds in OF_FACTION[M26:] else kinds


def one_pool(phrase: str, kinds: Kinds) -> Kinds:
    """`kinds`, if they differ at most in state."""
    kinds = units(kinds)
    if len(kinds) > 1 and kinds not in OF_POOL:
        raise AmbiguousName(f"{shown(phrase)} is ambiguous: write {either(kinds)}")
    return kinds


def carriers(phrase: str, kinds: Kinds) -> Kinds:
    """The pieces that Cash said to be on `phrase` could be on."""
    if not kinds & ANY_CARRIER:
        fix = "name a Guerrilla or cube, such as Syndicate or Police"
        raise InputError(f"Cash cannot ride on {shown(phrase)} (4.5.2); {fix}")
    return kinds & ANY_CARRIER
