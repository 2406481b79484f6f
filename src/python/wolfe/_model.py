"""A trained model: making it, predicting with it, reading it and pickling it."""

from ctypes import byref, c_double, c_int64, create_string_buffer
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from ._data import Rows, matrix_of, reporting_nan
from ._library import Array, Handle, library
from ._options import Options

_FORMAT_NATIVE = 0

# Prediction returns to Python, and so to Ctrl-C, after about this many multiplications, but never
# before a batch that keeps the library's threads busy.
_BATCH_WORK = 1 << 34
_LEAST_BATCH_ROWS = 4096


class NotSeparableError(ValueError):
    """C is infinite, and two classes have no margin between them.

    Each class's `weights` of the training `rows` sum to 1, and name a point of its convex hull in
    feature space. The two points are within `margin_bound` of each other.
    """

    rows: Array
    weights: Array
    margin_bound: float


def _copy_of(pointer: Any, count: int) -> Array:
    if count == 0:
        return np.empty(0, pointer._type_)
    return np.ctypeslib.as_array(pointer, (count,)).copy()


def _not_separable(message: str, witness: Handle) -> NotSeparableError:
    error, count = NotSeparableError(message), library.wolfe_witness_count(witness)
    error.rows = _copy_of(library.wolfe_witness_rows(witness), count)
    error.weights = _copy_of(library.wolfe_witness_weights(witness), count)
    error.margin_bound = library.wolfe_witness_margin_bound(witness)
    return error


class Model(Handle):
    def __init__(self, saved: bytes | None = None) -> None:
        super().__init__("model")
        if saved is not None:
            library.wolfe_model_from_bytes(saved, len(saved), self.place)

    def __reduce__(self) -> tuple[type["Model"], tuple[bytes]]:
        size = c_int64()
        library.wolfe_model_to_bytes(self, _FORMAT_NATIVE, None, 0, byref(size))
        saved = create_string_buffer(size.value)
        library.wolfe_model_to_bytes(self, _FORMAT_NATIVE, saved, size, byref(size))
        return Model, (saved.raw,)

    def train(self, problem: Handle, options: Options) -> str:
        """Gives the reason why training stopped short, or "" if it converged."""
        witness = Handle("witness")
        with options.interruptible():
            try:
                stopped = library.wolfe_train_or_witness(
                    problem, options, witness.place, self.place
                )
            except ValueError as error:
                if witness:
                    raise _not_separable(str(error), witness) from None
                raise
        return str(stopped)

    def evaluate(self, function: Any, X: Rows, width: int) -> Array:
        """Calls wolfe_predict, or one of its kin that gives `width` values for each row."""
        rows = X.shape[0]
        row_work = (library.wolfe_model_support_count(self) + 1) * (X.size // rows + 16)
        batches = max(1, rows // max(_LEAST_BATCH_ROWS, _BATCH_WORK // row_work))
        values = np.empty((rows, width))
        with reporting_nan(X):
            for batch in range(batches):
                start, stop = rows * batch // batches, rows * (batch + 1) // batches
                part = values[start:stop]
                try:
                    function(self, matrix_of(X, start, stop), None, part.ctypes.data, part.size)
                except ValueError as error:
                    if start > 0:
                        error.add_note(f"Rows are counted here from row {start} of X.")
                    raise
        return values

    @property
    def machine_count(self) -> int:
        return int(library.wolfe_model_machine_count(self))

    def classes(self) -> Array:
        return _copy_of(library.wolfe_model_classes(self), library.wolfe_model_class_count(self))

    def support_rows(self) -> Array:
        count = library.wolfe_model_support_count(self)
        return _copy_of(library.wolfe_model_support_rows(self), count)

    def coefficients(self, machine: int) -> Array:
        values = np.empty(library.wolfe_model_support_count(self))
        library.wolfe_model_coefficients(self, machine, values.ctypes, values.size)
        return values

    def bias(self, machine: int) -> float:
        value = c_double()
        library.wolfe_model_bias(self, machine, byref(value))
        return value.value

    def weights(self, machine: int) -> Array:
        values = np.empty(library.wolfe_model_columns(self))
        library.wolfe_model_weights(self, machine, values.ctypes, values.size)
        return values

    def sparse_weights(self, machine: int) -> Any:
        count = c_int64()
        library.wolfe_model_sparse_weights(self, machine, None, None, 0, byref(count))
        columns, values = np.empty(count.value, np.int32), np.empty(count.value)
        library.wolfe_model_sparse_weights(
            self, machine, columns.ctypes, values.ctypes, count, byref(count)
        )
        shape = (1, library.wolfe_model_columns(self))
        return csr_array((values, columns, [0, count.value]), shape)
