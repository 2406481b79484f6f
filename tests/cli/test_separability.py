"""The hard margin's verdict, against a linear program, on both sides of the floor."""

import unittest
from pathlib import Path

import numpy as np
from scipy.optimize import linprog

from program import ProgramTest

NOT_SEPARABLE = 5
FLOOR = 1e-5


def slab(seed, rows, columns, width):
    """Classes on either side of a slab of this width, as a share of the radius, or overlapping by
    it. Enough rows lie on each wall that no other slab is wider."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(rows, columns))
    y = np.where(x[:, 0] > 0, 1, -1)
    wall = 4 * columns
    x[:wall, 0] = 0
    x[wall : 2 * wall] = x[:wall]
    y[:wall], y[wall : 2 * wall] = 1, -1
    x[:, 0] += y * width * radius(x) / 2
    rotation = np.linalg.qr(rng.normal(size=(columns, columns)))[0]
    order = rng.permutation(rows)
    return (x @ rotation + rng.normal(size=columns) * 10)[order], y[order]


def radius(x):
    return np.linalg.norm(x - x.mean(axis=0), axis=1).max()


def margin_range(x, y):
    """Bounds on the margin, from the program  max t  with  y (w.x + b) >= t  and  |w_k| <= 1."""
    columns = x.shape[1]
    x = (x - x.mean(axis=0)) * 1e3  # lifts the answer clear of the program's own tolerance
    constraints = np.column_stack([-y[:, None] * x, -y, np.ones(len(y))])
    bounds = [(-1, 1)] * columns + [(None, None)] * 2
    best = linprog([0] * (columns + 1) + [-1], constraints, np.zeros(len(y)), bounds=bounds)
    width = -2 * best.fun / 1e3
    return width / np.sqrt(columns), width


def write(x, y):
    lines = (
        f"{label} " + " ".join(f"{k}:{value!r}" for k, value in enumerate(row.tolist(), start=1))
        for label, row in zip(y, x, strict=True)
    )
    Path("data").write_text("\n".join(lines) + "\n")


class Separability(ProgramTest):
    def assert_witness(self, x, y):
        report = self.report("train -t 0 -c inf data model", code=NOT_SEPARABLE)
        rows = np.array([entry["row"] for entry in report["witness"]])
        weights = np.array([entry["weight"] for entry in report["witness"]])
        self.assertEqual([entry["label"] for entry in report["witness"]], y[rows].tolist())
        self.assertTrue((weights > 0).all())
        for label in (-1, 1):
            self.assertAlmostEqual(weights[y[rows] == label].sum(), 1, places=11)
        distance = np.linalg.norm((weights * y[rows]) @ (x[rows] - x.mean(axis=0)))
        self.assertLessEqual(distance, report["margin_bound"])
        self.assertLessEqual(report["margin_bound"], report["floor"])
        self.assertAlmostEqual(report["floor"] / (FLOOR * radius(x)), 1, places=3)

    def test_the_verdict_agrees_with_a_linear_program(self):
        shapes = [(60, 2), (400, 5), (1500, 3), (600, 20)]
        widths = [-1e-1, -1e-4, -1e-8, 0, 1e-7, 1e-6, 6e-5, 1e-3, 1e-1]
        for seed, (rows, columns) in enumerate(shapes):
            for width in widths:
                with self.subTest(rows=rows, columns=columns, width=width):
                    x, y = slab(seed, rows, columns, width)
                    write(x, y)
                    low, high = margin_range(x, y)
                    if high < FLOOR * radius(x):
                        self.assert_witness(x, y)
                        continue
                    self.assertGreater(low, FLOOR * radius(x))
                    report = self.report("train -t 0 -c inf data model")
                    margin = np.sqrt(2 / report["dual_objective"])
                    self.assertTrue(0.998 * low <= margin <= 1.002 * high)
                    self.assertEqual(self.report("predict data model")["accuracy"], 1)

    def test_the_verdict_turns_at_the_floor(self):
        x, y = slab(7, 500, 4, 0.9 * FLOOR)
        write(x, y)
        self.assert_witness(x, y)
        x, y = slab(7, 500, 4, 1.1 * FLOOR)
        write(x, y)
        margin = np.sqrt(2 / self.report("train -t 0 -c inf data model")["dual_objective"])
        self.assertAlmostEqual(margin / (1.1 * FLOOR * radius(x)), 1, places=2)

    def test_iris_names_the_pair_and_saves_nothing(self):
        result = self.wolfe("train -t 0 -c inf iris model", code=NOT_SEPARABLE)
        self.assertIn("classes 2 and 3 are not separable", result.stderr)
        self.assertRegex(result.stdout, r"margin bound .*\n(.*\n)+ +\d+ +3 +0\.\d+")
        self.assertFalse(Path("model").exists())


if __name__ == "__main__":
    unittest.main()
