"""Setting each brute force against the bots, on both engines."""

import random
from collections.abc import Callable
from typing import NamedTuple

from cubalibre.graph.spaces import SPACES
from cubalibre.model import Position, Stack

from . import positions
from .assault import assault
from .garrison import garrison
from .marches import dr_march, m26_march, syndicate_march
from .product import bot_results
from .propaganda import civic_action, redeploy
from .search import Search, TooBig
from .sweep import sweep

ENGINES = ("hybrid", "cp-sat")


class Model(NamedTuple):
    box: str
    solve: Callable  # from a Search to every best (board, Resources spent)
    deal: Callable  # from a random generator to a position


MODELS = {
    "Garrison": Model("Garrison", garrison, positions.garrison),
    "City Garrison": Model("Garrison", garrison, positions.garrison_in_cities),
    "26July March": Model("March", m26_march, positions.m26_march),
    "DR March": Model("March", dr_march, positions.dr_march),
    "Syndicate March": Model("March", syndicate_march, positions.syndicate_march),
    "Sweep": Model("Sweep", sweep, positions.sweep),
    "Assault": Model("Assault", assault, positions.assault),
    "Civic Action": Model("Civic Action", civic_action, positions.civic_action),
    "Redeploy": Model("Redeploy", redeploy, positions.redeploy),
}


class Trial(NamedTuple):
    search: Search
    results: set
    faults: list[str]


def trial(name, position: Position, engines=ENGINES):
    """Equal sets of boards mean the same optimum at every step, and the same ties."""
    model, search = MODELS[name], Search(position)
    results = model.solve(search)
    found = {engine: bot_results(position, model.box, engine) for engine in engines}
    faults = [_fault(search, results, engine, ends) for engine, ends in found.items() if ends != results]
    return Trial(search, results, faults)


def trials(name, seed, count, engines=ENGINES):
    """`count` trials. A position with too many plans gives way to another."""
    rng = random.Random(f"{name} {seed}")
    while count:
        try:
            yield trial(name, MODELS[name].deal(rng), engines)
            count -= 1
        except TooBig:
            continue


def _fault(search, results, engine, ends):
    position = search.position
    facts = (
        "resources",
        "us_alliance",
        "momentum",
        "capabilities",
        "players",
        "rulings",
        "propaganda_played",
    )
    return "\n".join(
        [
            ", ".join(f"{fact}={getattr(position, fact)!r}" for fact in facts if getattr(position, fact)),
            f"board: {_changes(Position().spaces, position.spaces)}",
            f"optima: {dict(search.optima)}; {len(results & ends)} results agree",
            *(
                f"only {who}: spends {spent}; {_changes(position.spaces, board)}"
                for who, only in (("brute force", results - ends), (engine, ends - results))
                for board, spent in sorted(only)[:3]
            ),
        ]
    )


def _changes(before, after):
    def fields(old, new):
        return " ".join(f"{key}={b}" for key, a, b in zip(Stack._fields, old, new, strict=True) if a != b)

    return "; ".join(f"{s}: {fields(before[s], after[s])}" for s in SPACES if before[s] != after[s])
