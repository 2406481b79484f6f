"""Solved tightly, every attribute and output is scikit-learn's, in sign, order and type."""

import numpy as np
import pytest
import wolfe
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import svm
from sklearn.datasets import make_blobs
from sklearn.metrics.pairwise import laplacian_kernel

TASKS = [("SVC", 2), ("SVC", 4), ("NuSVC", 2), ("NuSVC", 4)]
TASKS += [("SVR", 0), ("NuSVR", 0), ("OneClassSVM", 0)]
ATTRIBUTES = ["support_", "support_vectors_", "n_support_", "dual_coef_", "intercept_", "coef_"]
ATTRIBUTES += ["classes_", "class_weight_", "offset_"]
ATTRIBUTES += ["shape_fit_", "n_features_in_", "fit_status_"]
METHODS = ["predict", "decision_function", "score_samples"]


def data(classes):
    X, y = make_blobs(100, 5, centers=classes or 3, center_box=(-1, 1), random_state=1)
    X[abs(X) < 0.3] = 0
    return X[:80] + 0.0, (7 - 3 * y if classes else np.sin(X[:, 0]) + X[:, 1])[:80], X[80:]


def assert_same(ours, theirs, what):
    assert type(ours) is type(theirs), what
    if sparse.issparse(ours):
        ours, theirs = ours.toarray(), theirs.toarray()
    ours, theirs = np.asarray(ours), np.asarray(theirs)
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype), what
    assert_allclose(ours, theirs, atol=1e-3, err_msg=what)  # LIBSVM's kernel values are floats


def compare(name, X, y, new, weights=None, **parameters):
    ours, theirs = (
        getattr(package, name)(tol=1e-8, **parameters).fit(X, y, weights)
        for package in (wolfe, svm)
    )
    for attribute in ATTRIBUTES:
        assert hasattr(ours, attribute) == hasattr(theirs, attribute), attribute
        if hasattr(theirs, attribute):
            assert_same(getattr(ours, attribute), getattr(theirs, attribute), attribute)
    for method in METHODS:
        assert hasattr(ours, method) == hasattr(theirs, method), method
        if hasattr(theirs, method):
            assert_same(getattr(ours, method)(new), getattr(theirs, method)(new), method)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize(("name", "classes"), TASKS)
def test_formulations(name, classes, kernel, form):
    X, y, new = data(classes)
    if name == "OneClassSVM":  # around the origin, w would be 0 and the alphas arbitrary
        X, new = abs(X), abs(new)
    # Where nu rows / 2 is a whole number, no alpha need be free, and then b is not unique.
    parameters = {"nu": 0.67} if name.startswith("Nu") else {}
    compare(name, form(X), y, form(new), kernel=kernel, **parameters)


@pytest.mark.parametrize(
    "parameters",
    [
        {"decision_function_shape": "ovo"},
        {"break_ties": True},
        {"class_weight": "balanced"},
        {"class_weight": {7: 3, -2: 0.5}},
        {"gamma": "auto", "C": 10, "shrinking": False},
        {"kernel": "poly", "degree": 2, "coef0": 1, "gamma": 0.1},
        {"kernel": "sigmoid", "gamma": 0.01},
        {"kernel": laplacian_kernel},
    ],
    ids=str,
)
def test_parameters(parameters):
    compare("SVC", *data(4), **parameters)


@pytest.mark.parametrize(("name", "classes"), [("SVC", 4), ("SVR", 0), ("OneClassSVM", 0)])
def test_precomputed_kernel_and_weights(name, classes):
    X, y, new = data(classes)
    weights = np.linspace(0.5, 2, len(X))
    compare(name, laplacian_kernel(X), y, laplacian_kernel(new, X), weights, kernel="precomputed")


def test_a_gamma_of_zero_is_a_constant_kernel():
    X, y, new = data(2)
    assert np.ptp(wolfe.SVC(gamma=0).fit(X, y).decision_function(new)) < 1e-9


def test_probabilities_are_seeded_and_follow_the_classes():
    X, y = make_blobs(90, centers=3, random_state=1)
    y = np.array(["c", "a", "b"])[y]
    first, again, other = (
        wolfe.SVC(probability=True, random_state=seed).fit(X, y) for seed in (0, 0, 1)
    )
    probabilities = first.predict_proba(X)
    assert_allclose(probabilities.sum(axis=1), 1)
    assert_array_equal(first.classes_[probabilities.argmax(axis=1)], y)
    assert_allclose(first.predict_log_proba(X), np.log(probabilities))
    assert_array_equal(again.predict_proba(X), probabilities)
    assert not np.array_equal(other.predict_proba(X), probabilities)
