"""The library's grid search, which shares kernel values and solutions between cells and folds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.model_selection import check_cv

from ._data import Rows, reporting_nan
from ._estimator import Estimator
from ._library import Array, Handle, library
from ._options import Options, warn_if_stopped

E = TypeVar("E", bound=Estimator)

_KEYS = {"gamma": 4, "C": 6, "nu": 14, "epsilon": 15}  # wolfe_option

_METRICS = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced-accuracy",
    "f1": "f1",
    "roc_auc": "roc-auc",
    "neg_log_loss": "log-loss",
    "neg_mean_squared_error": "mse",
    "neg_mean_absolute_error": "mae",
    "r2": "r2",
}


@dataclass(frozen=True, eq=False)
class SearchResult(Generic[E]):
    """The best cell and its estimator, fitted to all rows; then each cell's parameters, score and
    whether all its folds converged. A higher score is better, and NaN means that a fit failed."""

    best_estimator: E
    best_params: dict[str, float]
    best_score: float
    params: list[dict[str, float]]
    scores: Array
    converged: Array


def grid_search(
    estimator: E,
    X: Rows,
    y: ArrayLike,
    param_grid: Mapping[str, Iterable[Any]] | None = None,
    *,
    scoring: str | None = None,
    cv: Any = 5,
    groups: ArrayLike | None = None,
    sample_weight: ArrayLike | None = None,
) -> SearchResult[E]:
    """Cross-validates a grid over C, gamma, nu and epsilon, and refits a clone with the best cell.

    Parameters that `param_grid` leaves out keep the estimator's values; with no grid, all take
    ranges that suit the data. `cv` and `groups` are as for GridSearchCV, but no row may be held out
    twice, and each fold trains on all other rows. The score is accuracy or R2 by default.
    """
    if not isinstance(estimator, Estimator):
        raise TypeError(f"grid_search needs one of Wolfe's estimators, not {estimator!r}")
    scoring = scoring or ("r2" if is_regressor(estimator) else "accuracy")
    if scoring not in _METRICS:
        raise ValueError(f"scoring is {scoring!r}, and must be one of {', '.join(_METRICS)}")
    best: E = clone(estimator)
    rows, labels, problem, options = best._pose(X, y, sample_weight)
    options.set("metric", _METRICS[scoring])
    options.set("probability", int(scoring == "neg_log_loss"))
    if param_grid is not None:
        _set_grid(options, best, param_grid, rows)
    splits = check_cv(cv, labels, classifier=is_classifier(best)).split(rows, labels, groups)
    library.wolfe_problem_set_folds(problem, _folds_of(splits, rows.shape[0]).ctypes)

    search = Handle("search")
    with reporting_nan(rows), options.interruptible():
        stopped = library.wolfe_search_grid(problem, options, search.place)
    warn_if_stopped(stopped)
    best_cell = library.wolfe_search_best(search)
    if best_cell < 0:
        raise ValueError("no cell of the grid has a score")

    cells = range(library.wolfe_search_cell_count(search))
    keys = {
        name: key
        for name, key in _KEYS.items()
        if (param_grid is None or name in param_grid)
        and library.wolfe_search_axis_count(search, key) > 0
    }
    params = [
        {name: library.wolfe_search_value(search, cell, key) for name, key in keys.items()}
        for cell in cells
    ]
    sign = -1 if scoring.startswith("neg_") else 1
    scores = np.array([sign * library.wolfe_search_score(search, cell) for cell in cells])
    converged = np.array([library.wolfe_search_converged(search, cell) for cell in cells], bool)
    best.set_params(**params[best_cell]).fit(X, y, sample_weight)
    return SearchResult(
        best, params[best_cell], float(scores[best_cell]), params, scores, converged
    )


def _set_grid(
    options: Options, estimator: Estimator, grid: Mapping[str, Iterable[Any]], X: Rows
) -> None:
    own = {name: [getattr(estimator, name)] for name in _KEYS if hasattr(estimator, name)}
    for name, values in {**own, **grid}.items():
        if name not in own:
            raise ValueError(f"param_grid has {name!r}, and may have only {', '.join(own)}")
        if name == "gamma":
            values = [estimator._gamma_value(value, X) for value in values]
        axis = np.fromiter(values, np.float64)
        if len(axis) == 0:
            raise ValueError(f"param_grid has no values for {name!r}")
        library.wolfe_options_set_grid(options, _KEYS[name], axis.ctypes, len(axis))


def _folds_of(splits: Iterable[tuple[Array, Array]], rows: int) -> Array:
    folds = np.full(rows, -1, np.int32)
    for fold, (train, test) in enumerate(splits):
        held_out_before = (folds[test] >= 0).any()
        folds[test] = fold
        if held_out_before or not np.array_equal(np.sort(train), np.flatnonzero(folds != fold)):
            raise ValueError(
                f"split {fold} of cv holds a row out again, or does not train on all other rows; "
                "use GridSearchCV for such splits"
            )
    return folds
