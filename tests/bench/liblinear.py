"""LIBLINEAR's trial: its time at the loosest tolerance that ends near its best primal objective."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.svm import LinearSVC

from arrays import Array
from protocol import Case, Job
from storage import Matrix, to_matrix
from timing import median_seconds, seconds_of

NEAR = 1e-4  # relative to the best objective
TOLERANCES = tuple(10 ** (-step / 2) for step in range(17))
CONFIRMING_STEPS = 2  # the best objective is trusted once a tolerance ten times tighter has run
SEARCH_SECONDS = 20  # no tighter tolerance is begun after this


@dataclass(frozen=True)
class Fit:
    seconds: float
    tolerance: float
    confirmed: bool  # if not, the optimum may be lower, and the time is a lower bound


def primal_objective(model: LinearSVC, matrix: Matrix, labels: Array) -> float:
    """LIBLINEAR's own, in which b is regularised."""
    margins = np.where(labels == labels.max(), 1, -1) * model.decision_function(matrix)
    size = np.square(model.coef_).sum() + np.square(model.intercept_).sum()
    return float(size / 2 + model.C * np.maximum(0, 1 - margins).sum())


def fit_near_optimum(case: Case, job: Job) -> Fit:
    train = job.load("train")
    matrix = to_matrix(train)
    model = LinearSVC(C=case.cost, loss="hinge", dual=True, max_iter=2**31 - 1, random_state=0)
    fit = partial(model.fit, matrix, train.labels)
    times, objectives = [], []
    for tolerance in TOLERANCES:
        model.set_params(tol=tolerance)
        times.append(seconds_of(fit))
        objectives.append(primal_objective(model, matrix, train.labels))
        loosest = int(np.argmax(np.array(objectives) <= min(objectives) * (1 + NEAR)))
        confirmed = len(times) > loosest + CONFIRMING_STEPS
        if confirmed or sum(times) > SEARCH_SECONDS:
            break
    model.set_params(tol=TOLERANCES[loosest])
    seconds = median_seconds(fit, job.resources.repeats, times[loosest])
    return Fit(seconds, TOLERANCES[loosest], confirmed)
