"""Grid search against GridSearchCV, on the same folds and with no refit."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from protocol import FOLDS, LIBSVM, WOLFE, Data, Grid, Record, SearchMeasurement
from runner import Runner
from tables import cell, table
from trials import grid_search


def powers_of_two(first: int, last: int) -> tuple[float, ...]:
    return tuple(2.0**exponent for exponent in range(first, last + 1, 2))


def list_cases() -> list[Grid]:
    return [
        Grid("svmguide1", Data("svmguide1:scaled"), powers_of_two(-5, 15), powers_of_two(-15, 3)),
        Grid("covtype10k", Data("covtype10k"), powers_of_two(-1, 9), powers_of_two(-3, 1)),
    ]


def summary(grid: Grid, run: SearchMeasurement) -> Record:
    cost, gamma = np.unravel_index(np.argmax(run.scores), run.scores.shape)
    best = {"cost": grid.costs[cost], "gamma": grid.gammas[gamma], "score": run.scores.max()}
    return {"seconds": run.seconds, "best": best, "scores": run.scores.tolist()}


def measure(grid: Grid, runner: Runner) -> list[Record]:
    trial = partial(grid_search, grid)
    wolfe = runner.run(trial, WOLFE, grid.data)
    record: Record = {"name": grid.name, "costs": grid.costs, "gammas": grid.gammas}
    record[WOLFE] = summary(grid, wolfe)
    if LIBSVM in runner.peers:
        peer = runner.run(trial, LIBSVM, grid.data)
        record[LIBSVM] = summary(grid, peer)
        record["speed_up"] = peer.seconds / wolfe.seconds
        record["largest_difference"] = np.abs(peer.scores - wolfe.scores).max()
    return [record]


def row(record: Record) -> dict[str, str]:
    wolfe, peer = record[WOLFE], record.get(LIBSVM, {})
    best = "C {0[cost]:g}, gamma {0[gamma]:g}: {0[score]:.3%}"
    return {
        "data": record["name"],
        "grid": f"{len(record['costs'])} x {len(record['gammas'])} x {FOLDS}",
        "GridSearchCV": cell(peer.get("seconds"), "{:.3f}"),
        "Wolfe": cell(wolfe["seconds"], "{:.3f}"),
        "ratio": cell(record.get("speed_up"), "{:.1f}x"),
        "GridSearchCV's best": cell(peer.get("best"), best),
        "Wolfe's best": cell(wolfe["best"], best),
        "largest difference": cell(record.get("largest_difference"), "{:.3%}"),
    }


def to_markdown(records: Sequence[Record]) -> str:
    return table([row(record) for record in records])
