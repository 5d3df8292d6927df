"""An Event being executed, and the few verbs in which every card is written."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from ...graph.spaces import SPACES, Space
from ..actions import Action
from ..board import clamp
from ..cards import Card, Side
from ..log import Edit
from ..operation import Operation, Term
from ..operations import selecting
from ..pact import bases_removed
from ..pieces import BASE, Faction, Piece
from ..supply import make_available, may_supply
from ..tallies import Tallies
from ..turn import Turn
from .choices import Choice, Option

NOBODY = Option(text="a Faction that can make no use of it")
_NAMING = [Option(faction=faction) for faction in Faction]


@cache
def _placings(piece: Piece, most: int) -> tuple[Option, ...]:
    return tuple(Option(space, places=(piece,) * n) for space in SPACES for n in range(most, 0, -1))


class Event(NamedTuple):
    turn: Turn
    faction: Faction  # the executor
    card: Card
    side: Side

    # Choosing

    def choose(
        self, topic: str, options: Sequence[Option], who: Faction | None = None, left: int = 1
    ) -> Option | None:
        """Ask the executor, or `who`. None means that there was no option."""
        if len(options) < 2:
            return options[0] if options else None
        who = who or self.faction
        return self.turn.seats[who].choose(self.turn, Choice(who, self.card, self.side, topic, options, left))

    def do(
        self, topic: str, options: Iterable[Option], who: Faction | None = None, left: int = 1
    ) -> Option | None:
        """Choose an option and apply it. Those that change nothing come last, so are no default."""
        turn, altering, idle = self.turn, [], []
        for one in options:
            (altering if one.alters(turn) else idle).append(one)
        turn.answerer.choosing_next(turn, alters=bool(altering and not idle))
        option = self.choose(topic, altering + idle, who, left)
        if option:
            self.apply(option)
        return option

    def grant(
        self, topic: str, factions: Sequence[Faction], able: Callable[[Faction], object]
    ) -> Faction | None:
        """Choose who gets a benefit. Naming a Faction that can't use it is legal, and ends the matter."""
        options = [_NAMING[faction] for faction in self.own_first(factions) if able(faction)]
        option = self.choose(topic, options if len(options) == len(factions) else [*options, NOBODY])
        return option and option.faction

    def own_first(self, factions: Iterable[Faction]) -> list[Faction]:
        return sorted(factions, key=self.faction.__ne__)

    def at_least(self, count: Callable[[Tallies], int]) -> None:
        """Promise that a count will not fall again this turn; see `Turn.settled`."""
        now = count(self.turn)
        self.turn.settled(lambda board: count(board) >= now)

    # Pieces

    def stock(self, piece: Piece) -> int:
        """How many of a piece can be had, with those that an executing player may take back (1.4.1)."""
        turn = self.turn
        return turn.available(piece.pool) + (turn.on_map(piece.pool) if may_supply(turn, piece) else 0)

    def fitting(self, space: Space, *pieces: Piece) -> tuple[Piece, ...]:
        """Those of some pieces that pools and stacking would let into a space."""
        fit: tuple[Piece, ...] = ()
        for piece in pieces:
            if fit.count(piece) < min(self.turn.room(space, piece), self.stock(piece)):
                fit += (piece,)
        return fit

    def place(self, space: Space, *pieces: Piece, last: bool = False) -> None:
        """With `last`, the Event puts no more of these pieces in any other space."""
        for piece in dict.fromkeys(pieces):
            if count := clamp(pieces.count(piece), 0, self.turn.room(space, piece)):
                make_available(self.turn, piece, count, (space,) if last else SPACES)
                self.turn.place(space, piece, count)

    def apply(self, option: Option) -> None:
        """Carry out what an option removes, places, turns over, gives Cash to and shifts."""
        turn, space = self.turn, option.space
        if space is None:
            return
        if option.removes:
            # Every card that replaces pieces does so in one space, and then places no more.
            turn.remove(space, option.removes, replace=lambda: self.place(space, *option.places, last=True))
            bases_removed(turn, self.faction, option.removes.count(BASE[self.faction]))
        else:
            self.place(space, *option.places)
        for piece in dict.fromkeys(option.flips) if option.flips else ():
            # A player may just have taken one of them off the map.
            turn.flip(space, piece, min(option.flips.count(piece), turn.spaces[space].of(piece)))
        for carrier in option.cash:
            turn.add_cash(space, carrier)
        for shifted, _, level in option.shifts(turn):
            turn.set_support(shifted, level)

    def scatter(self, piece: Piece, count: int) -> None:
        """Place pieces in any spaces, as the Event's last change to the map and tracks."""
        self.turn.settled(lambda board: (*board.resources, board.aid, [s.support for s in board.spaces]))
        self.turn.settled(
            lambda board: [s.units(f) for s in board.spaces for f in Faction if f is not piece.faction]
        )
        # To take a piece off and put it back is to leave it, but for the Cash that it drops (4.5.2).
        make_available(self.turn, piece, count, [s for s in SPACES if self.turn.spaces[s].cash])

        def some(left: int) -> int | None:
            options = _placings(piece, left)
            option = self.do(f"where to place {piece.counted(left)}", options, left=left)
            if not option or (space := option.space) is None:
                return None
            self.at_least(lambda board: board.spaces[space].of(piece))
            return left - len(option.places) or None

        self.turn.gather(min(count, self.turn.available(piece.pool)), some)

    def remove_some(self, topic: str, count: int, options: Callable[[int], Iterable[Option]]) -> None:
        """Remove `count` pieces, a space at a time. `options` is told how many are still to go."""

        def some(left: int) -> int | None:
            option = self.do(topic, options(left), left=left)
            if not option:
                return None
            pool = option.removes[0].pool
            self.at_least(lambda board: -board.on_map(pool))
            return left - len(option.removes) or None

        self.turn.gather(count, some)

    # Free actions

    def free(self, faction: Faction, name: Action, *terms: Term, **limits: Any) -> Operation:
        """Grant a free Operation, which its Faction decides (5.1). `limits` are `Operation` fields."""
        turn = self.turn
        turn.answerer.choosing_next(turn, alters=False)

        def operate() -> Operation:
            selecting.begin(turn, faction, name, free=True, terms=frozenset(terms), **limits)
            turn.seats[faction].operate(turn)
            return selecting.finish(turn)

        return turn.stage(operate)

    def free_once(self, faction: Faction, name: Action, *terms: Term, **limits: Any) -> Operation:
        """A free Operation in one space. One that strikes is made if it can be (ruling free-strike)."""
        terms += () if name in (Action.MARCH, Action.RALLY, Action.TERROR) else (Term.EVERY_SPACE,)
        return self.free(faction, name, *terms, most=1, **limits)

    def free_in(self, space: Space, faction: Faction, name: Action, *terms: Term, **limits: Any) -> Operation:
        return self.free_once(faction, name, *terms, only=frozenset({space}), **limits)

    # Eligibility

    def sideline(self, faction: Faction) -> None:
        self.turn.ineligible_next |= {faction}
        self.turn.tell(Edit.SIDELINED, None, faction)

    def keep_eligible(self, faction: Faction) -> None:
        self.turn.eligible_next |= {faction}
        self.turn.tell(Edit.STAYS_ELIGIBLE, None, faction)


Effect = Callable[[Event], object]


class Text(NamedTuple):
    """One side of a card. One that only lasts has no effect: the rules that it alters look for it."""

    summary: str
    effect: Effect | None = None


class Texts(dict[tuple[Card, Side], Text]):
    """A module's card sides."""

    def unshaded(self, card: Card, summary: str) -> Callable[[Effect], Effect]:
        return self._side(card, "unshaded", summary)

    def shaded(self, card: Card, summary: str) -> Callable[[Effect], Effect]:
        return self._side(card, "shaded", summary)

    def _side(self, card: Card, side: Side, summary: str) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self[card, side] = Text(summary, effect)
            return effect

        return register

    def capability(self, card: Card, summary: str) -> None:
        self[card, card.capability or "unshaded"] = Text(f"Capability: {summary}")

    def momentum(self, card: Card, summary: str) -> None:
        self[card, "shaded"] = Text(f"Momentum: {summary}")
