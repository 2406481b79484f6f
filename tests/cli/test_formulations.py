"""Every formulation, probabilities, precomputed kernels and warm starts, from train to predict."""

import re
import statistics
import subprocess
import unittest
from pathlib import Path

from program import NOT_CONVERGED, USAGE, ProgramTest, numbers


class LibsvmTest(ProgramTest):
    def setUp(self):
        super().setUp()
        Path("curve").write_text("".join(f"{x * x / 70} 1:{x / 10}\n" for x in range(-15, 16)))

    def by_libsvm(self, line):
        subprocess.run(["svm-predict", "-q", *line.split(), "expected"], check=True)
        return Path("expected").read_text()

    def assert_close(self, text, expected, delta):
        self.assertEqual(list(map(len, numbers(text))), list(map(len, numbers(expected))))
        for ours, theirs in zip(text.split(), expected.split()):
            self.assertAlmostEqual(float(ours), float(theirs), delta=delta)


class Formulations(LibsvmTest):
    def test_each_predicts_as_libsvm_does_in_either_format(self):
        Path("probes").write_text("".join(f"1 1:{x / 4 + 0.03}\n" for x in range(-12, 13)))
        for options, data, test in [
            ("-s 0 -c 3 -w2 5", "iris", "iris"),
            ("-s 1 -n 0.3", "iris", "iris"),
            ("-s 2 -n 0.3", "curve", "probes"),
            ("-s 3 -p 0.05 -c 3", "curve", "probes"),
            ("-s 4 -n 0.4 -c 3", "curve", "probes"),
        ]:
            with self.subTest(options):
                line = f"{options} -g 0.5 -e 1e-7 {data}"
                subprocess.run(["svm-train", "-q", *line.split(), "theirs"], check=True)
                expected = self.by_libsvm(f"{test} theirs")
                self.wolfe(f"train {line} native")
                self.wolfe(f"train --format libsvm {line} exported")
                self.assert_close(self.wolfe(f"predict {test} native").stdout, expected, 1e-3)
                self.assert_close(self.by_libsvm(f"{test} exported"), expected, 1e-3)

    def test_regression_reports_its_errors(self):
        self.wolfe("train -s epsilon-svr curve model")
        report = self.report("predict curve model out")
        truth = [float(line.split()[0]) for line in Path("curve").read_text().splitlines()]
        errors = [y - f for y, (f,) in zip(truth, numbers(Path("out").read_text()))]
        mse = statistics.mean(error**2 for error in errors)
        self.assertAlmostEqual(report["mse"], mse)
        self.assertAlmostEqual(report["mae"], statistics.mean(map(abs, errors)))
        self.assertAlmostEqual(report["r2"], 1 - mse / statistics.pvariance(truth))
        self.assertNotIn("accuracy", report)
        self.assertRegex(self.wolfe("predict curve model out").stdout, f"^MSE {mse:g}, MAE .*, R2 ")

    def test_one_class_needs_no_labels_and_is_scored_by_their_sign(self):
        self.wolfe("train -s 2 -n 0.1 -g 0.1 - model", input="1:0\n1:1\n1:2\n")
        self.assertEqual(
            self.report("predict - model", input="7 1:1\n0 1:9\n1 1:9\n")["correct"], 2
        )

    def test_a_continuous_target_is_sent_to_regression(self):
        for line in ["train curve model", "validate curve", "tune curve model"]:
            self.refuses(line, "curve: .*regression")

    def test_libsvm_format_refuses_one_vs_rest(self):
        self.refuses("train --format libsvm --multiclass ovr iris model", "one-vs-rest", USAGE)

    def test_a_precomputed_kernel_predicts_as_the_kernel_it_holds(self):
        lines = Path("iris").read_text().splitlines()
        rows = [[float(x) for x in re.findall(r":(\S+)", line)] for line in lines]
        with Path("gram").open("w") as gram:
            for serial, (line, row) in enumerate(zip(lines, rows), start=1):
                dots = (sum(a * b for a, b in zip(row, other)) for other in rows)
                print(
                    line[0], f"0:{serial}", *(f"{j}:{k}" for j, k in enumerate(dots, 1)), file=gram
                )
        self.wolfe("train -t 0 iris linear")
        expected = self.wolfe("predict iris linear").stdout
        for line in ["train -t 4", "tune -t 4 -c 1", "tune -t 4 -c 1 --format libsvm"]:
            self.assertIsNone(self.report(f"{line} gram model")["gamma"])
            self.assertEqual(self.wolfe("predict gram model").stdout, expected)


class Probabilities(LibsvmTest):
    def test_the_layout_is_that_of_svm_predict(self):
        Path("reversed").write_text("".join(Path("iris").read_text().splitlines(True)[::-1]))
        subprocess.run(["svm-train", "-q", "-b", "1", "reversed", "theirs"], check=True)
        self.wolfe("train -b 1 --format libsvm iris ours")
        for model, labels in [("theirs", "labels 3 2 1"), ("ours", "labels 1 2 3")]:
            header, rest = self.wolfe(f"predict -b 1 iris {model}").stdout.split("\n", 1)
            expected = self.by_libsvm(f"-b 1 iris {model}").split("\n", 1)
            self.assertEqual([header, expected[0]], [labels, labels])
            self.assert_close(rest, expected[1], 5e-3)  # where LIBSVM stops coupling

    def test_the_likeliest_class_is_written_and_scored(self):
        rows = "".join(f"{int(x % 10 == 0)} 1:{x}\n" for x in range(100))
        Path("rare").write_text(rows)
        self.wolfe("train -b 1 -g 10 -c 100 rare model")
        self.assertEqual(self.report("predict rare model")["correct"], 100)
        self.assertEqual(self.report("predict -b 1 rare model out")["correct"], 90)
        for label, common, rare in numbers(Path("out").read_text().split("\n", 1)[1]):
            self.assertEqual((label, common > rare), (0, True))

    def test_regression_states_the_laplace_scale(self):
        self.wolfe("train -s 3 -b 1 --format libsvm curve model")
        (scale,) = re.findall(r"probA (\S+)", Path("model").read_text())
        self.assertEqual(self.report("predict -b 1 curve model")["laplace_scale"], float(scale))
        result = self.wolfe("predict -b 1 curve model")
        self.assertIn(f"Laplace distribution of scale {float(scale):g}", result.stderr)
        self.assertEqual(result.stdout, self.wolfe("predict curve model").stdout)

    def test_one_class_gives_inside_and_outside(self):
        self.wolfe("train -s 2 -b 1 iris model")
        header, rest = self.wolfe("predict -b 1 iris model").stdout.split("\n", 1)
        self.assertEqual(header, "label normal outlier")
        by_label = {-1: [], 1: []}
        for label, inside, outside in numbers(rest):
            self.assertAlmostEqual(inside + outside, 1)
            by_label[label].append(inside)
        self.assertLess(statistics.mean(by_label[-1]), statistics.mean(by_label[1]))


class WarmStart(ProgramTest):
    def test_a_stopped_run_goes_on_in_place(self):
        cold = self.report("train -c 100 iris cold")
        self.wolfe("train -c 100 --max-iterations 5 iris model", code=NOT_CONVERGED)
        warm = self.report("train -c 100 --warm-start model iris model")
        self.assertAlmostEqual(warm["dual_objective"] / cold["dual_objective"], 1, places=4)
        again = self.report("train -c 100 --warm-start model iris model")
        self.assertLess(again["iterations"], cold["iterations"] / 4)

    def test_an_unusable_start_is_refused(self):
        self.refuses("train --warm-start absent iris model", "absent")
        self.wolfe("train --format libsvm iris exported")
        self.refuses("train --warm-start exported iris model", "LIBSVM")


if __name__ == "__main__":
    unittest.main()
