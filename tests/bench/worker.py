"""Measures one contestant on one case or grid, in a process of its own.

A fresh process keeps thread pools apart and gives each contestant its own peak of memory.
"""

import os
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from arrays import Array, Rows
from binding import Wolfe
from protocol import (
    FOLDS,
    MB,
    WOLFE,
    Case,
    Contestant,
    Grid,
    Job,
    Measurement,
    Resources,
    SearchMeasurement,
    Solution,
)

REPEAT_SECONDS = 4.0  # a call is not repeated once its runs have taken this long
BLAS_THREADS = "OPENBLAS_NUM_THREADS"


def resident_mb(field: str) -> float:
    """VmRSS is the resident size now, and VmHWM its peak."""
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return int(dict(line.split(":", 1) for line in lines)[field].split()[0]) / 1024


def seconds_of(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def median_seconds(action: Callable[[], object], first: float, repeats: int) -> float:
    times = [first]
    while len(times) < repeats and sum(times) < REPEAT_SECONDS:
        times.append(seconds_of(action))
    return statistics.median(times)


def load_parts(job: Job, *parts: str) -> list[Rows]:
    return [Rows.load(job.folder / f"{part}.npz") for part in parts]


def score(case: Case, predictions: Array, train: Rows, test: Rows) -> float:
    if case.probability:
        columns = np.searchsorted(np.unique(train.labels), test.labels)
        return float(-np.log(predictions[np.arange(len(columns)), columns]).mean())
    if case.task == "svr":
        return float(np.square(predictions - test.labels).mean())
    return float((predictions == test.labels).mean())


def measure(contestant: Contestant, case: Case, job: Job) -> Measurement:
    train, test, warm_up = load_parts(job, "train", "test", "warm_up")
    data_mb = (train.size_in_bytes + test.size_in_bytes) / MB
    resident_before = resident_mb("VmRSS")
    predict = contestant.probabilities if case.probability else contestant.predict
    contestant.fit(warm_up, case)
    predict(warm_up)

    predictions, repeats = [], job.resources.repeats
    first_fit = seconds_of(lambda: contestant.fit(train, case))
    first_predict = seconds_of(lambda: predictions.append(predict(test)))
    peak_mb = data_mb + resident_mb("VmHWM") - resident_before
    return Measurement(
        train_seconds=median_seconds(lambda: contestant.fit(train, case), first_fit, repeats),
        predict_seconds=median_seconds(lambda: predict(test), first_predict, repeats),
        score=score(case, predictions[0], train, test),
        support_vectors=contestant.support_count(),
        data_mb=data_mb,
        peak_mb=peak_mb,
    )


def stratified_folds(labels: Array) -> Array:
    """Each class's rows, in a fixed shuffle, dealt to the folds in turn."""
    shuffled = np.random.default_rng(0).permutation(len(labels))
    by_class = shuffled[np.argsort(labels[shuffled], kind="stable")]
    return np.argsort(by_class) % FOLDS


def measure_search(contestant: Contestant, grid: Grid, job: Job) -> SearchMeasurement:
    train, warm_up = load_parts(job, "train", "warm_up")
    contestant.search(warm_up, stratified_folds(warm_up.labels), grid)  # this starts any workers
    search = partial(contestant.search, train, stratified_folds(train.labels), grid)
    scores = []
    first = seconds_of(lambda: scores.append(search()))
    return SearchMeasurement(median_seconds(search, first, job.resources.repeats), scores[0])


def enter(job: Job) -> Contestant:
    if job.contestant != WOLFE:
        from peer import Peer  # here, to keep SciPy and its threads out of Wolfe's process

        return Peer(job)
    del os.environ[BLAS_THREADS]  # NumPy's own BLAS has read it; Wolfe's must not
    return Wolfe(job.resources)


def perform(job: Job) -> object:
    contestant = enter(job)
    if isinstance(job.work, Grid):
        return measure_search(contestant, job.work, job)
    measurement = measure(contestant, job.work, job)
    return measurement, contestant.solution() if isinstance(contestant, Wolfe) else None


def perform_in_new_process(
    contestant: str, work: Case | Grid, parts: dict[str, Rows], resources: Resources
) -> Any:
    environment = dict(os.environ) | ({BLAS_THREADS: "1"} if contestant == WOLFE else {})
    precision = np.float32 if contestant == "onedal32" else np.float64
    with TemporaryDirectory(prefix="wolfe-bench-") as temporary:
        folder = Path(temporary)
        for part, rows in parts.items():
            rows.save(folder / f"{part}.npz", precision)
        exchange = folder / "exchange.pickle"
        exchange.write_bytes(pickle.dumps(Job(contestant, folder, work, resources)))
        command = [sys.executable, __file__, str(exchange)]
        subprocess.run(command, env=environment, stdout=sys.stderr, check=True)
        return pickle.loads(exchange.read_bytes())


def run_case(
    contestant: str, case: Case, parts: dict[str, Rows], resources: Resources
) -> tuple[Measurement, Solution | None]:
    run, solution = perform_in_new_process(contestant, case, parts, resources)
    times = f"train {run.train_seconds:.4f} s, predict {run.predict_seconds:.4f} s"
    suffix = " with probabilities" if case.probability else ""
    print(f"{case.name}{suffix}, {contestant}: {times}", file=sys.stderr)
    return run, solution


def run_search(
    contestant: str, grid: Grid, parts: dict[str, Rows], resources: Resources
) -> SearchMeasurement:
    run: SearchMeasurement = perform_in_new_process(contestant, grid, parts, resources)
    print(f"{grid.name}, {contestant}: search {run.seconds:.4f} s", file=sys.stderr)
    return run


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_bytes(pickle.dumps(perform(pickle.loads(path.read_bytes()))))
