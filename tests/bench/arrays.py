"""Labelled rows in memory, and their passage between processes. It imports only NumPy."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Rows:
    """Dense rows if `indices` is None, and otherwise compressed sparse rows."""

    columns: int
    labels: Array
    values: Array
    indices: Array | None = None
    offsets: Array | None = None

    @property
    def size_in_bytes(self) -> int:
        parts = (self.labels, self.values, self.indices, self.offsets)
        return sum(part.nbytes for part in parts if part is not None)

    def save(self, path: Path, precision: DTypeLike) -> None:
        fields = vars(self) | {"values": self.values.astype(precision, copy=False)}
        present: dict[str, Any] = {name: part for name, part in fields.items() if part is not None}
        np.savez(path, **present)

    @staticmethod
    def load(path: Path) -> "Rows":
        with np.load(path) as saved:
            fields = dict(saved)
        return Rows(int(fields.pop("columns")), **fields)
