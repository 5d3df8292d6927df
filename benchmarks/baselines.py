"""What the engines are measured against: CP-SAT as a tutorial would use it."""

from ortools.sat.python import cp_model

from cubalibre.solver.engines.cp_sat import CpSat, Model
from cubalibre.solver.engines.problem import Row


class Textbook(CpSat):
    """The same model with default parameters on one worker, and one solve for each priority."""

    name = "textbook"

    def blank(self) -> cp_model.CpModel:
        return cp_model.CpModel()

    def solver(self, *, optimising: bool) -> cp_model.CpSolver:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1  # as the engine has, so that their CPU times compare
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
