"""Runs one trial in a process of its own. Everything that is timed goes through `run_trial`.

A fresh process keeps thread pools apart and gives each contestant its own peak of memory.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from protocol import WOLFE, Job

BLAS_THREADS = "OPENBLAS_NUM_THREADS"
STOPPED = (-signal.SIGALRM, 128 + signal.SIGALRM)  # directly, and as a wrapper's shell reports it

T = TypeVar("T")


class Stopped(Exception):
    """The contestant reached its job's limit."""


def run_trial(trial: Callable[[Job], T], job: Job, wrapper: Sequence[str]) -> T:
    environment = dict(os.environ)
    if job.contestant == WOLFE:
        environment[BLAS_THREADS] = "1"
    if job.resources.instruction_set:
        environment["WOLFE_ISA"] = job.resources.instruction_set
    exchange = job.folder / "exchange.pickle"
    exchange.write_bytes(pickle.dumps((trial, job)))
    command = [*wrapper, sys.executable, __file__, str(exchange)]
    process = subprocess.run(command, env=environment, stdout=sys.stderr)
    if process.returncode in STOPPED:
        raise Stopped
    process.check_returncode()
    outcome: T = pickle.loads(exchange.read_bytes())
    return outcome


def main(exchange: Path) -> None:
    trial, job = pickle.loads(exchange.read_bytes())
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: job.resources.threads])
    if job.contestant == WOLFE:
        del os.environ[BLAS_THREADS]  # NumPy's own BLAS has read it; Wolfe's must not
    exchange.write_bytes(pickle.dumps(trial(job)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
