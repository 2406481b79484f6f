"""Predicted labels against the fastest peer, each from its own model."""

from collections.abc import Sequence

from cases import rbf_cases
from comparison import compare, comparison_table
from protocol import KERNEL_PEERS, Case, Record
from runner import Runner


def list_cases() -> list[Case]:
    return [case for case in rbf_cases() if not case.is_regression]


def measure(case: Case, runner: Runner) -> list[Record]:
    peers = runner.fit_peers(case, predicts=True, able=KERNEL_PEERS).seconds("labels")
    wolfe = runner.fit_wolfe(case, predicts=True).measurement
    return [compare(case.name, wolfe.seconds["labels"], peers)]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records)
