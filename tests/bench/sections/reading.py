"""Reading large files, as LIBSVM text and as CSV, against the reader of svm-train."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from protocol import LIBSVM, MB, WOLFE, Record
from runner import Runner
from tables import figure, table, times
from trials import read_file, read_with_svm_train

FEATURES, DISTINCT_ROWS = 20, 10_000


@dataclass(frozen=True)
class Size:
    name: str
    megabytes: int


def list_cases() -> list[Size]:
    return [Size("100-mb", 100), Size("1-gb", 1024)]


def write_files(size: Size, text: Path, csv: Path) -> None:
    """The same rows in both, until the CSV has its size."""
    rows = np.random.default_rng(0).normal(size=(DISTINCT_ROWS, FEATURES))
    pairs = "".join(
        f"{int(row[0] > 0)} {' '.join(f'{k}:{x:.6f}' for k, x in enumerate(row, 1))}\n"
        for row in rows
    )
    cells = "".join(
        f"{','.join(f'{x:.6f}' for x in row)},{'yes' if row[0] > 0 else 'no'}\n" for row in rows
    )
    header = "".join(f"x{k}," for k in range(FEATURES)) + "y\n"
    for path, start, block in (text, "", pairs), (csv, header, cells):
        with path.open("w", encoding="ascii") as file:
            file.write(start)
            file.writelines([block] * int(size.megabytes * MB / len(cells) + 1))


def measure(size: Size, runner: Runner) -> list[Record]:
    paths = {"LIBSVM text": runner.new_path(), "CSV": runner.new_path()}
    write_files(size, *paths.values())
    libsvm = None
    if LIBSVM in runner.peers:
        libsvm = runner.run(partial(read_with_svm_train, paths["LIBSVM text"]), LIBSVM)
    records: list[Record] = []
    for form, path in paths.items():
        seconds, peak_mb = runner.run(partial(read_file, path), WOLFE)
        measured = {"seconds": seconds, "peak_mb": peak_mb, "libsvm": libsvm}
        records.append({"name": form, "file_mb": path.stat().st_size / MB, **measured})
        path.unlink()
    return records


def to_markdown(records: Sequence[Record]) -> str:
    return table(
        [
            {
                "form": record["name"],
                "file, MB": figure(record["file_mb"]),
                "peak, MB": figure(record["peak_mb"]),
                "LIBSVM": figure(record["libsvm"]),
                "Wolfe": figure(record["seconds"]),
                "ratio": times(record["libsvm"] and record["libsvm"] / record["seconds"]),
            }
            for record in records
        ]
    )
