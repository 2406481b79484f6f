"""RBF training on two threads against one, where one takes over a second."""

from collections.abc import Sequence
from dataclasses import replace

from cases import rbf_cases
from comparison import ONE_THREAD, compare, comparison_table, gap_cell
from protocol import Case, Record
from runner import Runner

LONG_SECONDS = 1

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    if runner.resources.threads < 2:
        return []
    two = runner.fit_wolfe(case, predicts=True, resources=replace(runner.resources, threads=2))
    seconds = two.measurement.seconds["train"]
    if 2 * seconds <= LONG_SECONDS:
        return []
    one = runner.fit_wolfe(case, predicts=False, resources=replace(runner.resources, threads=1))
    alone = one.measurement.seconds["train"]
    check = one.check if two.check["certified"] else two.check
    return [compare(case.name, seconds, {ONE_THREAD: alone}) | check] * (alone > LONG_SECONDS)


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, gap_cell)
