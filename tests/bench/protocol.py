"""What the benchmark asks of each contestant's process, and what it gets back."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from arrays import Array, Rows

TOLERANCE = 1e-3
EPSILON = 0.1
FOLDS = 5
CACHE_MB = 2000
DEFAULT_CACHE_MB = 1024  # Wolfe's
MB = 2**20

WOLFE = "wolfe"
LIBSVM = "libsvm"
LIBLINEAR = "liblinear"
ONEDAL_DOUBLE = "onedal64"
ONEDAL_FLOAT = "onedal32"
KERNEL_PEERS = (ONEDAL_FLOAT, ONEDAL_DOUBLE, LIBSVM)  # the likely fastest first
PEERS = (*KERNEL_PEERS, LIBLINEAR)

Record = dict[str, Any]  # one case's results, as they are saved in JSON


@dataclass(frozen=True)
class Data:
    name: str
    rows: int | None = None  # how many training rows to sample or generate
    compressed: bool = False  # sparse rows, however few the columns


@dataclass(frozen=True)
class Case:
    name: str
    data: Data
    cost: float = 1
    gamma: float = 1
    formulation: str = "c-svc"
    kernel: str = "rbf"
    degree: int = 3
    coef0: float = 0
    nu: float = 0.5
    probability: bool = False
    cache_mb: float = CACHE_MB

    @property
    def is_regression(self) -> bool:
        return self.formulation.endswith("svr")


@dataclass(frozen=True)
class Grid:
    name: str
    data: Data
    costs: tuple[float, ...]
    gammas: tuple[float, ...]


@dataclass(frozen=True)
class Resources:
    threads: int
    repeats: int
    library: Path
    instruction_set: str | None = None  # a narrower one than the processor's best


@dataclass(frozen=True)
class Job:
    contestant: str
    resources: Resources
    folder: Path  # holds the data's parts
    model: Path  # where Wolfe saves its model, to be checked
    limit: float = math.inf  # seconds after which the contestant is stopped

    def load(self, part: str) -> Rows:
        return Rows.load(self.folder / f"{part}.npz")


@dataclass(frozen=True)
class SearchMeasurement:
    seconds: float
    scores: Array  # accuracy over all held-out rows, by cost and gamma


@dataclass(frozen=True)
class Measurement:
    seconds: dict[str, float]  # to "train", and perhaps to predict "labels" and "values"
    score: float  # on the test rows: accuracy, mean squared error or log loss
    support_vectors: int
    test_rows: int
    data_mb: float
    peak_mb: float


@dataclass(frozen=True)
class Solution:
    """The dual variables of a model."""

    converged: bool
    support_rows: Array
    pairs: Array  # the negative and the positive label of each machine
    coefficients: Array  # y alpha, by machine and support vector

    def machines_and_support(self, label: float) -> tuple[Array, Array]:
        """The machines that a class is in, and the support vectors that they use."""
        machines = (self.pairs == label).any(axis=1).nonzero()[0]
        return machines, self.coefficients[machines].any(axis=0).nonzero()[0]


class Contestant(Protocol):
    def fit(self, rows: Rows, case: Case) -> None: ...
    def predict(self, rows: Rows) -> Array: ...
    def decision_values(self, rows: Rows) -> Array: ...
    def probabilities(self, rows: Rows) -> Array: ...
    def search(self, rows: Rows, folds: Array, grid: Grid) -> Array: ...
    def support_count(self) -> int: ...
