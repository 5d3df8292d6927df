"""What the engines are measured against: CP-SAT as a tutorial would use it, and greedy play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import sub
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

from cubalibre.model import Piece
from cubalibre.solver.engines.cp_sat import CpSat, Model
from cubalibre.solver.engines.problem import Row, Vector
from cubalibre.solver.steps.allocation import Allocation, Slot, Solution

# Greedy commits to how many Guerrillas go, not to which side up they are.
_KINDS: dict[int, str] = {piece: piece.pool.key for piece in Piece if piece.is_guerrilla}


class Textbook(CpSat):
    """The same model with default parameters, and one solve for each priority. It too lists every tie."""

    name = "textbook"

    def __init__(self, workers: int = 0) -> None:
        self.workers = workers  # 0 is the default, which leaves the number to OR-Tools

    def blank(self) -> cp_model.CpModel:
        return cp_model.CpModel()

    def solver(self, *, optimising: bool) -> cp_model.CpSolver:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = self.workers
        solver.parameters.catch_sigint_signal = False  # no matter of speed: it lets Ctrl-C stop the run
        return solver

    def optimise(self, model: Model) -> list[Row] | None:
        # A priority that no choice can change costs the baseline nothing.
        tables = model.problem.tables
        objectives = range(len(tables[0][0].scores))
        live = [i for i in objectives if any(len({row.scores[i] for row in table}) > 1 for table in tables)]
        if not live:
            return self.run(model, self.solver(optimising=True))
        rows = None
        for index in live:
            model.model.maximize(model.objective(index))
            if (rows := self.run(model, self.solver(optimising=True))) is None:
                return None
            model.model.add(model.objective(index) == sum(row.scores[index] for row in rows))
        return rows


class _Value(NamedTuple):
    value: Any
    changes: dict[Any, int]
    pieces: int
    uses: Vector
    goals: Vector
    others: Vector


class _Move(NamedTuple):
    gain: Vector
    pieces: int
    others: Vector
    slot: int
    to: _Value

    def in_all(self) -> tuple[Any, ...]:
        return self.gain, -self.pieces, self.others

    def per_piece(self) -> tuple[Any, ...]:
        return [gain / self.pieces for gain in self.gain], -self.pieces, self.others


_Worth = Callable[[_Move], tuple[Any, ...]]


def _values(slot: Slot) -> list[_Value]:
    found = []
    for value in slot.values():
        if not slot.bar(value):
            changes = Counter()
            for space, field, change in slot.effects(value):
                changes[space, _KINDS.get(field, field)] += change
            goals, *others = slot.scores(value)
            uses = slot.uses(value)
            pieces = max(sum(map(abs, changes.values())), *map(abs, uses))  # or purchases
            found.append(_Value(value, changes, pieces, uses, goals, sum(others, ())))
    return found


def _summed(vectors: Sequence[Vector]) -> Vector:
    return tuple(map(sum, zip(*vectors, strict=True)))


def goals_met(allocation: Allocation, solution: Solution) -> Vector:
    """A solution's score on the step's goals, which come before any choice of pieces."""
    return _summed([slot.scores(value)[0] for slot, value in zip(allocation.slots, solution, strict=True)])


class Greedy:
    """Plays an allocation as a person might, within all of its rules.

    It takes the best goal, fetches what that needs a cube at a time from the best source, and looks for the
    next. It skips a goal that it can't finish, and never takes back a piece. The best goal may be the
    greatest or the best value per piece; each is naive somewhere, so it plays both ways and keeps the better.
    """

    def __init__(self, allocation: Allocation) -> None:
        self.limits = allocation.limits
        self.values = [_values(slot) for slot in allocation.slots]

    def play(self) -> Solution | None:
        """None if it can't get within the limits."""
        start = self._supplied([min(values, key=lambda one: one.pieces) for values in self.values], None)
        if start is None:
            return None
        ends = [self._played(start, worth) for worth in (_Move.per_piece, _Move.in_all)]
        return tuple(one.value for one in max(ends, key=_goals))

    def _played(self, state: list[_Value], worth: _Worth) -> list[_Value]:
        while better := self._improved(state, worth):
            state = better
        return state

    def _improved(self, state: list[_Value], worth: _Worth) -> list[_Value] | None:
        for move in self._moves(state, worth):
            if move.to.goals <= state[move.slot].goals:
                break
            trial = self._supplied(_after(state, move), move.slot)
            if trial and _goals(trial) > _goals(state):
                return trial
        return None

    def _supplied(self, state: list[_Value], goal: int | None) -> list[_Value] | None:
        """Move pieces elsewhere than at the goal until every limit holds."""
        while excess := self._excess(state):
            trials = (
                _after(state, move) for move in self._moves(state, _Move.per_piece) if move.slot != goal
            )
            if not (closer := next((trial for trial in trials if self._excess(trial) < excess), None)):
                return None
            state = closer
        return state

    def _excess(self, state: list[_Value]) -> int:
        used = zip(_summed([one.uses for one in state]), self.limits, strict=True)
        return sum(max(0, limit.low - amount, amount - limit.high) for amount, limit in used)

    def _moves(self, state: list[_Value], worth: _Worth) -> list[_Move]:
        """Every way to do more in one slot, best first."""
        moves = (move for slot, now in enumerate(state) for move in self._further(slot, now))
        return sorted(moves, key=worth, reverse=True)

    def _further(self, slot: int, now: _Value) -> Iterator[_Move]:
        for to in self.values[slot]:
            if to is not now and all(to.changes[key] * n >= n * n for key, n in now.changes.items()):
                gain, others = tuple(map(sub, to.goals, now.goals)), tuple(map(sub, to.others, now.others))
                yield _Move(gain, max(1, to.pieces - now.pieces), others, slot, to)


def _after(state: list[_Value], move: _Move) -> list[_Value]:
    return [move.to if slot == move.slot else value for slot, value in enumerate(state)]


def _goals(state: list[_Value]) -> Vector:
    return _summed([one.goals for one in state])
