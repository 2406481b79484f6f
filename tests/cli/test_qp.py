"""wolfe qp: SciPy reads the files, CVXOPT solves them, and its alphas go back through check."""

import itertools
import resource
import unittest
from pathlib import Path

import cvxopt
import numpy as np
import scipy.io
import scipy.sparse

from program import NOT_CERTIFIED, ProgramTest

THREE_ROWS = "5 1:1 2:2\n2 1:3\n5 1:1 2:-1\n"
TIGHT = {"show_progress": False, "abstol": 1e-12, "reltol": 1e-12, "feastol": 1e-10}


def read_qp():
    parts = [scipy.io.mmread(f"dual/{name}.mtx") for name in "PqGhAb"]
    return [part.toarray() if scipy.sparse.issparse(part) else part for part in parts]


def write_random_rows(seed, separable):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(60, 2 + seed))
    y = np.where(x[:, 0] + (0 if separable else rng.normal(size=60)) > 0, 1, -1)
    x[:, 0] += 0.2 * y + 1
    rows = [" ".join(f"{k}:{v}" for k, v in enumerate(row, start=1)) for row in x]
    Path("data").write_text("".join(f"{label} {row}\n" for label, row in zip(y, rows)))


class Cvxopt(ProgramTest):
    def compare(self, options):
        self.wolfe(f"qp {options} data dual")
        solution = cvxopt.solvers.qp(*map(cvxopt.matrix, read_qp()), options=TIGHT)
        self.assertEqual(solution["status"], "optimal")
        alphas = np.array(solution["x"])
        scipy.io.mmwrite("alphas.mtx", alphas)
        (theirs,) = self.report(f"check {options} -e 1e-6 data --alphas alphas.mtx")["machines"]

        trained = self.report(f"train {options} -e 1e-10 data model")
        (ours,) = self.report("inspect model")["machines"]
        np.testing.assert_allclose(trained["dual_objective"], -solution["primal objective"], 1e-9)
        for key in ["b", "norm", *(["w"] if "-t 0" in options else [])]:
            np.testing.assert_allclose(theirs[key], ours[key], rtol=0, atol=1e-6)
        np.testing.assert_allclose(solution["y"][0], ours["b"], rtol=0, atol=1e-6)

        alphas[alphas.argmax()] *= 0.99
        np.savetxt("perturbed", alphas)
        self.wolfe(f"check {options} data --alphas perturbed", code=NOT_CERTIFIED)

    def test_it_agrees_on_seeded_problems(self):
        problems = ["-c inf", "-c 1", "-c 50", "-c 20 --slack mean"]
        problems += [
            "-w1 3 --weights weights -c 20 --slack mean",
            "--class-weight balanced",
            "--scale minmax",
        ]
        np.savetxt("weights", np.linspace(0.5, 2, 60))
        for seed, kernel, problem in itertools.product(range(4), ["-t 0", "-t 2"], problems):
            with self.subTest(seed=seed, kernel=kernel, problem=problem):
                write_random_rows(seed, separable=problem == "-c inf")
                self.compare(f"{kernel} {problem}")


class Files(ProgramTest):
    def setUp(self):
        super().setUp()
        Path("data").write_text(THREE_ROWS)

    def test_the_six_matrices(self):
        eye = np.eye(3)
        Path("weights").write_text("2\n1\n0\n")
        for options, g, h in [
            ("-c 6", np.vstack([-eye, eye]), [0, 0, 0, 6, 6, 6]),
            ("-c 6 --slack mean", np.vstack([-eye, eye]), [0, 0, 0, 2, 2, 2]),
            ("-c inf", -eye, [0, 0, 0]),
            ("-c 6 -w2 0.5 --weights weights", np.vstack([-eye, eye]), [0, 0, 0, 12, 3, 0]),
            ("-c inf --weights weights", np.vstack([-eye, eye[2:]]), [0, 0, 0, 0]),
        ]:
            report = self.report(f"qp -t 0 {options} data dual")
            self.assertEqual(report, {"folder": "dual", "variables": 3, "inequalities": len(h)})
            p = [[5, -3, -1], [-3, 9, -3], [-1, -3, 2]]
            self.assertEqual(
                [part.tolist() for part in read_qp()],
                [p, [[-1]] * 3, g.tolist(), [[bound] for bound in h], [[1, -1, 1]], [[0]]],
            )

    def test_a_precomputed_kernel_and_scaling(self):
        Path("kernel").write_text("5 0:1 1:2 2:1\n2 0:2 1:1 2:3\n")
        self.wolfe("qp -t 4 kernel dual")
        self.assertEqual(read_qp()[0].tolist(), [[2, -1], [-1, 3]])
        Path("data").write_text("5 1:10\n2 1:14\n5 1:11\n")
        self.wolfe("qp -t 0 --scale minmax data dual")
        np.testing.assert_allclose(read_qp()[0], np.outer([1, 1, 0.5], [1, 1, 0.5]))

    def test_refusals_make_no_folder(self):
        Path("long").write_text(THREE_ROWS * 1667)
        self.refuses("qp long dual", "long: 5001 rows .* the limit is 5000")
        self.refuses("qp iris dual", "iris: there are 3 classes, and the QP is for two")
        self.refuses("qp -s 3 data dual", "the QP is only for the formulation c-svc")
        self.refuses("qp data absent/dual", "cannot make the folder")
        self.refuses("qp data iris", "Not a directory")
        self.assertFalse(Path("dual").exists())

    def test_a_failure_in_any_file_leaves_all_as_they_were(self):
        def contents():
            return {path: path.is_dir() or path.read_text() for path in Path("dual").iterdir()}

        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        Path("longer").write_text(THREE_ROWS * 20)
        self.refuses("qp longer dual", "P.mtx: cannot write", preexec_fn=limit_files)
        self.assertFalse(Path("dual").exists())
        self.wolfe("qp data dual")
        before = contents()
        self.refuses("qp longer dual", "P.mtx: cannot write", preexec_fn=limit_files)
        self.assertEqual(contents(), before)
        for path, text in before.items():
            path.unlink()
            path.mkdir()
            self.refuses("qp longer dual", f"{path}: .*Is a directory")
            self.assertEqual(contents(), {**before, path: True})
            path.rmdir()
            path.write_text(text)


if __name__ == "__main__":
    unittest.main()
