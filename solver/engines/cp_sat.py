"""The `cp-sat` engine: every step with a real choice goes to OR-Tools."""

import threading
from collections.abc import Sequence
from operator import mul
from typing import Any

from ortools.sat.python import cp_model

from ..work import spend
from .cp_sat_programme import cheapest
from .problem import Optimum, Problem, Row, SolverError, Vector, weights

_kept = threading.local()


class Model:
    """A problem in CP-SAT's terms: one Boolean for each value of each variable."""

    def __init__(self, problem: Problem, blank: cp_model.CpModel) -> None:
        self.problem = problem
        self.model = blank
        self.takes = [[self.model.new_bool_var("") for _ in table] for table in problem.tables]
        self.literals = [literal for takes in self.takes for literal in takes]
        self.rows = [row for table in problem.tables for row in table]
        for takes in self.takes:
            self.model.add_exactly_one(takes)
        for index, (low, high) in enumerate(problem.bounds):
            self.model.add_linear_constraint(self.total([row.uses[index] for row in self.rows]), low, high)

    def total(self, coefficients: Sequence[int]) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.weighted_sum(self.literals, coefficients)

    def objective(self, index: int) -> cp_model.LinearExpr:
        return self.total([row.scores[index] for row in self.rows])

    def taken(self, solution: Sequence[int]) -> list[Row]:
        """The rows of a solution, checked again in plain Python."""
        rows = [row for row, value in zip(self.rows, solution, strict=False) if value]
        sums = _sums([row.uses for row in rows])
        within = all(low <= used <= high for used, (low, high) in zip(sums, self.problem.bounds, strict=True))
        if len(rows) != len(self.takes) or not within:
            raise SolverError("CP-SAT returned a solution that breaks a constraint")
        return rows

    def exclude(self, keys: Sequence[Any]) -> None:
        """Rule out one result."""
        self.model.add_bool_or(
            [
                literal
                for table, takes, key in zip(self.problem.tables, self.takes, keys, strict=True)
                for row, literal in zip(table, takes, strict=True)
                if row.key != key
            ]
        )


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[list[int]] = []

    def on_solution_callback(self) -> None:
        self.found.append(list(self.response_proto.solution))


def _sums(vectors: Sequence[Vector]) -> Vector:
    return tuple(map(sum, zip(*vectors, strict=True)))


class CpSat:
    name = "cp-sat"
    ranks_lists = True
    cheapest = staticmethod(cheapest)

    def blank(self) -> cp_model.CpModel:
        """An empty model. Making a new one takes as long as a solve, so each thread keeps one."""
        if not hasattr(_kept, "model"):
            _kept.model, _kept.empty = cp_model.CpModel(), cp_model.CpModel()
        _kept.model.proto.copy_from(_kept.empty.proto)
        return _kept.model

    def solver(self, *, optimising: bool) -> cp_model.CpSolver:
        solver = cp_model.CpSolver()
        settings = solver.parameters
        settings.num_workers = 1  # with more, enumeration can miss ties and still say OPTIMAL
        settings.catch_sigint_signal = False  # or it swallows Ctrl-C
        # The models are tiny, so getting ready to search costs more than searching.
        settings.cp_model_presolve = False
        settings.cp_model_probing_level = 0
        settings.symmetry_level = 0
        settings.use_sat_inprocessing = False
        settings.linearization_level = 1 if optimising else 0
        settings.cut_level = 0
        settings.add_lp_constraints_lazily = False
        return solver

    def optimise(self, model: Model) -> list[Row] | None:
        """One best solution, by a single solve of the weighted objectives."""
        scale = weights(model.problem.tables)
        model.model.maximize(model.total([sum(map(mul, row.scores, scale)) for row in model.rows]))
        return self.run(model, self.solver(optimising=True))

    def run(
        self, model: Model, solver: cp_model.CpSolver, collector: _Collector | None = None
    ) -> list[Row] | None:
        spend(16 + 2 * len(model.literals) // 3)
        status = solver.solve(model.model, collector)
        if status == cp_model.INFEASIBLE:
            return None
        if status != cp_model.OPTIMAL:
            raise SolverError(f"CP-SAT ended with {solver.status_name(status)}: {model.model.validate()}")
        return model.taken(list(solver.response_proto.solution))

    def solve(self, problem: Problem) -> Optimum | None:
        model = Model(problem, self.blank())
        first = self.optimise(model)
        if first is None:
            return None
        scores = _sums([row.scores for row in first])
        model.model.clear_objective()
        for index, score in enumerate(scores):
            model.model.add(model.objective(index) == score)
        solutions = self._ties(model, first)
        if any(_sums([row.scores for row in rows]) != scores for rows in solutions):
            raise SolverError("CP-SAT listed a tie that misses the optimum")
        return Optimum(scores, sorted({tuple(row.key for row in rows) for rows in solutions}))

    def _ties(self, model: Model, first: list[Row]) -> list[list[Row]]:
        solver = self.solver(optimising=False)
        if all(len({row.key for row in table}) == len(table) for table in model.problem.tables):
            solver.parameters.enumerate_all_solutions = True
            collector = _Collector()
            if self.run(model, solver, collector) is None:
                raise SolverError("CP-SAT could not find its own optimum again")
            spend(2 * len(collector.found))
            return [model.taken(solution) for solution in collector.found]
        # Many solutions share each result, so look for one solution per result.
        solutions: list[list[Row]] = []
        rows: list[Row] | None = first
        while rows is not None:
            solutions.append(rows)
            model.exclude([row.key for row in rows])
            rows = self.run(model, self.solver(optimising=True))
        return solutions

    def best(self, scores: Sequence[Vector]) -> list[int]:
        """Candidates with equal scores are one row, so one solve finds them all."""
        rows = [Row(score, (), score) for score in dict.fromkeys(scores)]
        top = rows if len(rows) == 1 else self.optimise(Model(Problem([rows], ()), self.blank()))
        if top is None:
            raise SolverError("CP-SAT found no best among the candidates")
        return [index for index, score in enumerate(scores) if score == top[0].key]
