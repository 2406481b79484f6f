"""RBF training with Wolfe held to AVX2, against the fastest peer unrestricted."""

from collections.abc import Sequence
from dataclasses import replace

from cases import rbf_cases
from comparison import comparison_table, gap_cell
from protocol import Case, Record
from runner import Runner
from sections import train

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    best = runner.library.call("instruction_set")
    if best == "baseline":
        return []
    narrowed = replace(runner.resources, instruction_set="avx2") if best != "avx2" else None
    return [record | {"rerun": best != "avx2"} for record in train.measure(case, runner, narrowed)]


def to_markdown(records: Sequence[Record]) -> str:
    if records[0]["rerun"]:
        return comparison_table(records, gap_cell)
    return "AVX2 is this processor's best, so the path and the figures are those of RBF training."
