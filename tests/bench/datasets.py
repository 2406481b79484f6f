"""The rows of each data set: read, derived from one that is read, or generated."""

import gzip
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.datasets import load_svmlight_files
from sklearn.preprocessing import MinMaxScaler

from arrays import Array, Rows
from generated import GENERATORS
from places import SHARED
from protocol import Data
from storage import from_matrix, to_matrix

FASHION_FOLDER = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist
WIDEST_DENSE = 1000  # up to this many columns, the peers are faster on dense rows
WARM_UP_ROWS = 500
SAMPLED_TEST_ROWS = 2000

Split = tuple[Rows, Rows]  # training and test rows


def select(rows: Rows, chosen: slice | Array) -> Rows:
    return from_matrix(to_matrix(rows)[chosen], rows.labels[chosen])


def sample(rows: Rows, count: int) -> Rows:
    return select(rows, np.sort(np.random.default_rng(0).permutation(len(rows.labels))[:count]))


def read_idx(name: str) -> Array:
    """An IDX file of bytes: a magic number ending in the rank, the sizes, then the values."""
    content = gzip.decompress((FASHION_FOLDER / name).read_bytes())
    rank = content[3]
    count = int.from_bytes(content[4:8], "big")
    return np.frombuffer(content, np.uint8, offset=4 + 4 * rank).reshape(count, -1)


def read_fashion(part: str) -> Rows:
    pixels = read_idx(f"{part}-images-idx3-ubyte.gz")
    return from_matrix(pixels / 255, read_idx(f"{part}-labels-idx1-ubyte.gz").ravel())


def text_paths(name: str) -> tuple[Path, Path]:
    """A set with no test part is tested on its training rows."""
    train, test = SHARED / "data" / f"{name}.gz", SHARED / "data" / f"{name}.t.gz"
    return train, test if test.exists() else train


def read_text(name: str) -> Split:
    train, train_labels, test, test_labels = load_svmlight_files(text_paths(name), zero_based=False)
    if train.shape[1] <= WIDEST_DENSE:
        train, test = train.toarray(), test.toarray()
    return from_matrix(train, train_labels), from_matrix(test, test_labels)


def scaled(rows: Rows, train: Rows) -> Rows:
    return replace(rows, values=MinMaxScaler((-1, 1)).fit(train.values).transform(rows.values))


def parity(rows: Rows, train: Rows) -> Rows:
    return replace(rows, labels=rows.labels % 2)


def first_column(rows: Rows, train: Rows) -> Rows:
    """A regression problem: the first feature, standardised, from the others."""
    known = train.values[:, 0]
    return from_matrix(rows.values[:, 1:], (rows.values[:, 0] - known.mean()) / known.std())


def rounded(rows: Rows, train: Rows) -> Rows:
    """To the six decimals that a text file would have."""
    return replace(rows, values=rows.values.round(6))


def as_bytes(rows: Rows, train: Rows) -> Rows:
    """Pixels as they are published, from 0 to 255."""
    return replace(rows, values=(255 * rows.values).round())


# "usps:parity" names a set and what is done to it.
DERIVATIONS: dict[str, Callable[[Rows, Rows], Rows]] = {
    "scaled": scaled,
    "parity": parity,
    "first-column": first_column,
    "rounded": rounded,
    "bytes": as_bytes,
}


def read_split(data: Data) -> Split:
    name, _, derivation = data.name.partition(":")
    if name in GENERATORS:
        assert data.rows is not None
        rows = from_matrix(*GENERATORS[name](data.rows + data.rows // 5))
        return select(rows, slice(data.rows)), select(rows, slice(data.rows, None))
    if name == "fashion":
        train, test = read_fashion("train"), read_fashion("t10k")
    else:
        train, test = read_text(name)
    if derivation:
        train, test = (DERIVATIONS[derivation](rows, train) for rows in (train, test))
    if data.rows is not None:
        train, test = sample(train, data.rows), sample(test, SAMPLED_TEST_ROWS)
    return train, test


@lru_cache(maxsize=1)
def read_parts(data: Data) -> dict[str, Rows]:
    """The warm-up rows are enough to load libraries and start threads."""
    train, test = read_split(data)
    if data.compressed:
        train, test = (from_matrix(csr_matrix(to_matrix(r)), r.labels) for r in (train, test))
    warm_up = select(train, slice(None, None, max(1, len(train.labels) // WARM_UP_ROWS)))
    return {"train": train, "test": test, "warm_up": warm_up}
