"""The KKT gap of an RBF model, recomputed in double precision from its alphas.

With s = y - sum(y alpha K), a machine's gap is the largest s among rows whose y alpha can rise,
less the smallest among rows whose y alpha can fall. Each kernel value is computed once, and serves
every machine of its row's class.
"""

import numpy as np
from scipy.sparse import issparse

from arrays import Array, Rows
from protocol import EPSILON, Case, Solution
from storage import Matrix, to_matrix

BLOCK_VALUES = 2**23
BALANCE_ERROR = 1e-12  # allowed in sum(y alpha), relative to sum(alpha)


def squared_norms(matrix: Matrix) -> Array:
    squares = matrix.multiply(matrix) if issparse(matrix) else np.square(matrix)
    return np.asarray(squares.sum(axis=1)).ravel()


def kernel_sums(rows: Matrix, support: Matrix, coefficients: Array, gamma: float) -> Array:
    """sum(y alpha K) by row and machine."""
    row_norms, support_norms = squared_norms(rows), squared_norms(support)
    transposed = support.T.tocsr() if issparse(support) else support.T
    sums = np.empty((len(row_norms), len(coefficients)))
    step = max(1, BLOCK_VALUES // max(1, len(support_norms)))
    for start in range(0, len(sums), step):
        block = slice(start, start + step)
        dots = rows[block] @ transposed
        exponents = dots.toarray() if issparse(dots) else dots
        exponents *= 2 * gamma
        exponents -= gamma * support_norms
        exponents -= gamma * row_norms[block, None]
        sums[block] = np.exp(exponents, out=exponents) @ coefficients.T
    return sums


def sides(labels: Array, pairs: Array) -> Array:
    """y by machine and label: +1, -1, or 0 for a label of neither class."""
    return np.select([labels == pairs[:, 1:], labels == pairs[:, :1]], [1.0, -1.0])


def is_feasible(solution: Solution, cost: float) -> bool:
    alphas = np.abs(solution.coefficients)
    balance = np.abs(solution.coefficients.sum(axis=1))
    return bool(
        len(np.unique(solution.support_rows)) == len(solution.support_rows)
        and np.all(alphas <= cost)
        and np.all(balance <= BALANCE_ERROR * alphas.sum(axis=1))
    )


def follows_labels(solution: Solution, labels: Array) -> bool:
    classes = np.unique(labels)
    every_pair = classes[np.column_stack(np.triu_indices(len(classes), 1))]
    signed = sides(labels[solution.support_rows], solution.pairs) * np.abs(solution.coefficients)
    return np.array_equal(solution.pairs, every_pair) and np.array_equal(
        signed, solution.coefficients
    )


def classifier_gap(solution: Solution, train: Rows, cost: float, gamma: float) -> float:
    if not follows_labels(solution, train.labels):
        return float("inf")
    matrix = to_matrix(train)
    support = matrix[solution.support_rows]
    highest = np.full(len(solution.pairs), -np.inf)
    lowest = np.full(len(solution.pairs), np.inf)
    for label in np.unique(train.labels):
        rows = np.flatnonzero(train.labels == label)
        machines = np.flatnonzero((solution.pairs == label).any(axis=1))
        y = sides(np.array([label]), solution.pairs[machines]).T
        coefficients = solution.coefficients[machines]

        by_row = np.zeros((len(train.labels), len(machines)))
        by_row[solution.support_rows] = coefficients.T
        signed_alphas = by_row[rows]
        slopes = y - kernel_sums(matrix[rows], support, coefficients, gamma)
        rising = np.where(signed_alphas < np.maximum(0, y * cost), slopes, -np.inf)
        falling = np.where(signed_alphas > np.minimum(0, y * cost), slopes, np.inf)
        highest[machines] = np.maximum(highest[machines], rising.max(axis=0))
        lowest[machines] = np.minimum(lowest[machines], falling.min(axis=0))
    return float(np.max(highest - lowest, initial=0))


def regression_gap(solution: Solution, train: Rows, cost: float, gamma: float) -> float:
    """In units of the targets' standard deviation, where that is below 1.

    A row's coefficient is alpha - alpha*. Moving it away from zero costs epsilon, and moving it
    towards zero saves as much.
    """
    matrix = to_matrix(train)
    sums = kernel_sums(matrix, matrix[solution.support_rows], solution.coefficients, gamma)
    slopes = train.labels - sums[:, 0]
    by_row = np.zeros(len(slopes))
    by_row[solution.support_rows] = solution.coefficients[0]
    rising = (slopes - np.where(by_row < 0, -EPSILON, EPSILON))[by_row < cost]
    falling = (slopes - np.where(by_row > 0, EPSILON, -EPSILON))[by_row > -cost]
    return float(max(0, rising.max() - falling.min()) / min(1, train.labels.std()))


def kkt_gap(solution: Solution, train: Rows, case: Case) -> float:
    """The largest gap of any machine, or infinity if the alphas break a constraint."""
    if not is_feasible(solution, case.cost):
        return float("inf")
    gap = regression_gap if case.task == "svr" else classifier_gap
    return gap(solution, train, case.cost, case.gamma)
