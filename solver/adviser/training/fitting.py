"""The network of `network.py` as arrays, and fitting it by temporal differences."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, cast

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ....graph.spaces import SPACES
from ....model.pieces import FACTIONS
from .. import facts
from ..facts import NOBODY, Knots
from ..network import SCALE, Weights
from .games import ENDINGS, LAST, ONWARD, OUTPUTS, Rows

Params = Any
INNER, OUTER, BATCH = 32, 128, 256
_CHUNK = 4096
_MARGINS_HORIZON = 12
_KEPT_WHOLE = ("leads", "base")  # they do not decay


class _Ramps:
    """Each stretch between two knots, as an input that runs from 0 to about 1."""

    def __init__(self, knots: Sequence[Knots]) -> None:
        stretches = [(fact, *pair) for fact, points in enumerate(knots) for pair in pairwise(points)]
        self.fact, self.low, self.high = np.array(stretches).T
        self.unit = np.minimum(self.high - self.low, 8) ** -0.6 * np.minimum(1, 8 / (self.high - self.low))

    def __call__(self, values: Any) -> Any:
        return (jnp.clip(values[..., self.fact], self.low, self.high) - self.low) * self.unit


_SPACE = _Ramps(facts.SPACE_KNOTS)
_WHOLE = _Ramps(facts.BOARD_KNOTS + facts.LASTING_KNOTS + facts.TABLE_KNOTS)
# Spaces share what they learn as far as they are alike.
_TRAITS = np.array(
    [[1, s.pop / 3 - 0.4, s.is_city, s.is_ec, s.is_forest / 2, s.is_mountain / 2] for s in SPACES], np.float32
)


def first_params(seed: int, rows: Rows) -> tuple[Params, Params]:
    """What is learned, and the inputs' means, which are taken off them."""
    rng = np.random.default_rng(seed)

    def normal(spread: float, *shape: int) -> Any:
        return jnp.asarray(rng.normal(0, spread, shape), jnp.float32)

    params = {
        "space": normal(0.2, len(_SPACE.fact), INNER),
        "kinds": normal(0.1, _TRAITS.shape[1], INNER),
        "bias": normal(0, len(SPACES), INNER),
        "shared": normal(0.03, _TRAITS.shape[1], INNER, OUTER),
        "mix": normal(0, len(SPACES), INNER, OUTER),
        "whole": normal(0.04, len(_WHOLE.fact), OUTER),
        "base": normal(0, OUTER) + 0.2,
        "margins": normal(0.02, len(FACTIONS), OUTER + 1, facts.GATES),
        "promise": normal(0.01, OUTER + 1, facts.GATES),
        "leads": jnp.asarray(1.5 * np.eye(facts.SEATS, len(FACTIONS)) - 0.4, jnp.float32),
        "heads": normal(0.01, facts.SEATS, OUTPUTS, OUTER + 1, facts.GATES),
    }
    return params, (_SPACE(rows.spaces[:20_000]).mean((0, 1)), _WHOLE(rows.whole[:20_000]).mean(0))


def _folded(params: Params, means: Params) -> Params:
    # Margins are much the same from every seat, and easier to learn than promise, which is built on them.
    heads = 0.3 * params["heads"]
    margins = heads[:, -len(FACTIONS) :] + params["margins"]
    promise = (
        params["heads"][:, :1]
        + params["promise"]
        + jnp.einsum("sf,sfog->sog", params["leads"], margins)[:, None]
    )
    return {
        "space": params["space"],
        "bias": 0.5 * params["bias"] + _TRAITS @ params["kinds"] - means[0] @ params["space"],
        "mix": 0.25 * params["mix"] + 0.5 * jnp.einsum("st,tio->sio", _TRAITS, params["shared"]),
        "whole": params["whole"],
        "base": params["base"] - means[1] @ params["whole"],
        "heads": jnp.concatenate([promise, params["heads"][:, 1 : 1 + ENDINGS], margins], 1),
    }


def _outputs(params: Params, means: Params, rows: Rows) -> Any:
    net = _folded(params, means)
    inner = jax.nn.relu(_SPACE(rows.spaces) @ net["space"] + net["bias"]).reshape(len(rows.seat), -1)
    outer = jax.nn.relu(
        inner @ net["mix"].reshape(-1, OUTER) + _WHOLE(rows.whole) @ net["whole"] + net["base"]
    )
    outer = jnp.pad(outer, ((0, 0), (0, 1)), constant_values=1)
    views = (outer @ net["heads"].transpose(2, 0, 3, 1).reshape(OUTER + 1, -1)).reshape(
        -1, facts.SEATS, facts.GATES, OUTPUTS
    )
    share = jax.nn.one_hot(rows.seat, facts.SEATS)[:, :, None] * rows.gates[:, None, :]
    return (views * share[..., None]).sum((1, 2))


def weights_of(params: Params, means: Params) -> Weights:
    net = {name: np.asarray(values, np.float64) for name, values in _folded(params, means).items()}
    net["space"], net["whole"] = net["space"] * _SPACE.unit[:, None], net["whole"] * _WHOLE.unit[:, None]
    net["heads"] = net["heads"][:, : 1 + ENDINGS]
    return {name: np.rint(values * SCALE).astype(int).tolist() for name, values in net.items()}


@jax.jit
def _expected(params: Params, means: Params, rows: Rows) -> Any:
    raw = _outputs(params, means, rows)
    return jnp.hstack(
        [jax.nn.sigmoid(raw[:, :1]), jax.nn.softmax(raw[:, 1 : 1 + ENDINGS]), raw[:, 1 + ENDINGS :]]
    )


def expected(params: Params, means: Params, rows: Rows) -> np.ndarray:
    count = len(rows.seat)
    chunks = (np.arange(start, start + _CHUNK) % count for start in range(0, count, _CHUNK))
    return np.vstack([_expected(params, means, _taken(rows, chunk)) for chunk in chunks])[:count]


def _taken(rows: Rows, indices: np.ndarray) -> Rows:
    return Rows(*(column[indices] for column in rows))


def returns(rows: Rows, values: np.ndarray, trace: float, horizon: float) -> np.ndarray:
    """TD(λ)'s targets: the next row's estimate, blended with the next row's own target, less luck.

    A game's end says little about any one turn. So worth is also paid as the board stands on the way, as if
    the game might stop at any card, and on average after `horizon` more.
    """
    horizons = np.array([horizon, *[np.inf] * ENDINGS, *[_MARGINS_HORIZON] * (OUTPUTS - 1 - ENDINGS)])
    standing = np.insert(rows.standing, [1] * ENDINGS, 0, axis=1)
    last = (rows.link == LAST)[:, None]
    values = np.where(last, rows.outcome, values)
    ends = np.flatnonzero(rows.link >= LAST)
    left = ends[np.searchsorted(ends, np.arange(len(values)))] - np.arange(len(values))
    targets = values.copy()
    for distance in range(1, left.max() + 1):
        at = np.flatnonzero(left == distance)
        kept = (trace * (rows.link[at] == ONWARD))[:, None]
        goes_on = np.exp(-(rows.cards[at + 1] - rows.cards[at])[:, None] / horizons)
        onward = (1 - kept) * values[at + 1] + kept * targets[at + 1]
        onward[:, 0] -= rows.luck[at]
        targets[at] = (1 - goes_on) * (standing[at] + standing[at + 1]) / 2 + goes_on * onward
    return targets


def _loss(params: Params, means: Params, rows: Rows, targets: Any) -> Any:
    raw, endings = _outputs(params, means, rows), slice(1, 1 + ENDINGS)
    promise = optax.sigmoid_binary_cross_entropy(raw[:, 0], targets[:, 0]) * (rows.seat != NOBODY)
    ending = optax.softmax_cross_entropy(raw[:, endings], targets[:, endings])
    margins = optax.huber_loss(raw[:, endings.stop :], targets[:, endings.stop :]).mean(1)
    return (14 * promise + 0.3 * ending + 2 * margins).mean()


class Fitter:
    """`steady` is a running mean of the weights. It is what plays, and what sets the targets."""

    def __init__(self, seed: int, rows: Rows) -> None:
        self.params, self.means = first_params(seed, rows)
        self.steady, self.rng = self.params, np.random.default_rng(seed)
        adam = optax.scale_by_adam(b2=0.99, eps=5e-5)
        self.moments = adam.init(self.params)

        @jax.jit
        def step(state: Any, rows: Rows, targets: Any, rate: float, span: float) -> Any:
            params, steady, moments = state
            updates, moments = adam.update(jax.grad(_loss)(params, self.means, rows, targets), moments)
            params = {
                name: params[name] * (1 - (name not in _KEPT_WHOLE) / span) - rate * update
                for name, update in cast(Params, updates).items()
            }
            return params, optax.incremental_update(params, steady, 8 / span), moments

        self._step = step

    def fit(self, rows: Rows, steps: int, trace: float, horizon: float, rate: float, span: float) -> None:
        """Weights decay over `span` steps, which keeps them from learning a few games by heart."""
        targets = returns(rows, expected(self.steady, self.means, rows), trace, horizon)
        state = self.params, self.steady, self.moments
        for batch in self.rng.choice(np.flatnonzero(rows.link < LAST), (steps, BATCH)):
            state = self._step(state, _taken(rows, batch), targets[batch], rate, span)
        self.params, self.steady, self.moments = state

    def weights(self) -> Weights:
        return weights_of(self.steady, self.means)
