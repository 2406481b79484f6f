"""Starts the trials of one run, checks Wolfe's models, and remembers what sections can share."""

import hashlib
import math
import pickle
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import numpy as np

from binding import Library
from datasets import read_parts
from kkt import floor_values, kkt_gap
from protocol import (
    LIBSVM,
    ONEDAL_FLOAT,
    TOLERANCE,
    WOLFE,
    Case,
    Data,
    Job,
    Measurement,
    Record,
    Resources,
)
from trials import warm_fit
from worker import Stopped, run_trial

LEAST_LIMIT = 2.0  # seconds that a peer always gets

T = TypeVar("T")


@dataclass(frozen=True)
class WolfeRun:
    measurement: Measurement
    model: Path
    check: Record


@dataclass
class PeerRuns:
    finished: dict[str, Measurement] = field(default_factory=dict)
    stopped: dict[str, float] = field(default_factory=dict)  # after so many seconds

    def seconds(self, phase: str) -> dict[str, float]:
        runs = self.finished.items()
        return {peer: run.seconds[phase] for peer, run in runs if phase in run.seconds}


@dataclass
class Runner:
    resources: Resources
    library: Library
    peers: Sequence[str]
    patience: float  # a peer is stopped at this multiple of the fastest peer's time
    wrapper: Sequence[str]
    scratch: Path

    def __post_init__(self) -> None:
        self.serials = count()
        self.checks: dict[tuple[Case, bytes], Record] = {}
        self.wolfe_runs: dict[tuple[Case, bool, Resources], WolfeRun] = {}
        self.peer_runs: dict[tuple[Case, bool], PeerRuns] = {}

    def new_path(self) -> Path:
        return self.scratch / str(next(self.serials))

    def run(
        self,
        trial: Callable[[Job], T],
        contestant: str,
        data: Data | None = None,
        *,
        model: Path | None = None,
        limit: float = math.inf,
        resources: Resources | None = None,
    ) -> T:
        precision = np.float32 if contestant == ONEDAL_FLOAT else np.float64
        with TemporaryDirectory(dir=self.scratch) as temporary:
            folder = Path(temporary)
            for part, rows in (read_parts(data) if data else {}).items():
                rows.save(folder / f"{part}.npz", precision)
            keep = model or folder / "model"
            job = Job(contestant, resources or self.resources, folder, keep, limit)
            return run_trial(trial, job, self.wrapper)

    def check(self, model: Path, case: Case) -> Record:
        """A solution that has been checked before, bit for bit, is not checked again."""
        solution = self.library.read_solution(model)
        key = replace(case, probability=False), hashlib.sha256(pickle.dumps(solution)).digest()
        if key not in self.checks:
            train = read_parts(case.data)["train"]
            gap = kkt_gap(solution, train, case)
            self.checks[key] = {
                "kkt_gap": gap if math.isfinite(gap) else None,
                "certified": solution.converged and gap <= TOLERANCE,
                "floor_values": floor_values(solution, train, case),
            }
        return self.checks[key]

    def fit_wolfe(self, case: Case, predicts: bool, resources: Resources | None = None) -> WolfeRun:
        key = case, predicts, resources or self.resources
        if key not in self.wolfe_runs:
            trial, model = partial(warm_fit, case, predicts), self.new_path()
            measurement = self.run(trial, WOLFE, case.data, model=model, resources=resources)
            tell(case, WOLFE, measurement)
            self.wolfe_runs[key] = WolfeRun(measurement, model, self.check(model, case))
        return self.wolfe_runs[key]

    def fit_peers(self, case: Case, predicts: bool, able: Iterable[str]) -> PeerRuns:
        """oneDAL predicts fastest even where it trains slowest, so then it is never stopped."""
        if (case, predicts) in self.peer_runs:
            return self.peer_runs[case, predicts]
        runs, trial = PeerRuns(), partial(warm_fit, case, predicts)
        for peer in (peer for peer in able if peer in self.peers):
            fastest = min(runs.seconds("train").values(), default=math.inf)
            may_stop = peer == LIBSVM or not predicts
            limit = max(LEAST_LIMIT, self.patience * fastest) if may_stop else math.inf
            try:
                runs.finished[peer] = self.run(trial, peer, case.data, limit=limit)
                tell(case, peer, runs.finished[peer])
            except Stopped:
                runs.stopped[peer] = limit
        self.peer_runs[case, predicts] = runs
        return runs


def tell(case: Case, contestant: str, measurement: Measurement) -> None:
    times = ", ".join(f"{phase} {seconds:.4f} s" for phase, seconds in measurement.seconds.items())
    print(f"  {case.name}, {contestant}: {times}", file=sys.stderr)
