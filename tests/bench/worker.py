"""Measures one contestant on one case, in a process of its own.

A fresh process keeps thread pools apart and gives each contestant its own peak of memory.
"""

import os
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from arrays import Rows
from binding import Wolfe
from protocol import MB, WOLFE, Contestant, Job, Measurement, Solution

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


def measure(contestant: Contestant, job: Job) -> Measurement:
    train, test, warm_up = (
        Rows.load(job.folder / f"{part}.npz") for part in ("train", "test", "warm_up")
    )
    data_mb = (train.size_in_bytes + test.size_in_bytes) / MB
    resident_before = resident_mb("VmRSS")
    contestant.fit(warm_up)
    contestant.predict(warm_up)

    predictions = []
    first_fit = seconds_of(lambda: contestant.fit(train))
    first_predict = seconds_of(lambda: predictions.append(contestant.predict(test)))
    peak_mb = data_mb + resident_mb("VmHWM") - resident_before
    return Measurement(
        train_seconds=median_seconds(lambda: contestant.fit(train), first_fit, job.repeats),
        predict_seconds=median_seconds(
            lambda: contestant.predict(test), first_predict, job.repeats
        ),
        accuracy=float((predictions[0] == test.labels).mean()),
        support_vectors=contestant.support_count(),
        data_mb=data_mb,
        peak_mb=peak_mb,
    )


def perform(job: Job) -> tuple[Measurement, Solution | None]:
    if job.contestant != WOLFE:
        from peer import Peer  # here, to keep SciPy and its threads out of Wolfe's process

        return measure(Peer(job), job), None
    del os.environ[BLAS_THREADS]  # NumPy's own BLAS has read it; Wolfe's must not
    wolfe = Wolfe(job)
    return measure(wolfe, job), wolfe.solution()


def perform_in_new_process(job: Job) -> tuple[Measurement, Solution | None]:
    environment = dict(os.environ) | ({BLAS_THREADS: "1"} if job.contestant == WOLFE else {})
    exchange = job.folder / "exchange.pickle"
    exchange.write_bytes(pickle.dumps(job))
    command = [sys.executable, __file__, str(exchange)]
    subprocess.run(command, env=environment, stdout=sys.stderr, check=True)
    measurement, solution = pickle.loads(exchange.read_bytes())
    return measurement, solution


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_bytes(pickle.dumps(perform(pickle.loads(path.read_bytes()))))
