"""Solving a `Programme` with CP-SAT."""

from ortools.sat.python import cp_model

from ..work import spend
from .problem import SolverError
from .programme import OutOfEffort, Programme, Sum

STEPS_AN_EFFORT = 200_000  # a unit of CP-SAT's deterministic time takes several seconds on these


def cheapest(programme: Programme, effort: float) -> list[int] | None:
    model = cp_model.CpModel()
    unknowns = [model.new_int_var(least, most, "") for least, most in programme.bounds]

    def linear(amount: Sum) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.weighted_sum(
            [unknowns[i] for i in amount.weights], [*amount.weights.values()]
        )

    for amount, exact, when in programme.conditions:
        limit = -amount.constant
        added = model.add_linear_constraint(linear(amount), limit if exact else cp_model.INT_MIN, limit)
        if when:
            added.only_enforce_if(
                [~unknowns[i] if f.constant else unknowns[i] for f in when for i in f.weights]
            )
    model.minimize(linear(programme.cost))
    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers, settings.catch_sigint_signal = 1, False
    settings.max_deterministic_time = effort  # so that a verdict never depends on the machine
    settings.cp_model_probing_level = settings.symmetry_level = 0
    settings.max_presolve_iterations = 1
    status = solver.solve(model)
    spend(int(solver.deterministic_time * STEPS_AN_EFFORT))
    if status == cp_model.INFEASIBLE:
        return None
    if status == cp_model.UNKNOWN:
        raise OutOfEffort
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise SolverError(f"CP-SAT ended with {solver.status_name(status)}: {model.validate()}")
    values = list(solver.response_proto.solution)
    if not all(condition.holds(values) for condition in programme.conditions):
        raise SolverError("CP-SAT returned a solution that breaks a condition")
    return values
