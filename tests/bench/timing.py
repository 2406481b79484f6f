"""The stopwatch, and the process's memory."""

import math
import signal
import statistics
import time
from collections.abc import Callable
from pathlib import Path

REPEAT_SECONDS = 1.5  # a call is not repeated once its runs have taken this long


def seconds_of(action: Callable[[], object], limit: float = math.inf) -> float:
    """At the limit comes SIGALRM, which by default ends the process, even inside a peer's C."""
    signal.setitimer(signal.ITIMER_REAL, limit if math.isfinite(limit) else 0)
    start = time.perf_counter()
    action()
    seconds = time.perf_counter() - start
    signal.setitimer(signal.ITIMER_REAL, 0)
    return seconds


def median_seconds(action: Callable[[], object], repeats: int, first: float | None = None) -> float:
    times = [] if first is None else [first]
    while len(times) < repeats and sum(times) < REPEAT_SECONDS:
        times.append(seconds_of(action))
    return statistics.median(times)


def resident_mb(field: str) -> float:
    """VmRSS is the resident size now, and VmHWM its peak."""
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return int(dict(line.split(":", 1) for line in lines)[field].split()[0]) / 1024
