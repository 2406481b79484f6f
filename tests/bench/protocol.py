"""What the benchmark asks of each contestant's process, and what it gets back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from arrays import Array, Rows

TOLERANCE = 1e-3
CACHE_MB = 2000
MB = 2**20

WOLFE = "wolfe"
LIBSVM = "libsvm"
PEERS = (LIBSVM, "onedal64", "onedal32")


@dataclass(frozen=True)
class Job:
    contestant: str
    folder: Path  # holds train.npz, test.npz and warm_up.npz
    cost: float
    gamma: float
    threads: int
    repeats: int
    library: Path


@dataclass(frozen=True)
class Measurement:
    train_seconds: float
    predict_seconds: float
    accuracy: float
    support_vectors: int
    data_mb: float
    peak_mb: float


@dataclass(frozen=True)
class Solution:
    """A one-vs-one model's dual variables."""

    converged: bool
    support_rows: Array
    pairs: Array  # the negative and the positive label of each machine
    coefficients: Array  # y alpha, by machine and support vector


class Contestant(Protocol):
    def fit(self, rows: Rows) -> None: ...
    def predict(self, rows: Rows) -> Array: ...
    def support_count(self) -> int: ...
