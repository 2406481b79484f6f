"""The base of the tests that run LIBSVM's clients: synthetic data, and the choice of library."""

import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ["WOLFE_BUILD"])
DROP_IN = BUILD / "lib/wolfe-libsvm"
ON_LIBSVM = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
ON_WOLFE = {**ON_LIBSVM, "LD_LIBRARY_PATH": str(DROP_IN)}

# A data set, and svm-train's options. Every formulation and kernel is here. The Python
# bindings overrun their own buffer on a nu-SVC of more than two classes.
CASES = [
    ("two", "-t 0"),
    ("two", "-s 1 -n 0.4 -w1 5"),
    ("two", "-t 3 -g 0.02 -r -0.5 -c 4"),
    ("four", "-c 4 -w9 0.5 -w9 0.5 -w2 3 -w77 2"),
    ("four", "-t 1 -d 2 -r 1"),
    ("four", "-s 2 -n 0.3"),
    ("real", "-s 3 -p 0.2 -h 0"),
    ("real", "-s 4 -t 1 -r 1"),
    ("kernel", "-t 4"),
]


def write_data(folder: Path) -> None:
    """NAME and NAME.t for each set. Labels first appear out of order, and indices start at 0."""
    draw = random.Random(1)
    for suffix in ["", ".t"]:
        rows = [[draw.gauss(i % 4 == j, 0.6) for j in range(6)] for i in range(100)]
        rows = [[round(x, 3) * (abs(x) > 0.2) for x in row] for row in rows]
        if not suffix:
            training = rows
        pairs = [" ".join(f"{j}:{x}" for j, x in enumerate(row) if x) for row in rows]
        products = [[sum(a * b for a, b in zip(x, s)) for s in training] for x in rows]
        kernel = [
            " ".join(f"{j}:{x:.6f}" for j, x in enumerate([i + 1, *row]))
            for i, row in enumerate(products)
        ]
        four = [[9, 2, -4, 5][i % 4] for i in range(len(rows))]
        sets: dict[str, tuple[list[float], list[str]]] = {
            "two": ([1 if label < 5 else -1 for label in four], pairs),
            "four": ([*four], pairs),
            "real": ([3 * row[0] - row[1] ** 2 for row in rows], pairs),
            "kernel": ([*four], kernel),
        }
        for name, (labels, lines) in sets.items():
            text = "".join(f"{label} {line}\n" for label, line in zip(labels, lines))
            (folder / f"{name}{suffix}").write_text(text)


class ClientTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        write_data(self.folder)

    def attempt(self, env: dict[str, str], *command: object) -> "subprocess.CompletedProcess[str]":
        words = [str(word) for word in command]
        return subprocess.run(words, cwd=self.folder, env=env, capture_output=True, text=True)

    def output(self, env: dict[str, str], *command: object) -> str:
        result = self.attempt(env, *command)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def assert_close(self, ours: list[float], theirs: list[float], within: float) -> None:
        self.assertEqual(len(ours), len(theirs))
        for a, b in zip(ours, theirs):
            self.assertAlmostEqual(a, b, delta=within)
