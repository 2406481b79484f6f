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
warnings.filterwarnings("ignore", "The `probability` parameter", FutureWarning)


class Peer:
    def __init__(self, job: Job) -> None:
        self.is_onedal = job.contestant != LIBSVM
        self.svm = import_module("sklearnex.svm" if self.is_onedal else "sklearn.svm")
        self.threads = job.resources.threads
        self.estimator: Any = None

    def fit(self, rows: Rows, case: Case) -> None:
        settings: dict[str, Any] = SETTINGS | {"C": case.cost, "gamma": case.gamma}
        if case.task == "svr":
            self.estimator = self.svm.SVR(epsilon=EPSILON, **settings)
        elif case.probability:
            self.estimator = self.svm.SVC(probability=True, random_state=0, **settings)
        else:
            self.estimator = self.svm.SVC(**settings)
        self.estimator.fit(to_matrix(rows), rows.labels)
        if self.is_onedal and not hasattr(self.estimator, "_onedal_estimator"):
            raise RuntimeError("scikit-learn-intelex handed this case to LIBSVM, not to oneDAL")

    def predict(self, rows: Rows) -> Array:
        return np.asarray(self.estimator.predict(to_matrix(rows)))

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
