"""LIBSVM and oneDAL as contestants, through scikit-learn's interface."""

import warnings
from importlib import import_module
from typing import Any

import numpy as np
from sklearn.model_selection import GridSearchCV, PredefinedSplit

from arrays import Array, Rows
from protocol import CACHE_MB, EPSILON, LIBSVM, TOLERANCE, Case, Grid, Job
from storage import to_matrix

SETTINGS = {"tol": TOLERANCE, "cache_size": CACHE_MB}
ESTIMATORS = {
    "c-svc": "SVC",
    "nu-svc": "NuSVC",
    "one-class": "OneClassSVM",
    "epsilon-svr": "SVR",
    "nu-svr": "NuSVR",
}
warnings.filterwarnings("ignore", "The `probability` parameter", FutureWarning)


def settings_for(case: Case) -> dict[str, Any]:
    kernel = {
        "kernel": "poly" if case.kernel == "polynomial" else case.kernel,
        "gamma": case.gamma,
        "degree": case.degree,
        "coef0": case.coef0,
    }
    formulation: dict[str, dict[str, Any]] = {
        "c-svc": {"C": case.cost, "decision_function_shape": "ovo"},
        "nu-svc": {"nu": case.nu, "decision_function_shape": "ovo"},
        "one-class": {"nu": case.nu},
        "epsilon-svr": {"C": case.cost, "epsilon": EPSILON},
        "nu-svr": {"C": case.cost, "nu": case.nu},
    }
    calibration = {"probability": True, "random_state": 0} if case.probability else {}
    return {**SETTINGS, **kernel, **formulation[case.formulation], **calibration}


class Peer:
    def __init__(self, job: Job) -> None:
        self.is_onedal = job.contestant != LIBSVM
        self.svm = import_module("sklearnex.svm" if self.is_onedal else "sklearn.svm")
        self.threads = job.resources.threads
        self.estimator: Any = None

    def fit(self, rows: Rows, case: Case) -> None:
        self.estimator = getattr(self.svm, ESTIMATORS[case.formulation])(**settings_for(case))
        self.estimator.fit(to_matrix(rows), rows.labels)
        if self.is_onedal and not hasattr(self.estimator, "_onedal_estimator"):
            raise RuntimeError("scikit-learn-intelex handed this case to LIBSVM, not to oneDAL")

    def predict(self, rows: Rows) -> Array:
        return np.asarray(self.estimator.predict(to_matrix(rows)))

    def decision_values(self, rows: Rows) -> Array:
        return np.asarray(self.estimator.decision_function(to_matrix(rows)))

    def probabilities(self, rows: Rows) -> Array:
        return np.asarray(self.estimator.predict_proba(to_matrix(rows)))

    def search(self, rows: Rows, folds: Array, grid: Grid) -> Array:
        axes = {"C": grid.costs, "gamma": grid.gammas}
        estimator, split = self.svm.SVC(**SETTINGS), PredefinedSplit(folds)
        search = GridSearchCV(estimator, axes, cv=split, n_jobs=self.threads, refit=False)
        results = search.fit(to_matrix(rows), rows.labels).cv_results_
        sizes = np.bincount(folds)
        by_fold = [results[f"split{fold}_test_score"] for fold in range(len(sizes))]
        scores = np.average(by_fold, axis=0, weights=sizes)
        return np.reshape(scores, (len(grid.costs), len(grid.gammas)))

    def support_count(self) -> int:
        return len(self.estimator.support_)
