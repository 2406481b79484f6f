"""The benchmark's cases, and the data that each one reads."""

import csv
import gzip
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.datasets import load_svmlight_files
from sklearn.preprocessing import MinMaxScaler

from arrays import Rows
from protocol import Case
from storage import from_matrix, to_matrix

FASHION_FOLDER = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist
WIDEST_DENSE = 1000  # up to this many columns, the peers are faster on dense rows
WARM_UP_ROWS = 500
UNSCALED = ("svmguide1",)  # as published; the benchmark scales it to [-1, 1]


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


def thin_sample(rows: Rows) -> Rows:
    """Enough to load libraries and start threads."""
    sample = slice(None, None, max(1, len(rows.labels) // WARM_UP_ROWS))
    return from_matrix(to_matrix(rows)[sample], rows.labels[sample])


def to_unit_range(train: Rows, test: Rows) -> tuple[Rows, Rows]:
    scaler = MinMaxScaler((-1, 1)).fit(train.values)
    train, test = (replace(rows, values=scaler.transform(rows.values)) for rows in (train, test))
    return train, test


def read_parts(shared: Path, name: str) -> dict[str, Rows]:
    if name == "fashion":
        train, test = read_fashion("train"), read_fashion("t10k")
    else:
        train, test = read_text(shared / "data", name)
    if name in UNSCALED:
        train, test = to_unit_range(train, test)
    return {"train": train, "test": test, "warm_up": thin_sample(train)}
