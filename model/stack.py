"""What one space holds."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, overload

from .pieces import ACTIVE, BASE, DR, GOVT, INSURGENTS, M26, STACKING, SYNDICATE, UNITS, Faction, Piece

T = TypeVar("T")
Groups = tuple[tuple[Piece, ...], ...]


class fact(Generic[T]):
    """Worked out once for a stack, which outlasts many turns. `cached_property` takes a lock each time."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self.work, self.name, self.__doc__ = work, work.__name__, work.__doc__

    def __get__(self, stack: Any, owner: type | None = None) -> T:
        if stack is None:
            return self  # pyright: ignore[reportReturnType]
        stack.__dict__[self.name] = value = self.work(stack)
        return value


class _Counts(NamedTuple):
    troops: int = 0
    police: int = 0
    govt_bases: int = 0
    m26_underground: int = 0
    m26_active: int = 0
    m26_bases: int = 0
    dr_underground: int = 0
    dr_active: int = 0
    dr_bases: int = 0
    syndicate_underground: int = 0
    syndicate_active: int = 0
    open_casinos: int = 0
    closed_casinos: int = 0
    support: int = 0  # from -2, Active Opposition, to 2, Active Support
    terror: int = 0
    sabotage: bool = False
    cash: tuple[Piece, ...] = ()  # each marker's carrier, sorted


class Stack(_Counts):
    """The pieces and markers in a space. `stack[piece]` counts one kind of `Piece`."""

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: int, /) -> int: ...
        @overload
        def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
        def __getitem__(self, index: Any, /) -> Any: ...  # pyright: ignore[reportIncompatibleMethodOverride]

    def of(self, piece: Piece) -> int:
        """How many there are of one kind of piece."""
        return self[piece]

    def __getstate__(self) -> None:
        return None  # facts are not worth pickling

    def units(self, faction: Faction) -> int:
        """A Faction's Guerrillas, or Govt's cubes."""
        first = 3 * faction
        return self[first] + self[first + 1]

    def pieces(self, faction: Faction) -> int:
        """A Faction's pieces, closed Casinos apart."""
        first = 3 * faction
        return self[first] + self[first + 1] + self[first + 2]

    def enemies(self, faction: Faction) -> int:
        """All other Factions' pieces, closed Casinos apart."""
        return self.crowd - self.pieces(faction)

    def lead(self, faction: Faction) -> int:
        """A Faction's pieces less all others'. Above 0 it has Control, unless this is an EC (1.7)."""
        first = 3 * faction
        return 2 * (self[first] + self[first + 1] + self[first + 2]) - self.crowd

    def outnumbers_police(self, faction: Faction) -> bool:
        return self.units(faction) > self.police

    def room(self, base: Piece) -> int:
        """How many more Bases, or Casinos, a City or Province can take (1.4.2)."""
        return STACKING - (self.casinos if base.is_casino else self.bases)

    def cash_of(self, faction: Faction) -> int:
        cash, (first, second) = self.cash, UNITS[faction]
        return cash.count(first) + cash.count(second) if cash else 0

    @fact
    def crowd(self) -> int:
        """All the pieces that count for Control (1.7)."""
        return sum(self[:12])

    @fact
    def cubes(self) -> int:
        return self.troops + self.police

    @fact
    def underground(self) -> int:
        return self.m26_underground + self.dr_underground + self.syndicate_underground

    @fact
    def active(self) -> int:
        return self.m26_active + self.dr_active + self.syndicate_active

    @fact
    def guerrillas(self) -> int:
        return self[3] + self[4] + self[6] + self[7] + self[9] + self[10]

    @fact
    def bases(self) -> int:
        """The Bases that share a stacking limit, so not Casinos (1.4.2)."""
        return self.govt_bases + self.m26_bases + self.dr_bases

    @fact
    def casinos(self) -> int:
        return self.open_casinos + self.closed_casinos

    @fact
    def majority(self) -> Faction | None:
        """Who has more pieces than all others together. Off the ECs, that is Control."""
        govt = self[0] + self[1] + self[2]
        m26 = self[3] + self[4] + self[5]
        dr = self[6] + self[7] + self[8]
        syndicate = self[9] + self[10] + self[11]
        half = (govt + m26 + dr + syndicate) // 2
        if govt > half:
            return GOVT
        if m26 > half:
            return M26
        if dr > half:
            return DR
        return SYNDICATE if syndicate > half else None

    @fact
    def in_the_open(self) -> Groups:
        """By Faction, the pieces that Assault or Air Strike can reach, in the order in which they fall."""
        return _in_the_open(self[3:12])

    def groups(self, kinds: Sequence[Piece], size: int) -> Groups:
        """Every distinct way to take exactly `size` pieces of some kinds."""
        return _groups(tuple([(piece, min(size, self[piece])) for piece in kinds if self[piece]]), size)

    def changed(self, *changes: tuple[int, Any]) -> "Stack":
        """As `_replace`, by each field's index, in a quarter of the time."""
        fields = [*self]
        for index, value in changes:
            fields[index] = value
        return tuple.__new__(Stack, fields)

    def plus(self, piece: Piece, count: int = 1) -> "Stack":
        """A copy with more or fewer of a piece, unchecked and with Cash left as it is."""
        fields: list = [*self]
        fields[piece] += count
        return tuple.__new__(Stack, fields)


@lru_cache(maxsize=512)
def _in_the_open(counts: tuple[int, ...]) -> Groups:
    lines: Groups = ((),)
    for faction in INSURGENTS:
        hidden, active, bases = counts[3 * faction - 3 : 3 * faction]
        lines += ((ACTIVE[faction],) * active + (BASE[faction],) * (0 if hidden else bases),)
    return lines


@lru_cache(maxsize=512)
def _groups(there: tuple[tuple[Piece, int], ...], size: int) -> Groups:
    if not (size and there):
        return () if size else ((),)
    (piece, count), rest = there[0], there[1:]
    counts = range(min(size, count), -1, -1)
    return tuple((piece,) * n + more for n in counts for more in _groups(rest, size - n))


EMPTY = Stack()
SUPPORT, TERROR, SABOTAGE, CASH = map(Stack._fields.index, ("support", "terror", "sabotage", "cash"))
