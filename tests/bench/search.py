"""The search section: Wolfe beside GridSearchCV, on the same folds and with no refit."""

from pathlib import Path
from typing import Any

import numpy as np

from cases import read_parts
from protocol import FOLDS, LIBSVM, WOLFE, Grid, Resources, SearchMeasurement
from report import cell, records_table
from worker import run_search


def powers_of_two(first: int, last: int) -> tuple[float, ...]:
    return tuple(2.0**exponent for exponent in range(first, last + 1, 2))


GRIDS = (
    Grid("svmguide1", costs=powers_of_two(-5, 15), gammas=powers_of_two(-15, 3)),
    Grid("covtype10k", costs=powers_of_two(-1, 9), gammas=powers_of_two(-3, 1)),
)


def summary(grid: Grid, run: SearchMeasurement) -> dict[str, Any]:
    cost, gamma = np.unravel_index(np.argmax(run.scores), run.scores.shape)
    best = {"cost": grid.costs[cost], "gamma": grid.gammas[gamma], "score": run.scores.max()}
    return {"seconds": run.seconds, "best": best, "scores": run.scores.tolist()}


def measure(shared: Path, grid: Grid, peers: list[str], resources: Resources) -> dict[str, Any]:
    parts = read_parts(shared, grid.name)
    wolfe = run_search(WOLFE, grid, parts, resources)
    record = {**vars(grid), WOLFE: summary(grid, wolfe)}
    if LIBSVM in peers:
        peer = run_search(LIBSVM, grid, parts, resources)
        record[LIBSVM] = summary(grid, peer)
        record["speed_up"] = peer.seconds / wolfe.seconds
        record["largest_difference"] = np.abs(peer.scores - wolfe.scores).max()
    return record


def row(record: dict[str, Any]) -> dict[str, str]:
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


def to_markdown(records: list[dict[str, Any]]) -> str:
    table = records_table([row(record) for record in records])
    return f"Seconds to search, and the cells' accuracies:\n\n{table}"
