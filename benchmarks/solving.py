"""CPU time of decisions, allocations and games. Each engine is timed in a process of its own."""

import gc
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, median
from typing import Any, NamedTuple, TypeVar

from baselines import Textbook
from loky import ProcessPoolExecutor
from numpy import percentile
from samples import PROPAGANDA, SEED, WARM_UP_SEED, Sample, kind, sample, worst_cases

from cubalibre.app.study.timing import cpu_ms, forget
from cubalibre.model import Position
from cubalibre.solver import decide, simulate
from cubalibre.solver.engines import engine_named
from cubalibre.solver.engines.problem import Engine
from cubalibre.solver.steps.allocation import Allocation, Solution, ties, ways

T = TypeVar("T")
Data = dict[str, Any]

OURS = ("hybrid", "cp-sat")
BASELINES = {"textbook": Textbook()}
WARM_UP = 40  # decisions or allocations, from games of another seed


class Timed(NamedTuple):
    ms: float
    result: Any


def afresh(work: Callable[..., T], *arguments: Any) -> T:
    """Run in a new process, which remembers nothing that this one or another engine has solved."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(work, *arguments).result()


def spread(times: Sequence[float]) -> Data:
    p50, p99 = percentile(times, [50, 99], method="inverted_cdf").tolist()  # times that were measured
    figures = {"mean": fmean(times), "p50": p50, "p99": p99}
    return {
        "count": len(times),
        **{name: round(ms, 3) for name, ms in (figures | {"max": max(times)}).items()},
    }


def _engine(name: str) -> Engine:
    return BASELINES.get(name) or engine_named(name)


def _warm_then_time(work: Callable[[Any], Any], warm_up: Sequence[Any], items: Sequence[Any]) -> list[Timed]:
    for item in [item for item in warm_up if item not in items][:WARM_UP]:
        work(item)
    gc.freeze()  # or the collector's walks through the sample would be charged to the engine
    return [Timed(*cpu_ms(partial(work, item))) for item in items]


def _decided(engine: str, position: Position) -> tuple[str, Position]:
    decision = decide(position, engine=_engine(engine))
    return kind(decision), decision.after


def _solved(engine: str, allocation: Allocation) -> tuple[list[Any], list[Solution]]:
    """What a bot needs before it draws: every tied set of goals, and every way to one of them."""
    tables = allocation.tables()
    goal_sets = ties(_engine(engine), allocation, tables)
    return goal_sets, ways(_engine(engine), allocation, tables, goal_sets[0])


def _differing(timed: Sequence[Timed], reference: Sequence[Timed]) -> int:
    return sum(one.result != other.result for one, other in zip(timed, reference, strict=True))


def decisions(timed: Sample, warm_up: Sample, shared: int) -> Data:
    """Every position on our engines, and `shared` of them on the textbook baseline as well."""

    def run(engine: str, positions: Sequence[Position]) -> list[Timed]:
        return afresh(_warm_then_time, partial(_decided, engine), warm_up.positions, positions)

    runs = {engine: run(engine, timed.positions) for engine in OURS}
    by_kind = defaultdict[str, Data](dict)
    turns = {}
    for engine, times in runs.items():
        for name in sorted({one.result[0] for one in times}):
            by_kind[name][engine] = spread([one.ms for one in times if one.result[0] == name])
        turns[engine] = spread([one.ms for one in times if one.result[0] != PROPAGANDA])
    some = slice(0, None, max(1, len(timed.positions) // shared))
    side_by_side = {engine: times[some] for engine, times in runs.items()}
    side_by_side["textbook"] = run("textbook", timed.positions[some])
    return {
        "bot_turns": turns,
        "by_kind": dict(by_kind),
        "engines_disagree": _differing(runs["cp-sat"], runs["hybrid"]),
        "side_by_side": {
            engine: spread([one.ms for one in times])
            | {"differing": _differing(times, side_by_side["hybrid"])}
            for engine, times in side_by_side.items()
        },
    }


def allocations(timed: Sample, warm_up: Sample, most: int) -> Data:
    steps = timed.allocations[:most]
    works = {engine: partial(_solved, engine) for engine in (*OURS, *BASELINES)}
    runs = {name: afresh(_warm_then_time, work, warm_up.allocations, steps) for name, work in works.items()}
    return {
        "side_by_side": {
            name: spread([one.ms for one in times]) | {"differing": _differing(times, runs["hybrid"])}
            for name, times in runs.items()
        }
    }


def _worst(engine: str, runs: int) -> Data:
    found = {}
    for name, position in worst_cases().items():
        times, (action, _) = [], _decided(engine, position)
        for _ in range(runs):
            forget()
            times.append(cpu_ms(partial(_decided, engine, position))[0])
        found[name] = {"decision": action, "ms": round(median(times), 3)}
    return found


def worst(runs: int) -> Data:
    return {engine: afresh(_worst, engine, runs) for engine in (*OURS, "textbook")}


def _games(engine: str, count: int) -> Data:
    list(simulate(1, seed=WARM_UP_SEED, engine=engine))
    start, turns = time.process_time(), 0
    for record in simulate(count, seed=SEED, engine=engine):
        if record.error:
            raise RuntimeError(f"game {record.index} of seed {SEED} failed on {record.error}")
        turns += record.bot_turns
    seconds = time.process_time() - start
    return {"games": count, "bot_turns": turns, "ms_per_turn": round(seconds * 1000 / turns, 3)}


def games(counts: dict[str, int], runs: int) -> Data:
    """Whole games. Propaganda Rounds and dealing are charged to the bot turns."""
    return {engine: [afresh(_games, engine, count) for _ in range(runs)] for engine, count in counts.items()}


def samples(count: int) -> tuple[Sample, Sample]:
    return sample(count, SEED), sample(4, WARM_UP_SEED)
