"""The functions of svm.h that the package uses. ctypes lets go of the GIL for each call."""

from ctypes import CDLL, POINTER, byref, c_char_p, c_double, c_int, c_int64, c_void_p
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

_ERROR_MEMORY = -2
_STATUS = object()

# Each function's result type, then its arguments' types.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "last_error": (c_char_p,),
    "version_string": (c_char_p,),
    "matrix_strided": (_STATUS, c_void_p, c_int, c_int64, c_int64, c_int64, c_int64, c_void_p),
    "matrix_csr": (_STATUS, c_void_p, c_int, c_void_p, c_void_p, c_int64, c_int64, c_void_p),
    "matrix_free": (None, c_void_p),
    "problem_create": (_STATUS, c_void_p, c_void_p, c_void_p),
    "problem_set_weights": (_STATUS, c_void_p, c_void_p),
    "problem_set_folds": (_STATUS, c_void_p, c_void_p),
    "problem_free": (None, c_void_p),
    "options_create": (_STATUS, c_void_p),
    "options_set": (_STATUS, c_void_p, c_char_p, c_char_p),
    "options_set_class_weight": (_STATUS, c_void_p, c_double, c_double),
    "options_set_progress": (_STATUS, c_void_p, c_void_p, c_void_p),
    "options_set_grid": (_STATUS, c_void_p, c_int, c_void_p, c_int64),
    "options_free": (None, c_void_p),
    "train_or_witness": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p),
    "witness_count": (c_int64, c_void_p),
    "witness_rows": (POINTER(c_int64), c_void_p),
    "witness_weights": (POINTER(c_double), c_void_p),
    "witness_margin_bound": (c_double, c_void_p),
    "witness_free": (None, c_void_p),
    "predict": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "decision_values": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "class_scores": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "probabilities": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "model_columns": (c_int64, c_void_p),
    "model_class_count": (c_int64, c_void_p),
    "model_classes": (POINTER(c_double), c_void_p),
    "model_support_count": (c_int64, c_void_p),
    "model_support_rows": (POINTER(c_int64), c_void_p),
    "model_machine_count": (c_int64, c_void_p),
    "model_coefficients": (_STATUS, c_void_p, c_int64, c_void_p, c_int64),
    "model_bias": (_STATUS, c_void_p, c_int64, c_void_p),
    "model_weights": (_STATUS, c_void_p, c_int64, c_void_p, c_int64),
    "model_sparse_weights": (_STATUS, c_void_p, c_int64, c_void_p, c_void_p, c_int64, c_void_p),
    "model_kkt_violation": (c_double, c_void_p),
    "model_iterations": (c_int64, c_void_p),
    "model_to_bytes": (_STATUS, c_void_p, c_int, c_void_p, c_int64, c_void_p),
    "model_from_bytes": (_STATUS, c_char_p, c_int64, c_void_p),
    "model_free": (None, c_void_p),
    "certify": (_STATUS, c_void_p, c_void_p, c_void_p, c_void_p),
    "certificate_verdict": (c_int, c_void_p),
    "certificate_reason": (c_char_p, c_void_p),
    "certificate_figure": (c_double, c_void_p, c_int64, c_int),
    "certificate_free": (None, c_void_p),
    "search_grid": (_STATUS, c_void_p, c_void_p, c_void_p),
    "search_axis_count": (c_int64, c_void_p, c_int),
    "search_cell_count": (c_int64, c_void_p),
    "search_value": (c_double, c_void_p, c_int64, c_int),
    "search_score": (c_double, c_void_p, c_int64),
    "search_converged": (c_int, c_void_p, c_int64),
    "search_best": (c_int64, c_void_p),
    "search_free": (None, c_void_p),
}


def _judge(status: Any, *_: object) -> Any:
    """Raises an error, or gives the reason why the work stopped short: "" if it did not."""
    if status == 0:
        return ""
    message = library.wolfe_last_error().decode(errors="replace")
    if status < 0:
        raise MemoryError(message) if status == _ERROR_MEMORY else ValueError(message)
    return message


def _load() -> CDLL:
    loaded = CDLL(str(Path(__file__).with_name("libwolfe.so")))
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(loaded, f"wolfe_{name}")
        function.argtypes = arguments
        if result is _STATUS:
            function.errcheck = _judge
        else:
            function.restype = result
    return loaded


library = _load()


class Handle:
    """Owns a handle of one kind, which a call stores through `place`, and keeps what it borrows."""

    def __init__(self, kind: str, *borrowed: object) -> None:
        self._as_parameter_ = c_void_p()
        self._free = getattr(library, f"wolfe_{kind}_free")
        self._borrowed = borrowed
        self.place = byref(self._as_parameter_)

    def __bool__(self) -> bool:
        return bool(self._as_parameter_)

    def __del__(self) -> None:
        self._free(self._as_parameter_)
