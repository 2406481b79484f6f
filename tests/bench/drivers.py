"""Builds and runs the C programs of native/, which call Wolfe and LIBSVM with no Python between."""

import json
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import issparse

from arrays import Rows
from places import CHECKOUT
from protocol import WOLFE, Record
from runner import Runner
from storage import to_matrix
from trials import self_timed

SOURCES = Path(__file__).parent / "native"


def build(runner: Runner, name: str) -> Path:
    program, library = runner.scratch / name, runner.resources.library
    if not program.exists():
        sources = [SOURCES / f"{name}.c", SOURCES / "driver.c"]
        links = [str(library), f"-Wl,-rpath,{library.parent}", "-lsvm", "-lm"]
        command = ["cc", "-O2", f"-I{CHECKOUT / 'include'}", *map(str, sources), *links]
        subprocess.run([*command, "-o", str(program)], check=True)
    return program


def run_driver(runner: Runner, name: str, rows: Rows, *arguments: object) -> Record:
    """See native/driver.h for the first arguments."""
    matrix, path = to_matrix(rows), runner.new_path()
    is_sparse = issparse(matrix)
    np.append(rows.labels, matrix.toarray() if is_sparse else matrix).tofile(path)
    command = [build(runner, name), path, *matrix.shape, int(is_sparse), *arguments]
    found: Record = json.loads(runner.run(partial(self_timed, list(map(str, command))), WOLFE))
    path.unlink()
    return found
