"""A turn in progress: a pure function of a position and the answers to its questions."""

import functools
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from ..graph.spaces import Space
from .actions import Action
from .board import Board, with_cash, without
from .cards import Side
from .errors import IllegalMove
from .log import Act, Answer, Edit, Heading
from .moves import Counted, Move, Topic
from .operation import NO_OPERATION, Operation
from .pieces import CARRIERS, CLOSED_CASINO, OPEN_CASINO, Faction, Piece
from .position import Ending, Position
from .questions import FACES, Answerer, Question
from .seat import Seat

T = TypeVar("T")
P = ParamSpec("P")
State = tuple[Any, ...]


class Deed(NamedTuple):
    """What a turn amounted to."""

    action: Literal["event", "operation", "pass", "propaganda"]
    event: Side | None = None
    operation: Action | None = None
    special_activity: Action | None = None
    spaces: frozenset[Space] = frozenset()
    special_space: Space | None = None
    limited: bool = False


class Turn(Board):
    """The board, plus all that a turn must remember. `state()` holds the whole of it."""

    __slots__ = (
        "answerer", "consulted", "deed", "eligible_next", "engine", "faction", "foreseen", "game_over",
        "ineligible", "ineligible_next", "memo", "op", "seats", "start",
    )  # fmt: skip

    def __init__(
        self,
        start: Position,
        faction: Faction | None,
        seats: Sequence[Seat],
        answerer: Answerer,
        log: list[Any] | None = None,
        engine: Any = None,
    ) -> None:
        Board.__init__(self, start, log)
        self.start = start
        self.faction = faction  # who acts; None in a Propaganda Round
        self.seats = seats
        self.answerer = answerer
        self.engine = engine  # the bots' solver, which the model never looks at
        self.ineligible = start.ineligible
        self.ineligible_next = start.ineligible_next
        self.eligible_next = start.eligible_next
        self.game_over: Ending | None = None
        self.op: Operation = NO_OPERATION
        self.deed: Deed | None = None
        self.memo: Any = None  # what a repeated part must remember beyond the board
        self.consulted: set[str] = set()  # the rulings that have come up; copies share it
        self.foreseen: list[int] = []  # ties already drawn by a look ahead

    def state(self) -> State:
        return (
            tuple(self.spaces),
            tuple(self.resources),
            self.aid,
            self.us_alliance,
            self.capabilities,
            self.momentum,
            self.ineligible,
            self.ineligible_next,
            self.eligible_next,
            self.game_over,
            self.op,
            self.deed,
            self.memo,
        )

    def restore(self, state: State) -> None:
        self.spaces, self.resources = list(state[0]), list(state[1])
        (
            self.aid,
            self.us_alliance,
            self.capabilities,
            self.momentum,
            self.ineligible,
            self.ineligible_next,
            self.eligible_next,
            self.game_over,
            self.op,
            self.deed,
            self.memo,
        ) = state[2:]

    def fork(self, answerer: Answerer | None = None) -> "Turn":
        """A copy to try things on, which keeps no account."""
        copy = object.__new__(type(self))
        if type(self) is not Turn:
            vars(copy).update(vars(self))
        copy.spaces, copy.resources, copy.aid = self.spaces[:], self.resources[:], self.aid
        copy.us_alliance, copy.out_of_reach, copy.players = self.us_alliance, self.out_of_reach, self.players
        copy.capabilities, copy.momentum, copy.game_over = self.capabilities, self.momentum, self.game_over
        copy.ineligible, copy.ineligible_next = self.ineligible, self.ineligible_next
        copy.eligible_next, copy.op, copy.deed = self.eligible_next, self.op, self.deed
        copy.start, copy.faction, copy.seats = self.start, self.faction, self.seats
        copy.memo, copy.engine, copy.consulted = self.memo, self.engine, self.consulted
        copy._counted, copy._counts = self._counted, self._counts
        copy.answerer, copy.log, copy.foreseen = answerer or self.answerer, None, []
        return copy

    def position(self) -> Position:
        """The board as it stands, with the turn order not yet advanced."""
        return self.start.evolve(
            spaces=tuple(self.spaces),
            resources=tuple(self.resources),
            aid=self.aid,
            us_alliance=self.us_alliance,
            capabilities=self.capabilities,
            momentum=self.momentum,
            ineligible=self.ineligible,
            ineligible_next=self.ineligible_next,
            eligible_next=self.eligible_next,
            game_over=self.game_over,
        )

    def announce(self, name: Action | Heading, space: Space | None = None, *about: object) -> None:
        if self.log is not None:
            self.log.append(Act(name, space, about, self.position()))

    @property
    def actor(self) -> Faction | None:
        """Who is executing something now: the Operation under way, or else the turn."""
        return self.op.faction if self.op.name else self.faction

    def take_up(self, op: Operation) -> None:
        """Make an Operation the one under way."""
        self.op = op

    def reads(self, ruling: str, reading: str) -> bool:
        """Whether the user has switched a ruling to this alternative."""
        self.consulted.add(ruling)
        return (ruling, reading) in self.start.rulings

    # Questions

    def ask(self, question: Question) -> Any:
        if self.foreseen and question.kind != "choice":
            taken = self.foreseen.pop(0)
        else:
            taken = self.answerer.answer(self, question)
        if self.log is not None:
            self.log.append(Answer(question, taken))
        return question.options[taken]

    def tie(
        self,
        prompt: str,
        options: Sequence[T],
        label: Callable[[T], str] = str,
        weights: Sequence[Fraction] | None = None,
    ) -> T:
        """Draw one of a bot's equally good options (8.2)."""
        if not options:
            raise IllegalMove(f"{prompt} has no legal option")
        if len(options) == 1:
            return options[0]
        return self.ask(Question("tie", prompt, tuple(options), label, None, weights))

    def choose(
        self, faction: Faction, prompt: str, options: Sequence[T], label: Callable[[T], str] = str
    ) -> T:
        """Branch a search of a player's turn. A player at the table is asked by `ask_player`."""
        if len(options) == 1:
            return options[0]
        return self.ask(Question("choice", prompt, tuple(options), label, faction))

    def ask_player(self, faction: Faction, topic: Topic, options: Sequence[Any], *facts: object) -> Any:
        """The option taken, or its value if it is a `Move`. `facts` fill in the prompt."""
        option = self.ask_move(faction, topic, options, *facts)
        return option.value if isinstance(option, Move) else option

    def ask_move(self, faction: Faction, topic: Topic, options: Sequence[T], *facts: object) -> T:
        """The option taken. Always taking the first must bring the turn to an end."""
        if len(options) == 1:
            return options[0]
        return self.ask(Question.on("choice", faction, topic, options, *facts))

    def listing(self, make: Callable[[], T]) -> T:
        """Work out a menu, which changes nothing and holds no turn. A resumed turn recalls it instead."""
        return self.answerer.listing(make)

    def roll(self, prompt: str, effect: Callable[[int], T]) -> T:
        """Roll a die, and return what its face means."""
        effects: Any = list(map(effect, FACES))
        return effects[self.ask(Question("die", prompt, FACES, effects=effects)) - 1]

    def stage(self, part: Callable[[], T]) -> T:
        """Run a part whose only effects are on `state()` and its hashable result.

        A search then merges the answers that come to the same thing, and runs the part once.
        """
        return part() if self.foreseen else self.answerer.stage(self, part)

    def repeat(self, part: Callable[[], bool]) -> None:
        """Run a stage until it returns False. It may carry nothing between runs but `state()`."""
        while self.foreseen:
            if not part():
                return
        self.answerer.repeat(self, part)

    def gather(self, start: T, step: Callable[[T], T | None]) -> T:
        """Repeat `step` on its own last result, which must be hashable, until it gives None."""
        outer, self.memo = self.memo, start

        def once() -> bool:
            if (further := step(self.memo)) is not None:
                self.memo = further
            return further is not None

        self.repeat(once)
        gathered, self.memo = self.memo, outer
        return gathered

    def settled(self, aspect: Callable[[Any], object]) -> None:
        """Promise that `aspect(board)` will not change again this turn, so a search can give up early."""
        self.answerer.settled(self, aspect)

    # These are here, not on the Board, because Cash may raise a question.

    def pick_cash(self, space: Space, piece: Piece, count: int) -> int:
        """A player who turns over or moves some of a bot's pieces may pick its carriers (3.1, 4.1)."""
        least, actor = super().pick_cash(space, piece, count), self.actor
        if actor is None or actor not in self.players or piece.faction in self.players:
            return least
        held = self.spaces[space].cash.count(piece)
        return self.ask_player(actor, Topic.PICK_CASH, range(least, held + 1), space, Counted(count, piece))

    def remove(
        self,
        space: Space,
        pieces: Iterable[Piece],
        taker: Faction | None = None,
        *,
        anyone: bool = False,
        replace: Callable[[], object] | None = None,
        edit: Edit | None = None,
    ) -> None:
        """Remove pieces, or close Casinos. Cash that its owner lets go is the taker's (4.5.2).

        With `anyone`, the taker may put it on any Faction's piece. What `replace` places can carry it too.
        """
        pieces = tuple(pieces)
        loose = self.loosened(space, pieces) if self.spaces[space].cash else ()
        stack = without(self.spaces[space], pieces)
        for piece in pieces:
            if piece is CLOSED_CASINO or stack[piece] < 0:
                raise IllegalMove(f"{space} has no such pieces to remove")
        for carrier in loose:
            stack = with_cash(stack, carrier, -1)
        self.spaces[space] = stack
        if self.log is not None:
            for piece in dict.fromkeys(pieces):
                usual = Edit.CLOSE if piece is OPEN_CASINO else Edit.REMOVE
                self.tell(edit or usual, space, piece, pieces.count(piece))
        if replace:
            replace()
        for carrier in loose:
            self.tell(Edit.TAKE_CASH, space, carrier)
            if not self.stow_cash(space, carrier.faction, anyone=True) and taker:
                self.stow_cash(space, taker, anyone=anyone)

    def loosened(self, space: Space, pieces: Sequence[Piece]) -> list[Piece]:
        """The carrier of each marker that rides on some pieces to be removed. A carrier is the last to go."""
        stack = self.spaces[space]
        return [carrier for carrier in stack.cash if stack[carrier] == pieces.count(carrier)]

    def stow_cash(self, space: Space, faction: Faction, *, anyone: bool = False) -> bool:
        """Let a Faction put a loose marker on its own piece; with `anyone`, on another's or on none."""
        there = [piece for piece in CARRIERS if self.spaces[space][piece]]
        options: list[Piece | None] = [piece for piece in there if piece.faction is faction]
        if anyone:
            options += [None, *(piece for piece in there if piece.faction is not faction)]
        carrier = self.seats[faction].carrier(self, space, options) if options else None
        return carrier is not None and self.add_cash(space, carrier)


def stage(part: Callable[Concatenate[Turn, P], T]) -> Callable[Concatenate[Turn, P], T]:
    """Make a function of the turn a stage; see `Turn.stage`."""

    @functools.wraps(part)
    def staged(turn: Turn, *args: P.args, **kwargs: P.kwargs) -> T:
        return turn.stage(functools.partial(part, turn, *args, **kwargs))

    return staged
