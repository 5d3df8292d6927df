"""Trying every answer to a turn's questions, merging the answers that come to the same thing."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from operator import is_not
from random import Random
from typing import Any, NamedTuple, TypeVar

from ...model.log import Answer
from ...model.questions import Answerer, Question
from ...model.turn import State, Turn
from ..work import SearchLimit, spend

T = TypeVar("T")
CERTAIN = Fraction(1)
PASS_STEPS, STEPS_A_SPACE = 3, 2  # what a pass costs, and each space that it changes
Path = tuple[Answer, ...]


class DeadEnd(Exception):
    """Raised inside a search to drop the current branch."""


class Branch(NamedTuple):
    """One way for a part of a turn to end. `path` is one list of answers that leads there."""

    chance: Fraction
    path: Path
    state: State = ()
    value: Any = None
    chosen: int = 0  # how many choices players have made by then


@dataclass(slots=True)
class _Fork:
    branches: list[Branch]
    taken: int = 0


@dataclass(slots=True)
class _Run:
    """The forks met on the way through a part. Each pass replays them and tries the next branch."""

    forks: list[_Fork] = field(default_factory=list)
    depth: int = 0


class Explorer(Answerer):
    """Gives every answer in turn. A player's choice takes its default unless `all_choices` is set, or
    `choosing` has an answer for it: one for each of a turn's first choices.

    With a `target` board, it drops the branches that `Turn.settled` shows can't reach it. With
    `closeness`, it tries the ends of a stage in that order. `limit` bounds the passes made in all.
    """

    searches = True

    def __init__(
        self,
        *,
        all_choices: bool = False,
        choosing: Sequence[Callable[[Question], int]] = (),
        target: Any = None,
        closeness: Callable[[State], int] | None = None,
        limit: int | None = None,
    ) -> None:
        self.all_choices = all_choices
        self.choosing = choosing
        self.choices: dict[tuple[int, str], Answer] = {}  # those that the chances take as given
        self.chosen = self.most_chosen = 0
        self.target = target
        self.closeness = closeness
        self.limit = limit
        self.passes = 0
        self._run = _Run()

    def ends(self, turn: Turn, part: Callable[[], Any]) -> Iterator[Branch]:
        """Each end of a part, unmerged and one at a time. The turn is at that end when it is yielded."""
        start, chosen, outer, run = turn.state(), self.chosen, self._run, _Run()
        while True:
            spend(PASS_STEPS)
            self.passes += 1
            if self.limit is not None and self.passes > self.limit:
                raise SearchLimit(f"the search stopped at its limit of {self.limit:,} branches")
            self._run, run.depth, turn.foreseen = run, 0, []
            self.chosen = chosen
            try:
                end = _end_of(run, part(), turn.state(), self.chosen)
            except DeadEnd:
                end = None
            finally:
                self._run = outer
            if end:
                spend(STEPS_A_SPACE * sum(map(is_not, start[0], turn.spaces)))
                yield end
            while run.forks and run.forks[-1].taken + 1 >= len(run.forks[-1].branches):
                run.forks.pop()
            if not run.forks:
                return
            run.forks[-1].taken += 1
            turn.restore(start)

    def merged(self, turn: Turn, part: Callable[[], Any]) -> list[Branch]:
        found: dict[Hashable, Branch] = {}
        for end in self.ends(turn, part):
            _merge(found, end)
        return list(found.values())

    def answer(self, turn: Turn, question: Question) -> int:
        if question.kind == "choice" and not self.all_choices:
            return self._given(question)
        return self._fork(lambda: _options(question)).value

    def _given(self, question: Question) -> int:
        number, taken = self.chosen, 0
        if number < len(self.choosing):
            taken = self.choosing[number](question)
            self._fork(lambda: [Branch(CERTAIN, (Answer(question, taken),))])
            self.chosen += 1
            self.most_chosen = max(self.most_chosen, self.chosen)
        self.choices.setdefault((number, question.prompt), Answer(question, taken))
        return taken

    def stage(self, turn: Turn, part: Callable[[], T]) -> T:
        return self._adopt(turn, lambda: self.merged(turn, part))

    def repeat(self, turn: Turn, part: Callable[[], bool]) -> None:
        self._adopt(turn, lambda: self._repeated(turn, part))

    def settled(self, turn: Turn, aspect: Callable[[Any], object]) -> None:
        if self.target is not None and aspect(turn) != aspect(self.target):
            raise DeadEnd

    def listing(self, make: Callable[[], T]) -> T:
        return self._fork(lambda: [Branch(CERTAIN, (), value=make())]).value

    def _repeated(self, turn: Turn, part: Callable[[], bool]) -> list[Branch]:
        finished: dict[Hashable, Branch] = {}
        going = [Branch(CERTAIN, (), turn.state(), chosen=self.chosen)]
        seen = set()
        while going:
            following: dict[Hashable, Branch] = {}
            for before in going:
                turn.restore(before.state)
                self.chosen = before.chosen
                for end in self.ends(turn, part):
                    joined = end._replace(
                        chance=_times(before.chance, end.chance), path=before.path + end.path
                    )
                    _merge(following if end.value else finished, joined)
            going = list(following.values())
            if self.all_choices:
                # A player can go round in circles, and chances mean nothing here.
                going = [branch for branch in going if branch.state not in seen]
                seen.update(branch.state for branch in going)
        return list(finished.values())

    def _adopt(self, turn: Turn, branches: Callable[[], list[Branch]]) -> Any:
        closeness = self.closeness
        branch = self._fork(
            (lambda: sorted(branches(), key=lambda b: closeness(b.state))) if closeness else branches
        )
        turn.restore(branch.state)
        self.chosen = branch.chosen
        return branch.value

    def _fork(self, branches: Callable[[], list[Branch]]) -> Branch:
        run = self._run
        if run.depth == len(run.forks):
            run.forks.append(_Fork(branches()))
        fork = run.forks[run.depth]
        run.depth += 1
        if not fork.branches:
            raise DeadEnd
        return fork.branches[fork.taken]


class DepthFirst(Explorer):
    """Merges nothing, so that its first end costs one pass. For where any witness will do."""

    stage = Answerer.stage  # pyright: ignore[reportAssignmentType]
    repeat = Answerer.repeat


class Sampler(DepthFirst):
    """Draws its ends at random, the same ones every time. For where there are too many to try them all."""

    def ends(self, turn: Turn, part: Callable[[], Any]) -> Iterator[Branch]:
        self._draws, self._known = Random(0), dict[tuple[int, ...], list[Branch]]()
        start, seen, covered = turn.state(), set[tuple[int, ...]](), Fraction()
        while covered < 1:
            turn.restore(start)
            self.chosen, self._trail = 0, tuple[int, ...]()
            end = next(super().ends(turn, part))
            if self._trail not in seen:
                seen.add(self._trail)
                covered += end.chance
                yield end

    def _fork(self, branches: Callable[[], list[Branch]]) -> Branch:
        if self._trail not in self._known:
            self._known[self._trail] = branches()
        options = self._known[self._trail]
        taken = self._draws.randrange(len(options))
        self._run.forks.append(_Fork(options, taken))
        self._trail += (taken,)
        return options[taken]


def _times(one: Fraction, other: Fraction) -> Fraction:
    return other if one is CERTAIN else one if other is CERTAIN else one * other


def _end_of(run: _Run, value: Any, state: State, chosen: int) -> Branch:
    chance, path = CERTAIN, ()
    for fork in run.forks:
        branch = fork.branches[fork.taken]
        chance, path = _times(chance, branch.chance), path + branch.path
    return Branch(chance, path, state, value, chosen)


def _merge(found: dict[Hashable, Branch], end: Branch) -> None:
    key = (end.state, end.value, end.chosen)
    same = found.setdefault(key, end)
    if same is not end:
        found[key] = same._replace(chance=same.chance + end.chance)


def _options(question: Question) -> list[Branch]:
    count = len(question.options)
    spend(count // 16)
    if question.effects:
        effects = list(question.effects)
        chances = {effects.index(effect): Fraction(effects.count(effect), count) for effect in effects}
    else:
        chances = dict(enumerate(question.weights or [Fraction(1, count)] * count))
    return [Branch(chance, (Answer(question, index),), value=index) for index, chance in chances.items()]


def foresee(
    turn: Turn, part: Callable[[Turn], Any], kind: type[Explorer] = Explorer
) -> Iterator[tuple[Branch, Turn]]:
    """Each end of a part, tried on a copy, with the copy as it stands at that end. It uses up no draw."""
    explorer = kind()
    trial = turn.fork(explorer)
    for end in explorer.ends(trial, lambda: part(trial)):
        yield end, trial


def could(turn: Turn, part: Callable[[Turn], object]) -> bool:
    """Whether some draw of a part gives a true result."""
    return any(end.value for end, _ in foresee(turn, part, DepthFirst))


def prospects(turn: Turn, part: Callable[[Turn], Any], wanted: Callable[[Turn, Any], object]) -> list[Branch]:
    """The distinct ends of a part for which `wanted(turn, result)` holds."""
    found: dict[Hashable, Branch] = {}
    for end, trial in foresee(turn, part):
        if (found and (end.state, end.value, end.chosen) in found) or wanted(trial, end.value):
            _merge(found, end)
    return list(found.values())


def _odds_among(ends: list[Branch]) -> list[Fraction] | None:
    """The relative chances of some `prospects`; None if there is nothing to rule out, or to aim for."""
    if not ends or ends[0].chance is CERTAIN:
        return None
    total = sum(end.chance for end in ends)
    return None if total == 1 else [end.chance / total for end in ends]


def steer(turn: Turn, prompt: str, part: Callable[[Turn], T], ends: list[Branch]) -> T:
    """Carry out a part so that it comes to one of some `prospects`, drawn by their relative chances."""
    if (odds := turn.listing(lambda: _odds_among(ends))) is None:
        return part(turn)

    def label(end: Branch) -> str:
        return "; ".join(answer.label for answer in end.path)

    drawn = turn.tie(prompt, ends, label, odds)
    turn.foreseen[:0] = [answer.taken for answer in drawn.path]
    return part(turn)
