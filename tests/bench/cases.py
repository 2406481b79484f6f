"""The benchmark's cases, and the data that each one reads."""

import csv
import gzip
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.datasets import load_svmlight_files

from arrays import Rows
from storage import from_matrix, to_matrix

FASHION_FOLDER = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist
WIDEST_DENSE = 1000  # up to this many columns, the peers are faster on dense rows
WARM_UP_ROWS = 500


@dataclass(frozen=True)
class Case:
    name: str
    data: str
    task: str
    cost: float
    gamma: float


def read_cases(shared: Path) -> list[Case]:
    with (shared / "bench" / "cases.tsv").open(encoding="utf-8") as file:
        return [
            Case(row["case"], row["data"], row["task"], float(row["C"]), float(row["gamma"]))
            for row in csv.DictReader(file, delimiter="\t")
        ]


def read_idx(name: str) -> np.ndarray:
    """An IDX file of bytes: a magic number ending in the rank, the sizes, then the values."""
    content = gzip.decompress((FASHION_FOLDER / name).read_bytes())
    rank = content[3]
    count = int.from_bytes(content[4:8], "big")
    return np.frombuffer(content, np.uint8, offset=4 + 4 * rank).reshape(count, -1)


def read_fashion(part: str) -> Rows:
    pixels = read_idx(f"{part}-images-idx3-ubyte.gz")
    return from_matrix(pixels / 255, read_idx(f"{part}-labels-idx1-ubyte.gz").ravel())


def read_text(folder: Path, name: str) -> tuple[Rows, Rows]:
    paths = [folder / f"{name}.gz", folder / f"{name}.t.gz"]
    train, train_labels, test, test_labels = load_svmlight_files(paths, zero_based=False)
    if train.shape[1] <= WIDEST_DENSE:
        train, test = train.toarray(), test.toarray()
    return from_matrix(train, train_labels), from_matrix(test, test_labels)


def read_parts(shared: Path, case: Case) -> dict[str, Rows]:
    """The training rows, the test rows, and a thin sample to load libraries and start threads."""
    if case.data == "fashion":
        train, test = read_fashion("train"), read_fashion("t10k")
    else:
        train, test = read_text(shared / "data", case.data)
    sample = slice(None, None, max(1, len(train.labels) // WARM_UP_ROWS))
    warm_up = from_matrix(to_matrix(train)[sample], train.labels[sample])
    return {"train": train, "test": test, "warm_up": warm_up}
