"""What the installed Python package adds to the bare calls of its library, on the RBF cases.

Usage: python_layer.py [CASE...]
"""

import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import wolfe

from binding import Wolfe
from cases import rbf_cases
from datasets import read_parts
from protocol import CACHE_MB, Case, Resources
from storage import to_matrix
from timing import REPEAT_SECONDS, seconds_of

LEAST_PAIRS, MOST_PAIRS = 3, 200


def compare(bare: Callable[[], object], layered: Callable[[], object]) -> str:
    """The two take turns, so that a drift in the machine's speed reaches both."""
    pairs: list[tuple[float, float]] = []
    while len(pairs) < LEAST_PAIRS or (
        len(pairs) < MOST_PAIRS and sum(map(sum, pairs)) < REPEAT_SECONDS
    ):
        pairs.append((seconds_of(bare), seconds_of(layered)))
    seconds = statistics.median(first for first, _ in pairs)
    ratio = statistics.median(second / first for first, second in pairs)
    return f"{seconds * 1e3:.1f} | {ratio - 1:+.1%}"


def measure(case: Case) -> str:
    train, test = (read_parts(case.data)[part] for part in ("train", "test"))
    X, new = to_matrix(train), to_matrix(test)
    bare = Wolfe(Resources(0, 0, Path(wolfe.__file__).with_name("libwolfe.so")))
    kind = wolfe.SVR if case.is_regression else wolfe.SVC
    model = kind(C=case.cost, gamma=case.gamma, cache_size=CACHE_MB)
    fit = compare(lambda: bare.fit(train, case), lambda: model.fit(X, train.labels))
    predict = compare(lambda: bare.predict(test), lambda: model.predict(new))
    return f"| {case.name} | {fit} | {predict} |"


if __name__ == "__main__":
    print("| Case | Training, ms | Added | Prediction, ms | Added |\n|---|--:|--:|--:|--:|")
    for case in rbf_cases():
        if case.name in sys.argv[1:] or len(sys.argv) == 1:
            print(measure(case), flush=True)
