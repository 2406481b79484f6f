"""Seeded problems of any size. Each function makes a matrix and its labels."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.datasets import make_friedman1

from arrays import Array
from storage import Matrix

SQUARES = 3  # along each side of the checkerboard
NON_ZEROS = 30  # in each sparse row


def checkerboard(count: int) -> tuple[Matrix, Array]:
    points = np.random.default_rng(0).random((count, 2))
    return points, np.floor(points * SQUARES).sum(axis=1) % 2


def friedman(count: int) -> tuple[Matrix, Array]:
    """Friedman's first regression problem: ten features, half of them idle."""
    points, targets = make_friedman1(count, noise=1, random_state=0)
    return points, (targets - targets.mean()) / targets.std()


def noisy_plane(columns: int, count: int) -> tuple[Matrix, Array]:
    """Sparse rows of about unit length, labelled by a random plane and some noise."""
    random, band = np.random.default_rng(0), columns // NON_ZEROS
    indices = random.integers(band, size=(count, NON_ZEROS)) + band * np.arange(NON_ZEROS)
    values = random.normal(scale=NON_ZEROS**-0.5, size=indices.size)
    offsets = NON_ZEROS * np.arange(count + 1)
    matrix = csr_matrix((values, indices.ravel(), offsets), shape=(count, columns))
    sides = matrix @ random.normal(size=columns) + random.normal(scale=0.2, size=count)
    return matrix, sides > 0


GENERATORS: dict[str, Callable[[int], tuple[Matrix, Array]]] = {
    "checkerboard": checkerboard,
    "friedman": friedman,
    "plane": partial(noisy_plane, 1000),
    "wide-plane": partial(noisy_plane, 1_000_000),
}
