"""100 to 1,000 rows, fitted many times in one C process, against LIBSVM's svm_train."""

from collections.abc import Sequence

from cases import sampled_cases
from comparison import compare, comparison_table, gap_cell
from datasets import read_parts
from drivers import run_driver
from protocol import EPSILON, LIBSVM, TOLERANCE, WOLFE, Case, Record
from runner import Runner

NAMES = ("a9a", "svmguide1", "letter", "usps", "housing")
SIZES = (100, 300, 1000)


def list_cases() -> list[Case]:
    return sampled_cases(*((name, rows) for name in NAMES for rows in SIZES))


def measure(case: Case, runner: Runner) -> list[Record]:
    train, model = read_parts(case.data)["train"], runner.new_path()
    settings = (int(case.is_regression), case.cost, case.gamma, EPSILON, TOLERANCE, case.cache_mb)
    found = run_driver(runner, "many_fits", train, model, *settings)
    return [compare(case.name, found[WOLFE], {LIBSVM: found[LIBSVM]}) | runner.check(model, case)]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, gap_cell, unit=1e-3)
