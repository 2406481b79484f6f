"""What is timed inside a contestant's process. It keeps SciPy and its threads out of Wolfe's."""

import signal
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from arrays import Array, Rows
from binding import Library, Wolfe
from protocol import (
    FOLDS,
    MB,
    ONEDAL_FLOAT,
    WOLFE,
    Case,
    Contestant,
    Grid,
    Job,
    Measurement,
    SearchMeasurement,
)
from timing import median_seconds, resident_mb, seconds_of


def enter(job: Job) -> Contestant:
    if job.contestant == WOLFE:
        return Wolfe(job.resources)
    from peer import Peer

    return Peer(job)


def score(case: Case, predictions: Array, train: Rows, test: Rows) -> float:
    if case.probability:
        columns = np.searchsorted(np.unique(train.labels), test.labels)
        return float(-np.log(predictions[np.arange(len(columns)), columns]).mean())
    if case.is_regression:
        return float(np.square(predictions - test.labels).mean())
    if case.formulation == "one-class":
        return float((predictions > 0).mean())
    return float((predictions == test.labels).mean())


def warm_fit(case: Case, times_prediction: bool, job: Job) -> Measurement:
    contestant, repeats = enter(job), job.resources.repeats
    train, test, warm_up = map(job.load, ("train", "test", "warm_up"))
    data_mb = (train.size_in_bytes + test.size_in_bytes) / MB
    resident_before = resident_mb("VmRSS")
    fit = partial(contestant.fit, train, case)
    predict = contestant.probabilities if case.probability else contestant.predict
    contestant.fit(warm_up, case)
    predict(warm_up)

    predictions = []
    first_fit = seconds_of(fit, job.limit)
    first_predict = seconds_of(lambda: predictions.append(predict(test)))
    peak_mb = data_mb + resident_mb("VmHWM") - resident_before
    seconds = {"train": median_seconds(fit, repeats, first_fit)}
    if times_prediction:
        output = "values" if case.is_regression else "labels"
        seconds[output] = median_seconds(partial(predict, test), repeats, first_predict)
        if output == "labels" and job.contestant != ONEDAL_FLOAT:
            seconds["values"] = median_seconds(partial(contestant.decision_values, test), repeats)
    if isinstance(contestant, Wolfe):
        contestant.save(job.model)
    return Measurement(
        seconds=seconds,
        score=score(case, predictions[0], train, test),
        support_vectors=contestant.support_count(),
        test_rows=len(test.labels),
        data_mb=data_mb,
        peak_mb=peak_mb,
    )


def first_fit(case: Case, job: Job) -> float:
    """Wolfe's first call in the process, which starts its threads and touches its code."""
    wolfe = Wolfe(job.resources)
    seconds = seconds_of(partial(wolfe.fit, job.load("train"), case))
    wolfe.save(job.model)
    return seconds


def stratified_folds(labels: Array) -> Array:
    """Each class's rows, in a fixed shuffle, dealt to the folds in turn."""
    shuffled = np.random.default_rng(0).permutation(len(labels))
    by_class = shuffled[np.argsort(labels[shuffled], kind="stable")]
    return np.argsort(by_class) % FOLDS


def grid_search(grid: Grid, job: Job) -> SearchMeasurement:
    contestant, train, warm_up = enter(job), job.load("train"), job.load("warm_up")
    contestant.search(warm_up, stratified_folds(warm_up.labels), grid)  # this starts any workers
    search = partial(contestant.search, train, stratified_folds(train.labels), grid)
    scores = []
    first = seconds_of(lambda: scores.append(search()))
    return SearchMeasurement(median_seconds(search, job.resources.repeats, first), scores[0])


def interrupt(*_: object) -> None:
    raise TimeoutError


def whole_process(command: Sequence[str], job: Job) -> float | None:
    """Seconds from a program's start to its exit, or None if it was killed at the limit."""
    signal.signal(signal.SIGALRM, interrupt)
    run = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)
    try:
        first = seconds_of(run, job.limit)
    except TimeoutError:
        return None
    return median_seconds(run, job.resources.repeats, first)


def read_file(path: Path, job: Job) -> tuple[float, float]:
    """Seconds, and the peak growth of the resident size in MB."""
    library, resident_before = Library(job.resources.library), resident_mb("VmRSS")

    def read() -> None:
        with library.handle("problem", "read", bytes(path)):
            pass

    return median_seconds(read, job.resources.repeats), resident_mb("VmHWM") - resident_before


def read_with_svm_train(path: Path, job: Job) -> float:
    """svm-train checks its parameters only once it has read its file, and refuses this C."""

    def read() -> None:
        command = ["svm-train", "-c", "0", str(path)]
        refusal = subprocess.run(command, capture_output=True, text=True, check=False).stderr
        if "C <= 0" not in refusal:
            raise RuntimeError(f"svm-train did not read {path}: {refusal}")

    return median_seconds(read, job.resources.repeats)


def self_timed(command: Sequence[str], job: Job) -> str:
    """The output of a driver that holds its own stopwatch."""
    return subprocess.check_output(command, text=True)
