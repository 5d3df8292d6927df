"""The records that a bot's reasoning leaves in a turn's log. Every explanation is made from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ...model.actions import Action
from ...model.cards import Card
from ...model.turn import Turn

if TYPE_CHECKING:
    from .allocation import Allocation, Solution
    from .priorities import Priorities


class Step(NamedTuple):
    """A diamond or step of a chart, as in Step("8.8.3", "Garrison 1", "Cover the ECs").

    `about` is what a diamond leads to, or what a step carries out. That goes without saying for a step
    that is named by its `Action`, or that only carries out the Operation under way.
    """

    rule: str
    name: str
    text: str
    about: tuple[Action, ...] = ()
    picks_origin: bool = False
    gives: Literal["Base", "units", "flip"] | None = None  # where an Operation's steps differ in that
    momentum: Card | None = None  # the card without which a diamond is not asked

    def __str__(self) -> str:
        return f"{self.name} ({self.rule})"


@dataclass
class Record:
    """`turn` is a copy from just before the step; what follows it in the log is what the step did."""

    step: Step
    turn: Turn


@dataclass
class Note(Record):
    """An arrow followed, or an instruction obeyed. An `idle` one says why its step does nothing."""

    text: str
    idle: bool = False


@dataclass
class Diamond(Record):
    answer: bool
    cause: str


class Ranked(NamedTuple):
    """A legal candidate. `entry` indexes the first "first of" entry it meets; None if it meets none."""

    candidate: Any
    entry: int | None
    scores: tuple[int, ...]  # any entry's place and value, then each tie-breaker's; greater is better


@dataclass
class Pick(Record):
    """A choice from a list. `again` marks the second and later picks of one step."""

    priorities: "Priorities"
    ranked: list[Ranked]
    barred: list[tuple[Any, str]]  # each with its reason
    best: list[Any]
    chosen: list[Any] = field(default_factory=list)  # several when all of the best are done
    again: bool = False


@dataclass
class Allot(Record):
    """An allocation, with every set of goals that ties, and every way to reach the one drawn."""

    allocation: "Allocation"
    goal_sets: Sequence[tuple[Any, ...]]
    ways: Sequence["Solution"]
    chosen: "Solution"


class Overruling:
    """Stands in for a turn's engine and makes one step go wrong, to test an account of a misplay."""

    step: Step
    ranks_lists = False

    def overrules(self, step: Step) -> bool:
        """Whether a step's pick is left to `top`."""
        raise NotImplementedError

    def top(self, turn: Turn, priorities: "Priorities", candidates: list[Any], bar: Any) -> list[Any]:
        """What the step picks."""
        raise NotImplementedError

    def plan(self, turn: Turn) -> "Solution | None":
        """What the step allots, unless it is left to the optimum."""
        raise NotImplementedError


def is_examined(turn: Turn) -> bool:
    """Whether anyone will look at the candidates that a step rules out. If not, it need not list them."""
    return turn.log is not None or issubclass(type(turn.engine), Overruling)  # isinstance is slow to say no


def note(turn: Turn, step: Step, text: str, *, idle: bool = False) -> None:
    if turn.log is not None:
        turn.log.append(Note(step, turn.fork(), text, idle))


def diamond(turn: Turn, step: Step, cause: str | None, otherwise: str | Callable[[], str]) -> bool:
    """Answer a diamond: yes, for a cause, or no, because of `otherwise`."""
    if turn.log is not None:
        why = cause or (otherwise if isinstance(otherwise, str) else otherwise())
        turn.log.append(Diamond(step, turn.fork(), bool(cause), why))
    return bool(cause)
