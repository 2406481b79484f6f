"""The regressors."""

from dataclasses import dataclass

from sklearn.base import RegressorMixin

from ._data import Rows
from ._estimator import Estimator
from ._library import Array, library


@dataclass(kw_only=True, eq=False, repr=False)
class Regressor(RegressorMixin, Estimator):  # type: ignore[misc]
    C: float = 1.0

    def predict(self, X: Rows) -> Array:
        """f(x) for each row."""
        return self._evaluate(library.wolfe_predict, X)


@dataclass(kw_only=True, eq=False, repr=False)
class SVR(Regressor):
    """Epsilon-support vector regression, with the parameters and attributes of sklearn.svm.SVR."""

    epsilon: float = 0.1

    _formulation = "epsilon-svr"


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVR(Regressor):
    """Nu-support vector regression, with the parameters and attributes of sklearn.svm.NuSVR."""

    nu: float = 0.5

    _formulation = "nu-svr"
