"""A model judged by the KKT conditions."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ._library import Array, Handle, library
from ._model import Model

Verdict = Literal["other data", "not optimal", "KKT point", "optimal"]

_VERDICTS: dict[int, Verdict] = {-1: "other data", 0: "not optimal", 1: "KKT point", 2: "optimal"}
_FIGURE_COUNT = 11


@dataclass(frozen=True, eq=False)
class Certificate:
    """The verdict on all machines, and svm.h's wolfe_figure values, in order, for each machine."""

    verdict: Verdict
    reason: str
    stationarity: Array
    primal_feasibility: Array
    dual_feasibility: Array
    complementary_slackness: Array
    kkt_gap: Array
    primal_objective: Array
    dual_objective: Array
    duality_gap: Array
    rounding: Array
    alpha_bound: Array
    tube_epsilon: Array

    @property
    def passes(self) -> bool:
        return self.verdict in ("KKT point", "optimal")


def certify(model: Model, problem: Handle) -> Certificate:
    issued, machines = Handle("certificate"), range(model.machine_count)
    library.wolfe_certify(model, problem, None, issued.place)
    figures = (
        np.array([library.wolfe_certificate_figure(issued, m, figure) for m in machines])
        for figure in range(_FIGURE_COUNT)
    )
    verdict = _VERDICTS[library.wolfe_certificate_verdict(issued)]
    return Certificate(verdict, library.wolfe_certificate_reason(issued).decode(), *figures)
