"""Conversion between the benchmark's rows and the matrices of NumPy and SciPy."""

from typing import Any

import numpy as np
from scipy.sparse import csr_matrix, issparse

from arrays import Array, Rows

Matrix = Any  # a two-dimensional array or a csr_matrix


def to_matrix(rows: Rows) -> Matrix:
    if rows.indices is None:
        return rows.values
    shape = (len(rows.labels), rows.columns)
    return csr_matrix((rows.values, rows.indices, rows.offsets), shape=shape)


def from_matrix(matrix: Matrix, labels: Array) -> Rows:
    columns, labels = matrix.shape[1], np.ascontiguousarray(labels, np.float64)
    if not issparse(matrix):
        return Rows(columns, labels, np.ascontiguousarray(matrix))
    indices, offsets = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return Rows(columns, labels, matrix.data, indices, offsets)
