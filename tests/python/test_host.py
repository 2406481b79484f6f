"""Living in a Python process: pickles, workers, threads, signals and warnings."""

import copy
import os
import pickle
import signal
import threading

import numpy as np
import pytest
import wolfe
from numpy.testing import assert_array_equal
from sklearn.datasets import load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, Y = load_iris(return_X_y=True)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_outlives_the_model_and_its_data(duplicate):
    rows = X.copy()
    model = wolfe.SVC(kernel="linear", probability=True).fit(rows, Y)
    twin, expected = duplicate(model), (model.predict_proba(X), model.dual_coef_, model.coef_)
    rows[:] = 0
    del model
    for found, wanted in zip((twin.predict_proba(X), twin.dual_coef_, twin.coef_), expected):
        assert_array_equal(found, wanted)
    assert twin.certify(X, Y).passes


def test_attributes_are_frozen_and_follow_a_refit():
    model = wolfe.SVC().fit(X, Y)
    with pytest.raises(ValueError, match="read-only"):
        model.intercept_[0] = 0
    with pytest.raises(AttributeError):
        model.dual_coef_ = 0
    assert model.fit(X, Y > 0).intercept_.shape == (1,)


def test_a_pipeline_searched_by_workers():
    pipeline = make_pipeline(StandardScaler(), wolfe.SVC())
    alone, shared = (
        GridSearchCV(pipeline, {"svc__C": [0.01, 1]}, n_jobs=jobs).fit(X, Y) for jobs in (1, 2)
    )
    assert shared.best_params_ == {"svc__C": 1}
    assert_array_equal(shared.cv_results_["mean_test_score"], alone.cv_results_["mean_test_score"])


def test_stopping_short_warns_and_gives_a_model():
    with pytest.warns(ConvergenceWarning, match="iteration limit") as caught:
        model = wolfe.SVC(max_iter=2).fit(X, Y)
    assert caught[0].filename == __file__
    assert model.fit_status_ == 1
    assert model.predict(X).shape == Y.shape
    assert model.certify(X, Y).verdict == "not optimal"


def test_verbose(capsys):
    model = wolfe.SVC(verbose=True).fit(X, Y)
    assert f"{len(model.support_)} support vectors" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("function", "work"),
    [("train_or_witness", wolfe.SVC.fit), ("search_grid", wolfe.grid_search)],
)
def test_another_thread_runs_and_ctrl_c_stops_the_library(function, work, monkeypatch):
    random = np.random.default_rng(0)
    rows, noise = random.random((20_000, 4)), random.integers(2, size=20_000)
    real, reasons = getattr(wolfe._library, f"wolfe_{function}"), []

    def spy(*arguments):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        reasons.append(real(*arguments))

    monkeypatch.setattr(wolfe._library, f"wolfe_{function}", spy)
    model, earlier = wolfe.SVC(C=1e9), signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        work(model, rows, noise)
    signal.signal(signal.SIGINT, earlier)
    assert "cancel" in reasons[0]
    assert not hasattr(model, "support_")
