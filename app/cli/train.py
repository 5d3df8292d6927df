"""`cubalibre train`: learn the adviser's weights anew."""

import json
from importlib.util import find_spec

import click

from ...model.errors import InputError
from ...model.pieces import Faction
from .common import force_option


@click.command()
@click.argument("file")
@click.option(
    "--seed", type=click.IntRange(0), default=0, show_default=True, help="Sets every game and draw."
)
@click.option(
    "--rounds", type=click.IntRange(1, 10_000), default=200, show_default=True, help="Of 40 games each."
)
@click.option("--jobs", type=click.IntRange(1, 5), default=2, show_default=True, help="Processes.")
@force_option
def train(file: str, seed: int, rounds: int, jobs: int, force: bool) -> None:
    """Learn the adviser's weights from its own games, and write them to FILE.

    Players never need this: the package comes with weights. It needs the train extra.
    """
    from ..files import write_atomic
    from ..files.outputs import WEIGHTS, check_outputs

    check_outputs({"the weights": (file, WEIGHTS)}, force)
    if not all(map(find_spec, ("jax", "optax"))):
        raise InputError('training needs JAX and Optax: in the project\'s folder, run pip install ".[train]"')
    from ...solver.adviser.training import course
    from ...solver.simulation.workers import worker_pool

    def tell(number: int, won: dict[Faction, float]) -> None:
        rates = ", ".join(f"{faction} {rate:.0%}" for faction, rate in won.items())
        click.echo(f"Round {number} of {rounds}. Games won: {rates}", err=True)

    with worker_pool(jobs, None) as pool:
        weights = course.train(seed, rounds, pool, tell)
    write_atomic(file, json.dumps(weights, separators=(",", ":"), sort_keys=True) + "\n", force=force)
