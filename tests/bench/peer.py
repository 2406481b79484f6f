"""LIBSVM and oneDAL as contestants, through scikit-learn's interface."""

from importlib import import_module

import numpy as np

from arrays import Array, Rows
from protocol import CACHE_MB, LIBSVM, TOLERANCE, Job
from storage import to_matrix


class Peer:
    def __init__(self, job: Job) -> None:
        self.is_onedal = job.contestant != LIBSVM
        svm = import_module("sklearnex.svm" if self.is_onedal else "sklearn.svm")
        self.estimator = svm.SVC(C=job.cost, gamma=job.gamma, tol=TOLERANCE, cache_size=CACHE_MB)

    def fit(self, rows: Rows) -> None:
        self.estimator.fit(to_matrix(rows), rows.labels)
        if self.is_onedal and not hasattr(self.estimator, "_onedal_estimator"):
            raise RuntimeError("scikit-learn-intelex handed this case to LIBSVM, not to oneDAL")

    def predict(self, rows: Rows) -> Array:
        return np.asarray(self.estimator.predict(to_matrix(rows)))

    def support_count(self) -> int:
        return len(self.estimator.support_)
