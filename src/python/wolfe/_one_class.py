"""The outlier detector."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import OutlierMixin

from ._data import Rows, target_of
from ._estimator import Estimator
from ._library import Array, library


@dataclass(kw_only=True, eq=False, repr=False)
class OneClassSVM(OutlierMixin, Estimator):  # type: ignore[misc]
    """One-class SVM, with the parameters and attributes of sklearn.svm.OneClassSVM."""

    nu: float = 0.5

    _formulation = "one-class"

    def fit(
        self, X: Rows, y: ArrayLike | None = None, sample_weight: ArrayLike | None = None
    ) -> Self:
        """Finds the region that holds all but a share `nu` of the rows. It ignores y."""
        return super().fit(X, None, sample_weight)

    def predict(self, X: Rows) -> Array:
        """+1 inside the region, and -1 outside."""
        return self._evaluate(library.wolfe_predict, X).astype(np.intp)

    def decision_function(self, X: Rows) -> Array:
        """f(x), which is positive inside the region."""
        return self._evaluate(library.wolfe_decision_values, X)

    def score_samples(self, X: Rows) -> Array:
        """f(x) without its intercept."""
        return np.asarray(self.decision_function(X) + self.offset_)

    @property
    def offset_(self) -> Array:
        """The score at the region's edge."""
        return np.asarray(-self.intercept_)

    def _labels(self, y: ArrayLike | None) -> Array | None:
        return None if y is None else target_of(y)  # a search scores against them
