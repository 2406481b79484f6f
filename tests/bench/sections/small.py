"""2,000 to 6,000 rows: Wolfe's first fit in a fresh process, against the fastest peer warm."""

from collections.abc import Sequence
from functools import partial
from statistics import median

from cases import SVMGUIDE1, sampled_cases
from comparison import compare, comparison_table, gap_cell
from protocol import KERNEL_PEERS, WOLFE, Case, Record
from runner import Runner
from trials import first_fit


def list_cases() -> list[Case]:
    sizes = {
        "a9a": 6000,
        "w8a": 5000,
        "ijcnn1": 4000,
        "cod-rna": 2000,
        "covtype10k": 3000,
        "letter": 5000,
        "usps": 2000,
        "housing": 4000,
    }
    return [*sampled_cases(*sizes.items()), SVMGUIDE1]


def measure(case: Case, runner: Runner) -> list[Record]:
    peers = runner.fit_peers(case, predicts=False, able=KERNEL_PEERS)
    trial, model = partial(first_fit, case), runner.new_path()
    processes = range(runner.resources.repeats)
    seconds = median(runner.run(trial, WOLFE, case.data, model=model) for _ in processes)
    record = compare(case.name, seconds, peers.seconds("train"), peers.stopped)
    return [record | runner.check(model, case)]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, gap_cell, unit=1e-3)
