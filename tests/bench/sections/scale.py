"""Time and memory at n and 10 n rows, and with a million features, on generated problems."""

from collections.abc import Sequence
from dataclasses import asdict

from comparison import gap_cell
from datasets import read_parts
from protocol import DEFAULT_CACHE_MB, Case, Data, Record
from runner import Runner
from sections.floor import floor_cells
from tables import figure, table

SIZES = {"100k": 100_000, "1m": 1_000_000}


def list_cases() -> list[Case]:
    problems = {
        "rbf": ("checkerboard", "rbf", 1000),
        "linear": ("plane", "linear", 1),
        "wide": ("wide-plane", "linear", 1),
    }
    return [
        Case(f"{name}-{size}", Data(data, rows), cost, 50, kernel=kernel, cache_mb=DEFAULT_CACHE_MB)
        for name, (data, kernel, cost) in problems.items()
        for size, rows in SIZES.items()
    ]


def measure(case: Case, runner: Runner) -> list[Record]:
    wolfe = runner.fit_wolfe(case, predicts=case.kernel == "rbf")
    train = read_parts(case.data)["train"]
    shape = {"rows": len(train.labels), "columns": train.columns, "non_zeros": train.values.size}
    record = {"name": case.name, "kernel": case.kernel} | shape
    return [record | asdict(wolfe.measurement) | wolfe.check]


def row(record: Record) -> dict[str, str]:
    seconds = record["seconds"]["train"]
    per_value = {"ns a non-zero": figure(seconds / record["non_zeros"] * 1e9)}
    return {
        "case": record["name"],
        "rows": f"{record['rows']:,}",
        "features": f"{record['columns']:,}",
        "support vectors": f"{record['support_vectors']:,}",
        "seconds": figure(seconds),
        "data MB": f"{record['data_mb']:.0f}",
        "peak MB": f"{record['peak_mb']:.0f}",
        **(floor_cells(record) if record["kernel"] == "rbf" else per_value),
        **gap_cell(record),
    }


def to_markdown(records: Sequence[Record]) -> str:
    groups = ([row(r) for r in records if r["kernel"] == kernel] for kernel in ("rbf", "linear"))
    return "\n\n".join(table(rows) for rows in groups if rows)
