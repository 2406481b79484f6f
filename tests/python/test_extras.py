"""What scikit-learn lacks: the hard margin, the certificate and the fast search."""

import pickle

import numpy as np
import pytest
import wolfe
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import svm
from sklearn.datasets import load_iris
from sklearn.metrics import r2_score
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    ShuffleSplit,
    TimeSeriesSplit,
    cross_val_predict,
)

X, Y = load_iris(return_X_y=True)


def test_a_hard_margin_and_its_certificate():
    rows, labels = [[0, 0], [2, 0], [5, 1]], ["a", "b", "b"]
    model = wolfe.SVC(kernel="linear", C=np.inf, tol=1e-9).fit(rows, labels)
    assert_allclose(model.coef_, [[1, 0]], atol=1e-8)
    assert_allclose(model.intercept_, [-1])
    certificate = model.certify(rows, labels)
    assert certificate.verdict == "optimal"
    assert_allclose([certificate.primal_objective, certificate.dual_objective], 0.5)
    assert_allclose(certificate.duality_gap, 0, atol=1e-8)
    assert_array_equal([certificate.alpha_bound, certificate.tube_epsilon], [[np.inf], [np.nan]])


def test_the_witness_that_there_is_none():
    with pytest.raises(wolfe.NotSeparableError) as raised:
        wolfe.SVC(kernel="linear", C=np.inf).fit(X[50:], Y[50:])
    error = pickle.loads(pickle.dumps(raised.value))
    signed = error.weights * np.where(Y[50:][error.rows] == 1, 1, -1)
    assert_allclose([signed.sum(), abs(signed).sum()], [0, 2], atol=1e-12)
    assert np.linalg.norm(signed @ X[50:][error.rows]) <= error.margin_bound + 1e-12 < 1e-4


@pytest.mark.parametrize(
    "model",
    [
        wolfe.SVC(class_weight={0: 3}),
        wolfe.NuSVC(nu=0.3),
        wolfe.SVR(),
        wolfe.NuSVR(),
        wolfe.OneClassSVM(),
    ],
    ids=str,
)
def test_a_certificate_needs_the_training_data(model):
    weights = np.linspace(0.2, 2, len(Y))
    assert model.fit(X, Y, weights).certify(X, Y, weights).verdict == "optimal"
    assert not model.certify(X, Y).passes
    assert model.certify(X + 1, Y, weights).verdict == "other data"


def test_a_certificate_refuses_an_unknown_class():
    with pytest.raises(ValueError, match="class 3"):
        wolfe.SVC().fit(X, Y).certify(X, Y + 1)


@pytest.mark.parametrize(
    ("name", "scoring"),
    [("SVC", None), ("SVC", "balanced_accuracy"), ("SVR", "neg_mean_squared_error")],
)
def test_search_scores_are_those_of_grid_search_cv(name, scoring):
    grid = {"C": [0.1, 10], "gamma": [0.01, 1]}
    folds = 5 if name == "SVC" else KFold(5, shuffle=True, random_state=0)
    ours = wolfe.grid_search(getattr(wolfe, name)(tol=1e-6), X, Y, grid, scoring=scoring, cv=folds)
    theirs = GridSearchCV(getattr(svm, name)(tol=1e-6), grid, scoring=scoring, cv=folds).fit(X, Y)
    assert ours.params == theirs.cv_results_["params"]
    assert_allclose(ours.scores, theirs.cv_results_["mean_test_score"], atol=1e-4)
    assert ours.converged.all()
    assert ours.best_score == ours.scores.max()
    assert ours.best_params == ours.params[ours.scores.argmax()]
    assert ours.best_params.items() <= ours.best_estimator.get_params().items()
    assert ours.best_estimator.certify(X, Y).passes


def test_search_keeps_what_the_grid_leaves_out():
    model, folds = wolfe.SVR(epsilon=0.4, gamma=2, tol=1e-6), KFold(3)
    result = wolfe.grid_search(model, X, Y, {"C": [1]}, cv=folds)
    predictions = cross_val_predict(model, X, Y, cv=folds)
    assert result.params == [{"C": 1}]
    assert result.best_score == pytest.approx(r2_score(Y, predictions), abs=1e-4)
    assert not hasattr(model, "support_")


def test_search_without_a_grid():
    names = np.array(["x", "y", "z"])[Y]
    result = wolfe.grid_search(wolfe.NuSVC(), X, names, scoring="neg_log_loss", cv=2)
    assert result.best_params.keys() == {"gamma", "nu"}
    assert -0.3 < result.best_score < 0
    assert result.best_estimator.score(X, names) > 0.9


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"param_grid": {"degree": [2]}}, "'degree'"),
        ({"param_grid": {"C": []}}, "no values"),
        ({"param_grid": {"C": [-1]}}, "cost"),
        ({"scoring": "recall"}, "'recall'"),
        ({"cv": ShuffleSplit(random_state=0)}, "split 1"),
        ({"cv": TimeSeriesSplit()}, "split 0"),
    ],
)
def test_search_refusals(arguments, words):
    with pytest.raises(ValueError, match=words):
        wolfe.grid_search(wolfe.SVC(), X, Y, **arguments)
