"""One-vs-one decision values and regression values, against the fastest peer in double."""

from collections.abc import Sequence

from cases import rbf_cases
from comparison import compare, comparison_table
from protocol import KERNEL_PEERS, ONEDAL_FLOAT, Case, Record
from runner import Runner

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    peers = runner.fit_peers(case, predicts=True, able=KERNEL_PEERS).seconds("values")
    peers.pop(ONEDAL_FLOAT, None)
    wolfe = runner.fit_wolfe(case, predicts=True).measurement
    return [compare(case.name, wolfe.seconds["values"], peers)]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records)
