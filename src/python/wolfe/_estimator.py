"""What the five estimators share: parameters as options, fitting, and the fitted attributes."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from ._certificate import Certificate, certify
from ._data import (
    SCALARS,
    Rows,
    borrowable,
    is_ready,
    problem_of,
    reporting_nan,
    target_of,
    variance,
)
from ._library import Array, Handle, library
from ._model import Model
from ._options import Options, warn_if_stopped

Kernel = Literal["linear", "poly", "rbf", "sigmoid", "precomputed"] | Callable[[Any, Any], Any]
Gamma = Literal["scale", "auto"] | float

_KERNELS = ("linear", "poly", "rbf", "sigmoid", "precomputed")

# The parameters that go to the library as they are, where an estimator has them.
_OPTION_NAMES = {
    "C": "cost",
    "nu": "nu",
    "epsilon": "epsilon",
    "degree": "degree",
    "coef0": "coef0",
    "tol": "tolerance",
    "cache_size": "cache-mb",
}


@dataclass(kw_only=True, eq=False, repr=False)
class Estimator(BaseEstimator):  # type: ignore[misc]
    kernel: Kernel = "rbf"
    degree: int = 3
    gamma: Gamma = "scale"
    coef0: float = 0.0
    tol: float = 1e-3
    shrinking: bool = True
    cache_size: float = 200
    verbose: bool | int = False
    max_iter: int = -1

    _formulation: ClassVar[str]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return "_model" in vars(self)

    def fit(self, X: Rows, y: ArrayLike | None, sample_weight: ArrayLike | None = None) -> Self:
        """Trains on the rows of X. A weight of 2 is the same as having the row twice."""
        self.__dict__.pop("_model", None)  # a failure must not leave it among new attributes
        X, labels, problem, options = self._pose(X, y, sample_weight)
        model = Model()
        with reporting_nan(X):
            stopped = model.train(problem, options)
        self._describe(model, X, labels)
        self.fit_status_ = int(bool(stopped))
        self._model = model
        self._read: dict[str, Any] = {}
        if self.verbose:
            print(
                f"[Wolfe] {library.wolfe_model_iterations(model)} iterations, "
                f"{len(self.support_)} support vectors, "
                f"KKT gap {library.wolfe_model_kkt_violation(model):.3g}"
            )
        warn_if_stopped(stopped)
        return self

    def certify(
        self, X: Rows, y: ArrayLike | None = None, sample_weight: ArrayLike | None = None
    ) -> Certificate:
        """Judges the model by the KKT conditions, given the arguments of its `fit`."""
        X = self._new_rows(X)
        return certify(self._model, problem_of(X, self._labels(y), sample_weight))

    @property
    def dual_coef_(self) -> Any:
        """y alpha for each support vector, in scikit-learn's layout."""
        return self._read_once("dual_coef_", lambda: self._like_rows(self._dual_coefficients()))

    @property
    def intercept_(self) -> Any:
        """b for each machine."""
        return self._read_once("intercept_", lambda: self._stack(self._model.bias, np.array))

    @property
    def coef_(self) -> Any:
        """w for each machine, with the linear kernel."""
        if self.kernel != "linear":
            raise AttributeError("only the linear kernel has coef_")
        return self._read_once("coef_", self._weights)

    # Posing the problem.

    def _pose(
        self, X: Rows, y: ArrayLike | None, sample_weight: ArrayLike | None
    ) -> tuple[Rows, Array | None, Handle, Options]:
        """Learns the data's shape and classes, and puts it and the parameters in library terms."""
        options = self._options()
        self._kernel_rows = X if callable(self.kernel) else None
        X = self._checked(X, reset=True)
        labels = self._learn_labels(y, options)
        problem = problem_of(X, labels, sample_weight)
        with reporting_nan(X):
            self._gamma = self._gamma_value(self.gamma, X)
            options.set("gamma", self._gamma)
        return X, labels, problem, options

    def _options(self) -> Options:
        if not callable(self.kernel) and self.kernel not in _KERNELS:
            raise ValueError(
                f"invalid parameter 'kernel': {self.kernel!r} is not callable or one of {_KERNELS}"
            )
        kernel = "precomputed" if callable(self.kernel) else self.kernel
        options = Options()
        options.set("formulation", self._formulation)
        options.set("kernel", "polynomial" if kernel == "poly" else kernel)
        options.set("shrinking", int(self._flag("shrinking")))
        # To the library, 0 steps means no limit.
        options.set("max-iterations", {-1: 0, 0: 1}.get(self.max_iter, self.max_iter), "max_iter")
        for parameter, name in _OPTION_NAMES.items():
            if hasattr(self, parameter):
                options.set(name, getattr(self, parameter), parameter)
        return options

    def _flag(self, parameter: str) -> bool:
        value = getattr(self, parameter)
        if value not in (False, True):
            raise ValueError(f"invalid parameter {parameter!r}: {value!r} is not True or False")
        return bool(value)

    def _gamma_value(self, gamma: Gamma, X: Rows) -> float:
        if gamma == "scale":
            spread = variance(X) if self.kernel in ("poly", "rbf", "sigmoid") else 0
            gamma = 1 / (X.shape[1] * spread) if spread != 0 else 1.0
            if not 0 < gamma < math.inf:
                raise ValueError("the variance of X is beyond double precision; scale the features")
        elif gamma == "auto":
            gamma = 1 / X.shape[1]
        # To the library, a gamma of 0 means its own default.
        return sys.float_info.min if gamma == 0 else gamma

    def _learn_labels(self, y: ArrayLike | None, options: Options) -> Array | None:
        return self._labels(y)

    def _labels(self, y: ArrayLike | None) -> Array | None:
        return target_of(y)

    def _checked(self, X: Rows, reset: bool) -> Rows:
        if callable(self.kernel):
            gram = self.kernel(X, self._kernel_rows)
            X = check_array(gram.toarray() if sparse.issparse(gram) else gram, dtype=SCALARS)
            if not reset and X.shape[1] != self.shape_fit_[0]:
                raise ValueError(
                    f"the kernel gave {X.shape[1]} columns for {self.shape_fit_[0]} training rows"
                )
        elif self._needs_validation(X, reset):
            is_gram = self.kernel == "precomputed"  # of which the library reads only a part
            X = validate_data(
                self,
                X,
                reset=reset,
                dtype=SCALARS,
                accept_sparse=False if is_gram else "csr",
                ensure_all_finite=is_gram,
            )
        elif reset:
            self.n_features_in_: int = X.shape[1]
        return borrowable(X)

    def _needs_validation(self, X: Rows, reset: bool) -> bool:
        return (
            not is_ready(X)
            or self.kernel == "precomputed"
            or hasattr(self, "feature_names_in_")
            or not (reset or X.shape[1] == self.n_features_in_)
        )

    # Using the model.

    def _require_model(self) -> None:
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)

    def _new_rows(self, X: Rows) -> Rows:
        self._require_model()
        return self._checked(X, reset=False)

    def _evaluate(self, function: Any, X: Rows) -> Array:
        """For a function that gives one value for each row."""
        X = self._new_rows(X)
        return self._model.evaluate(function, X, 1).ravel()

    def _describe(self, model: Model, X: Rows, labels: Array | None) -> None:
        rows = model.support_rows()
        self.n_support_ = np.array([len(rows)], np.int32)
        self.n_iter_: Any = library.wolfe_model_iterations(model)
        self._keep_support(rows, X)

    def _keep_support(self, rows: Array, X: Rows) -> None:
        external = callable(self.kernel) or self.kernel == "precomputed"
        vectors = np.empty((0, 0)) if external else X[rows].astype(np.float64, copy=False)
        self.support_ = rows.astype(np.int32)
        self.support_vectors_: Any = vectors
        self.shape_fit_: tuple[int, ...] = X.shape
        if callable(self.kernel):
            self.shape_fit_ = getattr(self._kernel_rows, "shape", X.shape[:1])

    def _read_once(self, name: str, read: Callable[[], Any]) -> Any:
        """An attribute that few callers need. It is frozen, as no change would reach the model."""
        self._require_model()
        if name not in self._read:
            self._read[name] = read()
        value = self._read[name]
        (value.data if sparse.issparse(value) else value).flags.writeable = False
        return value

    def _like_rows(self, values: Any) -> Any:
        vectors = self.support_vectors_
        return type(vectors)(values) if sparse.issparse(vectors) else values

    def _stack(self, read: Callable[[int], Any], join: Callable[[list[Any]], Any]) -> Any:
        """With several machines, scikit-learn's positive side is the earlier class of each pair."""
        joined = join([read(machine) for machine in range(self._model.machine_count)])
        return joined if self._model.machine_count == 1 else -joined

    def _dual_coefficients(self) -> Array:
        return self._model.coefficients(0)[np.newaxis]

    def _weights(self) -> Any:
        if sparse.issparse(self.support_vectors_):
            return self._like_rows(self._stack(self._model.sparse_weights, sparse.vstack))
        return self._stack(self._model.weights, np.array)
