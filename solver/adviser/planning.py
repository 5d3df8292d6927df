"""Finding good turns, by playing a player's own menus on the rules' own board.

There are far too many whole turns to list. So the answers within a step are tried one question at a time, and
a menu is worked through by taking its most promising step until none helps.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.moves import Move, Topic, Verb
from ...model.pieces import BASE, UNITS, Faction
from ...model.player.govt import wind_up
from ...model.player.menu import Entry
from ...model.position import Position
from ...model.questions import Answerer, Question
from ...model.stack import Stack
from ...model.trials import Act, tried
from ...model.turn import Deed, State, Turn
from ..deciding.seating import new_turn
from ..simulation.state import played_out
from .prospects import Prospects

T = TypeVar("T")

# Legal, but seldom meant: `verify` would add a caveat. Activation comes by itself at a Sweep's end.
_SHUNNED = (Verb.OTHER, Verb.IDLE, Verb.SPARE, Verb.ACTIVATE)
_SPECIALS = (Verb.SPECIAL, Verb.PROFIT_CASH, Verb.PROFIT_RESOURCES)
_LAST_PARTS = (Verb.BUILD_BASE, Verb.CIVIC_ACTION, Verb.PATROL)  # nothing moves or is placed after these
_PLACINGS = (Verb.RALLY, Verb.PLACE_CUBES)
# Whose best options hardly depend on the answers before: a few favourites stand for all.
_HABITUAL = (
    Topic.MOVERS,
    Topic.TRAIN_CUBES,
    Topic.TOO_FEW,
    Topic.NONE_LEFT,
    Topic.MUSCLE,
    Topic.MUSCLE_SECOND,
    Topic.PROFIT,
    Topic.PROFIT_SECOND,
    Topic.TRANSPORT_TO,
    Topic.BASE_CUBES,
    Topic.BASE_GUERRILLAS,
)
_BRIBE = Move(Verb.SPECIAL, Action.BRIBE)
_LEAST_GAIN = 0.002
_IDLE = -3.0  # added to the promise of a step that does nothing


class Answered(NamedTuple):
    """`topic` is None for a die, a tie, and a line of a menu that is worked through."""

    kind: str
    topic: Topic | None
    option: Any
    taken: int
    faction: Faction | None  # whose choice it was

    @property
    def move(self) -> Move:
        return self.topic.move(self.option) if self.topic else self.option


@dataclass(slots=True)
class Line:
    """One way through a step or a turn. It follows a middling roll of any die; `luck` makes up the rest."""

    path: list[Answered] = field(default_factory=list)
    open: list[tuple[Question, int]] = field(default_factory=list)  # the answers that could be changed
    luck: float = 0.0
    promise: float = 0.0
    end: Any = None


Attempt = Callable[[Sequence[int]], Line]


class Plan(NamedTuple):
    path: tuple[Answered, ...]
    promise: float
    deed: Deed
    after: Position  # before the next card is turned up

    @property
    def answers(self) -> tuple[int, ...]:
        return tuple(answered.taken for answered in self.path)


class Style(NamedTuple):
    """A way to vary the search, so that it finds turns that differ."""

    specials: bool = True
    detour: int = 0  # the rank of each menu's first step
    like: Deed | None = None  # an Operation whose spaces and Special Activity it must keep to


@dataclass(slots=True)
class _Menu:
    begun: State  # before the menu's first step
    state: State
    promise: float
    entries: dict[Move, Act | None]
    lines: dict[Move, Line] = field(default_factory=dict)


class Planner(Answerer):
    """Searches the turn or Round that is due at `start`, from the point that the `given` answers reach."""

    def __init__(
        self, start: Position, prospects: Prospects, given: Sequence[int] = (), width: int = 2
    ) -> None:
        self.start, self.prospects, self.given, self.width = start, prospects, given, width
        self.faction, self.judge = prospects.faction, prospects.during(start)
        self.style = Style()
        self._menus: dict[Hashable, _Menu] = {}
        self._habits: dict[Hashable, dict[Any, float]] = {}
        self._begin((), {}, ())

    def plans(self, style: Style = Style(), only: Callable[[Move], bool] = lambda move: True) -> list[Plan]:  # noqa: B008
        """The best turn found for each option of the next question, and the rest that were met on the way."""
        self.style, recalled, met = style, {}, []

        def attempt(script: Sequence[int]) -> Line:
            line = self._begin(script, recalled, self.given)
            turn = new_turn(self.start, self, "hybrid")
            line.end = played_out(turn), turn.deed
            line.promise = self.prospects.promise(line.end[0]) + line.luck
            if all(question.kind != "die" for question, _ in line.open):
                met.append(line)
            return line

        first = attempt(())
        if not first.open or first.open[0][0].kind == "die":
            met.append(self._best(attempt, first, 0))
        else:
            for index, move in enumerate(first.open[0][0].moves):
                if move.verb not in _SHUNNED and only(move):
                    met.append(self._best(attempt, attempt([index]) if index else first, 1))
        return [Plan(tuple(line.path), line.promise, line.end[1], line.end[0]) for line in met]

    # One attempt follows a script, and then takes defaults.

    def _begin(self, script: Sequence[int], recalled: dict[Hashable, Any], given: Sequence[int]) -> Line:
        self._script, self._recalled, self._given, self._parts = script, recalled, given, 0
        self._line = Line()
        return self._line

    def answer(self, turn: Turn, question: Question) -> int:
        line = self._line
        if len(line.path) < len(self._given):
            taken = self._given[len(line.path)]
        elif question.kind != "die" and question.faction is not self.faction:
            taken = 0
        else:
            depth = len(line.open)
            taken = self._script[depth] if depth < len(self._script) else self._ranked(question)[0]
            line.open.append((question, taken))
        line.path.append(
            Answered(question.kind, question.topic, question.options[taken], taken, question.faction)
        )
        return taken

    def listing(self, make: Callable[[], T]) -> T:
        self._parts += 1
        key = (self._parts, *[taken for _, taken in self._line.open])
        if key not in self._recalled:
            self._recalled[key] = make()
        return self._recalled[key]

    def _ranked(self, question: Question) -> Sequence[int]:
        """The options worth trying, the likeliest first."""
        indices = range(len(question.options))
        if question.topic is Topic.TURN:
            return [index for index in indices if question.options[index].verb not in _SHUNNED]
        if not (habits := self._habits.get(_habit(question))):
            return indices
        known = sorted(
            [i for i in indices if question.options[i] in habits], key=lambda i: -habits[question.options[i]]
        )
        return known[: self.width] + [i for i in indices if question.options[i] not in habits]

    def _best(self, attempt: Attempt, line: Line, depth: int, deep: bool = True) -> Line:
        """Improve a line's answers from `depth` on, one at a time. Without `deep`, only weigh its dice."""
        while depth < len(line.open):
            question, taken = line.open[depth]
            depth += 1
            if question.kind != "die" and not deep:
                continue
            before = [answer for _, answer in line.open[: depth - 1]]
            if question.kind == "die":
                return self._rolled(attempt, question, before, deep)
            indices = self._ranked(question)
            rivals = [line if index == taken else attempt([*before, index]) for index in indices]
            whole = question.topic is Topic.WHERE  # the first thing to do there says little of a space
            rivals = [self._best(attempt, rival, depth, whole) for rival in rivals]
            promises = [rival.promise for rival in rivals]
            most = max(promises)
            line = rivals[promises.index(most)]
            if question.topic is not Topic.EVENT:
                habits = self._habits.setdefault(_habit(question), {})
                habits.update({question.options[i]: p - most for i, p in zip(indices, promises, strict=True)})
            if whole:
                break
        return line

    def _rolled(self, attempt: Attempt, die: Question, before: list[int], deep: bool) -> Line:
        effects = list(die.effects or die.options)
        lines = [
            (self._best(attempt, attempt([*before, effects.index(effect)]), len(before) + 1, deep), faces)
            for effect, faces in Counter(effects).items()
        ]
        mean = sum(line.promise * faces for line, faces in lines) / len(effects)
        usual = sorted((line for line, _ in lines), key=lambda line: line.promise)[len(lines) // 2]
        return Line(usual.path, usual.open, usual.luck + mean - usual.promise, mean, usual.end)

    # Menus

    def work_through(
        self, turn: Turn, faction: Faction, menu: Callable[[], Any], step: Callable[[], bool]
    ) -> None:
        while len(self._line.path) < len(self._given) or faction is not self.faction:
            if not step():
                return

        def search() -> Line:
            kept = self._script, self._recalled, self._given, self._parts, self._line
            found = self._worked(turn, menu)
            self._script, self._recalled, self._given, self._parts, self._line = kept
            return found

        found = self.listing(search)
        turn.restore(found.end)
        self._line.path += found.path
        self._line.luck += found.luck

    def _worked(self, turn: Turn, entries: Callable[[], Iterable[Entry]]) -> Line:
        """Take the best step while one helps, and end wherever on the way the best ending was."""
        begun, detour = turn.state(), self.style.detour
        so_far = Line(end=begun)
        # A menu may rest on a choice that has yet to touch the board, such as where Masferrer Assaults.
        name = (entries.__qualname__, *[one.option for one in self._line.path if one.faction])
        gains: dict[Move, float] = {}
        ending: tuple[Line, bool] | None = None  # and whether it closes the menu
        while True:
            menu = self._menu(turn, name, begun, so_far.end, entries)
            steps = []
            for move, do in menu.entries.items():
                if do is None or (move.verb in _LAST_PARTS and turn.op.name):
                    line = _joined(so_far, self._step(turn, menu, move, entries))
                    if not ending or line.promise > ending[0].promise:
                        ending = line, do is None
                elif move.verb not in _SHUNNED and (self.style.specials or move.verb not in _SPECIALS):
                    steps.append(move)
            if (like := self.style.like) and not turn.op.free:
                steps = [move for move in steps if _is_part_of(move, like)]
                ending = None if steps else ending
            if len(steps) > 1 and not (turn.op.chosen or detour) and _BRIBE in steps:
                steps.remove(_BRIBE)  # it is slow to list while it might cost the Operation its only space
            best = self._best_step(turn, menu, steps, gains, entries, detour)
            if detour and best:
                ending, detour = None, 0
            elif not best or gains[best] < _LEAST_GAIN:
                if ending and ending[1]:
                    return ending[0]
                if ending:
                    so_far, ending, gains = ending[0], None, {}
                    continue
                if not best or best.verb is Verb.REDEPLOY:  # always taking the first brings a menu to its end
                    best = next(iter(menu.entries))
                    assert best.verb is not Verb.OTHER, "the menus have let a turn get stuck"
            so_far = _joined(so_far, self._step(turn, menu, best, entries))
            changed = [old is not new for old, new in zip(menu.state[0], so_far.end[0], strict=True)]
            gains = {m: gain for m, gain in gains.items() if not (m.space and changed[m.space])}

    def _best_step(
        self,
        turn: Turn,
        menu: _Menu,
        steps: list[Move],
        gains: dict[Move, float],
        entries: Callable[[], Iterable[Entry]],
        rank: int,
    ) -> Move | None:
        """A step seldom gains more than it did before, so only those that might lead are tried again."""
        fresh, most = [], -math.inf
        for move in sorted(steps, key=lambda move: -gains.get(move, math.inf)):
            hoped = gains.get(move, math.inf)
            if hoped > most or (most < _LEAST_GAIN and move.verb in _SPECIALS):
                line = self._step(turn, menu, move, entries)
                purchases = len(line.path) if move.verb in (Verb.AGITATE, Verb.CIVIC_ACTION) else 1
                gains[move] = (line.promise - menu.promise) / max(1, purchases)
                most = max(most, gains[move])
                fresh.append(move)
        fresh.sort(key=lambda move: -gains[move])
        return fresh[min(rank, len(fresh) - 1)] if fresh else None

    def _menu(
        self, turn: Turn, name: Hashable, begun: State, state: State, entries: Callable[[], Iterable[Entry]]
    ) -> _Menu:
        turn.restore(state)
        if not (menu := self._menus.get(key := (name, state))):
            menu = self._menus[key] = _Menu(begun, state, self.judge(_wound_up(turn)), dict(entries()))
        return menu

    def _step(self, turn: Turn, menu: _Menu, move: Move, entries: Callable[[], Iterable[Entry]]) -> Line:
        """The best way to take one line of a menu."""
        if move in menu.lines:
            return menu.lines[move]
        do, recalled, named = menu.entries[move], {}, self._named(menu.entries, move)
        turn.restore(menu.state)
        before, purse = _wound_up(turn).spaces[:], turn.resources[self.faction]

        def attempt(script: Sequence[int]) -> Line:
            assert do
            line = self._begin(script, recalled, ())
            line.path += named
            turn.restore(menu.state)
            do(turn)
            line.end, board = turn.state(), _wound_up(turn)
            is_idle = board.spaces == before and turn.resources[self.faction] <= purse
            if (is_idle and not _may_idle(move, line)) or _undoes(turn, menu, move, line):
                line.luck += _IDLE
            line.promise = self.judge(board) + line.luck
            return line

        if not do:
            line = Line(named, promise=menu.promise, end=menu.state)
        elif move.verb in (Verb.AGITATE, Verb.CIVIC_ACTION) and not turn.op.name:
            line = self._purchases(turn, menu, move, entries)
        else:
            line = self._best(attempt, attempt(()), 0)
        menu.lines[move] = line
        return line

    def _named(self, entries: dict[Move, Any], move: Move) -> list[Answered]:
        """A menu of one line is not asked."""
        return [Answered("choice", None, move, list(entries).index(move), self.faction)] * (len(entries) > 1)

    def _purchases(self, turn: Turn, menu: _Menu, move: Move, entries: Callable[[], Iterable[Entry]]) -> Line:
        """As many in one space as give most for their price: the first may only lift Terror (6.3)."""
        lines, path, offered = [], [], menu.entries
        while do := offered.get(move):
            do(turn)
            path = path + self._named(offered, move)
            lines.append(Line(path, promise=self.judge(turn), end=turn.state()))
            offered = dict(entries())
        return max(lines, key=lambda line: (line.promise - menu.promise) / len(line.path))


def _is_part_of(move: Move, deed: Deed) -> bool:
    return move.space in deed.spaces or move == Move(Verb.SPECIAL, deed.special_activity)


def _habit(question: Question) -> Hashable:
    return question.topic if question.topic in _HABITUAL else question.prompt


def _joined(first: Line, then: Line) -> Line:
    return Line(first.path + then.path, [], first.luck + then.luck, first.luck + then.promise, then.end)


def _may_idle(move: Move, line: Line) -> bool:
    return move.verb is Verb.PATROL or any(question.kind == "die" for question, _ in line.open)


def _undoes(turn: Turn, menu: _Menu, move: Move, line: Line) -> bool:
    """Whether pieces taken off the map (1.4.1) leave a space of a Rally or Train paid for in vain."""
    if move.verb not in _PLACINGS or all(q.topic is not Topic.TOO_FEW for q, _ in line.open):
        return False
    own, begun = (*UNITS[turn.op.faction], BASE[turn.op.faction]), menu.begun[0]

    def gainers(spaces: Sequence[Stack]) -> set[Space]:
        return {s for s in turn.op.chosen if any(spaces[s][piece] > begun[s][piece] for piece in own)}

    return not gainers(turn.spaces) >= gainers(menu.state[0]) | {move.space}


def _wound_up(turn: Turn) -> Turn:
    """The board once the spaces of a Sweep or an Assault have had what they are owed."""
    op = turn.op
    return (
        tried(turn, wind_up)
        if op.name in (Action.SWEEP, Action.ASSAULT) and op.chosen != op.resolved
        else turn
    )
