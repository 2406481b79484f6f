"""The linear kernel against LIBLINEAR, both on sparse rows."""

from collections.abc import Sequence
from functools import partial

from comparison import compare, comparison_table, gap_cell
from liblinear import fit_near_optimum
from protocol import LIBLINEAR, Case, Data, Record
from runner import Runner
from tables import cell

COSTS = {
    "a9a": (1,),
    "w8a": (1,),
    "ijcnn1": (1, 100),
    "cod-rna": (1, 100),
    "news20:parity": (1,),
    "usps:parity": (1,),
}


def list_cases() -> list[Case]:
    return [
        Case(
            f"{data.partition(':')[0]}-c{cost}", Data(data, compressed=True), cost, kernel="linear"
        )
        for data, costs in COSTS.items()
        for cost in costs
    ]


def measure(case: Case, runner: Runner) -> list[Record]:
    wolfe = runner.fit_wolfe(case, predicts=False)
    seconds = wolfe.measurement.seconds["train"]
    if LIBLINEAR not in runner.peers:
        return [compare(case.name, seconds, {}) | wolfe.check]
    fit = runner.run(partial(fit_near_optimum, case), LIBLINEAR, case.data)
    peer = {LIBLINEAR: fit.seconds}
    record = compare(case.name, seconds, peer, stopped={} if fit.confirmed else peer)
    return [record | wolfe.check | {"tolerance": fit.tolerance}]


def details(record: Record) -> dict[str, str]:
    return {"LIBLINEAR's tolerance": cell(record.get("tolerance"), "{:.1g}")} | gap_cell(record)


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, details)
