"""Every form of input gives the same model, is left as it was, and is not copied without need."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
import wolfe
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.exceptions import NotFittedError

X = np.random.default_rng(0).integers(-3, 4, (60, 4)).astype(float)
Y = (X[:, 0] * X[:, 1] > 0).astype(int)


def misaligned(rows):
    return np.frombuffer(b"\0" + rows.tobytes(), offset=1).reshape(rows.shape)


def with_long_indices(rows):
    matrix = sparse.csr_array(rows)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int64), matrix.indptr.astype(np.int64)
    return matrix


def unsorted_with_duplicates(rows):
    count, width = rows.shape
    halves = np.tile(rows[:, ::-1] / 2, 2).ravel()
    columns = np.tile(np.arange(width)[::-1], 2 * count)
    return sparse.csr_array((halves, columns, np.arange(count + 1) * 2 * width))


FORMS = {
    "list": np.ndarray.tolist,
    "int": lambda rows: rows.astype(int),
    "float32": lambda rows: rows.astype(np.float32),
    "big-endian": lambda rows: rows.astype(">f8"),
    "fortran": np.asfortranarray,
    "strided": lambda rows: np.repeat(rows, 2, axis=1)[:, ::2],
    "backwards": lambda rows: rows[::-1, ::-1].copy()[::-1, ::-1],
    "misaligned": misaligned,
    "frame": pd.DataFrame,
    "csr": sparse.csr_matrix,
    "csr32": lambda rows: sparse.csr_array(rows, dtype=np.float32),
    "csc": sparse.csc_array,
    "long indices": with_long_indices,
    "unsorted": unsorted_with_duplicates,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_forms(form):
    plain = wolfe.SVC(tol=1e-9).fit(X, Y)
    expected = plain.decision_function(X)
    assert_allclose(plain.decision_function(form(X)), expected, atol=1e-9)
    assert_allclose(wolfe.SVC(tol=1e-9).fit(form(X), Y).decision_function(X), expected, atol=1e-7)


def test_unsorted_input_is_left_alone():
    rows = unsorted_with_duplicates(X)
    wolfe.SVC().fit(rows, Y).predict(rows)
    assert_array_equal(rows.indices, unsorted_with_duplicates(X).indices)


@pytest.mark.parametrize("name", ["float32", "fortran", "strided", "frame", "csr", "csr32"])
def test_rows_are_borrowed(name):
    labels = np.arange(8000) % 2
    dense = np.random.default_rng(0).random((8000, 200)) + labels[:, None]
    rows = FORMS[name](dense)
    tracemalloc.start()
    wolfe.SVC().fit(rows, labels).predict(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < dense.nbytes / 4


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_batches_join_up(form, monkeypatch):
    model = wolfe.SVC().fit(X, Y)
    whole = model.decision_function(X)
    monkeypatch.setattr(wolfe._model, "_BATCH_WORK", 1)
    monkeypatch.setattr(wolfe._model, "_LEAST_BATCH_ROWS", 7)
    assert_allclose(model.decision_function(form(X)), whole, atol=1e-9)


@pytest.mark.parametrize(
    "classes", [["no", "yes"], [False, True], [-1.0, 1.0], [2**60, 2**60 + 1], np.uint8([3, 200])]
)
def test_labels_keep_their_type(classes):
    labels = np.asarray(classes)[Y]
    model = wolfe.SVC(C=1000).fit(X, pd.Series(labels))
    assert_array_equal(model.predict(X), labels)
    assert model.predict(X).dtype == model.classes_.dtype
    assert model.certify(X, labels).passes


def test_a_class_without_weight_is_dropped():
    labels = np.array(["b", "c", "a"])[np.r_[Y[:50], [2] * 10]]
    model = wolfe.SVC(C=1000).fit(X, labels, labels != "a")
    assert list(model.classes_) == ["b", "c"]
    assert_array_equal(model.predict(X[:50]), labels[:50])


def test_feature_names():
    frame = pd.DataFrame(X, columns=list("abcd"))
    model = wolfe.SVC().fit(frame, Y)
    with pytest.raises(ValueError, match="feature names"):
        model.predict(frame[list("dcba")])
    with pytest.warns(UserWarning, match="feature names"):
        model.predict(X)
    assert not hasattr(model.fit(X, Y), "feature_names_in_")


def test_a_very_wide_model_stays_sparse():
    rows = sparse.csr_array(([1.0, 1.0], [0, 2_000_000_000], [0, 1, 2]))
    model = wolfe.SVC(kernel="linear", C=10).fit(rows, [0, 1])
    assert_array_equal(model.coef_.indices, [0, 2_000_000_000])
    assert_allclose(model.coef_.data, [-1, 1], atol=1e-3)


@pytest.mark.parametrize(
    ("labels", "weights", "words"),
    [
        (Y[1:], None, "60 rows, and y"),
        (Y, np.ones(3), "60 rows, and sample_weight"),
        (Y, -np.ones(60), "weight"),
        (Y * 0 + 5, None, "only one class, 5"),
        (X[:, 0] / 7, None, "continuous"),
    ],
)
def test_a_failed_fit_says_why_and_leaves_no_model(labels, weights, words):
    model = wolfe.SVC().fit(X, Y)
    with pytest.raises(ValueError, match=words):
        model.fit(X, labels, weights)
    with pytest.raises(NotFittedError):
        model.predict(X)
