"""Sums of kernel values in double precision, with none of Wolfe's code."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import issparse
from threadpoolctl import threadpool_limits

from arrays import Array
from protocol import Case
from storage import Matrix

BLOCK = 512  # rows, and support vectors, in a tile that stays in the processor's cache


def squared_norms(matrix: Matrix) -> Array:
    squares = matrix.multiply(matrix) if issparse(matrix) else np.square(matrix)
    return np.asarray(squares.sum(axis=1)).ravel()


def kernel_tile(dots: Array, row_norms: Array, support_norms: Array, case: Case) -> Array:
    """Overwrites the dot products."""
    if case.kernel == "rbf":
        dots *= 2 * case.gamma
        dots -= case.gamma * support_norms
        dots -= case.gamma * row_norms[:, None]
        return np.exp(dots, out=dots)
    dots *= case.gamma
    dots += case.coef0
    if case.kernel == "sigmoid":
        return np.tanh(dots, out=dots)
    powers = dots.copy()
    for _ in range(case.degree - 1):
        powers *= dots
    return powers


def kernel_sums(rows: Matrix, support: Matrix, coefficients: Array, case: Case) -> Array:
    """sum(y alpha K) by row and machine."""
    if case.kernel == "linear":
        return np.asarray(rows @ (support.T @ coefficients.T))
    row_norms, support_norms = squared_norms(rows), squared_norms(support)
    parts = [slice(start, start + BLOCK) for start in range(0, len(support_norms), BLOCK)]
    transposed = [support[part].T.tocsr() if issparse(rows) else support[part].T for part in parts]

    def block_sums(start: int) -> Array:
        block, norms = rows[start : start + BLOCK], row_norms[start : start + BLOCK]
        sums = np.zeros((len(norms), len(coefficients)))
        for part, columns in zip(parts, transposed, strict=True):
            dots = (block @ columns).toarray() if issparse(block) else block @ columns
            sums += kernel_tile(dots, norms, support_norms[part], case) @ coefficients[:, part].T
        return sums

    with threadpool_limits(1), ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return np.concatenate(list(pool.map(block_sums, range(0, len(row_norms), BLOCK))))
