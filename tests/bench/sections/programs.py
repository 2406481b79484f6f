"""The whole `wolfe train` and `wolfe predict` processes, against svm-train and svm-predict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cases import rbf_cases
from comparison import compare, comparison_table, gap_cell
from protocol import CACHE_MB, EPSILON, LIBSVM, TOLERANCE, WOLFE, Case, Data, Record
from runner import LEAST_LIMIT, Runner
from texts import plain_text
from trials import whole_process

PATIENCE = 3  # a program of LIBSVM's is stopped at this multiple of Wolfe's time
FASHION = Data("fashion:rounded")
# The smallest files, as published, and their features; svm-train's default gamma is 1 / features.
SMALLEST = {"heart_scale": 13, "svmguide1": 4, "svmguide2": 20, "svmguide3": 21, "svmguide4": 10}


def list_cases() -> list[Case]:
    cases = [replace(c, data=FASHION) if c.data.name == "fashion" else c for c in rbf_cases()]
    return [Case(name, Data(name), gamma=1 / width) for name, width in SMALLEST.items()] + cases


def race(name: str, ours: Sequence[object], theirs: Sequence[object], runner: Runner) -> Record:
    wolfe = runner.run(partial(whole_process, list(map(str, ours))), WOLFE)
    assert wolfe is not None
    if LIBSVM not in runner.peers:
        return compare(name, wolfe, {})
    limit = max(LEAST_LIMIT, PATIENCE * wolfe)
    libsvm = runner.run(partial(whole_process, list(map(str, theirs))), LIBSVM, limit=limit)
    if libsvm is None:
        return compare(name, wolfe, {}, stopped={LIBSVM: limit})
    return compare(name, wolfe, {LIBSVM: libsvm})


def measure(case: Case, runner: Runner) -> list[Record]:
    wolfe = runner.resources.library.parents[1] / "bin" / "wolfe"
    train, test = plain_text(case.data, "train"), plain_text(case.data, "test")
    ours, theirs, output = runner.new_path(), runner.new_path(), runner.new_path()
    flags = ["-q", "-s", 3 if case.is_regression else 0, "-c", case.cost, "-g", case.gamma]
    flags += ["-p", EPSILON, "-e", TOLERANCE, "-m", CACHE_MB]
    training = race(
        f"train:{case.name}",
        [wolfe, "train", *flags, train, ours],
        ["svm-train", *flags, train, theirs],
        runner,
    )
    if training["stopped"]:
        runner.library.export_for_libsvm(ours, theirs)
    prediction = race(
        f"predict:{case.name}",
        [wolfe, "predict", test, ours, output],
        ["svm-predict", test, theirs, output],
        runner,
    )
    return [training | runner.check(ours, case), prediction]


def to_markdown(records: Sequence[Record]) -> str:
    training, prediction = records[0::2], records[1::2]
    return f"{comparison_table(training, gap_cell)}\n\n{comparison_table(prediction)}"
