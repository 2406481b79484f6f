"""NumPy's and SciPy's arrays as the library's matrices and problems, borrowed where they can be."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, csr_matrix
from sklearn.utils import assert_all_finite, check_array, column_or_1d

from ._library import Array, Handle, library

Rows = Any  # an array, a sparse matrix, a data frame, or whatever a callable kernel takes

SCALARS = [np.dtype(np.float64), np.dtype(np.float32)]  # in the order of wolfe_scalar

_BLOCK = 1 << 16  # entries whose deviations fit in the processor's cache


def is_ready(X: Rows) -> bool:
    """Whether scikit-learn's validation, which can cost more than a prediction, has no work."""
    plain = type(X) in (np.ndarray, csr_array, csr_matrix)
    return plain and X.ndim == 2 and X.dtype in SCALARS and 0 not in X.shape


def borrowable(X: Rows) -> Rows:
    """Validated rows, copied only if they are misaligned or their indices do not rise."""
    if isinstance(X, np.ndarray):
        return X if X.flags.aligned else X.copy()
    if not X.has_canonical_format:
        X = X.copy()
        X.sum_duplicates()
    return X


def matrix_of(X: Rows, start: int, stop: int) -> Handle:
    scalar, shape = SCALARS.index(X.dtype), (stop - start, X.shape[1])
    if isinstance(X, np.ndarray):
        matrix = Handle("matrix", X)
        strides = (stride // X.itemsize for stride in X.strides)
        library.wolfe_matrix_strided(X[start:].ctypes.data, scalar, *shape, *strides, matrix.place)
        return matrix
    arrays = (
        np.ascontiguousarray(X.data),
        np.ascontiguousarray(X.indices, np.int32),
        np.ascontiguousarray(X.indptr[start : stop + 1], np.int64),
    )
    matrix = Handle("matrix", *arrays)
    values, indices, offsets = (array.ctypes.data for array in arrays)
    library.wolfe_matrix_csr(values, scalar, indices, offsets, *shape, matrix.place)
    return matrix


def problem_of(X: Rows, labels: Array | None, sample_weight: ArrayLike | None) -> Handle:
    rows = X.shape[0]
    matrix = matrix_of(X, 0, rows)
    problem = Handle("problem", matrix)
    if labels is not None:
        labels = _one_for_each_row(labels, "y", rows)
    library.wolfe_problem_create(matrix, None if labels is None else labels.ctypes, problem.place)
    if sample_weight is not None:
        if np.isscalar(sample_weight):
            sample_weight = np.full(rows, sample_weight)
        weights = check_array(sample_weight, ensure_2d=False, input_name="sample_weight")
        weights = _one_for_each_row(weights, "sample_weight", rows)
        if not weights.any():
            raise ValueError("sample_weight is zero for every row")
        library.wolfe_problem_set_weights(problem, weights.ctypes)
    return problem


def _one_for_each_row(values: Array, name: str, rows: int) -> Array:
    if values.shape != (rows,):
        raise ValueError(f"X has {rows} rows, and {name} has the shape {values.shape}")
    return np.ascontiguousarray(values, np.float64)


def target_of(y: ArrayLike | None) -> Array:
    if y is None:
        raise ValueError("this estimator requires y to be passed, but the target y is None")
    is_plain = type(y) is np.ndarray and y.ndim == 1 and y.dtype.kind != "c"
    return np.asarray(y if is_plain else column_or_1d(y, warn=True))


def variance(X: Rows) -> float:
    """Of all entries, in double and without the copy of X that X.var() makes."""
    stored = X if isinstance(X, np.ndarray) else X.data[: X.nnz, np.newaxis]
    if stored.flags.f_contiguous:
        stored = stored.reshape((-1, 1), order="F")
    count, step = X.shape[0] * X.shape[1], max(1, _BLOCK // stored.shape[1])
    with np.errstate(over="ignore", invalid="ignore"):
        mean = stored.sum(dtype=np.float64) / count
        squares = (count - stored.size) * mean**2
        for start in range(0, len(stored), step):
            deviations = np.subtract(stored[start : start + step], mean, dtype=np.float64)
            squares += np.einsum("ij,ij->", deviations, deviations)
    return float(squares / count)


@contextmanager
def reporting_nan(X: Rows) -> Iterator[None]:
    """The library finds NaN and infinity as it reads, but callers expect scikit-learn's words."""
    try:
        yield
    except ValueError:
        assert_all_finite(X, input_name="X")
        raise
