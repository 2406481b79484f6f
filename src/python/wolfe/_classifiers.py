"""The classifiers, with scikit-learn's labels, signs and layout of the support vectors."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils import assert_all_finite, check_random_state, compute_class_weight
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets

from ._data import Rows, target_of
from ._estimator import Estimator
from ._library import Array, library
from ._model import Model
from ._options import Options


def _are_whole_doubles(classes: Array) -> bool:
    return classes.dtype.kind in "iuf" and all(
        abs(label) <= 2**53 and label % 1 == 0 for label in classes.tolist()
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Classifier(ClassifierMixin, Estimator):  # type: ignore[misc]
    probability: bool = False
    class_weight: Literal["balanced"] | Mapping[Any, float] | None = None
    decision_function_shape: Literal["ovr", "ovo"] = "ovr"
    break_ties: bool = False
    random_state: int | np.random.RandomState | None = None

    def predict(self, X: Rows) -> Array:
        """The class with the most votes; of those that tie, the first, unless `break_ties`."""
        self._require_model()
        if self.break_ties and self.decision_function_shape == "ovo":
            raise ValueError("break_ties must be False if decision_function_shape is 'ovo'")
        if self.break_ties and len(self.classes_) > 2:
            return self.classes_.take(np.asarray(self.decision_function(X).argmax(axis=1)))
        labels = self._evaluate(library.wolfe_predict, X)
        if self._labels_are_classes:
            return labels.astype(self.classes_.dtype, copy=False)
        return np.take(self.classes_, self._class_labels.searchsorted(labels))

    def decision_function(self, X: Rows) -> Array:
        """For two classes, f(x), positive for the second. For more, a score for each class or, with
        the shape "ovo", a value for each pair, positive for the first of the two."""
        X = self._new_rows(X)
        model, classes = self._model, len(self.classes_)
        if classes > 2 and self.decision_function_shape == "ovr":
            return model.evaluate(library.wolfe_class_scores, X, classes)
        values = model.evaluate(library.wolfe_decision_values, X, model.machine_count)
        return values.ravel() if classes == 2 else np.negative(values, out=values)

    def _wants_probabilities(self) -> bool:
        """scikit-learn's default, which comes along with its get_params(), means False."""
        return str(self.probability) != "deprecated" and self._flag("probability")

    @available_if(_wants_probabilities)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Rows) -> Array:
        """The probability of each of `classes_`. It needs probability=True."""
        X = self._new_rows(X)
        if not self._is_calibrated:
            raise NotFittedError("predict_proba needs a model fitted with probability=True")
        return self._model.evaluate(library.wolfe_probabilities, X, len(self.classes_))

    @available_if(_wants_probabilities)  # type: ignore[untyped-decorator]
    def predict_log_proba(self, X: Rows) -> Array:
        """The logarithm of `predict_proba`."""
        return np.asarray(np.log(self.predict_proba(X)))

    def _options(self) -> Options:
        if self.decision_function_shape not in ("ovr", "ovo"):
            raise ValueError(
                "invalid parameter 'decision_function_shape': "
                f"{self.decision_function_shape!r} is not 'ovr' or 'ovo'"
            )
        self._flag("break_ties")
        options = super()._options()
        self._is_calibrated = self._wants_probabilities()
        if self._is_calibrated:
            options.set("probability", "on")
            options.set("seed", check_random_state(self.random_state).randint(2**31))
        return options

    def _learn_labels(self, y: ArrayLike | None, options: Options) -> Array:
        """Whole numbers are their own labels, so that the library's messages name them. Any other
        class has its position as its label."""
        y = target_of(y)
        classes = np.unique(y) if y.dtype.kind in "iuf" else None
        self._labels_are_classes = classes is not None and _are_whole_doubles(classes)
        if not self._labels_are_classes:
            assert_all_finite(y, input_name="y")
            check_classification_targets(y)
        classes = np.unique(y) if classes is None else classes
        labels = classes if self._labels_are_classes else np.arange(len(classes))
        self._given_classes, self._given_labels = classes, labels.astype(np.float64)

        self.class_weight_: Array = np.ones(len(classes))
        if self.class_weight is not None:
            self.class_weight_ = compute_class_weight(self.class_weight, classes=classes, y=y)
            for label, weight in zip(self._given_labels, self.class_weight_):
                library.wolfe_options_set_class_weight(options, label, weight)
        return y if self._labels_are_classes else classes.searchsorted(y)

    def _labels(self, y: ArrayLike | None) -> Array:
        y = target_of(y)
        unknown = y[~np.isin(y, self._given_classes)]
        if len(unknown) > 0:
            raise ValueError(f"y has the class {unknown[0]}, which training did not see")
        return np.take(self._given_labels, self._given_classes.searchsorted(y))

    def _describe(self, model: Model, X: Rows, labels: Array | None) -> None:
        assert labels is not None
        self._class_labels = model.classes()  # less any class that has no weight
        kept = self._given_labels.searchsorted(self._class_labels)
        self.classes_: Array = self._given_classes[kept]
        self.class_weight_ = self.class_weight_[kept]

        rows = model.support_rows()
        class_of = self._class_labels.searchsorted(labels[rows]).astype(np.int16)
        self._support_order = class_of.argsort(kind="stable")
        self.n_support_ = np.bincount(class_of, minlength=len(kept)).astype(np.int32)
        self.n_iter_ = np.array([library.wolfe_model_iterations(model)])
        self._keep_support(rows[self._support_order], X)

    def _dual_coefficients(self) -> Array:
        """A support vector's column has its coefficient against each other class, in order."""
        classes, ends = len(self.classes_), self.n_support_.cumsum()
        spans = [slice(end - count, end) for count, end in zip(self.n_support_, ends)]
        layout = np.empty((classes - 1, len(self.support_)))
        for machine, (first, second) in enumerate(combinations(range(classes), 2)):
            values = self._model.coefficients(machine)
            layout[second - 1, spans[first]] = values[self._support_order[spans[first]]]
            layout[first, spans[second]] = values[self._support_order[spans[second]]]
        return layout if classes == 2 else 0 - layout  # with no -0


@dataclass(kw_only=True, eq=False, repr=False)
class SVC(Classifier):
    """C-support vector classification, with the parameters and attributes of sklearn.svm.SVC.

    C=inf asks for a hard margin, and `fit` raises NotSeparableError if there is none.
    """

    C: float = 1.0

    _formulation = "c-svc"


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVC(Classifier):
    """Nu-support vector classification, with the parameters and attributes of sklearn.svm.NuSVC."""

    nu: float = 0.5

    _formulation = "nu-svc"
