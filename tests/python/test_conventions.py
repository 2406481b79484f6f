"""scikit-learn's own checks of an estimator, and its parameters and defaults."""

import pytest
import wolfe
from sklearn import svm
from sklearn.utils.estimator_checks import parametrize_with_checks

NAMES = ["SVC", "NuSVC", "SVR", "NuSVR", "OneClassSVM"]


def expected_failures(estimator):
    """Each is also one that scikit-learn expects of its estimator of the same name."""
    reason = 'gamma="scale" ignores the weights, and two solutions agree only to about tol'
    failures = {
        f"check_sample_weight_equivalence_on_{form}_data": reason for form in ("dense", "sparse")
    }
    if isinstance(estimator, wolfe.NuSVC):
        failures["check_class_weight_classifiers"] = "its weights make the default nu infeasible"
    return failures


@parametrize_with_checks(
    [getattr(wolfe, name)() for name in NAMES]
    + [wolfe.SVC(kernel="precomputed"), wolfe.SVR(kernel="precomputed")],
    expected_failed_checks=expected_failures,
)
def test_check_estimator(estimator, check):
    check(estimator)


@pytest.mark.parametrize("name", NAMES)
def test_parameters_and_defaults(name):
    theirs = getattr(svm, name)().get_params()
    if "probability" in theirs:
        theirs["probability"] = False
    assert getattr(wolfe, name)().get_params() == theirs


def test_takes_scikit_learns_parameters():
    model = wolfe.SVC(**svm.SVC(C=3).get_params()).fit([[0], [1]], [0, 1])
    assert model.C == 3
    assert not hasattr(model, "predict_proba")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("C", 0),
        ("C", None),
        ("kernel", "callback"),
        ("degree", 2.5),
        ("gamma", "spread"),
        ("gamma", -1),
        ("coef0", float("nan")),
        ("tol", 0),
        ("shrinking", "no"),
        ("cache_size", -1),
        ("max_iter", -2),
        ("probability", "yes"),
        ("class_weight", "even"),
        ("decision_function_shape", "ova"),
        ("break_ties", 2),
    ],
)
def test_a_bad_parameter_is_named(name, value):
    with pytest.raises(ValueError, match=f"'{name}'"):
        wolfe.SVC(**{name: value}).fit([[0], [1]], [0, 1])
