"""One row at a time from C, against LIBSVM's svm_predict on the same model."""

from collections.abc import Sequence

from cases import rbf_cases
from comparison import compare, comparison_table
from datasets import read_parts, sample
from drivers import run_driver
from protocol import LIBSVM, Case, Record
from runner import Runner

ROWS = 500
KERNEL_TERMS = 2e8  # support vectors x values a row x rows, which bounds LIBSVM's time for a pass

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    wolfe, exported = runner.fit_wolfe(case, predicts=True), runner.new_path()
    runner.library.export_for_libsvm(wolfe.model, exported)
    test = read_parts(case.data)["test"]
    terms = wolfe.measurement.support_vectors * test.values.size / len(test.labels)
    rows = sample(test, min(ROWS, int(KERNEL_TERMS / terms) + 1))
    found = run_driver(runner, "one_row", rows, wolfe.model, exported)
    exported.unlink()
    peer = {LIBSVM: found.pop(LIBSVM)}
    return [compare(case.name, found.pop("wolfe"), peer) | found]


def details(record: Record) -> dict[str, str]:
    return {
        "allocations": str(record["allocations"]),
        "threads started": str(record["threads_started"]),
    }


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, details, unit=1e-6)
