"""Whether a wish comes true: in the turn that was drawn, and over all ties and dice."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.log import Answer, Heading
from ...model.pieces import Faction, Piece
from ...model.position import Position
from ...model.questions import Answerer, Question
from ...model.seat import Seat
from ...model.sequence import play
from ...model.turn import State, Turn
from ..deciding.decision import EXACT_SHARE
from ..engines.problem import Engine
from ..search.explorer import Explorer, Sampler
from ..work import OutOfWork, share
from .wishes import Wish


class Watched(Turn):
    """A turn whose state also says if a wish has come true, so that merging branches can't hide it."""

    wish = Wish()
    heading: Action | None = None
    granted = False

    def state(self) -> State:
        return (*super().state(), self.heading, self.granted)

    def restore(self, state: State) -> None:
        super().restore(state[:-2])
        self.heading, self.granted = state[-2:]

    def _sees(self, action: Action | None, space: Space | None, target: Faction | None = None) -> None:
        wish = self.wish
        if wish.action in (None, action) and wish.space in (None, space) and wish.target in (None, target):
            self.granted = True

    def announce(self, name: Action | Heading, space: Space | None = None, *about: object) -> None:
        super().announce(name, space, *about)
        self.heading = name.part_of if isinstance(name, Heading) else name
        # These are announced though nobody may act.
        if name not in (Action.SKIM, Action.EXPAT_BACKING, Action.REDEPLOY):
            self._sees(self.heading, space)
        if name == Action.RALLY and self.faction is None:
            self._sees(Action.EXPAT_BACKING, space)

    def remove(self, space: Space, pieces: Iterable[Piece], taker: Faction | None = None, **how: Any) -> None:
        pieces = tuple(pieces)
        super().remove(space, pieces, taker, **how)
        # Kidnap closes a Casino whoever is its target.
        for piece in pieces if self.heading != Action.KIDNAP else ():
            self._sees(self.heading, space, piece.faction)
            if self.heading == Action.AMBUSH:
                self._sees(Action.ATTACK, space, piece.faction)

    def flip(self, space: Space, piece: Piece, count: int | None = None) -> None:
        super().flip(space, piece, count)
        if self.heading in (Action.SWEEP, Action.GARRISON) and count:
            self._sees(self.heading, space, piece.faction)

    def move(self, origin: Space, destination: Space, piece: Piece, count: int = 1, **how: Any) -> None:
        super().move(origin, destination, piece, count, **how)
        if self.heading == Action.REDEPLOY and count:
            self._sees(Action.REDEPLOY, destination)

    def gain(self, faction: Faction, amount: int) -> int:
        if self.heading == Action.KIDNAP and amount < 0 and faction is not self.faction:
            self._sees(Action.KIDNAP, self.op.special_space, faction)
        return super().gain(faction, amount)

    def drop_cash(self, space: Space, carrier: Piece) -> None:
        super().drop_cash(space, carrier)
        if self.heading == Action.KIDNAP:
            self._sees(Action.KIDNAP, space, carrier.faction)

    def add_cash(self, space: Space, carrier: Piece) -> bool:
        if self.heading == Action.PROFIT:
            self._sees(Action.PROFIT, space)
        return super().add_cash(space, carrier)

    def came_true(self) -> bool:
        """Asked once the turn is over. An Event, or a bare space, is judged by what has changed."""
        action, space, _ = self.wish
        changed = space is None or self.spaces[space] != self.start.spaces[space]
        if action == Action.EVENT:
            return changed and self.deed is not None and self.deed.action == "event"
        return self.granted or (action is None and self.faction is not None and changed)


class _Again(Answerer):
    """Gives the answers of an earlier log, in which ties drawn by a look ahead have their places too."""

    def __init__(self, log: Sequence[Any]) -> None:
        self.answers = [entry.taken for entry in log if isinstance(entry, Answer)]

    def answer(self, turn: Turn, question: Question) -> int:
        return self.answers[sum(isinstance(entry, Answer) for entry in turn.log or ())]


def _watching(
    wish: Wish, start: Position, seats: Sequence[Seat], answerer: Answerer, engine: Engine
) -> Watched:
    turn = Watched(start, start.to_act, seats, answerer, None, engine)
    turn.wish = wish
    return turn


def happened(wish: Wish, start: Position, seats: Sequence[Seat], engine: Engine, log: Sequence[Any]) -> bool:
    """Whether the turn that left this log granted the wish."""
    turn = _watching(wish, start, seats, _Again(log), engine)
    turn.log = []
    play(turn)
    return turn.came_true()


def _as_before(before: Answer, question: Question) -> int:
    labels = question.labels
    return labels.index(before.label) if before.label in labels else 0


def chance_of(
    wish: Wish, start: Position, seats: Sequence[Seat], engine: Engine, choices: Sequence[Answer]
) -> tuple[Fraction, bool]:
    """The wish's chance if players make the same choices, and whether it is more than a lower bound."""
    choosing = [partial(_as_before, answer) for answer in choices]

    def counted(explorer: Explorer) -> tuple[Fraction, bool]:
        turn, chance = _watching(wish, start, seats, explorer, engine), Fraction(0)
        try:
            for end in explorer.ends(turn, lambda: play(turn)):
                chance += end.chance * turn.came_true()
        except OutOfWork:
            return chance, False
        return chance, True

    with share(EXACT_SHARE):
        chance, exact = counted(Explorer(choosing=choosing))
    return (chance, exact) if chance or exact else counted(Sampler(choosing=choosing))
