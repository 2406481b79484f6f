"""Wolfe as a contestant, through ctypes. Each timed call makes and frees its own handles."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL, POINTER, byref, c_char_p, c_double, c_int, c_int64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from arrays import Array, Rows
from protocol import CACHE_MB, EPSILON, TOLERANCE, Case, Grid, Resources, Solution

WOLFE_DOUBLE = 0
WOLFE_OPTION_GAMMA = 4
WOLFE_OPTION_COST = 6
WOLFE_FORMAT_NATIVE = 0
WOLFE_FORMAT_LIBSVM = 1

# Each function's result type, then its arguments' types.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "last_error": (c_char_p,),
    "version_string": (c_char_p,),
    "instruction_set": (c_char_p,),
    "blas_string": (c_char_p,),
    "matrix_dense": (c_int, c_void_p, c_int64, c_int64, c_void_p),
    "matrix_csr": (c_int, c_void_p, c_int, c_void_p, c_void_p, c_int64, c_int64, c_void_p),
    "matrix_free": (None, c_void_p),
    "problem_create": (c_int, c_void_p, c_void_p, c_void_p),
    "problem_set_folds": (c_int, c_void_p, c_void_p),
    "problem_read": (c_int, c_char_p, c_void_p),
    "problem_free": (None, c_void_p),
    "options_create": (c_int, c_void_p),
    "options_set": (c_int, c_void_p, c_char_p, c_char_p),
    "options_set_grid": (c_int, c_void_p, c_int, c_void_p, c_int64),
    "options_free": (None, c_void_p),
    "train": (c_int, c_void_p, c_void_p, c_void_p),
    "predict": (c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "decision_values": (c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "probabilities": (c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_int64),
    "search_grid": (c_int, c_void_p, c_void_p, c_void_p),
    "search_score": (c_double, c_void_p, c_int64),
    "search_free": (None, c_void_p),
    "model_class_count": (c_int64, c_void_p),
    "model_save": (c_int, c_void_p, c_char_p, c_int),
    "model_load": (c_int, c_char_p, c_void_p),
    "model_free": (None, c_void_p),
    "model_converged": (c_int, c_void_p),
    "model_support_count": (c_int64, c_void_p),
    "model_support_rows": (POINTER(c_int64), c_void_p),
    "model_machine_count": (c_int64, c_void_p),
    "model_machine_labels": (c_int, c_void_p, c_int64, c_void_p, c_void_p),
    "model_coefficients": (c_int, c_void_p, c_int64, c_void_p, c_int64),
}


class Library:
    def __init__(self, path: Path) -> None:
        self.symbols = CDLL(str(path))
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(self.symbols, f"wolfe_{name}")
            function.restype, function.argtypes = result, arguments

    def call(self, name: str, *arguments: object) -> Any:
        """Passes arrays as pointers, and raises on a negative status."""
        pointers = [item.ctypes if isinstance(item, np.ndarray) else item for item in arguments]
        result = getattr(self.symbols, f"wolfe_{name}")(*pointers)
        if isinstance(result, int) and result < 0:
            raise RuntimeError(f"wolfe_{name}: {self.call('last_error')}")
        return result.decode() if isinstance(result, bytes) else result

    @contextmanager
    def handle(self, kind: str, maker: str, *arguments: object) -> Iterator[c_void_p]:
        made = c_void_p()
        self.call(f"{kind}_{maker}", *arguments, byref(made))
        try:
            yield made
        finally:
            self.call(f"{kind}_free", made)

    def read_solution(self, path: Path) -> Solution:
        call = self.call
        with self.handle("model", "load", bytes(path)) as model:
            count, machines = call("model_support_count", model), call("model_machine_count", model)
            pairs, coefficients = np.empty((machines, 2)), np.empty((machines, count))
            for machine in range(machines):
                call("model_machine_labels", model, machine, pairs[machine, :1], pairs[machine, 1:])
                call("model_coefficients", model, machine, coefficients[machine], count)
            support_rows = np.array(call("model_support_rows", model)[:count], np.int64)
            return Solution(bool(call("model_converged", model)), support_rows, pairs, coefficients)

    def export_for_libsvm(self, path: Path, exported: Path) -> None:
        with self.handle("model", "load", bytes(path)) as model:
            self.call("model_save", model, bytes(exported), WOLFE_FORMAT_LIBSVM)


class Wolfe:
    def __init__(self, resources: Resources) -> None:
        self.library = Library(resources.library)
        self.model = c_void_p()
        self.settings: dict[str, object] = {
            "epsilon": EPSILON,
            "tolerance": TOLERANCE,
            "cache_mb": CACHE_MB,
            "threads": resources.threads,
        }

    @contextmanager
    def options(self, **settings: object) -> Iterator[c_void_p]:
        with self.library.handle("options", "create") as options:
            for name, value in (self.settings | settings).items():
                key = name.replace("_", "-").encode()
                self.library.call("options_set", options, key, str(value).encode())
            yield options

    @contextmanager
    def matrix(self, rows: Rows) -> Iterator[c_void_p]:
        layout: tuple[Any, ...] = ("dense", rows.values)
        if rows.offsets is not None:
            layout = ("csr", rows.values, WOLFE_DOUBLE, rows.indices, rows.offsets.astype(np.int64))
        maker, *arrays = layout
        with self.library.handle("matrix", maker, *arrays, len(rows.labels), rows.columns) as made:
            yield made

    @contextmanager
    def problem(self, rows: Rows) -> Iterator[c_void_p]:
        with (
            self.matrix(rows) as matrix,
            self.library.handle("problem", "create", matrix, rows.labels) as problem,
        ):
            yield problem

    def fit(self, rows: Rows, case: Case) -> None:
        self.library.call("model_free", self.model)
        with (
            self.options(
                formulation=case.formulation,
                kernel=case.kernel,
                degree=case.degree,
                coef0=case.coef0,
                nu=case.nu,
                cost=case.cost,
                gamma=case.gamma,
                probability=int(case.probability),
                cache_mb=case.cache_mb,
            ) as options,
            self.problem(rows) as problem,
        ):
            self.library.call("train", problem, options, byref(self.model))

    def evaluate(self, function: str, rows: Rows, width: int) -> Array:
        values = np.empty((len(rows.labels), width))
        with self.options() as options, self.matrix(rows) as matrix:
            self.library.call(function, self.model, matrix, options, values, values.size)
        return values

    def predict(self, rows: Rows) -> Array:
        return self.evaluate("predict", rows, 1).ravel()

    def decision_values(self, rows: Rows) -> Array:
        machines = self.library.call("model_machine_count", self.model)
        return self.evaluate("decision_values", rows, machines)

    def probabilities(self, rows: Rows) -> Array:
        classes = self.library.call("model_class_count", self.model)
        return self.evaluate("probabilities", rows, classes)

    def search(self, rows: Rows, folds: Array, grid: Grid) -> Array:
        call = self.library.call
        with self.options() as options, self.problem(rows) as problem:
            call("problem_set_folds", problem, folds.astype(np.int32))
            for key, axis in (WOLFE_OPTION_COST, grid.costs), (WOLFE_OPTION_GAMMA, grid.gammas):
                call("options_set_grid", options, key, np.array(axis), len(axis))
            with self.library.handle("search", "grid", problem, options) as search:
                cells = range(len(grid.costs) * len(grid.gammas))
                scores = [call("search_score", search, cell) for cell in cells]
        return np.reshape(scores, (len(grid.costs), len(grid.gammas)))

    def support_count(self) -> int:
        return int(self.library.call("model_support_count", self.model))

    def save(self, path: Path) -> None:
        self.library.call("model_save", self.model, bytes(path), WOLFE_FORMAT_NATIVE)
