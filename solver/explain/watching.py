"""Whether a wish comes true: in the turn that was drawn, and over all ties and dice."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.language.conditions import Wish
from ...model.log import Act, Answer, Change, Edit, Heading, Relocation
from ...model.pieces import Faction, Piece
from ...model.position import Position
from ...model.seat import Seat
from ...model.sequence import play
from ...model.turn import State, Turn
from ..deciding.decision import EXACT_SHARE
from ..engines.problem import Engine
from ..search.answerers import option_labelled
from ..search.explorer import Explorer, Path, Sampler
from ..work import OutOfWork, share
from .granting import Judge, Sight

_WITNESSES = 200  # the turns that grant a wish, of which the nearest to the one drawn is named


class Watched(Turn):
    """A turn whose state also has what a judge has seen, so that merging branches can't hide it.

    It keeps no log, and shows the judge the entries that one would get.
    """

    judge: Judge
    sight: Sight

    def state(self) -> State:
        return (*super().state(), self.sight)

    def restore(self, state: State) -> None:
        super().restore(state[:-1])
        self.sight = state[-1]

    def _shows(self, entry: object) -> None:
        self.sight = self.judge.after(self.sight, entry)

    def announce(self, name: Action | Heading, space: Space | None = None, *about: object) -> None:
        self._shows(Act(name, space, about))

    def tell(
        self, edit: Edit, space: Space | None, subject: Any = None, amount: int = 0, now: int = 0
    ) -> None:
        self._shows(Change(edit, space, subject, amount, now))

    def remove(self, space: Space, pieces: Iterable[Piece], taker: Faction | None = None, **how: Any) -> None:
        pieces = tuple(pieces)
        for piece in pieces:
            self.tell(Edit.CLOSE if piece.is_casino else Edit.REMOVE, space, piece, 1)
        super().remove(space, pieces, taker, **how)

    def move(self, origin: Space, destination: Space, piece: Piece, count: int = 1, **how: Any) -> None:
        held = len(self.spaces[origin].cash)
        super().move(origin, destination, piece, count, **how)
        if count:
            self._shows(Relocation(count, piece, origin, destination, held - len(self.spaces[origin].cash)))
            if how.get("arrives") not in (None, piece):
                self.tell(Edit.FLIP, destination, how["arrives"], count)


class Chances(NamedTuple):
    """Of a whole wish, and of each of its parts. Unless `exact`, they are lower bounds."""

    whole: Fraction
    parts: list[Fraction]
    exact: bool
    fork: tuple[Answer, Answer] | None  # where the turn drawn parts from one that grants it, and how


def _parting(drawn: Sequence[Answer], path: Path) -> tuple[int, tuple[Answer, Answer] | None]:
    """How far two turns are answered alike, and the two answers at which they first differ."""
    left = list(drawn)
    for length, answer in enumerate(path):
        if same := next((one for one in left if one.question.prompt == answer.question.prompt), None):
            if same.label != answer.label:
                return length, (same, answer)
            left.remove(same)
    return -1, None


def chances_of(
    wish: Wish, start: Position, seats: Sequence[Seat], engine: Engine, drawn: Sequence[Answer]
) -> Chances:
    """Over all ties and dice, if players make the same choices as in the turn `drawn`."""
    choosing = [partial(option_labelled, one.label) for one in drawn if one.question.kind == "choice"]
    judge = Judge(wish, start)

    def counted(explorer: Explorer) -> Chances:
        turn = Watched(start, start.to_act, seats, explorer, None, engine)
        turn.judge, turn.sight = judge, judge.first
        whole, parts, exact, paths = Fraction(0), [Fraction(0)] * len(wish.parts), True, []
        try:
            for end in explorer.ends(turn, lambda: play(turn)):
                granted = judge.grants(turn.sight, turn, turn.deed)
                parts = [chance + end.chance * so for chance, so in zip(parts, granted, strict=True)]
                if all(granted):
                    whole += end.chance
                    paths += [end.path] * (len(paths) < _WITNESSES)
        except OutOfWork:
            exact = False
        _, fork = max((_parting(drawn, path) for path in paths), key=itemgetter(0), default=(0, None))
        return Chances(whole, parts, exact, fork)

    with share(EXACT_SHARE):
        found = counted(Explorer(choosing=choosing))
    return found if found.whole or found.exact else counted(Sampler(choosing=choosing))
