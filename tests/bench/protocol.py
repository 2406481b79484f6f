"""What the benchmark asks of each contestant's process, and what it gets back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from arrays import Array, Rows

TOLERANCE = 1e-3
EPSILON = 0.1
FOLDS = 5
CACHE_MB = 2000
MB = 2**20

WOLFE = "wolfe"
LIBSVM = "libsvm"
PEERS = (LIBSVM, "onedal64", "onedal32")


@dataclass(frozen=True)
class Case:
    name: str
    data: str
    task: str  # "svc" or "svr"
    cost: float
    gamma: float
    probability: bool = False


@dataclass(frozen=True)
class Grid:
    name: str
    costs: tuple[float, ...]
    gammas: tuple[float, ...]


@dataclass(frozen=True)
class Resources:
    threads: int
    repeats: int
    library: Path


@dataclass(frozen=True)
class Job:
    contestant: str
    folder: Path  # holds train.npz, warm_up.npz and, for a case, test.npz
    work: Case | Grid
    resources: Resources


@dataclass(frozen=True)
class SearchMeasurement:
    seconds: float
    scores: Array  # accuracy over all held-out rows, by cost and gamma


@dataclass(frozen=True)
class Measurement:
    train_seconds: float
    predict_seconds: float
    score: float  # on the test rows: accuracy, mean squared error or log loss
    support_vectors: int
    data_mb: float
    peak_mb: float


@dataclass(frozen=True)
class Solution:
    """The dual variables of a one-vs-one or regression model."""

    converged: bool
    support_rows: Array
    pairs: Array  # the negative and the positive label of each machine
    coefficients: Array  # y alpha, by machine and support vector


class Contestant(Protocol):
    def fit(self, rows: Rows, case: Case) -> None: ...
    def predict(self, rows: Rows) -> Array: ...
    def probabilities(self, rows: Rows) -> Array: ...
    def search(self, rows: Rows, folds: Array, grid: Grid) -> Array: ...
    def support_count(self) -> int: ...
