"""What one space holds."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from .pieces import DR, GOVT, M26, STACKING, SYNDICATE, UNITS, Faction, Piece

T = TypeVar("T")


class fact(Generic[T]):
    """Worked out once for a stack, which outlasts many turns. `cached_property` takes a lock each time."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self.work, self.__doc__ = work, work.__doc__

    def __get__(self, stack: Any, owner: type | None = None) -> T:
        if stack is None:
            return self  # pyright: ignore[reportReturnType]
        stack.__dict__[self.work.__name__] = value = self.work(stack)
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

        def of(self, piece: Piece) -> int:
            """How many there are of one kind of piece."""
            ...

    else:
        of = tuple.__getitem__

    def __getstate__(self) -> None:
        return None  # facts are not worth pickling

    def units(self, faction: Faction) -> int:
        """A Faction's Guerrillas, or Govt's cubes."""
        first = 3 * faction
        return self[first] + self[first + 1]  # pyright: ignore

    def pieces(self, faction: Faction) -> int:
        """A Faction's pieces, closed Casinos apart."""
        first = 3 * faction
        return self[first] + self[first + 1] + self[first + 2]  # pyright: ignore

    def enemies(self, faction: Faction) -> int:
        """All other Factions' pieces, closed Casinos apart."""
        return self.crowd - self.pieces(faction)

    def lead(self, faction: Faction) -> int:
        """A Faction's pieces less all others'. Above 0 it has Control, unless this is an EC (1.7)."""
        return 2 * self.pieces(faction) - self.crowd

    def outnumbers_police(self, faction: Faction) -> bool:
        return self.units(faction) > self.police

    def room(self, base: Piece) -> int:
        """How many more Bases, or Casinos, a City or Province can take (1.4.2)."""
        return STACKING - (self.casinos if base.is_casino else self.bases)

    def cash_of(self, faction: Faction) -> int:
        return sum(map(self.cash.count, UNITS[faction])) if self.cash else 0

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

    def groups(self, kinds: Sequence[Piece], size: int) -> list[tuple[Piece, ...]]:
        """Every distinct way to take exactly `size` pieces of some kinds."""
        if not (size and kinds):
            return [] if size else [()]
        first, rest = kinds[0], kinds[1:]
        most = min(size, self.of(first))
        if not rest:
            return [(first,) * size] if most == size else []
        return [(first,) * n + more for n in range(most, -1, -1) for more in self.groups(rest, size - n)]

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


EMPTY = Stack()
SUPPORT, TERROR, SABOTAGE, CASH = map(Stack._fields.index, ("support", "terror", "sabotage", "cash"))
