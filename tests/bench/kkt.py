"""The KKT gap of a model, recomputed in double precision from its coefficients.

With slopes s = y - sum(y alpha K), a gap is the largest s among rows whose y alpha can rise, less
the smallest among rows whose y alpha can fall. A broken constraint gives an infinite gap.
"""

import math

import numpy as np

from arrays import Array, Rows
from kernels import kernel_sums
from protocol import EPSILON, Case, Solution
from storage import to_matrix

BALANCE_ERROR = 1e-12  # allowed in sum(y alpha), relative to sum(alpha)
TOTAL_ERROR = 1e-9  # allowed in the sum(alpha) that nu sets, and in a bound derived from it


def gap_between(rising: Array, falling: Array) -> float:
    return float(np.maximum(0, rising.max(initial=-np.inf) - falling.min(initial=np.inf)))


def is_balanced(beta: Array) -> bool:
    return bool(abs(beta.sum()) <= BALANCE_ERROR * np.abs(beta).sum())


def pair_gap(y: Array, beta: Array, sums: Array, case: Case) -> float:
    """A nu-SVC is scaled to margins of 1, and so is a C-SVC whose C follows from sum(alpha).

    Its gap is that of either class. Half the C-SVC's gap is no more if the scale is right.
    """
    alphas, slopes, is_nu = y * beta, y - sums, case.formulation == "nu-svc"
    cost = alphas.sum() / (case.nu * len(y)) if is_nu else case.cost
    error = TOTAL_ERROR * cost if is_nu else 0
    if not (is_balanced(beta) and cost > 0 and np.all((alphas >= 0) & (alphas <= cost + error))):
        return math.inf
    grows, shrinks = alphas < cost - error, alphas > 0
    rises, falls = np.where(y > 0, grows, shrinks), np.where(y > 0, shrinks, grows)
    both = gap_between(slopes[rises], slopes[falls])
    if not is_nu:
        return both
    each = (gap_between(slopes[rises & side], slopes[falls & side]) for side in (y < 0, y > 0))
    return max(both / 2, *each)


def classifier_gap(solution: Solution, train: Rows, case: Case) -> float:
    """Each kernel value is computed once, and serves every machine of its row's class."""
    classes, matrix = np.unique(train.labels), to_matrix(train)
    every_pair = classes[np.column_stack(np.triu_indices(len(classes), 1))]
    if not np.array_equal(solution.pairs, every_pair):
        return math.inf
    sums = {}
    for label in classes:
        machines, used = solution.machines_and_support(label)
        rows, support = matrix[train.labels == label], matrix[solution.support_rows[used]]
        by_machine = kernel_sums(rows, support, solution.coefficients[machines][:, used], case).T
        sums.update({(label, m): values for m, values in zip(machines, by_machine, strict=True)})

    gaps, beta = [], np.zeros(len(train.labels))
    for machine, pair in enumerate(solution.pairs):
        beta[solution.support_rows] = solution.coefficients[machine]
        members = np.concatenate([np.flatnonzero(train.labels == label) for label in pair])
        if np.count_nonzero(beta[members]) != np.count_nonzero(beta):
            return math.inf
        y = np.where(train.labels[members] == pair[1], 1.0, -1.0)
        pair_sums = np.concatenate([sums[label, machine] for label in pair])
        gaps.append(pair_gap(y, beta[members], pair_sums, case))
    return float(np.max(gaps))


def one_class_gap(alphas: Array, sums: Array, nu: float) -> float:
    """In units of rho, the sum on the boundary, where that is below 1."""
    total = nu * len(alphas)
    if not np.all((alphas >= 0) & (alphas <= 1)) or abs(alphas.sum() - total) > TOTAL_ERROR * total:
        return math.inf
    rho = abs(float(sums[alphas > 0].max()))
    return gap_between(-sums[alphas < 1], -sums[alphas > 0]) / min(1, rho)


def tube_gap(beta: Array, slopes: Array, cost: float, epsilon: float) -> float:
    """beta = alpha - alpha*. Moving it away from zero costs epsilon, and towards zero saves it."""
    rising = slopes - np.where(beta < 0, -epsilon, epsilon)
    falling = slopes - np.where(beta > 0, epsilon, -epsilon)
    return gap_between(rising[beta < cost], falling[beta > -cost])


def regression_gap(beta: Array, slopes: Array, case: Case) -> float:
    """nu-SVR has a gap on each wall of its tube, unless that has closed and left alpha unspent."""
    if not (is_balanced(beta) and np.all(np.abs(beta) <= case.cost)):
        return math.inf
    if case.formulation == "epsilon-svr":
        return tube_gap(beta, slopes, case.cost, EPSILON)
    excess = np.abs(beta).sum() / (case.cost * case.nu * len(beta)) - 1
    if abs(excess) > TOTAL_ERROR:
        return tube_gap(beta, slopes, case.cost, 0) if excess < 0 else math.inf
    upper = gap_between(slopes[beta < case.cost], slopes[beta > 0])
    return max(upper, gap_between(slopes[beta < 0], slopes[beta > -case.cost]))


def kkt_gap(solution: Solution, train: Rows, case: Case) -> float:
    """The largest of any machine. For regression its unit is the targets' deviation, if below 1."""
    if len(np.unique(solution.support_rows)) < len(solution.support_rows):
        return math.inf
    if case.formulation.endswith("svc"):
        return classifier_gap(solution, train, case)
    matrix, beta = to_matrix(train), np.zeros(len(train.labels))
    beta[solution.support_rows] = solution.coefficients[0]
    sums = kernel_sums(matrix, matrix[solution.support_rows], solution.coefficients, case)[:, 0]
    if case.is_regression:
        return regression_gap(beta, train.labels - sums, case) / min(1, float(train.labels.std()))
    return one_class_gap(beta, sums, case.nu)


def floor_values(solution: Solution, train: Rows, case: Case) -> int:
    """The kernel values behind the gap: each row with each support vector of its own machines."""
    if not case.formulation.endswith("svc"):
        return len(train.labels) * len(solution.support_rows)
    return sum(
        int(count) * len(solution.machines_and_support(label)[1])
        for label, count in zip(*np.unique(train.labels, return_counts=True), strict=True)
    )
