"""It needs the train extra, so `make train-test` runs it and `make test` does not."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

from cubalibre.app.cli import cli
from cubalibre.model import Faction
from cubalibre.solver import simulate
from cubalibre.solver.adviser.facts import SEATS
from cubalibre.solver.adviser.network import Network, shipped
from cubalibre.solver.adviser.prospects import Prospects, logistic
from cubalibre.solver.adviser.training import course, fitting, games


def test_the_pure_python_network_agrees_with_the_arrays():
    (game,) = simulate(1, positions=True)
    steps = [
        games.Step(position, index % 4, games.ONWARD) for index, position in enumerate(game.positions[:-1])
    ]
    fitter = fitting.Fitter(0, watched := games.watch(["a", "b", "c"], range(SEATS)))
    fitter.fit(watched, 200, 1, 12, 4e-3, 600)
    arrays = fitting.expected(fitter.steady, fitter.means, games.rows_of(steps, games.CLOCK))[:, 0]
    network = Network(fitter.weights())
    pure = [
        logistic(Prospects(network, Faction(step.seat), games.CLOCK).promise(step.position)) for step in steps
    ]
    assert arrays.std() > 0.03
    assert pure == pytest.approx(arrays, abs=0.005)


def test_a_target_blends_the_next_estimate_with_the_next_target():
    def targets(links, horizon, luck=(0, 0, 0)):
        outcome, standing = np.zeros((3, games.OUTPUTS)), np.full((3, 5), 0.1)
        outcome[2] = 1
        rows = games.Rows(*[None] * 4, np.array(links), outcome, standing, np.arange(3), None, np.array(luck))
        return fitting.returns(rows, np.full((3, games.OUTPUTS), 0.4), 0.75, horizon)[:, 0]

    assert targets([games.ONWARD, games.ONWARD, games.LAST], np.inf) == pytest.approx([0.85, 1, 1])
    assert targets([games.CUT, games.ONWARD, games.LAST], np.inf) == pytest.approx([0.4, 1, 1])
    # With an even chance of stopping at each card, half comes from how the board stands.
    assert targets([games.CUT, games.ONWARD, games.LAST], 1 / np.log(2)) == pytest.approx([0.25, 0.55, 1])
    # A lucky deal is not the turn's doing, nor that of the turn before.
    lucky = targets([games.ONWARD, games.ONWARD, games.LAST], np.inf, (0, 0.2, 0))
    assert lucky == pytest.approx([0.7, 0.8, 1])


def test_training_repeats_from_its_seed_whatever_the_jobs(tmp_path, monkeypatch):
    for name, value in {"_GAMES": {Faction.M26: 1}, "_WATCHED": 1, "_IN_EARNEST": 0, "_STEPS": 5}.items():
        monkeypatch.setattr(course, name, value)

    def trained(*options):
        result = CliRunner().invoke(
            cli, ["train", str(file := tmp_path / "w.json"), "--rounds", "1", *options]
        )
        assert result.exit_code == 0, result.output
        return json.loads(file.read_text())

    weights = trained()
    assert weights == trained("--jobs", "1") != trained("--seed", "1")
    shapes = {name: np.shape(values) for name, values in weights.items()}
    assert shapes == {name: np.shape(values) for name, values in shipped().weights.items()}
