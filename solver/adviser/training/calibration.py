"""The fit that turns each seat's promise into its chance of a win."""

import numpy as np

from ....model.pieces import FACTIONS
from ..network import SCALE
from ..prospects import chance_terms


def calibration(
    seat: np.ndarray, promise: np.ndarray, early: np.ndarray, in_earnest: np.ndarray, won: np.ndarray
) -> list[list[int]]:
    """A logistic fit by Newton's method, of shared terms, each seat's own, and the quick effort's gain."""
    shared = np.column_stack(chance_terms(promise, early))
    own = (np.eye(len(FACTIONS))[seat][:, :, None] * shared[:, None, :]).reshape(len(seat), -1)
    # Better play is worth more, the more of the game is left.
    terms, count = np.column_stack([shared, own, in_earnest * (early + 0.5)]), shared.shape[1]
    pull = np.diag([1.0] * count + [100.0] * count * len(FACTIONS) + [10.0])  # a game's rows are much alike
    fit = np.zeros(terms.shape[1])
    for _ in range(30):
        chance = 0.5 + 0.5 * np.tanh(terms @ fit / 2)
        fit += np.linalg.solve(
            (terms.T * (chance * (1 - chance))) @ terms + pull, terms.T @ (won - chance) - pull @ fit
        )
    scales = fit[:count] + fit[count:-1].reshape(len(FACTIONS), count) + fit[-1] * np.array([0.5, 1, 0, 0])
    return np.rint(scales * SCALE).astype(int).tolist()
