"""RBF training against the fastest peer."""

from collections.abc import Sequence

from cases import rbf_cases
from comparison import compare, comparison_table
from protocol import KERNEL_PEERS, Case, Record, Resources
from runner import Runner

list_cases = rbf_cases


def measure(case: Case, runner: Runner, resources: Resources | None = None) -> list[Record]:
    peers = runner.fit_peers(case, predicts=True, able=KERNEL_PEERS)
    wolfe = runner.fit_wolfe(case, predicts=True, resources=resources)
    seconds = wolfe.measurement.seconds["train"]
    return [compare(case.name, seconds, peers.seconds("train"), peers.stopped) | wolfe.check]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records)
