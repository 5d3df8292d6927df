"""What a wish can ask of a turn, or of the board after it, as values. The `str` of each says it back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...graph.spaces import CITIES, ECS, PROVINCES, SPACES, Space
from ..actions import Action
from ..cards import Side
from ..moves import Worded
from ..pieces import LEVELS, PIECES, Faction
from .kinds import ANY_PIECE, GUERRILLAS, OF_FACTION, OF_POOL, Kinds, narrowing, pieces_in, state_of, turned

MANY = 99  # more than there is of anything
Where = tuple[Space, ...]  # any one of these
# "bring" is to move or to place. "hit" is what a hostile action does to its target.
Effect = Literal["move", "place", "bring", "remove", "flip", "hit"]


class Span(NamedTuple):
    """How many. With `every`, it is as many as there are at the start."""

    low: int = 1
    high: int = MANY
    every: bool = False

    def __str__(self) -> str:
        if self.every:
            return "all"
        if self.low == self.high:
            return f"exactly {self.low}"
        return f"at least {self.low}" if self.high == MANY else f"at most {self.high}"


SOME = Span()


class Things(NamedTuple):
    """Pieces or markers, or with `cash` the Cash on such pieces."""

    kinds: Kinds
    cash: bool = False
    span: Span = SOME

    @property
    def name(self) -> str:
        if self.cash:
            return "Cash" if self.kinds == ANY_PIECE else f"Cash on {_plural(self.kinds)}"
        return _plural(self.kinds)

    def __str__(self) -> str:
        name, span = self.name, self.span
        if span == SOME:
            article = "an" if name[0] in "eO" else "a"
            return f"{article} {name[:-1]}" if name.endswith(("Bases", "Casinos")) else name
        is_one = not span.every and (span.low if span.high == MANY else span.high) == 1
        return f"{span} {name.removesuffix('s') if is_one else name}"


_ANYTHING = Things(ANY_PIECE)


def _plural(kinds: Kinds) -> str:
    pieces = pieces_in(kinds)
    if not pieces:
        return " or ".join(sorted(kind.title() for kind in kinds))
    if kinds in OF_POOL:
        return pieces[0].pool.label
    if len(pieces) == 1:
        return pieces[0].counted(2).partition(" ")[2]
    words = narrowing(kinds)
    if all(piece.is_cube for piece in pieces):
        return "cubes"
    like = GUERRILLAS if kinds <= GUERRILLAS else None
    if like is None and all(piece.is_base for piece in pieces):
        like = frozenset(piece.key for piece in PIECES if piece.is_base)
    if not words and kinds != (like or ANY_PIECE):
        words = ["enemy"]
    return " ".join([*words, "Guerrillas" if like == GUERRILLAS else "Bases" if like else "pieces"])


def _at(link: str, where: Where) -> str:
    """Nothing for anywhere."""
    if len(where) == len(SPACES):
        return ""
    kinds = {CITIES: "a City", PROVINCES: "a Province", ECS: "an EC"}
    if len(where) == 1 or where in kinds:
        return f"{link} {kinds.get(where, where[0])}"
    return f"{link} any space but {' or '.join(str(space) for space in SPACES if space not in where)}"


def _said(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


@dataclass(frozen=True)
class Doing:
    """Something that happens in the turn. For a "flip", `things` are as they end up."""

    action: Action | None = None
    where: Where = SPACES
    effect: Effect | None = None
    things: Things = _ANYTHING
    origin: Where = SPACES

    @property
    def space(self) -> Space | None:
        return self.where[0] if len(self.where) == 1 else None

    def __str__(self) -> str:
        action, effect, things = self.action, self.effect, self.things
        if effect is None:
            return _said(action or "acting", _at("in", self.where))
        if effect == "hit":
            whole = things.span == SOME and things.kinds in OF_FACTION and not things.cash
            target = Faction(OF_FACTION.index(things.kinds)) if whole else things
            return _said(action, "on", target, _at("in", self.where))
        what: object = things
        if effect == "flip":
            what = _said(things._replace(kinds=things.kinds | turned(things.kinds)), state_of(things.kinds))
        link = "to" if effect in ("move", "bring") else "in"
        places = _at("from", self.origin), _at(link, self.where)
        return _said(action and f"{action} to", effect, what, *places)


class Taking(Worded):
    """A kind of turn, where no one action is named."""

    def __init__(self, words: str, side: Side | None = None) -> None:
        self.side = side

    OPERATION = "an Operation"
    SPECIAL = "a Special Activity"
    SHADED = "the shaded Event", "shaded"
    UNSHADED = "the unshaded Event", "unshaded"

    def __str__(self) -> str:
        return f"take {self.words}"


@dataclass(frozen=True)
class Having:
    """What is there after the turn."""

    where: Where
    things: Things

    def __str__(self) -> str:
        span = self.things.span
        return _said("keep" if span.every else "end with", self.things, _at("in", self.where))


@dataclass(frozen=True)
class Controlling:
    """Who has Control after the turn. Of several spaces, one must be newly so."""

    where: Where
    faction: Faction | None

    def __str__(self) -> str:
        control = f"{self.faction} Control" if self.faction else "no Control"
        return _said("end with" if len(self.where) == 1 else "gain", control, _at("of", self.where))


@dataclass(frozen=True)
class Standing:
    """The level after the turn."""

    where: Where
    levels: tuple[int, ...]

    def __str__(self) -> str:
        name = LEVELS[self.levels[0]]
        return _said("end with", name.split()[-1] if self.levels[1:] else name, _at("in", self.where))


@dataclass(frozen=True)
class Shifting:
    """The level ends nearer to `toward` than it began; with None, anywhere else."""

    where: Where
    toward: int | None

    def __str__(self) -> str:
        way = self.toward is not None and f"toward {LEVELS[self.toward]}"
        return _said("shift", _at("", self.where).strip() or "a space", way)


@dataclass(frozen=True)
class Saving:
    """A Faction's Resources after the turn."""

    faction: Faction
    span: Span

    def __str__(self) -> str:
        return f"end with {self.span} {self.faction} Resources"


Result = Having | Controlling | Standing | Shifting | Saving
Condition = Doing | Taking | Result


class Part(NamedTuple):
    """Conditions that must all hold; or, if `denied`, must not all hold."""

    conditions: tuple[Condition, ...]
    denied: bool = False

    def __str__(self) -> str:
        first, *rest = self.conditions
        is_noun = isinstance(first, Doing) and bool(first.action or not first.effect)
        actions = all(isinstance(one, Doing) and one.action for one in self.conditions)
        words = (" with " if actions else " and also ").join(map(str, (first, *rest)))
        return _said(self.denied and ("no" if is_noun else "don't"), words)


class Wish(NamedTuple):
    """All of its parts must hold. `who` is said to act: a Faction, "player" for "I", or "bot" for "it"."""

    parts: tuple[Part, ...]
    who: Faction | Literal["player", "bot"] | None = None

    @property
    def doings(self) -> list[Doing]:
        return [one for part in self.parts for one in part.conditions if isinstance(one, Doing)]

    @property
    def wanted(self) -> list[Condition]:
        return [one for part in self.parts if not part.denied for one in part.conditions]

    def __str__(self) -> str:
        text = ", and ".join(map(str, self.parts))
        return text[0].upper() + text[1:]
